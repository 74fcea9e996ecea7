#include "mr-table-layout.h"

#include "draft/mr-edit.h"
#include "draft/mr-trace.h"

#include <stdlib.h>
#include <string.h>

#define GAP 1
/* New sets start at evenly spaced columns, the lanes, so that they line up. A lane holds five tiles
 * or, on a table of fewer columns than this, four. */
#define WIDE_TABLE 32
/* Leaves room to extend a set by a tile. */
#define ROOMY_GAP (MR_COLS_PER_TILE + GAP)
/* A row's distance, in columns. It is dear, because the eye loses a set that changes rows. */
#define ROW_COST 7
#define MAX_SLIDE (2 * MR_COLS_PER_TILE)

/* A run's kind is its colour. */
enum
{
  KIND_GROUP = MR_N_COLORS,
  KIND_OTHER,
};

typedef struct
{
  MrTableLayout *layout;
  const MrTiles *tiles; /* by id */
  MrGrid grid;
  MrIds placed;
  guint8 pinned[MR_MAX_TILES]; /* by set: it may not be pushed */
} Placing;

/* Where a set would like to be, and how strongly. */
typedef struct
{
  guint set;
  MrSpot spot;
  int strength;
} Claim;

enum
{
  NO_CLAIM = -1,
  AT_GOAL = G_MAXINT16 - 1,
  UNCHANGED = G_MAXINT16,
};

static int
get_lane_col (MrGrid grid, int lane)
{
  return grid.cols >= WIDE_TABLE ? MR_COLS_PER_TILE + lane * (5 * MR_COLS_PER_TILE + GAP)
                                 : lane * (4 * MR_COLS_PER_TILE + GAP);
}

/* The first lane that starts at @col or after it. */
static int
find_lane (MrGrid grid, int col)
{
  int lane = 0;

  while (get_lane_col (grid, lane) < col)
    lane++;
  return lane;
}

static int
get_kind (const MrTableLayout *self, const MrTiles *by_id, guint set, guint *number)
{
  MrTiles tiles;
  MrIds ids;

  mr_id_sets_get (&self->sets, set, &ids);
  mr_ids_get_tiles (&ids, by_id, &tiles);
  *number = mr_tile_get_number (tiles.tiles[0]);
  if (*number != 0 && mr_tiles_could_be_run (&tiles) && !mr_set_is_group (&tiles))
    return (int) mr_tile_get_color (tiles.tiles[0]);
  return mr_tiles_could_be_group (&tiles) ? KIND_GROUP : KIND_OTHER;
}

static int
get_width (const MrTableLayout *self, guint set)
{
  return MR_COLS_PER_TILE * (int) mr_id_sets_get_length (&self->sets, set);
}

MrSpot
mr_table_layout_get_tile_spot (const MrTableLayout *self, guint index)
{
  guint set = mr_id_sets_find (&self->sets, self->sets.all.ids[index]);
  MrSpot spot = self->spots[set];

  spot.col += MR_COLS_PER_TILE * (index - mr_id_sets_get_start (&self->sets, set));
  return spot;
}

MrGrid
mr_table_layout_get_extent (const MrTableLayout *self)
{
  MrGrid extent = { 0 };

  for (guint i = 0; i < self->sets.n_sets; i++)
    {
      extent.rows = MAX (extent.rows, self->spots[i].row + 1);
      extent.cols = MAX (extent.cols, self->spots[i].col + get_width (self, i));
    }
  return extent;
}

MrGrid
mr_table_layout_get_need (const MrTableLayout *self)
{
  MrGrid need = mr_table_layout_get_extent (self);
  int n_used = 0;
  MrIds order;

  mr_table_layout_list_in_order (self, &order);
  for (guint i = 0; i < order.len; i++)
    n_used += i == 0 || self->spots[order.ids[i]].row != self->spots[order.ids[i - 1]].row;
  need.rows = MAX (need.rows, n_used + 1);
  return need;
}

MrGrid
mr_table_layout_get_least_extent (const MrTableLayout *self)
{
  MrGrid extent = { 0 };

  for (guint i = 0; i < self->sets.n_sets; i++)
    extent.cols = MAX (extent.cols, get_width (self, i));
  return extent;
}

void
mr_table_layout_list_in_order (const MrTableLayout *self, MrIds *sets)
{
  for (sets->len = 0; sets->len < self->sets.n_sets;)
    mr_ids_append (sets, sets->len);
  mr_spots_sort (self->spots, sets->ids, sets->len);
}

guint
mr_table_layout_count_strays (const MrTableLayout *self, MrGrid grid)
{
  guint n = 0;

  for (guint i = 0; i < self->sets.n_sets; i++)
    n += get_lane_col (grid, find_lane (grid, self->spots[i].col)) != self->spots[i].col;
  return n;
}

void
mr_placed_table_init (MrPlacedTable *self,
                      const MrArrangement *arrangement,
                      const MrTableLayout *layout)
{
  mr_arrangement_get_table (&(MrArrangement){ arrangement->tiles, layout->sets }, &self->table);
  memcpy (self->spots, layout->spots, sizeof self->spots);
}

void
mr_placed_table_recall (const MrPlacedTable *self,
                        const MrArrangement *arrangement,
                        MrTableLayout *layout)
{
  MrTable table;
  MrIds origins;

  mr_arrangement_get_table (arrangement, &table);
  mr_trace_tiles (&self->table, &table, &origins);
  layout->sets = (MrIdSets){ self->table.n_sets, .all.len = self->table.all.len };
  memcpy (layout->sets.ends, self->table.ends, sizeof layout->sets.ends);
  memcpy (layout->spots, self->spots, sizeof layout->spots);
  memset (layout->sets.all.ids, MR_NO_ID, layout->sets.all.len);
  for (guint i = 0; i < origins.len; i++)
    if (origins.ids[i] != MR_NO_ID)
      layout->sets.all.ids[origins.ids[i]] = arrangement->sets.all.ids[i];
}

/* The sets placed in a row so far, from the left. */
static guint
list_row (const Placing *placing, int row, MrSpan *spans)
{
  const MrTableLayout *layout = placing->layout;
  MrIds sets = { 0 };

  for (guint i = 0; i < placing->placed.len; i++)
    if (layout->spots[placing->placed.ids[i]].row == row)
      mr_ids_append (&sets, placing->placed.ids[i]);
  mr_spots_sort (layout->spots, sets.ids, sets.len);
  for (guint i = 0; i < sets.len; i++)
    spans[i] =
        (MrSpan){ layout->spots[sets.ids[i]].col, get_width (layout, sets.ids[i]), sets.ids[i] };
  return sets.len;
}

/* The free column nearest to @wanted in its row, or -1. */
static int
find_in_row (const Placing *placing, MrSpot wanted, int width)
{
  MrSpan spans[MR_MAX_TILES];
  guint n = list_row (placing, wanted.row, spans);
  int cols = MAX (placing->grid.cols, width);
  int best = -1;

  for (guint i = 0; i <= n; i++)
    {
      int first = i == 0 ? 0 : spans[i - 1].col + spans[i - 1].width + GAP;
      int last = (i == n ? cols : spans[i].col - GAP) - width;
      int col = CLAMP (wanted.col, first, last);

      if (first <= last && (best < 0 || abs (col - wanted.col) < abs (best - wanted.col)))
        best = col;
    }
  return best;
}

static MrSpot
find_nearest (const Placing *placing, MrSpot wanted, int width)
{
  int best_cost = G_MAXINT;
  MrSpot best = wanted;

  for (int row = 0; row < placing->grid.rows || best_cost == G_MAXINT; row++)
    {
      int col = find_in_row (placing, (MrSpot){ row, wanted.col }, width);
      int cost = abs (col - wanted.col) + ROW_COST * abs (row - wanted.row);

      if (col >= 0 && cost < best_cost)
        {
          best_cost = cost;
          best = (MrSpot){ row, col };
        }
    }
  return best;
}

static gboolean
is_taken (const MrTableLayout *layout, MrSpot spot, int width)
{
  for (guint i = 0; layout != NULL && i < layout->sets.n_sets; i++)
    if (layout->spots[i].row == spot.row && layout->spots[i].col < spot.col + width + GAP
        && spot.col < layout->spots[i].col + get_width (layout, i) + GAP)
      return TRUE;
  return FALSE;
}

/* How poor a place is for a new set, in columns. Runs gather at the left, by colour, and groups at
 * the right. */
static int
rate_place (const Placing *placing, guint set, MrSpot spot)
{
  const MrTableLayout *layout = placing->layout;
  int lane = get_lane_col (placing->grid, 1) - get_lane_col (placing->grid, 0);
  int middle = get_lane_col (placing->grid, find_lane (placing->grid, placing->grid.cols / 2 - 2));
  guint number;
  int kind = get_kind (layout, placing->tiles, set, &number);
  int astray = abs (spot.col - (kind < KIND_GROUP ? 0 : middle));
  int from_kin = 2 * lane + astray;
  gboolean cramped = FALSE;

  for (guint i = 0; i < placing->placed.len; i++)
    {
      guint other = placing->placed.ids[i];
      MrSpot at = layout->spots[other];
      int across = MAX (spot.col - at.col - get_width (layout, other),
                        at.col - spot.col - get_width (layout, set));
      guint other_number;

      cramped |= at.row == spot.row && across < ROOMY_GAP;

      if (get_kind (layout, placing->tiles, other, &other_number) == kind)
        from_kin = MIN (from_kin, MAX (0, across) + lane * abs (spot.row - at.row)
                                      + abs ((int) number - (int) other_number) / 2);
    }
  return from_kin + spot.row + astray / 8 + cramped * lane
         + ((kind < KIND_GROUP) != (spot.col < middle)) * 2 * lane;
}

/* A lane if one is free, else any gap; and the last free row only when all else is full. Places
 * that are taken in @avoided are left alone if they can be. */
static MrSpot
find_home (const Placing *placing, guint set, const MrTableLayout *avoided)
{
  const int poor = 1000;
  int width = get_width (placing->layout, set);
  MrSpan spans[MR_MAX_TILES];
  int best_cost = G_MAXINT;
  MrSpot best = { 0 };
  int n_free = 0;

  for (int row = 0; row < placing->grid.rows; row++)
    n_free += list_row (placing, row, spans) == 0;
  for (int row = 0; row < placing->grid.rows || best_cost == G_MAXINT; row++)
    for (int lane = 0; lane == 0 || get_lane_col (placing->grid, lane) < placing->grid.cols; lane++)
      {
        MrSpot wanted = { row, get_lane_col (placing->grid, lane) };
        MrSpot spot = { row, find_in_row (placing, wanted, width) };

        if (spot.col < 0)
          continue;

        int cost = rate_place (placing, set, spot) + poor * (spot.col != wanted.col)
                   + 2 * poor * (n_free <= 1 && list_row (placing, row, spans) == 0)
                   + 4 * poor * is_taken (avoided, spot, width);

        if (cost < best_cost)
          {
            best_cost = cost;
            best = spot;
          }
      }
  return best;
}

static gboolean
push_into_row (Placing *placing, guint set, MrSpot spot)
{
  MrSpot *spots = placing->layout->spots;
  MrSpan spans[MR_MAX_TILES];
  MrSpan pusher = { spot.col, get_width (placing->layout, set), set };
  guint n = list_row (placing, spot.row, spans);
  guint place = n;

  for (; place > 0; place--)
    {
      if (2 * spans[place - 1].col + spans[place - 1].width <= 2 * pusher.col + pusher.width)
        break;
      spans[place] = spans[place - 1];
    }
  spans[place] = pusher;
  if (mr_spans_make_room (spans, n + 1, place, placing->grid.cols, GAP) < 0)
    return FALSE;
  for (guint i = 0; i <= n; i++)
    if (placing->pinned[spans[i].owner] && spans[i].col != spots[spans[i].owner].col)
      return FALSE;
  for (guint i = 0; i <= n; i++)
    spots[spans[i].owner] = (MrSpot){ spot.row, spans[i].col };
  return TRUE;
}

/* A pinned set on one side may leave room to push toward the other. */
static gboolean
push_near (Placing *placing, const Claim *claim)
{
  for (int slide = 0; slide <= MAX_SLIDE; slide = (slide <= 0) - slide)
    if (push_into_row (placing, claim->set, (MrSpot){ claim->spot.row, claim->spot.col + slide }))
      return TRUE;
  return FALSE;
}

static void
place (Placing *placing, const Claim *claim, gboolean by_hand, const MrTableLayout *avoided)
{
  MrSpot *spot = &placing->layout->spots[claim->set];
  int width = get_width (placing->layout, claim->set);
  int col = find_in_row (placing, claim->spot, width);
  /* A new set that has borrowed a tile has no right to the place where that lay. */
  gboolean may_push = by_hand || 2 * claim->strength * MR_COLS_PER_TILE >= width;

  if (claim->strength == NO_CLAIM)
    *spot = find_home (placing, claim->set, avoided);
  else if (col >= 0 && abs (col - claim->spot.col) <= MAX_SLIDE)
    *spot = (MrSpot){ claim->spot.row, col };
  else if (!may_push || !push_near (placing, claim))
    *spot = find_nearest (placing, claim->spot, width);
  mr_ids_append (&placing->placed, claim->set);
}

/* Each tile that was on the table votes for the place that leaves it where it is. */
static Claim
make_claim (const MrTableLayout *before, const MrIds *set, const MrHandMove *hand)
{
  MrSpot votes[MR_MAX_TILES];
  guint n_votes = 0;
  int source = -1;
  Claim claim = { .strength = NO_CLAIM };

  for (guint i = 0; i < set->len; i++)
    {
      int index = mr_ids_find (&before->sets.all, set->ids[i]);
      int strength = 0;

      if (index < 0 || (hand != NULL && mr_ids_find (hand->moved, set->ids[i]) >= 0))
        continue;
      votes[n_votes] = mr_table_layout_get_tile_spot (before, index);
      votes[n_votes].col -= MR_COLS_PER_TILE * i;
      for (guint j = 0; j <= n_votes; j++)
        strength += mr_spot_equal (votes[j], votes[n_votes]);
      if (strength > claim.strength)
        {
          claim = (Claim){ 0, votes[n_votes], strength };
          source = mr_id_sets_find (&before->sets, set->ids[i]);
        }
      n_votes++;
    }

  int twin = mr_id_sets_find_set (&before->sets, set);

  if (n_votes == 0 && hand != NULL && hand->spot != NULL)
    return (Claim){ 0, *hand->spot, 0 };
  if (twin >= 0)
    return (Claim){ 0, before->spots[twin], UNCHANGED };
  /* Another player's new set goes beside its kind, wherever it borrowed a tile from. */
  if (hand == NULL && 2 * claim.strength < set->len
      && claim.strength < (int) mr_id_sets_get_length (&before->sets, source))
    claim.strength = NO_CLAIM;
  return claim;
}

/* Whether the set is more than a part of one in @before, and a part of one in @goal. */
static gboolean
is_being_built (const MrTableLayout *before, const MrTableLayout *goal, const MrIds *set)
{
  int old = mr_id_sets_find (&before->sets, set->ids[0]);
  int last = mr_id_sets_find (&goal->sets, set->ids[0]);
  gboolean is_remnant = old >= 0;

  for (guint i = 1; i < set->len; i++)
    {
      if (mr_id_sets_find (&goal->sets, set->ids[i]) != last)
        return FALSE;
      is_remnant &= mr_id_sets_find (&before->sets, set->ids[i]) == old;
    }
  return !is_remnant || mr_id_sets_get_length (&before->sets, old) > set->len;
}

static int
compare_claims (const void *a, const void *b)
{
  const Claim *first = a;
  const Claim *second = b;

  if (first->strength != second->strength)
    return second->strength - first->strength;
  return (int) first->set - (int) second->set;
}

static void
follow (MrTableLayout *self,
        const MrTableLayout *before,
        const MrArrangement *arrangement,
        const MrHandMove *hand,
        const MrTableLayout *goal,
        MrGrid grid)
{
  const MrIdSets *sets = &arrangement->sets;
  MrTableLayout result = { *sets };
  MrGrid extent = mr_table_layout_get_extent (before);
  Placing placing = { &result,
                      &arrangement->tiles,
                      { MAX (grid.rows, extent.rows), MAX (grid.cols, extent.cols) } };
  Claim claims[MR_MAX_TILES];

  for (guint i = 0; i < sets->n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (sets, i, &set);
      claims[i] = make_claim (before, &set, hand);
      if (goal != NULL && is_being_built (before, goal, &set))
        claims[i] =
            (Claim){ 0, make_claim (goal, &set, &(MrHandMove){ &(MrIds){ 0 } }).spot, AT_GOAL };
      claims[i].set = i;
    }
  qsort (claims, sets->n_sets, sizeof *claims, compare_claims);

  for (guint i = 0, offset = 0; i < sets->n_sets; i++)
    {
      /* Several sets put down at once line up. */
      if (claims[i].strength == 0)
        {
          claims[i].spot.col += offset;
          offset += get_width (&result, claims[i].set) + GAP;
        }
      place (&placing, &claims[i], hand != NULL && hand->moved->len > 0,
             hand == NULL ? before : NULL);
      placing.pinned[claims[i].set] = claims[i].strength == UNCHANGED && hand == NULL;
    }
  *self = result;
}

void
mr_table_layout_follow (MrTableLayout *self,
                        const MrTableLayout *before,
                        const MrArrangement *arrangement,
                        const MrHandMove *hand,
                        MrGrid grid)
{
  follow (self, before, arrangement, hand, NULL, grid);
}

void
mr_table_layout_approach (MrTableLayout *self,
                          const MrTableLayout *before,
                          const MrArrangement *arrangement,
                          const MrTableLayout *goal,
                          MrGrid grid)
{
  follow (self, before, arrangement, NULL, goal, grid);
}

/* Some of the table's columns, and how sets are wrapped within them. */
typedef struct
{
  MrGrid grid;
  int start;
  int end;
  int gap; /* the least between two sets */
  gboolean in_lanes;
  const int *kinds; /* by set, if each kind is to start a row */
} Block;

/* Returns how many rows that takes. A set that is too wide for the block overruns its start. */
static int
wrap_sets (MrTableLayout *self, const MrIds *order, Block block)
{
  MrSpot next = { 0, block.start };

  for (guint i = 0; i < order->len; i++)
    {
      guint set = order->ids[i];
      int width = get_width (self, set);

      if (i > 0
          && (next.col + width > block.end
              || (block.kinds != NULL && block.kinds[set] != block.kinds[order->ids[i - 1]])))
        next = (MrSpot){ next.row + 1, block.start };
      next.col = MAX (0, MIN (next.col, block.end - width));
      self->spots[set] = next;
      next.col += width + block.gap;
      if (block.in_lanes)
        next.col = get_lane_col (block.grid, find_lane (block.grid, next.col));
    }
  return next.row + 1;
}

/* As roomily as leaves a free row. */
static void
wrap_to_fit (MrTableLayout *self, const MrIds *order, MrGrid grid)
{
  const Block blocks[] = {
    { grid, get_lane_col (grid, 0), grid.cols, ROOMY_GAP, TRUE },
    { grid, get_lane_col (grid, 0), grid.cols, GAP, TRUE },
    { grid, 0, grid.cols, 2 * GAP },
    { grid, 0, grid.cols, GAP },
  };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    if (wrap_sets (self, order, blocks[i]) < grid.rows)
      return;
}

void
mr_table_layout_flow (MrTableLayout *self, MrGrid grid)
{
  MrIds order;

  mr_table_layout_list_in_order (self, &order);
  wrap_to_fit (self, &order, grid);
}

/* Puts @runs to the left of a lane and @others from there on, trying those near the middle first. */
static gboolean
wrap_side_by_side (
    MrTableLayout *self, const MrIds *runs, const MrIds *others, const int *kinds, MrGrid grid)
{
  int middle = find_lane (grid, grid.cols / 2 - 2);

  for (int shift = 0; abs (shift) < middle; shift = (shift <= 0) - shift)
    {
      Block left = {
        grid, get_lane_col (grid, 0), get_lane_col (grid, middle + shift) - GAP, GAP, TRUE, kinds
      };
      Block right = { grid, left.end + GAP, grid.cols, GAP, TRUE };
      gboolean fits = TRUE;

      for (guint i = 0; i < self->sets.n_sets; i++)
        fits &= get_width (self, i)
                <= (mr_ids_find (runs, i) >= 0 ? left.end - left.start : right.end - right.start);
      if (fits && MAX (wrap_sets (self, runs, left), wrap_sets (self, others, right)) < grid.rows)
        return TRUE;
    }
  return FALSE;
}

void
mr_table_layout_tidy (MrTableLayout *self, const MrTiles *tiles, MrGrid grid)
{
  MrSpot ranks[MR_MAX_TILES];
  int kinds[MR_MAX_TILES];
  MrIds runs = { 0 };
  MrIds others = { 0 };
  MrIds order;

  mr_table_layout_list_in_order (self, &order);
  for (guint i = 0; i < order.len; i++)
    {
      guint number;

      kinds[i] = get_kind (self, tiles, i, &number);
      ranks[i] = (MrSpot){ kinds[i], number * MR_MAX_TILES + i };
    }
  mr_spots_sort (ranks, order.ids, order.len);
  for (guint i = 0; i < order.len; i++)
    mr_ids_append (kinds[order.ids[i]] < KIND_GROUP ? &runs : &others, order.ids[i]);

  if (!wrap_side_by_side (self, &runs, &others, kinds, grid)
      && !wrap_side_by_side (self, &runs, &others, NULL, grid))
    wrap_to_fit (self, &order, grid);
}
