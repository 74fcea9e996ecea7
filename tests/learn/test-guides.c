/* The referee confirms whatever the guides and the tutorial claim. */

#include "mr-lesson.h"
#include "mr-steps.h"
#include "test-support.h"

static MrReferee *
referee_for (const char *rules)
{
  g_autoptr (GError) error = NULL;
  MrReferee *referee = mr_guide_new_referee (rules, &error);

  g_assert_no_error (error);
  return referee;
}

static gboolean
is_valid (MrReferee *referee, const MrTiles *set)
{
  g_autoptr (MrRuling) ruling = mr_referee_judge_set (referee, set, NULL);

  g_assert_nonnull (ruling);
  return mr_ruling_is_legal (ruling);
}

static void
check_sets (MrReferee *referee, const char *notation, gboolean valid)
{
  MrTable table = table_of (notation);

  for (guint i = 0; i < table.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&table, i, &set);
      g_assert_cmpint (is_valid (referee, &set), ==, valid);
    }
}

/* Finished sets, then pairs that wait for a tile, then strays. */
static guint
count_waits (MrReferee *referee, const MrTiles *pair, MrTiles *waits)
{
  waits->len = 0;
  for (guint kind = 0; kind < MR_KIND_JOKER; kind++)
    {
      MrTiles set = *pair;

      mr_tiles_append (&set, mr_tile_from_kind (kind));
      if (is_valid (referee, &set))
        mr_tiles_append (waits, mr_tile_from_kind (kind));
    }
  return waits->len;
}

static void
check_rack (MrReferee *referee, const char *notation)
{
  MrTable rack = table_of (notation);

  for (guint i = 0; i < rack.n_sets; i++)
    {
      MrTiles part, waits;

      mr_table_get_set (&rack, i, &part);
      if (part.len == 2)
        g_assert_cmpuint (count_waits (referee, &part, &waits), >, 0);
      else if (part.len > 2)
        g_assert_true (is_valid (referee, &part));
    }
}

static void
check_waits (MrReferee *referee, const MrGuidePair *claims)
{
  for (guint i = 0; i < MR_GUIDE_MAX_ITEMS && claims[i].first != NULL; i++)
    {
      MrTiles pair = tiles_of (claims[i].first);
      MrTiles waits;

      count_waits (referee, &pair, &waits);
      assert_tiles (&waits, claims[i].second);
    }
}

static void
check_move (const MrGuideMove *move)
{
  MrPosition position;
  MrTable after;

  mr_guide_move_read (move, &position, &after);
  g_assert_cmpuint (mr_tiles_count (&position.table.all, MR_TILE_JOKER), ==, 0);
  g_assert_cmpuint (mr_tiles_count (&after.all, MR_TILE_JOKER), ==, 0);
  g_assert_nonnull (move->claims[0].rules);
  for (guint i = 0; i < MR_GUIDE_MAX_ITEMS && move->claims[i].rules != NULL; i++)
    {
      g_autoptr (MrReferee) referee = referee_for (move->claims[i].rules);
      g_autoptr (MrRuling) ruling = mr_referee_judge_play (referee, &position, &after, NULL);
      MrPosition checked;

      g_assert_true (mr_referee_parse_position (referee, move->table, move->rack, !move->unopened,
                                                &checked, NULL));
      g_assert_cmpstr (mr_ruling_get_code (ruling), ==, move->claims[i].fault);
    }

  g_autoptr (GPtrArray) steps = mr_steps_new (&position, &after, MR_WRAP_NONE);

  for (guint i = 0; i < steps->len; i++)
    g_test_message ("  %s", ((MrStep *) steps->pdata[i])->text);
  g_assert_cmpuint (steps->len, >, 0);
  g_assert_true (mr_table_same (&((MrStep *) steps->pdata[steps->len - 1])->table, &after));
}

static void
check_score (const MrGuideScore *score)
{
  MrResult result;

  g_assert_true (mr_guide_score_judge (score, &result, NULL));
  for (guint seat = 0; seat < result.n_seats; seat++)
    g_assert_cmpint (result.scores[seat], ==, score->scores[seat]);
}

static void
test_guide (gconstpointer data)
{
  const MrGuide *guide = data;
  g_autoptr (MrReferee) referee = referee_for (guide->rules);

  g_assert_cmpint (guide->blocks->kind, !=, MR_BLOCK_END);
  for (const MrBlock *block = guide->blocks; block->kind != MR_BLOCK_END; block++)
    {
      g_test_message ("%s", block->text != NULL ? block->text : "");
      if (block->kind == MR_BLOCK_SETS)
        {
          check_sets (referee, block->sets.valid, TRUE);
          check_sets (referee, block->sets.invalid != NULL ? block->sets.invalid : "", FALSE);
        }
      else if (block->kind == MR_BLOCK_RACK)
        check_rack (referee, block->rack);
      else if (block->kind == MR_BLOCK_WAITS)
        check_waits (referee, block->waits);
      else if (block->kind == MR_BLOCK_MOVE)
        check_move (&block->move);
      else if (block->kind == MR_BLOCK_SCORE)
        check_score (&block->score);
    }
}

/* A hint shows the best play, so that must pass the lesson too. */
static void
test_lessons (void)
{
  for (const MrLesson *lesson = mr_lessons; lesson < mr_lessons + mr_n_lessons; lesson++)
    {
      g_autoptr (MrReferee) referee = referee_for (lesson->move.claims[0].rules);
      MrPosition position;
      MrTable after;
      MrPlay best;

      g_test_message ("%s", lesson->title);
      mr_guide_move_read (&lesson->move, &position, &after);
      if (lesson->drawn != NULL)
        {
          g_assert_false (mr_referee_find_play (referee, &position, NULL, &best, NULL));
          mr_tiles_append (&position.rack, tiles_of (lesson->drawn).tiles[0]);
          g_assert_true (mr_referee_find_play (referee, &position, NULL, &best, NULL));
          continue;
        }
      g_assert_null (lesson->move.claims[0].fault);
      check_move (&lesson->move);
      g_assert_true (mr_lesson_is_met (lesson, &position, &after));
      g_assert_false (mr_lesson_is_met (lesson, &position, &position.table));
      g_assert_true (mr_referee_find_play (referee, &position, NULL, &best, NULL));
      g_assert_true (mr_table_same (&best.after, &after));
      g_assert_cmpint (best.played.len == position.rack.len, ==,
                       lesson == &mr_lessons[mr_n_lessons - 1]);
    }
}

static void assert_said (const MrGuide *guide, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
assert_said (const MrGuide *guide, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *phrase = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  for (const MrBlock *block = guide->blocks; block->kind != MR_BLOCK_END; block++)
    if (block->text != NULL && strstr (block->text, phrase) != NULL)
      return;
  g_test_fail_printf ("“%s” does not say “%s”", guide->title, phrase);
}

static guint
count_deck (const MrSetup *setup)
{
  return mr_setup_get_copies (setup) * MR_KIND_JOKER + mr_setup_get_jokers (setup);
}

static MrTiming *
time_turn (const char *rules, const char *at_the_bell)
{
  g_autoptr (MrReferee) referee = referee_for (rules);
  MrPosition position = position_of ("R1 R2 R3", "K9", TRUE);
  MrTable moved = table_of (at_the_bell);

  return mr_referee_time_turn (referee, &position, &moved, NULL);
}

static void
test_figures_in_prose (void)
{
  g_autoptr (MrReferee) standard = referee_for ("standard");
  g_autoptr (MrReferee) tournament = referee_for ("tournament");
  g_autoptr (MrReferee) six = referee_for ("{\"six-players\": {}}");
  g_autoptr (MrTiming) untouched = time_turn ("booklet", "R1 R2 R3");
  g_autoptr (MrTiming) moved = time_turn ("booklet", "R1 R2 | R3 K9");
  g_autoptr (MrTiming) quick = time_turn ("tournament", "R1 R2 R3");
  const MrSetup *setup = mr_referee_get_setup (standard);

  assert_said (&mr_guide_basics, "There are %u tiles", count_deck (setup));
  assert_said (&mr_guide_basics, "takes %u tiles", mr_setup_get_rack_size (setup));
  assert_said (&mr_guide_basics, "%u or more", mr_setup_get_opening_minimum (setup));
  assert_said (&mr_guide_scoring, "is worth %u", mr_setup_get_joker_value (setup));
  assert_said (&mr_guide_variants, "has %u tiles", count_deck (mr_referee_get_setup (six)));
  assert_said (&mr_guide_variants, "rack costs %u",
               mr_setup_get_joker_value (mr_referee_get_setup (tournament)));
  assert_said (&mr_guide_variants, "lasts %d seconds", mr_timing_get_seconds (moved));
  assert_said (&mr_guide_variants, "allow %d seconds", mr_timing_get_seconds (quick));
  assert_said (&mr_guide_variants, "draw %d tile, or %d if", mr_timing_get_penalty (untouched),
               mr_timing_get_penalty (moved));
}

static void
test_deleted_rules (void)
{
  const MrGuideScore score = { "{\"deleted-rule\": {}}", { "", "R1" } };
  g_autoptr (GError) error = NULL;
  MrResult result;

  g_assert_false (mr_guide_score_judge (&score, &result, &error));
  g_assert_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING);
  g_clear_error (&error);
  g_assert_null (mr_guide_new_referee ("deleted-preset", &error));
  g_assert_nonnull (strstr (error->message, "deleted-preset"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const MrGuide *const *guide = mr_guides; *guide != NULL; guide++)
    {
      g_autofree char *path = g_strconcat ("/guides/claims/", (*guide)->title, NULL);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), *guide, test_guide);
    }
  g_test_add_func ("/guides/lessons", test_lessons);
  g_test_add_func ("/guides/figures-in-prose", test_figures_in_prose);
  g_test_add_func ("/guides/deleted-rules", test_deleted_rules);
  return g_test_run ();
}
