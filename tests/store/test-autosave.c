#include "mr-files.h"
#include "store-support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

typedef struct
{
  MrMatch *match;
  MrAutosaver *autosaver;
  GFile *folder;
  guint n_failures;
} Game;

static void
on_collect_view (MrAutosaver *autosaver, JsonObject *view, Game *game)
{
  json_object_set_int_member (view, "turns", count_turns (game->match));
}

static void
on_problem (MrAutosaver *autosaver, GParamSpec *pspec, Game *game)
{
  const GError *problem = mr_autosaver_get_problem (autosaver);

  if (problem == NULL)
    return;
  g_assert_true (g_str_has_prefix (problem->message, "The match cannot be saved automatically. "));
  game->n_failures++;
}

static void
follow (Game *game, MrMatch *match, MrAutosaver *autosaver)
{
  *game =
      (Game){ g_object_ref (match), autosaver, g_object_ref (mr_autosaver_get_folder (autosaver)) };
  g_signal_connect (autosaver, "collect-view", G_CALLBACK (on_collect_view), game);
  g_signal_connect (autosaver, "notify::problem", G_CALLBACK (on_problem), game);
}

static void
start (Game *game, gconstpointer data)
{
  g_autoptr (MrMatch) match = match_new ("standard", 2, 3, 11);

  follow (game, match, mr_autosaver_new (match));
}

static void
stop (Game *game, gconstpointer data)
{
  g_clear_object (&game->autosaver);
  g_clear_object (&game->match);
  g_clear_object (&game->folder);
}

static void
play (Game *game, guint n_turns)
{
  for (guint i = 0; i < n_turns && !mr_match_is_over (game->match); i++)
    {
      take_turn (game->match);
      wait_until_saved (game->autosaver);
    }
}

/* Starts again from the disk, and returns the warning. */
static char *
restart (Game *game)
{
  stop (game, NULL);

  g_autoptr (GFile) folder = mr_archive_find_unfinished ();
  g_autoptr (MrSavedMatch) saved = load_file (folder);
  MrMatch *match = mr_saved_match_get_match (saved);

  follow (game, match, resume (saved));
  wait_until_saved (game->autosaver);
  return mr_saved_match_dup_warning (saved);
}

static void
assert_saved (Game *game, GFile *file)
{
  g_autoptr (MrSavedMatch) saved = load_file (file);

  assert_same_match (game->match, mr_saved_match_get_match (saved));
  g_assert_null (mr_saved_match_dup_warning (saved));
  g_assert_cmpint (json_object_get_int_member (mr_saved_match_get_view (saved), "turns"), ==,
                   count_turns (game->match));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_paths (GFile *folder)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    g_ptr_array_add (paths, g_build_filename (g_file_peek_path (folder), name, NULL));
  g_ptr_array_sort (paths, compare_names);
  return paths;
}

/* Each round keeps two parts, but the one before them goes only after the save has been reported. */
static GPtrArray *
list_parts (Game *game)
{
  for (guint tries = 0;; tries++)
    {
      g_autoptr (GPtrArray) paths = list_paths (game->folder);

      if (paths->len == 2 * mr_match_get_n_rounds (game->match))
        return g_steal_pointer (&paths);
      g_assert_cmpuint (tries, <, 10000);
      g_usleep (1000);
    }
}

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* With no @old, it cuts the file short. Returns the new contents. */
static char *
damage (const char *path, const char *old, const char *new)
{
  g_autofree char *text = read_text (path);
  GString *damaged = g_string_new (text);

  if (old == NULL)
    g_string_truncate (damaged, damaged->len / 2);
  else
    g_assert_cmpuint (g_string_replace (damaged, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (path, damaged->str, -1, NULL));
  return g_string_free (damaged, FALSE);
}

static void
test_every_turn (Game *game, gconstpointer data)
{
  g_assert_null (mr_archive_find_unfinished ());
  while (mr_match_get_n_rounds (game->match) < 2)
    {
      play (game, 1);
      assert_saved (game, game->folder);
    }
  play (game, 5);

  g_autoptr (GPtrArray) paths = list_parts (game);

  g_assert_cmpuint (paths->len, ==, 4);
}

static void
test_earlier_rounds_rest (Game *game, gconstpointer data)
{
  finish_round (game->match);
  play (game, 2);

  g_autoptr (GPtrArray) before = list_parts (game);

  play (game, 3);

  g_autoptr (GPtrArray) after = list_parts (game);

  g_assert_cmpstr (before->pdata[0], ==, after->pdata[0]);
  g_assert_cmpstr (before->pdata[1], ==, after->pdata[1]);
  g_assert_cmpstr (before->pdata[3], !=, after->pdata[3]);
}

static void
test_flush (Game *game, gconstpointer data)
{
  take_turns (game->match, 3);
  g_main_context_iteration (NULL, FALSE);
  take_turns (game->match, 3);
  g_assert_true (mr_autosaver_flush (game->autosaver, NULL));
  g_assert_false (mr_autosaver_is_busy (game->autosaver));
  assert_saved (game, game->folder);

  take_turn (game->match);
  g_assert_null (restart (game));
  g_assert_cmpuint (count_turns (game->match), ==, 7);
}

static void
test_finished (Game *game, gconstpointer data)
{
  finish_round (game->match);
  play (game, 1);
  take_turns (game->match, G_MAXUINT);
  wait_until_saved (game->autosaver);
  g_assert_true (mr_autosaver_flush (game->autosaver, NULL));

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);
  MrSummary *summary = listed->pdata[0];

  g_assert_null (mr_archive_find_unfinished ());
  g_assert_false (g_file_query_exists (game->folder, NULL));
  g_assert_cmpuint (listed->len, ==, 1);
  g_assert_true (summary->over);
  g_assert_cmpuint (summary->results->len, ==, 3);
  assert_saved (game, summary->file);
}

static void
test_new_match_keeps_the_old (Game *game, gconstpointer data)
{
  Game other;

  play (game, 4);
  start (&other, NULL);
  play (&other, 2);

  g_autoptr (GFile) latest = mr_archive_find_unfinished ();

  g_assert_true (g_file_equal (latest, other.folder));
  assert_saved (game, game->folder);
  play (game, 1);

  g_autoptr (GFile) resumed = mr_archive_find_unfinished ();

  g_assert_true (g_file_equal (resumed, game->folder));
  stop (&other, NULL);
}

static void
test_folder_names_do_not_repeat (Game *game, gconstpointer data)
{
  Game games[3];

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_random_set_seed (1);
      start (&games[i], NULL);
      play (&games[i], 1);
      if (i > 0)
        g_assert_false (g_file_equal (games[i].folder, games[i - 1].folder));
    }
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    stop (&games[i], NULL);
}

static void
test_falls_back (Game *game, gconstpointer data)
{
  const char *const *change = data;

  play (game, 9);

  g_autoptr (GPtrArray) paths = list_parts (game);
  g_autofree char *damaged = damage (paths->pdata[1], change[0], change[1]);
  g_autofree char *warning = restart (game);

  g_assert_nonnull (strstr (warning, "A damaged autosave was set aside"));
  g_assert_nonnull (strstr (warning, change[2]));
  g_assert_cmpuint (count_turns (game->match), ==, 8);

  /* It is reported once, and outlives the match. */
  play (game, 3);
  g_assert_null (restart (game));
  take_turns (game->match, G_MAXUINT);
  wait_until_saved (game->autosaver);

  g_autofree char *kept = read_text (paths->pdata[1]);
  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_cmpstr (kept, ==, damaged);
  g_assert_cmpuint (listed->len, ==, 1);
  g_assert_null (mr_archive_find_unfinished ());
}

static void
test_earlier_round_has_a_spare (Game *game, gconstpointer data)
{
  finish_round (game->match);
  play (game, 3);

  guint turns = count_turns (game->match);
  g_autoptr (GPtrArray) paths = list_parts (game);

  g_free (damage (paths->pdata[1], NULL, NULL));
  g_free (restart (game));
  g_assert_cmpuint (count_turns (game->match), ==, turns);
}

static void
test_last_round_lost (Game *game, gconstpointer data)
{
  finish_round (game->match);

  guint turns = count_turns (game->match);

  play (game, 3);

  g_autoptr (GPtrArray) paths = list_parts (game);

  g_free (damage (paths->pdata[2], NULL, NULL));
  g_free (damage (paths->pdata[3], NULL, NULL));

  g_autofree char *warning = restart (game);

  g_assert_nonnull (warning);
  g_assert_cmpuint (count_turns (game->match), ==, turns);
  play (game, 1);
  assert_saved (game, game->folder);
}

static void
test_beyond_repair (Game *game, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  play (game, 3);

  g_autoptr (GPtrArray) paths = list_parts (game);

  g_free (damage (paths->pdata[1], "\"version\" : 2", "\"version\" : 3"));
  g_assert_null (mr_saved_match_load (game->folder, &error));
  g_assert_error (error, MR_ERROR, MR_ERROR_FILE_TOO_NEW);

  g_free (damage (paths->pdata[0], NULL, NULL));
  g_free (damage (paths->pdata[1], NULL, NULL));

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_cmpstr (((MrSummary *) listed->pdata[0])->problem, ==, "It is cut short.");
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void
fill_disk (gboolean full)
{
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ full ? 100 : RLIM_INFINITY, RLIM_INFINITY }));
}

static void
test_full_disk (Game *game, gconstpointer data)
{
  play (game, 3);
  for (guint time = 1; time <= 2; time++)
    {
      guint before = count_turns (game->match);

      /* Only a turn is worth a notice. */
      fill_disk (TRUE);

      gboolean flushed_view = mr_autosaver_flush (game->autosaver, NULL);

      finish_round (game->match);
      play (game, 4);

      gboolean waited = wait_for_disk (game->autosaver, NULL);
      gboolean flushed = mr_autosaver_flush (game->autosaver, NULL);

      fill_disk (FALSE);
      g_assert_true (flushed_view);
      g_assert_false (waited);
      g_assert_false (flushed);
      g_assert_nonnull (mr_autosaver_get_problem (game->autosaver));
      g_assert_cmpuint (game->n_failures, ==, time);

      g_autoptr (MrSavedMatch) saved = load_file (game->folder);

      g_assert_cmpuint (count_turns (mr_saved_match_get_match (saved)), ==, before);
      g_assert_true (wait_for_disk (game->autosaver, NULL));
      g_assert_null (mr_autosaver_get_problem (game->autosaver));
      assert_saved (game, game->folder);
    }
}

/* A file in the folder's place stops root too, as a read-only folder would not. */
static void
test_folder_in_the_way (Game *game, gconstpointer data)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_data_dir (), "meldrack", NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  play (game, 5);
  g_assert_cmpuint (game->n_failures, ==, 1);
  g_assert_error (mr_autosaver_get_problem (game->autosaver), G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
  g_assert_no_errno (g_remove (obstacle));
  /* It tries again by itself. */
  while (mr_autosaver_get_problem (game->autosaver) != NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_saved (game, game->folder);
}

static void
test_deleted (Game *game, gconstpointer data)
{
  g_autoptr (GFile) data_folder = g_file_new_for_path (g_get_user_data_dir ());

  finish_round (game->match);
  play (game, 2);
  for (guint way = 0; way < 6; way++)
    {
      delete_tree (way % 3 == 0 ? data_folder : game->folder, way % 3 != 1);
      if (way < 3)
        g_assert_true (mr_autosaver_flush (game->autosaver, NULL));
      else
        play (game, 1);
      assert_saved (game, game->folder);
      g_assert_true (mr_folder_is_locked (game->folder));
    }
  g_assert_cmpuint (game->n_failures, ==, 0);
}

static void
test_open_elsewhere (Game *game, gconstpointer data)
{
  g_autoptr (GError) busy = NULL;
  g_autoptr (GError) stale = NULL;
  Game twin;

  play (game, 3);

  g_autoptr (MrSavedMatch) saved = load_file (game->folder);

  g_assert_null (mr_autosaver_resume (saved, &busy));
  g_assert_error (busy, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_nonnull (strstr (busy->message, "open in another Meldrack"));

  /* Another match with the same seed is not the one in play. */
  start (&twin, NULL);
  play (&twin, 1);
  stop (&twin, NULL);

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_false (((MrSummary *) listed->pdata[0])->in_play);
  g_assert_true (((MrSummary *) listed->pdata[1])->in_play);

  /* What was loaded before the last turn must not undo it. */
  play (game, 1);
  g_clear_object (&game->autosaver);
  g_assert_null (mr_autosaver_resume (saved, &stale));
  g_assert_error (stale, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_null (restart (game));
  g_assert_cmpuint (count_turns (game->match), ==, 4);
}

/* An idle game of the first release, which took no lock, saved its old round over newer turns. */
static void
test_overtaken (Game *game, gconstpointer next_round)
{
  play (game, 2);

  g_autoptr (GPtrArray) paths = list_parts (game);
  g_autofree char *old = read_text (paths->pdata[paths->len - 1]);

  if (next_round != NULL)
    finish_round (game->match);
  play (game, 3);
  g_clear_object (&game->autosaver);

  guint turns = count_turns (game->match);
  g_autofree char *late = g_strdup_printf ("%s/round-001-%" G_GINT64_FORMAT ".json",
                                           g_file_peek_path (game->folder), g_get_real_time () + 9);

  g_assert_true (g_file_set_contents (late, old, -1, NULL));
  g_assert_null (restart (game));
  g_assert_cmpuint (count_turns (game->match), ==, turns);
  play (game, 2);
  assert_saved (game, game->folder);
}

static void
test_middle_round_lost (Game *game, gconstpointer data)
{
  finish_round (game->match);

  guint turns = count_turns (game->match);

  finish_round (game->match);
  play (game, 2);

  g_autoptr (GPtrArray) paths = list_parts (game);

  g_assert_no_errno (g_remove (paths->pdata[2]));
  g_assert_no_errno (g_remove (paths->pdata[3]));

  g_autofree char *warning = restart (game);

  g_assert_nonnull (strstr (warning, "Round 2 is missing"));
  g_assert_cmpuint (count_turns (game->match), ==, turns);
  play (game, 1);
  assert_saved (game, game->folder);
  g_assert_true (g_file_test (paths->pdata[5], G_FILE_TEST_EXISTS));
}

static void
assert_mode (const char *path, guint mode)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, mode);
}

static void
test_own_folder (Game *game, gconstpointer data)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_cache_dir (), "a", "b", NULL);
  g_autoptr (MrMatch) match = match_new ("standard", 2, 1, 4);
  g_autoptr (GError) error = NULL;
  Game served;

  g_assert_false (mr_folder_holds_match (folder));
  follow (&served, match, mr_autosaver_new_in_folder (match, folder, NULL));
  take_turns (match, 3);
  g_assert_true (wait_for_disk (served.autosaver, NULL));
  assert_saved (&served, folder);
  stop (&served, NULL);
  g_assert_true (mr_folder_holds_match (folder));
  g_assert_null (mr_autosaver_new_in_folder (match, folder, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);

  g_autoptr (MrSavedMatch) saved = load_file (folder);

  follow (&served, mr_saved_match_get_match (saved), mr_autosaver_resume_in_folder (saved, NULL));
  take_turns (served.match, G_MAXUINT);
  g_assert_true (wait_for_disk (served.autosaver, NULL));
  assert_saved (&served, folder);
  stop (&served, NULL);

  g_autoptr (GPtrArray) paths = list_paths (folder);
  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  assert_mode (g_file_peek_path (folder), 0700);
  for (guint i = 0; i < paths->len; i++)
    assert_mode (paths->pdata[i], 0600);
  g_assert_cmpuint (listed->len, ==, 0);
}

/* Each round keeps its last view and its marks, through a restart and the merge. */
static void
test_notes (Game *game, gconstpointer data)
{
  mr_notes_set_avatar (mr_match_get_notes (game->match), 0, "panda");
  finish_round (game->match);
  wait_until_saved (game->autosaver);

  g_autofree char *first_view = g_strdup_printf ("{\"turns\":%u}", count_turns (game->match));

  play (game, 1);
  mr_match_note_hint (game->match, 0);
  g_assert_null (restart (game));
  take_turns (game->match, G_MAXUINT);
  wait_until_saved (game->autosaver);

  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);
  g_autoptr (MrSavedMatch) saved = load_file (((MrSummary *) listed->pdata[0])->file);
  MrNotes *notes = mr_match_get_notes (mr_saved_match_get_match (saved));
  GBytes *view = mr_notes_get_view (notes, 0);

  g_assert_cmpmem (g_bytes_get_data (view, NULL), g_bytes_get_size (view), first_view,
                   strlen (first_view));
  g_assert_cmpstr (mr_notes_get_avatar (notes, 0), ==, "panda");
  for (guint round = 0; round < 3; round++)
    g_assert_cmpuint (mr_notes_get_marks (notes, round).hinted, ==, round == 1);
}

static void
test_save_as_and_open (Game *game, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "a.meldrack", NULL);
  g_autoptr (GAsyncResult) saving = NULL;
  g_autoptr (GAsyncResult) loading = NULL;
  Game copy;

  play (game, 4);
  mr_autosaver_save_as_async (game->autosaver, file, NULL, keep_result, &saving);
  g_assert_true (mr_autosaver_save_as_finish (game->autosaver, wait_for (&saving), NULL));
  assert_saved (game, file);
  play (game, 4);

  /* The older copy goes its own way, and harms neither its file nor the original. */
  g_autofree char *before = read_text (g_file_peek_path (file));

  mr_saved_match_load_async (file, NULL, keep_result, &loading);

  g_autoptr (MrSavedMatch) saved = mr_saved_match_load_finish (wait_for (&loading), NULL);

  follow (&copy, mr_saved_match_get_match (saved), resume (saved));
  play (&copy, 1);

  g_autofree char *after = read_text (g_file_peek_path (file));
  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_cmpstr (before, ==, after);
  assert_saved (&copy, copy.folder);
  assert_saved (game, game->folder);
  g_assert_cmpint (((MrSummary *) listed->pdata[0])->started, ==,
                   ((MrSummary *) listed->pdata[1])->started);
  stop (&copy, NULL);
}

static void
add (const char *path, void (*test) (Game *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Game, data, start, test, stop);
}

int
main (int argc, char **argv)
{
  static const char *const cut[] = { NULL, NULL, "It is cut short." };
  static const char *const field[] = { "\"seats\"", "\"seots\"", "“seats” is missing" };
  static const char *const tiles[] = { "\"pool\":\"", "\"pool\":\"R1 ", "Round 1 is" };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/autosave/every-turn", test_every_turn, NULL);
  add ("/autosave/earlier-rounds-rest", test_earlier_rounds_rest, NULL);
  add ("/autosave/flush", test_flush, NULL);
  add ("/autosave/finished", test_finished, NULL);
  add ("/autosave/new-match-keeps-the-old", test_new_match_keeps_the_old, NULL);
  add ("/autosave/folder-names-do-not-repeat", test_folder_names_do_not_repeat, NULL);
  add ("/autosave/falls-back/cut", test_falls_back, cut);
  add ("/autosave/falls-back/field", test_falls_back, field);
  add ("/autosave/falls-back/tiles", test_falls_back, tiles);
  add ("/autosave/earlier-round-has-a-spare", test_earlier_round_has_a_spare, NULL);
  add ("/autosave/last-round-lost", test_last_round_lost, NULL);
  add ("/autosave/beyond-repair", test_beyond_repair, NULL);
  add ("/autosave/full-disk", test_full_disk, NULL);
  add ("/autosave/folder-in-the-way", test_folder_in_the_way, NULL);
  add ("/autosave/deleted", test_deleted, NULL);
  add ("/autosave/open-elsewhere", test_open_elsewhere, NULL);
  add ("/autosave/overtaken/in-the-round", test_overtaken, NULL);
  add ("/autosave/overtaken/by-a-round", test_overtaken, "");
  add ("/autosave/middle-round-lost", test_middle_round_lost, NULL);
  add ("/autosave/own-folder", test_own_folder, NULL);
  add ("/autosave/notes", test_notes, NULL);
  add ("/autosave/save-as-and-open", test_save_as_and_open, NULL);
  return g_test_run ();
}
