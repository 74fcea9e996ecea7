#include "config.h"

#include "mr-rules-summary.h"

#include "mr-plugin-host.h"
#include "mr-rules-rows.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

static char *
format_value (MrSetting *setting, GVariant *value)
{
  switch (mr_setting_get_kind (setting))
    {
    case MR_SETTING_NUMBER:
      return g_strdup_printf ("%d", g_variant_get_int32 (value));
    case MR_SETTING_SWITCH:
      return g_strdup (g_variant_get_boolean (value) ? C_ ("setting", "On")
                                                     : C_ ("setting", "Off"));
    case MR_SETTING_CHOICE:
      return g_strdup (mr_setting_get_choice_title (setting, g_variant_get_string (value, NULL)));
    case MR_SETTING_TEXT:
    default:
      return g_variant_dup_string (value, NULL);
    }
}

static void
add_settings (GStrvBuilder *lines, MrPlugin *plugin, const MrRules *rules)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);

  for (guint i = 0; i < settings->len; i++)
    {
      MrSetting *setting = settings->pdata[i];
      GVariant *value =
          mr_rules_get_value (rules, mr_plugin_get_id (plugin), mr_setting_get_key (setting));
      g_autofree char *text = format_value (setting, value);
      g_autofree char *line = g_strdup_printf (
          /* Translators: a setting's title, then its value. */
          C_ ("setting", "%1$s: %2$s"), mr_setting_get_title (setting), text);

      g_strv_builder_add (lines, line);
    }
}

static void
add_sentences (GStrvBuilder *lines, const char *text)
{
  int length = g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *attrs = g_new (PangoLogAttr, length + 1);
  int start = 0;

  pango_get_log_attrs (text, -1, -1, NULL, attrs, length + 1);
  for (int end = 1; end <= length; end++)
    if (attrs[end].is_sentence_boundary || end == length)
      {
        g_autofree char *sentence = g_strstrip (g_utf8_substring (text, start, end));

        if (*sentence != '\0')
          g_strv_builder_add (lines, sentence);
        start = end;
      }
}

/* What @referee's rules say of @plugin, a sentence at a time: nothing if it is off. */
static char **
describe (MrReferee *referee, MrPlugin *plugin)
{
  const char *id = mr_plugin_get_id (plugin);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (referee == NULL || !mr_rules_has (mr_referee_get_rules (referee), id))
    return g_strv_builder_end (lines);
  text = mr_referee_describe (referee, id, &error);
  if (text == NULL || *text == '\0')
    g_strv_builder_add (lines, text == NULL ? error->message : mr_plugin_get_name (plugin));
  else
    add_sentences (lines, text);
  /* A plugin with no sentences of its own falls back on its descriptor, which has no values. */
  if (text == NULL || g_str_equal (text, mr_plugin_get_description (plugin)))
    add_settings (lines, plugin, mr_referee_get_rules (referee));
  return g_strv_builder_end (lines);
}

static GtkWidget *
build_mark (const char *words)
{
  GtkWidget *mark = mr_label_new (words, "caption-heading");

  gtk_widget_add_css_class (mark, "accent");
  return mark;
}

static GtkWidget *
build_row (const char *sentence, gboolean differs)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 3, "margin-start", 12, "margin-end", 12, "margin-top", 10,
                                 "margin-bottom", 10, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  if (differs)
    {
      const char *words = _ ("Differs from the standard game");

      gtk_box_append (GTK_BOX (box), build_mark (words));
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      words, -1);
    }
  gtk_box_append (GTK_BOX (box), mr_label_new (sentence, "body"));
  mr_widget_set_label (row, sentence);
  return row;
}

static void
append_plugin (GtkBox *box, MrPlugin *plugin, MrReferee *referee, MrReferee *standard)
{
  g_auto (GStrv) ours = describe (referee, plugin);
  g_auto (GStrv) usual = describe (standard, plugin);
  gboolean is_variant = usual[0] == NULL;
  GtkListBox *list;

  if (ours[0] == NULL)
    return;
  list = mr_rules_append_list (box, mr_plugin_get_name (plugin));
  /* A variant is marked once; a standard plugin, wherever its words have changed. */
  if (is_variant)
    {
      GtkWidget *section = gtk_widget_get_parent (GTK_WIDGET (list));

      gtk_box_insert_child_after (GTK_BOX (section), build_mark (_ ("Not in the standard game")),
                                  gtk_widget_get_first_child (section));
      gtk_box_set_spacing (GTK_BOX (section), 4);
    }
  for (guint i = 0; ours[i] != NULL; i++)
    gtk_list_box_append (
        list, build_row (ours[i],
                         !is_variant && !g_strv_contains ((const char *const *) usual, ours[i])));
}

GtkWidget *
mr_rules_summary_new (MrReferee *referee)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  g_autoptr (MrRules) no_variants = mr_rules_new ();
  g_autoptr (MrReferee) standard = mr_referee_new (no_variants, NULL);

  /* The variants come first: they are what a reader who knows the game is looking for. */
  for (gboolean usual = FALSE; usual <= TRUE; usual++)
    for (guint i = 0; i < plugins->len; i++)
      if (mr_plugin_is_loaded (plugins->pdata[i])
          && mr_plugin_is_default (plugins->pdata[i]) == usual)
        append_plugin (box, plugins->pdata[i], referee, standard);
  return GTK_WIDGET (box);
}

GtkWidget *
mr_rules_page_new (MrReferee *referee)
{
  const char *name = mr_rules_get_name (mr_referee_get_rules (referee));
  GtkWidget *summary = mr_rules_summary_new (referee);

  if (name != NULL)
    gtk_box_prepend (GTK_BOX (summary), mr_label_new (name, "title-2"));
  return mr_column_new (summary, MR_RULES_COLUMN_WIDTH);
}
