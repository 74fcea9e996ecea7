/* Pointer, touch and keys. */

#include "stage.h"

#define ON(tile) stage_near (stage, tile, 0, 0)
#define NEAR(tile, across, down) stage_near (stage, tile, across, down)
#define PLATE(tile) stage_near (stage, tile, 0, 0.44)

static void
test_lay_tile_by_tile (void)
{
  g_autoptr (Stage) stage = stage_new ("", "R6 R5 R7 B1");

  stage_drag (stage, ON ("R6"), GRAPHENE_POINT_INIT (400, 200), 0);
  stage_drag (stage, ON ("R7"), NEAR ("R6", 1.3, 0), 0);
  stage_drag (stage, ON ("R5"), ON ("R7"), 0);
  stage_drag (stage, ON ("B1"), NEAR ("R7", 1.3, 0), 0);
  stage_assert (stage, "R5 R6 R7 | B1", "");
  g_assert_cmpfloat_with_epsilon (ON ("R6").x, 400, stage->board->table->metrics.col_width);
}

static void
test_preview_is_where_it_lands (void)
{
  g_autoptr (Stage) stage = stage_new ("R3 R4 R5 R6 R7 | B1 B2 B3", "R5");

  stage_carry (stage, ON ("R5"), ON ("R6"), 0);
  g_assert_cmpuint (stage->board->preview.plates->len, ==, 2);
  g_assert_cmpuint (stage->board->preview.tiles->len, ==, 6);
  g_assert_false (mr_draft_is_modified (stage->draft));
  mr_board_release (stage->board, 0);
  g_assert_cmpuint (stage->board->preview.tiles->len, ==, 0);
  stage_assert (stage, "R3 R4 R5 | R5 R6 R7 | B1 B2 B3", "");
}

static void
test_tiles_go_home (void)
{
  g_autoptr (Stage) stage = stage_new ("R3 R4 R5 R6", "B9 R7");

  stage_drag (stage, ON ("B9"), ON ("R4"), 0);
  stage_drag (stage, ON ("R7"), GRAPHENE_POINT_INIT (200, -30), 0);
  stage_drag (stage, ON ("R6"), NEAR ("R7", 3, 0), 0);
  stage_carry (stage, ON ("R7"), ON ("R6"), 0);
  stage_press (stage, "Escape");
  mr_board_release (stage->board, 0);
  stage_assert (stage, "R3 R4 R5 R6", "B9 R7");
  g_assert_false (mr_draft_can_undo (stage->draft));
}

static void
test_join_and_bridge (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4 | R6 R7 R8 | R9 R10 R11", "R5");

  stage_drag (stage, PLATE ("R9"), NEAR ("R8", 1.3, 0.44), 0);
  stage_assert (stage, "R1 R2 R3 R4 | R6 R7 R8 R9 R10 R11", "R5");
  stage_drag (stage, ON ("R5"), NEAR ("R4", 1.25, 0), 0);
  stage_assert (stage, "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11", "");
}

static void
test_carry_several (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4 R5 R6", "B9 K2 K9 O9");

  stage_drag (stage, ON ("R4"), NEAR ("R4", 0, 2), GDK_SHIFT_MASK);
  stage_click (stage, ON ("B9"), GDK_CONTROL_MASK);
  stage_click (stage, ON ("K9"), GDK_CONTROL_MASK);
  stage_drag (stage, ON ("O9"), NEAR ("R4", 8, 0), GDK_CONTROL_MASK);
  stage_assert (stage, "R1 R2 R3 | R4 R5 R6 | B9 K9 O9", "K2");
}

static void
test_select (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4", "B1 B2 B3 B4 B5");

  stage_click (stage, ON ("B2"), 0);
  stage_click (stage, ON ("B4"), GDK_SHIFT_MASK);
  stage_assert_marked (stage, MR_MARK_SELECTED, "B2 B3 B4");
  stage_drag (stage, NEAR ("R3", 0, 1), NEAR ("R4", 2, 0), 0);
  stage_assert_marked (stage, MR_MARK_SELECTED, "R3 R4");
  stage_press (stage, "Escape");
  stage_click (stage, PLATE ("R2"), 0);
  stage_assert_marked (stage, MR_MARK_SELECTED, "R1 R2 R3 R4");
}

static void
test_click_then_click (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 B7 K7 O7 K1");

  stage_click (stage, ON ("R4"), 0);
  stage_click (stage, ON ("R1"), 0);
  stage_click (stage, ON ("B7"), 0);
  stage_click (stage, ON ("K7"), 0);
  stage_click (stage, ON ("O7"), 0);
  stage_click (stage, NEAR ("R1", 0, 2), 0);
  stage_assert (stage, "R1 R2 R3 R4 | B7 K7 O7", "K1");

  stage_click (stage, ON ("R4"), 0);
  stage_click (stage, NEAR ("K1", 2, 0), 0);
  stage_click (stage, ON ("R4"), 0);
  stage_click (stage, NEAR ("K1", -0.45, 0), 0);
  stage_assert (stage, "R1 R2 R3 | B7 K7 O7", "R4 K1");
}

static void
test_double_click (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 | B4 K4 O4 | B7 B8 B9", "B10 K13 R4");

  stage_double_click (stage, ON ("B10"));
  stage_double_click (stage, ON ("K13"));
  stage_double_click (stage, ON ("R4"));
  stage_assert (stage, "R1 R2 R3 | B4 K4 O4 | B7 B8 B9 B10", "K13 R4");
  stage_assert_marked (stage, MR_MARK_SELECTED, "R4");
  g_assert_true (stage->board->views[0]->inviting && stage->board->views[1]->inviting);
  g_assert_false (stage->board->views[2]->inviting);
}

static void
test_ready_sets (void)
{
  g_autoptr (Stage) stage =
      stage_new ("", "B3 B7 B8 B9 B12 B12 R5 K5 O5 K1 K2 K2 K3 O9 O10 O11 R7 R8 R13");

  g_assert_cmpuint (stage->board->rack->n_grips, ==, 4);
  stage_drag (stage, ON ("B7"), GRAPHENE_POINT_INIT (100, 60), GDK_SHIFT_MASK);
  stage_double_click (stage, ON ("K5"));
  stage_drag (stage, NEAR ("K1", 0, 0.53), GRAPHENE_POINT_INIT (100, 200), 0);
  mr_board_press (stage->board, ON ("O10"), 0, TRUE);
  mr_board_hold (stage->board);
  mr_board_drag (stage->board, GRAPHENE_POINT_INIT (600, 180));
  mr_board_release (stage->board, 0);
  stage_drag (stage, ON ("R7"), GRAPHENE_POINT_INIT (1000, 180), GDK_SHIFT_MASK);
  assert_table (mr_draft_get_table (stage->draft),
                "B7 B8 B9 | R5 K5 O5 | K1 K2 K3 | O9 O10 O11 | R7 R8");
}

static void
test_menu (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4");

  stage_carry (stage, ON ("R4"), ON ("R3"), 0);
  stage_press (stage, "Menu");
  g_assert_false (mr_board_has_menu_open (stage->board));
  mr_board_release (stage->board, 0);
  stage_assert (stage, "R1 R2 R3 R4", "");

  mr_board_press (stage->board, ON ("R4"), 0, TRUE);
  mr_board_hold (stage->board);
  mr_board_release (stage->board, 0);
  g_assert_true (mr_board_has_menu_open (stage->board));
  g_assert_false (gtk_popover_get_autohide (GTK_POPOVER (stage->board->menu)));
  mr_board_close_menu (stage->board);
  stage_press (stage, "KP_Delete");
  stage_assert (stage, "R1 R2 R3", "R4");
}

static void
test_touch_and_hold (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4 R5 R6", "B1");

  mr_board_press (stage->board, ON ("R4"), 0, TRUE);
  mr_board_hold (stage->board);
  mr_board_drag (stage->board, NEAR ("R4", 0, 2));
  mr_board_release (stage->board, 0);
  stage_assert (stage, "R1 R2 R3 | R4 R5 R6", "B1");
}

static void
test_keys (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3 R4 R5 R6", "B11 K1 K11 R7 O11 J");

  stage_press (stage, "space 1 1 space 1 1 space Return");
  stage_assert (stage, "R1 R2 R3 R4 R5 R6 | B11 K11 O11", "K1 | R7 | J");
  g_assert_false (mr_board_get_focus (stage->board)->on_table);

  stage_press (stage, "7 Return 0 Return Return");
  stage_assert (stage, "R1 R2 R3 R4 R5 R6 R7 J=R8 | B11 K11 O11", "K1");
  stage_press (stage, "4 x 0 j");
  stage_assert (stage, "R1 R2 R3 | J=R3 R4 R5 R6 R7 | B11 K11 O11", "K1");
  stage_press (stage, "Delete Down Home <Shift><Control>Down");
  stage_assert (stage, "R1 R2 R3 | R4 R5 R6 R7 | B11 K11 O11", "J | K1");
}

static void
test_right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);

  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "B1 B2");
  graphene_rect_t first;
  graphene_rect_t last;

  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (stage_find (stage, "R1")), stage->window, &first));
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (stage_find (stage, "R3")), stage->window, &last));
  g_assert_cmpfloat (first.origin.x, <, last.origin.x);
  stage_press (stage, "Right");
  g_assert_true (mr_board_get_focus (stage->board) == stage_find (stage, "B2"));
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_read_only (void)
{
  g_autoptr (Stage) stage = stage_new ("R1 R2 R3", "R4 B1");

  mr_board_set_read_only (stage->board, TRUE);
  stage_drag (stage, ON ("R4"), ON ("R3"), 0);
  stage_press (stage, "Return <Shift><Control>Right Right");
  stage_assert (stage, "R1 R2 R3", "R4 B1");
  g_assert_true (mr_board_get_focus (stage->board) == stage_find (stage, "B1"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  stage_init_toolkit ();
  g_test_add_func ("/input/lay-tile-by-tile", test_lay_tile_by_tile);
  g_test_add_func ("/input/preview", test_preview_is_where_it_lands);
  g_test_add_func ("/input/tiles-go-home", test_tiles_go_home);
  g_test_add_func ("/input/join-and-bridge", test_join_and_bridge);
  g_test_add_func ("/input/carry-several", test_carry_several);
  g_test_add_func ("/input/select", test_select);
  g_test_add_func ("/input/click-then-click", test_click_then_click);
  g_test_add_func ("/input/double-click", test_double_click);
  g_test_add_func ("/input/touch-and-hold", test_touch_and_hold);
  g_test_add_func ("/input/ready-sets", test_ready_sets);
  g_test_add_func ("/input/menu", test_menu);
  g_test_add_func ("/input/keys", test_keys);
  g_test_add_func ("/input/right-to-left", test_right_to_left);
  g_test_add_func ("/input/read-only", test_read_only);
  return g_test_run ();
}
