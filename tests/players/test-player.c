/* What holds for every level, and the hints. */

#include "mr-hint.h"
#include "mr-player.h"
#include "test-support.h"

static MrRound *
new_round (MrReferee *referee, guint64 seed)
{
  MrDeal deal;

  g_assert_true (mr_deal_init (&deal, mr_referee_get_setup (referee), 3, seed, NULL));
  return mr_round_new (referee, &deal);
}

/* Adds the places in @deal of the tiles that @seat still holds: the last that it got of each. */
static void
find_held_tiles (MrRound *round, MrDeal *deal, guint seat, GPtrArray *places)
{
  MrTiles held = mr_round_get_state (round)->racks[seat];
  guint next_in_pool = deal->pool.len - mr_round_get_state (round)->pool.len;

  for (guint i = mr_round_get_n_moves (round); i > 0; i--)
    {
      const MrMove *move = mr_round_get_move (round, i - 1);

      next_in_pool -= move->drawn.len;
      if (move->seat == seat && move->drawn.len > 0
          && mr_tiles_remove (&held, move->drawn.tiles[0]))
        g_ptr_array_add (places, &deal->pool.tiles[next_in_pool]);
    }
  for (guint i = 0; i < deal->racks[seat].len; i++)
    if (mr_tiles_remove (&held, deal->racks[seat].tiles[i]))
      g_ptr_array_add (places, &deal->racks[seat].tiles[i]);
}

/* The same turns again, from a deal that differs in the tiles that the seat to move cannot see. */
static MrRound *
reshuffle_hidden_tiles (MrRound *round, MrRandom *random)
{
  const MrState *state = mr_round_get_state (round);
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  MrDeal deal = *mr_round_get_deal (round);
  MrTiles hidden = { 0 };

  for (guint i = deal.pool.len - state->pool.len; i < deal.pool.len; i++)
    g_ptr_array_add (places, &deal.pool.tiles[i]);
  for (guint seat = 0; seat < deal.n_seats; seat++)
    if (seat != state->seat)
      find_held_tiles (round, &deal, seat, places);
  for (guint i = 0; i < places->len; i++)
    mr_tiles_append (&hidden, *(MrTile *) places->pdata[i]);
  mr_random_shuffle (random, &hidden);
  for (guint i = 0; i < places->len; i++)
    *(MrTile *) places->pdata[i] = hidden.tiles[i];

  MrRound *twin = mr_round_new (mr_round_get_referee (round), &deal);

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);

      g_assert_true (mr_decision_apply (&(MrDecision){ move->action, move->after }, twin, NULL));
    }
  return twin;
}

static void
assert_same_decision (const MrDecision *decision, const MrDecision *other)
{
  g_assert_cmpint (decision->action, ==, other->action);
  g_assert_true (decision->action == MR_ACTION_DRAW
                 || mr_table_same (&decision->after, &other->after));
}

static void
test_hidden_tiles_change_nothing (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrRandom random = { 5 };
  guint other_racks = 0;

  for (MrLevel level = 0; level < MR_N_LEVELS; level++)
    {
      g_autoptr (MrRound) round = new_round (referee, level);
      const MrState *state;

      while (!(state = mr_round_get_state (round))->over)
        {
          g_autoptr (MrRound) twin = reshuffle_hidden_tiles (round, &random);
          guint rival = (state->seat + 1) % state->n_seats;
          MrDecision decisions[2];

          other_racks +=
              !mr_tiles_same (&state->racks[rival], &mr_round_get_state (twin)->racks[rival]);
          g_assert_true (mr_player_take_turn (level, round, NULL, &decisions[0], NULL));
          g_assert_true (mr_player_take_turn (level, twin, NULL, &decisions[1], NULL));
          assert_same_decision (&decisions[0], &decisions[1]);
        }
    }
  g_assert_cmpuint (other_racks, >, 200);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}

static void
test_worker_decides_the_same (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (MrRound) round = new_round (referee, 1);

  while (!mr_round_get_state (round)->over)
    {
      g_autoptr (GAsyncResult) result = NULL;
      MrDecision decisions[2];

      mr_player_decide_async (MR_LEVEL_MEDIUM, round, NULL, keep_result, &result);
      g_assert_true (mr_player_take_turn (MR_LEVEL_MEDIUM, round, NULL, &decisions[0], NULL));
      g_assert_true (mr_player_decide_finish (await (&result), &decisions[1], NULL));
      assert_same_decision (&decisions[0], &decisions[1]);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{'must-play': {}}");
  g_autoptr (MrRound) round = new_round (referee, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MrPosition position = position_of ("", "R1 R2 R3", TRUE);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  for (MrLevel level = 0; level < MR_N_LEVELS; level++)
    {
      g_assert_false (mr_player_take_turn (level, round, cancellable, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_clear_error (&error);
    }
  g_assert_cmpuint (mr_round_get_n_moves (round), ==, 0);
  g_assert_null (mr_hint_new (referee, &position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_level_names (void)
{
  g_autoptr (GError) error = NULL;
  MrLevel parsed;

  for (MrLevel level = 0; level < MR_N_LEVELS; level++)
    {
      g_assert_true (mr_level_parse (mr_level_get_name (level), MR_N_LEVELS, &parsed, NULL));
      g_assert_cmpint (parsed, ==, level);
    }
  g_assert_true (mr_level_parse ("HARD", MR_N_OPPONENT_LEVELS, &parsed, NULL));
  g_assert_cmpstr (mr_level_get_title (parsed), ==, "Hard");
  g_assert_false (mr_level_parse ("hoarder", MR_N_OPPONENT_LEVELS, &parsed, &error));
  assert_error_says (error, MR_ERROR_MATCH, "master, expert, collector.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/hidden-tiles-change-nothing", test_hidden_tiles_change_nothing);
  g_test_add_func ("/player/worker-decides-the-same", test_worker_decides_the_same);
  g_test_add_func ("/player/cancelled", test_cancelled);
  g_test_add_func ("/player/level-names", test_level_names);
  return g_test_run ();
}
