/* How long a change takes to reach five waiting guests, beside a bare libmicrohttpd long poll. Both
 * servers are processes of their own, and are measured by turns with the same client. */

#include "mr-files.h"
#include "mr-json.h"
#include "mr-notation.h"

#include <glib/gstdio.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>

#define N_SEATS 6
#define N_TURNS 36
#define DRAGS_A_TURN 10
#define N_IDLE 500
/* For the waiting requests to be read, before the one that is timed. */
#define SETTLE_US 3000

typedef struct
{
  int socket;
  char *token;
  GString *answer;
} Caller;

static struct MHD_Connection *waiting[N_SEATS];
static guint n_waiting;
static guint n_changes;

static enum MHD_Result
on_bare_request (void *data,
                 struct MHD_Connection *connection,
                 const char *path,
                 const char *method,
                 const char *version,
                 const char *upload,
                 size_t *size,
                 void **visits)
{
  const char *after = MHD_lookup_connection_value (connection, MHD_GET_ARGUMENT_KIND, "after");
  guint visit = GPOINTER_TO_UINT (*visits);

  *visits = GUINT_TO_POINTER (visit + 1);
  if (visit == 0 || *size > 0)
    {
      *size = 0;
      return MHD_YES;
    }
  if (after != NULL && strtoul (after, NULL, 10) >= n_changes)
    {
      MHD_suspend_connection (waiting[n_waiting++] = connection);
      return MHD_YES;
    }
  n_changes += after == NULL;
  while (after == NULL && n_waiting > 0)
    MHD_resume_connection (waiting[--n_waiting]);
  return MHD_queue_response (connection, 200, data);
}

static void
serve_bare (int listener)
{
  static char view[2000];
  struct MHD_Response *response = MHD_create_response_from_buffer (
      sizeof view, memset (view, ' ', sizeof view), MHD_RESPMEM_PERSISTENT);
  struct MHD_Daemon *daemon =
      MHD_start_daemon (MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_bare_request,
                        response, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_END);
  struct pollfd events = { MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                           POLLIN };
  MHD_UNSIGNED_LONG_LONG timeout;

  while (poll (&events, 1, MHD_get_timeout (daemon, &timeout) == MHD_YES ? 0 : -1) >= 0)
    {
      guint before = n_changes;

      MHD_run (daemon);
      if (n_changes != before)
        MHD_run (daemon);
    }
}

static struct sockaddr_in
loopback (guint16 port)
{
  return (struct sockaddr_in){ AF_INET, g_htons (port), { g_htonl (INADDR_LOOPBACK) } };
}

static GPid
start_bare (guint16 *port)
{
  struct sockaddr_in address = loopback (0);
  socklen_t size = sizeof address;
  int listener = socket (AF_INET, SOCK_STREAM, 0);
  GPid pid;

  g_assert_true (bind (listener, (struct sockaddr *) &address, size) == 0
                 && listen (listener, 16) == 0
                 && getsockname (listener, (struct sockaddr *) &address, &size) == 0);
  *port = g_ntohs (address.sin_port);
  pid = fork ();
  if (pid == 0)
    {
      serve_bare (listener);
      _exit (1);
    }
  return pid;
}

static int
connect_to (guint16 port)
{
  struct sockaddr_in address = loopback (port);
  int descriptor = socket (AF_INET, SOCK_STREAM, 0);

  g_assert_cmpint (connect (descriptor, (struct sockaddr *) &address, sizeof address), ==, 0);
  return descriptor;
}

static void
send_request (Caller *self, const char *route, const char *body)
{
  g_autofree char *text = g_strdup_printf (
      "%s /v1/%s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n%s",
      *body != '\0' ? "POST" : "GET", route, self->token != NULL ? self->token : "x", strlen (body),
      body);

  g_assert_cmpint (write (self->socket, text, strlen (text)), ==, strlen (text));
}

static const char *
read_answer (Caller *self)
{
  const char *body = NULL;

  g_string_truncate (self->answer, 0);
  while (body == NULL
         || strlen (body + 4) < strtoul (strstr (self->answer->str, "Length: ") + 8, NULL, 10))
    {
      char chunk[16384];
      gssize size = read (self->socket, chunk, sizeof chunk);

      g_assert_cmpint (size, >, 0);
      body = strstr (g_string_append_len (self->answer, chunk, size)->str, "\r\n\r\n");
    }
  g_assert_true (g_str_has_prefix (self->answer->str, "HTTP/1.1 200"));
  return body + 4;
}

static JsonObject *
call (Caller *self, const char *route, const char *body)
{
  send_request (self, route, body);
  return mr_json_parse (read_answer (self), -1, NULL);
}

static void
time_request (
    Caller *callers, guint mover, gint64 serial, const char *route, const char *body, GArray *times)
{
  g_autofree char *wait = g_strdup_printf ("view?after=%" G_GINT64_FORMAT, serial);
  gint64 time;

  for (guint seat = 0; seat < N_SEATS; seat++)
    if (seat != mover)
      send_request (&callers[seat], wait, "");
  g_usleep (SETTLE_US);
  time = g_get_monotonic_time ();
  send_request (&callers[mover], route, body);
  for (guint seat = 0; seat < N_SEATS; seat++)
    if (seat != mover)
      read_answer (&callers[seat]);
  time = g_get_monotonic_time () - time;
  g_array_append_val (times, time);
  read_answer (&callers[mover]);
}

enum
{
  BARE,
  DRAG,
  TURN,
  WRITE,
  N_MEASURES
};

static void
time_turn (Caller *guests, Caller *bare, GFile *scratch, GArray **times)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_malloc0 (4096), 4096);
  g_autoptr (JsonObject) first = call (&guests[0], "view", "");
  guint mover = json_object_get_int_member (first, "to-move");
  gint64 time;

  for (guint i = 0; i <= DRAGS_A_TURN; i++)
    {
      g_autoptr (JsonObject) view = call (&guests[mover], "view", "");
      g_auto (GStrv) rack = g_strsplit (json_object_get_string_member (view, "rack"), " ", -1);
      g_autofree char *body = g_strdup_printf (
          "{\"round\": 1, \"turn\": %d, \"action\": \"draw\", \"table\": \"%s %s\"}",
          (int) json_object_get_int_member (view, "turn"), rack[0], i % 2 == 0 ? rack[1] : "");

      time_request (guests, mover, json_object_get_int_member (view, "serial"),
                    i < DRAGS_A_TURN ? "draft" : "turn", body,
                    times[i < DRAGS_A_TURN ? DRAG : TURN]);
      time_request (bare, 0, n_changes++, "draft", body, times[BARE]);
    }
  time = g_get_monotonic_time ();
  g_assert_true (mr_file_replace (scratch, bytes, NULL, NULL));
  time = g_get_monotonic_time () - time;
  g_array_append_val (times[WRITE], time);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
take_median (GArray *times)
{
  gint64 median;

  g_array_sort (times, compare_times);
  median = g_array_index (times, gint64, times->len / 2);
  g_array_set_size (times, 0);
  return (double) median / 1000;
}

static guint64
read_status (const char *pid, const char *field)
{
  g_autofree char *path = g_build_filename ("/proc", pid, "status", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_ascii_strtoull (strstr (text, field) + strlen (field), NULL, 10);
}

static void
measure (const char *title, Caller *guests, Caller *bare, GFile *scratch)
{
  GArray *times[N_MEASURES];
  double medians[N_MEASURES];

  for (guint i = 0; i < N_MEASURES; i++)
    times[i] = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint turn = 0; turn < N_TURNS; turn++)
    time_turn (guests, bare, scratch, times);
  for (guint i = 0; i < N_MEASURES; i++)
    {
      medians[i] = take_median (times[i]);
      g_array_unref (times[i]);
    }
  g_print ("%s: bare %.2f ms; drag %.2f ms (%.1f times); synced write %.2f ms; turn %.2f ms "
           "(allowed %.2f)\n",
           title, medians[BARE], medians[DRAG], medians[DRAG] / medians[BARE], medians[WRITE],
           medians[TURN], 3 * medians[BARE] + medians[WRITE]);
}

int
main (int argc, char **argv)
{
  guint16 bare_port;
  GPid bare_pid = start_bare (&bare_port);
  g_autofree char *folder = g_dir_make_tmp ("meldrack-bench-XXXXXX", NULL);
  g_autoptr (GFile) scratch = g_file_new_build_filename (folder, "scratch", NULL);
  g_autoptr (GSubprocess) server =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, argv[1], "serve", "--with",
                        "six-players", "--seats", "remote,remote,remote,remote,remote,remote",
                        "--listen", "127.0.0.1:0", "--state", folder, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_autofree char *invitation = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_autoptr (GUri) uri = g_uri_parse (invitation, G_URI_FLAGS_NONE, NULL);
  g_autofree char *joining = g_strdup_printf ("{\"code\": \"%s\"}", g_uri_get_fragment (uri));
  const char *pid = g_subprocess_get_identifier (server);
  const char *remove[] = { "rm", "-r", folder, NULL };
  Caller guests[N_SEATS];
  Caller bare[N_SEATS];
  guint64 wakings;

  for (guint seat = 0; seat < N_SEATS; seat++)
    {
      g_autoptr (JsonObject) welcome = NULL;

      bare[seat] = (Caller){ connect_to (bare_port), NULL, g_string_new (NULL) };
      guests[seat] = (Caller){ connect_to (g_uri_get_port (uri)), NULL, g_string_new (NULL) };
      welcome = call (&guests[seat], "join", joining);
      guests[seat].token = g_strdup (json_object_get_string_member (welcome, "token"));
    }
  measure ("Alone", guests, bare, scratch);
  for (guint i = 0; i < N_IDLE; i++)
    connect_to (g_uri_get_port (uri));
  measure ("With " G_STRINGIFY (N_IDLE) " idle connections", guests, bare, scratch);

  for (guint seat = 0; seat < N_SEATS; seat++)
    send_request (&guests[seat], "view?after=999999999", "");
  g_usleep (G_USEC_PER_SEC);
  wakings = read_status (pid, "\nvoluntary_ctxt_switches:");
  g_usleep (5 * G_TIME_SPAN_SECOND);
  g_print ("Waiting for 5 s, it woke %" G_GUINT64_FORMAT " times. Its peak memory was %.1f MB.\n",
           read_status (pid, "\nvoluntary_ctxt_switches:") - wakings,
           (double) read_status (pid, "VmHWM:") / 1024);

  g_subprocess_force_exit (server);
  g_subprocess_wait (server, NULL, NULL);
  kill (bare_pid, SIGKILL);
  return !g_spawn_sync (NULL, (char **) remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                        NULL, NULL);
}
