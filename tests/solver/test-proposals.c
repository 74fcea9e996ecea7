#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#define MAX_PROPOSALS 201

typedef struct
{
  MrReferee *referee;
  const MrPosition *position;
  GArray *plays;
} Log;

/* A rule that the solver has never heard of. */
typedef struct
{
  const char *name;
  MrPlayFilter filter;
  const char *table;
  const char *rack;
  gboolean opened;
  const char *played;
} StrangeRule;

static gboolean
lays_no_joker (const MrPlay *play, gpointer position)
{
  return mr_tiles_count_jokers (&play->played) == 0;
}

static gboolean
lays_at_most_three (const MrPlay *play, gpointer position)
{
  return play->played.len <= 3;
}

static gboolean
makes_no_group (const MrPlay *play, gpointer position)
{
  for (guint i = 0; i < play->after.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&play->after, i, &set);
      if (mr_set_is_group (&set))
        return FALSE;
    }
  return TRUE;
}

static gboolean
leaves_the_table (const MrPlay *play, gpointer position)
{
  MrTable changed;

  mr_table_subtract (&((const MrPosition *) position)->table, &play->after, &changed);
  return changed.n_sets == 0;
}

static gboolean
makes_no_new_set (const MrPlay *play, gpointer position)
{
  return play->after.n_sets == ((const MrPosition *) position)->table.n_sets;
}

static const StrangeRule strange_rules[] = {
  { "no-joker", lays_no_joker, "", "R10 R11 R12 B1 B2 B3 K7 K8 J", FALSE, "R10 R11 R12 B1 B2 B3" },
  { "three-tiles", lays_at_most_three, "K1 K2 K3", "K4 R1 R2 R3 R4 B9 B10 B11 B12", TRUE,
    "B10 B11 B12" },
  { "three-tile-opening", lays_at_most_three, "", "R1 R2 R3 R4 B9 B10 B11 O5 O6 O7", FALSE,
    "B9 B10 B11" },
  { "no-group", makes_no_group, "", "R13 B13 K13 O12 B12 K12 R5 R6 R7 B3 B4 B5", FALSE,
    "R5 R6 R7 B3 B4 B5" },
  { "table-untouched", leaves_the_table, "K1 K2 K3", "K4 R1 R2 R3 B5 B6 B7", TRUE,
    "R1 R2 R3 B5 B6 B7" },
  { "extensions-only", makes_no_new_set, "K1 K2 K3", "K4 R1 R2 R3 B5 B6 B7", TRUE, "K4" },
};

static void
test_strange_rule (gconstpointer data)
{
  const StrangeRule *rule = data;
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrPosition position = position_of (rule->table, rule->rack, rule->opened);
  MrPlay play;

  g_assert_true (
      mr_propose (mr_referee_get_setup (referee), &position, NULL, rule->filter, &position, &play));
  assert_sound (referee, &position, &play);
  assert_tiles (&play.played, rule->played);
}

static gboolean
check_and_refuse (const MrPlay *play, gpointer user_data)
{
  Log *log = user_data;

  assert_sound (log->referee, log->position, play);
  for (guint i = 0; i < log->plays->len; i++)
    {
      const MrPlay *earlier = &g_array_index (log->plays, MrPlay, i);

      g_assert_cmpuint (earlier->played.len, >=, play->played.len);
      if (earlier->played.len == play->played.len)
        g_assert_cmpuint (earlier->points, >=, play->points);
      g_assert_false (earlier->points == play->points
                      && mr_table_same (&earlier->after, &play->after));
    }
  g_array_append_val (log->plays, *play);
  return FALSE;
}

static void
test_legal_distinct_and_ordered (void)
{
  MrRandom random = { 3 };
  guint total = 0;

  for (guint i = 0; i < 40; i++)
    {
      g_autofree char *rules = choose_rules (&random, NULL);
      g_autoptr (MrReferee) referee = referee_of (rules);
      const MrSetup *setup = mr_referee_get_setup (referee);
      MrPosition position =
          deal_position (setup, (Recipe){ 24, 8 + i / 2, MR_N_NUMBERS, MR_N_COLORS, 20 }, &random);
      g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (MrPlay));
      MrPlay play;

      position.opened = i % 3 != 0;
      clear_refused_sets (referee, &position.table);
      g_assert_false (mr_propose (setup, &position, NULL, check_and_refuse,
                                  &(Log){ referee, &position, plays }, &play));
      g_assert_cmpuint (play.played.len, ==, 0);
      g_assert_cmpuint (plays->len, <=, MAX_PROPOSALS);
      if (mr_solve (setup, &position, NULL, &play))
        g_assert_true (mr_table_same (&g_array_index (plays, MrPlay, 0).after, &play.after));
      total += plays->len;
    }
  g_assert_cmpuint (total, >, 400);
}

static gboolean
cancel_and_refuse (const MrPlay *play, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  g_cancellable_cancel (cancellable);
  return FALSE;
}

static void
test_cancel (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MrPosition position = position_of ("K1 K2 K3", "K4 R1 R2 R3", TRUE);
  MrPlay play;

  g_assert_false (mr_propose (mr_referee_get_setup (referee), &position, cancellable,
                              cancel_and_refuse, cancellable, &play));
  g_assert_true (g_cancellable_is_cancelled (cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (strange_rules); i++)
    {
      g_autofree char *path = g_strconcat ("/proposals/strange-rule/", strange_rules[i].name, NULL);

      g_test_add_data_func (path, &strange_rules[i], test_strange_rule);
    }
  g_test_add_func ("/proposals/legal-distinct-and-ordered", test_legal_distinct_and_ordered);
  g_test_add_func ("/proposals/cancel", test_cancel);
  return g_test_run ();
}
