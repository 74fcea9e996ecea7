#include "targets.h"

#include "mr-guest-private.h"
#include "mr-narration.h"
#include "mr-server-private.h"
#include "net-support.h"

#define MOST_LINES 16
/* Two guests and a watcher. */
#define N_CALLERS 3

static char **
split_lines (GBytes *input)
{
  g_autofree char *text = g_strndup (
      g_bytes_get_size (input) > 0 ? g_bytes_get_data (input, NULL) : "", g_bytes_get_size (input));

  return g_strsplit (text, "\n", MOST_LINES);
}

static void
send_line (Table *table, MrClient *client, char **tokens, const char *line)
{
  static const char *const routes[] = { "join",  "leave",  "turn",        "draft", "hint", "ready",
                                        "pause", "hold",   "react",       "retry", "work", "knock",
                                        "rules", "record", "view?work=1", NULL };
  g_auto (GStrv) words = g_strsplit (line, " ", 3);
  MrMatch *match = mr_host_get_match (table->host);
  g_autofree char *turn =
      g_strdup_printf ("'round': %u, 'turn': %u", mr_match_get_n_rounds (match),
                       mr_round_get_n_moves (mr_match_get_current_round (match)) + 1);
  g_autoptr (GString) members = NULL;

  if (g_strv_length (words) < 2 || !g_strv_contains (routes, words[1]))
    return;
  members = g_string_new (words[2]);
  g_string_replace (members, "@", turn, 1);
  g_string_replace (members, "CODE", table->code, 1);
  mr_client_set_token (client, tokens[(guchar) words[0][0] % N_CALLERS]);
  g_assert_cmpuint (call_for_status (client, words[1], words[2] != NULL ? members->str : NULL), <,
                    500);
  pass_time (1000);
}

/* Joining over HTTP would take as long as a short input does. */
static char *
add_member (Table *table, int seat)
{
  g_autoptr (JsonObject) profile = json_object_new ();
  g_autoptr (MrMember) member = mr_member_new (profile);

  member->seat = seat;
  member->token = mr_secret_new ();
  mr_server_add_member (table->server, member);
  mr_member_hear (member);
  return g_strdup (member->token);
}

void
fuzz_requests (GBytes *input)
{
  g_auto (GStrv) lines = split_lines (input);
  g_auto (GStrv) tokens = g_new0 (char *, N_CALLERS + 1);
  g_autoptr (MrMatch) match = match_for (TIMED, "A,B", 2);
  g_autoptr (Table) table = NULL;
  g_autoptr (MrClient) client = NULL;

  deal_tiles (match, "R10 R11 R12 R13 J B10 K10 O10 K1 K2 K3 K4 K5 K6 | J B11 B12 B13 R9", "");
  table = table_new (match, NULL);
  client = mr_client_new (table->url);
  mr_server_set_allows_watchers (table->server, TRUE);
  for (int i = 0; i < N_CALLERS; i++)
    tokens[i] = add_member (table, i + 1 < N_CALLERS ? i : MR_NO_SEAT);
  g_assert_true (mr_host_start (table->host, NULL));
  for (guint i = 0; lines[i] != NULL; i++)
    send_line (table, client, tokens, lines[i]);
}

static void
read_aloud (MrSession *session)
{
  const MrView *view = mr_session_get_view (session);

  if (view->stage == MR_STAGE_LOBBY)
    return;
  g_assert_true (mr_position_is_valid (&view->position));
  g_free (mr_view_tell_recap (view, TRUE));
  g_free (mr_view_tell_starter (view));
  g_free (mr_view_tell_winners (view, view->seat));
}

void
fuzz_views (GBytes *input)
{
  g_auto (GStrv) lines = split_lines (input);
  g_autoptr (MrGuest) guest = mr_guest_new ("http://127.0.0.1/", "token", 0);
  g_autoptr (MrSession) session = NULL;

  /* So that it sends nothing. */
  g_cancellable_cancel (guest->stopped);
  guest->rules = mr_view_new ();
  session = mr_session_new (MR_LINK (guest));
  g_signal_connect (session, "notify::view", G_CALLBACK (read_aloud), NULL);
  g_signal_connect (session, "turn-shown", G_CALLBACK (mr_session_end_playback), NULL);
  g_object_set (session, "pace", 0, "on-screen", TRUE, NULL);
  mr_session_begin (session);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (JsonObject) object = mr_json_parse (lines[i], -1, NULL);
      g_autoptr (MrReply) reply = mr_reply_new ();
      g_autoptr (MrView) rules = mr_view_new ();

      if (object == NULL)
        continue;
      mr_guest_take_view (guest, object);
      mr_wire_read_refusal (object, &guest->view->position.table, &reply->refusal, NULL);
      mr_wire_read_rules (object, rules, NULL);
      pass_time (1000);
    }
}
