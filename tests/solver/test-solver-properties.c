/* Random positions under random rules. `-m thorough` tries a hundred times as many. */

#include "mr-referee-search.h"
#include "mr-terms.h"
#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#define POSITIONS_PER_RULES 6

typedef struct
{
  guint n_rules;
  gboolean has_whims;
  Recipe (*choose_recipe) (const MrSetup *setup, MrRandom *random);
  gboolean (*check) (MrReferee *referee, const MrPosition *position);
} Property;

static guint
between (MrRandom *random, guint lowest, guint highest)
{
  return lowest + mr_random_below (random, highest - lowest + 1);
}

static Recipe
choose_small (const MrSetup *setup, MrRandom *random)
{
  guint tiles = mr_setup_get_jokers (setup) > 2 ? 10 : 14;
  Recipe recipe = { .table_tiles = between (random, 0, tiles - 3), .joker_odds = 6 };

  recipe.rack_tiles = between (random, 1, MIN (tiles - recipe.table_tiles, 8));
  recipe.n_colors = between (random, 1, MR_N_COLORS);
  recipe.n_numbers = between (random, 2, 10 - recipe.n_colors);
  return recipe;
}

static Recipe
choose_middling (const MrSetup *setup, MrRandom *random)
{
  Recipe recipe = { between (random, 10, 60), 0, MR_N_NUMBERS, MR_N_COLORS, 20 };

  recipe.rack_tiles = between (random, 3, 20);
  return recipe;
}

static Recipe
choose_large (const MrSetup *setup, MrRandom *random)
{
  guint tiles = mr_setup_get_copies (setup) * MR_KIND_JOKER;
  Recipe recipe = { between (random, 0, tiles), 0, MR_N_NUMBERS, MR_N_COLORS, 30 };

  recipe.rack_tiles = between (random, 1, mr_random_below (random, 2) == 0 ? 20 : 90);
  return recipe;
}

static MrPlay
ask_soundly (MrReferee *referee, const MrPosition *position, MrQuery query)
{
  g_autoptr (GError) error = NULL;
  gboolean exact;
  MrPlay play;

  if (mr_referee_search (referee, position, &query, NULL, &play, &exact, &error))
    assert_sound (referee, position, &play);
  g_assert_no_error (error);
  if (!exact)
    g_test_fail_printf ("An answer is not exact");
  return play;
}

static MrPlay
solve_soundly (MrReferee *referee, const MrPosition *position, MrSolveFlags flags)
{
  return ask_soundly (referee, position, (MrQuery){ flags });
}

static gboolean
are_as_good (const MrPlay *play, const MrPlay *other)
{
  return play->played.len == other->played.len && play->points == other->points
         && play->kept == other->kept;
}

static gboolean
matches_exhaustive_search (MrReferee *referee, const MrPosition *position)
{
  MrPlay best = search_exhaustively (referee, position);
  MrPlay play = solve_soundly (referee, position, MR_SOLVE_DEFAULT);

  return are_as_good (&play, &best);
}

static gboolean
take_any (const MrPlay *play, gpointer user_data)
{
  return TRUE;
}

/* A catalogue that claims a further set is beyond the sweep. */
static gboolean
model_matches_sweep (MrReferee *referee, const MrPosition *position)
{
  const MrSetup *setup = mr_referee_get_setup (referee);
  MrCatalogue forced = *mr_catalogue_get_for_setup (setup);
  MrPlay swept = solve_soundly (referee, position, MR_SOLVE_DEFAULT);
  MrPlay modelled;
  gboolean exact;

  forced.has_further_sets = TRUE;
  if (mr_terms_propose (&(MrTerms){ setup, &forced }, position, &(MrQuery){ 0 }, NULL, take_any,
                        NULL, &modelled, &exact))
    assert_sound (referee, position, &modelled);
  return exact && are_as_good (&modelled, &swept);
}

/* A long run keeps one old set, and must also hold the other for a freed joker's set to be new. */
static void
test_run_holds_two_sets (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrPosition position =
      position_of ("R9 R10 J=R11 R12 | R8 R9 J=R10", "R6 R6 R8 R10 R11 R11 R12", TRUE);

  g_assert_cmpuint (solve_soundly (referee, &position, MR_SOLVE_DEFAULT).kept, ==, 2);
  g_assert_true (model_matches_sweep (referee, &position));
}

static gboolean
variations_agree (MrReferee *referee, const MrPosition *position)
{
  MrTiles jokerless = position->rack;

  while (mr_tiles_remove (&jokerless, MR_TILE_JOKER))
    continue;

  MrPlay best = solve_soundly (referee, position, MR_SOLVE_DEFAULT);
  MrPlay any = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE);
  MrPlay whole = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_WHOLE_RACK);
  MrPlay richest = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_POINTS_FIRST);
  MrPlay holding = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_HOLD_JOKERS);
  MrPlay without = ask_soundly (referee, position, (MrQuery){ MR_SOLVE_ANY_TABLE, &jokerless });
  MrPlay keeping = solve_soundly (referee, position, MR_SOLVE_KEEP_SETS);

  return any.played.len == best.played.len && any.points == best.points && any.kept <= best.kept
         && whole.played.len == (best.played.len == position->rack.len ? best.played.len : 0)
         && richest.points >= best.points && richest.played.len <= best.played.len
         && holding.played.len == without.played.len && holding.points == without.points
         && (keeping.played.len == 0 || keeping.kept == position->table.n_sets)
         && (best.kept < position->table.n_sets || are_as_good (&keeping, &best));
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  MrRandom random = { g_test_thorough () ? g_test_rand_int () : 1 };

  for (guint i = 0; i < property->n_rules * (g_test_thorough () ? 100 : 1); i++)
    {
      g_autofree char *rules =
          property->has_whims ? choose_whims (&random) : choose_rules (&random, NULL);
      g_autoptr (MrReferee) referee = referee_of (rules);
      const MrSetup *setup = mr_referee_get_setup (referee);

      for (guint j = 0; j < POSITIONS_PER_RULES; j++)
        {
          MrPosition position =
              deal_position (setup, property->choose_recipe (setup, &random), &random);

          position.opened = j % 3 != 0;
          clear_refused_sets (referee, &position.table);
          if (!property->check (referee, &position) || g_test_failed ())
            {
              g_autofree char *description = describe_position (rules, &position);

              g_error ("%s", description);
            }
        }
    }
}

int
main (int argc, char **argv)
{
  static const Property exact = { 150, FALSE, choose_small, matches_exhaustive_search };
  static const Property whimsical = { 60, TRUE, choose_small, matches_exhaustive_search };
  static const Property consistent = { 10, FALSE, choose_large, variations_agree };
  static const Property modelled = { 40, FALSE, choose_middling, model_matches_sweep };

  g_test_init (&argc, &argv, NULL);
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  g_test_add_data_func ("/solver/small-positions-match-exhaustive-search", &exact, test_property);
  g_test_add_data_func ("/solver/so-they-do-under-random-rules-on-sets", &whimsical, test_property);
  g_test_add_data_func ("/solver/large-positions-are-legal-and-consistent", &consistent,
                        test_property);
  g_test_add_data_func ("/solver/the-model-matches-the-sweep", &modelled, test_property);
  g_test_add_func ("/solver/a-run-holds-two-sets", test_run_holds_two_sets);
  return g_test_run ();
}
