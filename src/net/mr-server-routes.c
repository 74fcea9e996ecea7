/* From a request to its answer. docs/protocol.md describes each route. */

#include "config.h"

#include "mr-guest-record.h"
#include "mr-json.h"
#include "mr-language.h"
#include "mr-referee-digest.h"
#include "mr-server-private.h"
#include "page/mr-guest-page.h"

#include <glib/gi18n-lib.h>

#define PREFIX "/v1/"
#define MOST_REQUESTS 2000
#define MS_EACH_REQUEST 2
#define MOST_REACTIONS 5
#define MS_EACH_REACTION 2000
#define MOST_DOWNLOADS 20
#define MS_EACH_DOWNLOAD 1000

void
mr_exchange_answer_json (MrExchange *self, guint status, GString *out)
{
  static const char *const challenge[] = { "WWW-Authenticate", "Bearer", NULL };
  static const char *const patience[] = { "Retry-After", "2", NULL };
  g_autoptr (GBytes) body = mr_write_end (out);

  mr_exchange_answer (self, status, "application/json", body,
                      status == 401   ? challenge
                      : status == 429 ? patience
                                      : NULL);
}

static void
fail_with (MrExchange *exchange, guint status, const char *code, const char *message)
{
  GString *out = mr_write_begin ();

  mr_write_string (out, "error", code);
  mr_write_string (out, "message", message);
  mr_exchange_answer_json (exchange, status, out);
}

void
mr_exchange_fail (
    MrExchange *self, guint status, const char *code, const char *language, const char *message)
{
  mr_language_enter (language != NULL ? language : "en");
  fail_with (self, status, code, _ (message));
  mr_language_leave ();
}

void
mr_exchange_fail_unknown (MrExchange *exchange, const char *language)
{
  mr_exchange_fail (
      exchange, 401, "unknown-token", language,
      N_ ("You no longer have a place at this table. Ask the host for a new invitation."));
}

void
mr_exchange_fail_malformed (MrExchange *exchange, const char *language)
{
  mr_exchange_fail (exchange, 400, "malformed", language,
                    N_ ("The host could not understand the request."));
}

void
mr_exchange_fail_busy (MrExchange *exchange, const char *language)
{
  mr_exchange_fail (exchange, 429, "too-many-requests", language,
                    N_ ("The host is busy. Try again in a moment."));
}

/* What a failing plugin says could name any tile, so only the host hears it. */
static void
fail_in_host (MrExchange *exchange, MrMember *member, const GError *error)
{
  g_message ("%s", error->message);
  mr_exchange_fail (exchange, 500, "failed", member->language,
                    N_ ("A house rule failed on the host’s computer."));
}

/* A request that the host has been asked, and has yet to answer. */
typedef struct
{
  MrMember *member;
  MrExchange *exchange;
  MrRequest request;
  MrPosition position;
} Errand;

static Errand *
errand_new (MrMember *member, MrExchange *exchange)
{
  Errand *self = g_new0 (Errand, 1);

  self->member = mr_member_ref (member);
  self->exchange = mr_exchange_ref (exchange);
  return self;
}

static void
errand_free (Errand *self)
{
  mr_member_unref (self->member);
  mr_exchange_unref (self->exchange);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_free)

static void
write_hint (GString *out, const Errand *errand, const MrHint *found)
{
  MrReferee *referee = mr_host_get_referee (errand->member->server->host, errand->member->seat);
  g_autoptr (MrHint) hint = NULL;
  g_autofree char *tiles_text = NULL;

  mr_language_enter (errand->member->language);
  hint = mr_hint_new_for_play (&errand->position, found->has_play ? &found->after : NULL,
                               mr_setup_get_wrap (mr_referee_get_setup (referee)), found->exact);
  if (hint->has_play)
    tiles_text = mr_hint_dup_advice (hint, &(MrTiles){ 0 }, FALSE, TRUE);
  mr_language_leave ();
  mr_write_open (out, "hint", '{');
  mr_write_boolean (out, "exact", hint->exact);
  if (hint->has_play)
    mr_write_table (out, "after", &found->after);
  mr_write_tiles (out, "played", &hint->played);
  mr_write_string (out, "summary", hint->summary);
  mr_write_string (out, "tiles-text", tiles_text);
  mr_write_open (out, "steps", '[');
  for (guint i = 0; i < hint->steps->len; i++)
    {
      const MrStep *step = hint->steps->pdata[i];

      mr_write_open (out, NULL, '{');
      mr_write_string (out, "text", step->text);
      mr_write_table (out, "table", &step->table);
      mr_write_open (out, "moved", '[');
      for (guint index = 0; index < step->table.all.len; index++)
        if (step->moved[index])
          mr_write_int (out, NULL, index);
      mr_write_close (out, ']');
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
  mr_write_close (out, '}');
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Errand) errand = user_data;

  if (!mr_autosaver_wait_finish (result, NULL))
    mr_exchange_fail (errand->exchange, 503, "not-saved", errand->member->language,
                      N_ ("The turn was made, but the host could not save it."));
  else if (errand->member->server == NULL)
    mr_exchange_fail_unknown (errand->exchange, errand->member->language);
  else
    mr_exchange_answer_json (errand->exchange, 200, mr_member_write_view (errand->member));
}

static void
answer_reply (Errand *errand, const MrReply *reply)
{
  gboolean is_refused = reply->refusal.ruling != NULL;
  gboolean is_draft = errand->request.kind == MR_REQUEST_DRAFT;
  GString *out =
      is_refused && !is_draft ? mr_write_begin () : mr_member_write_view (errand->member);

  if (is_refused && is_draft)
    mr_write_open (out, "warning", '{');
  if (is_refused)
    mr_wire_write_refusal (out, &reply->refusal, &errand->request.table);
  if (is_refused && is_draft)
    mr_write_close (out, '}');
  if (reply->hint != NULL)
    write_hint (out, errand, reply->hint);
  mr_exchange_answer_json (errand->exchange, is_refused && !is_draft ? 422 : 200, out);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Errand) errand = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReply) reply = g_task_propagate_pointer (G_TASK (result), &error);
  MrMember *member = errand->member;

  if (errand->request.kind == MR_REQUEST_HINT)
    member->awaits_hint = FALSE;
  if (member->server == NULL)
    mr_exchange_fail_unknown (errand->exchange, member->language);
  else if (g_error_matches (error, MR_LINK_ERROR, MR_LINK_ERROR_OUT_OF_TURN))
    fail_with (errand->exchange, 409, "out-of-turn", error->message);
  else if (g_error_matches (error, MR_LINK_ERROR, MR_LINK_ERROR_NOT_ALLOWED))
    fail_with (errand->exchange, 403, "not-allowed", error->message);
  else if (reply == NULL)
    fail_in_host (errand->exchange, member, error);
  else if (errand->request.kind <= MR_REQUEST_DRAW && reply->refusal.ruling == NULL)
    mr_autosaver_wait_async (mr_host_get_autosaver (member->server->host), NULL, on_saved,
                             g_steal_pointer (&errand));
  else
    answer_reply (errand, reply);
}

static void
ask_host (MrMember *member, const MrRequest *request, GAsyncReadyCallback callback, Errand *errand)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, errand);
  MrAsker asker = { member->seat, FALSE, member->language };

  mr_host_answer (member->server->host, &asker, request, task);
}

/* Others watch the work as the live draft, and the bell finds the tiles there. */
void
mr_member_tell_work (MrMember *self)
{
  g_autoptr (MrView) view = mr_member_make_view (self);
  const MrTable *table = self->work != NULL ? mr_work_get_table (self->work) : NULL;
  MrRequest request = { MR_REQUEST_DRAFT, .round = view->round, .turn = view->turn };

  if (table == NULL)
    return;
  request.table = *table;
  ask_host (self, &request, NULL, NULL);
}

static void
post_request (MrMember *member, MrExchange *exchange, JsonObject *body, MrRequestKind kind)
{
  g_autoptr (Errand) errand = errand_new (member, exchange);
  g_autoptr (GError) error = NULL;
  MrRequest *request = &errand->request;

  request->kind = kind;
  mr_language_enter (member->language);
  mr_wire_read_request (body, request, &error);
  mr_language_leave ();
  if (error != NULL)
    {
      fail_with (exchange, 400, "malformed", error->message);
      return;
    }
  if ((kind == MR_REQUEST_HINT && member->awaits_hint)
      || (kind == MR_REQUEST_REACT
          && !mr_allowance_take (&member->reactions, MOST_REACTIONS, MS_EACH_REACTION)))
    {
      mr_exchange_fail_busy (exchange, member->language);
      return;
    }
  if (kind == MR_REQUEST_HINT)
    {
      g_autoptr (MrView) view = mr_member_make_view (member);

      errand->position = view->position;
      member->awaits_hint = TRUE;
    }
  ask_host (member, request, on_answered, g_steal_pointer (&errand));
}

static void
keep_work (MrMember *member)
{
  if (member->work == NULL)
    member->work = mr_work_new (NULL);
}

static void
post_work (MrMember *member, MrExchange *exchange, JsonObject *body)
{
  MrRequest request = { .kind = MR_REQUEST_HINT };
  g_autoptr (GError) error = NULL;
  g_autoptr (MrView) view = NULL;
  gboolean is_current;

  keep_work (member);
  view = mr_member_make_view (member);
  mr_language_enter (member->language);
  /* A hint's request names a turn and nothing else, as this one does. */
  is_current = mr_wire_read_request (body, &request, &error) && member->seat != MR_NO_SEAT
               && view->stage == MR_STAGE_PLAYING && request.round == view->round
               && request.turn == view->turn
               && (request.match == 0 || request.match == view->match);
  if (is_current)
    mr_work_apply (member->work, body, &error);
  mr_language_leave ();
  if (error != NULL)
    fail_with (exchange, 400, "malformed", error->message);
  else if (!is_current)
    mr_exchange_fail (exchange, 409, "out-of-turn", member->language,
                      N_ ("That turn is not the one being played."));
  if (error != NULL || !is_current)
    return;

  member->n_changes++;
  mr_member_tell_work (member);
  mr_member_wake (member);
  mr_server_save_state_soon (member->server);
  mr_exchange_answer_json (exchange, 200, mr_member_write_view (member));
}

static void
get_view (MrMember *member, MrExchange *exchange)
{
  const char *text = mr_exchange_get_query (exchange, "after");
  char *end = NULL;
  gint64 after = text != NULL ? g_ascii_strtoll (text, &end, 10) : 0;

  if (text != NULL && (end == text || *end != '\0'))
    {
      mr_exchange_fail_malformed (exchange, member->language);
      return;
    }
  if (mr_exchange_get_query (exchange, "work") != NULL)
    keep_work (member);
  mr_member_poll (member, exchange, MAX (after, 0));
}

static void
answer_rules (MrMember *member, MrExchange *exchange, const char *digest)
{
  g_autoptr (MrView) view = mr_member_make_view (member);
  GString *out = mr_write_begin ();

  mr_wire_write_rules (out, view);
  if (digest != NULL)
    mr_write_raw (out, "digest", digest);
  mr_exchange_answer_json (exchange, 200, out);
}

static void
digest_in_thread (GTask *task, gpointer source, gpointer referee, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (JsonNode) digest = mr_referee_to_digest (referee, &error);

  if (digest != NULL)
    g_task_return_pointer (task, json_to_string (digest, FALSE), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_digested (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Errand) errand = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *digest = g_task_propagate_pointer (G_TASK (result), &error);

  if (errand->member->server == NULL)
    mr_exchange_fail_unknown (errand->exchange, errand->member->language);
  else if (digest == NULL)
    fail_in_host (errand->exchange, errand->member, error);
  else
    answer_rules (errand->member, errand->exchange, digest);
}

static void
get_rules (MrMember *member, MrExchange *exchange)
{
  MrReferee *referee = mr_match_get_referee (mr_host_get_match (member->server->host));

  if (mr_exchange_get_query (exchange, "digest") == NULL)
    answer_rules (member, exchange, NULL);
  else if (!mr_allowance_take (&member->downloads, MOST_DOWNLOADS, MS_EACH_DOWNLOAD))
    mr_exchange_fail_busy (exchange, member->language);
  else
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_digested, errand_new (member, exchange));

      if (member->seat != MR_NO_SEAT)
        referee = mr_referee_for_seat (referee, member->seat);
      g_task_set_task_data (task, mr_referee_copy (referee), g_object_unref);
      g_task_run_in_thread (task, digest_in_thread);
    }
}

static void
get_record (MrMember *member, MrExchange *exchange)
{
  MrMatch *match = mr_host_get_match (member->server->host);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) record = NULL;

  if (member->seat == MR_NO_SEAT
      || mr_standings_get_rounds_played (mr_match_get_standings (match)) == 0)
    mr_exchange_fail (exchange, 404, "not-found", member->language,
                      N_ ("There is nothing at this address."));
  else if (!mr_allowance_take (&member->downloads, MOST_DOWNLOADS, MS_EACH_DOWNLOAD))
    mr_exchange_fail_busy (exchange, member->language);
  else if ((record = mr_match_print_for_guest (match, &error)) == NULL)
    fail_in_host (exchange, member, error);
  else
    mr_exchange_answer (exchange, 200, "application/json", record, NULL);
}

/* NULL once the exchange has been failed. No body at all is an empty object. */
static JsonObject *
read_body (MrExchange *exchange, const char *language)
{
  GString *text = mr_exchange_get_body (exchange);
  JsonObject *body;

  if (text == NULL)
    {
      mr_exchange_fail_busy (exchange, language);
      return NULL;
    }
  body = text->len > 0 ? mr_json_parse (text->str, (gssize) text->len, NULL) : json_object_new ();
  if (body == NULL)
    mr_exchange_fail_malformed (exchange, language);
  return body;
}

static void
serve_member (MrMember *member, MrExchange *exchange, const char *route, JsonObject *body)
{
  MrRequestKind kind;

  if (g_str_equal (route, "leave"))
    {
      mr_member_leave (member, mr_wire_read_flag (body, "for-good"));
      mr_exchange_answer_json (exchange, 200, mr_write_begin ());
      return;
    }
  mr_member_hear (member);
  if (g_str_equal (route, "view"))
    get_view (member, exchange);
  else if (g_str_equal (route, "rules"))
    get_rules (member, exchange);
  else if (g_str_equal (route, "record"))
    get_record (member, exchange);
  else if (mr_wire_find_route (route, &kind))
    post_request (member, exchange, body, kind);
  else
    post_work (member, exchange, body);
}

static gboolean
only_reads (const char *route)
{
  static const char *const routes[] = { "view", "rules", "record", NULL };

  return g_strv_contains (routes, route);
}

static gboolean
is_route (const char *route)
{
  static const char *const routes[] = { "join", "knock", "leave", "work", NULL };
  MrRequestKind kind;

  return only_reads (route) || g_strv_contains (routes, route) || mr_wire_find_route (route, &kind);
}

static void
serve_route (MrServer *self, MrMember *member, MrExchange *exchange, const char *route)
{
  const char *language = member != NULL ? member->language : NULL;
  gboolean is_open = g_str_equal (route, "join") || g_str_equal (route, "knock");
  g_autoptr (JsonObject) body = NULL;

  if (!is_open && member == NULL)
    mr_exchange_fail_unknown (exchange, NULL);
  else if (!is_open && !mr_allowance_take (&member->requests, MOST_REQUESTS, MS_EACH_REQUEST))
    mr_exchange_fail_busy (exchange, language);
  else
    body = read_body (exchange, language);
  if (body == NULL)
    return;
  if (!is_open)
    serve_member (member, exchange, route, body);
  else if (g_str_equal (route, "join"))
    mr_server_join (self, exchange, body);
  else
    mr_server_knock (self, exchange, body);
}

void
mr_server_handle (MrExchange *exchange, gpointer server)
{
  g_autoptr (MrServer) self = g_object_ref (server);
  MrMember *found = mr_server_find_member (self, mr_exchange_get_token (exchange));
  g_autoptr (MrMember) member = found != NULL ? mr_member_ref (found) : NULL;
  const char *language = member != NULL ? member->language : NULL;
  const char *path = mr_exchange_get_path (exchange);
  const char *route = g_str_has_prefix (path, PREFIX) ? path + strlen (PREFIX) : NULL;
  const char *method = mr_exchange_get_method (exchange);
  gboolean is_known = route != NULL && is_route (route);

  if (mr_exchange_is_too_long (exchange))
    mr_exchange_fail (exchange, 413, "too-large", language, N_ ("The request is too large."));
  else if (is_known
           && (g_str_equal (method, "POST") || (g_str_equal (method, "GET") && only_reads (route))))
    serve_route (self, member, exchange, route);
  else if (is_known)
    mr_exchange_fail (exchange, 405, "wrong-method", language,
                      N_ ("The host could not understand the request."));
  else if (route == NULL && g_str_has_prefix (path, "/v") && g_ascii_isdigit (path[2]))
    mr_exchange_fail (exchange, 404, "unknown-version", language,
                      N_ ("The host has an older Meldrack than yours. Ask them to update it."));
  else if (route != NULL || !g_str_equal (method, "GET") || !mr_guest_page_answer (exchange))
    mr_exchange_fail (exchange, 404, "not-found", language,
                      N_ ("There is nothing at this address."));
}
