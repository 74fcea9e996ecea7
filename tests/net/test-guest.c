/* The guest's link, against a real server and against one that sends nonsense. */

#include "mr-archive.h"
#include "mr-guest-private.h"
#include "mr-http.h"
#include "mr-time.h"
#include "net-support.h"

static MrGuest *
try_to_join (const char *invitation, const char *name, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  mr_guest_join_async (invitation, &(MrGuestProfile){ name, "panda" }, NULL, keep_result, &result);
  wait_until (result != NULL);
  return mr_guest_join_finish (result, error);
}

static MrLink *
join (Table *table, const char *name)
{
  g_autoptr (GError) error = NULL;
  MrGuest *guest = try_to_join (mr_server_get_invitation (table->server), name, &error);

  g_assert_no_error (error);
  return MR_LINK (guest);
}

static void
assert_cannot_join (const char *invitation, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_to_join (invitation, "Eve", &error));
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” does not say “%s”", error->message, words);
}

static gboolean
remembers_seat (void)
{
  g_autoptr (MrGuest) guest = mr_guest_recall (FALSE);

  return guest != NULL;
}

static void
end_playback (MrSession *session)
{
  mr_session_end_playback (session);
}

static void
test_whole_match (void)
{
  g_autoptr (MrMatch) match = match_for ("{'wrap-around': {}}", "greedy,A", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autoptr (MrLink) link = join (table, "Ann");
  g_autoptr (MrSession) session = mr_session_new (link);
  g_autoptr (GPtrArray) archive = NULL;
  const MrView *view;

  g_object_set (session, "pace", 0, "on-screen", TRUE, NULL);
  g_signal_connect (session, "turn-shown", G_CALLBACK (end_playback), NULL);
  mr_session_begin (session);
  g_assert_cmpint (mr_setup_get_wrap (mr_referee_get_setup (mr_link_get_referee (link))), ==,
                   mr_setup_get_wrap (mr_referee_get_setup (mr_match_get_referee (match))));
  for (;;)
    {
      wait_until (mr_session_get_phase (session) == MR_SESSION_TURN
                  || mr_session_get_phase (session) == MR_SESSION_SCORES);
      if (mr_session_get_phase (session) == MR_SESSION_SCORES)
        break;
      take_best_turn (link);
    }
  view = mr_session_get_view (session);
  g_assert_cmpint (view->stage, ==, MR_STAGE_MATCH_OVER);
  g_assert_cmpint (view->seats[1].total, ==,
                   mr_standings_get_total (mr_match_get_standings (match), 1));
  g_assert_cmpstr (view->seats[1].avatar, ==, "panda");
  g_assert_cmpuint (view->rules->len, >, 1);
  g_assert_false (remembers_seat ());

  wait_until (mr_link_get_record (link) != NULL);
  g_assert_cmpuint (mr_round_get_n_moves (mr_match_get_round (mr_link_get_record (link), 0)), ==,
                    view->log->len);
  archive = mr_archive_list (NULL);
  g_assert_cmpuint (archive->len, ==, 2);

  mr_session_set_ready (session);
  wait_until (mr_session_get_view (session)->match == 2);
  g_assert_true (remembers_seat ());
  mr_guest_leave (MR_GUEST (link), TRUE);
  g_assert_false (remembers_seat ());
}

static void
test_refusal (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,medium", 1);
  g_autoptr (Table) table =
      (deal_tiles (match, "R3 R4 R5 R6 R6 R7 R8 R9", ""), table_new (match, NULL));
  g_autoptr (MrLink) link = join (table, "Ann");
  g_autoptr (MrReply) reply = ask (
      link, (MrRequest){ MR_REQUEST_PLAY, .table = table_of ("R3 R4 R5 R6 R6 R7 R8 R9") }, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (mr_ruling_get_code (reply->refusal.ruling), ==, MR_FAULT_INVALID_SET);
  g_assert_true (mr_ruling_is_marked (reply->refusal.ruling, 3));
  g_assert_cmpuint (reply->refusal.fix.n_sets, ==, 2);
  g_assert_null (ask (link, (MrRequest){ MR_REQUEST_DRAW, .round = 1, .turn = 9 }, &error));
  g_assert_error (error, MR_LINK_ERROR, MR_LINK_ERROR_OUT_OF_TURN);
}

static void
test_host_comes_back (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_cache_dir ());
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,medium", 1);
  g_autoptr (Table) table = (deal_tiles (match, "", ""), table_new (match, folder));
  g_autoptr (MrLink) link = join (table, "Ann");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MrReply) reply = NULL;

  table_free (table);
  mr_link_send (link, &(MrRequest){ MR_REQUEST_DRAW, .round = 1, .turn = 1 }, NULL, keep_result,
                &result);
  wait_until (mr_link_get_problem (link) != NULL);
  table = table_new (match, folder);
  wait_until (result != NULL && mr_link_get_problem (link) == NULL);
  reply = mr_link_send_finish (link, result, NULL);
  g_assert_null (reply->refusal.ruling);
  g_assert_cmpuint (mr_link_get_view (link)->position.rack.len, ==, 15);
}

static void
test_guest_comes_back (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "medium,A", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autoptr (MrLink) link = join (table, "Ann");
  g_autoptr (MrLink) screen = mr_host_new_link (table->host, MR_NO_SEAT);
  g_autoptr (JsonNode) board = json_from_string ("{\"version\": 1}", NULL);

  mr_link_keep_board (link, board);
  g_clear_object (&link);
  link = MR_LINK (mr_guest_resume ());
  g_assert_cmpint (mr_link_get_view (link)->seat, ==, 1);
  wait_until (mr_link_get_view (link)->stage == MR_STAGE_PLAYING);
  g_assert_true (json_node_equal (mr_link_get_board (link), board));

  g_clear_object (&link);
  link = join (table, "Another Name");
  g_assert_cmpstr (mr_link_get_view (link)->seats[1].name, ==, "Ann");

  ask_nicely (screen, (MrRequest){ MR_REQUEST_DECIDE, .seat = 1, .choice = MR_ABSENCE_GIVE_AWAY });
  wait_until (MR_GUEST (link)->gone);
  g_assert_nonnull (mr_link_get_problem (link));
  g_assert_null (mr_guest_resume ());
}

static void
test_cannot_join (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,medium", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autofree char *wrong = g_strconcat (table->url, "#abc", NULL);
  g_autofree char *right = g_strdup (mr_server_get_invitation (table->server));

  assert_cannot_join (table->url, "not an invitation");
  assert_cannot_join ("file:///tmp/#abc", "not an invitation");
  assert_cannot_join (wrong, "wrong or out of date");
  g_object_unref (join_table (table, "Ann", NULL));
  assert_cannot_join (right, "full");
  mr_server_stop (table->server);
  assert_cannot_join (right, "cannot be reached");
}

/* A host that answers each route with whatever it is given. */
typedef struct
{
  MrHttp *http;
  char *invitation;
  guint status;
  GBytes *join;
  GBytes *rules;
  GBytes *view;
  guint n_views;
} Mock;

static void
mock_handle (MrExchange *exchange, gpointer user_data)
{
  Mock *self = user_data;
  const char *route = mr_exchange_get_path (exchange) + strlen ("/v1/");

  self->n_views += g_str_equal (route, "view");
  mr_exchange_answer (exchange, self->status, "application/json",
                      g_str_equal (route, "join")    ? self->join
                      : g_str_equal (route, "rules") ? self->rules
                                                     : self->view,
                      NULL);
}

static gboolean
mock_knows (const char *token, gpointer user_data)
{
  return TRUE;
}

static void
set_text (GBytes **bytes, const char *text)
{
  g_clear_pointer (bytes, g_bytes_unref);
  *bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
}

static void
mock_init (Mock *self)
{
  static const MrHttpHandlers handlers = { mock_handle, mock_knows };
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) place = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  g_assert_true (g_socket_bind (socket, place, TRUE, NULL) && g_socket_listen (socket, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  self->http = mr_http_new (socket, NULL, NULL, &handlers, self, NULL);
  self->invitation = g_strdup_printf (
      "http://127.0.0.1:%u/#abc", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  self->status = 200;
}

static void
mock_clear (Mock *self)
{
  mr_http_free (self->http);
  g_free (self->invitation);
  g_bytes_unref (self->join);
  g_bytes_unref (self->rules);
  g_bytes_unref (self->view);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mock, mock_clear)

static void
test_strange_hosts (void)
{
  g_auto (Mock) mock = { 0 };

  mock_init (&mock);
  set_text (&mock.join, "<html>");
  assert_cannot_join (mock.invitation, "No Meldrack table");
  set_text (&mock.join, "{'token': 'a\\r\\nb', 'seat': 0}");
  assert_cannot_join (mock.invitation, "No Meldrack table");
  mock.status = 404;
  set_text (&mock.join, "{'error': 'unknown-version', 'message': ''}");
  assert_cannot_join (mock.invitation, "newer Meldrack");
}

static GBytes *
fetch (MrClient *client, const char *route)
{
  g_autoptr (MrResponse) response = call (client, route, NULL);

  return g_bytes_ref (response->body);
}

static void
test_nonsense (void)
{
  static const char *const changes[][2] = {
    { "\"to-move\":0", "\"to-move\":7" },
    { "\"seat\":0", "\"seat\":1" },
    { "\"turn\":1", "\"turn\":9" },
    { "\"playing\"", "\"round-over\"" },
    { "\"table\":\"\"", "\"table\":\"R1 R2 R3\"" },
    { "\"seats\":[", "\"seats\":[3," },
  };
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,medium", 1);
  g_autoptr (Table) table = (deal_tiles (match, "", ""), table_new (match, NULL));
  g_autoptr (MrClient) client = join_table (table, "Ann", NULL);
  g_autoptr (GBytes) good = fetch (client, "view");
  g_autoptr (MrGuest) guest = NULL;
  g_auto (Mock) mock = { 0 };

  mock_init (&mock);
  set_text (&mock.join, "{'token': 'abc', 'seat': 0}");
  mock.rules = fetch (client, "rules?digest=1");
  mock.view = g_bytes_ref (good);
  guest = try_to_join (mock.invitation, "Ann", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      GString *text = g_string_new_len (g_bytes_get_data (good, NULL), g_bytes_get_size (good));

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      g_bytes_unref (mock.view);
      mock.view = g_string_free_to_bytes (text);
      wait_until (mr_link_get_problem (MR_LINK (guest)) != NULL);
      g_bytes_unref (mock.view);
      mock.view = g_bytes_ref (good);
      wait_until (mr_link_get_problem (MR_LINK (guest)) == NULL);
    }
  g_assert_cmpuint (mock.n_views, <, 100);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  mr_time_follow (NULL);
  g_test_add_func ("/guest/whole-match", test_whole_match);
  g_test_add_func ("/guest/refusal", test_refusal);
  g_test_add_func ("/guest/host-comes-back", test_host_comes_back);
  g_test_add_func ("/guest/guest-comes-back", test_guest_comes_back);
  g_test_add_func ("/guest/cannot-join", test_cannot_join);
  g_test_add_func ("/guest/strange-hosts", test_strange_hosts);
  g_test_add_func ("/guest/nonsense", test_nonsense);
  return g_test_run ();
}
