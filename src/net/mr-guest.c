/* Keeping up with the host. Coming back is the same request as waiting for the next change. */

#include "config.h"

#include "mr-guest-private.h"
#include "mr-guest-record.h"
#include "mr-json.h"
#include "mr-referee-digest.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

#define FIRST_BACKOFF_MS 100
#define LONGEST_BACKOFF_MS 3000
/* One failure is often just a connection that has been replaced. */
#define FAILURES_TO_TELL 2
#define RECORD_SECONDS 60

static void link_init (MrLinkInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MrGuest,
                               mr_guest,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MR_TYPE_LINK, link_init))

static GParamSpec *gone_property;

static void
set_problem (MrGuest *self, const char *problem)
{
  if (g_strcmp0 (self->problem, problem) == 0)
    return;
  g_free (self->problem);
  self->problem = g_strdup (problem);
  mr_link_emit_changed (MR_LINK (self));
}

static void
stop (MrGuest *self)
{
  g_cancellable_cancel (self->stopped);
  g_clear_handle_id (&self->poll_alarm, g_source_remove);
  mr_guest_drop_errands (self);
  if (self->save_alarm != 0)
    mr_guest_remember (self);
}

guint
mr_guest_get_backoff (guint n_failures)
{
  return MIN (FIRST_BACKOFF_MS << MIN (n_failures, 8), LONGEST_BACKOFF_MS);
}

/* Only the host's own word ends a seat: a proxy or a captive portal may say 401 too. */
static gboolean
is_dismissal (const MrResponse *response)
{
  return response != NULL && response->status == 401 && response->object != NULL
         && g_strcmp0 (mr_json_get_string (response->object, "error", NULL), "unknown-token") == 0;
}

static void
note_failure (MrGuest *self, const MrResponse *response, const GError *error)
{
  g_autoptr (GError) explained = NULL;

  if (is_dismissal (response))
    {
      mr_guest_forget (self);
      self->gone = TRUE;
      stop (self);
      set_problem (
          self, _ ("You no longer have a place at this table. Ask the host for a new invitation."));
      g_object_notify_by_pspec (G_OBJECT (self), gone_property);
      return;
    }
  if (response != NULL)
    mr_response_explain (response, &explained);
  if (++self->n_failures >= FAILURES_TO_TELL)
    set_problem (self, response != NULL ? explained->message : error->message);
}

static void file_rounds (MrGuest *self);

static void
on_filed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MrGuest) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSavedMatch) saved = mr_archive_receive_finish (result, &error);

  self->is_filing = FALSE;
  if (saved != NULL)
    g_set_object (&self->record, mr_saved_match_get_match (saved));
  else
    g_message ("%s", error->message);
  mr_link_emit_changed (MR_LINK (self));
  file_rounds (self);
}

static void
on_record (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MrResponse) response = mr_client_call_finish (result, NULL);
  MrGuest *self = user_data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  if (response != NULL && response->status == 200)
    {
      g_autoptr (JsonObject) view = json_object_new ();
      MrGuestRecord record = { .record = response->body,
                               .digest = self->digest,
                               .key = self->token,
                               .seat = self->seat,
                               .view = view };

      if (self->board != NULL)
        json_object_set_member (view, "board", json_node_copy (self->board));
      mr_archive_receive_async (&record, NULL, on_filed, g_object_ref (self));
      return;
    }
  /* The next answer to a poll tries again. */
  self->is_filing = FALSE;
  self->filed_rounds = 0;
}

static void
file_rounds (MrGuest *self)
{
  const MrView *view = self->view;

  if (self->is_filing || self->seat == MR_NO_SEAT || view->results->len == 0
      || (self->filed_match == view->match && self->filed_rounds == view->results->len)
      || g_cancellable_is_cancelled (self->stopped))
    return;
  self->is_filing = TRUE;
  self->filed_match = view->match;
  self->filed_rounds = view->results->len;
  mr_client_call (self->client, "record", mr_write_begin (), RECORD_SECONDS, self->stopped,
                  on_record, self);
}

/* FALSE if it is no view of this seat at this table. An older one is passed over. */
gboolean
mr_guest_take_view (MrGuest *self, JsonObject *object)
{
  g_autoptr (MrView) view = object != NULL ? mr_wire_read_view (object, NULL) : NULL;
  gboolean was_over = self->view->stage == MR_STAGE_MATCH_OVER;

  if (view == NULL || self->rules == NULL || view->seat != self->seat
      || (self->view->n_seats != 0 && view->n_seats != self->view->n_seats))
    return FALSE;
  if (view->serial > self->view->serial)
    {
      view->rules_name = g_strdup (self->rules->rules_name);
      g_ptr_array_unref (view->rules);
      view->rules = g_ptr_array_ref (self->rules->rules);
      if (view->match != self->view->match)
        g_clear_object (&self->record);
      mr_view_unref (self->view);
      self->view = mr_view_ref (view);
      if (was_over != (view->stage == MR_STAGE_MATCH_OVER))
        mr_guest_remember (self);
      mr_link_emit_changed (MR_LINK (self));
    }
  file_rounds (self);
  return TRUE;
}

static gboolean
take_rules (MrGuest *self, JsonObject *object)
{
  g_autoptr (MrView) rules = mr_view_new ();
  g_autoptr (MrReferee) referee = NULL;

  if (object == NULL || !mr_wire_read_rules (object, rules, NULL)
      || !mr_json_has (object, "digest"))
    return FALSE;
  referee = mr_referee_new_from_digest (json_object_get_member (object, "digest"), NULL);
  if (referee == NULL)
    return FALSE;
  g_set_object (&self->referee, referee);
  self->digest = json_object_dup_member (object, "digest");
  self->rules = g_steal_pointer (&rules);
  return TRUE;
}

static void
on_poll_due (gpointer data)
{
  MR_GUEST (data)->poll_alarm = 0;
  mr_guest_poll (data);
}

static void
on_polled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrResponse) response = mr_client_call_finish (result, &error);
  g_autoptr (MrGuest) self = NULL;
  gboolean was_cut_off;
  gboolean brings_news;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  self = g_object_ref (user_data);
  was_cut_off = self->n_failures > 0;
  brings_news = self->rules == NULL;
  if (response == NULL || response->status != 200
      || !(self->rules == NULL ? take_rules (self, response->object)
                               : mr_guest_take_view (self, response->object)))
    note_failure (self, response, error);
  else
    {
      self->n_failures = 0;
      brings_news |= was_cut_off || self->view->serial > self->polled_after;
      set_problem (self, NULL);
      if (was_cut_off)
        mr_guest_retry_errands (self);
    }
  if (g_cancellable_is_cancelled (self->stopped))
    return;
  /* A host that answers at once with nothing new must not keep this end busy. */
  if (self->n_failures == 0 && brings_news)
    mr_guest_poll (self);
  else
    self->poll_alarm = mr_time_after (mr_guest_get_backoff (self->n_failures), on_poll_due, self);
}

void
mr_guest_poll (MrGuest *self)
{
  gboolean waits = self->view->serial > 0 && self->n_failures == 0;
  g_autofree char *route =
      g_strdup_printf ("view?after=%" G_GUINT64_FORMAT, waits ? self->view->serial : 0);

  self->polled_after = self->view->serial;
  mr_client_call (self->client, self->rules == NULL ? "rules?digest=1" : route, mr_write_begin (),
                  MR_ANSWER_SECONDS + (waits ? MR_POLL_SECONDS : 0), self->stopped, on_polled,
                  self);
}

MrGuest *
mr_guest_new (const char *url, const char *token, int seat)
{
  MrGuest *self = g_object_new (MR_TYPE_GUEST, NULL);

  self->client = mr_client_new (url);
  self->token = g_strdup (token);
  self->seat = self->view->seat = seat;
  self->view->has_guests = TRUE;
  mr_client_set_token (self->client, token);
  return self;
}

static void
on_left (GObject *source, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* It has a main loop and a connection of its own, since the program may be about to end. */
static void
say_goodbye (MrGuest *self, gboolean for_good)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  GString *body = mr_write_begin ();
  gboolean done = FALSE;
  MrClient *client;

  g_main_context_push_thread_default (context);
  client = mr_client_new (mr_client_get_url (self->client));
  mr_client_set_token (client, self->token);
  mr_write_boolean (body, "for-good", for_good);
  mr_client_call (client, "leave", body, 1, NULL, on_left, &done);
  while (!done)
    g_main_context_iteration (context, TRUE);
  g_object_unref (client);
  while (g_main_context_iteration (context, FALSE))
    continue;
  g_main_context_pop_thread_default (context);
}

void
mr_guest_leave (MrGuest *self, gboolean for_good)
{
  if (for_good)
    mr_guest_forget (self);
  if (g_cancellable_is_cancelled (self->stopped))
    return;
  stop (self);
  say_goodbye (self, for_good);
}

static MrView *
get_view (MrLink *link)
{
  return MR_GUEST (link)->view;
}

static MrReferee *
get_referee (MrLink *link)
{
  MrGuest *self = MR_GUEST (link);

  if (self->referee == NULL)
    {
      g_autoptr (MrRules) standard = mr_rules_new ();

      self->referee = mr_referee_new (standard, NULL);
    }
  return self->referee;
}

static MrMatch *
get_record (MrLink *link)
{
  return MR_GUEST (link)->record;
}

static const char *
get_problem (MrLink *link)
{
  return MR_GUEST (link)->problem;
}

static JsonNode *
get_board (MrLink *link)
{
  MrGuest *self = MR_GUEST (link);

  return self->board_match == self->view->match && self->board_round == self->view->round
             ? self->board
             : NULL;
}

static void
keep_board (MrLink *link, JsonNode *board)
{
  MrGuest *self = MR_GUEST (link);

  g_clear_pointer (&self->board, json_node_unref);
  self->board = json_node_ref (board);
  self->board_match = self->view->match;
  self->board_round = self->view->round;
  mr_guest_remember_soon (self);
}

static void
link_init (MrLinkInterface *interface)
{
  interface->get_view = get_view;
  interface->get_referee = get_referee;
  interface->get_record = get_record;
  interface->get_problem = get_problem;
  interface->send = mr_guest_send;
  interface->get_board = get_board;
  interface->keep_board = keep_board;
}

static void
mr_guest_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, MR_GUEST (object)->gone);
}

static void
mr_guest_dispose (GObject *object)
{
  stop (MR_GUEST (object));
  G_OBJECT_CLASS (mr_guest_parent_class)->dispose (object);
}

static void
mr_guest_finalize (GObject *object)
{
  MrGuest *self = MR_GUEST (object);

  g_clear_object (&self->client);
  g_clear_object (&self->stopped);
  g_clear_object (&self->referee);
  g_clear_object (&self->record);
  g_clear_pointer (&self->view, mr_view_unref);
  g_clear_pointer (&self->rules, mr_view_unref);
  g_clear_pointer (&self->board, json_node_unref);
  g_clear_pointer (&self->digest, json_node_unref);
  g_free (self->token);
  g_free (self->problem);
  G_OBJECT_CLASS (mr_guest_parent_class)->finalize (object);
}

static void
mr_guest_class_init (MrGuestClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_guest_get_property;
  object_class->dispose = mr_guest_dispose;
  object_class->finalize = mr_guest_finalize;
  gone_property =
      g_param_spec_boolean ("gone", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, gone_property);
}

static void
mr_guest_init (MrGuest *self)
{
  self->stopped = g_cancellable_new ();
  self->view = mr_view_new ();
}
