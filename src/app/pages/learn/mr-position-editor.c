/* Set Up a Position: tiles typed or clicked in, then a ruling or the best play. */

#include "config.h"

#include "mr-announce.h"
#include "mr-house-rules.h"
#include "mr-keypad.h"
#include "mr-learn-private.h"
#include "mr-play-area.h"

#include <glib/gi18n.h>

#define KEPT_KEY "position-text"

G_DECLARE_FINAL_TYPE (MrPositionEditor, mr_position_editor, MR, POSITION_EDITOR, MrPage)

struct _MrPositionEditor
{
  MrPage parent_instance;

  MrTileField *table;
  MrTileField *rack;
  MrTileField *after;
  GtkCheckButton *unopened;
  AdwBin *verdict;
  AdwBin *fix;
  MrRulesChooser *chooser;

  MrReferee *referee; /* NULL while the rules cannot be used */
  GError *rules_error;
  MrPosition position;
  MrRuling *ruling;         /* on the table after the move, or NULL */
  MrPositionText *replaced; /* what a paste or Clear took the place of */
};

G_DEFINE_FINAL_TYPE (MrPositionEditor, mr_position_editor, MR_TYPE_PAGE)

static gboolean
report (MrTileField *field, gboolean passed, GError **error)
{
  mr_tile_field_set_problem (field, passed ? NULL : (*error)->message);
  g_clear_error (error);
  return passed;
}

static gboolean
read_position (MrPositionEditor *self)
{
  const char *table = mr_tile_field_get_text (self->table);
  const char *rack = mr_tile_field_get_text (self->rack);
  gboolean opened = !gtk_check_button_get_active (self->unopened);
  GError *error = NULL;

  /* The table alone first, so that each fault is shown beside its own field. */
  gboolean table_is_sound =
      report (self->table,
              mr_referee_parse_position (self->referee, table, "", opened, &self->position, &error),
              &error);

  if (table_is_sound)
    mr_tile_field_show_tiles (self->table, &self->position.table);
  return report (self->rack,
                 mr_referee_parse_position (self->referee, table_is_sound ? table : "", rack,
                                            opened, &self->position, &error),
                 &error)
         && table_is_sound;
}

static void
show_in (AdwBin *bin, GtkWidget *child)
{
  adw_bin_set_child (bin, child);
  gtk_widget_set_visible (GTK_WIDGET (bin), child != NULL);
}

static void
show_fix (MrPositionEditor *self, const MrTable *fixed)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (box), mr_label_new (_ ("It would be legal laid like this:"), NULL));
  gtk_box_append (GTK_BOX (box), mr_learn_tiles_new (fixed));
  show_in (self->fix, box);
}

static void
judge (MrPositionEditor *self, const MrTable *after)
{
  g_autoptr (GError) error = NULL;
  MrTable read = *after;
  MrTable fixed;

  mr_table_read_jokers (&read, &self->position.table,
                        mr_setup_get_wrap (mr_referee_get_setup (self->referee)));
  mr_tile_field_show_tiles (self->after, &read);
  self->ruling = mr_referee_judge_play (self->referee, &self->position, after, &error);
  show_in (self->verdict, self->ruling != NULL ? mr_verdict_new (self->ruling, NULL)
                                               : mr_learn_notice_new (error->message));
  if (self->ruling != NULL && !mr_ruling_is_legal (self->ruling)
      && mr_referee_find_fix (self->referee, &self->position, after, &fixed, NULL))
    show_fix (self, &fixed);
}

static void
update (MrPositionEditor *self)
{
  g_clear_pointer (&self->ruling, mr_ruling_unref);
  show_in (self->fix, NULL);
  show_in (self->verdict,
           self->referee == NULL ? mr_learn_notice_new (self->rules_error->message) : NULL);
  if (self->referee == NULL)
    return;

  GError *error = NULL;
  MrTable after;
  gboolean has_position = read_position (self);
  gboolean has_after = report (
      self->after, mr_parse_table (mr_tile_field_get_text (self->after), &after, &error), &error);

  if (has_position && has_after && after.n_sets > 0)
    judge (self, &after);
}

static void
on_rules_changed (MrPositionEditor *self)
{
  g_clear_object (&self->referee);
  g_clear_error (&self->rules_error);

  g_autoptr (MrRules) rules = mr_rules_chooser_dup_rules (self->chooser, &self->rules_error);

  if (rules != NULL)
    self->referee = mr_referee_new (rules, &self->rules_error);
  if (self->referee != NULL)
    mr_learn_name_rules (MR_PAGE (self), rules);
  else
    mr_page_set_subtitle (MR_PAGE (self), NULL);
  update (self);
}

static void
open_position (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPositionEditor *self = MR_POSITION_EDITOR (widget);
  gboolean best = g_str_equal (action, "position.best");

  if (self->referee == NULL)
    {
      mr_dialog_tell (widget, _ ("Not Available"), self->rules_error->message);
      return;
    }
  if (read_position (self) && self->position.rack.len == 0)
    mr_tile_field_set_problem (self->rack, _ ("Put at least one tile on the rack."));
  if (mr_tile_field_complain (self->table) || mr_tile_field_complain (self->rack))
    return;

  MrPlayArea *area = mr_window_open_position (mr_window_from_widget (widget), NULL, self->referee,
                                              &self->position);

  if (best)
    mr_play_area_show_play (area, NULL);
}

static MrPositionText *
dup_text (MrPositionEditor *self)
{
  MrPositionText *text = g_new0 (MrPositionText, 1);

  text->table = g_strdup (mr_tile_field_get_text (self->table));
  text->rack = g_strdup (mr_tile_field_get_text (self->rack));
  text->after = g_strdup (mr_tile_field_get_text (self->after));
  text->unopened = gtk_check_button_get_active (self->unopened);
  text->rules = mr_rules_chooser_dup_rules (self->chooser, NULL);
  return text;
}

static void
set_text (MrPositionEditor *self, const MrPositionText *text)
{
  if (text->rules != NULL)
    mr_rules_chooser_set_rules (self->chooser, text->rules);
  gtk_check_button_set_active (self->unopened, text->unopened);
  mr_tile_field_set_text (self->table, text->table);
  mr_tile_field_set_text (self->rack, text->rack);
  mr_tile_field_set_text (self->after, text->after);
  on_rules_changed (self);
}

static void
undo_replace (MrPositionEditor *self)
{
  set_text (self, self->replaced);
}

static void
replace_text (MrPositionEditor *self, const MrPositionText *text)
{
  g_autoptr (MrPositionText) old = dup_text (self);

  set_text (self, text);
  if (*old->table == '\0' && *old->rack == '\0' && *old->after == '\0')
    return;

  AdwToast *toast = mr_toast_new (_ ("Position replaced"));

  g_clear_pointer (&self->replaced, mr_position_text_free);
  self->replaced = g_steal_pointer (&old);
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_replace), self,
                           G_CONNECT_SWAPPED);
  mr_window_add_toast (mr_window_from_widget (GTK_WIDGET (self)), toast);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  replace_text (MR_POSITION_EDITOR (widget), &(MrPositionText){ "", "", "" });
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MrPositionText) text = dup_text (MR_POSITION_EDITOR (widget));

  mr_learn_copy_position (widget, text);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MrPositionEditor) self = user_data;
  g_autofree char *pasted =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  MrWindow *window = mr_window_from_widget (GTK_WIDGET (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (MrPositionText) text = mr_position_text_parse (pasted != NULL ? pasted : "", &error);

  if (window == NULL)
    return;
  if (text != NULL)
    replace_text (self, text);
  else
    mr_window_toast (window, error->message);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

/* The window remembers the position, so that leaving the page loses nothing. */
static void
mr_position_editor_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_position_editor_parent_class)->root (widget);

  const MrPositionText *kept =
      g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), KEPT_KEY);

  if (kept != NULL)
    set_text (MR_POSITION_EDITOR (widget), kept);
}

static void
mr_position_editor_unroot (GtkWidget *widget)
{
  g_object_set_data_full (G_OBJECT (gtk_widget_get_root (widget)), KEPT_KEY,
                          dup_text (MR_POSITION_EDITOR (widget)),
                          (GDestroyNotify) mr_position_text_free);
  GTK_WIDGET_CLASS (mr_position_editor_parent_class)->unroot (widget);
}

static void
mr_position_editor_finalize (GObject *object)
{
  MrPositionEditor *self = MR_POSITION_EDITOR (object);

  g_clear_object (&self->referee);
  g_clear_error (&self->rules_error);
  g_clear_pointer (&self->ruling, mr_ruling_unref);
  g_clear_pointer (&self->replaced, mr_position_text_free);
  G_OBJECT_CLASS (mr_position_editor_parent_class)->finalize (object);
}

static void
mr_position_editor_class_init (MrPositionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_position_editor_finalize;
  widget_class->root = mr_position_editor_root;
  widget_class->unroot = mr_position_editor_unroot;
  gtk_widget_class_install_action (widget_class, "position.try", NULL, open_position);
  gtk_widget_class_install_action (widget_class, "position.best", NULL, open_position);
  gtk_widget_class_install_action (widget_class, "position.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "position.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "position.clear", NULL, clear);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_C, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "position.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_V, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "position.paste", NULL);
}

static void
try_a_move (GtkWidget *page)
{
  gtk_widget_activate_action (page, "position.try", NULL);
}

static void
start_from_table (MrPositionEditor *self)
{
  mr_tile_field_set_text (self->after, mr_tile_field_get_text (self->table));
  gtk_widget_grab_focus (GTK_WIDGET (self->after));
}

static void
announce_verdict (MrPositionEditor *self)
{
  if (!mr_tile_field_complain (self->table) && !mr_tile_field_complain (self->rack)
      && !mr_tile_field_complain (self->after) && self->ruling != NULL)
    mr_announce (GTK_WIDGET (self), mr_verdict_get_text (self->ruling), FALSE);
}

static MrTileField *
add_field (MrPositionEditor *self, GtkBox *form, const char *title, const char *example)
{
  MrTileField *field = mr_tile_field_new (title, example);

  g_signal_connect_object (field, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  gtk_box_append (form, GTK_WIDGET (field));
  return field;
}

static void
add_position (MrPositionEditor *self, GtkBox *form)
{
  self->table = add_field (self, form, _ ("Table"), "R5 R6 R7 | B1 K1 J");
  self->rack = add_field (self, form, _ ("Rack"), "R8 O1 J");
  g_signal_connect_swapped (self->table, "entered", G_CALLBACK (gtk_widget_grab_focus), self->rack);
  g_signal_connect_swapped (self->rack, "entered", G_CALLBACK (try_a_move), self);
  /* Translators: the player has yet to make their opening. */
  self->unopened = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("Not opened yet")));
  g_signal_connect_object (self->unopened, "toggled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  mr_tile_field_add_suffix (self->rack, GTK_WIDGET (self->unopened));
  gtk_box_append (form, mr_learn_button_pair_new (_ ("Try a Move"), "position.try", _ ("Best Play"),
                                                  "position.best"));
}

static void
add_move (MrPositionEditor *self, GtkBox *form)
{
  /* Translators: copies the table into the field for the table after the move. */
  GtkWidget *start = mr_icon_button_new ("edit-copy-symbolic", _ ("Start from the Table"), NULL);

  self->after = add_field (self, form, _ ("Table After the Move"), _ ("Optional, for a ruling"));
  gtk_widget_add_css_class (start, "flat");
  g_signal_connect_swapped (start, "clicked", G_CALLBACK (start_from_table), self);
  mr_tile_field_add_suffix (self->after, start);
  self->verdict = ADW_BIN (adw_bin_new ());
  self->fix = ADW_BIN (adw_bin_new ());
  mr_tile_field_append (self->after, GTK_WIDGET (self->fix));
  g_signal_connect_swapped (self->after, "entered", G_CALLBACK (announce_verdict), self);
}

static void
mr_position_editor_init (MrPositionEditor *self)
{
  GtkBox *form = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  MrKeypad *keypad = mr_keypad_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  add_position (self, form);
  add_move (self, form);
  self->chooser = MR_RULES_CHOOSER (mr_rules_chooser_new ());
  gtk_widget_set_margin_top (GTK_WIDGET (self->chooser), 12);
  g_signal_connect_object (self->chooser, "changed", G_CALLBACK (on_rules_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (form, GTK_WIDGET (self->chooser));

  mr_keypad_add_field (keypad, self->table, TRUE);
  mr_keypad_add_field (keypad, self->rack, FALSE);
  mr_keypad_add_field (keypad, self->after, TRUE);
  g_menu_append (menu, _ ("Copy Position"), "position.copy");
  g_menu_append (menu, _ ("Paste Position"), "position.paste");
  /* Translators: a verb: empty the form. */
  g_menu_append (menu, _ ("Clear"), "position.clear");
  mr_learn_add_menu (MR_PAGE (self), menu);
  mr_page_set_title (MR_PAGE (self), _ ("Set Up a Position"));
  mr_page_set_content (MR_PAGE (self),
                       mr_keypad_dock (keypad, GTK_WIDGET (form), GTK_WIDGET (self->verdict)));
  on_rules_changed (self);
}

MrPage *
mr_position_editor_new (void)
{
  return g_object_new (mr_position_editor_get_type (), NULL);
}
