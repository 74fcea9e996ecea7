/* A guest's requests. They go one at a time and in order, and each is sent until the host has
 * answered it, which is safe because a turn is numbered. */

#include "config.h"

#include "mr-guest-private.h"
#include "mr-json.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

#define HINT_SECONDS 120

typedef struct
{
  MrRequest request;
  MrPosition position;
  guint n_failures;
} Errand;

static Errand *
get_errand (GTask *task)
{
  return g_task_get_task_data (task);
}

static gboolean
could_be_played (const MrPosition *position, const MrTable *after)
{
  return mr_position_allows (position, after) && mr_tiles_count (&after->all, MR_TILE_JOKER) == 0;
}

static gboolean
read_hint (MrGuest *self, const Errand *errand, JsonObject *object, MrReply *reply)
{
  JsonObject *hint = mr_json_get_object (object, "hint", NULL);
  gboolean has_play = hint != NULL && mr_json_has (hint, "after");
  MrTable after;

  if (hint == NULL
      || (has_play
          && (!mr_json_get_table (hint, "after", &after, NULL)
              || !could_be_played (&errand->position, &after))))
    return FALSE;
  reply->hint = mr_hint_new_for_play (&errand->position, has_play ? &after : NULL,
                                      mr_setup_get_wrap (mr_referee_get_setup (self->referee)),
                                      mr_wire_read_flag (hint, "exact"));
  return TRUE;
}

/* NULL unless the response grants the request or refuses it by the rules. */
static MrReply *
read_reply (MrGuest *self, const Errand *errand, const MrResponse *response)
{
  const MrRequest *request = &errand->request;
  g_autoptr (MrReply) reply = mr_reply_new ();
  JsonObject *object = response->object;
  JsonObject *refusal = object;

  if (object == NULL || (response->status != 200 && response->status != 422))
    return NULL;
  if (response->status == 200)
    {
      if (!mr_guest_take_view (self, object))
        return NULL;
      refusal =
          mr_json_has (object, "warning") ? mr_json_get_object (object, "warning", NULL) : NULL;
    }
  if ((refusal != NULL && !mr_wire_read_refusal (refusal, &request->table, &reply->refusal, NULL))
      || (request->kind == MR_REQUEST_HINT && !read_hint (self, errand, object, reply)))
    return NULL;
  return g_steal_pointer (&reply);
}

/* Whether the host itself has said no, so that asking again would not help. */
static gboolean
is_final (const MrResponse *response)
{
  return response != NULL && response->object != NULL && mr_json_has (response->object, "error")
         && response->status != 429 && response->status != 200;
}

static gboolean
is_worth_repeating (const Errand *errand)
{
  return errand->request.kind != MR_REQUEST_HINT && errand->request.kind != MR_REQUEST_REACT;
}

/* Says whether @task has been returned. */
static gboolean
settle (MrGuest *self, GTask *task, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrResponse) response = mr_client_call_finish (result, &error);
  MrReply *reply = response != NULL ? read_reply (self, get_errand (task), response) : NULL;

  if (reply != NULL)
    {
      mr_reply_return (reply, task);
      return TRUE;
    }
  if (!is_final (response) && is_worth_repeating (get_errand (task))
      && !g_cancellable_is_cancelled (self->stopped))
    return FALSE;
  if (response != NULL)
    mr_response_explain (response, &error);
  g_task_return_error (task, g_steal_pointer (&error));
  return TRUE;
}

static void send_next (MrGuest *self);

static void
on_retry_due (gpointer data)
{
  MR_GUEST (data)->errand_alarm = 0;
  send_next (data);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MrGuest *self = g_task_get_source_object (task);

  if (get_errand (task)->request.kind == MR_REQUEST_HINT)
    {
      settle (self, task, result);
      return;
    }
  if (!settle (self, task, result))
    {
      self->errand_alarm = mr_time_after (mr_guest_get_backoff (get_errand (task)->n_failures++),
                                          on_retry_due, self);
      g_queue_push_head (&self->errands, g_object_ref (task));
    }
  self->is_sending = FALSE;
  send_next (self);
}

/* Takes @task. */
static void
call_host (MrGuest *self, GTask *task)
{
  const MrRequest *request = &get_errand (task)->request;
  GString *body = mr_write_begin ();

  mr_wire_write_request (body, request);
  mr_client_call (self->client, mr_wire_get_route (request->kind), body,
                  request->kind == MR_REQUEST_HINT ? HINT_SECONDS : MR_ANSWER_SECONDS,
                  self->stopped, on_answered, task);
}

static void
send_next (MrGuest *self)
{
  if (self->is_sending || self->errand_alarm != 0 || g_queue_is_empty (&self->errands))
    return;
  self->is_sending = TRUE;
  call_host (self, g_queue_pop_head (&self->errands));
}

/* Of drafts, and of holds, only the latest matters. */
static GTask *
take_superseded (MrGuest *self, MrRequestKind kind)
{
  GTask *last = g_queue_peek_tail (&self->errands);

  if (last == NULL || get_errand (last)->request.kind != kind
      || (kind != MR_REQUEST_DRAFT && kind != MR_REQUEST_HOLD))
    return NULL;
  return g_queue_pop_tail (&self->errands);
}

static void
return_closed (GTask *task)
{
  g_task_return_new_error (
      task, G_IO_ERROR, G_IO_ERROR_CLOSED, "%s",
      _ ("You no longer have a place at this table. Ask the host for a new invitation."));
}

void
mr_guest_send (MrLink *link, const MrRequest *request, GTask *task)
{
  MrGuest *self = MR_GUEST (link);
  g_autoptr (GTask) superseded = NULL;
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ *request, self->view->position };
  g_task_set_task_data (task, errand, g_free);
  if (g_cancellable_is_cancelled (self->stopped))
    return_closed (task);
  else if (mr_wire_get_route (request->kind) == NULL)
    g_task_return_new_error (task, MR_LINK_ERROR, MR_LINK_ERROR_NOT_ALLOWED, "%s",
                             _ ("Only the host can decide that."));
  else if (request->kind == MR_REQUEST_HINT)
    call_host (self, g_object_ref (task));
  else
    {
      superseded = take_superseded (self, request->kind);
      g_queue_push_tail (&self->errands, g_object_ref (task));
      send_next (self);
    }
  if (superseded != NULL)
    mr_reply_return (mr_reply_new (), superseded);
}

void
mr_guest_retry_errands (MrGuest *self)
{
  g_clear_handle_id (&self->errand_alarm, g_source_remove);
  send_next (self);
}

void
mr_guest_drop_errands (MrGuest *self)
{
  g_clear_handle_id (&self->errand_alarm, g_source_remove);
  while (!g_queue_is_empty (&self->errands))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->errands);

      return_closed (task);
    }
}
