#include "draft-support.h"
#include "draft/mr-trace.h"

#define ANY MR_ANY_PLACE
#define NEW MR_TO_NEW_SET

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_undo_and_redo (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "R4 R5 R6", "R7 R8 R3", TRUE);
  guint changes = 0;

  g_signal_connect_swapped (draft, "changed", G_CALLBACK (count_call), &changes);
  g_assert_false (mr_draft_can_undo (draft));
  move (draft, "R7", 0, ANY);
  move (draft, "R8", 0, ANY);
  mr_draft_undo (draft);
  assert_table (mr_draft_get_table (draft), "R4 R5 R6 R7");
  mr_draft_redo (draft);
  g_assert_cmpuint (mr_draft_get_n_played (draft), ==, 2);

  mr_draft_take_back (draft);
  g_assert_false (mr_draft_is_modified (draft));
  mr_draft_undo (draft);
  assert_table (mr_draft_get_table (draft), "R4 R5 R6 R7 R8");

  move (draft, "R3", 0, ANY);
  g_assert_false (mr_draft_can_redo (draft));
  g_assert_cmpuint (changes, ==, 7);
}

static void
test_idle_move_is_no_step (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "R4 R5 R6 | B1 K1 O1", "R9", TRUE);

  g_assert_true (move (draft, "R4 R5 R6", NEW, ANY));
  g_assert_true (move (draft, "R4", 0, 6));
  g_assert_true (move (draft, "R9", MR_TO_RACK, ANY));
  mr_draft_take_back (draft);
  g_assert_false (mr_draft_can_undo (draft));
}

static void
test_validity_and_opening (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "B1 B2 B3", "R7 R8 R9 R10", FALSE);

  move (draft, "R7 R8", NEW, ANY);
  g_assert_true (mr_draft_is_set_valid (draft, 0));
  g_assert_false (mr_draft_is_set_valid (draft, 1));
  move (draft, "R9", 1, ANY);
  g_assert_cmpuint (mr_draft_get_opening_points (draft), ==, 24);

  g_autoptr (MrRuling) ruling = mr_draft_judge (draft, NULL);

  g_assert_cmpstr (mr_ruling_get_code (ruling), ==, MR_FAULT_OPENING_TOO_LOW);
}

static void
test_split (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "R1 R2 R3 R4 R5 R6", "R9", TRUE);

  g_assert_false (mr_draft_split (draft, 0));
  g_assert_false (mr_draft_split (draft, 6));
  g_assert_true (mr_draft_split (draft, 3));
  assert_table (mr_draft_get_table (draft), "R1 R2 R3 | R4 R5 R6");
}

static void
test_joker_faces (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "", "R5 J J", TRUE);
  MrTiles faces;

  move (draft, "R5 J J", NEW, ANY);
  mr_draft_list_faces (draft, 1, &faces);
  assert_tiles (&faces, "R3 R4 R6 R7 B5 K5 O5");
  g_assert_false (mr_draft_read_joker (draft, 1, mr_tile_new (MR_COLOR_RED, 9)));
  g_assert_false (mr_draft_read_joker (draft, 0, mr_tile_new (MR_COLOR_RED, 4)));
  g_assert_true (mr_draft_read_joker (draft, 1, mr_tile_new (MR_COLOR_ORANGE, 5)));
  assert_table (mr_draft_get_table (draft), "R5 J=B5 J=O5");
  mr_draft_undo (draft);
  assert_table (mr_draft_get_table (draft), "R5 J=R6 J=R7");
}

static void
assert_fits (MrDraft *draft, const char *tiles, guint expected_sets)
{
  MrIds ids = ids_of (mr_draft_get_arrangement (draft), tiles);
  guint found = 0;
  MrIds fits;

  mr_draft_list_fits (draft, &ids, &fits);
  for (guint i = 0; i < fits.len; i++)
    found |= 1U << fits.ids[i];
  g_assert_cmphex (found, ==, expected_sets);
}

static void
test_fits (void)
{
  const char *table = "R3 R4 R5 R6 R7 | B5 K5 O5 | K9 K10 J=K11";
  g_autoptr (MrDraft) opened = draft_of ("{}", table, "R5 R9 K11 R4", TRUE);
  g_autoptr (MrDraft) unopened = draft_of ("{}", table, "R5", FALSE);
  g_autoptr (MrDraft) sabra = draft_of ("{'sabra': {}}", table, "R5", FALSE);

  assert_fits (opened, "R5", 0x3);
  assert_fits (opened, "K11", 0x4);
  assert_fits (opened, "R9", 0);
  assert_fits (opened, "R4", 0);
  assert_fits (unopened, "R5", 0);
  assert_fits (sabra, "R5", 0x3);
}

static gboolean
adopt (MrDraft *draft, const char *text)
{
  MrTable table = table_of (text);

  return mr_draft_adopt (draft, &table);
}

static void
test_adopt (void)
{
  g_autoptr (MrDraft) draft = draft_of ("{}", "R4 R5 R6 R7", "R7 B7 K7 J", TRUE);

  g_assert_false (adopt (draft, "R4 R5 R6 R7 R8"));
  g_assert_false (adopt (draft, "R5 R6 R7"));
  g_assert_false (mr_draft_can_undo (draft));
  g_assert_true (adopt (draft, "R4 R5 R6 R7 J | R7 B7 K7"));
  assert_table (mr_draft_get_table (draft), "R4 R5 R6 R7 J=R8 | R7 B7 K7");
  g_assert_cmpuint (mr_draft_get_step (draft), ==, 1);

  /* The copy that goes back is the player's, wherever it lay. */
  g_assert_true (adopt (draft, "R4 R5 R6 | R7 B7 K7"));
  g_assert_cmpint (mr_arrangement_find_set (mr_draft_get_arrangement (draft), 3), ==, 1);
}

static void
test_trace (void)
{
  MrTable before = table_of ("R5 B5 K5 | R3 R4 R5 R6");
  MrTable after = table_of ("R3 R4 R5 | R6 B6 K6 | R5 B5 K5");
  const guint8 expected[] = { 3, 4, 5, 6, MR_NO_ID, MR_NO_ID, 0, 1, 2 };
  MrIds origins;

  mr_trace_tiles (&before, &after, &origins);
  g_assert_cmpmem (origins.ids, origins.len, expected, sizeof expected);
}

static void
act_at_random (MrDraft *draft, MrRandom *random)
{
  const MrArrangement *arrangement = mr_draft_get_arrangement (draft);
  guint id = mr_random_below (random, arrangement->tiles.len);
  guint choice = mr_random_below (random, 40);
  MrIds ids = { 0 };
  MrTiles faces;

  for (guint n = choice % 4 == 0 ? 1 + mr_random_below (random, 16) : 1; n > 0; n--)
    mr_ids_append (&ids, (id + n) % arrangement->tiles.len);
  mr_draft_list_faces (draft, id, &faces);

  if (faces.len > 0)
    g_assert_true (mr_draft_read_joker (draft, id, faces.tiles[choice % faces.len]));
  else if (choice < 28)
    mr_draft_move (draft, &ids,
                   (MrTarget){ (int) mr_random_below (random, arrangement->sets.n_sets + 3) - 2,
                               (int) mr_random_below (random, 12) - 1 });
  else if (choice < 30)
    mr_draft_split (draft, id);
  else if (choice < 36)
    mr_draft_undo (draft);
  else if (choice < 39)
    mr_draft_redo (draft);
  else
    mr_draft_take_back (draft);
}

static void
assert_tiles_add_up (MrDraft *draft)
{
  const MrPosition *position = mr_draft_get_position (draft);
  const MrTable *table = mr_draft_get_table (draft);
  MrBag dealt = { 0 };
  MrBag present = { 0 };
  MrTiles rack;

  mr_draft_get_rack (draft, &rack);
  mr_bag_add (&dealt, &position->table.all);
  mr_bag_add (&dealt, &position->rack);
  mr_bag_add (&present, &table->all);

  MrBag on_table = present;

  mr_bag_add (&present, &rack);
  g_assert_true (mr_bag_equal (&dealt, &present));
  g_assert_cmpuint (mr_bag_take (&on_table, &position->table.all), ==, MR_TILE_NONE);
  g_assert_cmpuint (mr_tiles_count (&rack, MR_TILE_JOKER), ==, mr_tiles_count_jokers (&rack));
}

static void
test_random_player (gconstpointer rules)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (MrDraft) draft = draft_of (
          rules, "R3 R4 R5 R6 R7 R8 | B5 K5 O5 | K9 K10 J=K11 K12 K13 | R7 B7 K7 O7 | B1 B2 B3",
          "R5 R6 R9 J K11 K1 B7 O7 B4 B5 O5 K8 R2 O13", seed % 2 == 0);
      MrRandom random = { seed };

      for (guint i = 0; i < 300; i++)
        {
          act_at_random (draft, &random);
          assert_tiles_add_up (draft);
        }

      MrTable reached = *mr_draft_get_table (draft);

      while (mr_draft_can_undo (draft))
        mr_draft_undo (draft);
      g_assert_false (mr_draft_is_modified (draft));
      g_assert_true (mr_draft_adopt (draft, &reached));
      assert_tiles_add_up (draft);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/draft/idle-move-is-no-step", test_idle_move_is_no_step);
  g_test_add_func ("/draft/validity-and-opening", test_validity_and_opening);
  g_test_add_func ("/draft/split", test_split);
  g_test_add_func ("/draft/joker-faces", test_joker_faces);
  g_test_add_func ("/draft/fits", test_fits);
  g_test_add_func ("/draft/adopt", test_adopt);
  g_test_add_func ("/draft/trace", test_trace);
  g_test_add_data_func ("/draft/random-player/standard", "{}", test_random_player);
  g_test_add_data_func ("/draft/random-player/wrap-around", "{'wrap-around': {}, 'sabra': {}}",
                        test_random_player);
  return g_test_run ();
}
