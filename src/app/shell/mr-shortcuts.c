/* The list of shortcuts. Before libadwaita had a dialog for it there was only GtkShortcutsWindow,
 * which is too wide for a phone. */

#include "config.h"

#include "mr-shortcuts.h"

#include "mr-dialogs.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

/* An entry with no keys is the heading of those that follow. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Turn") },
  { N_ ("End Turn"), "<Control>Return" },
  { N_ ("Draw"), "<Control>d" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Take Back Turn"), "<Control>BackSpace" },
  { N_ ("Hint"), "h" },
  { N_ ("Previous Move"), "<Shift>h" },

  { N_ ("Finding Tiles") },
  { N_ ("Next or Previous Tile"), "Left Right" },
  { N_ ("Next or Previous Set"), "<Control>Left <Control>Right" },
  { N_ ("Between Table and Rack"), "Tab" },
  { N_ ("Tile with That Number"), "0...9" },
  { N_ ("Next Set That It Fits"), "f" },

  { N_ ("Moving Tiles") },
  { N_ ("Select"), "space" },
  { N_ ("Extend the Selection"), "<Shift>Left <Shift>Right" },
  { N_ ("Select from Here Onward"), "<Shift>space" },
  { N_ ("Select the Whole Set"), "<Control>a" },
  { N_ ("Put the Selection Here, or Send a Tile Where It Fits"), "Return" },
  { N_ ("Lay as a New Set"), "<Shift>Return" },
  { N_ ("Return to Rack"), "Delete" },
  { N_ ("Split Before This Tile"), "x" },
  { N_ ("Change the Joker"), "j" },
  { N_ ("Shift a Rack Tile or a Set"), "<Control><Shift>Right" },
  { N_ ("Tile Menu"), "<Shift>F10" },
  { N_ ("Cancel, or Skip the Computer’s Turn"), "Escape" },

  { N_ ("Sort") },
  { N_ ("Sort by Runs"), "c" },
  { N_ ("Sort by Groups"), "n" },
  { N_ ("Sort Sets First"), "s" },
  { N_ ("Tidy Table"), "t" },

  { N_ ("Match") },
  { N_ ("Pause"), "p" },
  { N_ ("Turn Log"), "l" },
  { N_ ("Show Again"), "a" },
  { N_ ("Read Out the State of Play"), "i" },

  { N_ ("General") },
  { N_ ("Home"), "<Alt>Home" },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Open a Match"), "<Control>o" },
  { N_ ("Save the Match"), "<Control><Shift>s" },
  { N_ ("Guides"), "F1" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Fullscreen"), "F11" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

#if ADW_CHECK_VERSION(1, 8, 0)
void
mr_shortcuts_show (GtkWidget *parent)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *section = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      {
        section = adw_shortcuts_section_new (_ (shortcuts[i].title));
        adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
      }
    else
      adw_shortcuts_section_add (
          section, adw_shortcuts_item_new (_ (shortcuts[i].title), shortcuts[i].keys));
  adw_dialog_present (dialog, parent);
}
#else
/* Keys with spaces between them are alternatives. */
static char *
dup_key_names (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType modifiers;
      guint key;

      if (!gtk_accelerator_parse (*name, &key, &modifiers))
        continue;
      g_free (*name);
      *name = gtk_accelerator_get_label (key, modifiers);
    }
  return g_strjoinv ("\n", names);
}

static GtkWidget *
new_row (const char *title, const char *keys)
{
  g_autofree char *names = dup_key_names (keys);
  GtkWidget *row = mr_row_new (title, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", names, "valign", GTK_ALIGN_CENTER,
                                   "justify", GTK_JUSTIFY_RIGHT, NULL);

  gtk_widget_add_css_class (label, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, names,
                                  -1);
  return row;
}

void
mr_shortcuts_show (GtkWidget *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      adw_preferences_group_add (group, new_row (_ (shortcuts[i].title), shortcuts[i].keys));
  mr_dialog_show_rows (parent, _ ("Keyboard Shortcuts"), page);
}
#endif
