#pragma once

#include "mr-table.h"

G_BEGIN_DECLS

#define MR_TYPE_POSITION (mr_position_get_type ())

/**
 * MrPosition:
 * @table: the table, with every joker read
 * @rack: the player's rack
 * @opened: whether the player has opened
 *
 * What a player has before them as a turn starts. A plain value.
 */
typedef struct
{
  MrTable table;
  MrTiles rack;
  gboolean opened;
} MrPosition;

/**
 * MrAction:
 * @MR_ACTION_PLAY: tiles are laid
 * @MR_ACTION_DRAW: a tile is drawn; with an empty pool, the player passes
 * @MR_ACTION_TIME_OUT: time ran out, and the penalty is drawn
 * @MR_ACTION_DRAW_AND_STAY: tiles are drawn, and the turn goes on. Since: 1.1
 * @MR_ACTION_KEEP: after that, the turn ends with no play. Since: 1.1
 *
 * How a turn ends.
 */
typedef enum
{
  MR_ACTION_PLAY,
  MR_ACTION_DRAW,
  MR_ACTION_TIME_OUT,
  MR_ACTION_DRAW_AND_STAY,
  MR_ACTION_KEEP,
} MrAction;

MR_AVAILABLE_IN_1_0
GType mr_position_get_type (void);
MR_AVAILABLE_IN_1_0
MrPosition *mr_position_copy (const MrPosition *self);
MR_AVAILABLE_IN_1_0
void mr_position_free (MrPosition *self);
MR_AVAILABLE_IN_1_1
gboolean mr_position_is_valid (const MrPosition *self);

MR_AVAILABLE_IN_1_0
void mr_position_list_played (const MrPosition *self, const MrTable *after, MrTiles *played);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrPosition, mr_position_free)

G_END_DECLS
