#include "config.h"

#include "mr-client.h"

#include "mr-json.h"
#include "mr-link.h"
#include "mr-wire-private.h"

#include <glib/gi18n-lib.h>
#include <libsoup/soup.h>

#define CHUNK_BYTES (32 * 1024)
#define MOST_BYTES (1024 * 1024)
#define MOST_CONNECTIONS 4
/* Under the host's own limit, so that it is never the one to close a connection about to be used. */
#define IDLE_SECONDS 20

struct _MrClient
{
  GObject parent_instance;

  SoupSession *session;
  char *url;
  char *authorization;
};

G_DEFINE_FINAL_TYPE (MrClient, mr_client, G_TYPE_OBJECT)

typedef struct
{
  SoupMessage *message;
  GInputStream *stream;
  GByteArray *body;
  gboolean is_record;
  GCancellable *stop; /* at the deadline, or when the caller cancels */
  GSource *deadline;
} Call;

void
mr_response_free (MrResponse *self)
{
  g_bytes_unref (self->body);
  g_clear_pointer (&self->object, json_object_unref);
  g_free (self);
}

static void
call_free (gpointer data)
{
  Call *call = data;

  g_source_destroy (call->deadline);
  g_source_unref (call->deadline);
  g_clear_object (&call->stream);
  g_clear_object (&call->message);
  g_clear_object (&call->stop);
  g_clear_pointer (&call->body, g_byte_array_unref);
  g_free (call);
}

static void
fail (GTask *task, const GError *cause)
{
  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
    g_task_return_new_error (
        task, cause->domain, cause->code, "%s",
        _ ("The host’s certificate cannot be trusted, so nothing was sent. Ask the host to check it."));
  else
    g_task_return_new_error (
        task, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE, "%s",
        _ ("The host cannot be reached. Check that their game is running and that you are both on the same network."));
}

static void
succeed (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  MrResponse *response = g_new0 (MrResponse, 1);

  response->status = soup_message_get_status (call->message);
  if (call->body->len > 0 && call->body->len <= MOST_BYTES
      && !(call->is_record && response->status == SOUP_STATUS_OK))
    response->object = mr_json_parse ((const char *) call->body->data, call->body->len, NULL);
  response->body = g_byte_array_free_to_bytes (g_steal_pointer (&call->body));
  g_task_return_pointer (task, response, (GDestroyNotify) mr_response_free);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);
  Call *call = g_task_get_task_data (task);

  if (chunk == NULL)
    {
      fail (task, error);
      return;
    }
  g_byte_array_append (call->body, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
  if (call->body->len > (call->is_record ? MR_JSON_MAX_BYTES : MOST_BYTES))
    g_cancellable_cancel (call->stop);
  if (g_bytes_get_size (chunk) == 0)
    succeed (task);
  else
    g_input_stream_read_bytes_async (call->stream, CHUNK_BYTES, G_PRIORITY_DEFAULT, call->stop,
                                     on_read, g_object_ref (task));
}

static void
on_sent (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  Call *call = g_task_get_task_data (task);

  call->stream = soup_session_send_finish (SOUP_SESSION (session), result, &error);
  if (call->stream == NULL)
    fail (task, error);
  else
    g_input_stream_read_bytes_async (call->stream, CHUNK_BYTES, G_PRIORITY_DEFAULT, call->stop,
                                     on_read, g_object_ref (task));
}

static gboolean
on_deadline (gpointer stop)
{
  g_cancellable_cancel (stop);
  return G_SOURCE_REMOVE;
}

static GSource *
set_deadline (guint seconds, GCancellable *cancellable, GCancellable *stop)
{
  GSource *deadline = g_timeout_source_new (seconds * 1000);

  if (cancellable != NULL)
    {
      g_autoptr (GSource) cancelled = g_cancellable_source_new (cancellable);

      g_source_set_dummy_callback (cancelled);
      g_source_add_child_source (deadline, cancelled);
    }
  g_source_set_callback (deadline, on_deadline, g_object_ref (stop), g_object_unref);
  g_source_attach (deadline, g_main_context_get_thread_default ());
  return deadline;
}

void
mr_client_call (MrClient *self,
                const char *route,
                GString *body,
                guint seconds,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  g_autoptr (GBytes) bytes = body != NULL ? mr_write_end (body) : NULL;
  g_autofree char *url = g_strconcat (self->url, "v1/", route, NULL);
  Call *call = g_new0 (Call, 1);

  call->message = soup_message_new (bytes != NULL ? "POST" : "GET", url);
  call->body = g_byte_array_new ();
  call->is_record = g_str_equal (route, "record");
  call->stop = g_cancellable_new ();
  call->deadline = set_deadline (seconds, cancellable, call->stop);
  g_task_set_task_data (task, call, call_free);
  if (call->message == NULL)
    {
      fail (task, NULL);
      return;
    }
  /* Without the second flag, each POST would open a connection of its own. */
  soup_message_add_flags (call->message, SOUP_MESSAGE_NO_REDIRECT | SOUP_MESSAGE_IDEMPOTENT);
  if (bytes != NULL)
    soup_message_set_request_body_from_bytes (call->message, "application/json", bytes);
  if (self->authorization != NULL)
    soup_message_headers_replace (soup_message_get_request_headers (call->message), "Authorization",
                                  self->authorization);
  soup_session_send_async (self->session, call->message, G_PRIORITY_DEFAULT, call->stop, on_sent,
                           g_object_ref (task));
}

MrResponse *
mr_client_call_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
mr_response_explain (const MrResponse *self, GError **error)
{
  g_autofree char *code =
      self->object != NULL ? mr_wire_dup_text (self->object, "error", MR_MOST_SENTENCE) : NULL;
  g_autofree char *message =
      code != NULL ? mr_wire_dup_text (self->object, "message", MR_MOST_SENTENCE) : NULL;

  if (g_strcmp0 (code, "unknown-version") == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The host has a newer Meldrack than yours. Update yours to join."));
  else if (message != NULL && *message != '\0')
    g_set_error_literal (error, MR_LINK_ERROR,
                         g_str_equal (code, "out-of-turn") ? MR_LINK_ERROR_OUT_OF_TURN
                                                           : MR_LINK_ERROR_NOT_ALLOWED,
                         message);
  else
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("No Meldrack table answers at this address. Check the link, and that the host’s game is running."));
}

const char *
mr_client_get_url (MrClient *self)
{
  return self->url;
}

void
mr_client_set_token (MrClient *self, const char *token)
{
  g_free (self->authorization);
  self->authorization = g_strconcat ("Bearer ", token, NULL);
}

MrClient *
mr_client_new (const char *url)
{
  MrClient *self = g_object_new (MR_TYPE_CLIENT, NULL);
  const char *trusted = g_getenv ("MELDRACK_CA_FILE");

  self->url = g_strdup (url);
  /* A web proxy cannot reach into a home network, and should not see the token. */
  self->session = soup_session_new_with_options (
      "proxy-resolver", NULL, "max-conns-per-host", MOST_CONNECTIONS, "timeout", 0, "idle-timeout",
      IDLE_SECONDS, "user-agent", "Meldrack/" PACKAGE_VERSION, NULL);
  soup_session_remove_feature_by_type (self->session, SOUP_TYPE_CONTENT_DECODER);
  soup_session_remove_feature_by_type (self->session, SOUP_TYPE_AUTH_MANAGER);
  if (trusted != NULL && g_str_has_prefix (url, "https:"))
    {
      g_autofree char *path = g_canonicalize_filename (trusted, NULL);
      g_autoptr (GTlsDatabase) database = g_tls_file_database_new (path, NULL);

      if (database != NULL)
        soup_session_set_tls_database (self->session, database);
    }
  return self;
}

static void
mr_client_finalize (GObject *object)
{
  MrClient *self = MR_CLIENT (object);

  soup_session_abort (self->session);
  g_object_unref (self->session);
  g_free (self->url);
  g_free (self->authorization);
  G_OBJECT_CLASS (mr_client_parent_class)->finalize (object);
}

static void
mr_client_class_init (MrClientClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_client_finalize;
}

static void
mr_client_init (MrClient *self)
{
}
