/* Each tile is painted once for a size, and drawn from then on as a texture. */

#include "mr-tile-art.h"
#include "mr-widgets.h"

#include <math.h>

/* Enough for every tile at the table's size and the rack's, with their marks. */
#define MAX_TEXTURES 256

int
mr_tile_get_height (int width)
{
  return (int) round (width * MR_TILE_ASPECT);
}

static int
get_margin (int width)
{
  return (int) ceil (width * MR_TILE_OVERHANG);
}

static GdkTexture *
render (MrTile tile, MrMarks marks, int width, int scale)
{
  int margin = get_margin (width);
  int full_width = (width + 2 * margin) * scale;
  int full_height = (mr_tile_get_height (width) + 2 * margin) * scale;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, full_width, full_height);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, margin * scale, margin * scale);
  cairo_scale (cr, width * scale, mr_tile_get_height (width) * scale / MR_TILE_ASPECT);
  mr_tile_paint (cr, mr_look_get_values (), tile, marks);
  cairo_destroy (cr);
  return mr_texture_new_take_surface (surface);
}

static GdkTexture *
get_texture (MrTile tile, MrMarks marks, int width, int scale)
{
  static GHashTable *textures;
  guint64 key = (guint64) width << 32 | (guint64) scale << 24 | (guint64) marks << 8 | tile;

  if (textures == NULL)
    {
      textures = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_object_unref);
      g_signal_connect_swapped (mr_look_get_default (), "changed",
                                G_CALLBACK (g_hash_table_remove_all), textures);
    }

  GdkTexture *texture = g_hash_table_lookup (textures, &key);

  if (texture != NULL)
    return texture;
  if (g_hash_table_size (textures) >= MAX_TEXTURES)
    g_hash_table_remove_all (textures);
  texture = render (tile, marks, width, scale);
  g_hash_table_insert (textures, g_memdup2 (&key, sizeof key), texture);
  return texture;
}

void
mr_tile_snapshot (GtkSnapshot *snapshot,
                  GtkWidget *widget,
                  MrTile tile,
                  MrMarks marks,
                  int width,
                  const graphene_rect_t *box)
{
  graphene_rect_t full;

  if (width < 1)
    return;

  if (marks & MR_MARK_QUIET)
    marks &= MR_MARK_SELECTED | MR_MARK_FAULT | MR_MARK_HINTED;

  float margin = get_margin (width) * box->size.width / width;

  graphene_rect_inset_r (
      box, -margin, -get_margin (width) * box->size.height / mr_tile_get_height (width), &full);
  gtk_snapshot_append_texture (
      snapshot, get_texture (tile, marks, width, gtk_widget_get_scale_factor (widget)), &full);
}
