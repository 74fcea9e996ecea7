/**
 * MrScoring:
 *
 * The end of a round as the hooks see it. Seats count from 0. Naming a seat that is not there, or
 * points beyond a million, voids the scoring.
 */

#include "mr-hook-data-private.h"

#define MAX_POINTS 1000000

G_DEFINE_BOXED_TYPE (MrScoring, mr_scoring, mr_scoring_ref, mr_scoring_unref)

/**
 * mr_scoring_ref:
 * @self: a scoring
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrScoring *
mr_scoring_ref (MrScoring *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear_scoring (gpointer data)
{
  MrScoring *self = data;

  mr_setup_unref (self->setup);
  g_clear_pointer (&self->last_turn, mr_turn_unref);
  g_clear_error (&self->error);
}

/**
 * mr_scoring_unref:
 * @self: a scoring
 *
 * Drops a reference.
 */
void
mr_scoring_unref (MrScoring *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear_scoring);
}

static guint
checked_seat (MrScoring *self, guint seat)
{
  self->nonsense |= seat >= self->result.n_seats;
  return seat < self->result.n_seats ? seat : 0;
}

static int
checked_points (MrScoring *self, int points)
{
  self->nonsense |= points < -MAX_POINTS || points > MAX_POINTS;
  return CLAMP (points, -MAX_POINTS, MAX_POINTS);
}

/**
 * mr_scoring_get_setup:
 * @self: a scoring
 *
 * Returns: (transfer none): what the set-up hooks settled
 */
const MrSetup *
mr_scoring_get_setup (const MrScoring *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->setup;
}

/**
 * mr_scoring_get_n_seats:
 * @self: a scoring
 *
 * Returns: how many played
 */
guint
mr_scoring_get_n_seats (const MrScoring *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->result.n_seats;
}

/**
 * mr_scoring_get_starter:
 * @self: a scoring
 *
 * Returns: the seat that moved first
 */
guint
mr_scoring_get_starter (const MrScoring *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->starter;
}

/**
 * mr_scoring_is_blocked:
 * @self: a scoring
 *
 * Returns: whether the round ended with nobody going out
 */
gboolean
mr_scoring_is_blocked (const MrScoring *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->result.blocked;
}

/**
 * mr_scoring_get_rack:
 * @self: a scoring
 * @seat: a seat
 *
 * Returns: (transfer none): what is left on its rack; nothing, if it went out
 */
const MrTiles *
mr_scoring_get_rack (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->racks[checked_seat (self, seat)];
}

/**
 * mr_scoring_has_opened:
 * @self: a scoring
 * @seat: a seat, from 0
 *
 * Returns: whether @seat opened in this round
 */
gboolean
mr_scoring_has_opened (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->opened[checked_seat (self, seat)];
}

/**
 * mr_scoring_could_open:
 * @self: a scoring
 * @seat: a seat
 *
 * Returns: whether its rack alone holds an opening that the whole chain accepts
 */
gboolean
mr_scoring_could_open (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MrPosition position = { .rack = *mr_scoring_get_rack (self, seat) };
  MrPlay play;

  return self->referee != NULL && self->error == NULL
         && mr_referee_find_play (mr_referee_for_seat (self->referee, checked_seat (self, seat)),
                                  &position, NULL, &play, &self->error);
}

/**
 * mr_scoring_get_worth:
 * @self: a scoring
 * @seat: a seat, from 0
 *
 * Returns: what its rack counts as so far
 */
int
mr_scoring_get_worth (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->result.worth[checked_seat (self, seat)];
}

/**
 * mr_scoring_set_worth:
 * @self: a scoring
 * @seat: a seat
 * @worth: what its rack counts as; set it in the `value_racks` hook
 *
 * Sets what mr_scoring_get_worth() returns.
 */
void
mr_scoring_set_worth (MrScoring *self, guint seat, int worth)
{
  g_return_if_fail (self != NULL);

  self->result.worth[checked_seat (self, seat)] = checked_points (self, worth);
}

/**
 * mr_scoring_get_score:
 * @self: a scoring
 * @seat: a seat, from 0
 *
 * Returns: what it gains so far, or loses if negative
 */
int
mr_scoring_get_score (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->result.scores[checked_seat (self, seat)];
}

/**
 * mr_scoring_set_score:
 * @self: a scoring
 * @seat: a seat
 * @score: what it gains, or loses if negative; set it in the `score_round` hook
 *
 * Sets what mr_scoring_get_score() returns.
 */
void
mr_scoring_set_score (MrScoring *self, guint seat, int score)
{
  g_return_if_fail (self != NULL);

  self->result.scores[checked_seat (self, seat)] = checked_points (self, score);
}

/**
 * mr_scoring_get_won:
 * @self: a scoring
 * @seat: a seat, from 0
 *
 * Returns: whether it has won the round, or shares the win
 */
gboolean
mr_scoring_get_won (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->result.won[checked_seat (self, seat)];
}

/**
 * mr_scoring_set_won:
 * @self: a scoring
 * @seat: a seat, from 0
 * @won: whether it has won the round, or shares the win
 *
 * Sets what mr_scoring_get_won() returns.
 */
void
mr_scoring_set_won (MrScoring *self, guint seat, gboolean won)
{
  g_return_if_fail (self != NULL);

  self->result.won[checked_seat (self, seat)] = won != FALSE;
}

/**
 * mr_scoring_get_last_turn:
 * @self: a scoring
 *
 * Returns: (transfer none) (nullable): the turn that ended the round, or %NULL where only the racks
 *   are known, as on the score pad
 *
 * Since: 1.1
 */
MrTurn *
mr_scoring_get_last_turn (const MrScoring *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->last_turn;
}

/**
 * mr_scoring_get_opening_turn:
 * @self: a scoring
 * @seat: a seat, from 0
 *
 * Returns: the mr_turn_get_number() of the turn in which @seat opened; 0 if it never did, or if only
 *   the racks are known
 *
 * Since: 1.1
 */
guint
mr_scoring_get_opening_turn (MrScoring *self, guint seat)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->opened_in[checked_seat (self, seat)];
}
