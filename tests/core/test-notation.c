#include "test-support.h"

static void
test_reads_what_people_type (void)
{
  static const char *const cases[][2] = {
    { "R5 R6 J=R7 | B1 K1 O1", "R5 R6 J=R7 | B1 K1 O1" },
    { "r5,r6,  j=r7|b1, k1, y1", "R5 R6 J=R7 | B1 K1 O1" },
    { "\t R 5\u00A0J = Y13\r\n", "R5 J=O13" },
    { "\uFEFF| K10 || j |", "K10 | J" },
    { "", "" },
    { "5R 6r 7 red", "R5 R6 R7" },
    { "Red 5, BLUE 5, black5, 5 Yellow", "R5 B5 K5 O5" },
    { "joker * Joker as Blue 8 *=5K", "J J J=B8 J=K5" },
    { "R5 R6 J (R7) | R1 R2 J (B1 K1 O1)", "R5 R6 J=R7 | R1 R2 J | B1 K1 O1" },
    { "R5-7 B1 | B5-B7 | K1 – K3 | 1O-3O | red 9-11",
      "R5 R6 R7 B1 | B5 B6 B7 | K1 K2 K3 | O1 O2 O3 | R9 R10 R11" },
    { "R5-R6-R7", "R5 R6 R7" },
    { "B1 K1 O1\nR5 R6 R7\r\nR1;R2/R3", "B1 K1 O1 | R5 R6 R7 | R1 | R2 | R3" },
    { "[R1 R2 R3] (B1, K1, O1){J}", "R1 R2 R3 | B1 K1 O1 | J" },
    { "R１０　Ｒ１１、R１２｜J", "R10 R11 R12 | J" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MrTable table = table_of (cases[i][0]);

      assert_table (&table, cases[i][1]);
    }
}

/* Printed notation has a quick reader of its own, which a leading space avoids. */
static void
test_both_readers_agree (void)
{
  static const char *const pieces[] = { "R5 ", "K13 ", "J ", "J=B10 ", "| ", "O1", "J",
                                        "R",   "0",    "4",  "=",      "-7", "|",  " " };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 20000; i++)
    {
      g_autoptr (GString) text = g_string_new (" ");
      MrTable quick;
      MrTable slow;

      for (int left = g_rand_int_range (random, 0, 7); left > 0; left--)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

      gboolean is_notation = mr_parse_table (text->str, &slow, NULL);

      g_assert_cmpint (mr_parse_table (text->str + 1, &quick, NULL), ==, is_notation);
      if (is_notation)
        g_assert_cmpmem (&quick, sizeof quick, &slow, sizeof slow);
    }
}

/* Rows are checked in blocks, and then tile by tile. */
static void
test_every_byte_in_every_place (void)
{
  for (guint byte = 0; byte <= G_MAXUINT8; byte++)
    for (guint place = 0; place < 19; place++)
      {
        MrTiles row = tiles_of ("R1-13 B1-6");
        guint number = byte % 16;

        row.tiles[place] = byte;
        g_assert_cmpint (mr_tiles_is_valid (&row), ==,
                         byte == MR_TILE_JOKER || (byte < 128 && number >= 1 && number <= 13));
      }
}

static void
test_names_the_bad_tile (void)
{
  static const char *const cases[][2] = {
    { "R5 G7 R6", "“G7”" },
    { "R14", "“R14”" },
    { "R0", "“R0”" },
    { "R5x B1", "“R5x”" },
    { "R B1", "“R”" },
    { "J=J", "“J=J”" },
    { "J=", "“J=”" },
    { "JJ", "“JJ”" },
    { "R4294967301", "“R4294967301”" },
    { "%s%n", "“%s%n”" },
    { "R1 \xff", "“\uFFFD”" },
    { "5", "“5”" },
    { "red 14", "“red 14”" },
    { "R7-5", "“R7-5” is not a run" },
    { "R5-B7", "“R5-B7” is not a run" },
    { "R12-14", "“R12-14” is not a run" },
    { "J-R7", "“J-R7” is not a run" },
    { "R1²", "“R1²”" },
    { "R\n5", "“R”" },
    { "R5 6 7", "“6”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MrTable table;

      g_assert_false (mr_parse_table (cases[i][0], &table, &error));
      g_assert_error (error, MR_ERROR, MR_ERROR_NOTATION);
      g_assert_true (g_str_has_prefix (error->message, cases[i][1]));
    }
}

static void
test_refuses_too_many_tiles (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  MrTable table;

  for (guint i = 0; i < MR_MAX_TILES; i++)
    g_string_append (text, "R1 | ");
  g_assert_true (mr_parse_table (text->str, &table, NULL));
  g_assert_cmpuint (table.n_sets, ==, MR_MAX_TILES);
  g_string_append (text, "R1");
  g_assert_false (mr_parse_table (text->str, &table, NULL));
}

static void
test_rack_jokers_are_bare (void)
{
  MrTiles rack;

  g_assert_true (mr_parse_rack ("J R1", &rack, NULL));
  g_assert_false (mr_parse_rack ("J=B8 R1", &rack, NULL));
}

static void
test_tile_names (void)
{
  static const char *const names[] = { "Red 9", "Joker", "Joker as Blue 8", "Black 13",
                                       "Orange 1" };
  MrTiles tiles = tiles_of ("R9 J J=B8 K13 O1");

  for (guint i = 0; i < tiles.len; i++)
    {
      g_autofree char *name = mr_tile_dup_name (tiles.tiles[i]);

      g_assert_cmpstr (name, ==, names[i]);
    }
}

static void
test_tiles_in_a_sentence (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "R9", "red 9" },
    { "K1 J", "black 1 and a joker" },
    { "B7 J=B8 O13", "blue 7, the joker (blue 8) and orange 13" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MrTiles tiles = tiles_of (cases[i][0]);
      g_autofree char *phrase = mr_tiles_dup_phrase (&tiles);

      g_assert_cmpstr (phrase, ==, cases[i][1]);
    }
}

static void
test_sentences_in_a_paragraph (void)
{
  static const char *const cases[][3] = {
    { "One.", "Two.", "One. Two." }, { "", "Two.", "Two." },
    { "One.", "", "One." },          { "一。", "二。", "一。二。" },
    { "하나.", "둘.", "하나. 둘." }, { "\xff", "Two.", "\xff Two." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *paragraph =
          mr_join_sentences ((const char *[]){ cases[i][0], cases[i][1], NULL });

      g_assert_cmpstr (paragraph, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/reads-what-people-type", test_reads_what_people_type);
  g_test_add_func ("/notation/both-readers-agree", test_both_readers_agree);
  g_test_add_func ("/notation/every-byte-in-every-place", test_every_byte_in_every_place);
  g_test_add_func ("/notation/names-the-bad-tile", test_names_the_bad_tile);
  g_test_add_func ("/notation/refuses-too-many-tiles", test_refuses_too_many_tiles);
  g_test_add_func ("/notation/rack-jokers-are-bare", test_rack_jokers_are_bare);
  g_test_add_func ("/notation/tile-names", test_tile_names);
  g_test_add_func ("/notation/tiles-in-a-sentence", test_tiles_in_a_sentence);
  g_test_add_func ("/notation/sentences-in-a-paragraph", test_sentences_in_a_paragraph);
  return g_test_run ();
}
