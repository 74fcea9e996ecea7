#pragma once

#include "mr-look.h"
#include "mr-tile.h"

G_BEGIN_DECLS

/* A tile's height and the radius of its corners, over its width. */
#define MR_TILE_ASPECT 1.36
#define MR_TILE_RADIUS 0.15

/* Each mark has a shape as well as a colour. */
typedef enum
{
  MR_MARK_SELECTED = 1 << 0,
  MR_MARK_OWN = 1 << 1,    /* laid in the turn being drafted */
  MR_MARK_PLAYED = 1 << 2, /* by another player */
  MR_MARK_DRAWN = 1 << 3,
  MR_MARK_HINTED = 1 << 4,
  MR_MARK_FAULT = 1 << 5,
  MR_MARK_PLAYABLE = 1 << 6,
  MR_MARK_CHOICE = 1 << 7, /* a joker that could stand for something else */
  MR_MARK_MOVED = 1 << 8,  /* by another player, from elsewhere on the table */
  MR_MARK_QUIET = 1 << 9,  /* a hint is showing, so lesser marks are left out */
} MrMarks;

int mr_tile_get_height (int width);

/* Paints a tile one unit wide with its top left corner at the origin. Its shadow and marks reach
 * up to MR_TILE_OVERHANG beyond it. */
#define MR_TILE_OVERHANG 0.14
void mr_tile_paint (cairo_t *cr, const MrLookValues *look, MrTile tile, MrMarks marks);
/* The same, with a letter in place of the numeral. */
void
mr_tile_paint_letter (cairo_t *cr, const MrLookValues *look, const char *letter, MrColor color);

/* Draws the tile over @box from a shared picture, made for @width pixels on @widget's screen. */
void mr_tile_snapshot (GtkSnapshot *snapshot,
                       GtkWidget *widget,
                       MrTile tile,
                       MrMarks marks,
                       int width,
                       const graphene_rect_t *box);

G_END_DECLS
