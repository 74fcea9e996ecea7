#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * MrColor:
 * @MR_COLOR_RED: `R`
 * @MR_COLOR_BLUE: `B`
 * @MR_COLOR_BLACK: `K`
 * @MR_COLOR_ORANGE: `O`
 *
 * The colours, in the order in which a joker fills a group.
 */
typedef enum
{
  MR_COLOR_RED,
  MR_COLOR_BLUE,
  MR_COLOR_BLACK,
  MR_COLOR_ORANGE,
} MrColor;

#define MR_N_COLORS 4
#define MR_N_NUMBERS 13

/**
 * MrTile:
 *
 * A numbered tile, a bare joker, or a joker with the tile that it stands for (its face).
 * Copies are equal: a tile has no identity.
 */
typedef guint8 MrTile;

#define MR_TILE_NONE 0
#define MR_TILE_JOKER 64

/* The 52 numbered kinds, colour by colour, and then the joker. */
#define MR_KIND_JOKER 52
#define MR_N_KINDS 53

MR_AVAILABLE_IN_1_0
MrTile mr_tile_new (MrColor color, guint number);
MR_AVAILABLE_IN_1_0
MrTile mr_tile_new_joker (MrTile face);
MR_AVAILABLE_IN_1_0
MrTile mr_tile_from_kind (guint kind);
MR_AVAILABLE_IN_1_0
guint mr_tile_get_kind (MrTile tile);
MR_AVAILABLE_IN_1_1
gboolean mr_tile_is_valid (MrTile tile);
MR_AVAILABLE_IN_1_0
gboolean mr_tile_is_joker (MrTile tile);
MR_AVAILABLE_IN_1_0
MrTile mr_tile_get_face (MrTile tile);
MR_AVAILABLE_IN_1_0
MrTile mr_tile_get_bare (MrTile tile);
MR_AVAILABLE_IN_1_0
MrColor mr_tile_get_color (MrTile tile);
MR_AVAILABLE_IN_1_0
guint mr_tile_get_number (MrTile tile);
MR_AVAILABLE_IN_1_0
char *mr_tile_dup_name (MrTile tile);

G_END_DECLS
