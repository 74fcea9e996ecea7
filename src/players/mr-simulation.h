/* Rounds played by the computer alone. */

#pragma once

#include "mr-level.h"
#include "mr-match.h"

G_BEGIN_DECLS

/* Hears of each finished round, in order, on the thread that runs the simulation. @index counts
 * from 0, so it also tells the progress. @players gives, for each seat of @round, its index in the
 * simulation's levels. Read @round's record only: its referee may be at work on another thread. */
typedef void (*MrSimulationFunc) (MrRound *round,
                                  guint index,
                                  const guint *players,
                                  gpointer user_data);

typedef struct
{
  guint n_seats;
  MrLevel levels[MR_MAX_SEATS];
  guint rounds;
  guint64 seed;
  guint jobs;                /* threads to play on; 0 is as 1. Never changes the result */
  MrSimulationFunc on_round; /* or NULL */
  gpointer user_data;
} MrSimulation;

typedef struct
{
  guint wins; /* a shared win counts for each who shares it */
  gint64 score;
} MrPlayerTally;

/* A plain value. */
typedef struct
{
  guint rounds;
  guint blocked;
  guint64 turns;
  guint64 openings;
  guint64 opening_turns; /* the openers' own turns, up to and including their openings */
  MrPlayerTally players[MR_MAX_SEATS]; /* in the order of the levels */
} MrTally;

/* Repeats each deal with the players rotated one seat on, until each level has had every seat.
 * Blocks, on any thread that has @referee to itself. Fails as mr_player_decide() and mr_deal_init() do. */
gboolean mr_simulation_run (const MrSimulation *self,
                            MrReferee *referee,
                            GCancellable *cancellable,
                            MrTally *tally,
                            GError **error);

/* Plays the rounds as one match instead, one after the other and without changing seats. */
MrMatch *mr_simulation_run_match (const MrSimulation *self,
                                  MrReferee *referee,
                                  GCancellable *cancellable,
                                  MrTally *tally,
                                  GError **error);

/* Means, which are 0 where there is nothing to count. A round's length is in all seats' turns. */
double mr_tally_get_round_length (const MrTally *self);
double mr_tally_get_turns_to_open (const MrTally *self);
double mr_tally_get_blocked_share (const MrTally *self);

G_END_DECLS
