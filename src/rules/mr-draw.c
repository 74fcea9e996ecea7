/**
 * MrDraw:
 *
 * What happens when a player draws. At first: one tile, and the turn ends.
 *
 * Since: 1.1
 */

#include "mr-hook-data-private.h"

G_DEFINE_BOXED_TYPE (MrDraw, mr_draw, mr_draw_ref, mr_draw_unref)

/**
 * mr_draw_ref:
 * @self: a draw
 *
 * Returns: (transfer full): @self, with one more reference
 *
 * Since: 1.1
 */
MrDraw *
mr_draw_ref (MrDraw *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_draw_unref:
 * @self: a draw
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
mr_draw_unref (MrDraw *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release (self);
}

/**
 * mr_draw_get_tiles:
 * @self: a draw
 *
 * Returns: how many tiles the player takes, as far as the pool lasts. A turn with none is a pass
 *
 * Since: 1.1
 */
guint
mr_draw_get_tiles (const MrDraw *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->tiles;
}

/**
 * mr_draw_set_tiles:
 * @self: a draw
 * @tiles: how many tiles the player takes; 0 for none
 *
 * Sets what mr_draw_get_tiles() returns.
 *
 * Since: 1.1
 */
void
mr_draw_set_tiles (MrDraw *self, guint tiles)
{
  g_return_if_fail (self != NULL);

  self->nonsense |= tiles > MR_MAX_TILES;
  self->tiles = tiles;
}

/**
 * mr_draw_get_again:
 * @self: a draw
 *
 * Returns: whether the hooks are asked again once those tiles are on the rack
 *
 * Since: 1.1
 */
gboolean
mr_draw_get_again (const MrDraw *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->again;
}

/**
 * mr_draw_set_again:
 * @self: a draw
 * @again: whether the hooks are asked again once those tiles are on the rack
 *
 * This is how a player draws until something holds. mr_turn_get_drawn() has the tiles so far.
 *
 * Since: 1.1
 */
void
mr_draw_set_again (MrDraw *self, gboolean again)
{
  g_return_if_fail (self != NULL);

  self->again = again != FALSE;
}

/**
 * mr_draw_get_then_play:
 * @self: a draw
 *
 * Returns: whether a player who has taken tiles may still play in this turn
 *
 * Since: 1.1
 */
gboolean
mr_draw_get_then_play (const MrDraw *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->then_play;
}

/**
 * mr_draw_set_then_play:
 * @self: a draw
 * @then_play: whether a player who has taken tiles may still play in this turn
 *
 * Where the hooks are asked again, their last answer counts.
 *
 * Since: 1.1
 */
void
mr_draw_set_then_play (MrDraw *self, gboolean then_play)
{
  g_return_if_fail (self != NULL);

  self->then_play = then_play != FALSE;
}
