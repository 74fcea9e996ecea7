/* Each seat wins in proportion to 10^(rating / 400). With two seats, the update is Glickman's with
 * one game to a rating period. */

#include "mr-rating.h"

#include "mr-setup.h"

#include <math.h>

#define PER_POINT (G_LN10 / 400)

#define NEWCOMER_DEVIATION 350.0
#define PROVISIONAL_DEVIATION 110.0
/* People improve, so a rating never settles for good. */
#define LEAST_DEVIATION 45.0
/* A settled rating is provisional again after about a year's rest. */
#define VARIANCE_PER_DAY 28.0

MrRating
mr_rating_for_newcomer (void)
{
  return (MrRating){ mr_level_get_rating (MR_LEVEL_CASUAL), NEWCOMER_DEVIATION };
}

MrRating
mr_rating_for_rung (MrLevel rung)
{
  g_return_val_if_fail (rung < MR_N_RUNGS, mr_rating_for_newcomer ());

  return (MrRating){ mr_level_get_rating (rung), 0 };
}

/* Glicko's g: how much a result says, given how little is known of @seat's rivals. */
static double
get_weight (const MrRating *seats, guint n_seats, guint seat)
{
  double variance = 0;

  for (guint rival = 0; rival < n_seats; rival++)
    if (rival != seat)
      variance += pow (PER_POINT * seats[rival].deviation, 2) / (n_seats - 1);
  return 1 / sqrt (1 + 3 * variance / (G_PI * G_PI));
}

double
mr_rating_get_chance (const MrRating *seats, guint n_seats, guint seat)
{
  g_return_val_if_fail (n_seats >= MR_MIN_SEATS && seat < n_seats, 0);

  double weight = get_weight (seats, n_seats, seat);
  double all = 0;

  for (guint i = 0; i < n_seats; i++)
    all += exp (weight * PER_POINT * (seats[i].value - seats[seat].value));
  return 1 / all;
}

void
mr_rating_record_round (MrRating *seats, const gboolean *won, guint n_seats)
{
  MrRating before[MR_MAX_SEATS];
  guint n_winners = 0;

  g_return_if_fail (n_seats >= MR_MIN_SEATS && n_seats <= MR_MAX_SEATS);

  for (guint seat = 0; seat < n_seats; seat++)
    {
      before[seat] = seats[seat];
      n_winners += won[seat] != FALSE;
    }
  for (guint seat = 0; seat < n_seats && n_winners > 0; seat++)
    if (before[seat].deviation > 0)
      {
        double slope = PER_POINT * get_weight (before, n_seats, seat);
        double chance = mr_rating_get_chance (before, n_seats, seat);
        double share = won[seat] ? 1.0 / n_winners : 0;
        double variance =
            1 / (pow (before[seat].deviation, -2) + slope * slope * chance * (1 - chance));

        seats[seat].value += variance * slope * (share - chance);
        seats[seat].deviation = MAX (sqrt (variance), LEAST_DEVIATION);
      }
}

void
mr_rating_rest (MrRating *self, double days)
{
  if (self->deviation > 0 && days > 0)
    self->deviation =
        MIN (sqrt (pow (self->deviation, 2) + VARIANCE_PER_DAY * days), NEWCOMER_DEVIATION);
}

gboolean
mr_rating_is_provisional (const MrRating *self)
{
  return self->deviation > PROVISIONAL_DEVIATION;
}

MrLevel
mr_rating_get_nearest_rung (const MrRating *self)
{
  MrLevel rung = MR_LEVEL_DEFAULT;

  mr_rating_choose_opponents (self, 1, &rung);
  return rung;
}

void
mr_rating_choose_opponents (const MrRating *self, guint n_opponents, MrLevel *opponents)
{
  double least_gap = G_MAXDOUBLE;
  MrLevel weakest = 0;

  g_return_if_fail (n_opponents > 0 && n_opponents < MR_MAX_SEATS);

  for (MrLevel first = 0; first + n_opponents <= MR_N_RUNGS; first++)
    {
      MrRating seats[MR_MAX_SEATS] = { *self };

      for (guint i = 0; i < n_opponents; i++)
        seats[i + 1] = mr_rating_for_rung (first + i);

      double gap =
          fabs (mr_rating_get_chance (seats, n_opponents + 1, 0) - 1.0 / (n_opponents + 1));

      if (gap < least_gap)
        {
          least_gap = gap;
          weakest = first;
        }
    }
  for (guint i = 0; i < n_opponents; i++)
    opponents[i] = weakest + i;
}
