/* Choosing which of the playable tiles to lay. */

#include "mr-thought-private.h"

/* Empty columns at each end of a grid, so that every number has neighbours. */
#define MARGIN 2
#define FULL_NEED 12000

typedef struct
{
  guint8 at[MR_N_COLORS][MARGIN + MR_N_NUMBERS + MARGIN];
} Grid;

static guint8 *
get_cell (Grid *grid, MrTile tile)
{
  return &grid->at[mr_tile_get_color (tile)][MARGIN + mr_tile_get_number (tile) - 1];
}

static void
add_tiles (Grid *grid, const MrTiles *tiles)
{
  for (guint i = 0; i < tiles->len; i++)
    if (tiles->tiles[i] != MR_TILE_JOKER)
      ++*get_cell (grid, tiles->tiles[i]);
}

/* How badly the unseen tiles lack company on @table. A rival who draws is stuck with tiles that
 * have little, so those are the ones not to help: one with plenty would have been laid by now. */
static int
measure_need (const Grid *table, const Grid *unseen)
{
  int need = 0;

  for (guint color = 0; color < MR_N_COLORS; color++)
    for (guint n = MARGIN; n < MARGIN + MR_N_NUMBERS; n++)
      {
        const guint8 *row = table->at[color];
        int a = table->at[(color + 1) % MR_N_COLORS][n];
        int b = table->at[(color + 2) % MR_N_COLORS][n];
        int c = table->at[(color + 3) % MR_N_COLORS][n];
        int mates = row[n - 1] + row[n + 1] + a + b + c;
        int pairs = row[n - 2] * row[n - 1] + row[n - 1] * row[n + 1] + row[n + 1] * row[n + 2]
                    + a * b + a * c + b * c;

        need += unseen->at[color][n] * FULL_NEED / (4 + 4 * pairs + mates);
      }
  return need;
}

/* The higher, the more the style would like to keep @tile, which @table already holds. */
static int
get_fondness (MrThought *self, MrTile tile, Grid table, const Grid *unseen)
{
  if (tile == MR_TILE_JOKER)
    return G_MAXINT;
  if (self->style->spares == MR_SPARES_ANY)
    return (int) mr_random_below (&self->random, G_MAXINT16);
  if (self->style->spares != MR_SPARES_HELPFUL)
    return -(int) mr_tile_get_number (tile);
  --*get_cell (&table, tile);
  return measure_need (&table, unseen);
}

static guint
find_dearest (MrThought *self, const MrTiles *tiles, const MrPlay *play, const Grid *unseen)
{
  Grid table = { 0 };
  int highest = G_MININT;
  guint dearest = 0;

  add_tiles (&table, &play->after.all);
  for (guint i = 0; i < tiles->len; i++)
    {
      int fondness = get_fondness (self, tiles->tiles[i], table, unseen);

      if (fondness > highest)
        {
          highest = fondness;
          dearest = i;
        }
    }
  return dearest;
}

/* Takes back one tile at a time, the dearest first, with whatever cannot be laid without it. */
void
mr_thought_pare (MrThought *self, guint wanted, MrPlay *play)
{
  MrTiles untried = play->played;
  MrTiles unseen_tiles;
  Grid unseen = { 0 };

  mr_seat_view_list_unseen (self->view, self->setup, &unseen_tiles);
  add_tiles (&unseen, &unseen_tiles);
  while (play->played.len > wanted && untried.len > 0)
    {
      MrTile dearest =
          mr_tiles_remove_index (&untried, find_dearest (self, &untried, play, &unseen));
      MrTiles offer = play->played;
      MrPlay less;

      if (mr_tiles_remove (&offer, dearest)
          && mr_thought_search (self, &offer, 0, MR_SOLVE_ANY_TABLE, &less)
          && less.played.len >= wanted)
        *play = less;
    }
}
