#include "config.h"

#include "mr-plugin-rows.h"

#include "mr-rules-rows.h"
#include "mr-setting-row.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define INDENT 18

/* On a plugin's own row. */
#define ROWS_KEY "plugin-rows"
/* On any row: the words by which a search finds it. */
#define WORDS_KEY "words"

typedef struct
{
  MrEditedRules *rules;
  MrPlugin *plugin;
  MrRowKinds kinds;
  GtkWidget *row;
  GtkWidget *toggle;   /* NULL if it is always on */
  GtkWidget *offer;    /* a radio button, or NULL */
  GtkWidget *none;     /* in a group that has no default, the button for none of its plugins */
  GPtrArray *settings; /* rows, which are made when they are first needed */
  GtkWidget *seats[MR_MAX_SEATS];
  char **wanted; /* the words of a search that the heading does not have, or NULL */
  gboolean showing;
} Rows;

static void
rows_free (gpointer data)
{
  Rows *self = data;

  g_object_unref (self->rules);
  g_clear_pointer (&self->settings, g_ptr_array_unref);
  g_strfreev (self->wanted);
  g_free (self);
}

/* Without case or accents. */
static char *
fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (plain, g_utf8_get_char (at));
  return g_string_free (plain, FALSE);
}

static void
add_words (GtkWidget *row, const char *text)
{
  const char *so_far = g_object_get_data (G_OBJECT (row), WORDS_KEY);
  g_autofree char *folded = fold (text);

  g_object_set_data_full (G_OBJECT (row), WORDS_KEY, g_strjoin (" ", folded, so_far, NULL), g_free);
}

static void
add_setting_words (GtkWidget *row, MrSetting *setting)
{
  const char *const *choices = mr_setting_get_choices (setting);

  add_words (row, mr_setting_get_key (setting));
  add_words (row, mr_setting_get_title (setting));
  add_words (row, mr_setting_get_description (setting));
  for (guint i = 0; choices != NULL && choices[i] != NULL; i++)
    add_words (row, mr_setting_get_choice_title (setting, choices[i]));
}

static gboolean
has_word (GtkWidget *row, const char *word)
{
  return strstr (g_object_get_data (G_OBJECT (row), WORDS_KEY), word) != NULL;
}

/* A setting is also found by its plugin's words. */
static gboolean
is_found (const Rows *self, GtkWidget *row)
{
  for (guint i = 0; self->wanted != NULL && self->wanted[i] != NULL; i++)
    if (!has_word (row, self->wanted[i]) && !has_word (self->row, self->wanted[i]))
      return FALSE;
  return TRUE;
}

static void
add_setting_row (Rows *self, GtkWidget *row)
{
  int place =
      gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self->row)) + 1 + (int) self->settings->len;

  if ((self->kinds & MR_ROWS_TOGGLE) != 0)
    gtk_widget_set_margin_start (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)), INDENT);
  gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (self->row)), row, place);
  g_ptr_array_add (self->settings, row);
}

/* A plugin that is about seats shows such settings only under each seat. */
static void
add_setting_rows (Rows *self)
{
  GPtrArray *settings = mr_plugin_get_settings (self->plugin);
  guint count = (self->kinds & MR_ROWS_SETTINGS) != 0 ? settings->len : MIN (1, settings->len);

  self->settings = g_ptr_array_new ();
  for (guint i = 0; i < count; i++)
    if (!mr_setting_is_by_seat (settings->pdata[i])
        || mr_plugin_get_subject (self->plugin) != MR_PLUGIN_SUBJECT_SEATS)
      {
        GtkWidget *row =
            mr_setting_row_new (self->rules, self->plugin, settings->pdata[i], MR_EVERY_SEAT);

        add_setting_words (row, settings->pdata[i]);
        add_setting_row (self, row);
      }
  for (int seat = 0; seat < MR_MAX_SEATS; seat++)
    for (guint i = 0; i < count; i++)
      if (mr_setting_is_by_seat (settings->pdata[i]))
        {
          if (self->seats[seat] == NULL)
            {
              self->seats[seat] = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
              add_setting_row (self, self->seats[seat]);
            }
          add_setting_words (self->seats[seat], settings->pdata[i]);
          adw_expander_row_add_row (
              ADW_EXPANDER_ROW (self->seats[seat]),
              mr_setting_row_new (self->rules, self->plugin, settings->pdata[i], seat));
        }
}

static void
show_seat (Rows *self, int seat)
{
  GPtrArray *settings = mr_plugin_get_settings (self->plugin);
  g_autofree char *name = mr_edited_rules_dup_seat_name (self->rules, seat);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < settings->len; i++)
    {
      g_autoptr (GVariant) value =
          mr_edited_rules_dup_value (self->rules, self->plugin, settings->pdata[i], seat);
      g_autofree char *line = mr_setting_dup_line (settings->pdata[i], value);

      if (mr_setting_is_by_seat (settings->pdata[i])
          && !g_variant_equal (value, mr_setting_get_default (settings->pdata[i])))
        g_string_append_printf (lines, "%s%s", lines->len > 0 ? " · " : "", line);
    }
  if (name == NULL)
    gtk_widget_set_visible (self->seats[seat], FALSE);
  else
    g_object_set (self->seats[seat], "title", name, "subtitle", lines->str, NULL);
}

/* Returns whether a setting is showing. */
static gboolean
show_settings (Rows *self, gboolean on)
{
  gboolean searching = self->wanted != NULL;
  gboolean any = FALSE;

  if ((self->kinds & (MR_ROWS_SETTINGS | MR_ROWS_FIRST_SETTING)) == 0)
    return FALSE;
  if (self->settings == NULL && mr_plugin_is_loaded (self->plugin) && (on || searching))
    add_setting_rows (self);
  for (guint i = 0; self->settings != NULL && i < self->settings->len; i++)
    {
      GtkWidget *row = self->settings->pdata[i];

      gtk_widget_set_visible (row, (on || searching) && is_found (self, row));
      any |= gtk_widget_get_visible (row);
    }
  for (int seat = 0; seat < MR_MAX_SEATS && self->seats[seat] != NULL; seat++)
    show_seat (self, seat);
  return any;
}

static char *
describe_plugin (MrPlugin *plugin)
{
  const char *description = mr_plugin_get_description (plugin);
  const char *warning = _ ("Your own plugin: switching it on runs its code.");

  if (mr_plugin_get_error (plugin) != NULL)
    return g_strdup (mr_plugin_get_error (plugin));
  if (mr_plugin_is_loaded (plugin))
    return g_strdup (description);
  return g_strchug (g_strconcat (description, "\n", warning, NULL));
}

static gboolean
is_offer_taken (Rows *self)
{
  const char *choice = NULL;
  MrSetting *setting =
      self->offer != NULL ? mr_plugin_get_offer (self->plugin, &choice, NULL) : NULL;
  g_autoptr (GVariant) value =
      setting != NULL
          ? mr_edited_rules_dup_value (self->rules, self->plugin, setting, MR_EVERY_SEAT)
          : NULL;

  return value != NULL && g_str_equal (g_variant_get_string (value, NULL), choice);
}

static void
show_rows (GtkWidget *row)
{
  Rows *self = g_object_get_data (G_OBJECT (row), ROWS_KEY);
  g_autofree char *subtitle = describe_plugin (self->plugin);
  gboolean broken = mr_plugin_get_error (self->plugin) != NULL;
  gboolean on = mr_edited_rules_is_on (self->rules, self->plugin) && !broken;
  gboolean has_settings = show_settings (self, on);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  gtk_widget_set_visible (row, (self->kinds & MR_ROWS_TOGGLE) != 0
                                   && (has_settings || is_found (self, row)));
  if (self->toggle == NULL)
    return;
  self->showing = TRUE;
  if (!on && self->none != NULL && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->toggle)))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->none), TRUE);
  g_object_set (on && is_offer_taken (self) ? self->offer : self->toggle, "active", on, NULL);
  gtk_widget_set_sensitive (self->toggle, !broken);
  self->showing = FALSE;
}

static void
on_toggled (GtkWidget *toggle, GParamSpec *pspec, Rows *self)
{
  gboolean on = mr_edited_rules_is_on (self->rules, self->plugin);
  gboolean active = FALSE;

  g_object_get (toggle, "active", &active, NULL);
  /* A radio button that goes off leaves the work to the one that comes on. */
  if (self->showing || (!active && GTK_IS_CHECK_BUTTON (toggle)))
    return;
  if (toggle == self->none)
    {
      if (on)
        mr_edited_rules_switch (self->rules, self->plugin, FALSE);
    }
  else if (is_offer_taken (self) != (toggle == self->offer))
    {
      const char *choice = NULL;
      MrSetting *setting = mr_plugin_get_offer (self->plugin, &choice, NULL);

      mr_edited_rules_set_value (self->rules, self->plugin, setting, MR_EVERY_SEAT,
                                 toggle == self->offer ? g_variant_new_string (choice)
                                                       : mr_setting_get_default (setting));
    }
  else if (active != on)
    mr_edited_rules_switch (self->rules, self->plugin, active);
}

static GtkWidget *
add_radio_button (GtkWidget *row, GtkWidget **group)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    *group, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  *group = button;
  return button;
}

static GtkWidget *
append_row (GtkListBox *list, const char *title, const char *subtitle)
{
  GtkWidget *row = mr_row_new (title, subtitle);

  gtk_list_box_append (list, row);
  return row;
}

/* @group is the last radio button of an exclusive group, or NULL outside one. */
static void
append_plugin (GtkListBox *list, Rows model, GtkWidget **group)
{
  Rows *self = g_memdup2 (&model, sizeof model);
  const char *choice = NULL;
  const char *description = NULL;
  MrSetting *offered = mr_plugin_get_offer (self->plugin, &choice, &description);

  g_object_ref (self->rules);
  self->row = append_row (list, mr_plugin_get_name (self->plugin), NULL);
  g_object_set_data_full (G_OBJECT (self->row), ROWS_KEY, self, rows_free);
  add_words (self->row, mr_plugin_get_id (self->plugin));
  add_words (self->row, mr_plugin_get_name (self->plugin));
  add_words (self->row, mr_plugin_get_description (self->plugin));
  if (group != NULL)
    self->toggle = add_radio_button (self->row, group);
  else if (!mr_plugin_is_default (self->plugin))
    self->toggle = mr_rules_row_add_control (self->row, gtk_switch_new ());
  if (group != NULL && offered != NULL && (self->kinds & MR_ROWS_OFFER) != 0)
    self->offer = add_radio_button (
        append_row (list, mr_setting_get_choice_title (offered, choice), description), group);
  show_rows (self->row);

  GtkWidget *const toggles[] = { self->toggle, self->offer, self->none };

  for (guint i = 0; i < G_N_ELEMENTS (toggles); i++)
    if (toggles[i] != NULL)
      g_signal_connect (toggles[i], "notify::active", G_CALLBACK (on_toggled), self);
  g_signal_connect_object (self->rules, "changed", G_CALLBACK (show_rows), self->row,
                           G_CONNECT_SWAPPED);
}

/* The usable plugins of @plugin's exclusive group; none if it has no group. */
static GPtrArray *
list_group (MrPlugin *plugin)
{
  GPtrArray *installed = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; mr_plugin_get_group (plugin) != NULL && i < installed->len; i++)
    if (mr_plugin_get_error (installed->pdata[i]) == NULL
        && g_strcmp0 (mr_plugin_get_group (installed->pdata[i]), mr_plugin_get_group (plugin)) == 0)
      g_ptr_array_add (members, installed->pdata[i]);
  return members;
}

GPtrArray *
mr_plugin_rows_list_plugins (void)
{
  GPtrArray *installed = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GPtrArray *plugins = g_ptr_array_new ();

  for (guint i = 0; i < installed->len; i++)
    {
      MrPlugin *plugin = installed->pdata[i];
      g_autoptr (GPtrArray) group = list_group (plugin);
      gboolean can_change =
          !mr_plugin_is_default (plugin) || mr_plugin_get_settings (plugin)->len > 0;

      if (mr_plugin_get_error (plugin) == NULL
          && (group->len > 0 ? group->pdata[0] == plugin : can_change))
        g_ptr_array_add (plugins, plugin);
    }
  return plugins;
}

void
mr_plugin_rows_append (GtkListBox *list, MrEditedRules *rules, MrPlugin *plugin, MrRowKinds kinds)
{
  g_autoptr (GPtrArray) members = list_group (plugin);
  Rows model = { rules, plugin, kinds };
  GtkWidget *group = NULL;
  gboolean needs_none = (kinds & MR_ROWS_TOGGLE) != 0;

  if (members->len == 0)
    {
      append_plugin (list, model, NULL);
      return;
    }
  for (guint i = 0; i < members->len; i++)
    needs_none &= !mr_plugin_is_default (members->pdata[i]);
  if (needs_none)
    {
      model.none =
          add_radio_button (append_row (list, C_ ("choice of variants", "None"), NULL), &group);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (model.none), TRUE);
    }
  for (guint i = 0; i < members->len; i++)
    {
      model.plugin = members->pdata[i];
      append_plugin (list, model, &group);
    }
}

static char **
list_wanted_words (const char *heading, const char *text)
{
  g_autofree char *known = fold (heading);
  g_autofree char *folded = g_strstrip (fold (text));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autoptr (GStrvBuilder) wanted = g_strv_builder_new ();

  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (known, words[i]) == NULL)
      g_strv_builder_add (wanted, words[i]);
  return *folded != '\0' ? g_strv_builder_end (wanted) : NULL;
}

gboolean
mr_plugin_rows_search (GtkListBox *list, const char *heading, const char *text)
{
  GtkListBoxRow *row = NULL;
  gboolean any = FALSE;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      Rows *self = g_object_get_data (G_OBJECT (row), ROWS_KEY);

      if (self != NULL)
        {
          g_strfreev (self->wanted);
          self->wanted = list_wanted_words (heading, text);
          show_rows (self->row);
        }
      /* The row for none of a group has no words, and does not keep its list in sight. */
      any |= gtk_widget_get_visible (GTK_WIDGET (row))
             && g_object_get_data (G_OBJECT (row), WORDS_KEY) != NULL;
    }
  return any;
}
