#include "mr-materials.h"

#include "mr-palette.h"
#include "mr-shapes.h"
#include "mr-tile-art.h"

#include <math.h>

#define NAP_SIZE 96
#define LIGHT_SIZE 48
#define GRAIN_WIDTH 256
#define GRAIN_HEIGHT 96

/* How much a pixel lightens what is under it, or darkens it if negative: from -1 to 1. */
typedef double (*Shader) (int x, int y);

static GdkTexture *
make_shading (int width, int height, Shader shader, guint32 light)
{
  gsize stride = sizeof (guint32) * width;
  guint32 *pixels = g_malloc (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        double value = shader (x, y);

        *pixels++ = (guint32) (fabs (value) * 255) << 24
                    | (value > 0 ? mr_color_mix (MR_BLACK, light, value) : MR_BLACK);
      }
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* From -1 to 1, and always the same for a place. */
static double
get_speck (int x, int y)
{
  guint32 hash = (guint32) x * 0x9e3779b1U ^ (guint32) y * 0x85ebca77U;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 12) * 0x297a2d39U;
  return (hash >> 16) / 32767.5 - 1;
}

/* Specks, blended smoothly into one another. */
static double
get_noise (double x, double y)
{
  int left = (int) x;
  int top = (int) y;
  double u = (x - left) * (x - left) * (3 - 2 * (x - left));
  double v = (y - top) * (y - top) * (3 - 2 * (y - top));

  return (get_speck (left, top) * (1 - u) + get_speck (left + 1, top) * u) * (1 - v)
         + (get_speck (left, top + 1) * (1 - u) + get_speck (left + 1, top + 1) * u) * v;
}

/* Short fibres that lie across and down. */
static double
shade_nap (int x, int y)
{
  double fibres =
      get_speck (x, y) + get_speck (x / 2, y + NAP_SIZE) + get_speck (x + NAP_SIZE, y / 2);

  return fibres * (fibres > 0 ? 0.012 : 0.03);
}

/* A lamp hangs over the table, a little above the middle. */
static double
shade_light (int x, int y)
{
  double across = 2.0 * x / (LIGHT_SIZE - 1) - 1;
  double down = 2.0 * y / (LIGHT_SIZE - 1) - 0.85;
  double distance = 0.8 * across * across + 0.7 * down * down;

  return distance < 0.3 ? MR_LAMP_STRENGTH * (1 - distance / 0.3) : -0.33 * (distance - 0.3);
}

/* Growth rings that wander along the plank, with fine pores between them. */
static double
shade_grain (int x, int y)
{
  double drift = y + 7 * get_noise (x / 46.0, y / 30.0) + 8;
  double grain = 0.55 * get_noise (x / 150.0, drift / 7) + 0.45 * get_noise (x / 60.0, drift / 1.7)
                 + 0.3 * get_noise (x / 3.0, y);

  return grain * (grain > 0 ? 0.13 : 0.24);
}

void
mr_snapshot_felt (GtkSnapshot *snapshot, int width, int height)
{
  static GdkTexture *light;
  static GdkTexture *nap;
  const MrLookValues *look = mr_look_get_values ();
  const graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, width, height);
  GdkRGBA color = mr_color_to_rgba (mr_palette_get_felt (look), 1);

  gtk_snapshot_append_color (snapshot, &color, &all);
  if (look->high_contrast)
    return;
  if (light == NULL)
    {
      light = make_shading (LIGHT_SIZE, LIGHT_SIZE, shade_light, MR_LAMP_COLOR);
      nap = make_shading (NAP_SIZE, NAP_SIZE, shade_nap, MR_WHITE);
    }
  gtk_snapshot_append_texture (snapshot, light, &all);
  gtk_snapshot_push_repeat (snapshot, &all, NULL);
  gtk_snapshot_append_texture (snapshot, nap, &GRAPHENE_RECT_INIT (0, 0, NAP_SIZE, NAP_SIZE));
  gtk_snapshot_pop (snapshot);
}

/* A strip across @body, whose shading (as a Shader's) runs from @from to @to, of one sign. */
static void
snapshot_strip (
    GtkSnapshot *snapshot, const graphene_rect_t *body, int y, int height, double from, double to)
{
  guint32 color = from + to > 0 ? MR_LAMP_COLOR : MR_BLACK;
  const GskColorStop stops[] = { { 0, mr_color_to_rgba (color, fabs (from)) },
                                 { 1, mr_color_to_rgba (color, fabs (to)) } };

  gtk_snapshot_append_linear_gradient (
      snapshot, &GRAPHENE_RECT_INIT (body->origin.x, y, body->size.width, height),
      &GRAPHENE_POINT_INIT (0, y), &GRAPHENE_POINT_INIT (0, y + height), stops, 2);
}

/* A row's tiles lean on a shaded back, and stand on a ledge that catches the light. */
static void
snapshot_tier (GtkSnapshot *snapshot,
               const graphene_rect_t *body,
               const MrMetrics *metrics,
               int row)
{
  GdkRectangle tile = mr_metrics_get_tile_box (metrics, (MrSpot){ row, 0 });
  int line = MAX (1, metrics->pitch / 36);
  int ledge = tile.y + tile.height - metrics->pitch / 12;
  int edge = tile.y + tile.height + metrics->pitch / 14;
  int end = row + 1 < metrics->grid.rows ? tile.y + metrics->row_height - line
                                         : (int) (body->origin.y + body->size.height);

  snapshot_strip (snapshot, body, tile.y - line, ledge - tile.y + line, row > 0 ? -0.3 : -0.12,
                  -0.42);
  snapshot_strip (snapshot, body, ledge, edge - ledge, 0.04, 0.2);
  snapshot_strip (snapshot, body, edge, line, 0.42, 0.42);
  snapshot_strip (snapshot, body, edge + line, MAX (1, end - edge - line), 0, -0.3);
}

void
mr_snapshot_rack (GtkSnapshot *snapshot, const MrMetrics *metrics)
{
  static GdkTexture *grain;
  const MrLookValues *look = mr_look_get_values ();
  GdkRectangle box = mr_metrics_get_rack_box (metrics);
  graphene_rect_t body = mr_rect_from_box (&box);
  GdkRGBA color = mr_color_to_rgba (mr_palette_get_wood (look), 1);
  float radius = metrics->pitch / 5.F;
  GskRoundedRect outline;
  graphene_rect_t shadow;

  if (grain == NULL)
    grain = make_shading (GRAIN_WIDTH, GRAIN_HEIGHT, shade_grain, MR_LAMP_COLOR);
  for (int i = 1; i <= 3; i++)
    {
      float spread = (float) (metrics->full_height - box.y - box.height) * i / 6;

      graphene_rect_inset_r (&body, -spread, -spread, &shadow);
      mr_snapshot_rounded (snapshot, graphene_rect_offset (&shadow, 0, spread), radius + spread,
                           MR_BLACK, 0.14);
    }

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &body, radius));
  gtk_snapshot_append_color (snapshot, &color, &body);
  if (!look->high_contrast)
    gtk_snapshot_append_texture (snapshot, grain, &body);
  snapshot_strip (snapshot, &body, box.y, MAX (2, metrics->pitch / 9), 0.36, 0.04);
  for (int row = 0; row < metrics->grid.rows; row++)
    snapshot_tier (snapshot, &body, metrics, row);
  gtk_snapshot_pop (snapshot);
  mr_snapshot_outline (snapshot, &body, radius, 1,
                       look->high_contrast ? MR_WHITE
                                           : mr_color_deepen (mr_palette_get_wood (look), 0.55));
}

void
mr_snapshot_rack_under (GtkSnapshot *snapshot, const GdkRectangle *tiles)
{
  int pitch = MAX (2, (int) (tiles->height / MR_TILE_ASPECT));
  const MrMetrics metrics = {
    .grid = { 1, 1 },
    .pitch = pitch,
    .col_width = tiles->width,
    .tile_height = tiles->height,
    .left = pitch,
    .top = pitch / 4,
    .full_height = tiles->height + 2 * pitch / 3,
  };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (tiles->x - metrics.left, tiles->y - metrics.top));
  mr_snapshot_rack (snapshot, &metrics);
  gtk_snapshot_restore (snapshot);
}
