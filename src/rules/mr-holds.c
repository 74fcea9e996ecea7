/**
 * MrHolds:
 *
 * Which of the sets on the table must stay together in a turn. At first, none.
 *
 * Since: 1.1
 */

#include "mr-hook-data-private.h"

G_DEFINE_BOXED_TYPE (MrHolds, mr_holds, mr_holds_ref, mr_holds_unref)

/**
 * mr_holds_ref:
 * @self: what is held so far
 *
 * Returns: (transfer full): @self, with one more reference
 *
 * Since: 1.1
 */
MrHolds *
mr_holds_ref (MrHolds *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_holds_unref:
 * @self: what is held so far
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
mr_holds_unref (MrHolds *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release (self);
}

/**
 * mr_holds_get:
 * @self: what is held so far
 * @set_index: a set of the table as the turn began
 *
 * Returns: what may become of it
 *
 * Since: 1.1
 */
MrHold
mr_holds_get (const MrHolds *self, guint set_index)
{
  g_return_val_if_fail (self != NULL, 0);

  return set_index < self->n_sets ? self->holds[set_index] : MR_HOLD_NONE;
}

/**
 * mr_holds_set:
 * @self: what is held so far
 * @set_index: a set of the table as the turn began
 * @hold: what may become of it
 *
 * Each set that is held must end the turn in a finished set of its own.
 *
 * Since: 1.1
 */
void
mr_holds_set (MrHolds *self, guint set_index, MrHold hold)
{
  g_return_if_fail (self != NULL);

  if (set_index < self->n_sets && (guint) hold <= MR_HOLD_CLOSED)
    self->holds[set_index] = hold;
  else
    self->nonsense = TRUE;
}
