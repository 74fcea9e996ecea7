#pragma once

#include "mr-deal.h"
#include "mr-position.h"

G_BEGIN_DECLS

#define MR_TYPE_STATE (mr_state_get_type ())

/**
 * MrMove:
 * @seat: whose turn it was
 * @action: how it ended
 * @after: the table after a play; after a time-out or a draw, what was put back, if anything
 * @played: the tiles that left the rack
 * @drawn: the tiles that came from the pool; a draw of none was a pass
 *
 * A finished turn, or the draw with which one began. A plain value.
 */
typedef struct
{
  guint seat;
  MrAction action;
  MrTable after;
  MrTiles played;
  MrTiles drawn;
} MrMove;

/**
 * MrState:
 * @n_seats: how many play
 * @seat: whose turn it is; once the round is over, whose was last
 * @passes: how many have passed in a row
 * @over: whether someone went out, or the round is blocked
 * @opened: which seats have opened
 * @racks: each seat's tiles, the last drawn last
 * @table: the table
 * @pool: the pool, in the order in which it is drawn
 *
 * Everything about a round between two turns, hidden tiles included. A plain value.
 */
typedef struct
{
  guint n_seats;
  guint seat;
  guint passes;
  gboolean over;
  gboolean opened[MR_MAX_SEATS];
  MrTiles racks[MR_MAX_SEATS];
  MrTable table;
  MrTiles pool;
} MrState;

MR_AVAILABLE_IN_1_0
GType mr_state_get_type (void);
MR_AVAILABLE_IN_1_0
MrState *mr_state_copy (const MrState *self);
MR_AVAILABLE_IN_1_0
void mr_state_free (MrState *self);

MR_AVAILABLE_IN_1_0
void mr_state_init (MrState *self, const MrDeal *deal);
MR_AVAILABLE_IN_1_0
void mr_state_get_position (const MrState *self, guint seat, MrPosition *position);
MR_AVAILABLE_IN_1_0
void mr_state_make_play (const MrState *self, const MrTable *after, MrMove *move);
MR_AVAILABLE_IN_1_0
void mr_state_make_draw (const MrState *self, guint n_tiles, MrMove *move);
MR_AVAILABLE_IN_1_0
gboolean mr_state_apply (const MrState *self, const MrMove *move, MrState *next, GError **error);

MR_AVAILABLE_IN_1_1
gboolean mr_state_is_valid (const MrState *self);
MR_AVAILABLE_IN_1_1
gboolean mr_move_is_valid (const MrMove *self);

G_END_DECLS
