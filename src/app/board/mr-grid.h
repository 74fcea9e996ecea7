#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  gint16 row;
  gint16 col;
} MrSpot;

typedef struct
{
  int rows;
  int cols;
} MrGrid;

/* Something that lies in a row of a grid. */
typedef struct
{
  int col;
  int width;
  guint owner;
} MrSpan;

gboolean mr_spot_equal (MrSpot a, MrSpot b);
/* Negative if @a comes first in reading order. */
int mr_spot_compare (MrSpot a, MrSpot b);
/* Sorts the indexes in @order by the spots that they index. */
void mr_spots_sort (const MrSpot *spots, guint8 *order, guint n);

/* Pushes the others away from the span @pusher, which gives way only at the row's ends. The spans
 * keep their order. Returns how far they moved in all, or -1 if the row is too short. */
int mr_spans_make_room (MrSpan *spans, guint n, guint pusher, int cols, int gap);

G_END_DECLS
