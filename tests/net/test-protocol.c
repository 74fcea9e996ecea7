/* The server, route by route, on a clock that the test drives. */

#include "net-support.h"

#define DRAW_1 "'round': 1, 'turn': 1, 'action': 'draw'"

typedef struct
{
  Table *table;
  MrClient *ann;
  MrClient *bob;
} Pair;

static Pair *
pair_new (const char *racks, GFile *folder)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,B", 2);
  Pair *self = g_new (Pair, 1);

  deal_tiles (match, racks, "K5");
  self->table = table_new (match, folder);
  self->ann = join_table (self->table, "Ann", NULL);
  self->bob = join_table (self->table, "Bob", "'language': 'de-DE'");
  return self;
}

static void
pair_free (Pair *self)
{
  g_object_unref (self->ann);
  g_object_unref (self->bob);
  table_free (self->table);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pair, pair_free)

#define assert_status(client, route, members, status)                                              \
  g_assert_cmpuint (call_for_status (client, route, members), ==, status)

/* @expected is JSON with ' for ". */
static void
assert_holds (JsonObject *object, const char *path, const char *expected)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *text = NULL;

  g_assert_cmpuint (json_array_get_length (json_node_get_array (found)), ==, 1);
  text = json_to_string (json_array_get_element (json_node_get_array (found), 0), FALSE);
  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
assert_answer (MrClient *client,
               const char *route,
               const char *members,
               const char *path,
               const char *expected)
{
  g_autoptr (MrResponse) response = call (client, route, members);

  assert_holds (response->object, path, expected);
}

static gint64
get_serial (MrClient *client)
{
  g_autoptr (JsonObject) view = call_for_object (client, "view", NULL);

  return json_object_get_int_member (view, "serial");
}

/* The second request is answered only after the first has been seen. */
static void
begin_poll (MrClient *client, GAsyncResult **result)
{
  g_autofree char *route = g_strdup_printf ("view?after=%" G_GINT64_FORMAT, get_serial (client));

  begin_call (client, route, NULL, result);
  get_serial (client);
  g_assert_null (*result);
}

static void
test_joining (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,medium,B", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autoptr (MrClient) first = join_table (table, "Sam", "'key': '0123456789abcdef'");
  g_autoptr (MrClient) again = join_table (table, "Sam", "'key': '0123456789abcdef'");
  g_autoptr (MrClient) second = NULL;
  g_autofree char *joining = g_strdup_printf ("'code': '%s', 'name': 'Sam'", table->code);

  g_assert_cmpuint (strlen (table->code), ==, 32);
  assert_answer (again, "view", NULL, "$.seat", "0");
  assert_answer (first, "view", NULL, "$.phase", "'lobby'");
  assert_status (first, "turn", DRAW_1, 409);
  second = join_table (table, "Sam", NULL);
  assert_answer (second, "view", NULL, "$.seats[2].name", "'Sam 2'");
  assert_answer (first, "view", NULL, "$.phase", "'playing'");
  assert_status (first, "join", joining, 409);

  mr_server_renew_invitation (table->server);
  assert_status (first, "join", joining, 403);
  assert_status (first, "view", NULL, 200);
}

static void
test_wrong_codes (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,B", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autoptr (MrClient) stranger = mr_client_new (table->url);

  for (guint i = 0; i < 10; i++)
    assert_status (stranger, "join", "'code': 'abc', 'name': 'Eve'", 403);
  assert_status (stranger, "join", "'code': 'abc', 'name': 'Eve'", 429);
  g_object_unref (join_table (table, "Ann", NULL));
  pass_time (6000);
  assert_status (stranger, "join", "'code': '', 'name': 'Eve'", 403);
}

static void
test_bad_requests (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);
  g_autoptr (MrClient) stranger = mr_client_new (pair->table->url);
  g_autofree char *padding = g_strnfill (70000, ' ');
  g_autofree char *brackets = g_strnfill (5000, '[');
  g_autofree char *deep = g_strconcat ("'x': ", brackets, NULL);

  assert_status (stranger, "view", NULL, 401);
  mr_client_set_token (stranger, pair->table->code);
  assert_status (stranger, "turn", DRAW_1, 401);
  assert_status (stranger, "join", "'name': 'Eve'", 400);
  assert_status (stranger, "join", padding, 413);
  assert_status (pair->ann, "turn", padding, 413);
  assert_status (pair->ann, "turn", deep, 400);
  assert_status (pair->ann, "turn", "]", 400);
  assert_status (pair->ann, "turn", "'round': '1', 'turn': 1, 'action': 'draw'", 400);
  assert_status (pair->ann, "turn", "'round': 1, 'turn': 1, 'action': 'win'", 400);
  assert_status (pair->ann, "turn", "'round': 1, 'turn': 1, 'action': 'play'", 400);
  assert_status (pair->ann, "turn", "'round': 1, 'turn': 1, 'action': 'play', 'table': 'R14'", 400);
  assert_status (pair->ann, "view?after=soon", NULL, 400);
  assert_status (pair->ann, "turn", NULL, 405);
  assert_status (pair->ann, "nothing", NULL, 404);
  assert_answer (pair->ann, "../v2/view", NULL, "$.error", "'unknown-version'");
  assert_status (pair->ann, "turn", DRAW_1 ", 'unknown': [1]", 200);
}

static void
test_too_many_requests (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);
  guint n_answered = 0;

  for (guint i = 0; i < 5; i++)
    assert_status (pair->ann, "react", "'reaction': 'wow'", 200);
  assert_status (pair->ann, "react", "'reaction': 'wow'", 429);
  assert_answer (pair->bob, "view", NULL, "$.seats[0].reactions", "5");
  while (n_answered < 3000 && call_for_status (pair->bob, "leave", "") == 200)
    n_answered++;
  g_assert_cmpuint (n_answered, ==, 1999);
  assert_status (pair->ann, "turn", DRAW_1, 200);
}

static void
test_turns (void)
{
  g_autoptr (Pair) pair = pair_new (GOES_OUT, NULL);
  const char *going_out = "'round': 1, 'turn': 1, 'action': 'play', 'table': '" GOING_OUT "'";
  gint64 serial;

  assert_status (pair->bob, "turn", DRAW_1, 409);
  assert_status (pair->ann, "turn", "'round': 1, 'turn': 2, 'action': 'draw'", 409);
  assert_status (pair->ann, "turn", "'round': 1, 'turn': 1, 'action': 'play', 'table': 'R1 R2'",
                 422);
  assert_answer (pair->ann, "turn", "'round': 1, 'turn': 1, 'action': 'play', 'table': 'O1 O2 O3'",
                 "$.reason", "'tile-not-held'");
  assert_status (pair->ann, "record", NULL, 404);
  assert_answer (pair->ann, "turn", going_out, "$.phase", "'round-over'");
  g_assert_false (mr_autosaver_is_busy (mr_host_get_autosaver (pair->table->host)));
  assert_answer (pair->bob, "view", NULL, "$.racks[0]", "''");
  assert_answer (pair->ann, "ready", "", "$.round", "1");
  assert_answer (pair->bob, "ready", "", "$.round", "2");
  serial = get_serial (pair->ann);
  assert_status (pair->ann, "turn", going_out, 200);
  g_assert_cmpint (get_serial (pair->ann), ==, serial);
}

static void
test_languages (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);
  g_autoptr (MrResponse) refusal = NULL;

  assert_status (pair->ann, "turn", DRAW_1, 200);
  assert_answer (pair->ann, "view?work=1", NULL, "$.told.round", "'Round 1 of 2'");
  assert_answer (pair->bob, "view?work=1", NULL, "$.told.round", "'Runde 1 von 2'");
  refusal = call (pair->bob, "turn", "'round': 1, 'turn': 2, 'action': 'play', 'table': ''");
  g_assert_nonnull (strstr (json_object_get_string_member (refusal->object, "message"), "Stein"));
}

static void
test_long_poll (void)
{
  g_autoptr (Pair) pair = pair_new ("R1 R2", NULL);
  g_autoptr (MrResponse) moved = NULL;
  g_autoptr (MrResponse) quiet = NULL;
  GAsyncResult *result = NULL;
  GAsyncResult *other = NULL;

  begin_poll (pair->bob, &result);
  assert_status (pair->ann, "draft", "'round': 1, 'turn': 1, 'table': 'R2'", 200);
  moved = end_call (&result);
  assert_holds (moved->object, "$.draft", "'R2'");

  begin_poll (pair->ann, &other);
  begin_poll (pair->bob, &result);
  pass_time (24999);
  get_serial (pair->bob);
  g_assert_null (result);
  pass_time (1);
  quiet = end_call (&result);
  g_assert_true (g_bytes_equal (quiet->body, moved->body));
  mr_response_free (end_call (&other));
}

static void
leave_if_saving (gpointer data)
{
  MrHost *host = ((Pair *) data)->table->host;

  if (mr_host_is_saving (host))
    mr_host_set_presence (host, 0, MR_PRESENCE_LEFT);
}

static void
on_turn_made (MrHost *host, Pair *pair)
{
  if (!mr_host_is_saving (host))
    return;
  g_signal_handlers_disconnect_by_func (host, on_turn_made, pair);
  g_idle_add_once (leave_if_saving, pair);
}

/* Views are made while the disk works. One that has been overtaken must not be sent. */
static void
test_change_while_saving (void)
{
  g_autoptr (Pair) pair = pair_new ("R1 R2", NULL);
  g_autoptr (MrResponse) moved = NULL;
  GAsyncResult *result = NULL;

  wait_until (!mr_host_is_saving (pair->table->host));
  begin_poll (pair->bob, &result);
  g_signal_connect (pair->table->host, "changed", G_CALLBACK (on_turn_made), pair);
  assert_status (pair->ann, "turn", DRAW_1, 200);
  moved = end_call (&result);
  /* A quick disk can leave it waiting, and it must not outlive the host. */
  g_idle_remove_by_data (pair);
  assert_holds (moved->object, "$.turn", "2");
  g_assert_cmpint (json_object_get_int_member (moved->object, "serial"), ==,
                   get_serial (pair->bob));
}

static void
test_presence (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);

  pass_time (9000);
  assert_answer (pair->ann, "view", NULL, "$.seats[1].connected", "true");
  pass_time (1000);
  assert_answer (pair->ann, "view", NULL, "$.seats[1].presence", "'dropped'");
  assert_answer (pair->bob, "view", NULL, "$.seats[1].presence", "'here'");
  assert_status (pair->bob, "leave", "", 200);
  pass_time (60000);
  assert_answer (pair->ann, "view", NULL, "$.seats[1].presence", "'left'");
  assert_status (pair->bob, "leave", "'for-good': true", 200);
  assert_status (pair->bob, "view", NULL, 401);
}

static void
test_giving_a_seat_away (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);
  g_autoptr (MrLink) screen = mr_host_new_link (pair->table->host, MR_NO_SEAT);
  g_autoptr (MrResponse) last_word = NULL;
  g_autoptr (MrClient) cat = NULL;
  GAsyncResult *result = NULL;

  begin_poll (pair->ann, &result);
  ask_nicely (screen, (MrRequest){ MR_REQUEST_DECIDE, .seat = 0, .choice = MR_ABSENCE_GIVE_AWAY });
  last_word = end_call (&result);
  g_assert_cmpuint (last_word->status, ==, 401);
  cat = join_table (pair->table, "Cat", NULL);
  assert_answer (cat, "turn", DRAW_1, "$.seats[0].name", "'Cat'");
  assert_status (pair->ann, "view", NULL, 401);
}

static void
test_watchers (void)
{
  g_autoptr (Pair) pair = pair_new ("", NULL);
  g_autofree char *watching = g_strdup_printf ("'code': '%s', 'watch': true", pair->table->code);
  g_autoptr (MrClient) watcher = NULL;

  assert_status (pair->ann, "join", watching, 403);
  mr_server_set_allows_watchers (pair->table->server, TRUE);
  watcher = join_table (pair->table, "Wes", "'watch': true");
  assert_answer (watcher, "view", NULL, "$.rack", "''");
  assert_status (watcher, "turn", DRAW_1, 403);
  assert_status (watcher, "pause", "'on': true", 403);
  assert_status (watcher, "work", "'round': 1, 'turn': 1, 'op': 'undo'", 409);
  for (guint i = 1; i < 16; i++)
    assert_status (watcher, "join", watching, 200);
  assert_status (watcher, "join", watching, 409);
  mr_server_set_allows_watchers (pair->table->server, FALSE);
  assert_status (watcher, "view", NULL, 401);
}

static void
test_visitors (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,B", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autoptr (MrClient) client = mr_client_new (table->url);
  GListModel *visitors = mr_server_get_visitors (table->server);

  assert_status (client, "knock", "'name': 'Viv'", 403);
  mr_server_set_advertised (table->server, TRUE);
  for (gboolean admits = FALSE; admits <= TRUE; admits++)
    {
      g_autoptr (MrVisitor) visitor = NULL;
      g_autoptr (MrResponse) answer = NULL;
      GAsyncResult *result = NULL;

      begin_call (client, "knock", "'name': 'Viv'", &result);
      wait_until (g_list_model_get_n_items (visitors) == 1);
      visitor = g_list_model_get_item (visitors, 0);
      mr_server_answer_visitor (table->server, visitor, admits);
      answer = end_call (&result);
      g_assert_cmpuint (answer->status, ==, admits ? 200 : 403);
      g_assert_cmpstr (mr_match_get_seat_name (match, 0), ==, admits ? "Viv" : "A");
    }
}

static void
do_work (MrClient *client, guint turn, const char *op, const char *path, const char *expected)
{
  g_autofree char *members = g_strdup_printf ("'round': 1, 'turn': %u, %s", turn, op);
  g_autofree char *whole_path = g_strconcat ("$.work.", path, NULL);

  assert_answer (client, "work", members, whole_path, expected);
}

static void
test_work (void)
{
  g_autoptr (Pair) pair = pair_new ("R10 R11 J R12 B10 K1 K2 K3 K4 K6 K7 K8 K9 K10", NULL);
  MrClient *ann = pair->ann;

  do_work (ann, 1, "'op': 'move', 'ids': [1], 'set': -1", "sets", "[{'ids':[1],'valid':false}]");
  do_work (ann, 1, "'op': 'move', 'ids': [3, 2], 'set': 0", "faces", "{'2':['R10','R13']}");
  do_work (ann, 1, "'op': 'read', 'id': 2, 'face': 'R10'", "opening-points", "33");
  do_work (ann, 1, "'op': 'move', 'ids': [4], 'set': 9", "legal", "true");
  assert_answer (pair->bob, "view", NULL, "$.draft", "'J=R10 R11 R12'");
  do_work (ann, 1, "'op': 'split', 'id': 3", "table", "'J R11 | R12'");
  do_work (ann, 1, "'op': 'undo', 'key': 'a'", "legal", "true");
  do_work (ann, 1, "'op': 'undo', 'key': 'a'", "table", "'J=R10 R11 R12'");
  do_work (ann, 1, "'op': 'take-back'", "table", "''");
  do_work (ann, 1, "'op': 'move', 'ids': [2], 'set': -2, 'place': 0", "rack[0]", "2");
  do_work (ann, 1, "'op': 'adopt', 'table': 'R10 R11 R12'", "can-undo", "true");
  assert_status (ann, "work", "'round': 1, 'turn': 1, 'op': 'move', 'ids': [14], 'set': -1", 400);
  assert_status (ann, "work", "'round': 1, 'turn': 1, 'op': 'move', 'ids': [5, 5], 'set': -1", 400);
  assert_status (ann, "work", "'round': 1, 'turn': 2, 'op': 'undo'", 409);
  assert_answer (ann, "hint", "'round': 1, 'turn': 1", "$.hint.exact", "true");

  /* Out of turn only the rack moves, and it keeps its order. */
  assert_answer (ann, "turn", DRAW_1, "$.work.rack[14]", "14");
  do_work (ann, 2, "'op': 'move', 'ids': [1], 'set': -1", "rack[0]", "2");
  do_work (ann, 2, "'op': 'sort', 'by': 'groups'", "rack[4]", "14");
}

static void
test_restart (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_state_dir ());
  g_autoptr (Pair) pair = pair_new ("R1 | B1 B2", folder);
  g_autoptr (MrMatch) fresh = match_for (STANDARD, "A,B", 2);
  g_autofree char *invitation = g_strdup (mr_server_get_invitation (pair->table->server));
  gint64 serial;

  assert_status (pair->ann, "turn", DRAW_1, 200);
  do_work (pair->bob, 2, "'op': 'move', 'ids': [1], 'set': -1", "table", "'B2'");
  do_work (pair->bob, 2, "'op': 'move', 'ids': [13], 'set': -2, 'place': 0", "rack[0]", "13");
  serial = get_serial (pair->bob);
  table_free (pair->table);

  pair->table = table_new (fresh, folder);
  g_assert_cmpstr (mr_server_get_invitation (pair->table->server), ==, invitation);
  g_assert_cmpint (get_serial (pair->bob), >, serial);
  assert_answer (pair->bob, "view", NULL, "$.work.table", "'B2'");
  assert_answer (pair->bob, "view", NULL, "$.work.rack[0]", "13");
  assert_answer (pair->ann, "turn", DRAW_1, "$.turn", "2");
  assert_answer (pair->ann, "view", NULL, "$.draft", "'B2'");
}

static void
test_port_in_use (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "A,B", 1);
  g_autoptr (Table) table = table_new (match, NULL);
  g_autofree char *place = g_strdelimit (g_strdup (table->url + strlen ("http://")), "/", '\0');
  g_autoptr (GError) error = NULL;

  g_assert_null (mr_server_new (table->host, &(MrServerOptions){ .listen = place }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  g_test_add_func ("/protocol/joining", test_joining);
  g_test_add_func ("/protocol/wrong-codes", test_wrong_codes);
  g_test_add_func ("/protocol/bad-requests", test_bad_requests);
  g_test_add_func ("/protocol/too-many-requests", test_too_many_requests);
  g_test_add_func ("/protocol/turns", test_turns);
  g_test_add_func ("/protocol/languages", test_languages);
  g_test_add_func ("/protocol/long-poll", test_long_poll);
  g_test_add_func ("/protocol/change-while-saving", test_change_while_saving);
  g_test_add_func ("/protocol/presence", test_presence);
  g_test_add_func ("/protocol/giving-a-seat-away", test_giving_a_seat_away);
  g_test_add_func ("/protocol/watchers", test_watchers);
  g_test_add_func ("/protocol/visitors", test_visitors);
  g_test_add_func ("/protocol/work", test_work);
  g_test_add_func ("/protocol/restart", test_restart);
  g_test_add_func ("/protocol/port-in-use", test_port_in_use);
  return g_test_run ();
}
