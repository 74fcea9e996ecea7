/* What the board shows as a game goes on. */

#include "mr-names.h"
#include "mr-steps.h"
#include "stage.h"

#define ON(tile) stage_near (stage, tile, 0, 0)
#define NEAR(tile, across, down) stage_near (stage, tile, across, down)

static void
show (Stage *stage, const char *table, const char *rack, guint seat)
{
  MrPosition position = position_of (table, rack, TRUE);

  mr_board_show (stage->board, &position.table, &position.rack, seat);
}

static void
play (Stage *stage, const char *after)
{
  MrTable table = table_of (after);

  mr_board_play (stage->board, &table);
}

static void
assert_at (Stage *stage, const char *tile, graphene_point_t point)
{
  g_assert_cmpfloat (ON (tile).x, ==, point.x);
  g_assert_cmpfloat (ON (tile).y, ==, point.y);
}

static void
test_undo_restores_places (void)
{
  g_autoptr (Stage) stage = stage_new ("R3 R4 R5 R6 R7 | B1 B2 B3", "K9 R5 O9");
  graphene_point_t run = ON ("R3");

  stage_drag (stage, ON ("R5"), ON ("R6"), 0);

  graphene_point_t tile = ON ("B2");

  stage_drag (stage, ON ("B2"), NEAR ("B2", 5, 3), 0);
  mr_draft_undo (stage->draft);
  assert_at (stage, "B2", tile);
  mr_draft_redo (stage->draft);
  mr_draft_take_back (stage->draft);
  assert_at (stage, "R3", run);
  stage_assert (stage, "R3 R4 R5 R6 R7 | B1 B2 B3", "K9 R5 O9");
}

static void
test_arrangement_survives_turns (void)
{
  g_autoptr (Stage) stage = stage_new ("", "R1 R2 R3 B5 K9");
  MrTiles drawn = tiles_of ("O1");

  stage_drag (stage, ON ("K9"), NEAR ("R1", 0, 0.55), 0);
  stage_drag (stage, ON ("R1"), GRAPHENE_POINT_INIT (700, 250), GDK_SHIFT_MASK);
  stage_drag (stage, ON ("B5"), NEAR ("K9", 1, 0), 0);

  graphene_point_t run = ON ("R1");

  show (stage, "R1 R2 R3", "B5 K9", 0);
  show (stage, "R1 R2 R3", "K2 K3", 1);
  show (stage, "B7 K7 O7 | R1 R2 R3 R4", "B5 K9 O1", 0);
  mr_board_mark_drawn (stage->board, &drawn);
  assert_at (stage, "R1", run);
  stage_assert (stage, "B7 K7 O7 | R1 R2 R3 R4", "O1 | K9 B5");
  stage_assert_marked (stage, MR_MARK_DRAWN, "O1");
}

static void
test_gaps_close_unless_arranged (void)
{
  MrPosition next = position_of ("R1 R2 R3", "B5 K9 O1", TRUE);

  for (int by_hand = FALSE; by_hand <= TRUE; by_hand++)
    {
      g_autoptr (Stage) stage = stage_new ("", "R1 B5 R2 R3 K9 O1");

      if (by_hand)
        stage_drag (stage, ON ("O1"), NEAR ("O1", 3, 0), 0);
      stage_start_turn (stage, &next, 0);
      stage_assert (stage, "R1 R2 R3", by_hand ? "B5 | K9 | O1" : "B5 K9 O1");
    }
}

static void
test_resizing_and_back (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 | B1 B2 B3", "K9 O9");

  stage_drag (stage, ON ("B1"), GRAPHENE_POINT_INIT (1100, 300), GDK_SHIFT_MASK);
  stage_drag (stage, ON ("O9"), NEAR ("O9", 20, 0), 0);

  graphene_point_t set = ON ("B1");
  graphene_point_t tile = ON ("O9");

  stage_resize (stage, 360, 420);
  g_assert_cmpfloat (MAX (ON ("B3").x, ON ("O9").x), <, 360);
  stage_resize (stage, 1280, 570);
  assert_at (stage, "B1", set);
  assert_at (stage, "O9", tile);
}

static void
test_sorts (void)
{
  g_autoptr (Stage) stage = stage_new ("", "K9 R2 O9 B4 R1 B9 R3 R13");

  mr_board_sort_rack (stage->board, MR_SORT_BY_COLOR);
  stage_assert (stage, "", "R1 R2 R3 R13 | B4 B9 | K9 | O9");
  mr_board_sort_rack (stage->board, MR_SORT_BY_NUMBER);
  stage_assert (stage, "", "R1 R2 R3 B4 B9 K9 O9 R13");
  mr_board_sort_rack (stage->board, MR_SORT_SETS_FIRST);
  stage_assert (stage, "", "R1 R2 R3 | B9 K9 O9 | R13 B4");
}

static void
test_sorted_rack_stays_sorted (void)
{
  g_autoptr (Stage) stage = stage_new ("R3 R4 R5", "K9 R2 B4 R9");
  g_autoptr (Stage) later = stage_new ("R3 R4 R5", "K9 R2 B4 R9 B1");

  mr_board_sort_rack (stage->board, MR_SORT_BY_COLOR);
  stage_double_click (stage, ON ("R2"));
  stage_drag (stage, ON ("R2"), NEAR ("K9", 5, 0), 0);
  stage_drag (stage, ON ("B4"), ON ("B4"), 0);
  show (stage, "R3 R4 R5", "K9 R2 B4 R9 B1", 0);
  stage_assert (stage, "R3 R4 R5", "R2 R9 | B1 B4 | K9");

  g_autoptr (JsonNode) saved = mr_board_save (stage->board, FALSE);

  mr_board_restore (later->board, saved);
  show (later, "R3 R4 R5", "K9 R2 B4 R9 B1 R7", 0);
  stage_assert (later, "R3 R4 R5", "R2 R7 R9 | B1 B4 | K9");

  stage_drag (stage, ON ("R2"), NEAR ("K9", 1, 0), 0);
  show (stage, "R3 R4 R5", "K9 R2 B4 R9 B1 R7", 0);
  stage_assert (stage, "R3 R4 R5", "R9 | B1 B4 | K9 R2 R7");
}

static void
test_empty_row_gives_way (void)
{
  g_autoptr (Stage) stage = stage_new ("", "R1 B5 K9");
  int top = stage->board->rack->top;

  stage_drag (stage, ON ("K9"), NEAR ("K9", 0, 0.55), 0);
  g_assert_cmpfloat (ON ("K9").y, >, ON ("R1").y);
  g_assert_cmpint (stage->board->rack->top, <, top);
  stage_drag (stage, ON ("K9"), NEAR ("B5", 1, 0), 0);
  g_assert_cmpint (stage->board->rack->top, ==, top);
}

static void
test_hint_leaves_things_put (void)
{
  g_autoptr (Stage) stage =
      stage_new ("R8 B8 K8 O8 | B1 B2 B3 B4 | K4 K5 K6",
                 "K9 K10 R4 O4 R1 R2 R3 R11 R13 B6 B9 B11 B13 K1 K2 K13 O1 O6 O10 O12 O13");
  const MrPosition *start = mr_draft_get_position (stage->draft);
  MrTable after = table_of ("R8 B8 O8 | B1 B2 B3 | K4 K5 K6 | K8 K9 K10 | R4 B4 O4 | R1 R2 R3");
  g_autoptr (GPtrArray) steps = mr_steps_new (start, &after, MR_WRAP_NONE);
  MrTiles drawn = tiles_of ("O13");
  GdkRectangle laid[MR_MAX_TILES] = { 0 };

  stage_resize (stage, 410, 560);
  mr_board_sort_rack (stage->board, MR_SORT_BY_COLOR);
  mr_board_mark_drawn (stage->board, &drawn);

  g_autofree char *table = stage_read_table (stage);
  g_autofree char *rack = stage_read_rack (stage);

  g_assert_cmpuint (steps->len, >=, 3);
  for (guint i = 0; i < steps->len; i++)
    {
      mr_board_show_step (stage->board, start, steps, i);
      g_assert_true (stage_find (stage, "O13")->marks & MR_MARK_QUIET);
      for (guint id = 0; id < stage->board->n_pieces; id++)
        if (laid[id].width > 0)
          {
            /* A tile may step aside for one that goes in before it. */
            g_assert_cmpint (stage->board->pieces[id]->box.y, ==, laid[id].y);
            g_assert_cmpint (abs (stage->board->pieces[id]->box.x - laid[id].x), <=,
                             stage->board->table->metrics.pitch);
          }
        else if (stage->board->pieces[id]->marks & MR_MARK_HINTED)
          laid[id] = stage->board->pieces[id]->box;
    }
  mr_board_set_draft (stage->board, stage->draft, 0);
  stage_assert (stage, table, rack);
  stage_assert_marked (stage, MR_MARK_QUIET | MR_MARK_HINTED, "");
}

static void
test_twins_keep_their_slots (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 B1 R4 K1");

  mr_draft_move (stage->draft, &(MrIds){ 1, { 3 } }, (MrTarget){ 0, MR_ANY_PLACE });
  mr_board_set_draft (stage->board, stage->draft, 0);
  stage_assert (stage, "R1 R2 R3 R4", "B1 R4 K1");
}

static void
test_the_right_twin_is_marked (void)
{
  g_autoptr (Stage) stage = stage_new ("", "");
  MrTable before = table_of ("R1 R2 R3 | R4 B4 K4 | B9 K9 O9 R9");

  show (stage, "R1 R2 R3 R4 | R4 B4 K4 | B9 K9 O9 | R9 R10 R11", "", 0);
  mr_board_mark_changes (stage->board, &before);
  stage_assert_marked (stage, MR_MARK_PLAYED, "R4 R10 R11");
  g_assert_true (stage->board->pieces[3]->marks & MR_MARK_PLAYED);
  stage_assert_marked (stage, MR_MARK_MOVED, "R9");
}

static void
test_unfinished_turn (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4", "K1");
  MrTable halfway = table_of ("R1 R2 R3 | R4 B4");

  mr_board_show_unfinished (stage->board, &halfway);
  stage_assert_marked (stage, MR_MARK_PLAYED, "B4");
  stage_assert_marked (stage, MR_MARK_MOVED, "R4");
  mr_board_show_unfinished (stage->board, NULL);
  stage_assert (stage, "R1 R2 R3 R4", "K1");
  stage_assert_marked (stage, MR_MARK_PLAYED | MR_MARK_MOVED, "");

  mr_board_show_unfinished (stage->board, &halfway);

  graphene_point_t seen = ON ("B4");

  play (stage, "R1 R2 R3 | R4 B4 K4");
  mr_board_skip (stage->board);
  assert_at (stage, "B4", seen);
  stage_assert_marked (stage, MR_MARK_PLAYED, "B4 K4");
  mr_board_show_again (stage->board);
  stage_assert (stage, "R1 R2 R3 R4", "K1");
}

static void
test_replay_lies_as_it_lay (void)
{
  g_autoptr (Stage) stage = stage_new ("", "R1 R2 R3");
  g_autoptr (Stage) replay = stage_new ("", "");

  stage_drag (stage, ON ("R1"), GRAPHENE_POINT_INIT (700, 250), GDK_SHIFT_MASK);
  show (stage, "R1 R2 R3", "", 0);

  graphene_point_t laid = ON ("R1");

  play (stage, "R1 R2 R3 | B7 K7 O7");
  mr_board_skip (stage->board);

  g_autoptr (JsonNode) saved = mr_board_save (stage->board, FALSE);

  mr_board_reset (replay->board);
  mr_board_recall (replay->board, saved);
  show (replay, "O7 K7 B7 | R1 R2 R3", "", 0);
  assert_at (replay, "K7", ON ("K7"));
  show (replay, "", "", 0);
  show (replay, "R1 R2 R3", "", 0);
  assert_at (replay, "R1", laid);
}

static void
test_flights (void)
{
  g_autoptr (Stage) stage = stage_new ("", "R1 R2");
  MrFlights *flights = &stage->board->flights;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  mr_board_deal (stage->board);
  mr_board_hand_out (stage->board, stage->window, 2);
  show (stage, "", "R1 R2 R3", 0);
  g_assert_cmpuint (flights->pieces->len, ==, 3);
  g_assert_cmpuint (flights->handouts->len, ==, 2);
  g_assert_cmpint (stage_find (stage, "R1")->source, ==, MR_FROM_POOL);
  while (flights->tick != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (stage_find (stage, "R3")->absence, ==, 0);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_playback (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4 | B7 K7 O7", "K1 K2");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_object_set (mr_look_get_default (), "speed", MR_SPEED_FAST, NULL);
  play (stage, "R1 R2 R3 | R7 B7 K7 O7 | R4 B4 K4");
  g_assert_true (mr_board_is_playing (stage->board));

  /* The rack can be arranged meanwhile, and the table cannot. */
  stage_carry (stage, ON ("K1"), NEAR ("K2", 1, 0), 0);
  while (stage->n_finished == 0)
    {
      g_hash_table_add (seen, stage_read_table (stage));
      g_main_context_iteration (NULL, TRUE);
    }
  mr_board_release (stage->board, 0);
  stage_drag (stage, ON ("R1"), NEAR ("R1", 0, 3), 0);
  g_assert_cmpuint (g_hash_table_size (seen), >=, 3);
  stage_assert (stage, "R1 R2 R3 | R7 B7 K7 O7 | R4 B4 K4", "K2 K1");
  stage_assert_marked (stage, MR_MARK_PLAYED, "R7 B4 K4");
  stage_assert_marked (stage, MR_MARK_MOVED, "R4");
}

static void
test_show_again_keeps_draft (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R5 K2");
  MrPosition position = position_of ("R1 R2 R3 R4", "R5 K2", TRUE);

  play (stage, "R1 R2 R3 R4");
  mr_board_skip (stage->board);
  stage_start_turn (stage, &position, 0);
  stage_drag (stage, ON ("R5"), NEAR ("R1", 6, 2), 0);

  graphene_point_t laid = ON ("R5");

  mr_board_show_again (stage->board);
  stage_assert (stage, "R1 R2 R3", "R5 K2");
  stage_press (stage, "Escape");
  stage_assert (stage, "R1 R2 R3 R4 | R5", "K2");
  assert_at (stage, "R5", laid);
  stage_assert_marked (stage, MR_MARK_PLAYED, "R4");
  g_assert_cmpuint (stage->n_finished, ==, 1);
}

static void
test_time_runs_out_in_a_drag (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 R5");

  stage_drag (stage, ON ("R4"), ON ("R3"), 0);
  stage_carry (stage, ON ("R5"), ON ("R3"), 0);
  show (stage, "R1 R2 R3", "R4 R5 K9", 0);
  mr_board_release (stage->board, 0);
  stage_assert (stage, "R1 R2 R3", "R4 R5 K9");
  g_assert_cmpuint (stage_find (stage, "R5")->absence & MR_ABSENT_CARRIED, ==, 0);
}

static void
test_conceal (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 R5");

  mr_board_conceal (stage->board, MR_CONCEAL_RACK);
  show (stage, "R1 R2 R3", "K1 K2", 1);
  stage_assert (stage, "R1 R2 R3", "");
  g_assert_cmpuint (stage->board->flights.pieces->len, ==, 0);
  mr_board_conceal (stage->board, MR_CONCEAL_ALL);
  stage_assert (stage, "", "");
  mr_board_conceal (stage->board, MR_CONCEAL_NOTHING);
  stage_assert (stage, "R1 R2 R3", "K1 K2");
}

static void
test_marks (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 R5 B1");
  MrTiles hint = tiles_of ("R4 R5");

  mr_board_highlight (stage->board, &hint);
  stage_assert_marked (stage, MR_MARK_HINTED, "R4 R5");
  g_object_set (mr_look_get_default (), "assist-playable", TRUE, NULL);
  stage_assert_marked (stage, MR_MARK_PLAYABLE, "R4");
  g_object_set (mr_look_get_default (), "assist-playable", FALSE, NULL);
  stage_assert_marked (stage, MR_MARK_PLAYABLE, "");

  stage_drag (stage, ON ("B1"), NEAR ("R1", 0, 2), 0);

  g_autoptr (MrRuling) ruling = mr_draft_judge (stage->draft, NULL);

  mr_board_point_at (stage->board, ruling);
  stage_assert_marked (stage, MR_MARK_FAULT, "B1");
  mr_draft_undo (stage->draft);
  stage_assert_marked (stage, MR_MARK_FAULT, "");
}

static void
test_motion (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 R5");

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  stage_double_click (stage, ON ("R4"));
  g_assert_cmpuint (stage->board->flights.pieces->len, ==, 1);
  while (stage->board->flights.tick != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (stage_find (stage, "R4")->absence, ==, 0);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  stage_double_click (stage, ON ("R5"));
  g_assert_cmpuint (stage->board->flights.tick, ==, 0);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
assert_set_name (const char *tiles, gboolean valid, const char *expected)
{
  MrTiles set = tiles_of (tiles);
  g_autofree char *name = mr_name_set (&set, valid);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_names (void)
{
  g_autofree char *name = mr_name_tile (tiles_of ("J=B8").tiles[0], MR_MARK_SELECTED);

  g_assert_cmpstr (name, ==, "Joker as Blue 8, selected");
  assert_set_name ("R3 R4 R5 R6 R7", TRUE, "Run, red 3 to 7");
  assert_set_name ("K12 K13 J=K1", TRUE, "Run, black 12 to 1, Joker as Black 1");
  assert_set_name ("R8 B8 O8", TRUE, "Group, Red 8, Blue 8, Orange 8");
  assert_set_name ("R8 J", FALSE, "Loose tiles, not a valid set: Red 8, Joker");
}

static void
assert_sample_restored (Stage *stage)
{
  stage_assert (stage, "B7 K7 O7 | R1 R2 R3 R4", "J | B1");
  stage_assert_marked (stage, MR_MARK_DRAWN, "J");
  g_assert_cmpint (stage_find (stage, "R1")->box.x, ==,
                   mr_metrics_get_tile_box (&stage->board->table->metrics, (MrSpot){ 2, 11 }).x);
  mr_draft_undo (stage->draft);
  stage_assert (stage, "B7 K7 O7 | R1 R2 R3", "J | R4 B1");
  show (stage, "", "K2 K3", 1);
  stage_assert (stage, "", "K3 K2");
}

static void
test_saved_state (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 | B7 K7 O7", "B1 R4 J");
  g_autoptr (Stage) later = stage_new ("R1 R2 R3 | B7 K7 O7", "B1 R4 J");
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_assert_true (json_parser_load_from_file (
      parser, g_test_get_filename (G_TEST_DIST, "board", "view-state-1.json", NULL), NULL));
  g_assert_true (mr_board_restore (stage->board, json_parser_get_root (parser)));

  g_autoptr (JsonNode) saved = mr_board_save (stage->board, TRUE);

  g_assert_true (mr_board_restore (later->board, saved));
  assert_sample_restored (stage);
  assert_sample_restored (later);
}

static void
test_damaged_state (void)
{
  const char *const states[] = {
    "[]",
    "{'version': 2}",
    "{'version': '1'}",
    "{'version': 1, 'table': 5, 'racks': {}, 'draft': []}",
    "{'version': 1, 'table': [null, 3, {}], 'racks': [null, [[]]], 'draft': 'R1 R2 R3 R9'}",
    "{'version': 1, 'table': [{'tiles': 'R1 R2 R3', 'row': -1, 'column': 1e99}], 'draft': 'Q'}",
    "{'version': 1, 'table': [{'tiles': 'R1 R2 R3', 'row': 255, 'column': 2048}]}",
    ("{'version': 1, 'racks': [{'slots': [{'tiles': 'B1', 'row': 0, 'column': 0},"
     " {'tiles': 'B2', 'row': 0, 'column': 0}, {'tiles': 'K1', 'row': 200, 'column': 900}]}]}"),
  };
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "B1 B2");

  g_assert_false (mr_board_restore (stage->board, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (states[i]), "'", '"');
      g_autoptr (JsonNode) state = json_from_string (text, NULL);

      g_assert_nonnull (state);
      g_assert_cmpint (mr_board_restore (stage->board, state), ==, i >= 3);
      stage_assert (stage, "R1 R2 R3", "B1 B2");
      g_assert_true (mr_board_hit (stage->board, ON ("R3")).piece == stage_find (stage, "R3"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  stage_init_toolkit ();
  g_test_add_func ("/board/undo-restores-places", test_undo_restores_places);
  g_test_add_func ("/board/arrangement-survives-turns", test_arrangement_survives_turns);
  g_test_add_func ("/board/gaps-close-unless-arranged", test_gaps_close_unless_arranged);
  g_test_add_func ("/board/resizing-and-back", test_resizing_and_back);
  g_test_add_func ("/board/sorts", test_sorts);
  g_test_add_func ("/board/sorted-rack-stays-sorted", test_sorted_rack_stays_sorted);
  g_test_add_func ("/board/empty-row-gives-way", test_empty_row_gives_way);
  g_test_add_func ("/board/hint-leaves-things-put", test_hint_leaves_things_put);
  g_test_add_func ("/board/the-right-twin-is-marked", test_the_right_twin_is_marked);
  g_test_add_func ("/board/unfinished-turn", test_unfinished_turn);
  g_test_add_func ("/board/replay-lies-as-it-lay", test_replay_lies_as_it_lay);
  g_test_add_func ("/board/flights", test_flights);
  g_test_add_func ("/board/twins-keep-their-slots", test_twins_keep_their_slots);
  g_test_add_func ("/board/playback", test_playback);
  g_test_add_func ("/board/show-again-keeps-draft", test_show_again_keeps_draft);
  g_test_add_func ("/board/time-runs-out-in-a-drag", test_time_runs_out_in_a_drag);
  g_test_add_func ("/board/conceal", test_conceal);
  g_test_add_func ("/board/marks", test_marks);
  g_test_add_func ("/board/motion", test_motion);
  g_test_add_func ("/board/names", test_names);
  g_test_add_func ("/board/saved-state", test_saved_state);
  g_test_add_func ("/board/damaged-state", test_damaged_state);
  return g_test_run ();
}
