/* A guide's worked move: the position to step through, where it leads, and each referee's word. */

#include "config.h"

#include "mr-announce.h"
#include "mr-learn-private.h"
#include "mr-steps.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrMoveCard, mr_move_card, MR, MOVE_CARD, AdwBin)

struct _MrMoveCard
{
  AdwBin parent_instance;

  const MrGuideMove *move;
  MrPosition position;
  GPtrArray *steps;
  guint n_shown;
  MrTileRow *table;
  MrTileRow *rack;
  GtkLabel *sentence;
  GtkWidget *previous;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (MrMoveCard, mr_move_card, ADW_TYPE_BIN)

static void
show_step (MrMoveCard *self)
{
  const MrStep *step = self->n_shown > 0 ? self->steps->pdata[self->n_shown - 1] : NULL;
  MrTiles moved = { 0 };

  for (guint i = 0; step != NULL && i < step->table.all.len; i++)
    if (step->moved[i])
      mr_tiles_append (&moved, step->table.all.tiles[i]);
  mr_tile_row_set_table (self->table, step != NULL ? &step->table : &self->position.table);
  mr_tile_row_mark (self->table, &moved);
  mr_tile_row_set_tiles (self->rack, step != NULL ? &step->rack : &self->position.rack);
  gtk_label_set_text (self->sentence, step != NULL ? step->text : _ ("Step through the move"));
  mr_widget_set_css_class (GTK_WIDGET (self->sentence), "dim-label", step == NULL);
  gtk_widget_set_sensitive (self->previous, step != NULL);
  gtk_widget_set_sensitive (self->next, self->n_shown < self->steps->len);
}

static void
take_step (GtkWidget *button, MrMoveCard *self)
{
  gboolean forward = button == self->next;

  if (self->n_shown == (forward ? self->steps->len : 0))
    return;
  self->n_shown += forward ? 1 : -1;
  show_step (self);
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (forward ? self->previous : self->next);
  mr_announce (GTK_WIDGET (self), gtk_label_get_text (self->sentence), FALSE);
}

static void
try_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!mr_navigator_is_on_top (widget))
    return;

  MrMoveCard *self = MR_MOVE_CARD (widget);
  const MrClaim *claim = &self->move->claims[g_variant_get_uint32 (parameter)];
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReferee) referee = mr_guide_new_referee (claim->rules, &error);

  if (referee == NULL)
    mr_dialog_tell (widget, _ ("Not Available"), error->message);
  else
    mr_navigate (widget, "win.position", &(MrSubject){ referee, .position = &self->position });
}

static void
mr_move_card_finalize (GObject *object)
{
  g_clear_pointer (&MR_MOVE_CARD (object)->steps, g_ptr_array_unref);
  G_OBJECT_CLASS (mr_move_card_parent_class)->finalize (object);
}

static void
mr_move_card_class_init (MrMoveCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_move_card_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "move.try", "u", try_move);
}

static void
mr_move_card_init (MrMoveCard *self)
{
}

static MrTileRow *
add_tile_row (GtkGrid *grid, int row, const char *title)
{
  GtkWidget *label = mr_label_new (title, "caption-heading");
  GtkWidget *tiles = mr_tile_row_new (MR_LEARN_TILE);

  gtk_widget_add_css_class (label, "dim-label");
  g_object_set (label, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 1, "yalign", 0.0,
                "margin-top", MR_LEARN_TILE / 2, NULL);
  gtk_widget_set_hexpand (tiles, TRUE);
  mr_widget_set_label (tiles, title);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, tiles, 1, row, 1, 1);
  return MR_TILE_ROW (tiles);
}

static GtkWidget *
new_step_button (MrMoveCard *self, const char *icon, const char *name)
{
  GtkWidget *button = mr_icon_button_new (icon, name, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_widget_set_valign (button, GTK_ALIGN_START);
  g_signal_connect (button, "clicked", G_CALLBACK (take_step), self);
  return button;
}

static GtkWidget *
new_step_bar (MrMoveCard *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->previous = new_step_button (self, "go-previous-symbolic", _ ("Previous Move"));
  self->next = new_step_button (self, "go-next-symbolic", _ ("Next Move"));
  self->sentence = GTK_LABEL (mr_label_new ("", NULL));
  g_object_set (self->sentence, "hexpand", TRUE, "margin-start", 6, NULL);
  gtk_box_append (GTK_BOX (bar), self->previous);
  gtk_box_append (GTK_BOX (bar), self->next);
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->sentence));
  return bar;
}

static GtkWidget *
new_tiles (MrMoveCard *self, const MrTable *after)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 10, NULL);
  g_autoptr (GtkSizeGroup) tables = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);
  MrTiles played;

  self->table = add_tile_row (grid, 0, _ ("Table"));
  self->rack = add_tile_row (grid, 1, _ ("Rack"));
  gtk_grid_attach (grid, new_step_bar (self), 0, 2, 2, 1);
  gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, 3, 2, 1);

  MrTileRow *result = add_tile_row (grid, 4, C_ ("the table after a move", "After"));

  mr_tile_row_set_table (result, after);
  mr_position_list_played (&self->position, after, &played);
  mr_tile_row_mark (result, &played);

  /* The buttons would otherwise slide from under the pointer as the table fills. */
  gtk_size_group_add_widget (tables, GTK_WIDGET (self->table));
  gtk_size_group_add_widget (tables, GTK_WIDGET (result));
  return GTK_WIDGET (grid);
}

static GtkWidget *
new_verdict (MrMoveCard *self, guint index, const MrTable *after, gboolean name_rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) rules = mr_guide_new_rules (self->move->claims[index].rules, &error);
  g_autoptr (MrReferee) referee = rules != NULL ? mr_referee_new (rules, &error) : NULL;
  g_autoptr (MrRuling) ruling =
      referee != NULL ? mr_referee_judge_play (referee, &self->position, after, &error) : NULL;

  if (ruling == NULL)
    return mr_learn_notice_new (error->message);

  g_autofree char *title = name_rules ? mr_rules_dup_title (rules) : NULL;
  g_autofree char *action = g_strdup_printf ("move.try(uint32 %u)", index);
  GtkWidget *verdict = mr_verdict_new (ruling, title);
  /* Translators: a short button that lets the reader make an example's move. */
  GtkWidget *button = mr_button_new (_ ("Try It"), action, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (verdict), button);
  return verdict;
}

GtkWidget *
mr_move_card_new (const MrGuideMove *move, const char *rules)
{
  MrMoveCard *self = g_object_new (mr_move_card_get_type (), NULL);
  GtkWidget *card = mr_learn_card_new ();
  gboolean name_rules =
      move->claims[1].rules != NULL || !g_str_equal (move->claims[0].rules, rules);
  MrTable after;

  self->move = move;
  mr_guide_move_read (move, &self->position, &after);
  self->steps = mr_steps_new (&self->position, &after, MR_WRAP_NONE);
  gtk_box_append (GTK_BOX (card), new_tiles (self, &after));
  for (guint i = 0; i < MR_GUIDE_MAX_ITEMS && move->claims[i].rules != NULL; i++)
    gtk_box_append (GTK_BOX (card), new_verdict (self, i, &after, name_rules));
  adw_bin_set_child (ADW_BIN (self), card);
  show_step (self);
  return GTK_WIDGET (self);
}
