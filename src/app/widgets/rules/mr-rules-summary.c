#include "config.h"

#include "mr-rules-summary.h"

#include "mr-advice.h"
#include "mr-plugin-host.h"
#include "mr-rules-rows.h"
#include "mr-setting-row.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

static void
add_settings (GStrvBuilder *lines, MrPlugin *plugin, const MrRules *rules)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);

  for (guint i = 0; i < settings->len; i++)
    {
      MrSetting *setting = settings->pdata[i];
      GVariant *value =
          mr_rules_get_value (rules, mr_plugin_get_id (plugin), mr_setting_get_key (setting));
      g_autofree char *line = mr_setting_dup_line (setting, value);

      g_strv_builder_add (lines, line);
    }
}

/* The sentences about one seat are a line, and stay together. */
static void
add_sentences (GStrvBuilder *lines, const char *text)
{
  if (strchr (text, '\n') != NULL)
    {
      g_auto (GStrv) parts = g_strsplit (text, "\n", -1);

      for (guint i = 0; parts[i] != NULL; i++)
        if (*g_strstrip (parts[i]) != '\0')
          g_strv_builder_add (lines, parts[i]);
      return;
    }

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

  if (!mr_rules_has (mr_referee_get_rules (referee), id))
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

static char **
describe_standard_game (void)
{
  g_autoptr (MrRules) no_variants = mr_rules_new ();
  g_autoptr (MrReferee) standard = mr_referee_new (no_variants, NULL);
  g_autoptr (GPtrArray) texts =
      standard != NULL ? mr_referee_list_sentences (standard, NULL) : NULL;
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (guint i = 0; texts != NULL && i < texts->len; i++)
    add_sentences (lines, ((MrRuleText *) texts->pdata[i])->text);
  return g_strv_builder_end (lines);
}

/* A rule that is all new is marked once; any other, wherever its words have changed. */
static void
append_rule (GtkBox *box, const char *title, char **lines, char **usual, gboolean may_be_new)
{
  GtkListBox *list = mr_rules_append_list (box, title);
  gboolean is_new = may_be_new;

  for (guint i = 0; lines[i] != NULL; i++)
    is_new &= !g_strv_contains ((const char *const *) usual, lines[i]);
  if (is_new)
    {
      GtkWidget *section = gtk_widget_get_parent (GTK_WIDGET (list));

      gtk_box_insert_child_after (GTK_BOX (section), build_mark (_ ("Not in the standard game")),
                                  gtk_widget_get_first_child (section));
      gtk_box_set_spacing (GTK_BOX (section), 4);
    }
  for (guint i = 0; lines[i] != NULL; i++)
    gtk_list_box_append (
        list,
        build_row (lines[i], !is_new && !g_strv_contains ((const char *const *) usual, lines[i])));
}

/* A shipped plugin with nothing to say is set so that it changes nothing. */
static gboolean
is_idle (MrReferee *referee, MrPlugin *plugin)
{
  g_autofree char *text = mr_referee_describe (referee, mr_plugin_get_id (plugin), NULL);

  return mr_plugin_is_shipped (plugin) && g_strcmp0 (text, mr_plugin_get_description (plugin)) == 0;
}

GtkWidget *
mr_rules_summary_new (MrReferee *referee)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  g_auto (GStrv) usual = describe_standard_game ();

  /* The variants come first: they are what a reader who knows the game is looking for. */
  for (gboolean by_default = FALSE; by_default <= TRUE; by_default++)
    for (guint i = 0; i < plugins->len; i++)
      {
        MrPlugin *plugin = plugins->pdata[i];

        if (!mr_plugin_is_loaded (plugin) || mr_plugin_is_default (plugin) != by_default
            || is_idle (referee, plugin))
          continue;

        g_auto (GStrv) lines = describe (referee, plugin);

        if (lines[0] != NULL)
          append_rule (box, mr_plugin_get_name (plugin), lines, usual, !by_default);
      }
  return GTK_WIDGET (box);
}

static GtkWidget *
build_page (const char *name, GtkWidget *summary)
{
  if (name != NULL)
    gtk_box_prepend (GTK_BOX (summary), mr_label_new (name, "title-2"));
  return mr_column_new (summary, MR_RULES_COLUMN_WIDTH);
}

GtkWidget *
mr_rules_page_new (MrReferee *referee)
{
  return build_page (mr_rules_get_name (mr_referee_get_rules (referee)),
                     mr_rules_summary_new (referee));
}

GtkWidget *
mr_rules_page_new_for_texts (const char *name, GPtrArray *texts)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  g_auto (GStrv) usual = describe_standard_game ();

  for (guint i = 0; i < texts->len; i++)
    {
      const MrRuleText *rule = texts->pdata[i];
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

      add_sentences (builder, rule->text);

      g_auto (GStrv) lines = g_strv_builder_end (builder);

      append_rule (box, rule->title, lines, usual, TRUE);
    }
  return build_page (name, GTK_WIDGET (box));
}
