#pragma once

#include "mr-round.h"

G_BEGIN_DECLS

/* All that the seat to move may know: its own rack, the table, and what everyone has seen.
 * A plain value. */
typedef struct
{
  guint n_seats;
  guint seat;
  MrPosition position;
  guint pool_size;
  guint passes; /* how many have passed in a row */
  guint rack_sizes[MR_MAX_SEATS];
  gboolean opened[MR_MAX_SEATS];
  guint draws_in_a_row[MR_MAX_SEATS]; /* each seat's turns since it last laid a tile */
} MrSeatView;

void mr_seat_view_init (MrSeatView *self, MrRound *round);

/* The tiles in the pool and on the other racks, by colour and number. */
void mr_seat_view_list_unseen (const MrSeatView *self, const MrSetup *setup, MrTiles *unseen);

G_END_DECLS
