#include "mr-steps.h"
#include "test-support.h"

static void
assert_story (const char *table, const char *rack, const char *after, const char *expected)
{
  MrPosition position = position_of (table, rack, TRUE);
  MrTable goal = table_of (after);
  g_autoptr (GPtrArray) steps = mr_steps_new (&position, &goal, MR_WRAP_ROUND);
  g_autoptr (GString) story = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (story, "%s%s", i > 0 ? ". " : "", ((MrStep *) steps->pdata[i])->text);
  g_string_replace (story, "\u00a0", " ", 0);
  g_assert_cmpstr (story->str, ==, expected);
}

static void
test_plain_moves (void)
{
  assert_story ("R3 R4 R5", "B1", "R5 R4 R3", "");
  assert_story ("", "R9 R10 J", "R9 R10 J=R11",
                "Lay red 9, red 10 and the joker (red 11) as a new set");
  assert_story ("R3 R4 R5 | B1 K1 O1", "R6 R2 R1", "R2 R3 R4 R5 R6 | R1 B1 K1 O1",
                "Add red 2 and red 6 from your rack to the red 3–5 run. "
                "Add red 1 from your rack to the group of 1s");
}

static void
test_rearranging (void)
{
  assert_story ("R3 R4 R5 R6 R7", "R5", "R3 R4 R5 | R5 R6 R7",
                "Split the red run after the 5. Add red 5 from your rack to the red 6–7 run");
  assert_story (
      "K11 K12 K13 K1 K2", "K13", "K11 K12 K13 | K13 K1 K2",
      "Split the black run after the 13. Add black 13 from your rack to the black 1–2 run");
  assert_story ("B1 B2 B3 B4 B5 B6 B7", "R4 K4", "R4 B4 K4 | B1 B2 B3 | B5 B6 B7",
                "Split the blue run after the 4. Start a new set with red 4 and black 4. "
                "Move blue 4 from the blue 1–4 run to the group of 4s");
  assert_story ("R8 R9 R10", "R11 B8 K8", "R8 B8 K8 | R9 R10 R11",
                "Add red 11 from your rack to the red 8–10 run. "
                "Start a new set with blue 8 and black 8. "
                "Move red 8 from the red 8–11 run to the group of 8s");
  assert_story ("O1 O2 O3 | O5 O6 O7", "O4", "O1 O2 O3 O4 O5 O6 O7",
                "Add orange 4 from your rack to the orange 1–3 run. "
                "Move orange 5, orange 6 and orange 7 to the orange 1–4 run");
}

static void
test_jokers (void)
{
  assert_story ("B7 J=B8 B9", "B8 R1 R2", "B7 B8 B9 | R1 R2 J=R3",
                "Put blue 8 in the joker’s place. Start a new set with red 1 and red 2. "
                "Move the joker (red 3) to the red 1–2 run");
  assert_story ("R5 B5 J=K5", "K5", "R5 B5 K5 J=O5",
                "Add black 5 from your rack to the group of 5s");
  assert_story ("R5 R6 J=R7", "B1", "J=R4 R5 R6", "Let the joker stand for red 4");
  assert_story ("B7 J=B8 B9", "B8", "B7 B8 B9",
                "Put blue 8 in the joker’s place. Take the joker (blue 8) onto your rack");
}

static void
test_tables_between (void)
{
  MrPosition position = position_of ("R3 R4 R5 R6 R7 | O9 B9 K9", "K1 R5 B2", TRUE);
  MrTable after = table_of ("B9 K9 O9 | R3 R4 R5 | R5 R6 R7");
  g_autoptr (GPtrArray) steps = mr_steps_new (&position, &after, MR_WRAP_NONE);
  const MrStep *split = steps->pdata[0];
  const MrStep *add = steps->pdata[1];

  assert_table (&split->table, "R3 R4 R5 | R6 R7 | O9 B9 K9");
  assert_tiles (&split->rack, "K1 R5 B2");
  g_assert_cmpmem (split->moved, 8, ((guint8[]){ 0, 0, 0, 1, 1, 0, 0, 0 }), 8);
  assert_table (&add->table, "R3 R4 R5 | R5 R6 R7 | O9 B9 K9");
  assert_tiles (&add->rack, "K1 B2");
  g_assert_cmpmem (add->moved, 9, ((guint8[]){ 0, 0, 0, 1, 0, 0, 0, 0, 0 }), 9);
  /* The twin that was on the table is not the one that was laid. */
  g_assert_cmpmem (add->origins, 9, ((guint8[]){ 0, 1, 2, MR_STEP_FROM_RACK, 3, 4, 5, 6, 7 }), 9);
  g_assert_cmpmem (add->set_ids, 6, ((guint16[]){ 0, 2, 1 }), 6);
}

static MrBag
bag_of (const MrTable *table, const MrTiles *rack)
{
  MrBag bag = { 0 };

  mr_bag_add (&bag, &table->all);
  mr_bag_add (&bag, rack);
  return bag;
}

/* Every step changes the table and keeps every tile, and the last ends on @after. */
static guint
assert_steps_arrive (const MrPosition *position, const MrTable *after, MrWrap wrap)
{
  g_autoptr (GPtrArray) steps = mr_steps_new (position, after, wrap);
  MrBag all = bag_of (&position->table, &position->rack);
  const MrTable *table = &position->table;

  for (guint i = 0; i < steps->len; i++)
    {
      const MrStep *step = steps->pdata[i];
      MrBag now = bag_of (&step->table, &step->rack);

      g_assert_true (mr_bag_equal (&now, &all));
      g_assert_cmpstr (step->text, !=, "");
      g_assert_false (mr_table_same (&step->table, table));
      g_assert_null (strstr (step->text, "(null)"));
      for (guint j = 0; j < step->table.all.len; j++)
        if (step->origins[j] == MR_STEP_FROM_RACK)
          g_assert_true (step->moved[j]);
        else
          g_assert_cmpuint (mr_tile_get_bare (table->all.tiles[step->origins[j]]), ==,
                            mr_tile_get_bare (step->table.all.tiles[j]));
      table = &step->table;
    }
  g_assert_true (mr_table_same (table, after));
  return steps->len;
}

static void
test_best_plays (void)
{
  g_autoptr (GPtrArray) cases = load_cases ("best-plays.jsonl");
  g_autoptr (MrReferee) referee = referee_of ("{}");
  guint n_steps = 0;
  guint n_tiles = 0;

  for (guint i = 0; i < cases->len; i += 3)
    {
      MrPosition position =
          position_of (json_object_get_string_member (cases->pdata[i], "table"),
                       json_object_get_string_member (cases->pdata[i], "rack"), TRUE);
      MrPlay best;

      if (!mr_solve (mr_referee_get_setup (referee), &position, NULL, &best))
        continue;
      n_steps += assert_steps_arrive (&position, &best.after, MR_WRAP_NONE);
      n_tiles += best.played.len;
    }
  g_test_message ("%u steps for %u tiles", n_steps, n_tiles);
  g_assert_cmpuint (n_steps, >, 100);
  g_assert_cmpuint (n_steps, <, 2 * n_tiles);
}

/* Cuts @tiles into sets anywhere, and gives jokers any face. */
static MrTable
scatter (MrRandom *random, const MrTiles *tiles)
{
  MrTable table = { 0 };
  MrTiles set = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    {
      MrTile face = mr_tile_from_kind (mr_random_below (random, 8));

      mr_tiles_append (&set, mr_tile_is_joker (tiles->tiles[i]) ? mr_tile_new_joker (face)
                                                                : tiles->tiles[i]);
      if (mr_random_below (random, 4) == 0 || i + 1 == tiles->len)
        {
          mr_table_add_set (&table, &set);
          set.len = 0;
        }
    }
  return table;
}

static void
test_any_two_tables (void)
{
  MrPosition position =
      position_of ("R1 R2 J=R3 R4 R5 R6 R7 R8 | R2 R3 R4 J=R5 | R7 B7 K7 J=O7 | B2 B3 B4",
                   "R3 R5 O7 J R6", TRUE);
  const MrTable tidy = position.table;
  MrRandom random = { 1 };

  for (guint trial = 0; trial < 3000; trial++)
    {
      MrTiles tiles = tidy.all;

      if (trial % 2 == 0)
        mr_random_shuffle (&random, &tiles);
      position.table = trial % 3 == 0 ? scatter (&random, &tiles) : tidy;
      for (guint i = 0; i < position.rack.len; i++)
        if (mr_random_below (&random, 2) == 0)
          mr_tiles_insert (&tiles, mr_random_below (&random, tiles.len), position.rack.tiles[i]);
      if (trial % 5 == 0)
        mr_tiles_remove_index (&tiles, mr_random_below (&random, tiles.len));

      MrTable after = scatter (&random, &tiles);

      assert_steps_arrive (&position, &after, trial % 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steps/plain-moves", test_plain_moves);
  g_test_add_func ("/steps/rearranging", test_rearranging);
  g_test_add_func ("/steps/jokers", test_jokers);
  g_test_add_func ("/steps/tables-between", test_tables_between);
  g_test_add_func ("/steps/best-plays", test_best_plays);
  g_test_add_func ("/steps/any-two-tables", test_any_two_tables);
  return g_test_run ();
}
