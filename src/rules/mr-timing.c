/**
 * MrTiming:
 *
 * How long a turn lasts, and what happens when that time runs out.
 */

#include "mr-hook-data-private.h"

#define MAX_SECONDS (24 * 60 * 60)

G_DEFINE_BOXED_TYPE (MrTiming, mr_timing, mr_timing_ref, mr_timing_unref)

/**
 * mr_timing_ref:
 * @self: a timing
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrTiming *
mr_timing_ref (MrTiming *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_timing_unref:
 * @self: a timing
 *
 * Drops a reference.
 */
void
mr_timing_unref (MrTiming *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release (self);
}

/**
 * mr_timing_get_seconds:
 * @self: a timing
 *
 * Returns: how long the turn lasts, or 0 for no clock
 */
int
mr_timing_get_seconds (const MrTiming *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->seconds;
}

/**
 * mr_timing_set_seconds:
 * @self: a timing
 * @seconds: up to a day, or 0 for no clock
 *
 * Sets what mr_timing_get_seconds() returns.
 */
void
mr_timing_set_seconds (MrTiming *self, int seconds)
{
  g_return_if_fail (self != NULL);

  self->nonsense |= seconds < 0 || seconds > MAX_SECONDS;
  self->seconds = seconds;
}

/**
 * mr_timing_get_penalty:
 * @self: a timing
 *
 * Returns: how many tiles the player draws when time runs out
 */
int
mr_timing_get_penalty (const MrTiming *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->penalty;
}

/**
 * mr_timing_set_penalty:
 * @self: a timing
 * @tiles: how many tiles the player draws, as far as the pool lasts; 1 at first
 *
 * Sets what mr_timing_get_penalty() returns.
 */
void
mr_timing_set_penalty (MrTiming *self, int tiles)
{
  g_return_if_fail (self != NULL);

  self->nonsense |= tiles < 0 || tiles > MR_MAX_TILES;
  self->penalty = tiles;
}

/**
 * mr_timing_get_legal_play_stands:
 * @self: a timing
 *
 * Returns: whether a table that is a legal play at the bell counts as played
 */
gboolean
mr_timing_get_legal_play_stands (const MrTiming *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->legal_play_stands;
}

/**
 * mr_timing_set_legal_play_stands:
 * @self: a timing
 * @stands: whether a table that is a legal play at the bell counts as played, with no penalty
 *
 * Sets what mr_timing_get_legal_play_stands() returns.
 */
void
mr_timing_set_legal_play_stands (MrTiming *self, gboolean stands)
{
  g_return_if_fail (self != NULL);

  self->legal_play_stands = stands;
}

/**
 * mr_timing_get_bank:
 * @self: a timing
 *
 * Returns: the seconds of the player's reserve for the whole round
 *
 * Since: 1.1
 */
int
mr_timing_get_bank (const MrTiming *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->bank;
}

/**
 * mr_timing_set_bank:
 * @self: a timing
 * @seconds: up to a day; 0 at first
 *
 * Gives the player a reserve for the whole round, which is spent only when a turn's own time has
 * run out. The round keeps count of what is left.
 *
 * Since: 1.1
 */
void
mr_timing_set_bank (MrTiming *self, int seconds)
{
  g_return_if_fail (self != NULL);

  self->nonsense |= seconds < 0 || seconds > MAX_SECONDS;
  self->bank = seconds;
}
