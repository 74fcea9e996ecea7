#include "config.h"

#include "mr-rules-form.h"

#include "mr-plugin-rows.h"
#include "mr-rules-rows.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

struct _MrRulesForm
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkBox *sections; /* each a heading, and then lists, each in a box with its own caption */
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (MrRulesForm, mr_rules_form, GTK_TYPE_BOX)

static const char *const subject_titles[] = {
  [MR_PLUGIN_SUBJECT_OPENING] = NC_ ("subject of house rules", "The Opening"),
  [MR_PLUGIN_SUBJECT_JOKERS] = NC_ ("subject of house rules", "Jokers"),
  [MR_PLUGIN_SUBJECT_SETS] = NC_ ("subject of house rules", "Runs and Groups"),
  /* Translators: taking tiles from the pool. */
  [MR_PLUGIN_SUBJECT_DRAWING] = NC_ ("subject of house rules", "Drawing"),
  [MR_PLUGIN_SUBJECT_TIME] = NC_ ("subject of house rules", "Time"),
  [MR_PLUGIN_SUBJECT_DEAL] = NC_ ("subject of house rules", "Tiles and Players"),
  [MR_PLUGIN_SUBJECT_SCORING] = NC_ ("subject of house rules", "Scores"),
  [MR_PLUGIN_SUBJECT_SEATS] = NC_ ("subject of house rules", "For Some Players Only"),
  [MR_PLUGIN_SUBJECT_OTHER] = NC_ ("subject of house rules", "Other Rules"),
};

static gboolean
search_section (GtkWidget *section, const char *text)
{
  GtkWidget *heading = gtk_widget_get_first_child (section);
  gboolean any = FALSE;

  for (GtkWidget *box = gtk_widget_get_next_sibling (heading); box != NULL;
       box = gtk_widget_get_next_sibling (box))
    {
      gboolean found = mr_plugin_rows_search (GTK_LIST_BOX (gtk_widget_get_last_child (box)),
                                              gtk_label_get_text (GTK_LABEL (heading)), text);

      gtk_widget_set_visible (box, found);
      any |= found;
    }
  gtk_widget_set_visible (section, any);
  return any;
}

static void
show_matches (MrRulesForm *self)
{
  gboolean any = FALSE;

  for (GtkWidget *section = gtk_widget_get_first_child (GTK_WIDGET (self->sections));
       section != NULL; section = gtk_widget_get_next_sibling (section))
    any |= search_section (section, gtk_editable_get_text (self->search));
  gtk_widget_set_visible (self->nothing, !any);
}

static void
clear_search (MrRulesForm *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
mr_rules_form_class_init (MrRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/rules/mr-rules-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MrRulesForm, search);
  gtk_widget_class_bind_template_child (widget_class, MrRulesForm, sections);
  gtk_widget_class_bind_template_child (widget_class, MrRulesForm, nothing);
  gtk_widget_class_bind_template_callback (widget_class, show_matches);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
}

static void
mr_rules_form_init (MrRulesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
}

static GtkListBox *
append_list (GtkBox *section, const char *name, gboolean captioned)
{
  GtkListBox *list = mr_rules_append_list (section, NULL);

  if (captioned)
    gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (list))),
                     mr_label_new (name, "dim-label"));
  mr_widget_set_label (GTK_WIDGET (list), name);
  return list;
}

void
mr_rules_form_show (MrRulesForm *self, MrEditedRules *rules, gboolean choices)
{
  g_autoptr (GPtrArray) plugins = mr_plugin_rows_list_plugins ();

  for (MrPluginSubject subject = 0; subject < G_N_ELEMENTS (subject_titles); subject++)
    {
      const char *title = g_dpgettext2 (NULL, "subject of house rules", subject_titles[subject]);
      GtkBox *section = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
      GtkListBox *singles = NULL;

      gtk_box_append (section, mr_label_new (title, "heading"));
      gtk_box_append (self->sections, GTK_WIDGET (section));
      for (guint i = 0; i < plugins->len; i++)
        {
          MrPlugin *plugin = plugins->pdata[i];

          if (mr_plugin_get_subject (plugin) != subject)
            continue;
          if (mr_plugin_get_group (plugin) != NULL)
            {
              mr_plugin_rows_append (append_list (section, mr_plugin_get_group_title (plugin),
                                                  !mr_plugin_is_shipped (plugin)),
                                     rules, plugin,
                                     MR_ROWS_SETTINGS | (choices ? MR_ROWS_TOGGLE : 0));
              continue;
            }
          if (singles == NULL)
            singles = append_list (section, title, FALSE);
          mr_plugin_rows_append (singles, rules, plugin, MR_ROWS_SETTINGS | MR_ROWS_TOGGLE);
        }
    }
  show_matches (self);
  g_signal_connect_object (rules, "changed", G_CALLBACK (show_matches), self, G_CONNECT_SWAPPED);
}

void
mr_rules_form_start_search (MrRulesForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
