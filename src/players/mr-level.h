/* The computer's ways of playing: the ladder of characters, and those who stand beside it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Never stored as a number: files and command lines use mr_level_get_name(). */
typedef enum
{
  /* The ladder's rungs, weakest first. */
  MR_LEVEL_BEGINNER,
  MR_LEVEL_EASY,
  MR_LEVEL_CASUAL,
  MR_LEVEL_MEDIUM,
  MR_LEVEL_SKILLED,
  MR_LEVEL_HARD,
  MR_LEVEL_SHARP,
  MR_LEVEL_MASTER,
  MR_LEVEL_EXPERT,
  /* A character off the ladder, who has no rating. */
  MR_LEVEL_COLLECTOR,
  /* Yardsticks, for simulations only. */
  MR_LEVEL_GREEDY,
  MR_LEVEL_JOKER_KEEPER,
  MR_LEVEL_HOARDER,
  MR_LEVEL_LURKER,
  MR_LEVEL_DUMPER,
  MR_LEVEL_SITTER,
  MR_LEVEL_CREEPER,
  MR_LEVEL_MIMIC,
} MrLevel;

#define MR_LEVEL_DEFAULT MR_LEVEL_MEDIUM
#define MR_N_RUNGS (MR_LEVEL_EXPERT + 1)
#define MR_N_OPPONENT_LEVELS (MR_LEVEL_COLLECTOR + 1)
#define MR_N_LEVELS (MR_LEVEL_MIMIC + 1)

/* Goes up when the rungs come to play so differently that older rounds against them cannot be
 * rated. A record that names no ladder was played against the first, which had four levels. */
#define MR_LADDER_VERSION 2

/* The id in files and on the command line, such as "medium". It is also the portrait's id. */
const char *mr_level_get_name (MrLevel level);

/* These are translated. A yardstick has its id for a title and a name, and NULL for the rest. */
const char *mr_level_get_title (MrLevel level);          /* "Medium" */
const char *mr_level_get_character_name (MrLevel level); /* "Hazel" */
const char *mr_level_get_full_name (MrLevel level);      /* "Hazel the Squirrel" */
const char *mr_level_get_description (MrLevel level);    /* a line on how it plays */

/* A rung's measured strength, on the scale of mr-rating.h. Off the ladder it is 0. */
int mr_level_get_rating (MrLevel level);

/* Reads an id in any letter case, among the first @n_levels: MR_N_RUNGS, MR_N_OPPONENT_LEVELS or
 * MR_N_LEVELS. Fails with MR_ERROR_MATCH. */
gboolean mr_level_parse (const char *name, guint n_levels, MrLevel *level, GError **error);

G_END_DECLS
