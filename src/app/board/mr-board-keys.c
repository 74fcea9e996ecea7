/* The focus and the keyboard. Table and rack are one tab stop each. */

#include "mr-board-private.h"
#include "mr-keys.h"

#include <stdlib.h>

/* Two digits typed within this time are one number. */
#define TYPING_TIME (G_USEC_PER_SEC * 4 / 5)

static GtkWidget *
get_focus_widget (MrBoard *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? focus : NULL;
}

MrPiece *
mr_board_get_focus (MrBoard *self)
{
  GtkWidget *focus = get_focus_widget (self);

  return MR_IS_PIECE (focus) ? MR_PIECE (focus) : NULL;
}

static MrArea *
get_focus_area (MrBoard *self)
{
  GtkWidget *focus = get_focus_widget (self);

  return focus != NULL ? MR_AREA (gtk_widget_get_ancestor (focus, MR_TYPE_AREA)) : NULL;
}

gboolean
mr_board_focus_piece (MrBoard *self, MrPiece *piece)
{
  if (!gtk_widget_grab_focus (GTK_WIDGET (piece)))
    return FALSE;
  self->focus.last[piece->on_table] = piece;
  if (self->pointer.phase == MR_POINTER_UP)
    mr_area_scroll_to (mr_board_get_area (self, piece), &piece->box);
  return TRUE;
}

/* The nearest to @box, a row counting for more than a row's length. With a @direction, only rows
 * above it (negative) or below it count. */
static MrPiece *
find_nearest (MrBoard *self, MrArea *area, const GdkRectangle *box, int direction)
{
  MrPiece *nearest = NULL;
  int least = G_MAXINT;
  MrIds ids;

  mr_board_list_pieces (self, area, &ids);
  for (guint i = 0; i < ids.len; i++)
    {
      MrPiece *piece = self->pieces[ids.ids[i]];
      int down = piece->box.y - box->y;
      int distance = abs (down) * self->scene->space.width + abs (piece->box.x - box->x);

      if (distance <= least && (direction == 0 || down * direction > 0))
        {
          least = distance;
          nearest = piece;
        }
    }
  return nearest;
}

gboolean
mr_board_focus_near (MrBoard *self, MrArea *area, const GdkRectangle *box)
{
  MrPiece *piece = find_nearest (self, area, box, 0);

  return piece != NULL ? mr_board_focus_piece (self, piece)
                       : gtk_widget_grab_focus (GTK_WIDGET (area));
}

gboolean
mr_board_focus_area (MrBoard *self, MrArea *area)
{
  MrPiece *last = self->focus.last[area->is_table];
  MrIds ids;

  mr_board_list_pieces (self, area, &ids);
  if (ids.len == 0)
    return gtk_widget_grab_focus (GTK_WIDGET (area));
  if (last == NULL || last->on_table != area->is_table)
    last = self->pieces[ids.ids[0]];
  return mr_board_focus_piece (self, last);
}

gboolean
mr_board_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MrBoard *self = MR_BOARD (widget);
  gboolean backward = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP;
  MrArea *last = self->has_rack ? self->rack : self->table;
  MrArea *end = backward ? self->table : last;
  MrArea *area = get_focus_area (self);

  if (mr_board_has_menu_open (self))
    return gtk_widget_child_focus (self->menu, direction);
  if (area == end || self->conceal != MR_CONCEAL_NOTHING)
    return FALSE;
  return mr_board_focus_area (self, area != NULL ? end : backward ? last : self->table);
}

static gboolean
step_across (MrBoard *self, MrPiece *piece, int step)
{
  MrIds ids;

  if (piece == NULL)
    return TRUE;
  mr_board_list_pieces (self, mr_board_get_area (self, piece), &ids);

  int index = CLAMP (mr_ids_find (&ids, piece->id) + step, 0, ids.len - 1);

  return mr_board_focus_piece (self, self->pieces[ids.ids[index]]);
}

static gboolean
step_down (MrBoard *self, MrPiece *piece, int step)
{
  MrArea *area = get_focus_area (self);
  MrPiece *next = piece != NULL ? find_nearest (self, area, &piece->box, step) : NULL;

  if (next != NULL)
    return mr_board_focus_piece (self, next);
  if (area->is_table != (step > 0) || !self->has_rack)
    return TRUE;
  /* With tiles in hand the way up leads to where they fit, and the way down to where one was. */
  if (step > 0 || piece == NULL)
    return mr_board_focus_area (self, step > 0 ? self->rack : self->table);
  return mr_board_focus_next_fit (self)
         || mr_board_focus_near (self, self->table,
                                 &(GdkRectangle){ piece->box.x, self->table->metrics.full_height });
}

static gboolean
step_by_set (MrBoard *self, MrPiece *piece, int step)
{
  MrIds set;

  if (piece == NULL)
    return TRUE;
  mr_scene_list_neighbors (self->scene, piece->id, TRUE, &set);
  if (step > 0)
    return step_across (self, self->pieces[set.ids[set.len - 1]], 1);
  step_across (self, piece, -1);
  mr_scene_list_neighbors (self->scene, mr_board_get_focus (self)->id, TRUE, &set);
  return mr_board_focus_piece (self, self->pieces[set.ids[0]]);
}

/* Going back over the selection shrinks it. */
static gboolean
extend_selection (MrBoard *self, MrPiece *piece, int step)
{
  if (piece == NULL)
    return TRUE;
  step_across (self, piece, step);

  MrPiece *next = mr_board_get_focus (self);

  mr_board_select (self, piece, next == piece || !(next->marks & piece->marks & MR_MARK_SELECTED));
  mr_board_select_ids (self, &(MrIds){ 1, { next->id } });
  return TRUE;
}

/* Moves a tile along the rack, or a whole set over the table. */
static void
shift (MrBoard *self, MrPiece *piece, MrSpot step)
{
  MrDrop drop = { { 1, { piece->id } }, { MR_TO_RACK }, TRUE, .after = step.col > 0 };
  const MrMetrics *metrics = &mr_board_get_area (self, piece)->metrics;

  if (piece->on_table)
    {
      mr_scene_list_neighbors (self->scene, piece->id, TRUE, &drop.ids);
      drop.target.set = MR_TO_NEW_SET;
      drop.spot = self->scene->now.table
                      .spots[mr_arrangement_find_set (&self->scene->now.arrangement, piece->id)];
      step.col *= MR_COLS_PER_TILE;
    }
  else
    drop.spot = self->scene->now.rack.spots[piece->id - self->scene->n_fixed];
  drop.spot.row =
      CLAMP (drop.spot.row + step.row, 0, metrics->grid.rows - 1 + metrics->has_spare_row);
  drop.spot.col = CLAMP (drop.spot.col + step.col, 0, metrics->grid.cols - 1);
  mr_board_carry_out (self, &drop);
}

static gboolean
shift_across (MrBoard *self, MrPiece *piece, int step)
{
  if (piece != NULL)
    shift (self, piece, (MrSpot){ 0, step });
  return TRUE;
}

static gboolean
shift_down (MrBoard *self, MrPiece *piece, int step)
{
  if (piece != NULL)
    shift (self, piece, (MrSpot){ step, 0 });
  return TRUE;
}

/* Goes to the next tile of a number, in the same area. 0 by itself finds a joker. */
static gboolean
jump (MrBoard *self, MrPiece *piece, int digit)
{
  gint64 now = g_get_monotonic_time ();
  gboolean is_second = self->focus.typed_from != NULL && now - self->focus.typed_time < TYPING_TIME
                       && 10 + digit <= MR_N_NUMBERS;
  guint number = is_second ? 10 + digit : digit;
  MrIds ids;

  if (piece == NULL)
    return TRUE;
  /* The first digit may have jumped to a 1 already. */
  if (is_second && self->focus.typed_from->on_table == piece->on_table)
    piece = self->focus.typed_from;
  self->focus.typed_from = number == 1 ? piece : NULL;
  self->focus.typed_time = now;
  mr_board_list_pieces (self, mr_board_get_area (self, piece), &ids);
  for (int i = 1, start = mr_ids_find (&ids, piece->id); i <= ids.len; i++)
    {
      MrPiece *next = self->pieces[ids.ids[(start + i) % ids.len]];

      if (number == 0 ? mr_tile_is_joker (next->tile) : mr_tile_get_number (next->tile) == number)
        return mr_board_focus_piece (self, next);
    }
  return TRUE;
}

static gboolean
run (MrBoard *self, MrPiece *piece, int command)
{
  mr_board_run (self, command, piece);
  return !self->read_only;
}

static gboolean
enter (MrBoard *self, MrPiece *piece, int unused)
{
  if (piece == NULL)
    return run (self, NULL,
                get_focus_area (self)->is_table ? MR_COMMAND_NEW_SET : MR_COMMAND_TO_RACK);
  if (mr_selection_get_last (self->selection) != NULL && !(piece->marks & MR_MARK_SELECTED))
    return run (self, piece, MR_COMMAND_PLACE);
  return run (self, piece, MR_COMMAND_SEND);
}

static gboolean
find_fit (MrBoard *self, MrPiece *piece, int unused)
{
  if (piece != NULL && mr_selection_get_last (self->selection) == NULL)
    mr_board_select_ids (self, &(MrIds){ 1, { piece->id } });
  mr_board_focus_next_fit (self);
  return TRUE;
}

static gboolean
escape (MrBoard *self, MrPiece *piece, int unused)
{
  if (self->pointer.phase != MR_POINTER_UP)
    mr_board_cancel_drag (self);
  else if (mr_selection_get_last (self->selection) != NULL)
    mr_board_run (self, MR_COMMAND_DESELECT, NULL);
  else if (mr_board_is_playing (self))
    mr_board_skip (self);
  else
    return FALSE;
  return TRUE;
}

typedef struct
{
  const char *accelerator;
  gboolean (*handle) (MrBoard *self, MrPiece *piece, int argument);
  int argument;
} Binding;

/* Left and right are never mirrored, since the tiles are not. */
static const Binding bindings[] = {
  { "Left", step_across, -1 },
  { "Right", step_across, 1 },
  { "Up", step_down, -1 },
  { "Down", step_down, 1 },
  { "Home", step_across, -MR_MAX_TILES },
  { "End", step_across, MR_MAX_TILES },
  { "<Control>Left", step_by_set, -1 },
  { "<Control>Right", step_by_set, 1 },
  { "<Shift>Left", extend_selection, -1 },
  { "<Shift>Right", extend_selection, 1 },
  { "<Control><Shift>Left", shift_across, -1 },
  { "<Control><Shift>Right", shift_across, 1 },
  { "<Control><Shift>Up", shift_down, -1 },
  { "<Control><Shift>Down", shift_down, 1 },
  { "space", run, MR_COMMAND_SELECT },
  { "<Control>space", run, MR_COMMAND_SELECT },
  { "<Shift>space", run, MR_COMMAND_SELECT_ONWARD },
  { "<Control>a", run, MR_COMMAND_SELECT_SET },
  { "Return", enter },
  { "<Shift>Return", run, MR_COMMAND_NEW_SET },
  { "Insert", run, MR_COMMAND_NEW_SET },
  { "Delete", run, MR_COMMAND_TO_RACK },
  { "BackSpace", run, MR_COMMAND_TO_RACK },
  { "x", run, MR_COMMAND_SPLIT },
  { "j", run, MR_COMMAND_NEXT_FACE },
  { "f", find_fit },
  { "Menu", run, MR_COMMAND_MENU },
  { "<Shift>F10", run, MR_COMMAND_MENU },
  { "Escape", escape },
};

/* The keypad does what the main keys do. */
static guint
get_main_key (guint keyval)
{
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    return keyval - GDK_KEY_KP_0 + GDK_KEY_0;
  return keyval == GDK_KEY_KP_Enter    ? GDK_KEY_Return
         : keyval == GDK_KEY_KP_Insert ? GDK_KEY_Insert
         : keyval == GDK_KEY_KP_Delete ? GDK_KEY_Delete
                                       : gdk_keyval_to_lower (keyval);
}

/* Some layouts need Shift for a digit. */
static Binding
find_binding (guint keyval, GdkModifierType modifiers)
{
  if (keyval >= GDK_KEY_0 && keyval <= GDK_KEY_9 && (modifiers & ~GDK_SHIFT_MASK) == 0)
    return (Binding){ NULL, jump, (int) (keyval - GDK_KEY_0) };
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    {
      GdkModifierType wanted_modifiers;
      guint wanted;

      gtk_accelerator_parse (bindings[i].accelerator, &wanted, &wanted_modifiers);
      if (wanted == keyval && wanted_modifiers == modifiers)
        return bindings[i];
    }
  return (Binding){ 0 };
}

gboolean
mr_board_press_key (MrBoard *self, guint keyval, GdkModifierType modifiers)
{
  Binding binding =
      find_binding (get_main_key (keyval), modifiers & gtk_accelerator_get_default_mod_mask ());

  /* The menu is a child of the board too, and has keys of its own. */
  if (binding.handle == NULL || get_focus_area (self) == NULL)
    return FALSE;
  if (binding.handle == run && binding.argument == MR_COMMAND_MENU
      && self->pointer.phase != MR_POINTER_UP)
    return TRUE;
  if (binding.handle != escape)
    mr_board_cancel_drag (self);
  if (binding.handle != jump)
    self->focus.typed_from = NULL;
  return binding.handle (self, mr_board_get_focus (self), binding.argument);
}

/* GTK's shortcuts overlook a Shift that the layout has used up, as Polish does on Space. */
static gboolean
on_key (MrBoard *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  g_autoptr (GArray) keyvals = mr_list_printed_keyvals (GTK_WIDGET (self), keyval, keycode);

  g_array_prepend_val (keyvals, keyval);
  for (guint i = 0; i < keyvals->len; i++)
    if (mr_board_press_key (self, g_array_index (keyvals, guint, i), modifiers))
      return TRUE;
  return FALSE;
}

void
mr_board_init_keys (MrBoard *self)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  /* Ahead of the scrolled windows, which would scroll. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}
