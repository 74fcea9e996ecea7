/* The host, as seats and guests meet it. */

#include "mr-notes.h"
#include "table-support.h"

typedef struct
{
  MrHost *host;
  MrLink *links[2];
} Table;

/* Two guests, who are both here. */
static Table *
table_new (const char *rules, const char *racks)
{
  g_autoptr (MrMatch) match = match_for (rules, "Ann,Bob", 2);
  Table *self = g_new0 (Table, 1);

  deal_tiles (match, racks, "");
  self->host = mr_host_new (match);
  for (int seat = 0; seat < 2; seat++)
    {
      mr_host_open_seat (self->host, seat);
      g_assert_false (mr_host_start (self->host, NULL));
      g_assert_cmpint (mr_host_find_free_seat (self->host), ==, seat);
      mr_host_seat_guest (self->host, seat, "Sam", NULL);
      mr_host_set_presence (self->host, seat, MR_PRESENCE_HERE);
      self->links[seat] = mr_host_new_link (self->host, seat);
    }
  g_assert_true (mr_host_start (self->host, NULL));
  return self;
}

static void
table_free (Table *self)
{
  g_object_unref (self->links[0]);
  g_object_unref (self->links[1]);
  settle ();
  g_assert_finalize_object (self->host);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

static MrView *
view_of (Table *table, guint seat)
{
  return mr_link_get_view (table->links[seat]);
}

static void
assert_forbidden (MrLink *link, MrRequest request, MrLinkError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ask (link, request, &error));
  g_assert_error (error, MR_LINK_ERROR, (int) code);
}

static void
test_numbered_turns (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "R11 R12 J");
  MrRequest first = { MR_REQUEST_PLAY, .round = 1, .turn = 1, .table = table_of ("R11 R12 J") };
  MrRequest draw = { .kind = MR_REQUEST_DRAW };
  guint64 serial;

  assert_forbidden (table->links[1], draw, MR_LINK_ERROR_OUT_OF_TURN);
  ask_nicely (table->links[0], first);
  ask_nicely (table->links[1], draw);
  serial = view_of (table, 0)->serial;
  ask_nicely (table->links[0], first);
  g_assert_cmpuint (view_of (table, 0)->serial, ==, serial);
  assert_forbidden (table->links[0], (MrRequest){ MR_REQUEST_DRAW, .round = 1, .turn = 1 },
                    MR_LINK_ERROR_OUT_OF_TURN);
  ask_nicely (table->links[0], draw);
  assert_forbidden (table->links[0], first, MR_LINK_ERROR_OUT_OF_TURN);
}

static void
test_refusal_offers_fix (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "R3 R4 R5 R6 R6 R7 R8 R9");
  g_autoptr (MrReply) reply =
      ask (table->links[0],
           (MrRequest){ MR_REQUEST_PLAY, .table = table_of ("R3 R4 R5 R6 R6 R7 R8 R9") }, NULL);

  g_assert_cmpstr (mr_ruling_get_code (reply->refusal.ruling), ==, MR_FAULT_INVALID_SET);
  g_assert_true (mr_ruling_is_marked (reply->refusal.ruling, 3));
  g_assert_cmpuint (reply->refusal.fix.n_sets, ==, 2);
}

static void
test_drafts (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "R1 R2 | K13 K13");

  ask_nicely (table->links[0], (MrRequest){ MR_REQUEST_DRAFT, .table = table_of ("R1 R2") });
  assert_table (&view_of (table, 1)->draft, "R1 R2");
  assert_forbidden (table->links[0], (MrRequest){ MR_REQUEST_DRAFT, .table = table_of ("K13") },
                    MR_LINK_ERROR_NOT_ALLOWED);
  mr_host_set_shows_drafts (table->host, FALSE);
  g_assert_false (view_of (table, 1)->has_draft);
  g_assert_cmpuint (view_of (table, 1)->draft.n_sets, ==, 0);
  g_assert_true (view_of (table, 0)->has_draft);
}

static void
test_hints (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "");
  MrMatch *match = mr_host_get_match (table->host);

  take_best_turn (table->links[0]);
  mr_match_set_hints_allowed (match, FALSE);
  assert_forbidden (table->links[1], (MrRequest){ MR_REQUEST_HINT }, MR_LINK_ERROR_NOT_ALLOWED);
  g_assert_cmpuint (mr_notes_get_marks (mr_match_get_notes (match), 0).hinted, ==, 1);
}

static void
test_names (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "");

  g_assert_cmpstr (view_of (table, 0)->seats[1].name, ==, "Sam 2");
  mr_host_seat_guest (table->host, 1, " <b>%s\n\u202e</b>abcdefghijklmnopqrstuvwxyz", "../x");
  g_assert_cmpstr (view_of (table, 0)->seats[1].name, ==, "<b>%s</b>abcdefghijklmno");
  g_assert_null (view_of (table, 0)->seats[1].avatar);
  mr_host_seat_guest (table->host, 1, "\t\u200f ", NULL);
  g_assert_cmpstr (view_of (table, 0)->seats[1].name, ==, "Guest");
}

static void
test_name_of_a_vacant_seat (void)
{
  g_autoptr (MrMatch) match = match_for (STANDARD, "Ann,Bob", 1);
  g_autoptr (MrHost) host = mr_host_new (match);

  mr_host_open_seat (host, 0);
  mr_host_open_seat (host, 1);
  mr_host_seat_guest (host, 0, "Bob", NULL);
  g_assert_cmpstr (mr_match_get_seat_name (match, 0), ==, "Bob");
}

static void
test_lobby_is_saved (void)
{
  static const char *const needed[] = { "seats", "rules", "seed", "rounds", "target", "hints" };
  g_autoptr (MrMatch) match = match_for (TIMED, "Ann,medium,Bob", 2);
  g_autoptr (MrHost) host = mr_host_new (match);
  g_autoptr (MrHost) again = NULL;
  g_autoptr (JsonObject) lobby = NULL;
  g_autoptr (JsonObject) second = NULL;

  mr_notes_set_avatar (mr_match_get_notes (match), 0, "panda");
  mr_match_set_hints_allowed (match, FALSE);
  mr_host_set_shows_drafts (host, FALSE);
  mr_host_open_seat (host, 2);
  lobby = mr_host_save_lobby (host);
  again = mr_host_new_for_lobby (lobby);
  second = mr_host_save_lobby (again);
  g_assert_true (json_object_equal (lobby, second));
  g_assert_cmpint (mr_host_find_free_seat (again), ==, 2);

  for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
    {
      g_autoptr (JsonObject) damaged = mr_host_save_lobby (host);

      json_object_set_string_member (damaged, needed[i], "[");
      g_assert_null (mr_host_new_for_lobby (damaged));
    }
}

static void
test_waiting_stops_clock (void)
{
  g_autoptr (Table) table = table_new (TIMED, "");

  pass_time (10000);
  mr_host_set_presence (table->host, 0, MR_PRESENCE_DROPPED);
  pass_time (1000000);
  mr_host_set_presence (table->host, 0, MR_PRESENCE_HERE);
  g_assert_cmpuint (view_of (table, 1)->left_ms, ==, 20000);
  g_assert_true (view_of (table, 1)->clock_runs);
}

static void
test_hold_is_limited (void)
{
  g_autoptr (Table) table = table_new (TIMED, "");

  ask_nicely (table->links[0], (MrRequest){ MR_REQUEST_HOLD, .on = TRUE });
  g_assert_false (view_of (table, 1)->clock_runs);
  pass_time (MR_MOST_HOLD_SECONDS * 1000);
  g_assert_true (view_of (table, 1)->clock_runs);
  pass_time (30000);
  g_assert_cmpuint (view_of (table, 1)->turn, ==, 2);
}

static void
test_stand_in (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "");
  MrNotes *notes = mr_match_get_notes (mr_host_get_match (table->host));

  mr_host_set_presence (table->host, 0, MR_PRESENCE_LEFT);
  ask_nicely (table->links[1],
              (MrRequest){ MR_REQUEST_DECIDE, .seat = 0, .choice = MR_ABSENCE_STAND_IN });
  wait_until (view_of (table, 1)->to_move == 1);
  g_assert_cmpuint (mr_notes_get_marks (notes, 0).covered, ==, 1);
  mr_host_set_presence (table->host, 0, MR_PRESENCE_HERE);
  g_assert_false (view_of (table, 1)->seats[0].stand_in);

  g_assert_cmpint (mr_host_find_free_seat (table->host), ==, MR_NO_SEAT);
  ask_nicely (table->links[1],
              (MrRequest){ MR_REQUEST_DECIDE, .seat = 0, .choice = MR_ABSENCE_GIVE_AWAY });
  g_assert_cmpint (mr_host_find_free_seat (table->host), ==, 0);
}

static void
test_patience (void)
{
  g_autoptr (Table) table = table_new (STANDARD, "");

  mr_host_set_patience (table->host, 120);
  mr_host_set_presence (table->host, 0, MR_PRESENCE_LEFT);
  mr_host_set_presence (table->host, 1, MR_PRESENCE_DROPPED);
  pass_time (1000000);
  mr_host_set_presence (table->host, 1, MR_PRESENCE_HERE);
  pass_time (119999);
  g_assert_false (view_of (table, 1)->seats[0].stand_in);
  g_assert_cmpint (mr_host_find_free_seat (table->host), ==, MR_NO_SEAT);
  pass_time (1);
  wait_until (view_of (table, 1)->to_move == 1);
  g_assert_cmpint (mr_host_find_free_seat (table->host), ==, 0);
}

static void
test_everyone_is_ready (void)
{
  g_autoptr (Table) table = table_new (STANDARD, GOES_OUT);

  ask_nicely (table->links[0], (MrRequest){ MR_REQUEST_PLAY, .table = table_of (GOING_OUT) });
  ask_nicely (table->links[0], (MrRequest){ MR_REQUEST_READY });
  mr_host_set_presence (table->host, 1, MR_PRESENCE_DROPPED);
  g_assert_true (view_of (table, 0)->seats[0].ready);
  g_assert_cmpuint (view_of (table, 0)->round, ==, 1);
  mr_host_set_presence (table->host, 1, MR_PRESENCE_LEFT);
  g_assert_cmpuint (view_of (table, 0)->round, ==, 2);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  g_test_add_func ("/host/numbered-turns", test_numbered_turns);
  g_test_add_func ("/host/refusal-offers-fix", test_refusal_offers_fix);
  g_test_add_func ("/host/drafts", test_drafts);
  g_test_add_func ("/host/hints", test_hints);
  g_test_add_func ("/host/names", test_names);
  g_test_add_func ("/host/name-of-a-vacant-seat", test_name_of_a_vacant_seat);
  g_test_add_func ("/host/lobby-is-saved", test_lobby_is_saved);
  g_test_add_func ("/host/waiting-stops-clock", test_waiting_stops_clock);
  g_test_add_func ("/host/hold-is-limited", test_hold_is_limited);
  g_test_add_func ("/host/stand-in", test_stand_in);
  g_test_add_func ("/host/patience", test_patience);
  g_test_add_func ("/host/everyone-is-ready", test_everyone_is_ready);
  return g_test_run ();
}
