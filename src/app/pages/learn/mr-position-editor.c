/* Set Up a Position: tiles typed or clicked in, then a ruling or the best play. */

#include "config.h"

#include "mr-announce.h"
#include "mr-keypad.h"
#include "mr-learn-private.h"
#include "mr-play-area.h"
#include "mr-rules-chooser.h"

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
  MrKeypad *keypad;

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
  if (!mr_navigator_is_on_top (widget))
    return;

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

  MrPage *page = mr_navigate (widget, "win.position",
                              &(MrSubject){ self->referee, .position = &self->position });

  if (best)
    mr_play_area_show_play (MR_PLAY_AREA (mr_page_get_content (page)), NULL);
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
  mr_navigator_add_toast (GTK_WIDGET (self), toast);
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
  g_autoptr (GError) error = NULL;
  g_autoptr (MrPositionText) text = mr_position_text_parse (pasted != NULL ? pasted : "", &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (text != NULL)
    replace_text (self, text);
  else
    mr_navigator_toast (GTK_WIDGET (self), error->message);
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
go_to_rack (MrPositionEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->rack));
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

  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_KEYPAD);
  g_type_ensure (MR_TYPE_RULES_CHOOSER);
  g_type_ensure (MR_TYPE_TILE_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-position-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, table);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, rack);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, after);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, unopened);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, verdict);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, fix);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, chooser);
  gtk_widget_class_bind_template_child (widget_class, MrPositionEditor, keypad);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, go_to_rack);
  gtk_widget_class_bind_template_callback (widget_class, try_a_move);
  gtk_widget_class_bind_template_callback (widget_class, start_from_table);
  gtk_widget_class_bind_template_callback (widget_class, announce_verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
}

static void
mr_position_editor_init (MrPositionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_keypad_add_field (self->keypad, self->table, TRUE);
  mr_keypad_add_field (self->keypad, self->rack, FALSE);
  mr_keypad_add_field (self->keypad, self->after, TRUE);
  on_rules_changed (self);
}

MrPage *
mr_position_editor_new (void)
{
  return g_object_new (mr_position_editor_get_type (), NULL);
}
