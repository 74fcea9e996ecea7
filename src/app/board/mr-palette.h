#pragma once

#include "mr-look.h"
#include "mr-tile.h"

G_BEGIN_DECLS

/* Colours are 0xRRGGBB. */
#define MR_WHITE 0xffffff
#define MR_BLACK 0x000000

#define MR_PLAYED_COLOR 0xffd42a
#define MR_HINT_COLOR 0x19d3c5
#define MR_FAULT_COLOR 0xe01b24
#define MR_WARNING_COLOR 0xffb3a7
#define MR_BRASS_COLOR 0xf7d774
#define MR_LAMP_COLOR 0xfff0c8
/* How much of the lamp's colour the felt takes where it is brightest. */
#define MR_LAMP_STRENGTH 0.07

typedef struct
{
  guint32 top; /* the face shades from this */
  guint32 bottom;
  guint32 side;
  guint32 ink;
  guint32 shape;
  guint32 edge; /* round an ink that is too bright to be read alone; else 0 */
} MrTileColors;

/* A joker's own colours are those of the bare joker, and the back's those of MR_TILE_NONE. */
MrTileColors mr_palette_get_tile (const MrLookValues *look, MrTile tile);
/* The ink and shape of what a joker stands for, on the joker's face. */
MrTileColors mr_palette_get_joker_face (const MrLookValues *look, MrColor color);
guint32 mr_palette_get_felt (const MrLookValues *look);
guint32 mr_palette_get_wood (const MrLookValues *look);

GdkRGBA mr_color_to_rgba (guint32 color, double alpha);
guint32 mr_color_mix (guint32 from, guint32 to, double share);
/* Darker, and richer than a mix with black would be. */
guint32 mr_color_deepen (guint32 color, double share);

G_END_DECLS
