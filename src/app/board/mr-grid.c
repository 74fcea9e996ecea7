#include "mr-grid.h"

#include <stdlib.h>

gboolean
mr_spot_equal (MrSpot a, MrSpot b)
{
  return a.row == b.row && a.col == b.col;
}

int
mr_spot_compare (MrSpot a, MrSpot b)
{
  return a.row != b.row ? a.row - b.row : a.col - b.col;
}

static int
compare_indexes (gconstpointer a, gconstpointer b, gpointer data)
{
  const MrSpot *spots = data;

  return mr_spot_compare (spots[*(const guint8 *) a], spots[*(const guint8 *) b]);
}

void
mr_spots_sort (const MrSpot *spots, guint8 *order, guint n)
{
  qsort_r (order, n, sizeof *order, compare_indexes, (gpointer) spots);
}

static int
move_span (MrSpan *span, int col)
{
  int distance = abs (col - span->col);

  span->col = col;
  return distance;
}

int
mr_spans_make_room (MrSpan *spans, guint n, guint pusher, int cols, int gap)
{
  int before = 0;
  int after = spans[pusher].width;

  for (guint i = 0; i < n; i++)
    if (i != pusher)
      *(i < pusher ? &before : &after) += spans[i].width + gap;
  if (before + after > cols)
    return -1;

  int moved = move_span (&spans[pusher], CLAMP (spans[pusher].col, before, cols - after));

  for (guint i = pusher; i-- > 0;)
    moved += move_span (&spans[i], MIN (spans[i].col, spans[i + 1].col - gap - spans[i].width));
  for (guint i = pusher + 1; i < n; i++)
    moved += move_span (&spans[i], MAX (spans[i].col, spans[i - 1].col + spans[i - 1].width + gap));
  return moved;
}
