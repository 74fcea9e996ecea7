/* Plays two levels against each other, and sums up what the first of them did. */

#pragma once

#include "mr-simulation.h"
#include "test-support.h"

/* No level was tuned on this seed's deals. */
#define RECORD_SEED 20271225

typedef struct
{
  double mean;
  double margin; /* half the width of the 95% interval */
} Estimate;

typedef struct
{
  double sum;
  double count;
} Ratio;

typedef struct
{
  Ratio opening_turn;
  Ratio in_runs;        /* of the tiles on the last table */
  Ratio early_jokers;   /* a round: laid from the rack without going out */
  Ratio freed_jokers;   /* a round: given another face without going out */
  Ratio play_size;      /* after the opening and before going out */
  Ratio number;         /* of the tiles in those plays */
  Ratio last_play_size; /* in going out */
} Habits;

typedef struct
{
  Estimate wins;    /* percentage of the rounds; a shared win counts in part */
  Estimate score;   /* a round, for one seat */
  Estimate draws;   /* percentage of its turns */
  Estimate blocked; /* percentage of the rounds */
  guint median_peak;
  Habits habits;
} Record;

double ratio_get (Ratio ratio);

/* The two take the seats alternately. Each table is played once, whichever is named first. */
const Record *
record_table (const char *rules, MrLevel level, MrLevel rival, guint n_seats, guint rounds);
