/* Reads a position that a person typed, and holds it to the rules. */

#include "config.h"

#include "mr-error.h"
#include "mr-notation.h"
#include "mr-referee-private.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

/* For a table that was typed with its sets run together or jumbled. */
static char *
dup_table_advice (MrReferee *self, const MrTable *table, const MrTiles *set)
{
  MrPosition loose = { .opened = TRUE };
  MrPlay play;

  for (guint i = 0; i < table->all.len; i++)
    mr_tiles_append (&loose.rack, mr_tile_get_bare (table->all.tiles[i]));
  if (mr_referee_find_play (self, &loose, NULL, &play, NULL) && play.played.len == loose.rack.len)
    {
      g_autofree char *notation = mr_table_to_string (&play.after);

      /* Translators: %s is a table in notation, such as R1 R2 R3 | B4 K4 O4. */
      return g_strdup_printf (_ ("Put “|” between sets. These tiles would make this table: %s"),
                              notation);
    }
  return set->len > MR_MIN_SET_SIZE ? g_strdup (_ ("If it is several sets, put “|” between them."))
                                    : NULL;
}

static gboolean
check_starting_set (MrReferee *self, const MrTable *table, const MrTiles *set, GError **error)
{
  g_autoptr (MrRuling) ruling = mr_referee_judge_set (self, set, error);

  if (ruling == NULL || mr_ruling_is_legal (ruling) || error == NULL)
    return ruling != NULL && mr_ruling_is_legal (ruling);

  g_autofree char *notation = mr_tiles_to_string (set);
  g_autofree char *advice = dup_table_advice (self, table, set);
  g_autofree char *reason =
      mr_join_sentences ((const char *[]){ mr_ruling_get_message (ruling), advice, NULL });

  g_set_error (
      error, MR_ERROR, MR_ERROR_POSITION,
      /* Translators: %1$s is tiles in notation; %2$s is a sentence that gives the reason. */
      _ ("The table starts with “%1$s”, which is not a valid set. %2$s"), notation, reason);
  return FALSE;
}

/**
 * mr_referee_parse_position:
 * @self: a referee
 * @table: the table, in notation
 * @rack: the rack, in notation
 * @opened: whether the player has opened
 * @position: (out caller-allocates): the position, with the table's jokers read
 * @error: return location for an error that names the tile or set
 *
 * Returns: whether the deck has those tiles, and every set is valid
 */
gboolean
mr_referee_parse_position (MrReferee *self,
                           const char *table,
                           const char *rack,
                           gboolean opened,
                           MrPosition *position,
                           GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (table != NULL, FALSE);
  g_return_val_if_fail (rack != NULL, FALSE);
  g_return_val_if_fail (position != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrBag tiles = { 0 };

  *position = (MrPosition){ .opened = opened };
  if (!mr_parse_table (table, &position->table, error)
      || !mr_parse_rack (rack, &position->rack, error))
    return FALSE;

  mr_bag_add (&tiles, &position->table.all);
  mr_bag_add (&tiles, &position->rack);
  if (!mr_setup_check_supply (self->setup, &tiles, error))
    return FALSE;

  mr_referee_read_jokers (self, &position->table, NULL);
  for (guint i = 0; i < position->table.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&position->table, i, &set);
      if (!check_starting_set (self, &position->table, &set, error))
        return FALSE;
    }
  return TRUE;
}
