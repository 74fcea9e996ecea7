#include "store-support.h"

#include "mr-record-private.h"

#include <string.h>

MrMatch *
match_new (const char *preset, guint n_seats, guint rounds, guint64 seed)
{
  static const char *const names[] = { "Ann", "Bo", "Cy", "Di" };
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) rules = *preset == '{' ? rules_of (preset) : mr_rules_new_preset (preset);
  g_autoptr (MrReferee) referee = mr_referee_new (rules, &error);

  g_assert_no_error (error);

  MrMatch *match = mr_match_new (referee, seed);

  for (guint seat = 0; seat < n_seats; seat++)
    g_assert_true (mr_match_add_seat (match, names[seat], seat == 0 ? NULL : "medium", NULL));
  mr_match_set_length (match, rounds, 0);
  return match;
}

static gboolean
is_timed (MrReferee *referee, const MrPosition *position)
{
  g_autoptr (MrTiming) timing = mr_referee_time_turn (referee, position, NULL, NULL);

  return mr_timing_get_seconds (timing) > 0;
}

void
take_turn (MrMatch *match)
{
  g_autoptr (GError) error = NULL;
  MrRound *round = mr_match_get_current_round (match);
  MrPosition position;
  MrPlay play;

  if (round == NULL || mr_round_get_result (round) != NULL)
    round = mr_match_start_round (match, NULL, &error);
  g_assert_no_error (error);

  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
  const MrState *state = mr_round_get_state (round);
  guint whim = mr_seed_derive (mr_round_get_deal (round)->seed, mr_round_get_n_moves (round)) % 12;

  mr_state_get_position (state, state->seat, &position);

  gboolean can_play = mr_referee_find_play (referee, &position, NULL, &play, NULL);

  mr_round_set_time_used (round, whim * 700 + mr_round_get_drawn (round)->len * 9000);
  if (whim == 0 && is_timed (referee, &position))
    mr_round_time_out (round, can_play ? &play.after : &position.table, &error);
  else if (whim > 1 && can_play)
    mr_round_play (round, &play.after, &error);
  else
    mr_round_draw_full (round, can_play ? &play.after : NULL, &error);
  g_assert_no_error (error);
}

void
take_turns (MrMatch *match, guint n_turns)
{
  for (guint i = 0; i < n_turns && !mr_match_is_over (match); i++)
    take_turn (match);
}

void
finish_round (MrMatch *match)
{
  do
    take_turn (match);
  while (mr_round_get_result (mr_match_get_current_round (match)) == NULL);
}

guint
count_turns (MrMatch *match)
{
  guint turns = 0;

  for (guint i = 0; i < mr_match_get_n_rounds (match); i++)
    turns += mr_round_get_n_moves (mr_match_get_round (match, i));
  return turns;
}

static void
assert_same_tiles (const MrTiles *a, const MrTiles *b)
{
  g_assert_cmpmem (a->tiles, a->len, b->tiles, b->len);
}

static void
assert_same_table (const MrTable *a, const MrTable *b)
{
  assert_same_tiles (&a->all, &b->all);
  g_assert_cmpmem (a->ends, a->n_sets, b->ends, b->n_sets);
}

static void
assert_round_begins (MrRound *whole, MrRound *part)
{
  const MrDeal *deal = mr_round_get_deal (whole);
  const MrDeal *copy = mr_round_get_deal (part);

  g_assert_cmpuint (deal->seed, ==, copy->seed);
  g_assert_cmpuint (deal->starter, ==, copy->starter);
  assert_same_table (&deal->start_draws, &copy->start_draws);
  assert_same_tiles (&deal->pool, &copy->pool);
  for (guint seat = 0; seat < deal->n_seats; seat++)
    assert_same_tiles (&deal->racks[seat], &copy->racks[seat]);
  g_assert_cmpuint (mr_round_get_n_moves (part), <=, mr_round_get_n_moves (whole));
  for (guint i = 0; i < mr_round_get_n_moves (part); i++)
    {
      const MrMove *a = mr_round_get_move (whole, i);
      const MrMove *b = mr_round_get_move (part, i);

      g_assert_cmpuint (a->seat, ==, b->seat);
      g_assert_cmpuint (mr_round_get_move_time (whole, i), ==, mr_round_get_move_time (part, i));
      g_assert_cmpuint (a->action, ==, b->action);
      assert_same_tiles (&a->played, &b->played);
      assert_same_tiles (&a->drawn, &b->drawn);
      if (a->action == MR_ACTION_PLAY || a->action == MR_ACTION_TIME_OUT)
        assert_same_table (&a->after, &b->after);
    }
  if (mr_round_get_result (part) != NULL)
    g_assert_cmpmem (mr_round_get_result (whole), sizeof (MrResult), mr_round_get_result (part),
                     sizeof (MrResult));
}

void
assert_match_begins (MrMatch *whole, MrMatch *part)
{
  g_assert_cmpuint (mr_match_get_seed (whole), ==, mr_match_get_seed (part));
  g_assert_cmpuint (mr_match_get_n_rounds (part), <=, mr_match_get_n_rounds (whole));
  for (guint i = 0; i < mr_match_get_n_rounds (part); i++)
    assert_round_begins (mr_match_get_round (whole, i), mr_match_get_round (part, i));
}

void
assert_same_match (MrMatch *match, MrMatch *other)
{
  g_autofree char *text = print_match (match);
  g_autofree char *other_text = print_match (other);

  assert_match_begins (match, other);
  g_assert_cmpstr (text, ==, other_text);
}

char *
print_match (MrMatch *match)
{
  g_autoptr (MrSnapshot) snapshot = mr_snapshot_new (match, 0);
  g_autoptr (GBytes) bytes = mr_snapshot_print (snapshot, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

MrSavedMatch *
load_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mr_saved_match_new_for_record (mr_record_new_from_bytes (bytes, error), error);
}

MrSavedMatch *
load_file (GFile *file)
{
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (file);

  MrSavedMatch *saved = mr_saved_match_load (file, &error);

  g_assert_no_error (error);
  return saved;
}

void
wait_until_saved (MrAutosaver *autosaver)
{
  while (mr_autosaver_is_busy (autosaver))
    g_main_context_iteration (NULL, TRUE);
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

GFile *
sample_file (const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "store", "samples", name, NULL));
}

gboolean
wait_for_disk (MrAutosaver *autosaver, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  mr_autosaver_wait_async (autosaver, NULL, keep_result, &result);
  return mr_autosaver_wait_finish (wait_for (&result), error);
}

MrAutosaver *
resume (MrSavedMatch *saved)
{
  g_autoptr (GError) error = NULL;
  MrAutosaver *autosaver = mr_autosaver_resume (saved, &error);

  g_assert_no_error (error);
  return autosaver;
}

void
delete_tree (GFile *file, gboolean itself)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (file), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) child = g_file_get_child (file, name);

      delete_tree (child, TRUE);
    }
  if (itself)
    g_file_delete (file, NULL, NULL);
}
