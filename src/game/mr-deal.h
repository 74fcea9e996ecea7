#pragma once

#include "mr-referee.h"

G_BEGIN_DECLS

#define MR_TYPE_DEAL (mr_deal_get_type ())

/**
 * MrDeal:
 * @seed: the round's own seed
 * @n_seats: how many play
 * @starter: the seat that moves first
 * @start_draws: the draw for the start, a set for each time that players drew: first everyone in
 *   seat order, then those who had to draw again. Empty if there was no draw
 * @racks: each seat's tiles
 * @pool: the rest, in the order in which they are drawn
 *
 * How a round begins. A plain value.
 */
typedef struct
{
  guint64 seed;
  guint n_seats;
  guint starter;
  MrTable start_draws;
  MrTiles racks[MR_MAX_SEATS];
  MrTiles pool;
} MrDeal;

MR_AVAILABLE_IN_1_0
GType mr_deal_get_type (void);
MR_AVAILABLE_IN_1_0
MrDeal *mr_deal_copy (const MrDeal *self);
MR_AVAILABLE_IN_1_0
void mr_deal_free (MrDeal *self);

MR_AVAILABLE_IN_1_0
gboolean
mr_deal_init (MrDeal *self, const MrSetup *setup, guint n_seats, guint64 seed, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_deal_check (const MrDeal *self, const MrSetup *setup, GError **error);
MR_AVAILABLE_IN_1_0
MrTile mr_deal_get_start_tile (const MrDeal *self, guint draw, guint seat);
MR_AVAILABLE_IN_1_0
void mr_deal_rotate (MrDeal *self, guint seats);

MR_AVAILABLE_IN_1_1
gboolean mr_deal_is_valid (const MrDeal *self);
MR_AVAILABLE_IN_1_1
gboolean mr_deal_init_by_seat (
    MrDeal *self, MrReferee *referee, guint n_seats, guint64 seed, GError **error);

G_END_DECLS
