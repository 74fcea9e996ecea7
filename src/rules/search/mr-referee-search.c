/* Looks for a table that the whole chain accepts. */

#include "mr-referee-search.h"

#include "mr-reading.h"
#include "mr-referee-private.h"
#include "mr-referee-sets-private.h"
#include "mr-terms.h"

/* Enough for every reading and split of any real table, and quick even through Python. */
#define MAX_FIXES_TRIED 1000

typedef struct
{
  MrReferee *referee;
  const MrPosition *position;
  guint tries_left;
  GError *error;
} Search;

/* TRUE ends the search: the table is legal, or a hook has failed. */
static gboolean
settles (Search *search, const MrTable *after)
{
  if (search->error != NULL)
    return TRUE;

  g_autoptr (MrRuling) ruling =
      mr_referee_judge_play (search->referee, search->position, after, &search->error);

  return ruling == NULL || mr_ruling_is_legal (ruling);
}

static gboolean
finish (Search *search, gboolean found, GError **error)
{
  if (search->error == NULL)
    return found;
  g_propagate_error (error, search->error);
  return FALSE;
}

static gboolean
hear_proposal (const MrPlay *play, gpointer data)
{
  return settles (data, &play->after);
}

static gboolean
read_terms (MrReferee *self,
            const MrPosition *position,
            GCancellable *cancellable,
            MrHold holds[MR_MAX_TILES],
            MrTerms *terms,
            GError **error)
{
  *terms =
      (MrTerms){ self->setup, .incomplete = !self->stands_in && !mr_referee_is_declared (self) };
  if (mr_setup_get_play_needs_drawn_tile (self->setup))
    terms->required = &self->facts.drawn;
  if (!mr_referee_get_catalogue (self, cancellable, &terms->catalogue, error)
      || !mr_referee_hold_sets (self, position, holds, error))
    return FALSE;
  for (guint i = 0; i < position->table.n_sets; i++)
    if (holds[i] != MR_HOLD_NONE)
      terms->holds = holds;
  return TRUE;
}

gboolean
mr_referee_search (MrReferee *self,
                   const MrPosition *position,
                   const MrQuery *query,
                   GCancellable *cancellable,
                   MrPlay *play,
                   gboolean *exact,
                   GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (mr_position_is_valid (position), FALSE);
  g_return_val_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable), FALSE);
  g_return_val_if_fail (play != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  Search search = { self, position };
  MrHold holds[MR_MAX_TILES];
  gboolean proven = FALSE;
  MrTerms terms;
  gboolean found = read_terms (self, position, cancellable, holds, &terms, &search.error)
                   && mr_terms_propose (&terms, position, query != NULL ? query : &(MrQuery){ 0 },
                                        cancellable, hear_proposal, &search, play, &proven);

  if (!found || search.error != NULL)
    *play = (MrPlay){ 0 };
  if (exact != NULL)
    *exact = proven && search.error == NULL
             && (!self->stands_in || mr_stand_in_is_complete (self->chain->rule));
  return finish (&search, found, error);
}

/**
 * mr_referee_find_play:
 * @self: a referee
 * @position: the start of a turn
 * @cancellable: (nullable): a cancellable
 * @play: (out caller-allocates): the best play found, which the chain accepts
 * @error: return location for an error
 *
 * Looks for the play that lays the most tiles, then sheds the most points, then keeps the most old
 * sets. The first search under a plugin that rules on sets asks it about every set, so keep that
 * off the main thread.
 *
 * Returns: whether one was found
 */
gboolean
mr_referee_find_play (MrReferee *self,
                      const MrPosition *position,
                      GCancellable *cancellable,
                      MrPlay *play,
                      GError **error)
{
  return mr_referee_search (self, position, NULL, cancellable, play, NULL, error);
}

/**
 * mr_referee_find_best_play:
 * @self: a referee
 * @position: the start of a turn
 * @cancellable: (nullable): a cancellable
 * @play: (out caller-allocates): the best play found, which the chain accepts
 * @exact: (out) (optional): whether no play is better or, with none found, there is none
 * @error: return location for an error
 *
 * As mr_referee_find_play(), and says whether the answer is certain. It may not be under a plugin
 * that rules on whole turns and is not declared with `X-Meldrack-Exact`.
 *
 * Returns: whether one was found
 *
 * Since: 1.1
 */
gboolean
mr_referee_find_best_play (MrReferee *self,
                           const MrPosition *position,
                           GCancellable *cancellable,
                           MrPlay *play,
                           gboolean *exact,
                           GError **error)
{
  return mr_referee_search (self, position, NULL, cancellable, play, exact, error);
}

/* Tries every reading of the sets from @first on; on success @table holds the one that passed. */
static gboolean
try_readings (Search *search, MrTable *table, guint first)
{
  MrTiles set = { 0 };
  MrTable readings;

  for (; first < table->n_sets; first++)
    {
      mr_table_get_set (table, first, &set);
      if (mr_tiles_count_jokers (&set) > 0)
        break;
    }
  if (search->tries_left == 0)
    return FALSE;
  if (first == table->n_sets)
    {
      search->tries_left--;
      return settles (search, table);
    }
  if (mr_tiles_count (&set, MR_TILE_JOKER) == 0 && try_readings (search, table, first + 1))
    return TRUE;

  MrTiles other = set;

  for (guint i = 0; i < other.len; i++)
    other.tiles[i] = mr_tile_get_bare (other.tiles[i]);
  mr_set_list_readings (&other, mr_setup_get_wrap (search->referee->setup), &readings);
  for (guint i = 0; i < readings.n_sets; i++)
    {
      mr_table_get_set (&readings, i, &other);
      if (mr_tiles_same (&other, &set))
        continue;
      mr_table_replace_set (table, first, &other);
      if (try_readings (search, table, first + 1))
        return TRUE;
    }
  mr_table_replace_set (table, first, &set);
  return FALSE;
}

static gboolean
try_splits (Search *search, const MrTable *table, guint index, MrTable *fixed)
{
  MrTiles set;

  mr_table_get_set (table, index, &set);
  if (mr_tiles_count (&set, MR_TILE_JOKER) == 0)
    mr_set_sort (&set, mr_setup_get_wrap (search->referee->setup));

  for (guint cut = MR_MIN_SET_SIZE; cut + MR_MIN_SET_SIZE <= set.len; cut++)
    {
      *fixed = *table;
      mr_table_replace_set (fixed, index, &set);
      memmove (fixed->ends + index + 1, fixed->ends + index, fixed->n_sets++ - index);
      fixed->ends[index] = mr_table_get_set_start (fixed, index) + cut;
      if (try_readings (search, fixed, 0))
        return TRUE;
    }
  return FALSE;
}

/**
 * mr_referee_find_fix:
 * @self: a referee
 * @position: the start of the turn
 * @after: a table that was refused
 * @fixed: (out caller-allocates): the same tiles, with jokers read otherwise or one run split
 * @error: return location for an error
 *
 * Returns: whether so small a change makes the play legal
 */
gboolean
mr_referee_find_fix (MrReferee *self,
                     const MrPosition *position,
                     const MrTable *after,
                     MrTable *fixed,
                     GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), FALSE);
  g_return_val_if_fail (mr_position_is_valid (position), FALSE);
  g_return_val_if_fail (mr_table_is_valid (after), FALSE);
  g_return_val_if_fail (fixed != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  Search search = { self, position, MAX_FIXES_TRIED };
  MrTable read = *after;

  /* No reading mends a table with more jokers than a deck, and there would be too many to try. */
  if (mr_tiles_count_jokers (&after->all) > MR_MAX_JOKERS)
    return FALSE;

  mr_referee_read_jokers (self, &read, &position->table);
  *fixed = read;

  gboolean found = try_readings (&search, fixed, 0);

  for (guint i = 0; !found && i < read.n_sets; i++)
    found = try_splits (&search, &read, i, fixed);
  return finish (&search, found, error);
}
