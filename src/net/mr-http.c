#include "config.h"

#include "mr-http.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <microhttpd.h>
#include <sys/resource.h>
#include <sys/socket.h>

#define MOST_CONNECTIONS 700
/* Left for saving, plugins and the screen, and for connections that are on their way out. */
#define SPARE_DESCRIPTORS 200
#define SPARE_CONNECTIONS 50
#define IDLE_SECONDS 30
#define HEADER_BYTES (16 * 1024)
/* A body that is too long is still read up to here, since cutting in can lose the refusal. */
#define MOST_SKIPPED_BYTES (4 * MR_HTTP_MOST_BODY_BYTES)
#define MOST_STRANGERS_BYTES (2 * 1024 * 1024)

struct _MrHttp
{
  GSource source;

  struct MHD_Daemon *daemon;
  MrHttpHandlers handlers;
  gpointer user_data;
  gboolean is_due;

  guint most_connections;
  GQueue connections; /* of Connection: the strangers first, and the oldest of them first of all */
  gsize strangers_bytes;
  GQueue unhandled;
  GHashTable *suspended;
};

typedef struct
{
  GList link;
  int descriptor;
  gboolean is_known;
  gboolean is_listed;
} Connection;

struct _MrExchange
{
  MrHttp *http;
  struct MHD_Connection *connection; /* NULL once it is over */
  char *method;
  char *path;
  GString *body;
  gsize length;
  gsize counted; /* toward the strangers' bytes */
  gboolean is_known;

  guint status;
  struct MHD_Response *response;

  guint watch;
  GSourceOnceFunc on_hangup;
  gpointer hangup_data;
};

MrExchange *
mr_exchange_ref (MrExchange *self)
{
  return g_rc_box_acquire (self);
}

static void
drop_body (MrExchange *self)
{
  if (self->body != NULL)
    g_string_free (g_steal_pointer (&self->body), TRUE);
}

static void
clear_exchange (gpointer data)
{
  MrExchange *self = data;

  g_free (self->method);
  g_free (self->path);
  drop_body (self);
  g_clear_pointer (&self->response, MHD_destroy_response);
}

void
mr_exchange_unref (MrExchange *self)
{
  g_rc_box_release_full (self, clear_exchange);
}

const char *
mr_exchange_get_method (MrExchange *self)
{
  return self->method;
}

const char *
mr_exchange_get_path (MrExchange *self)
{
  return self->path;
}

static gboolean
is_open (MrExchange *self)
{
  return self->connection != NULL && self->status == 0;
}

static const char *
get_header (MrExchange *self, const char *name)
{
  return is_open (self) ? MHD_lookup_connection_value (self->connection, MHD_HEADER_KIND, name)
                        : NULL;
}

const char *
mr_exchange_get_query (MrExchange *self, const char *name)
{
  return is_open (self)
             ? MHD_lookup_connection_value (self->connection, MHD_GET_ARGUMENT_KIND, name)
             : NULL;
}

const char *
mr_exchange_get_token (MrExchange *self)
{
  static const char scheme[] = "Bearer ";
  const char *value = get_header (self, MHD_HTTP_HEADER_AUTHORIZATION);

  if (value == NULL || g_ascii_strncasecmp (value, scheme, strlen (scheme)) != 0)
    return NULL;
  return value + strlen (scheme);
}

GString *
mr_exchange_get_body (MrExchange *self)
{
  return self->body;
}

gboolean
mr_exchange_is_too_long (MrExchange *self)
{
  return self->length > MR_HTTP_MOST_BODY_BYTES;
}

static Connection *
get_connection (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* A client that waits has nothing to say, so whatever comes is a goodbye. */
static gboolean
on_stirred (int descriptor, GIOCondition condition, gpointer data)
{
  MrExchange *self = data;

  self->watch = 0;
  self->on_hangup (self->hangup_data);
  return G_SOURCE_REMOVE;
}

void
mr_exchange_watch (MrExchange *self, GSourceOnceFunc function, gpointer user_data)
{
  if (!is_open (self))
    return;
  self->on_hangup = function;
  self->hangup_data = user_data;
  self->watch = g_unix_fd_add (get_connection (self->connection)->descriptor,
                               G_IO_IN | G_IO_HUP | G_IO_ERR, on_stirred, self);
}

static void
resume (MrExchange *self)
{
  g_clear_handle_id (&self->watch, g_source_remove);
  if (!g_hash_table_remove (self->http->suspended, self))
    return;
  MHD_resume_connection (self->connection);
  self->http->is_due = TRUE;
}

void
mr_exchange_answer (
    MrExchange *self, guint status, const char *type, GBytes *body, const char *const *headers)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (body, &size);

  if (!is_open (self))
    return;
  self->status = status;
  self->response = MHD_create_response_from_buffer (size, (void *) data, MHD_RESPMEM_MUST_COPY);
  MHD_add_response_header (self->response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
  MHD_add_response_header (self->response, "X-Content-Type-Options", "nosniff");
  for (; headers != NULL && headers[0] != NULL; headers += 2)
    MHD_add_response_header (self->response, headers[0], headers[1]);
  if (MHD_get_response_header (self->response, MHD_HTTP_HEADER_CACHE_CONTROL) == NULL)
    MHD_add_response_header (self->response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
  resume (self);
}

static void
unlist (MrHttp *self, Connection *connection)
{
  if (connection->is_listed)
    g_queue_unlink (&self->connections, &connection->link);
  connection->is_listed = FALSE;
}

static void
list (MrHttp *self, Connection *connection)
{
  GList *before = self->connections.tail;

  unlist (self, connection);
  while (!connection->is_known && before != NULL && ((Connection *) before->data)->is_known)
    before = before->prev;
  g_queue_insert_after_link (&self->connections, before, &connection->link);
  connection->is_listed = TRUE;
}

/* However many connections are held open, there is room for one more. */
static void
on_connection (void *data,
               struct MHD_Connection *handle,
               void **context,
               enum MHD_ConnectionNotificationCode code)
{
  MrHttp *self = data;
  Connection *connection = *context;

  if (code == MHD_CONNECTION_NOTIFY_CLOSED)
    {
      unlist (self, connection);
      g_free (connection);
      return;
    }
  if (self->connections.length >= self->most_connections)
    {
      Connection *oldest = g_queue_peek_head (&self->connections);

      unlist (self, oldest);
      shutdown (oldest->descriptor, SHUT_RDWR);
    }
  *context = connection = g_new0 (Connection, 1);
  connection->link.data = connection;
  connection->descriptor =
      MHD_get_connection_info (handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  list (self, connection);
}

static MrExchange *
begin_exchange (MrHttp *http, struct MHD_Connection *handle, const char *method, const char *path)
{
  MrExchange *self = g_rc_box_new0 (MrExchange);
  Connection *connection = get_connection (handle);

  self->http = http;
  self->connection = handle;
  self->method = g_strdup (g_str_equal (method, "HEAD") ? "GET" : method);
  self->path = g_strdup (path);
  self->body = g_string_new (NULL);
  self->is_known = http->handlers.knows (mr_exchange_get_token (self), http->user_data);
  connection->is_known = self->is_known;
  if (connection->is_listed)
    list (http, connection);
  return self;
}

static void
add_to_body (MrExchange *self, const char *data, gsize size)
{
  MrHttp *http = self->http;

  self->length += size;
  if (mr_exchange_is_too_long (self)
      || (!self->is_known && self->length > 1024
          && http->strangers_bytes + size > MOST_STRANGERS_BYTES))
    drop_body (self);
  if (self->body == NULL)
    return;
  g_string_append_len (self->body, data, (gssize) size);
  if (self->is_known)
    return;
  self->counted += size;
  http->strangers_bytes += size;
}

static gboolean
promises_far_too_much (MrExchange *self)
{
  const char *length = get_header (self, MHD_HTTP_HEADER_CONTENT_LENGTH);

  return length != NULL && g_ascii_strtoull (length, NULL, 10) > MOST_SKIPPED_BYTES;
}

static enum MHD_Result
on_request (void *data,
            struct MHD_Connection *connection,
            const char *path,
            const char *method,
            const char *version,
            const char *upload,
            size_t *upload_size,
            void **context)
{
  MrHttp *self = data;
  MrExchange *exchange = *context;

  if (exchange == NULL && self->handlers.handle == NULL)
    return MHD_NO;
  if (exchange == NULL)
    {
      *context = exchange = begin_exchange (self, connection, method, path);
      if (!promises_far_too_much (exchange))
        return MHD_YES;
      /* This is refused before anything is looked at, so it is safe in here. */
      exchange->length = G_MAXSIZE;
      drop_body (exchange);
      self->handlers.handle (exchange, self->user_data);
    }
  else if (*upload_size > 0)
    {
      add_to_body (exchange, upload, *upload_size);
      *upload_size = 0;
      return exchange->length > MOST_SKIPPED_BYTES ? MHD_NO : MHD_YES;
    }
  if (exchange->response != NULL)
    return MHD_queue_response (connection, exchange->status, exchange->response);
  if (self->handlers.handle == NULL)
    return MHD_NO;
  MHD_suspend_connection (connection);
  g_hash_table_add (self->suspended, exchange);
  g_queue_push_tail (&self->unhandled, mr_exchange_ref (exchange));
  return MHD_YES;
}

static void
on_completed (void *data,
              struct MHD_Connection *connection,
              void **context,
              enum MHD_RequestTerminationCode code)
{
  g_autoptr (MrExchange) exchange = g_steal_pointer (context);

  if (exchange == NULL)
    return;
  ((MrHttp *) data)->strangers_bytes -= exchange->counted;
  exchange->connection = NULL;
}

static gboolean
prepare (GSource *source, int *timeout)
{
  MrHttp *self = (MrHttp *) source;
  MHD_UNSIGNED_LONG_LONG milliseconds;

  if (self->is_due)
    return TRUE;
  *timeout = MHD_get_timeout (self->daemon, &milliseconds) == MHD_YES
                 ? (int) MIN (milliseconds, G_MAXINT)
                 : -1;
  return *timeout == 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  MrHttp *self = (MrHttp *) source;

  self->is_due = FALSE;
  MHD_run (self->daemon);
  /* A handler may free the server, but GLib keeps the source alive until this returns. */
  while (!g_queue_is_empty (&self->unhandled))
    {
      g_autoptr (MrExchange) exchange = g_queue_pop_head (&self->unhandled);

      self->handlers.handle (exchange, self->user_data);
    }
  return G_SOURCE_CONTINUE;
}

static guint
count_most_connections (void)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0
      || limit.rlim_cur >= MOST_CONNECTIONS + SPARE_DESCRIPTORS)
    return MOST_CONNECTIONS;
  return MAX (limit.rlim_cur, SPARE_DESCRIPTORS + SPARE_CONNECTIONS) - SPARE_DESCRIPTORS;
}

static struct MHD_Daemon *
start_daemon (MrHttp *self, int descriptor, const char *certificate, const char *key)
{
  struct MHD_OptionItem secure[] = {
    { certificate != NULL ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, (void *) certificate },
    { MHD_OPTION_HTTPS_MEM_KEY, 0, (void *) key },
    { MHD_OPTION_END, 0, NULL },
  };

  return MHD_start_daemon (
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | (certificate != NULL ? MHD_USE_TLS : 0), 0, NULL,
      NULL, on_request, self, MHD_OPTION_ARRAY, secure, MHD_OPTION_LISTEN_SOCKET, descriptor,
      MHD_OPTION_CONNECTION_LIMIT, self->most_connections + SPARE_CONNECTIONS,
      MHD_OPTION_CONNECTION_TIMEOUT, (unsigned int) IDLE_SECONDS,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t) HEADER_BYTES, MHD_OPTION_NOTIFY_COMPLETED,
      on_completed, self, MHD_OPTION_NOTIFY_CONNECTION, on_connection, self, MHD_OPTION_END);
}

MrHttp *
mr_http_new (GSocket *socket,
             const char *certificate,
             const char *key,
             const MrHttpHandlers *handlers,
             gpointer user_data,
             GError **error)
{
  static GSourceFuncs functions = { .prepare = prepare, .dispatch = dispatch };
  GSource *source = g_source_new (&functions, sizeof (MrHttp));
  MrHttp *self = (MrHttp *) source;

  self->handlers = *handlers;
  self->user_data = user_data;
  self->most_connections = count_most_connections ();
  self->daemon =
      start_daemon (self, fcntl (g_socket_get_fd (socket), F_DUPFD_CLOEXEC, 0), certificate, key);
  if (self->daemon == NULL)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_FAILED,
          certificate != NULL
              ? _ (
                  "The certificate and the key cannot be used. Check that both are PEM files, and that they belong together.")
              : _ (
                  "The table cannot be opened to guests. Close some other programs and try again."));
      g_source_unref (source);
      return NULL;
    }
  self->suspended = g_hash_table_new (NULL, NULL);
  g_source_add_unix_fd (
      source, MHD_get_daemon_info (self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, G_IO_IN);
  g_source_attach (source, NULL);
  return self;
}

void
mr_http_free (MrHttp *self)
{
  g_autoptr (GList) suspended = g_hash_table_get_keys (self->suspended);

  self->handlers.handle = NULL;
  for (GList *item = suspended; item != NULL; item = item->next)
    resume (item->data);
  g_queue_clear_full (&self->unhandled, (GDestroyNotify) mr_exchange_unref);
  g_source_destroy (&self->source);
  MHD_run (self->daemon);
  MHD_stop_daemon (self->daemon);
  g_hash_table_unref (self->suspended);
  g_source_unref (&self->source);
}
