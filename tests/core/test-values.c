#include "mr-number.h"
#include "test-support.h"

static void
test_tables_compare_in_any_order (void)
{
  MrTable table = table_of ("R1 R2 R3 | R1 R2 R3 | B4 K4 J=O4");
  MrTable shuffled = table_of ("J=O4 B4 K4 | R3 R2 R1 | R1 R3 R2");
  MrTable other = table_of ("R1 R2 R3 | B4 K4 J=O4 | B4 K4 J=R4");
  MrTable rest;

  g_assert_true (mr_table_same (&table, &shuffled));
  g_assert_false (mr_table_same (&table, &other));
  mr_table_subtract (&table, &other, &rest);
  assert_table (&rest, "R1 R2 R3");
}

static void
test_bag_names_what_is_missing (void)
{
  MrTiles held = tiles_of ("J R5 K2");
  MrTiles wanted = tiles_of ("J=B8 R5 R5");
  MrBag bag = { 0 };

  mr_bag_add (&bag, &held);
  g_assert_cmpuint (mr_bag_take (&bag, &wanted), ==, mr_tile_new (MR_COLOR_RED, 5));
  mr_bag_list (&bag, &held);
  assert_tiles (&held, "K2");
}

/* The published first outputs of SplitMix64, so that a seed means the same everywhere. */
static void
test_random_sequence_is_fixed (void)
{
  MrRandom random = { 1234567 };

  g_assert_cmpuint (mr_random_next (&random), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (mr_random_next (&random), ==, G_GUINT64_CONSTANT (3203168211198807973));
}

static void
test_setup_refuses_nonsense_and_freezes (void)
{
  g_autoptr (MrSetup) setup = mr_setup_new ();

  mr_setup_set_copies (setup, 2);
  g_assert_null (mr_setup_get_bad_field (setup));
  mr_setup_set_copies (setup, 9);
  g_assert_cmpstr (mr_setup_get_bad_field (setup), ==, "copies");
  mr_setup_freeze (setup);
  mr_setup_set_copies (setup, 3);
  g_assert_cmpuint (mr_setup_get_copies (setup), ==, 2);
}

static void
test_foreign_text (void)
{
  static const char *const names[] = { "sabra", "timed-turns", "deal", NULL };
  g_autofree char *excerpt = mr_excerpt ("a\033[2Jb", -1);
  g_autofree char *latin = mr_isolate ("Ann");
  g_autofree char *hebrew = mr_isolate ("דנה");

  g_assert_cmpstr (excerpt, ==, "a\uFFFD[2Jb");
  g_assert_cmpstr (latin, ==, "Ann");
  g_assert_cmpstr (hebrew, ==, "\u200E\u2068דנה\u2069");
  g_assert_cmpstr (mr_find_nearest ("Sabre", names), ==, "sabra");
  g_assert_cmpstr (mr_find_nearest ("timed", names), ==, "timed-turns");
}

static void
test_numbers (void)
{
  static const char *const bad[] = { "", " 1", "+1", "-1", "1x", "0x1", "18446744073709551616" };
  guint64 number = 0;

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (mr_parse_number (bad[i], 0, G_MAXUINT64, &number));
  g_assert_false (mr_parse_number ("14", 1, 13, NULL));
  g_assert_false (mr_parse_number ("0", 1, 13, NULL));
  g_assert_true (mr_parse_number ("18446744073709551615", 0, G_MAXUINT64, &number));
  g_assert_cmpuint (number, ==, G_MAXUINT64);
}

/* Bindings know the domain by this name. */
static void
test_error_domain (void)
{
  g_assert_cmpstr (g_quark_to_string (MR_ERROR), ==, "mr-error-quark");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/values/tables-compare-in-any-order", test_tables_compare_in_any_order);
  g_test_add_func ("/values/bag-names-what-is-missing", test_bag_names_what_is_missing);
  g_test_add_func ("/values/random-sequence-is-fixed", test_random_sequence_is_fixed);
  g_test_add_func ("/values/setup-refuses-nonsense-and-freezes",
                   test_setup_refuses_nonsense_and_freezes);
  g_test_add_func ("/values/foreign-text", test_foreign_text);
  g_test_add_func ("/values/error-domain", test_error_domain);
  g_test_add_func ("/values/numbers", test_numbers);
  return g_test_run ();
}
