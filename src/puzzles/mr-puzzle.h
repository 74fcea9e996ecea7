/* "Play every tile on this rack." */

#pragma once

#include "mr-position.h"
#include "mr-rules.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Grades run from 1 to this. */
#define MR_PUZZLE_N_GRADES 4

/* A plain value. Any play that the referee accepts and that empties the rack solves it. */
typedef struct
{
  char id[40]; /* stable, for saved progress: "2-07", "daily-2027-01-31" or "seed-3-12345" */
  guint grade;
  MrPosition position; /* the player has opened */
  MrTable solution;    /* one that disturbs the fewest sets, for mr_hint_new_for_play() */
  guint disturbed;     /* how many that is */
} MrPuzzle;

/* The rules that every puzzle is played under. */
MrRules *mr_puzzle_dup_rules (void);

/* Translated. */
const char *mr_puzzle_grade_get_title (guint grade);
const char *mr_puzzle_grade_get_description (guint grade);

/* The shipped puzzles, easiest first. They live as long as the program. */
guint mr_puzzle_count_shipped (void);
const MrPuzzle *mr_puzzle_get_shipped (guint index);

/* The same arguments give the same puzzle on every machine. These run on any thread, should not on
 * the main one, and return FALSE only if they were cancelled. */
gboolean mr_puzzle_generate (MrPuzzle *self, guint64 seed, guint grade, GCancellable *cancellable);
gboolean mr_puzzle_generate_daily (MrPuzzle *self, const GDate *date, GCancellable *cancellable);

/* The day whose puzzle it now is, where the player lives. */
GDate mr_puzzle_get_today (void);

/* The daily puzzle's id, without making it. */
char *mr_puzzle_dup_daily_id (const GDate *date);

G_END_DECLS
