/* Where tiles lie and how large they are, with no display. */

#include "mr-metrics.h"
#include "mr-palette.h"
#include "test-support.h"

#include <math.h>

static const MrGrid grid = { 4, 40 };

/* Sets of ids, written as numbers: "0 1 2 | 3 4 5". */
static MrIdSets
sets_of (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  MrIdSets sets = { 0 };
  MrIds set = { 0 };

  for (guint i = 0; i <= g_strv_length (words); i++)
    if (words[i] != NULL && *words[i] != '|')
      mr_ids_append (&set, g_ascii_strtoull (words[i], NULL, 10));
    else
      {
        mr_id_sets_add (&sets, &set);
        set.len = 0;
      }
  return sets;
}

static void
assert_spot (MrSpot spot, int row, int col)
{
  g_assert_cmpint (spot.row, ==, row);
  g_assert_cmpint (spot.col, ==, col);
}

static void
assert_apart (const MrTableLayout *layout, int cols)
{
  MrSpot end = { -1 };
  MrIds order;

  mr_table_layout_list_in_order (layout, &order);
  for (guint i = 0; i < order.len; i++)
    {
      MrSpot spot = layout->spots[order.ids[i]];

      g_assert_cmpint (spot.col, >=, 0);
      g_assert_cmpint (mr_spot_compare (end, spot), <, 0);
      end = spot;
      end.col += MR_COLS_PER_TILE * mr_id_sets_get_length (&layout->sets, order.ids[i]);
      g_assert_cmpint (end.col, <=, cols);
    }
}

static void
deal_ids (MrArrangement *arrangement)
{
  for (guint id = 0; id < MR_MAX_TILES; id++)
    mr_tiles_append (&arrangement->tiles, mr_tile_from_kind (id % MR_KIND_JOKER));
}

static void
follow (MrTableLayout *layout, const char *text, const MrHandMove *hand)
{
  MrArrangement arrangement = { .sets = sets_of (text) };

  deal_ids (&arrangement);
  mr_table_layout_follow (layout, layout, &arrangement, hand, grid);
  assert_apart (layout, grid.cols);
}

static void
test_tiles_stay (void)
{
  MrTableLayout layout = { sets_of ("0 1 2 3 4 5 6 | 7 8 9"), { { 1, 10 }, { 2, 4 } } };

  follow (&layout, "20 7 8 9 | 0 1 2 | 4 5 6 | 21 3 22", NULL);
  assert_spot (layout.spots[0], 2, 2);
  assert_spot (layout.spots[1], 1, 10);
  assert_spot (layout.spots[2], 1, 18);
}

static void
test_only_the_player_pushes (void)
{
  const MrTableLayout tight = { sets_of ("0 1 2 | 3 4 5 | 6 7 8"),
                                { { 0, 0 }, { 0, 7 }, { 0, 14 } } };
  MrTableLayout layout = tight;

  follow (&layout, "0 1 2 | 3 4 5 9 | 6 7 8", NULL);
  assert_spot (layout.spots[0], 0, 0);
  assert_spot (layout.spots[1], 1, 7);
  assert_spot (layout.spots[2], 0, 14);

  layout = tight;
  follow (&layout, "0 1 2 | 3 4 5 9 | 6 7 8", &(MrHandMove){ &(MrIds){ 1, { 9 } } });
  assert_spot (layout.spots[1], 0, 7);
  assert_spot (layout.spots[2], 0, 16);
}

static void
test_lands_where_put (void)
{
  MrTableLayout layout = { sets_of ("0 1 2"), { { 0, 2 } } };
  MrIds moved = { 3, { 0, 1, 2 } };

  follow (&layout, "0 1 2", &(MrHandMove){ &moved, &(MrSpot){ 3, 21 } });
  assert_spot (layout.spots[0], 3, 21);
  follow (&layout, "0 1 2", &(MrHandMove){ &moved, &(MrSpot){ 2, 39 } });
  assert_spot (layout.spots[0], 2, 34);
}

static void
test_tidy (void)
{
  MrTable table = table_of ("R9 B9 K9 | B1 B2 B3 | R2 B2 K2 | R7 R8 R9 | K1 O5 | R1 R2 R3");
  const guint8 expected[] = { 5, 3, 2, 0, 1, 4 };
  MrArrangement arrangement;
  MrIds order;

  mr_arrangement_init (&arrangement, &table, NULL);

  MrTableLayout layout = { arrangement.sets };

  mr_table_layout_tidy (&layout, &arrangement.tiles, (MrGrid){ 4, 46 });
  mr_table_layout_list_in_order (&layout, &order);
  g_assert_cmpmem (order.ids, order.len, expected, sizeof expected);
  g_assert_cmpint (layout.spots[1].col, ==, layout.spots[5].col);
  assert_apart (&layout, 46);
}

static int
count_rows (const MrTableLayout *layout)
{
  guint64 rows = 0;

  for (guint i = 0; i < layout->sets.n_sets; i++)
    rows |= G_GUINT64_CONSTANT (1) << layout->spots[i].row;
  return __builtin_popcountll (rows);
}

static void
test_beside_their_kind (void)
{
  const char *const sets[] = { "R1 R2 R3", "R5 B5 K5", "B1 B2 B3", "R7 R8 R9", "R6 B6 K6" };
  const MrGrid wide = { 5, 46 };
  MrTableLayout layout = { 0 };
  MrTable table = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      MrTiles set = tiles_of (sets[i]);
      MrArrangement arrangement;

      mr_table_add_set (&table, &set);
      mr_arrangement_init (&arrangement, &table, NULL);
      mr_table_layout_follow (&layout, &layout, &arrangement, NULL, wide);
    }
  assert_spot (layout.spots[0], 0, 2);
  assert_spot (layout.spots[3], 0, 13);
  assert_spot (layout.spots[2], 1, 2);
  assert_spot (layout.spots[1], 0, 24);
  assert_spot (layout.spots[4], 0, 35);
}

/* Lays sets one at a time, as a round does, and gives the sizes at the end. */
static MrMetrics
fill_table (MrSpace space, guint n_tiles, MrTableLayout *layout)
{
  MrArrangement arrangement = { 0 };
  MrIdSets sets = { 0 };
  MrMetrics metrics;

  deal_ids (&arrangement);

  *layout = (MrTableLayout){ 0 };
  mr_metrics_for_table (&metrics, space, 0, (MrGrid){ 0 });
  while (sets.all.len < n_tiles)
    {
      const MrTableLayout before = *layout;
      MrIds set = { 0 };

      while (set.len < 3 + sets.n_sets % 3 && sets.all.len + set.len < n_tiles)
        mr_ids_append (&set, sets.all.len + set.len);
      mr_id_sets_add (&sets, &set);
      arrangement.sets = sets;
      mr_table_layout_follow (layout, &before, &arrangement, NULL, metrics.grid);
      mr_metrics_for_table (&metrics, space, sets.all.len, mr_table_layout_get_need (layout));
      g_assert_cmpint (count_rows (layout), <, metrics.grid.rows);
      g_assert_cmpmem (layout->spots, before.sets.n_sets * sizeof (MrSpot), before.spots,
                       before.sets.n_sets * sizeof (MrSpot));
      assert_apart (layout, metrics.grid.cols);
    }
  return metrics;
}

static void
test_table_sizes (void)
{
  /* What a window of each size leaves for the table. */
  const MrSpace laptop = { 1280, 400, 1 };
  const MrSpace phone = { 360, 300, 1 };
  const MrSpace large = { 3840, 1450, 1 };
  MrTableLayout layout;
  MrMetrics metrics = fill_table (laptop, 106, &layout);

  g_assert_cmpint (metrics.tile_width, >=, 34);
  g_assert_cmpint (metrics.full_height, ==, laptop.height);
  metrics = fill_table (laptop, 160, &layout);
  g_assert_cmpint (metrics.tile_width, >=, 28);
  g_assert_cmpint (metrics.full_height, ==, laptop.height);
  g_assert_cmpint (fill_table (large, 106, &layout).tile_width, >=, 110);

  metrics = fill_table (phone, 106, &layout);
  g_assert_cmpint (metrics.pitch, ==, MR_MIN_PITCH);
  g_assert_cmpint (metrics.full_height, >, phone.height);
  g_assert_cmpint (metrics.grid.cols, >=, MR_COLS_PER_TILE * MR_N_NUMBERS);
}

static void
test_resizing (void)
{
  MrTableLayout layout;
  MrMetrics metrics;

  fill_table ((MrSpace){ 1280, 400, 1 }, 60, &layout);

  const MrTableLayout before = layout;

  mr_metrics_fit_table (&metrics, (MrSpace){ 1100, 380, 1 }, 60, &layout);
  g_assert_cmpmem (layout.spots, sizeof layout.spots, before.spots, sizeof before.spots);
  mr_metrics_fit_table (&metrics, (MrSpace){ 360, 300, 1 }, 60, &layout);
  g_assert_cmpint (metrics.pitch, >=, MR_MIN_PITCH);
  assert_apart (&layout, metrics.grid.cols);
}

static void
test_rack_sizes (void)
{
  const MrSpace spaces[] = {
    { 360, 420, 1 }, { 1280, 570, 1 }, { 1280, 540, 1.5 }, { 3840, 2000, 1 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (spaces); i++)
    for (guint n_tiles = 0; n_tiles <= 120; n_tiles++)
      {
        MrMetrics metrics;

        mr_metrics_for_rack (&metrics, spaces[i], n_tiles, 1);
        g_assert_cmpint (metrics.grid.rows * metrics.grid.cols, >, n_tiles);
        g_assert_cmpint (metrics.pitch, >=, MR_MIN_PITCH);
        g_assert_cmpint (metrics.height, <, spaces[i].height / 2);
        if (n_tiles <= 50 && spaces[i].width > 360)
          g_assert_cmpint (metrics.full_height, ==, metrics.height);
      }
}

static const MrGrid rack_grid = { 2, 6 };

static void
stock (MrRackLayout *layout, const char *text)
{
  MrTiles rack = tiles_of (text);
  MrIds origins;

  mr_rack_layout_stock (layout, &(MrArrangement){ rack }, 0, rack_grid, &origins);
}

static void
assert_rack (const MrRackLayout *layout, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int slot = 0; slot < rack_grid.rows * rack_grid.cols; slot++)
    {
      int entry =
          mr_rack_layout_find (layout, (MrSpot){ slot / rack_grid.cols, slot % rack_grid.cols });

      if (slot == rack_grid.cols)
        g_string_append_c (text, '/');
      g_string_append_c (
          text, entry < 0 ? '.' : (char) ('0' + mr_tile_get_number (layout->tiles.tiles[entry])));
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
insert (MrRackLayout *layout, guint entry, int row, int col, gboolean after)
{
  mr_rack_layout_insert (layout, &(MrIds){ 1, { entry } }, (MrSpot){ row, col }, after, rack_grid);
}

static void
test_rack_insert (void)
{
  MrRackLayout layout = { 0 };

  stock (&layout, "R1 R2 R3 R4 R5 R6 R7");
  assert_rack (&layout, "123456/7.....");
  insert (&layout, 0, 0, 2, TRUE);
  assert_rack (&layout, "231456/7.....");
  insert (&layout, 6, 0, 0, FALSE);
  assert_rack (&layout, "723145/6.....");
  insert (&layout, 2, 1, 4, FALSE);
  assert_rack (&layout, "72.145/6...3.");
  insert (&layout, 5, 0, 3, FALSE);
  assert_rack (&layout, "726145/....3.");
}

static void
test_rack_survives (void)
{
  MrRackLayout layout = { 0 };

  stock (&layout, "R1 R2 R3");
  insert (&layout, 0, 1, 3, FALSE);
  layout.away[1] = TRUE;
  assert_rack (&layout, "..3.../...1..");
  stock (&layout, "R3 R2 R1 R9");
  assert_rack (&layout, ".239../...1..");
  stock (&layout, "R3");
  stock (&layout, "R1 R3");
  assert_rack (&layout, "..3.../...1..");
}

static void
test_rack_fit (void)
{
  MrRackLayout layout = {
    tiles_of ("R1 R2 R3 R4 R5 R6 R7"),
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 9 }, { 0, 10 }, { 0, 11 }, { 1, 20 } }
  };

  mr_rack_layout_fit (&layout, rack_grid);
  assert_rack (&layout, "123.../456.7.");
}

static double
get_luminance (guint32 color)
{
  const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      double value = (color >> 8 * i & 0xff) / 255.0;

      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

/* As WCAG 2 defines it. */
static double
get_contrast (guint32 a, guint32 b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
assert_legible (MrTileColors colors)
{
  guint32 outline = colors.edge != 0 ? colors.edge : colors.ink;

  g_assert_cmpfloat (get_contrast (outline, colors.top), >=, 4.5);
  g_assert_cmpfloat (get_contrast (outline, colors.bottom), >=, 4.5);
}

static void
test_contrast (void)
{
  g_assert_cmpfloat_with_epsilon (get_contrast (0x767676, MR_WHITE), 4.54, 0.01);
  for (guint i = 0; i < 4 * MR_N_TILE_STYLES * MR_N_TABLE_COLORS; i++)
    {
      MrLookValues look = { i / 4 % MR_N_TILE_STYLES, i / 4 / MR_N_TILE_STYLES, .dark = i % 2,
                            .high_contrast = i / 2 % 2 };

      for (guint kind = 0; kind < MR_N_KINDS; kind++)
        assert_legible (mr_palette_get_tile (&look, mr_tile_from_kind (kind)));
      for (guint color = 0; color < MR_N_COLORS; color++)
        assert_legible (mr_palette_get_joker_face (&look, color));
      g_assert_cmpfloat (get_contrast (MR_WHITE, mr_color_mix (mr_palette_get_felt (&look),
                                                               MR_LAMP_COLOR, MR_LAMP_STRENGTH)),
                         >=, 4.5);
    }
}

static void
test_orange_stands_apart (void)
{
  for (guint i = 0; i < 2 * MR_N_TILE_STYLES; i++)
    {
      MrLookValues look = { i / 2, .high_contrast = i % 2 };
      MrTileColors orange = mr_palette_get_tile (&look, mr_tile_new (MR_COLOR_ORANGE, 1));
      MrTileColors red = mr_palette_get_tile (&look, mr_tile_new (MR_COLOR_RED, 1));
      gboolean by_face = look.tile_style == MR_TILE_STYLE_BOLD;

      /* Brown is dark orange. */
      g_assert_cmpfloat (get_luminance (by_face ? orange.bottom : orange.ink), >, 0.4);
      g_assert_cmpfloat (
          get_contrast (by_face ? orange.top : orange.ink, by_face ? red.top : red.ink), >, 1.45);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/tiles-stay", test_tiles_stay);
  g_test_add_func ("/layout/only-the-player-pushes", test_only_the_player_pushes);
  g_test_add_func ("/layout/lands-where-put", test_lands_where_put);
  g_test_add_func ("/layout/beside-their-kind", test_beside_their_kind);
  g_test_add_func ("/palette/orange-stands-apart", test_orange_stands_apart);
  g_test_add_func ("/layout/tidy", test_tidy);
  g_test_add_func ("/metrics/table", test_table_sizes);
  g_test_add_func ("/metrics/resizing", test_resizing);
  g_test_add_func ("/metrics/rack", test_rack_sizes);
  g_test_add_func ("/rack/insert", test_rack_insert);
  g_test_add_func ("/rack/survives", test_rack_survives);
  g_test_add_func ("/rack/fit", test_rack_fit);
  g_test_add_func ("/palette/contrast", test_contrast);
  return g_test_run ();
}
