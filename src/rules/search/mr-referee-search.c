/* Looks for a table that the whole chain accepts. */

#include "mr-referee-search.h"

#include "mr-meld.h"
#include "mr-reading.h"
#include "mr-referee-private.h"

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

/**
 * mr_referee_find_play:
 * @self: a referee
 * @position: the start of a turn
 * @cancellable: (nullable): a cancellable
 * @play: (out caller-allocates): the best of the solver's proposals that the chain accepts
 * @error: return location for an error
 *
 * Returns: whether there is one
 */
gboolean
mr_referee_find_play (MrReferee *self,
                      const MrPosition *position,
                      GCancellable *cancellable,
                      MrPlay *play,
                      GError **error)
{
  Search search = { self, position };
  gboolean found = mr_propose (self->setup, position, cancellable, hear_proposal, &search, play);

  return finish (&search, found, error);
}

typedef struct
{
  Search search;
  MrTable untouched;
  MrPlay whole;
  guint heard;
} Narrowed;

static gboolean
hear_narrowed (const MrPlay *play, gpointer data)
{
  Narrowed *self = data;
  MrTiles set;

  self->heard++;
  self->whole = *play;
  self->whole.after = self->untouched;
  self->whole.kept += self->untouched.n_sets;
  for (guint i = 0; i < play->after.n_sets; i++)
    {
      mr_table_get_set (&play->after, i, &set);
      mr_table_add_set (&self->whole.after, &set);
    }
  return settles (&self->search, &self->whole.after);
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
  MrQuery asked = query != NULL ? *query : (MrQuery){ 0 };
  MrPosition part = { .rack = asked.rack != NULL ? *asked.rack : position->rack,
                      .opened = position->opened };
  Narrowed narrowed = { { self, position } };
  MrTiles set;

  for (guint i = 0; i < position->table.n_sets; i++)
    {
      mr_table_get_set (&position->table, i, &set);
      mr_table_add_set (i < 64 && (asked.untouched >> i & 1) ? &narrowed.untouched : &part.table,
                        &set);
    }

  gboolean found = mr_propose_full (self->setup, &part, asked.flags, cancellable, hear_narrowed,
                                    &narrowed, play);

  if (found)
    *play = narrowed.whole;
  if (exact != NULL)
    *exact = narrowed.heard == (found ? 1 : 0);
  return finish (&narrowed.search, found, error);
}

static gboolean
add_placings (MrReferee *self, MrTiles set, guint place, MrTiles rest, GArray *sets, GError **error)
{
  if (place == set.len)
    {
      g_autoptr (MrRuling) ruling = mr_referee_judge_set (self, &set, error);

      if (ruling != NULL && mr_ruling_is_legal (ruling))
        g_array_append_val (sets, set);
      return ruling != NULL;
    }

  MrTiles others = rest;

  if (mr_tiles_remove (&others, set.tiles[place])
      && !add_placings (self, set, place + 1, others, sets, error))
    return FALSE;
  set.tiles[place] = mr_tile_new_joker (set.tiles[place]);
  return !(mr_tiles_remove (&rest, set.tiles[place]) || mr_tiles_remove (&rest, MR_TILE_JOKER))
         || add_placings (self, set, place + 1, rest, sets, error);
}

GArray *
mr_referee_list_sets (MrReferee *self, const MrTiles *tiles, GError **error)
{
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  MrShapes shapes;

  mr_shapes_list (&shapes, mr_setup_get_wrap (self->setup), MR_N_NUMBERS - 1, MR_ALL_FACES, 0);
  for (guint i = 0; i < shapes.len; i++)
    {
      MrTable one = { 0 };

      mr_meld_write (&(MrMeld){ shapes.at[i] }, &one);
      if (!add_placings (self, one.all, 0, *tiles, sets, error))
        return NULL;
    }
  return g_steal_pointer (&sets);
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
  Search search = { self, position, MAX_FIXES_TRIED };
  MrTable read = *after;

  /* No reading mends a table with more jokers than a deck, and there would be too many to try. */
  if (mr_tiles_count_jokers (&after->all) > MR_MAX_JOKERS)
    return FALSE;

  mr_table_read_jokers (&read, &position->table, mr_setup_get_wrap (self->setup));
  *fixed = read;

  gboolean found = try_readings (&search, fixed, 0);

  for (guint i = 0; !found && i < read.n_sets; i++)
    found = try_splits (&search, &read, i, fixed);
  return finish (&search, found, error);
}
