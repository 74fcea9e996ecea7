/* What happens when tiles are picked up and put down. */

#include "mr-edit.h"
#include "mr-rack-sort.h"

/* The longest valid set. A heap of tiles may not grow past it either, so that it fits any screen. */
#define MAX_SET_SIZE MR_N_NUMBERS

static MrTile
get_tile (const MrEdit *self, guint id)
{
  return self->arrangement->tiles.tiles[id];
}

static MrTiles
get_tiles (const MrEdit *self, const MrIds *ids)
{
  MrTiles tiles;

  mr_arrangement_get_tiles (self->arrangement, ids, &tiles);
  return tiles;
}

static void
append_part (MrIds *ids, const MrIds *source, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    mr_ids_append (ids, source->ids[i]);
}

static void
put_down (MrEdit *self, MrIds *set)
{
  mr_edit_arrange (self, set);
  mr_id_sets_add (&self->arrangement->sets, set);
}

static gboolean
is_run_like (const MrEdit *self, const MrIds *set)
{
  MrTiles tiles = get_tiles (self, set);

  return mr_tiles_could_be_run (&tiles) && !mr_set_is_group (&tiles);
}

/* A run parts wherever tiles leave it; anything else closes up. */
static void
put_down_remains (MrEdit *self, const MrIds *set, const MrIds *lifted)
{
  gboolean parts = is_run_like (self, set);
  MrIds part = { 0 };

  for (guint i = 0; i < set->len; i++)
    if (mr_ids_find (lifted, set->ids[i]) < 0)
      mr_ids_append (&part, set->ids[i]);
    else if (parts)
      {
        put_down (self, &part);
        part.len = 0;
      }

  if (part.len == set->len)
    mr_id_sets_add (&self->arrangement->sets, set);
  else
    put_down (self, &part);
}

/* Takes @ids off the table, and the whole of the set @target too. */
static void
lift (MrEdit *self, const MrIds *ids, int target)
{
  MrIdSets before = self->arrangement->sets;

  self->arrangement->sets = (MrIdSets){ 0 };
  for (int i = 0; i < before.n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (&before, i, &set);
      if (i != target)
        put_down_remains (self, &set, ids);
    }
}

static void
make_bare (MrEdit *self, guint id)
{
  self->arrangement->tiles.tiles[id] = mr_tile_get_bare (get_tile (self, id));
}

/* Copies are interchangeable, so an old tile may go to the rack in place of one that was played. */
static gboolean
trade_for_played_copy (MrEdit *self, MrIds *ids, guint index)
{
  MrIds *on_table = &self->arrangement->sets.all;
  guint old = ids->ids[index];

  for (guint i = 0; i < on_table->len; i++)
    {
      guint played = on_table->ids[i];
      MrTile tile = get_tile (self, played);

      if (played < self->old_tiles->len || mr_ids_find (ids, played) >= 0
          || mr_tile_get_bare (tile) != mr_tile_get_bare (get_tile (self, old)))
        continue;
      on_table->ids[mr_ids_find (on_table, old)] = played;
      on_table->ids[i] = old;
      self->arrangement->tiles.tiles[old] = tile;
      ids->ids[index] = played;
      return TRUE;
    }
  return FALSE;
}

static gboolean
move_to_rack (MrEdit *self, const MrIds *ids)
{
  MrIds own = *ids;

  for (guint i = 0; i < own.len; i++)
    if (own.ids[i] < self->old_tiles->len && !trade_for_played_copy (self, &own, i))
      return FALSE;
  lift (self, &own, -1);
  for (guint i = 0; i < own.len; i++)
    make_bare (self, own.ids[i]);
  return TRUE;
}

static gboolean
put_down_if_valid (MrEdit *self, const MrIds *ids)
{
  MrIds set = *ids;

  if (!mr_edit_arrange_keeping (self, &set) && !mr_edit_arrange_freely (self, &set))
    return FALSE;
  mr_id_sets_add (&self->arrangement->sets, &set);
  return TRUE;
}

static gboolean
would_be_valid (const MrEdit *self, MrIds ids)
{
  MrArrangement scratch = { self->arrangement->tiles };
  MrEdit trial = { &scratch, self->referee, self->old_tiles };

  return ids.len > 0 && put_down_if_valid (&trial, &ids);
}

static gboolean
put_down_as_sets (MrEdit *self, const MrIds *ids)
{
  MrTiles tiles = get_tiles (self, ids);
  MrIdSets found;

  if (ids->len < 2)
    return FALSE;
  mr_rack_find_sets (self->referee, &tiles, &found);
  if (found.all.len < ids->len)
    return FALSE;

  for (guint i = 0; i < found.n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (&found, i, &set);
      for (guint j = 0; j < set.len; j++)
        set.ids[j] = ids->ids[set.ids[j]];
      put_down (self, &set);
    }
  return TRUE;
}

/* Tiles that are not one set stay in the sets that they were carried in, or form new ones. */
static void
move_to_new_sets (MrEdit *self, const MrIds *ids)
{
  MrIdSets before = self->arrangement->sets;
  MrIds loose = *ids;

  lift (self, ids, -1);
  if (put_down_if_valid (self, ids))
    return;

  for (guint i = 0; i < before.n_sets; i++)
    {
      MrIds set;
      MrIds carried = { 0 };

      mr_id_sets_get (&before, i, &set);
      for (guint j = 0; j < set.len; j++)
        if (mr_ids_find (ids, set.ids[j]) >= 0)
          mr_ids_append (&carried, set.ids[j]);
      if (carried.len == 0 || !put_down_if_valid (self, &carried))
        continue;
      for (guint j = 0; j < carried.len; j++)
        mr_ids_remove (&loose, carried.ids[j]);
    }

  if (put_down_as_sets (self, &loose))
    return;
  for (guint start = 0; start < loose.len; start += MAX_SET_SIZE)
    {
      MrIds heap = { 0 };

      append_part (&heap, &loose, start, MIN (loose.len, start + MAX_SET_SIZE));
      put_down (self, &heap);
    }
}

/* Tiles on their way into a set. */
typedef struct
{
  MrIds dropped;
  MrIds resident;
  MrIds together;
  int landed_on; /* the id of the tile under them, or -1 */
} Landing;

static int
find_face (const MrEdit *self, const MrIds *set, MrTile tile)
{
  for (guint i = 0; i < set->len && tile != MR_TILE_JOKER; i++)
    if (mr_tile_get_face (get_tile (self, set->ids[i])) == mr_tile_get_face (tile))
      return (int) i;
  return -1;
}

/* The tile takes the place of the joker that stands for it, which is left beside the set. */
static gboolean
free_joker (MrEdit *self, const Landing *landing, gboolean only_if_hit)
{
  MrTile tile = get_tile (self, landing->dropped.ids[0]);
  int place = find_face (self, &landing->resident, tile);
  MrIds set = landing->resident;

  if (landing->dropped.len != 1 || mr_tile_is_joker (tile) || place < 0)
    return FALSE;

  MrIds joker = { 1, { set.ids[place] } };

  if (!mr_tile_is_joker (get_tile (self, joker.ids[0]))
      || (only_if_hit && landing->landed_on != joker.ids[0]))
    return FALSE;
  set.ids[place] = landing->dropped.ids[0];
  put_down (self, &set);
  put_down (self, &joker);
  return TRUE;
}

/* 3 4 5 6 7 and another 5 make 3 4 5 and 5 6 7. No part is ever a lone tile. */
static gboolean
split_at_duplicate (MrEdit *self, const Landing *landing, gboolean must_be_valid)
{
  const MrIds *run = &landing->resident;
  MrTiles tiles = get_tiles (self, &landing->dropped);
  MrIds dropped = landing->dropped;
  MrIds left = { 0 };
  MrIds right = { 0 };

  if (!is_run_like (self, run) || !mr_tiles_could_be_run (&tiles))
    return FALSE;
  mr_edit_arrange (self, &dropped);

  int first = find_face (self, run, get_tile (self, dropped.ids[0]));
  int last = find_face (self, run, get_tile (self, dropped.ids[dropped.len - 1]));

  if (first >= 0)
    {
      append_part (&left, run, 0, first);
      append_part (&left, &dropped, 0, dropped.len);
      append_part (&right, run, first, run->len);
    }
  else if (last >= 0)
    {
      append_part (&left, run, 0, last + 1);
      append_part (&right, &dropped, 0, dropped.len);
      append_part (&right, run, last + 1, run->len);
    }
  if (left.len < 2 || right.len < 2
      || (must_be_valid && !(would_be_valid (self, left) && would_be_valid (self, right))))
    return FALSE;
  put_down (self, &left);
  put_down (self, &right);
  return TRUE;
}

/* More than four of a number make two groups, as even as the colours allow. */
static gboolean
split_into_groups (MrEdit *self, const Landing *landing)
{
  MrIds first = landing->resident;
  MrIds second = landing->dropped;
  MrTiles first_tiles = get_tiles (self, &first);
  MrTiles second_tiles = get_tiles (self, &second);

  if (landing->together.len <= MR_N_COLORS || !mr_tiles_could_be_group (&first_tiles)
      || !mr_tiles_could_be_group (&second_tiles)
      || mr_tile_get_number (first_tiles.tiles[0]) != mr_tile_get_number (second_tiles.tiles[0]))
    return FALSE;

  for (guint i = first.len; i-- > 0 && !would_be_valid (self, second);)
    {
      MrIds rest = first;
      guint id = mr_ids_remove_index (&rest, i);

      if (find_face (self, &second, first_tiles.tiles[i]) < 0 && would_be_valid (self, rest))
        {
          first = rest;
          mr_ids_append (&second, id);
        }
    }
  put_down (self, &first);
  put_down (self, &second);
  return TRUE;
}

static gboolean
could_be_set (const MrEdit *self, const MrIds *ids)
{
  MrTiles tiles = get_tiles (self, ids);

  return mr_tiles_could_be_run (&tiles) || mr_tiles_could_be_group (&tiles);
}

static gboolean
join_set (MrEdit *self, Landing *landing)
{
  if (free_joker (self, landing, TRUE))
    return TRUE;
  if (mr_edit_arrange_keeping (self, &landing->together))
    {
      mr_id_sets_add (&self->arrangement->sets, &landing->together);
      return TRUE;
    }
  if (split_at_duplicate (self, landing, TRUE)
      || (is_run_like (self, &landing->resident) && free_joker (self, landing, FALSE))
      || put_down_if_valid (self, &landing->together) || free_joker (self, landing, FALSE)
      || split_at_duplicate (self, landing, FALSE) || split_into_groups (self, landing))
    return TRUE;

  /* A set on its way to being valid is not spoilt, but a heap takes anything. */
  gboolean is_heap =
      !could_be_set (self, &landing->resident) && !mr_edit_is_valid (self, &landing->resident);

  if (landing->together.len > MAX_SET_SIZE || !(is_heap || could_be_set (self, &landing->together)))
    return FALSE;
  put_down (self, &landing->together);
  return TRUE;
}

/* Within a valid set only a run's joker can move, from one end to the other. */
static void
reorder_set (MrEdit *self, const MrIds *set, Landing *landing)
{
  guint id = landing->dropped.ids[0];
  MrIds *order = &landing->together;

  if (!mr_edit_is_valid (self, set))
    put_down (self, order);
  else if (landing->dropped.len == 1 && mr_tile_is_joker (get_tile (self, id))
           && is_run_like (self, set) && mr_ids_find (order, id) != mr_ids_find (set, id)
           && (order->ids[0] == id || order->ids[order->len - 1] == id)
           && mr_edit_arrange_freely (self, order))
    mr_id_sets_add (&self->arrangement->sets, order);
  else
    mr_id_sets_add (&self->arrangement->sets, set);
}

static void
describe_landing (const MrIds *set, const MrIds *ids, int place, Landing *landing)
{
  guint under = place < 0 ? set->len : MIN ((guint) place / 2, set->len);
  gboolean on_tile = under < set->len && place % 2 == 1;
  guint gap = under + (on_tile && 2 * under >= set->len);

  *landing = (Landing){ .dropped = *ids, .landed_on = on_tile ? set->ids[under] : -1 };
  for (guint i = 0; i <= set->len; i++)
    {
      if (i == gap)
        append_part (&landing->together, ids, 0, ids->len);
      if (i < set->len && mr_ids_find (ids, set->ids[i]) < 0)
        {
          mr_ids_append (&landing->resident, set->ids[i]);
          mr_ids_append (&landing->together, set->ids[i]);
        }
    }
}

static gboolean
move_to_set (MrEdit *self, const MrIds *ids, MrTarget target)
{
  MrIds set;
  Landing landing;

  mr_id_sets_get (&self->arrangement->sets, target.set, &set);
  if (set.len == 0)
    return FALSE;
  describe_landing (&set, ids, target.place, &landing);
  lift (self, ids, target.set);
  if (landing.together.len == set.len)
    {
      reorder_set (self, &set, &landing);
      return TRUE;
    }
  if (ids->len == 1)
    make_bare (self, ids->ids[0]);
  return join_set (self, &landing);
}

gboolean
mr_edit_move (MrEdit *self, const MrIds *ids, MrTarget target)
{
  for (guint i = 0; i < ids->len; i++)
    if (ids->ids[i] >= self->arrangement->tiles.len || mr_ids_find (ids, ids->ids[i]) != (int) i)
      return FALSE;
  if (ids->len == 0)
    return FALSE;
  if (target.set == MR_TO_RACK)
    return move_to_rack (self, ids);
  if (target.set != MR_TO_NEW_SET)
    return move_to_set (self, ids, target);
  move_to_new_sets (self, ids);
  return TRUE;
}

gboolean
mr_edit_split (MrEdit *self, guint id)
{
  int index = mr_arrangement_find_set (self->arrangement, id);
  MrIds set;
  MrIds left = { 0 };
  MrIds right = { 0 };

  mr_id_sets_get (&self->arrangement->sets, index, &set);

  int place = mr_ids_find (&set, id);

  if (place <= 0)
    return FALSE;
  append_part (&left, &set, 0, place);
  append_part (&right, &set, place, set.len);
  mr_id_sets_replace (&self->arrangement->sets, index, &(MrIds){ 0 });
  put_down (self, &left);
  put_down (self, &right);
  return TRUE;
}
