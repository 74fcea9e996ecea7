/* How large the tiles are. */

#include "mr-metrics.h"

#include "mr-tile-art.h"

#include <math.h>

#define TABLE_ROW 1.62 /* a row's height, in pitches */
#define RACK_ROW 1.54
#define RACK_FOOT 0.16 /* below the last row: its front edge, and its shadow */
#define MARGIN 0.22
#define TABLE_TOP 0.4
#define MIN_TILES_ACROSS 10
#define COMFORTABLE_PITCH 48
/* Tiles grow past a comfortable size only while this many places remain, most of a round's need. */
#define AMPLE_PLACES 120
/* The room that is asked for grows in large steps, so that tiles seldom change size. */
#define PLACES_STEP 40
#define PLACES_PER_TILE 1.4
#define SPARE_PLACES 10
#define TOLERABLE_SHRINKING 0.75

#define RACK_PITCHES_PER_HEIGHT 11
#define COMFORTABLE_RACK_PITCH 38
#define MAX_RACK_SHARE 0.42
#define MIN_RACK_HEIGHT 60
#define SPARE_SLOTS 4 /* for the gaps between the colours */

static int
round_down_to_even (double value)
{
  return MAX (2, 2 * (int) (value / 2));
}

static int
get_margin (int pitch)
{
  return (int) (pitch * MARGIN);
}

/* The largest pitch at which so many tiles lie side by side. */
static int
get_pitch_across (MrSpace space, double n_tiles)
{
  return round_down_to_even (space.width / (n_tiles + 2 * MARGIN));
}

static int
get_min_pitch (MrSpace space)
{
  return MIN (round_down_to_even (MR_MIN_PITCH * space.text_scale),
              MAX (MR_MIN_PITCH, get_pitch_across (space, MR_N_NUMBERS)));
}

static void
set_pitch (MrMetrics *self, int width, int pitch, int cols_per_tile, double row)
{
  self->has_spare_row = FALSE;
  self->pitch = pitch;
  self->col_width = pitch / cols_per_tile;
  self->row_height = (int) (pitch * row);
  self->tile_width = MAX (1, pitch - MAX (1, pitch / 18));
  self->tile_height = mr_tile_get_height (self->tile_width);
  self->grid.cols = MAX (cols_per_tile, (width - 2 * get_margin (pitch)) / self->col_width);
  self->left = (width - self->grid.cols * self->col_width) / 2;
  self->top = get_margin (pitch);
}

static void
set_table_pitch (MrMetrics *self, MrSpace space, int pitch)
{
  set_pitch (self, space.width, pitch, MR_COLS_PER_TILE, TABLE_ROW);
  self->top = (int) (pitch * TABLE_TOP);
  self->grid.rows = MAX (1, (space.height - self->top) / self->row_height);
  self->height = self->full_height = space.height;
}

static gboolean
is_enough (const MrMetrics *self, MrSpace space, guint n_tiles, MrGrid extent)
{
  int places = self->grid.rows * self->grid.cols / MR_COLS_PER_TILE;
  double needed = PLACES_STEP * ceil ((n_tiles * PLACES_PER_TILE + SPARE_PLACES) / PLACES_STEP);

  return self->grid.cols >= extent.cols && self->grid.rows >= extent.rows && places >= needed
         && (places >= AMPLE_PLACES || self->pitch <= COMFORTABLE_PITCH * space.text_scale);
}

/* Nothing scrolls sideways, so a set that is too long for the window overrules the usable size. */
static int
get_least_table_pitch (MrSpace space, int cols)
{
  MrMetrics metrics;

  set_table_pitch (&metrics, space, get_min_pitch (space));
  while (metrics.grid.cols < cols && metrics.pitch > MR_COLS_PER_TILE)
    set_table_pitch (&metrics, space, metrics.pitch - 2);
  return metrics.pitch;
}

void
mr_metrics_for_table (MrMetrics *self, MrSpace space, guint n_tiles, MrGrid extent)
{
  int least = get_least_table_pitch (space, extent.cols);
  int pitch = MAX (least, get_pitch_across (space, MIN_TILES_ACROSS));

  do
    set_table_pitch (self, space, pitch);
  while (!is_enough (self, space, n_tiles, extent) && (pitch -= 2) >= least);

  if (extent.rows > self->grid.rows)
    {
      self->grid.rows = extent.rows;
      self->full_height = self->top + self->grid.rows * self->row_height;
    }
  else
    {
      /* What is left over goes above and below, and a little of it between the rows. */
      int spare = MAX (0, space.height - self->top - self->grid.rows * self->row_height);
      int between = MIN (spare / (self->grid.rows + 1), self->pitch / 4);

      self->row_height += between;
      self->top += (spare - between * (self->grid.rows - 1)) / 2;
    }
}

void
mr_metrics_fit_table (MrMetrics *self, MrSpace space, guint n_tiles, MrTableLayout *layout)
{
  MrTableLayout wrapped = *layout;
  MrMetrics fresh;

  mr_metrics_for_table (&fresh, space, n_tiles, mr_table_layout_get_least_extent (layout));
  mr_table_layout_flow (&wrapped, fresh.grid);
  mr_metrics_for_table (&fresh, space, n_tiles, mr_table_layout_get_need (&wrapped));

  mr_metrics_for_table (self, space, n_tiles, mr_table_layout_get_need (layout));
  if (self->pitch
          < MAX (fresh.pitch * TOLERABLE_SHRINKING, MIN (fresh.pitch, get_min_pitch (space)))
      || self->full_height > fresh.full_height + self->row_height)
    {
      *self = fresh;
      *layout = wrapped;
    }
}

static void
set_rack_pitch (MrMetrics *self, MrSpace space, int pitch, int n_slots, int min_rows)
{
  /* Where there is width to spare, felt shows at both ends. */
  int inset = space.width > 2 * MIN_TILES_ACROSS * pitch ? pitch / 4 : 0;

  set_pitch (self, space.width - 2 * inset, pitch, 1, RACK_ROW);
  self->left += inset;
  self->grid.rows = MAX (min_rows, (n_slots + self->grid.cols - 1) / self->grid.cols);
  self->full_height = MAX (MIN_RACK_HEIGHT, self->top + self->grid.rows * self->row_height
                                                + (int) (pitch * RACK_FOOT));
  self->height = self->full_height;
}

void
mr_metrics_for_rack (MrMetrics *self, MrSpace space, guint n_tiles, int chosen_rows)
{
  int n_slots = (int) (n_tiles + MAX (SPARE_SLOTS, n_tiles / 6));
  int least = get_min_pitch (space);
  int most = round_down_to_even (MAX ((double) space.height / RACK_PITCHES_PER_HEIGHT,
                                      COMFORTABLE_RACK_PITCH * space.text_scale));
  int max_height = MAX (MIN_RACK_HEIGHT, (int) (space.height * MAX_RACK_SHARE));

  most = MAX (least, MIN (most, get_pitch_across (space, MIN_TILES_ACROSS)));

  int usual_rows = (2 * RACK_ROW + MARGIN) * most <= max_height ? 2 : 1;

  /* Slightly smaller tiles come before a taller rack, which would squeeze the table. */
  for (int rows = CLAMP (chosen_rows, 1, usual_rows); rows <= usual_rows; rows++)
    {
      set_rack_pitch (self, space, most, 0, rows);

      int usual_height = self->height;

      for (int pitch = most; pitch >= MAX (least, most * TOLERABLE_SHRINKING); pitch -= 2)
        {
          set_rack_pitch (self, space, pitch, n_slots, rows);
          if (self->height <= usual_height)
            {
              self->top += (usual_height - self->height) / 2;
              self->height = self->full_height = usual_height;
              self->has_spare_row = self->grid.rows < usual_rows;
              return;
            }
        }
    }
  while (self->height > max_height && self->pitch > least)
    set_rack_pitch (self, space, self->pitch - 2, n_slots, usual_rows);
  self->height = MIN (self->height, max_height);
}

GdkRectangle
mr_metrics_get_tile_box (const MrMetrics *self, MrSpot spot)
{
  return (
      GdkRectangle){ self->left + spot.col * self->col_width + (self->pitch - self->tile_width) / 2,
                     self->top + spot.row * self->row_height, self->tile_width, self->tile_height };
}

GdkRectangle
mr_metrics_get_set_box (const MrMetrics *self, MrSpot spot, guint length)
{
  GdkRectangle first = mr_metrics_get_tile_box (self, spot);
  int rim = MAX (2, self->pitch / 14);
  int lip = self->pitch / 5;

  return (GdkRectangle){ first.x - rim, first.y - rim,
                         ((int) length - 1) * self->pitch + first.width + 2 * rim,
                         rim + first.height + lip };
}

GdkRectangle
mr_metrics_get_rack_box (const MrMetrics *self)
{
  int end = MIN (self->left - 1, self->pitch / 4);

  return (GdkRectangle){ self->left - end, 0, self->grid.cols * self->col_width + 2 * end,
                         self->full_height - self->pitch / 10 };
}

GdkRectangle
mr_metrics_get_grip_box (const MrMetrics *self, const GdkRectangle *first, const GdkRectangle *last)
{
  return (GdkRectangle){ first->x, first->y + first->height, last->x + last->width - first->x,
                         self->row_height - first->height };
}

int
mr_metrics_get_row (const MrMetrics *self, double y)
{
  int row = (int) round ((y - self->top - self->tile_height / 2.0) / self->row_height);

  return CLAMP (row, 0, self->grid.rows - 1 + self->has_spare_row);
}

double
mr_metrics_get_col (const MrMetrics *self, double x)
{
  return (x - self->left) / self->col_width;
}
