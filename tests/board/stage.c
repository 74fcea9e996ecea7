#include "stage.h"

#include <adwaita.h>

#define LONG_PAUSE_MS 10000

void
stage_init_toolkit (void)
{
  adw_init ();
  g_object_set (mr_look_get_default (), "sound", FALSE, NULL);
}

static void
count_finish (Stage *self)
{
  self->n_finished++;
}

Stage *
stage_new (const char *table, const char *rack)
{
  Stage *self = g_new0 (Stage, 1);
  MrPosition position = position_of (table, rack, TRUE);
  GtkWidget *holder = gtk_fixed_new ();

  self->window = gtk_window_new ();
  self->board = g_object_new (MR_TYPE_BOARD, NULL);
  self->referee = referee_of ("{}");
  g_signal_connect_swapped (self->board, "finished", G_CALLBACK (count_finish), self);
  gtk_fixed_put (GTK_FIXED (holder), GTK_WIDGET (self->board), 0, 0);
  gtk_window_set_child (GTK_WINDOW (self->window), holder);
  gtk_window_set_default_size (GTK_WINDOW (self->window), 1280, 570);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), 1280, 570);

  stage_start_turn (self, &position, 0);
  gtk_window_present (GTK_WINDOW (self->window));
  while (gtk_widget_get_width (GTK_WIDGET (self->board)) == 0)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  return self;
}

void
stage_free (Stage *self)
{
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_object_unref (self->draft);
  g_object_unref (self->referee);
  g_free (self);
}

void
stage_start_turn (Stage *self, const MrPosition *position, guint seat)
{
  MrDraft *draft = mr_draft_new (self->referee, position);

  g_clear_object (&self->draft);
  self->draft = draft;
  mr_board_set_draft (self->board, draft, seat);
}

void
stage_resize (Stage *self, int width, int height)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  int minimum;

  gtk_widget_set_size_request (board, width, height);
  gtk_widget_measure (board, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  gtk_widget_allocate (board, width, height, -1, NULL);
}

MrPiece *
stage_find (Stage *self, const char *tile)
{
  MrTile wanted = tiles_of (tile).tiles[0];

  for (guint id = self->board->n_pieces; id-- > 0;)
    if (self->board->pieces[id]->tile == wanted)
      return self->board->pieces[id];
  g_error ("There is no %s on the board", tile);
}

graphene_point_t
stage_near (Stage *self, const char *tile, double across, double down)
{
  MrPiece *piece = stage_find (self, tile);
  MrArea *area = mr_board_get_area (self->board, piece);
  graphene_rect_t box = mr_area_locate (area, &piece->box);
  graphene_point_t point;

  graphene_rect_offset (&box, across * area->metrics.pitch, down * area->metrics.row_height);
  graphene_rect_get_center (&box, &point);
  return point;
}

void
stage_carry (Stage *self, graphene_point_t from, graphene_point_t to, GdkModifierType modifiers)
{
  mr_board_press (self->board, from, modifiers, FALSE);
  mr_board_drag (self->board, GRAPHENE_POINT_INIT (from.x, from.y - 20));
  mr_board_drag (self->board, to);
}

void
stage_drag (Stage *self, graphene_point_t from, graphene_point_t to, GdkModifierType modifiers)
{
  stage_carry (self, from, to, modifiers);
  mr_board_release (self->board, self->time += LONG_PAUSE_MS);
}

void
stage_click (Stage *self, graphene_point_t point, GdkModifierType modifiers)
{
  mr_board_press (self->board, point, modifiers, FALSE);
  mr_board_release (self->board, self->time += LONG_PAUSE_MS);
}

void
stage_double_click (Stage *self, graphene_point_t point)
{
  stage_click (self, point, 0);
  self->time -= LONG_PAUSE_MS;
  stage_click (self, point, 0);
}

void
stage_press (Stage *self, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      GdkModifierType modifiers;
      guint keyval;

      g_assert_true (gtk_accelerator_parse (each[i], &keyval, &modifiers));
      mr_board_press_key (self->board, keyval, modifiers);
    }
}

/* Starts a new set wherever the pieces do not touch. */
static void
read_pieces (GtkWidget *parent, int pitch, MrTable *table)
{
  const MrPiece *last = NULL;
  MrTiles set = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const MrPiece *piece = MR_PIECE (child);

      if (last != NULL && (piece->box.y != last->box.y || piece->box.x != last->box.x + pitch))
        {
          mr_table_add_set (table, &set);
          set.len = 0;
        }
      mr_tiles_append (&set, piece->tile);
      last = piece;
    }
  mr_table_add_set (table, &set);
}

char *
stage_read_table (Stage *self)
{
  MrTable table = { 0 };

  for (GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->board->table)); view != NULL;
       view = gtk_widget_get_next_sibling (view))
    read_pieces (view, self->board->table->metrics.pitch, &table);
  return mr_table_to_string (&table);
}

char *
stage_read_rack (Stage *self)
{
  MrTable clusters = { 0 };

  read_pieces (GTK_WIDGET (self->board->rack), self->board->rack->metrics.pitch, &clusters);
  return mr_table_to_string (&clusters);
}

void
stage_assert (Stage *self, const char *table, const char *rack)
{
  g_autofree char *shown_table = stage_read_table (self);
  g_autofree char *shown_rack = stage_read_rack (self);

  g_assert_cmpstr (shown_table, ==, table);
  g_assert_cmpstr (shown_rack, ==, rack);
}

void
stage_assert_marked (Stage *self, MrMarks mark, const char *tiles)
{
  MrTiles marked = { 0 };

  for (guint id = 0; id < self->board->n_pieces; id++)
    if (self->board->pieces[id]->marks & mark)
      mr_tiles_append (&marked, self->board->pieces[id]->tile);
  mr_tiles_sort_by_color (&marked);
  assert_tiles (&marked, tiles);
}
