#include "test-support.h"

static void
assert_marks (
    const char *table, const char *rack, gboolean opened, const char *after, const char *expected)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrPosition position = position_of (table, rack, opened);
  MrTable finished = table_of (after);
  g_autoptr (MrRuling) ruling = mr_referee_judge_play (referee, &position, &finished, NULL);
  MrTiles marked = { 0 };

  for (guint i = 0; i < finished.all.len; i++)
    if (mr_ruling_is_marked (ruling, i))
      mr_tiles_append (&marked, finished.all.tiles[i]);
  assert_tiles (&marked, expected);
}

static void
test_refusals_point_at_tiles (void)
{
  assert_marks ("R5 R6 R7", "R9", TRUE, "R5 R6 R7 R8", "R8");
  assert_marks ("R5 R6 R7", "B1 K2", TRUE, "B1 | R5 R6 R7 | K2", "B1 K2");
  assert_marks ("B1 B2 B3", "R9 R10 R11 B4", FALSE, "B1 B2 B3 B4 | R9 R10 R11", "B1 B2 B3 B4");
  assert_marks ("B1 B2 B3", "R1 R2 R3", FALSE, "B1 B2 B3 | R1 R2 R3", "R1 R2 R3");
  assert_marks ("B6 B7 J=B8 B9", "B8", TRUE, "B6 B7 B8 B9 J=B10", "J=B10");
}

static void
assert_fix (
    const char *table, const char *rack, gboolean opened, const char *after, const char *expected)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  MrPosition position = position_of (table, rack, opened);
  MrTable refused = table_of (after);
  MrTable fixed;

  g_assert_cmpstr (judge_play (referee, &position, &refused), !=, "legal");
  g_assert_cmpint (mr_referee_find_fix (referee, &position, &refused, &fixed, NULL), ==,
                   expected != NULL);
  if (expected != NULL)
    assert_table (&fixed, expected);
}

static void
test_offers_another_reading (void)
{
  assert_fix ("", "R9 R10 J", FALSE, "J R9 R10", "J=R11 R9 R10");
  assert_fix ("", "R10 J J", FALSE, "J=R8 J=R9 R10", "J=R9 J=R11 R10");
  assert_fix ("", "R1 R2 J", FALSE, "R1 R2 J", NULL);
}

static void
test_offers_a_split (void)
{
  assert_fix ("R6 R7 R8", "R9 R10 R11", FALSE, "R6 R7 R8 R9 R10 R11", "R6 R7 R8 | R9 R10 R11");
  assert_fix ("R3 R4 R5 R6 R7", "R5", TRUE, "R3 R4 R5 R6 R7 R5", "R3 R4 R5 | R5 R6 R7");
  assert_fix ("B5 J=B6 B7 | K1 K2 K3 K4 K5", "B6", TRUE, "B5 B6 B7 | K1 K2 K3 K4 K5 J",
              "B5 B6 B7 | K1 K2 K3 | K4 K5 J=K6");
}

static guint
count_opening (const char *rules, const char *after)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  MrPosition position = position_of ("B10 B11 B12", "R7 R8 R9 B13 K1 K2 J", FALSE);
  MrTable table = table_of (after);
  guint points = 0;

  g_assert_true (mr_referee_count_opening (referee, &position, &table, &points, NULL));
  return points;
}

static void
test_opening_progress (void)
{
  g_assert_cmpuint (count_opening ("{}", "B10 B11 B12"), ==, 0);
  g_assert_cmpuint (count_opening ("{}", "B10 B11 B12 | R7 R8 R9 | K1 K2"), ==, 24);
  g_assert_cmpuint (count_opening ("{}", "B10 B11 B12 | R7 R8 R9 | K1 K2 J"), ==, 30);
  g_assert_cmpuint (count_opening ("{'sabra': {}}", "B10 B11 B12 B13 | R7 R8 R9"), ==, 24);
}

static void
test_impossible_positions (void)
{
  static const char *const cases[][3] = {
    { "R5 R6 R7 | R5 B5 K5", "R5", "3 copies of R5" },
    { "R5 R6 J", "J J", "3 copies of J" },
    { "R5 R6 R7 | B1 B2", "K1", "“B1 B2”" },
    { "R5 R6 J=B7", "K1", "“R5 R6 J=B7”" },
  };
  g_autoptr (MrReferee) referee = referee_of ("{}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MrPosition position;

      g_assert_false (
          mr_referee_parse_position (referee, cases[i][0], cases[i][1], TRUE, &position, &error));
      assert_error_says (error, MR_ERROR_POSITION, cases[i][2]);
    }
}

static void
test_every_plugin_describes_itself (void)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());

  g_assert_cmpuint (plugins->len, ==, 14);
  for (guint i = 0; i < plugins->len; i++)
    {
      const char *id = mr_plugin_get_id (plugins->pdata[i]);
      g_autofree char *rules = g_strdup_printf ("{'%s': {}}", id);
      g_autoptr (MrReferee) referee = referee_of (rules);
      g_autofree char *text = mr_referee_describe (referee, id, NULL);

      /* One whose defaults change nothing has only its description to give. */
      g_assert_true (g_str_has_suffix (text, ".")
                     || g_str_equal (text, mr_plugin_get_description (plugins->pdata[i])));
      g_assert_cmpstr (text, !=, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/referee/refusals-point-at-tiles", test_refusals_point_at_tiles);
  g_test_add_func ("/referee/offers-another-reading", test_offers_another_reading);
  g_test_add_func ("/referee/offers-a-split", test_offers_a_split);
  g_test_add_func ("/referee/opening-progress", test_opening_progress);
  g_test_add_func ("/referee/impossible-positions", test_impossible_positions);
  g_test_add_func ("/referee/every-plugin-describes-itself", test_every_plugin_describes_itself);
  return g_test_run ();
}
