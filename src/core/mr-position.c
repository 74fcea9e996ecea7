#include "mr-position.h"

#include "mr-bag.h"
#include "mr-value-type.h"

/**
 * mr_position_copy:
 * @self: a position
 *
 * Returns: (transfer full): a copy
 */
/**
 * mr_position_free:
 * @self: (transfer full): what mr_position_copy() gave
 *
 * Frees a copy.
 */
MR_DEFINE_VALUE_TYPE (MrPosition, mr_position)

/**
 * mr_position_list_played:
 * @self: a position
 * @after: the table at the end of the turn
 * @played: (out caller-allocates): the tiles that @after has gained, with jokers bare
 *
 * Finds the tiles that a play laid.
 */
void
mr_position_list_played (const MrPosition *self, const MrTable *after, MrTiles *played)
{
  g_return_if_fail (mr_position_is_valid (self));
  g_return_if_fail (mr_table_is_valid (after));
  g_return_if_fail (played != NULL);

  MrBag gained = { 0 };

  mr_bag_add (&gained, &after->all);
  mr_bag_take (&gained, &self->table.all);
  mr_bag_list (&gained, played);
}

/**
 * mr_position_is_valid:
 * @self: (nullable): a position
 *
 * Checks a value that was filled in by hand. This says nothing about the rules.
 *
 * Returns: whether @self is there, and its table and rack are sound and fit one table together
 *
 * Since: 1.1
 */
gboolean
mr_position_is_valid (const MrPosition *self)
{
  return self != NULL && mr_table_is_valid (&self->table) && mr_tiles_is_valid (&self->rack)
         && self->table.all.len + self->rack.len <= MR_MAX_TILES;
}
