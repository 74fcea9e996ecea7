/**
 * MrSetList:
 *
 * The sets that a plugin allows beside groups and runs.
 *
 * Since: 1.1
 */

#include "mr-hook-data-private.h"

G_DEFINE_BOXED_TYPE (MrSetList, mr_set_list, mr_set_list_ref, mr_set_list_unref)

/**
 * mr_set_list_ref:
 * @self: a list of sets
 *
 * Returns: (transfer full): @self, with one more reference
 *
 * Since: 1.1
 */
MrSetList *
mr_set_list_ref (MrSetList *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MrSetList *self = data;

  g_array_unref (self->sets);
}

/**
 * mr_set_list_unref:
 * @self: a list of sets
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
mr_set_list_unref (MrSetList *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

/**
 * mr_set_list_add:
 * @self: a list of sets
 * @set: two to 13 numbered tiles
 *
 * Makes @set valid, in any order, and with jokers standing for all but one of its tiles.
 * A plugin may add up to 5,000 sets.
 *
 * Since: 1.1
 */
void
mr_set_list_add (MrSetList *self, const MrTiles *set)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_tiles_is_valid (set));

  MrTiles sorted = *set;

  self->nonsense |= set->len < 2 || set->len > MR_N_NUMBERS || mr_tiles_count_jokers (set) > 0
                    || self->sets->len == MR_MAX_LISTED_SETS;
  if (self->nonsense)
    return;
  mr_tiles_sort_by_color (&sorted);
  g_array_append_val (self->sets, sorted);
}
