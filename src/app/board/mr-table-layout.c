#include "mr-table-layout.h"

#include "mr-set.h"

#include <stdlib.h>
#include <string.h>

#define GAP 1
/* Leaves room to extend a set by a tile. */
#define ROOMY_GAP (MR_COLS_PER_TILE + GAP)
/* A row's distance, in columns. It is dear, because the eye loses a set that changes rows. */
#define ROW_COST 7
#define MAX_SLIDE (2 * MR_COLS_PER_TILE)

typedef struct
{
  MrTableLayout *layout;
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
  UNCHANGED = G_MAXINT16,
};

guint
mr_table_layout_get_length (const MrTableLayout *self, guint set)
{
  return self->sets.ends[set] - mr_id_sets_get_start (&self->sets, set);
}

static int
get_width (const MrTableLayout *self, guint set)
{
  return MR_COLS_PER_TILE * (int) mr_table_layout_get_length (self, set);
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

int
mr_table_layout_find_set (const MrTableLayout *self, const MrIds *set)
{
  return mr_id_sets_find_set (&self->sets, set);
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
find_in_row (const Placing *placing, MrSpot wanted, int width, int gap)
{
  MrSpan spans[MR_MAX_TILES];
  guint n = list_row (placing, wanted.row, spans);
  int cols = MAX (placing->grid.cols, width);
  int best = -1;

  for (guint i = 0; i <= n; i++)
    {
      int first = i == 0 ? 0 : spans[i - 1].col + spans[i - 1].width + gap;
      int last = (i == n ? cols : spans[i].col - gap) - width;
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
      int col = find_in_row (placing, (MrSpot){ row, wanted.col }, width, GAP);
      int cost = abs (col - wanted.col) + ROW_COST * abs (row - wanted.row);

      if (col >= 0 && cost < best_cost)
        {
          best_cost = cost;
          best = (MrSpot){ row, col };
        }
    }
  return best;
}

static MrSpot
find_roomy (const Placing *placing, int width)
{
  MrSpot start = { 0, ROOMY_GAP };

  for (int gap = ROOMY_GAP; gap > GAP; gap--)
    for (int row = 0; row < placing->grid.rows; row++)
      {
        int col = find_in_row (placing, (MrSpot){ row, start.col }, width, gap);

        if (col >= 0)
          return (MrSpot){ row, col };
      }
  return find_nearest (placing, start, width);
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
place (Placing *placing, const Claim *claim, gboolean by_hand)
{
  MrSpot *spot = &placing->layout->spots[claim->set];
  int width = get_width (placing->layout, claim->set);
  int col = find_in_row (placing, claim->spot, width, GAP);
  /* A new set that has borrowed a tile has no right to the place where that lay. */
  gboolean may_push = by_hand || 2 * claim->strength * MR_COLS_PER_TILE >= width;

  if (claim->strength == NO_CLAIM)
    *spot = find_roomy (placing, width);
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
        claim = (Claim){ 0, votes[n_votes], strength };
      n_votes++;
    }

  int twin = mr_table_layout_find_set (before, set);

  if (n_votes == 0 && hand != NULL && hand->spot != NULL)
    return (Claim){ 0, *hand->spot, 0 };
  return twin >= 0 ? (Claim){ 0, before->spots[twin], UNCHANGED } : claim;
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

void
mr_table_layout_follow (MrTableLayout *self,
                        const MrTableLayout *before,
                        const MrIdSets *sets,
                        const MrHandMove *hand,
                        MrGrid grid)
{
  MrTableLayout result = { *sets };
  MrGrid extent = mr_table_layout_get_extent (before);
  Placing placing = { &result, { MAX (grid.rows, extent.rows), MAX (grid.cols, extent.cols) } };
  Claim claims[MR_MAX_TILES];

  for (guint i = 0; i < sets->n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (sets, i, &set);
      claims[i] = make_claim (before, &set, hand);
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
      place (&placing, &claims[i], hand != NULL && hand->moved->len > 0);
      placing.pinned[claims[i].set] = claims[i].strength == UNCHANGED && hand == NULL;
    }
  *self = result;
}

/* Starts a new row wherever @kinds, if given, changes. Returns how many rows that takes. */
static int
wrap_sets (MrTableLayout *self, const MrIds *order, const int *kinds, int cols, int gap)
{
  int margin = gap == ROOMY_GAP ? gap : 0;
  MrSpot next = { 0, margin };

  for (guint i = 0; i < order->len; i++)
    {
      guint set = order->ids[i];
      int width = get_width (self, set);
      gboolean is_new_kind = i > 0 && kinds != NULL && kinds[set] != kinds[order->ids[i - 1]];

      if (i > 0 && (is_new_kind || next.col + width > cols))
        next = (MrSpot){ next.row + 1, margin };
      next.col = MAX (0, MIN (next.col, cols - width));
      self->spots[set] = next;
      next.col += width + gap;
    }
  return next.row + 1;
}

static void
wrap_to_fit (MrTableLayout *self, const MrIds *order, MrGrid grid)
{
  int gap = ROOMY_GAP;

  while (wrap_sets (self, order, NULL, grid.cols, gap) > grid.rows && gap > GAP)
    gap--;
}

void
mr_table_layout_flow (MrTableLayout *self, MrGrid grid)
{
  MrIds order;

  mr_table_layout_list_in_order (self, &order);
  wrap_to_fit (self, &order, grid);
}

void
mr_table_layout_tidy (MrTableLayout *self, const MrTiles *tiles, MrGrid grid)
{
  enum
  {
    GROUPS = MR_N_COLORS,
    OTHERS,
  };
  MrArrangement arrangement = { *tiles, self->sets };
  MrSpot ranks[MR_MAX_TILES];
  int by_color[MR_MAX_TILES];
  int by_shape[MR_MAX_TILES];
  MrIds order;

  mr_table_layout_list_in_order (self, &order);
  for (guint i = 0; i < order.len; i++)
    {
      MrTiles set;

      mr_arrangement_get_set (&arrangement, i, &set);
      by_color[i] = mr_set_is_run (&set, MR_WRAP_ROUND) ? (int) mr_tile_get_color (set.tiles[0])
                    : mr_set_is_group (&set)            ? GROUPS
                                                        : OTHERS;
      by_shape[i] = by_color[i] >= GROUPS;
      ranks[i] = (MrSpot){ by_color[i], mr_tile_get_number (set.tiles[0]) * MR_MAX_TILES + i };
    }
  mr_spots_sort (ranks, order.ids, order.len);

  if (wrap_sets (self, &order, by_color, grid.cols, ROOMY_GAP) > grid.rows
      && wrap_sets (self, &order, by_shape, grid.cols, ROOMY_GAP) > grid.rows)
    wrap_to_fit (self, &order, grid);
}
