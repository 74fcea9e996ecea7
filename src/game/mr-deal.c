#include "config.h"

#include "mr-deal.h"

#include "mr-error.h"
#include "mr-random.h"
#include "mr-value-type.h"

#include <glib/gi18n-lib.h>

/**
 * mr_deal_copy:
 * @self: a deal
 *
 * Returns: (transfer full): a copy
 */

/**
 * mr_deal_free:
 * @self: a copy
 *
 * Frees it.
 */
MR_DEFINE_VALUE_TYPE (MrDeal, mr_deal)

/* Of the seats in @drawing, who drew @tiles in seat order, returns those who must draw again: the
 * tied highest, and whoever drew a joker. One seat alone has won the start. */
static guint
find_contenders (guint drawing, const MrTiles *tiles)
{
  guint highest = 0;
  guint contenders = 0;

  for (guint i = 0; i < tiles->len; i++)
    highest = MAX (highest, mr_tile_get_number (tiles->tiles[i]));
  for (guint seat = 0, i = 0; seat < MR_MAX_SEATS && i < tiles->len; seat++)
    if ((drawing & 1U << seat) != 0)
      {
        MrTile tile = tiles->tiles[i++];

        if (mr_tile_is_joker (tile) || mr_tile_get_number (tile) == highest)
          contenders |= 1U << seat;
      }
  return contenders;
}

static void
draw_for_start (MrDeal *self, MrTiles deck, MrRandom *random)
{
  guint drawing = (1U << self->n_seats) - 1;

  mr_random_shuffle (random, &deck);
  while ((drawing & (drawing - 1)) != 0 && deck.len >= self->n_seats)
    {
      MrTiles drawn = { 0 };

      for (guint seat = 0; seat < self->n_seats; seat++)
        if ((drawing & 1U << seat) != 0)
          mr_tiles_append (&drawn, deck.tiles[--deck.len]);
      mr_table_add_set (&self->start_draws, &drawn);
      drawing = find_contenders (drawing, &drawn);
    }
  self->starter = g_bit_nth_lsf (drawing, -1);
}

/**
 * mr_deal_is_valid:
 * @self: (nullable): a deal
 *
 * Returns: whether it is there, with a possible number of seats and real tiles. mr_deal_check()
 *   holds it to the rules
 *
 * Since: 1.1
 */
gboolean
mr_deal_is_valid (const MrDeal *self)
{
  if (self == NULL || self->n_seats > MR_MAX_SEATS || self->starter >= self->n_seats)
    return FALSE;
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (!mr_tiles_is_valid (&self->racks[seat]))
      return FALSE;
  return mr_table_is_valid (&self->start_draws) && mr_tiles_is_valid (&self->pool);
}

static gboolean
deal (MrDeal *self,
      const MrSetup *setup,
      const guint rack_sizes[MR_MAX_SEATS],
      guint n_seats,
      guint64 seed,
      GError **error)
{
  MrRandom random = { seed };
  MrBag deck;
  guint n_dealt = 0;

  if (!mr_setup_check_seats (setup, n_seats, error))
    return FALSE;

  *self = (MrDeal){ .seed = seed, .n_seats = n_seats };
  mr_setup_get_deck (setup, &deck);
  mr_bag_list (&deck, &self->pool);
  for (guint seat = 0; seat < n_seats; seat++)
    n_dealt += rack_sizes[seat];
  if (n_dealt > self->pool.len)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH,
                           _ ("There are not enough tiles to deal to so many players."));
      return FALSE;
    }

  draw_for_start (self, self->pool, &random);
  mr_random_shuffle (&random, &self->pool);
  for (guint seat = 0; seat < n_seats; seat++)
    while (self->racks[seat].len < rack_sizes[seat])
      mr_tiles_append (&self->racks[seat], self->pool.tiles[--self->pool.len]);
  return TRUE;
}

/**
 * mr_deal_init:
 * @self: the deal to fill in
 * @setup: the rules' deck and rack size
 * @n_seats: how many play
 * @seed: the round's seed; one seed gives one deal on every machine
 * @error: return location for an error
 *
 * Draws for the start, shuffles and deals.
 *
 * Returns: whether the rules have room and tiles for so many players
 */
gboolean
mr_deal_init (MrDeal *self, const MrSetup *setup, guint n_seats, guint64 seed, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  guint rack_sizes[MR_MAX_SEATS];

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    rack_sizes[seat] = mr_setup_get_rack_size (setup);
  return deal (self, setup, rack_sizes, n_seats, seed, error);
}

/**
 * mr_deal_init_by_seat:
 * @self: the deal to fill in
 * @referee: a referee
 * @n_seats: how many play
 * @seed: the round's seed
 * @error: return location for an error
 *
 * As mr_deal_init(), but each seat is dealt as many tiles as its own settings say.
 *
 * Returns: whether the rules have room and tiles for so many players
 *
 * Since: 1.1
 */
gboolean
mr_deal_init_by_seat (MrDeal *self, MrReferee *referee, guint n_seats, guint64 seed, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (MR_IS_REFEREE (referee), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  guint rack_sizes[MR_MAX_SEATS];

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    rack_sizes[seat] =
        mr_setup_get_rack_size (mr_referee_get_setup (mr_referee_for_seat (referee, seat)));
  return deal (self, mr_referee_get_setup (referee), rack_sizes, n_seats, seed, error);
}

/**
 * mr_deal_check:
 * @self: a deal from outside, such as a file
 * @setup: the rules' deck
 * @error: return location for an error
 *
 * Returns: whether it has a possible number of seats, each with tiles, and the whole deck
 */
gboolean
mr_deal_check (const MrDeal *self, const MrSetup *setup, GError **error)
{
  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);
  g_return_val_if_fail (self != NULL, FALSE);

  MrBag dealt = { 0 };
  MrBag deck;
  gboolean whole = mr_deal_is_valid (self);

  if (!mr_setup_check_seats (setup, self->n_seats, error))
    return FALSE;

  if (whole)
    mr_bag_add (&dealt, &self->pool);
  for (guint seat = 0; whole && seat < self->n_seats; seat++)
    {
      mr_bag_add (&dealt, &self->racks[seat]);
      whole &= self->racks[seat].len > 0;
    }
  if (!mr_setup_check_supply (setup, &dealt, error))
    return FALSE;

  mr_setup_get_deck (setup, &deck);
  if (whole && mr_bag_equal (&dealt, &deck))
    return TRUE;
  g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                       _ ("The tiles of the deal do not add up to the game’s tiles."));
  return FALSE;
}

/**
 * mr_deal_get_start_tile:
 * @self: a deal
 * @draw: which time that players drew for the start, from 0
 * @seat: a seat
 *
 * Returns: the tile that it drew then, or %MR_TILE_NONE if it was out of the draw
 */
MrTile
mr_deal_get_start_tile (const MrDeal *self, guint draw, guint seat)
{
  g_return_val_if_fail (mr_deal_is_valid (self), 0);

  guint drawing = (1U << self->n_seats) - 1;
  guint place = 0;
  MrTiles tiles;

  if (draw >= self->start_draws.n_sets)
    return MR_TILE_NONE;
  for (guint i = 0; i < draw; i++)
    {
      mr_table_get_set (&self->start_draws, i, &tiles);
      drawing = find_contenders (drawing, &tiles);
    }
  if (seat >= self->n_seats || (drawing & 1U << seat) == 0)
    return MR_TILE_NONE;

  for (guint earlier = 0; earlier < seat; earlier++)
    place += (drawing & 1U << earlier) != 0;
  mr_table_get_set (&self->start_draws, draw, &tiles);
  return mr_tiles_get (&tiles, place);
}

/**
 * mr_deal_rotate:
 * @self: a deal
 * @seats: how far
 *
 * Hands each rack, and the start, on to the seat so many places later.
 */
void
mr_deal_rotate (MrDeal *self, guint seats)
{
  g_return_if_fail (mr_deal_is_valid (self));

  const MrDeal old = *self;

  seats %= old.n_seats;
  self->starter = (old.starter + seats) % old.n_seats;
  for (guint seat = 0; seat < old.n_seats; seat++)
    self->racks[(seat + seats) % old.n_seats] = old.racks[seat];

  self->start_draws = (MrTable){ 0 };
  for (guint draw = 0; draw < old.start_draws.n_sets; draw++)
    {
      MrTiles drawn = { 0 };

      for (guint seat = 0; seat < old.n_seats; seat++)
        {
          MrTile tile =
              mr_deal_get_start_tile (&old, draw, (seat + old.n_seats - seats) % old.n_seats);

          if (tile != MR_TILE_NONE)
            mr_tiles_append (&drawn, tile);
        }
      mr_table_add_set (&self->start_draws, &drawn);
    }
}
