#pragma once

#include "mr-rack-layout.h"
#include "mr-table-layout.h"

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* From one tile to the next in a set, at the normal text size. Anything smaller is hard to hit. */
#define MR_MIN_PITCH 26

/* A grid in pixels. */
typedef struct
{
  MrGrid grid;
  int pitch;
  int col_width;
  int row_height;
  int tile_width;
  int tile_height;
  int left;
  int top;
  int height;             /* of what is in view */
  int full_height;        /* more than that, if it scrolls */
  gboolean has_spare_row; /* a tile that is put below the last row opens another */
} MrMetrics;

typedef struct
{
  int width;
  int height;
  double text_scale;
} MrSpace;

/* The largest tiles that leave room for @n_tiles and show the whole of @extent. */
void mr_metrics_for_table (MrMetrics *self, MrSpace space, guint n_tiles, MrGrid extent);
/* As above, for a new space. Wraps @layout afresh if it would make the tiles needlessly small. */
void mr_metrics_fit_table (MrMetrics *self, MrSpace space, guint n_tiles, MrTableLayout *layout);
/* Chooses how much of the board's @space the rack takes. */
void mr_metrics_for_rack (MrMetrics *self, MrSpace space, guint n_tiles, int chosen_rows);

GdkRectangle mr_metrics_get_tile_box (const MrMetrics *self, MrSpot spot);
/* The plate under a set, with the lip below the tiles by which it is picked up. */
GdkRectangle mr_metrics_get_set_box (const MrMetrics *self, MrSpot spot, guint length);
GdkRectangle mr_metrics_get_rack_box (const MrMetrics *self);
/* On the rack's ledge, below the tiles from @first to @last. */
GdkRectangle mr_metrics_get_grip_box (const MrMetrics *self,
                                      const GdkRectangle *first,
                                      const GdkRectangle *last);
/* The nearest row, and the column with its fraction. */
int mr_metrics_get_row (const MrMetrics *self, double y);
double mr_metrics_get_col (const MrMetrics *self, double x);

G_END_DECLS
