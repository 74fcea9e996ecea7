/* Everything that a player and a game can do to the board, in any order. */

#include "mr-steps.h"
#include "stage.h"

#define N_STEPS 1200

typedef struct
{
  Stage *stage;
  MrRandom random;
  MrState state; /* of two seats */
} Storm;

static guint
below (Storm *storm, guint bound)
{
  return mr_random_below (&storm->random, bound);
}

/* Mostly on or near a tile, and sometimes off the board. */
static graphene_point_t
pick_point (Storm *storm)
{
  MrBoard *board = storm->stage->board;
  MrPiece *piece = board->pieces[below (storm, board->n_pieces)];
  graphene_rect_t box = mr_area_locate (mr_board_get_area (board, piece), &piece->box);

  if (below (storm, 3) == 0)
    return GRAPHENE_POINT_INIT (below (storm, board->scene->space.width + 40) - 20.F,
                                below (storm, board->scene->space.height + 40) - 20.F);
  return GRAPHENE_POINT_INIT (box.origin.x + box.size.width * (below (storm, 16) / 10.F - 0.3F),
                              box.origin.y + box.size.height * below (storm, 12) / 10.F);
}

static void
use_pointer (Storm *storm)
{
  const GdkModifierType choices[] = { 0, 0, 0, GDK_CONTROL_MASK, GDK_SHIFT_MASK };
  GdkModifierType modifiers = choices[below (storm, G_N_ELEMENTS (choices))];
  graphene_point_t from = pick_point (storm);
  graphene_point_t to = pick_point (storm);
  guint choice = below (storm, 12);

  if (choice < 4)
    stage_drag (storm->stage, from, to, modifiers);
  else if (choice < 6)
    stage_carry (storm->stage, from, to, modifiers);
  else if (choice < 8)
    stage_click (storm->stage, from, modifiers);
  else if (choice == 8)
    stage_double_click (storm->stage, from);
  else if (choice == 9)
    mr_board_hover (storm->stage->board, to, modifiers);
  else if (choice == 10)
    mr_board_drag (storm->stage->board, to);
  else
    mr_board_release (storm->stage->board, 0);
}

static void
use_key (Storm *storm)
{
  g_auto (GStrv) keys = g_strsplit (
      "Left Right Up Down Home End <Control>Left <Control>Right <Shift>Left <Shift>Right "
      "<Control><Shift>Left <Control><Shift>Right <Control><Shift>Up <Control><Shift>Down "
      "space <Shift>space <Control>a Return Insert Delete x j f Menu Escape 0 1 2 3 5 7 9",
      " ", -1);

  if (below (storm, 10) == 0)
    gtk_widget_grab_focus (GTK_WIDGET (storm->stage->board));
  stage_press (storm->stage, keys[below (storm, g_strv_length (keys))]);
}

/* Someone makes the best play or draws, and then a seat has its turn. */
static void
take_turn (Storm *storm)
{
  MrBoard *board = storm->stage->board;
  MrState *state = &storm->state;
  guint viewer = !state->seat;
  MrPosition position;
  MrMove move;
  MrPlay play;

  mr_state_get_position (state, state->seat, &position);
  mr_board_show (board, &state->table, &state->racks[viewer], viewer);
  if (mr_referee_find_play (storm->stage->referee, &position, NULL, &play, NULL)
      && play.played.len < position.rack.len)
    {
      mr_state_make_play (state, &play.after, &move);
      mr_board_play (board, &play.after);
    }
  else
    mr_state_make_draw (state, 1, &move);
  g_assert_true (mr_state_apply (state, &move, state, NULL));

  mr_state_get_position (state, viewer, &position);
  if (below (storm, 4) > 0)
    stage_start_turn (storm->stage, &position, viewer);
}

/* The steps of a hint, or another player's unfinished turn. */
static void
look_ahead (Storm *storm)
{
  MrBoard *board = storm->stage->board;
  g_autoptr (MrDraft) draft = board->draft != NULL ? g_object_ref (board->draft) : NULL;
  MrPlay play;

  if (draft == NULL
      || !mr_referee_find_play (storm->stage->referee, mr_draft_get_position (draft), NULL, &play,
                                NULL))
    return;

  g_autoptr (GPtrArray) steps =
      mr_steps_new (mr_draft_get_position (draft), &play.after, MR_WRAP_NONE);
  gboolean is_hint = below (storm, 2);

  for (guint i = 0; i < 3; i++)
    {
      guint index = below (storm, steps->len);

      if (is_hint)
        mr_board_show_step (board, mr_draft_get_position (draft), steps, index);
      else
        mr_board_show_unfinished (board, &((MrStep *) steps->pdata[index])->table);
      use_pointer (storm);
    }
  mr_board_set_draft (board, draft, board->scene->seat);
}

static void
use_game (Storm *storm)
{
  MrBoard *board = storm->stage->board;
  MrDraft *draft = storm->stage->draft;
  g_autoptr (JsonNode) saved = mr_board_save (board, TRUE);
  guint choice = below (storm, 20);

  if (choice < 4 && storm->state.pool.len > 0)
    take_turn (storm);
  else if (choice < 7)
    mr_draft_undo (draft);
  else if (choice < 9)
    mr_draft_redo (draft);
  else if (choice == 9)
    mr_draft_take_back (draft);
  else if (choice == 10)
    mr_board_tidy (board);
  else if (choice == 11)
    mr_board_sort_rack (board, below (storm, 3));
  else if (choice == 12)
    mr_board_show_again (board);
  else if (choice == 13)
    g_assert_true (mr_board_restore (board, saved));
  else if (choice == 14)
    mr_board_conceal (board, below (storm, 3));
  else if (choice == 15)
    look_ahead (storm);
  else if (choice < 18)
    stage_resize (storm->stage, 300 + (int) below (storm, 1200), 240 + (int) below (storm, 500));
  else
    {
      mr_board_conceal (board, MR_CONCEAL_NOTHING);
      mr_board_clear_marks (board);
    }
}

static void
assert_pieces_lie_apart (MrBoard *board)
{
  for (guint id = 0; id < board->n_pieces; id++)
    {
      const MrPiece *piece = board->pieces[id];
      const MrMetrics *metrics = &mr_board_get_area (board, board->pieces[id])->metrics;

      g_assert_cmpint (piece->box.x, >=, 0);
      g_assert_cmpint (piece->box.x + piece->box.width, <=, board->scene->space.width);
      g_assert_cmpint (piece->box.y, >=, 0);
      g_assert_cmpint (piece->box.y + piece->box.height, <=, metrics->full_height);
      g_assert_cmpint (metrics->pitch, >=, MIN (MR_MIN_PITCH, board->scene->space.width / 15));
      g_assert_true (!(piece->absence & MR_ABSENT_CARRIED)
                     || board->pointer.phase == MR_POINTER_CARRYING);
      for (guint other = 0; other < id; other++)
        g_assert_false (board->pieces[other]->on_table == piece->on_table
                        && gdk_rectangle_intersect (&piece->box, &board->pieces[other]->box, NULL));
    }
}

static void
assert_accounted_for (Storm *storm)
{
  MrBoard *board = storm->stage->board;
  g_autofree char *table_text = stage_read_table (storm->stage);
  g_autofree char *rack_text = stage_read_rack (storm->stage);
  MrTable table = table_of (table_text);
  MrTiles rack = tiles_of (rack_text);
  MrBag expected = { 0 };
  MrBag shown = { 0 };

  assert_pieces_lie_apart (board);
  if (board->conceal != MR_CONCEAL_NOTHING)
    g_assert_cmpuint (rack.len, ==, 0);
  if (board->conceal != MR_CONCEAL_NOTHING || mr_board_is_playing (board))
    return;

  mr_bag_add (&expected, &storm->state.table.all);
  mr_bag_add (&expected, &storm->state.racks[board->scene->seat]);
  mr_bag_add (&shown, &table.all);
  mr_bag_add (&shown, &rack);
  g_assert_true (mr_bag_equal (&expected, &shown));
  g_assert_true (mr_table_same (&table, board->draft != NULL ? mr_draft_get_table (board->draft)
                                                             : &storm->state.table));
}

static void
test_storm (gconstpointer seed)
{
  g_autoptr (Stage) stage = stage_new ("", "");
  Storm storm = { stage, { GPOINTER_TO_UINT (seed) } };
  MrPosition position;
  MrDeal deal;

  g_assert_true (mr_deal_init (&deal, mr_referee_get_setup (stage->referee), 2,
                               GPOINTER_TO_UINT (seed), NULL));
  mr_state_init (&storm.state, &deal);
  mr_state_get_position (&storm.state, 0, &position);
  stage_start_turn (stage, &position, 0);

  for (guint step = 0; step < N_STEPS; step++)
    {
      guint choice = below (&storm, 10);

      if (choice < 5)
        use_pointer (&storm);
      else if (choice < 8)
        use_key (&storm);
      else
        use_game (&storm);
      if (stage->board->menu != NULL)
        gtk_popover_popdown (GTK_POPOVER (stage->board->menu));
      if (step % 60 == 0)
        g_main_context_iteration (NULL, FALSE);
      assert_accounted_for (&storm);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  stage_init_toolkit ();
  for (guint seed = 1; seed <= (g_test_thorough () ? 100 : 3); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/storm/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_storm);
    }
  return g_test_run ();
}
