/* A player's strength on the ladder's scale: Glicko, widened to tables of two to six. Pure
 * arithmetic, so that a rating can always be worked out again from the records. */

#pragma once

#include "mr-level.h"

G_BEGIN_DECLS

/* Someone rated 400 higher wins ten times as often. A plain value. */
typedef struct
{
  double value;
  double deviation; /* how far off the value may be: one standard deviation */
} MrRating;

/* Where someone starts who has played no rated round. */
MrRating mr_rating_for_newcomer (void);

/* A rung's rating, which has no deviation, so that no round moves it. */
MrRating mr_rating_for_rung (MrLevel rung);

/* Updates the rating of every seat with one round, which @won gives the winners of. */
void mr_rating_record_round (MrRating *seats, const gboolean *won, guint n_seats);

/* Makes @self less certain after so many days without a round. */
void mr_rating_rest (MrRating *self, double days);

/* Whether too few rounds have been played for the value to mean much. */
gboolean mr_rating_is_provisional (const MrRating *self);

/* The chance, from 0 to 1, that @seat wins a round at this table. */
double mr_rating_get_chance (const MrRating *seats, guint n_seats, guint seat);

MrLevel mr_rating_get_nearest_rung (const MrRating *self);

/* "An even match": fills @opponents with @n_opponents different rungs, weakest first, among whom
 * @self comes nearest to winning a fair share of the rounds. */
void mr_rating_choose_opponents (const MrRating *self, guint n_opponents, MrLevel *opponents);

G_END_DECLS
