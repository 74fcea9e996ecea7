/**
 * MrRuling:
 *
 * Legal, or refused with a code for programs, a sentence for the player and the tiles at fault.
 */

#include "mr-hook-data-private.h"

#include <string.h>

G_DEFINE_BOXED_TYPE (MrRuling, mr_ruling, mr_ruling_ref, mr_ruling_unref)

/**
 * mr_ruling_new:
 *
 * Returns: (transfer full): a ruling of "legal"
 */
MrRuling *
mr_ruling_new (void)
{
  return g_atomic_rc_box_new0 (MrRuling);
}

/**
 * mr_ruling_ref:
 * @self: a ruling
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrRuling *
mr_ruling_ref (MrRuling *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_ruling_unref:
 * @self: a ruling
 *
 * Drops a reference.
 */
void
mr_ruling_unref (MrRuling *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, (GDestroyNotify) mr_ruling_accept);
}

/**
 * mr_ruling_is_legal:
 * @self: a ruling
 *
 * Returns: whether nothing has been refused
 */
gboolean
mr_ruling_is_legal (const MrRuling *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->code == NULL;
}

/**
 * mr_ruling_get_code:
 * @self: a ruling
 *
 * Returns: (nullable): the fault, such as %MR_FAULT_INVALID_SET, or %NULL if legal
 */
const char *
mr_ruling_get_code (const MrRuling *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->code;
}

/**
 * mr_ruling_get_message:
 * @self: a ruling
 *
 * Returns: (nullable): the reason as translated plain text, or %NULL if legal
 */
const char *
mr_ruling_get_message (const MrRuling *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->message;
}

/**
 * mr_ruling_is_marked:
 * @self: a ruling
 * @tile_index: an index among all the tiles of the finished table
 *
 * Returns: whether the player should be pointed at that tile
 */
gboolean
mr_ruling_is_marked (const MrRuling *self, guint tile_index)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return tile_index < MR_MAX_TILES && self->marks[tile_index];
}

/**
 * mr_ruling_get_opening_points:
 * @self: a ruling
 *
 * Returns: what counts toward the opening so far
 */
guint
mr_ruling_get_opening_points (const MrRuling *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->opening_points;
}

/**
 * mr_ruling_accept:
 * @self: a ruling
 *
 * Makes the ruling "legal", whatever it was.
 */
void
mr_ruling_accept (MrRuling *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->code, g_free);
  g_clear_pointer (&self->message, g_free);
  memset (self->marks, 0, sizeof self->marks);
}

/**
 * mr_ruling_refuse:
 * @self: a ruling
 * @code: a short, untranslated name for the fault
 * @message: why, as a translated sentence
 *
 * Replaces the ruling so far, and its marks, with a refusal.
 */
void
mr_ruling_refuse (MrRuling *self, const char *code, const char *message)
{
  g_return_if_fail (self != NULL);

  gboolean empty = code == NULL || *code == '\0' || message == NULL || *message == '\0';

  /* Before the guards, or a refusal that they turn away would leave the play legal. */
  self->nonsense |= empty;
  g_return_if_fail (code != NULL);
  g_return_if_fail (message != NULL);
  if (empty)
    return;

  /* Copied first, since the arguments may be the ruling's own strings. */
  char *new_code = g_utf8_make_valid (code, -1);
  char *new_message = g_utf8_make_valid (message, -1);

  mr_ruling_accept (self);
  self->code = new_code;
  self->message = new_message;
}

/**
 * mr_ruling_mark_tile:
 * @self: a refusal
 * @tile_index: an index among all the tiles of the finished table
 *
 * Points the player at a tile.
 */
void
mr_ruling_mark_tile (MrRuling *self, guint tile_index)
{
  g_return_if_fail (self != NULL);

  if (tile_index < MR_MAX_TILES)
    self->marks[tile_index] = TRUE;
  else
    self->nonsense = TRUE;
}

/**
 * mr_ruling_mark_set:
 * @self: a refusal
 * @after: the finished table
 * @set_index: which of its sets to point the player at
 *
 * Points the player at a whole set.
 */
void
mr_ruling_mark_set (MrRuling *self, const MrTable *after, guint set_index)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_table_is_valid (after));

  if (set_index >= after->n_sets)
    {
      self->nonsense = TRUE;
      return;
    }
  for (guint i = mr_table_get_set_start (after, set_index); i < after->ends[set_index]; i++)
    self->marks[i] = TRUE;
}

/**
 * mr_ruling_set_opening_points:
 * @self: a ruling on an opening
 * @points: what counts toward the minimum, which the player sees as they build it
 *
 * Sets what mr_ruling_get_opening_points() returns.
 */
void
mr_ruling_set_opening_points (MrRuling *self, guint points)
{
  g_return_if_fail (self != NULL);

  self->opening_points = points;
}
