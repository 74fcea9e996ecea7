#pragma once

#include "meldrack.h"

#include <json-glib/json-glib.h>

/* Which random positions to make. */
typedef struct
{
  guint table_tiles; /* never passed, and nearly reached if the deck allows */
  guint rack_tiles;
  guint
      n_numbers; /* only so many consecutive numbers are used; with few, more tiles fit together */
  guint n_colors;
  guint joker_odds; /* one tile in so many is a joker, while there are any */
} Recipe;

MrPosition deal_position (const MrSetup *setup, Recipe recipe, MrRandom *random);
/* JSON for a random choice of every shipped setting that the solver reads, and @more members
 * unless that is NULL. */
char *choose_rules (MrRandom *random, const char *more);
/* The same with random whims, for which the plugin host must trust the tests' plugins. */
char *choose_whims (MrRandom *random);
/* Takes the sets that @referee refuses off the table. */
void clear_refused_sets (MrReferee *referee, MrTable *table);
MrPosition position_of_case (JsonObject *test_case);
char *describe_position (const char *rules, const MrPosition *position);
