/**
 * MrStandings:
 *
 * A match's totals so far and, once the referee has decided it, whether it is over and who leads.
 * Those who lead a match that is over have won it.
 */

#include "mr-hook-data-private.h"

G_DEFINE_BOXED_TYPE (MrStandings, mr_standings, mr_standings_ref, mr_standings_unref)

/**
 * mr_standings_new:
 * @n_seats: how many play
 * @agreed_rounds: how many rounds the match runs for, or 0
 * @target: the total that ends it, or 0
 *
 * Returns: (transfer full): the standings before the first round
 */
MrStandings *
mr_standings_new (guint n_seats, guint agreed_rounds, guint target)
{
  g_return_val_if_fail (n_seats <= MR_MAX_SEATS, NULL);

  MrStandings *self = g_atomic_rc_box_new0 (MrStandings);

  self->n_seats = n_seats;
  self->agreed_rounds = agreed_rounds;
  self->target = target;
  return self;
}

/**
 * mr_standings_ref:
 * @self: some standings
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrStandings *
mr_standings_ref (MrStandings *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_standings_unref:
 * @self: some standings
 *
 * Drops a reference.
 */
void
mr_standings_unref (MrStandings *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release (self);
}

/**
 * mr_standings_add_result:
 * @self: some standings
 * @result: how a round was scored
 *
 * Adds a round to the totals.
 */
void
mr_standings_add_result (MrStandings *self, const MrResult *result)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (result != NULL);

  self->rounds_played++;
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      gint64 total = (gint64) self->totals[seat] + result->scores[seat];

      self->totals[seat] = CLAMP (total, -G_MAXINT, G_MAXINT);
      self->rounds_won[seat] += result->won[seat] != FALSE;
    }
}

static guint
checked_seat (MrStandings *self, guint seat)
{
  self->nonsense |= seat >= self->n_seats;
  return seat < self->n_seats ? seat : 0;
}

/**
 * mr_standings_get_n_seats:
 * @self: some standings
 *
 * Returns: how many play
 */
guint
mr_standings_get_n_seats (const MrStandings *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_seats;
}

/**
 * mr_standings_get_agreed_rounds:
 * @self: some standings
 *
 * Returns: how many rounds the match runs for, or 0
 */
guint
mr_standings_get_agreed_rounds (const MrStandings *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->agreed_rounds;
}

/**
 * mr_standings_get_target:
 * @self: some standings
 *
 * Returns: the total that ends the match, or 0
 */
guint
mr_standings_get_target (const MrStandings *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->target;
}

/**
 * mr_standings_get_rounds_played:
 * @self: some standings
 *
 * Returns: how many rounds have ended
 */
guint
mr_standings_get_rounds_played (const MrStandings *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rounds_played;
}

/**
 * mr_standings_get_total:
 * @self: some standings
 * @seat: a seat, from 0
 *
 * Returns: its scores added up
 */
int
mr_standings_get_total (MrStandings *self, guint seat)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->totals[checked_seat (self, seat)];
}

/**
 * mr_standings_get_rounds_won:
 * @self: some standings
 * @seat: a seat, from 0
 *
 * Returns: how many rounds it has won or shared
 */
guint
mr_standings_get_rounds_won (MrStandings *self, guint seat)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rounds_won[checked_seat (self, seat)];
}

/**
 * mr_standings_get_over:
 * @self: some standings
 *
 * Returns: whether the match is over
 */
gboolean
mr_standings_get_over (const MrStandings *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->over;
}

/**
 * mr_standings_set_over:
 * @self: some standings
 * @over: whether the match is over
 *
 * Sets what mr_standings_get_over() returns.
 */
void
mr_standings_set_over (MrStandings *self, gboolean over)
{
  g_return_if_fail (self != NULL);

  self->over = over != FALSE;
}

/**
 * mr_standings_get_leads:
 * @self: some standings
 * @seat: a seat, from 0
 *
 * Returns: whether it leads, alone or with others
 */
gboolean
mr_standings_get_leads (MrStandings *self, guint seat)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->leads[checked_seat (self, seat)];
}

/**
 * mr_standings_set_leads:
 * @self: some standings
 * @seat: a seat, from 0
 * @leads: whether it leads, alone or with others
 *
 * Sets what mr_standings_get_leads() returns.
 */
void
mr_standings_set_leads (MrStandings *self, guint seat, gboolean leads)
{
  g_return_if_fail (self != NULL);

  self->leads[checked_seat (self, seat)] = leads != FALSE;
}

static gboolean
is_ahead (const MrStandings *self, guint seat, guint other, gboolean rounds_first)
{
  gboolean level_on_rounds = self->rounds_won[seat] == self->rounds_won[other];
  gboolean level_on_points = self->totals[seat] == self->totals[other];

  if (rounds_first ? level_on_rounds : !level_on_points)
    return self->totals[seat] > self->totals[other];
  return self->rounds_won[seat] > self->rounds_won[other];
}

/**
 * mr_standings_rank:
 * @self: some standings
 * @rounds_first: whether rounds won come before the total, rather than break its ties
 *
 * For a `decide_match` hook: gives the lead to every seat that nobody is ahead of.
 */
void
mr_standings_rank (MrStandings *self, gboolean rounds_first)
{
  g_return_if_fail (self != NULL);

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      self->leads[seat] = TRUE;
      for (guint other = 0; other < self->n_seats; other++)
        if (is_ahead (self, other, seat, rounds_first))
          self->leads[seat] = FALSE;
    }
}
