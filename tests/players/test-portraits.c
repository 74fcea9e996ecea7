#include "mr-avatar.h"
#include "mr-level.h"
#include "mr-plain-svg.h"

#define SIZE 32

/* The pixels, or NULL. */
static GBytes *
draw (GBytes *svg, GError **error)
{
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) SIZE * SIZE);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, SIZE, SIZE, SIZE * sizeof *pixels);
  cairo_t *cr = cairo_create (surface);
  gboolean drawn = mr_plain_svg_draw (svg, cr, SIZE, error);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return drawn ? g_bytes_new (pixels, sizeof *pixels * SIZE * SIZE) : NULL;
}

static guint32
get_pixel (GBytes *picture, guint x, guint y)
{
  return ((const guint32 *) g_bytes_get_data (picture, NULL))[y * SIZE + x];
}

static GBytes *
draw_portrait (const char *id)
{
  g_autoptr (GBytes) svg = mr_portrait_load_svg (id);
  g_autoptr (GError) error = NULL;
  GBytes *picture = draw (svg, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (g_bytes_get_size (svg), <, 3000);
  g_assert_cmphex (get_pixel (picture, 1, SIZE - 2), ==, 0);
  g_assert_cmphex (get_pixel (picture, 1, SIZE / 2) >> 24, ==, 0xff);
  return picture;
}

static void
test_each_has_its_own (void)
{
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  g_hash_table_add (pictures, draw_portrait (NULL));
  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    g_assert_true (g_hash_table_add (pictures, draw_portrait (mr_level_get_name (level))));
  for (guint i = 0; i < MR_N_AVATARS; i++)
    g_assert_true (g_hash_table_add (pictures, draw_portrait (mr_avatar_get_id (i))));
}

static void
test_unknown_ids (void)
{
  static const char *const ids[] = { "", "greedy", "../portraits/cat", "\xff" };
  g_autoptr (GBytes) plain = mr_portrait_load_svg (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GBytes) svg = mr_portrait_load_svg (ids[i]);

      g_assert_true (g_bytes_equal (svg, plain));
      g_assert_cmpint (mr_avatar_find (ids[i]), ==, -1);
      g_assert_cmpint (mr_avatar_find (mr_portrait_choose (NULL, NULL, ids[i])), >=, 0);
    }
}

static GBytes *
draw_text (const char *content, GError **error)
{
  char *text = g_strdup_printf ("<svg viewBox='0 0 4 4'>%s</svg>", content);
  g_autoptr (GBytes) svg = g_bytes_new_take (text, strlen (text));

  return draw (svg, error);
}

static void
test_plain_svg (void)
{
  static const char *const beyond[] = {
    "<rect/>",
    "<path d='m1 1'/>",
    "<path d='M1'/>",
    "<g opacity='0.5'/>",
    "<g transform='scale(2)'/>",
  };
  g_autoptr (GBytes) picture = draw_text ("<g fill='#ff0000' transform='matrix(-1 0 0 1 4 0)'>"
                                          "<path d='M0 0L2 0L2 2L0 2Z'/></g>"
                                          "<circle cx='1' cy='3' r='1'/>",
                                          NULL);

  g_assert_cmphex (get_pixel (picture, 24, 8), ==, 0xffff0000);
  g_assert_cmphex (get_pixel (picture, 8, 8), ==, 0);
  g_assert_cmphex (get_pixel (picture, 8, 24), ==, 0xff000000);
  for (guint i = 0; i < G_N_ELEMENTS (beyond); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (draw_text (beyond[i], &error));
      g_assert_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/portraits/each-has-its-own", test_each_has_its_own);
  g_test_add_func ("/portraits/unknown-ids", test_unknown_ids);
  g_test_add_func ("/portraits/plain-svg", test_plain_svg);
  return g_test_run ();
}
