/* A screen's session, as a page would drive it. */

#include "mr-json.h"
#include "mr-notes.h"
#include "table-support.h"

#include <glib/gstdio.h>

#define MOODY "{'moody': {}}"

typedef struct
{
  MrHost *host;
  MrSession *session;
  GString *events;
  char *refusal;
} Screen;

static void
on_round_begun (MrSession *session, Screen *screen)
{
  g_string_append (screen->events, "round ");
}

static void
on_turn_begun (MrSession *session, Screen *screen)
{
  g_string_append_printf (screen->events, "turn:%d ", mr_session_get_viewer (session));
}

static void
on_turn_shown (MrSession *session, const MrLoggedTurn *turn, gboolean own, Screen *screen)
{
  g_string_append_printf (screen->events, "%s:%u ", own ? "own" : "shown", turn->seat);
}

static void
on_refused (MrSession *session, const MrRefusal *refusal, Screen *screen)
{
  g_free (screen->refusal);
  screen->refusal = g_strdup (mr_ruling_get_code (refusal->ruling));
}

static JsonNode *
on_collect_board (MrSession *session, Screen *screen)
{
  return json_from_string ("{\"version\": 1}", NULL);
}

static Screen *
screen_for_host (MrHost *host)
{
  Screen *self = g_new0 (Screen, 1);

  self->host = host;
  self->session = mr_session_new_for_host (host);
  self->events = g_string_new (NULL);
  g_object_connect (self->session, "signal::round-begun", on_round_begun, self,
                    "signal::turn-begun", on_turn_begun, self, "signal::turn-shown", on_turn_shown,
                    self, "signal::refused", on_refused, self, "signal::collect-board",
                    on_collect_board, self, NULL);
  mr_session_set_on_screen (self->session, TRUE);
  mr_session_begin (self->session);
  return self;
}

static Screen *
screen_new (const char *rules, const char *seats, guint rounds, const char *racks, const char *pool)
{
  g_autoptr (MrMatch) match = match_for (rules, seats, rounds);
  MrHost *host = mr_host_new (match);

  deal_tiles (match, racks, pool);
  g_assert_true (mr_host_start (host, NULL));
  return screen_for_host (host);
}

static void
screen_free (Screen *self)
{
  mr_host_stop (self->host);
  settle ();
  g_assert_finalize_object (self->session);
  g_assert_finalize_object (self->host);
  g_string_free (self->events, TRUE);
  g_free (self->refusal);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Screen, screen_free)

#define assert_phase(screen, phase)                                                                \
  g_assert_cmpint (mr_session_get_phase ((screen)->session), ==, MR_SESSION_##phase)
#define assert_events(screen, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr (g_strchomp ((screen)->events->str), ==, expected);                            \
    g_string_truncate ((screen)->events, 0);                                                       \
  }                                                                                                \
  G_STMT_END

static MrView *
shown (Screen *screen)
{
  return mr_session_get_view (screen->session);
}

static guint
count_moves (Screen *screen)
{
  return mr_round_get_n_moves (mr_match_get_current_round (mr_host_get_match (screen->host)));
}

static void
play (Screen *screen, const char *table)
{
  MrTable after = table_of (table);

  mr_session_play (screen->session, &after);
  settle ();
}

static void
set_draft (Screen *screen, const char *table)
{
  MrTable draft = table_of (table);

  mr_session_set_draft (screen->session, &draft);
}

static void
set_hook_fails (const char *hook, gboolean fails)
{
  g_autofree char *marker = g_build_filename (g_get_user_cache_dir (), hook, NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (fails ? g_file_set_contents (marker, "", 0, NULL) : g_remove (marker) == 0);
}

static void
test_computers_are_paced (void)
{
  g_autoptr (Screen) screen =
      screen_new (TIMED, "Ann,greedy,greedy", 1, "K1 | O11 O12 O13 | K2", "R9");

  assert_events (screen, "round turn:0");
  mr_session_draw (screen->session);
  wait_until (count_moves (screen) == 3);

  /* The host is back at Ann, but her screen has shown nothing yet. */
  assert_events (screen, "own:0");
  assert_phase (screen, WAITING);
  g_assert_cmpuint (shown (screen)->to_move, ==, 1);
  g_assert_cmpuint (shown (screen)->seats[1].n_tiles, ==, 14);
  g_assert_false (shown (screen)->seats[1].opened);
  g_assert_cmpuint (shown (screen)->position.table.n_sets, ==, 0);
  g_assert_cmpuint (shown (screen)->pool, ==, 106 - 3 * 14 - 1);
  pass_time (599);
  assert_phase (screen, WAITING);
  pass_time (1);
  assert_phase (screen, PLAYBACK);
  g_assert_true (shown (screen)->seats[1].opened);

  pass_time (100000);
  mr_session_end_playback (screen->session);
  mr_session_skip (screen->session);
  mr_session_end_playback (screen->session);
  assert_events (screen, "shown:1 shown:2 turn:0");
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 30);
  g_assert_true (mr_session_get_clock_runs (screen->session));
}

static void
test_refusal (void)
{
  g_autoptr (Screen) screen = screen_new (STANDARD, "Ann,medium", 1, "R1 R2 R3", "");

  play (screen, "R1 R2 R3");
  g_assert_cmpstr (screen->refusal, ==, MR_FAULT_OPENING_TOO_LOW);
  assert_phase (screen, TURN);
  g_assert_false (mr_session_get_sending (screen->session));
  g_assert_cmpuint (count_moves (screen), ==, 0);
}

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_time_out (void)
{
  g_autoptr (Screen) screen = screen_new (TIMED, "Ann,Bob", 1, "R1 R2", "K5");
  guint ticks = 0;

  mr_session_lift_curtain (screen->session);
  set_draft (screen, "R1 R2");
  g_signal_connect_swapped (screen->session, "notify::seconds-left", G_CALLBACK (count_call),
                            &ticks);
  for (guint i = 0; i < 58; i++)
    pass_time (500);
  g_assert_cmpuint (ticks, ==, 29);
  pass_time (999);
  assert_phase (screen, TURN);
  pass_time (1);
  assert_phase (screen, HANDOVER);
  g_assert_cmpint (mr_view_get_turn (shown (screen), 0)->action, ==, MR_ACTION_TIME_OUT);
  assert_table (
      &mr_round_get_move (mr_match_get_round (mr_host_get_match (screen->host), 0), 0)->after,
      "R1 R2");
  g_signal_handlers_disconnect_by_data (screen->session, &ticks);
}

static void
test_pause (void)
{
  g_autoptr (Screen) screen = screen_new (TIMED, "Ann,medium", 1, "", "");

  pass_time (10000);
  mr_session_stop_clock (screen->session);
  g_assert_true (mr_session_get_paused (screen->session));
  pass_time (100000);
  mr_session_draw (screen->session);
  settle ();
  mr_session_set_paused (screen->session, FALSE);
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 20);

  mr_session_set_on_screen (screen->session, FALSE);
  pass_time (100000);
  mr_session_set_on_screen (screen->session, TRUE);
  pass_time (5000);
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 15);
  g_assert_cmpuint (count_moves (screen), ==, 0);
}

static void
test_reopens_paused (void)
{
  g_autoptr (Screen) screen = screen_new (TIMED, "Ann,medium", 1, "", "");
  g_autoptr (GFile) folder =
      g_object_ref (mr_autosaver_get_folder (mr_host_get_autosaver (screen->host)));
  g_autoptr (MrSavedMatch) saved = NULL;

  pass_time (12000);
  mr_session_save_board (screen->session);
  g_clear_pointer (&screen, screen_free);

  saved = mr_saved_match_load (folder, NULL);
  screen = screen_for_host (mr_host_new_for_saved (saved, NULL));
  assert_events (screen, "round turn:0");
  g_assert_true (mr_session_get_paused (screen->session));
  g_assert_true (
      mr_json_has (json_node_get_object (mr_session_get_saved_board (screen->session)), "version"));
  pass_time (100000);
  mr_session_set_paused (screen->session, FALSE);
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 18);
  g_assert_true (mr_session_get_clock_runs (screen->session));
}

static void
test_curtain (void)
{
  g_autoptr (Screen) screen = screen_new (TIMED, "Ann,Bob", 1, "", "K5");

  g_assert_true (mr_session_get_curtain (screen->session));
  g_assert_false (mr_session_get_rack_shown (screen->session));
  pass_time (100000);
  mr_session_lift_curtain (screen->session);
  g_assert_true (mr_session_get_rack_shown (screen->session));
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 30);

  mr_session_draw (screen->session);
  assert_phase (screen, HANDOVER);
  g_assert_cmpint (mr_session_get_viewer (screen->session), ==, 0);
  g_assert_true (mr_session_get_rack_shown (screen->session));
  assert_tiles (&mr_view_get_turn (shown (screen), 0)->drawn, "K5");

  pass_time (3000);
  assert_events (screen, "round turn:0 own:0 turn:1");
  g_assert_false (mr_session_get_rack_shown (screen->session));
  g_assert_cmpuint (mr_view_get_turn (shown (screen), 0)->drawn.len, ==, 0);
  g_assert_cmpuint (shown (screen)->left_ms, ==, 30000);
}

static void
test_bank (void)
{
  g_autoptr (Screen) screen =
      screen_new ("{'timed-turns': {'seconds': 30, 'bank-seconds': 60}}", "Ann,Bob", 1, "", "");

  mr_session_lift_curtain (screen->session);
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 30);
  pass_time (50000);
  g_assert_true (mr_session_get_in_bank (screen->session));
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 40);
  for (guint i = 0; i < 2; i++)
    {
      mr_session_draw (screen->session);
      mr_session_skip (screen->session);
      mr_session_lift_curtain (screen->session);
    }
  g_assert_cmpuint (shown (screen)->bank_ms, ==, 40000);
  g_assert_false (mr_session_get_in_bank (screen->session));
}

static void
test_draw_then_play (void)
{
  g_autoptr (Screen) screen =
      screen_new ("{'drawing': {'then-play': true}, 'timed-turns': {'seconds': 30}}", "Ann,Bob", 1,
                  "R11 R12", "R13");

  mr_session_lift_curtain (screen->session);
  pass_time (10000);
  mr_session_draw (screen->session);
  assert_events (screen, "round turn:0 own:0 turn:0");
  g_assert_false (mr_session_get_curtain (screen->session));
  assert_tiles (&shown (screen)->just_drawn, "R13");
  g_assert_cmpuint (mr_session_get_seconds_left (screen->session), ==, 20);
  play (screen, "R11 R12 R13");
  assert_events (screen, "own:0 turn:1");
  g_assert_true (mr_session_get_curtain (screen->session));
}

static void
test_failing_plugin (void)
{
  g_autoptr (Screen) screen = screen_new (MOODY, "Ann,medium", 1, "", "");

  set_hook_fails ("check_turn", TRUE);
  mr_session_draw (screen->session);
  settle ();
  g_assert_cmpstr (screen->refusal, ==, "failed");
  set_hook_fails ("check_turn", FALSE);

  set_hook_fails ("time_turn", TRUE);
  mr_session_draw (screen->session);
  assert_phase (screen, FAULT);
  g_assert_nonnull (strstr (shown (screen)->fault, "moody"));
  set_hook_fails ("time_turn", FALSE);

  set_hook_fails ("check_turn", TRUE);
  mr_session_retry (screen->session);
  assert_phase (screen, WAITING);
  wait_until (mr_session_get_phase (screen->session) == MR_SESSION_FAULT);
  set_hook_fails ("check_turn", FALSE);
  mr_session_retry (screen->session);
  wait_until (count_moves (screen) == 2);
}

static void
test_undecided_match (gconstpointer data)
{
  guint rounds = GPOINTER_TO_UINT (data);
  g_autoptr (Screen) screen = screen_new (MOODY, "Ann,medium", rounds, GOES_OUT, "");

  set_hook_fails ("decide_match", TRUE);
  play (screen, GOING_OUT);
  assert_phase (screen, SCORES);
  mr_session_set_ready (screen->session);
  settle ();
  g_assert_cmpstr (screen->refusal, ==, "failed");
  set_hook_fails ("decide_match", FALSE);
  mr_session_set_ready (screen->session);
  g_assert_cmpuint (shown (screen)->round, ==, rounds);
  g_assert_cmpuint (shown (screen)->match, ==, 1);
  g_assert_cmpint (shown (screen)->stage, ==, rounds == 1 ? MR_STAGE_MATCH_OVER : MR_STAGE_PLAYING);
}

static void
test_next_round (void)
{
  g_autoptr (Screen) screen = screen_new (STANDARD, "Ann,Bob", 2, GOES_OUT, "");

  mr_session_lift_curtain (screen->session);
  play (screen, GOING_OUT);
  assert_events (screen, "round turn:0 own:0");
  assert_phase (screen, SCORES);
  g_assert_cmpuint (shown (screen)->seats[1].rack.len, ==, 14);
  g_assert_cmpint (shown (screen)->seats[0].total, >, 0);
  mr_session_set_ready (screen->session);
  g_assert_cmpuint (shown (screen)->round, ==, 2);
  g_assert_cmpuint (shown (screen)->seats[1].rack.len, ==, 0);
  g_assert_true (mr_session_get_curtain (screen->session));
}

static void
test_last_look_and_rematch (void)
{
  g_autoptr (Screen) screen = screen_new (STANDARD, "greedy,Ann", 1, GOES_OUT, "");
  g_autoptr (MrMatch) first = g_object_ref (mr_host_get_match (screen->host));

  mr_notes_set_avatar (mr_match_get_notes (first), 1, "panda");
  wait_until (count_moves (screen) == 1);
  g_assert_cmpint (shown (screen)->stage, ==, MR_STAGE_PLAYING);
  g_assert_cmpint (shown (screen)->seats[0].total, ==, 0);
  mr_session_set_paused (screen->session, TRUE);
  pass_time (100000);
  assert_phase (screen, WAITING);
  mr_session_set_paused (screen->session, FALSE);
  mr_session_end_playback (screen->session);
  assert_phase (screen, LAST_LOOK);
  pass_time (1800);
  assert_phase (screen, SCORES);
  g_assert_true (shown (screen)->seats[0].leads);

  mr_session_set_ready (screen->session);
  g_assert_true (mr_host_get_match (screen->host) != first);
  g_assert_cmpuint (shown (screen)->match, ==, 2);
  g_assert_cmpuint (shown (screen)->results->len, ==, 0);
  g_assert_cmpuint (shown (screen)->agreed_rounds, ==, 1);
  g_assert_cmpstr (shown (screen)->seats[1].avatar, ==, "panda");
}

static void
test_computers_only (void)
{
  g_autoptr (Screen) screen = screen_new (STANDARD, "greedy,greedy", 2, "", "");

  mr_session_set_pace (screen->session, 0);
  mr_session_skip (screen->session);
  g_assert_cmpint (mr_session_get_viewer (screen->session), ==, MR_NO_SEAT);
  while (shown (screen)->stage == MR_STAGE_PLAYING)
    {
      wait_until (mr_session_get_phase (screen->session) == MR_SESSION_PLAYBACK);
      wait_until (!mr_host_is_saving (screen->host));
      g_assert_cmpuint (count_moves (screen), <=, shown (screen)->log->len + 1);
      g_assert_cmpuint (shown (screen)->position.rack.len, ==, 0);
      mr_session_end_playback (screen->session);
    }
  wait_until (mr_session_get_phase (screen->session) == MR_SESSION_SCORES);
  mr_session_set_ready (screen->session);
  g_assert_cmpuint (shown (screen)->round, ==, 2);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  g_test_add_func ("/session/computers-are-paced", test_computers_are_paced);
  g_test_add_func ("/session/refusal", test_refusal);
  g_test_add_func ("/session/time-out", test_time_out);
  g_test_add_func ("/session/pause", test_pause);
  g_test_add_func ("/session/reopens-paused", test_reopens_paused);
  g_test_add_func ("/session/curtain", test_curtain);
  g_test_add_func ("/session/bank", test_bank);
  g_test_add_func ("/session/draw-then-play", test_draw_then_play);
  g_test_add_func ("/session/failing-plugin", test_failing_plugin);
  g_test_add_data_func ("/session/undecided/over", GUINT_TO_POINTER (1), test_undecided_match);
  g_test_add_data_func ("/session/undecided/goes-on", GUINT_TO_POINTER (2), test_undecided_match);
  g_test_add_func ("/session/next-round", test_next_round);
  g_test_add_func ("/session/last-look-and-rematch", test_last_look_and_rematch);
  g_test_add_func ("/session/computers-only", test_computers_only);
  return g_test_run ();
}
