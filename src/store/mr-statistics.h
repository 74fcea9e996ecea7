/* Figures worked out from saved matches. Nothing here is stored. */

#pragma once

#include "mr-summary.h"

G_BEGIN_DECLS

/* As an opponent's level, stands for a person. */
#define MR_OPPONENT_PERSON "person"

typedef struct
{
  const char *opponent; /* a level that some other seat must have, or NULL for any */
  const MrRules *rules; /* or NULL for any */
} MrStatisticsFilter;

/* A shared win is a win. */
typedef struct
{
  guint played;
  guint won;
  guint streak; /* of wins, up to the last that was played */
  guint longest_streak;
} MrWins;

typedef struct
{
  char *name;
  char *portrait; /* the last level or avatar that went with the name, or NULL */
  gboolean is_computer;
  MrWins rounds;
  MrWins matches; /* finished ones only */
  gint64 score;
} MrPlayerStatistics;

/* What names of one player have in common, as "anna " and "Anna" do. */
char *mr_player_name_dup_key (const char *name);

/* The readable ones of @summaries that have a finished round, the first played first. Of the copies
 * of one match, as from Save As and Open, only the one that got furthest is kept. */
GPtrArray *mr_statistics_select (GPtrArray *summaries);

/* Fills in the settings that plugins have gained since each match was saved, so that old and new
 * matches under the same rules pass the same filter. Call it on the main thread. */
void mr_statistics_update_rules (GPtrArray *selection);

/* The matches of a selection in which some seat passes @filter. */
GPtrArray *mr_statistics_filter (GPtrArray *selection, const MrStatisticsFilter *filter);

/* An MrPlayerStatistics for each name in a selection: people first, then by rounds played. */
GPtrArray *mr_statistics_count (GPtrArray *selection, const MrStatisticsFilter *filter);
double mr_player_statistics_get_average (const MrPlayerStatistics *self);

/* A line for each seat in each finished round of @summaries. */
GBytes *mr_statistics_print_csv (GPtrArray *summaries);

G_END_DECLS
