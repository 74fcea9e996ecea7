/* From an invitation, or a table nearby, to a link with its first view. */

#include "config.h"

#include "mr-guest-private.h"
#include "mr-json.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

/* A lost answer is asked for again under the same key, which takes no second seat. */
#define MOST_TRIES 3

/* The last attempt that got no answer, so that trying again by hand takes no second seat either. */
static char *unanswered_url;
static char *unanswered_key;

typedef struct
{
  MrClient *client;
  char *code; /* NULL to knock */
  char *name;
  char *avatar;
  gboolean watches;
  char *key;
  guint n_tries;
  gint64 deadline; /* for trying again */

  MrGuest *guest;
  gboolean is_old_seat;
  GSource *cancelled;
} Joining;

static void
joining_free (gpointer data)
{
  Joining *self = data;

  g_clear_object (&self->client);
  g_clear_object (&self->guest);
  g_free (self->code);
  g_free (self->name);
  g_free (self->avatar);
  g_free (self->key);
  g_free (self);
}

static gboolean
parse_invitation (const char *text, char **url, char **code, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (GUri) uri = g_uri_parse (stripped, G_URI_FLAGS_ENCODED, NULL);
  g_autofree char *path = NULL;

  if (uri == NULL || g_uri_get_host (uri) == NULL || *g_uri_get_host (uri) == '\0'
      || !mr_guest_is_token (g_uri_get_fragment (uri))
      || !(g_str_equal (g_uri_get_scheme (uri), "http")
           || g_str_equal (g_uri_get_scheme (uri), "https")))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          _ ("That is not an invitation. Copy the whole link from the host, with the part after “#”."));
      return FALSE;
    }
  path = g_strconcat (g_uri_get_path (uri), g_str_has_suffix (g_uri_get_path (uri), "/") ? "" : "/",
                      NULL);
  *url = g_uri_join (G_URI_FLAGS_ENCODED, g_uri_get_scheme (uri), NULL, g_uri_get_host (uri),
                     g_uri_get_port (uri), path, NULL, NULL);
  *code = g_strdup (g_uri_get_fragment (uri));
  return TRUE;
}

gboolean
mr_invitation_check (const char *text, GError **error)
{
  g_autofree char *url = NULL;
  g_autofree char *code = NULL;

  return parse_invitation (text, &url, &code, error);
}

static void ask_to_join (GTask *task);

static void
stop_waiting (GTask *task)
{
  Joining *self = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (self->guest, task);
  g_source_destroy (self->cancelled);
  g_clear_pointer (&self->cancelled, g_source_unref);
}

static void
on_guest_changed (GTask *waiting)
{
  Joining *self = g_task_get_task_data (waiting);
  g_autoptr (GTask) task = NULL;

  if (self->guest->view->n_seats == 0 && self->guest->problem == NULL)
    return;
  task = g_object_ref (waiting);
  stop_waiting (task);
  if (self->guest->problem == NULL)
    g_task_return_pointer (task, g_steal_pointer (&self->guest), g_object_unref);
  else if (self->guest->gone && self->is_old_seat)
    ask_to_join (task);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE, "%s",
                             self->guest->problem);
}

static gboolean
on_cancelled (GCancellable *cancellable, gpointer user_data)
{
  g_autoptr (GTask) task = g_object_ref (user_data);

  stop_waiting (task);
  g_task_return_error_if_cancelled (task);
  return G_SOURCE_REMOVE;
}

/* Takes @guest. The source that hears a cancellation keeps @task alive meanwhile. */
static void
await_view (GTask *task, MrGuest *guest, gboolean is_old_seat)
{
  Joining *self = g_task_get_task_data (task);

  g_clear_object (&self->guest);
  self->guest = guest;
  self->is_old_seat = is_old_seat;
  self->cancelled = g_cancellable_source_new (g_task_get_cancellable (task));
  g_task_attach_source (task, self->cancelled, G_SOURCE_FUNC (on_cancelled));
  g_signal_connect_swapped (guest, "changed", G_CALLBACK (on_guest_changed), task);
  mr_guest_poll (guest);
}

static MrGuest *
read_welcome (const char *url, const MrResponse *response)
{
  const char *token;
  int seat = MR_NO_SEAT;

  if (response->status != 200 || response->object == NULL)
    return NULL;
  token = mr_json_get_string (response->object, "token", NULL);
  if (!mr_guest_is_token (token)
      || (mr_json_has (response->object, "seat")
          && !mr_json_get_int (response->object, "seat", 0, MR_MAX_SEATS - 1, &seat, NULL)))
    return NULL;
  return mr_guest_new (url, token, seat);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrResponse) response = mr_client_call_finish (result, &error);
  Joining *self = g_task_get_task_data (task);
  MrGuest *guest =
      response != NULL ? read_welcome (mr_client_get_url (self->client), response) : NULL;

  if (guest != NULL)
    {
      g_clear_pointer (&unanswered_url, g_free);
      guest->remembers = TRUE;
      mr_guest_remember (guest);
      await_view (task, guest, FALSE);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE) && self->code != NULL
           && self->n_tries < MOST_TRIES && mr_time_now () < self->deadline)
    ask_to_join (task);
  else
    {
      if (response != NULL)
        mr_response_explain (response, &error);
      g_task_return_error (task, g_steal_pointer (&error));
    }
}

static void
ask_to_join (GTask *task)
{
  Joining *self = g_task_get_task_data (task);
  GString *body = mr_write_begin ();

  self->n_tries++;
  mr_write_string (body, "code", self->code);
  mr_write_string (body, "key", self->key);
  mr_write_string (body, "name", self->name);
  mr_write_string (body, "avatar", self->avatar);
  mr_write_string (body, "language", g_get_language_names ()[0]);
  mr_write_boolean (body, "watch", self->watches);
  mr_client_call (self->client, self->code != NULL ? "join" : "knock", body,
                  MR_ANSWER_SECONDS + (self->code != NULL ? 0 : MR_KNOCK_SECONDS),
                  g_task_get_cancellable (task), on_answered, g_object_ref (task));
}

static void
join (GTask *task, const char *url, const char *code, const MrGuestProfile *profile)
{
  g_autoptr (MrGuest) old = mr_guest_recall (TRUE);
  Joining *self = g_new (Joining, 1);

  if (g_strcmp0 (url, unanswered_url) != 0)
    {
      g_free (unanswered_url);
      g_free (unanswered_key);
      unanswered_url = g_strdup (url);
      unanswered_key = mr_secret_new ();
    }
  *self = (Joining){
    .client = mr_client_new (url),
    .code = g_strdup (code),
    .name = g_strdup (profile->name),
    .avatar = g_strdup (profile->avatar),
    .watches = profile->watches,
    .key = g_strdup (unanswered_key),
    .deadline = mr_time_now () + (gint64) MR_ANSWER_SECONDS * 1000,
  };
  g_task_set_task_data (task, self, joining_free);
  if (old != NULL && g_str_equal (mr_client_get_url (old->client), url)
      && (old->seat == MR_NO_SEAT) == (profile->watches != FALSE))
    await_view (task, g_steal_pointer (&old), TRUE);
  else
    ask_to_join (task);
}

void
mr_guest_join_async (const char *invitation,
                     const MrGuestProfile *profile,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autofree char *url = NULL;
  g_autofree char *code = NULL;
  GError *error = NULL;

  if (parse_invitation (invitation, &url, &code, &error))
    join (task, url, code, profile);
  else
    g_task_return_error (task, error);
}

void
mr_guest_join_nearby_async (MrNearbyTable *table,
                            const MrGuestProfile *profile,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  join (task, mr_nearby_table_get_url (table), NULL, profile);
}

MrGuest *
mr_guest_join_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
