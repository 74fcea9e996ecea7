/* meldrack-cli simulate, levels and puzzle. */

#include "cli-support.h"

#include <glib/gstdio.h>

/* Runs a command that must succeed, and returns its lines as JsonObjects. */
static GPtrArray *
run_json (const char *arguments)
{
  g_autofree char *program = g_shell_quote (g_getenv ("MELDRACK_CLI"));
  g_autofree char *command = g_strjoin (" ", program, arguments, "--json", NULL);
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autofree char *output = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (output), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (JsonNode) node = json_from_string (lines[i], NULL);

      g_ptr_array_add (objects, json_node_dup_object (node));
    }
  return objects;
}

static JsonObject *
get_seat (JsonObject *summary, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (summary, "seats"), index);
}

static MrPosition
read_position (JsonObject *object, gboolean opened)
{
  return position_of (json_object_get_string_member (object, "table"),
                      json_object_get_string_member (object, "rack"), opened);
}

static void
test_trace (void)
{
  g_autoptr (MrReferee) referee = referee_of ("{}");
  g_autoptr (GPtrArray) lines = run_json ("simulate --seats greedy,hoarder --rounds 2 --seed 4"
                                          " --trace");
  JsonObject *summary = lines->pdata[lines->len - 1];
  JsonObject *first = lines->pdata[0];
  guint gone_out[2] = { 0 };

  g_assert_cmpint (json_object_get_int_member (first, "round"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (first, "pool"), ==, 78);
  for (guint i = 0; i + 1 < lines->len; i++)
    {
      JsonObject *turn = lines->pdata[i];
      MrPosition position = read_position (turn, json_object_get_boolean_member (turn, "opened"));

      if (json_object_get_null_member (turn, "after"))
        continue;

      MrTable after = table_of (json_object_get_string_member (turn, "after"));

      g_assert_cmpstr (judge_play (referee, &position, &after), ==, "legal");
      gone_out[json_object_get_int_member (turn, "seat")] +=
          after.all.len == position.table.all.len + position.rack.len;
    }

  g_assert_cmpint (json_object_get_int_member (summary, "rounds"), ==, 2);
  g_assert_cmpint (json_object_get_int_member (summary, "blocked"), ==, 0);
  g_assert_cmpstr (json_object_get_string_member (get_seat (summary, 1), "player"), ==, "hoarder");
  for (guint seat = 0; seat < 2; seat++)
    g_assert_cmpint (json_object_get_int_member (get_seat (summary, seat), "wins"), ==,
                     gone_out[seat]);
}

static void
test_save (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "match.meldrack", NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *simulate = g_strconcat (
      "simulate --rules sabra --seats hard,easy,hoarder --rounds 3 --seed 1 --save ", quoted, NULL);
  g_autofree char *replay = g_strconcat ("replay ", quoted, NULL);
  g_autoptr (GPtrArray) played = run_json (simulate);
  g_autoptr (GPtrArray) replayed = run_json (replay);
  JsonArray *totals = json_object_get_array_member (replayed->pdata[0], "totals");

  g_assert_cmpint (json_object_get_int_member (replayed->pdata[0], "rounds"), ==, 3);
  for (guint seat = 0; seat < 3; seat++)
    g_assert_cmpint (json_array_get_int_element (totals, seat), ==,
                     json_object_get_int_member (get_seat (played->pdata[0], seat), "score"));
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  assert_cli (simulate, "", 2, "", "match.meldrack");
}

static void
test_levels (void)
{
  assert_cli ("levels --json", "", 0,
              "[{'id':'beginner','name':'Pip the Duckling','rating':*'easy'*'medium'*"
              "'hard'*{'id':'expert','name':'Olwen the Owl'*}]",
              NULL);
  assert_cli ("levels", "", 0, "beginner *Pip the Duckling\n*Opens at once*", NULL);
}

static void
test_puzzle (void)
{
  g_autoptr (GPtrArray) lines = run_json ("puzzle --seed 7 --grade 3 --solution");
  g_autoptr (MrReferee) referee = referee_of_case (lines->pdata[0]);
  MrPosition position = read_position (lines->pdata[0], TRUE);
  MrTable after = table_of (json_object_get_string_member (lines->pdata[0], "after"));

  g_assert_cmpstr (judge_play (referee, &position, &after), ==, "legal");
  g_assert_cmpuint (after.all.len, ==, position.table.all.len + position.rack.len);
  assert_cli ("puzzle --grade 1 --rules standard", "", 0, "*Play every tile on this rack.*", NULL);
}

static void
test_bad_options (void)
{
  static const char *const cases[][2] = {
    { "simulate --rounds 1", "--seats" },
    { "simulate --seats easy,hard", "--rounds" },
    { "simulate --seats easy,human --rounds 1", "human" },
    { "simulate --seats easy --rounds 1", "players" },
    { "simulate --seats easy,easy,easy,easy,easy,easy,easy --rounds 1", "players" },
    { "simulate --seats easy,hard --rounds 0", "--rounds" },
    { "simulate --seats easy,hard --rounds 1 --jobs 0", "--jobs" },
    { "simulate --seats easy,hard --rounds 1 --seed x", "--seed" },
    { "simulate --seats hard,hard --rounds 90000000 --save never.meldrack", "16 MB" },
    { "puzzle --grade 5", "--grade" },
    { "puzzle --rules sabra", "standard" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_cli (cases[i][0], "", 2, "", cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/trace", test_trace);
  g_test_add_func ("/commands/save", test_save);
  g_test_add_func ("/commands/levels", test_levels);
  g_test_add_func ("/commands/puzzle", test_puzzle);
  g_test_add_func ("/commands/bad-options", test_bad_options);
  return g_test_run ();
}
