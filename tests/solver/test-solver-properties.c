/* Random positions under random rules. `-m thorough` tries a hundred times as many. */

#include "mr-query.h"
#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#define POSITIONS_PER_RULES 6

typedef struct
{
  guint n_rules;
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

  recipe.rack_tiles = between (random, 2, MIN (tiles - recipe.table_tiles, 8));
  recipe.n_colors = between (random, 1, MR_N_COLORS);
  recipe.n_numbers = between (random, 2, 10 - recipe.n_colors);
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

static gboolean
matches_exhaustive_search (MrReferee *referee, const MrPosition *position)
{
  MrPlay best = search_exhaustively (referee, position);
  MrPlay play;

  if (mr_solve (mr_referee_get_setup (referee), position, NULL, &play))
    assert_sound (referee, position, &play);
  return play.played.len == best.played.len && play.points == best.points && play.kept == best.kept;
}

static MrPlay
solve_soundly (MrReferee *referee, const MrPosition *position, MrSolveFlags flags)
{
  MrPlay play;

  if (mr_solve_full (mr_referee_get_setup (referee), position, flags, NULL, NULL, &play))
    assert_sound (referee, position, &play);
  return play;
}

static gboolean
variations_agree (MrReferee *referee, const MrPosition *position)
{
  MrPosition jokerless = *position;

  while (mr_tiles_remove (&jokerless.rack, MR_TILE_JOKER))
    continue;

  MrPlay best = solve_soundly (referee, position, MR_SOLVE_DEFAULT);
  MrPlay any = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE);
  MrPlay whole = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_WHOLE_RACK);
  MrPlay richest = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_POINTS_FIRST);
  MrPlay holding = solve_soundly (referee, position, MR_SOLVE_ANY_TABLE | MR_SOLVE_HOLD_JOKERS);
  MrPlay without = solve_soundly (referee, &jokerless, MR_SOLVE_ANY_TABLE);

  return any.played.len == best.played.len && any.points == best.points && any.kept <= best.kept
         && whole.played.len == (best.played.len == position->rack.len ? best.played.len : 0)
         && richest.points >= best.points && richest.played.len <= best.played.len
         && holding.played.len == without.played.len && holding.points == without.points;
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  MrRandom random = { g_test_thorough () ? g_test_rand_int () : 1 };

  for (guint i = 0; i < property->n_rules * (g_test_thorough () ? 100 : 1); i++)
    {
      g_autofree char *rules = choose_rules (&random);
      g_autoptr (MrReferee) referee = referee_of (rules);
      const MrSetup *setup = mr_referee_get_setup (referee);

      for (guint j = 0; j < POSITIONS_PER_RULES; j++)
        {
          MrPosition position =
              deal_position (setup, property->choose_recipe (setup, &random), &random);

          position.opened = j % 3 != 0;
          if (!property->check (referee, &position))
            {
              g_autofree char *description = describe_position (rules, &position);

              g_test_message ("%s", description);
              g_test_fail ();
            }
        }
    }
}

int
main (int argc, char **argv)
{
  static const Property exact = { 150, choose_small, matches_exhaustive_search };
  static const Property consistent = { 15, choose_large, variations_agree };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/solver/small-positions-match-exhaustive-search", &exact, test_property);
  g_test_add_data_func ("/solver/large-positions-are-legal-and-consistent", &consistent,
                        test_property);
  return g_test_run ();
}
