#include "config.h"

#include "cli.h"
#include "mr-files.h"
#include "mr-host-guests.h"
#include "mr-level.h"
#include "mr-number.h"
#include "mr-qr-code.h"
#include "mr-server.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define GUEST "remote"
#define DEFAULT_ROUNDS 3
#define MOST_ROUNDS 999
#define PATIENCE_SECONDS 120
#define MOST_PATIENCE_SECONDS 86400
#define QR_MARGIN 4

static char *seats_option;
static char *rounds_option;
static char *seed_option;
static char *listen_option;
static char *state_option;
static char *url_option;
static char *certificate_option;
static char *key_option;
static char *patience_option;
static gboolean watchers_option;
static gboolean no_hints_option;
static gboolean hide_moves_option;

static const GOptionEntry entries[] = {
  { "seats", 0, 0, G_OPTION_ARG_STRING, &seats_option,
    /* Translators: keep "remote" as it is. */
    N_ ("Who plays: “remote” for a guest, or a computer’s level"), N_ ("SEAT,…") },
  { "rounds", 0, 0, G_OPTION_ARG_STRING, &rounds_option, N_ ("How many rounds to play"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_ ("The same seed gives the same deals"),
    "N" },
  { "listen", 0, 0, G_OPTION_ARG_STRING, &listen_option,
    N_ ("Where to listen, if not only on this machine"), N_ ("HOST:PORT") },
  { "state", 0, 0, G_OPTION_ARG_FILENAME, &state_option,
    N_ ("Keep the match here, and go on with it when started again"), N_ ("FOLDER") },
  { "public-url", 0, 0, G_OPTION_ARG_STRING, &url_option,
    N_ ("The address that guests use, behind a proxy"), "URL" },
  { "certificate", 0, 0, G_OPTION_ARG_FILENAME, &certificate_option,
    N_ ("Serve HTTPS with this certificate"), N_ ("FILE") },
  { "key", 0, 0, G_OPTION_ARG_FILENAME, &key_option, N_ ("The certificate’s private key"),
    N_ ("FILE") },
  { "patience", 0, 0, G_OPTION_ARG_STRING, &patience_option,
    N_ ("How long to wait before a computer plays for an absent guest; 0 waits for ever"),
    N_ ("SECONDS") },
  { "watchers", 0, 0, G_OPTION_ARG_NONE, &watchers_option, N_ ("Let people watch without a seat") },
  { "no-hints", 0, 0, G_OPTION_ARG_NONE, &no_hints_option, N_ ("Play without hints") },
  { "hide-moves", 0, 0, G_OPTION_ARG_NONE, &hide_moves_option,
    N_ ("Show a player’s tiles only once the turn has ended") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
add_seat (MrMatch *match, const char *word, guint *counts, GError **error)
{
  gboolean is_guest = g_ascii_strcasecmp (word, GUEST) == 0;
  g_autofree char *name = NULL;
  MrLevel level;

  if (is_guest)
    return mr_match_add_seat (match, "…", NULL, error);
  if (!mr_level_parse (word, MR_N_LEVELS, &level, error))
    return FALSE;
  name = ++counts[level] == 1
             ? g_strdup (mr_level_get_character_name (level))
             : g_strdup_printf ("%s %u", mr_level_get_character_name (level), counts[level]);
  return mr_match_add_seat (match, name, mr_level_get_name (level), error);
}

static MrMatch *
new_match (const CliOptions *options, GError **error)
{
  g_autoptr (MrReferee) referee = cli_new_referee (options, error);
  g_auto (GStrv) words = g_strsplit (seats_option, ",", -1);
  g_autoptr (MrMatch) match = NULL;
  guint counts[MR_N_LEVELS] = { 0 };
  guint64 seed = mr_seed_new ();
  guint64 rounds = DEFAULT_ROUNDS;

  if (referee == NULL
      || !mr_setup_check_seats (mr_referee_get_setup (referee), g_strv_length (words), error)
      || !mr_parse_number_option ("--rounds", rounds_option, 1, MOST_ROUNDS, &rounds, error)
      || !mr_parse_number_option ("--seed", seed_option, 0, G_MAXUINT64, &seed, error))
    return NULL;
  match = mr_match_new (referee, seed);
  for (guint i = 0; words[i] != NULL; i++)
    if (!add_seat (match, g_strstrip (words[i]), counts, error))
      return NULL;
  mr_match_set_length (match, rounds, 0);
  mr_match_set_hints_allowed (match, !no_hints_option);
  return g_steal_pointer (&match);
}

static gboolean
is_same_table (MrMatch *a, MrMatch *b)
{
  if (mr_match_get_n_seats (a) != mr_match_get_n_seats (b))
    return FALSE;
  for (guint seat = 0; seat < mr_match_get_n_seats (a); seat++)
    if (g_strcmp0 (mr_match_get_seat_level (a, seat), mr_match_get_seat_level (b, seat)) != 0)
      return FALSE;
  return TRUE;
}

static MrHost *
new_host (MrMatch *match, GFile *folder, GError **error)
{
  guint64 patience = PATIENCE_SECONDS;
  g_autoptr (MrHost) host = NULL;

  if (!mr_parse_number_option ("--patience", patience_option, 0, MOST_PATIENCE_SECONDS, &patience,
                               error))
    return NULL;
  host = folder != NULL ? mr_host_new_in_folder (match, folder, error) : mr_host_new (match);
  if (host == NULL)
    return NULL;
  if (!is_same_table (match, mr_host_get_match (host)))
    {
      cli_refuse (
          error,
          _ ("That folder holds a match with other seats. Give the same --seats as before, or another folder."));
      return NULL;
    }
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (mr_match_get_seat_level (match, seat) == NULL)
      mr_host_open_seat (host, seat);
  if (!mr_host_has_guests (host))
    {
      /* Translators: keep "remote" as it is. */
      cli_refuse (error, _ ("At least one seat must be “remote”."));
      return NULL;
    }
  mr_host_set_patience (host, patience);
  mr_host_set_shows_drafts (host, !hide_moves_option);
  return g_steal_pointer (&host);
}

static gboolean
is_dark (const MrQrCode *code, int row, int column)
{
  int size = (int) code->size;

  return row >= 0 && row < size && column >= 0 && column < size && code->dark[row * size + column];
}

/* Black on white whatever the terminal's colours, with two rows to a line. */
static void
print_qr_code (const char *text)
{
  static const char *const blocks[] = { " ", "▀", "▄", "█" };
  g_autoptr (MrQrCode) code = mr_qr_code_new (text);

  for (int row = -QR_MARGIN; code != NULL && row < (int) code->size + QR_MARGIN; row += 2)
    {
      g_print ("\033[30;107m");
      for (int column = -QR_MARGIN; column < (int) code->size + QR_MARGIN; column++)
        g_print ("%s", blocks[is_dark (code, row, column) + 2 * is_dark (code, row + 1, column)]);
      g_print ("\033[0m\n");
    }
}

static void
print_invitation (const char *invitation, gboolean json)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "invitation", invitation);
  if (json)
    cli_print_object (object);
  else
    g_print ("%s\n", invitation);
  if (!json && isatty (STDOUT_FILENO) && g_get_charset (NULL))
    print_qr_code (invitation);
  (void) fflush (stdout);
}

static gboolean
on_signal (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

/* With no screen, the log is the only place to say what is wrong. */
static void
report_trouble (MrHost *host, char **last)
{
  const GError *trouble = mr_host_get_trouble (host);
  const char *message = trouble != NULL ? trouble->message : NULL;

  if (message != NULL && g_strcmp0 (message, *last) != 0)
    g_printerr ("%s\n", message);
  g_free (*last);
  *last = g_strdup (message);
}

static void
serve_until_told (MrHost *host, MrServer *server, gboolean json)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autofree char *trouble = NULL;
  guint interrupt = g_unix_signal_add (SIGINT, on_signal, loop);
  guint terminate = g_unix_signal_add (SIGTERM, on_signal, loop);

  g_signal_connect (host, "changed", G_CALLBACK (report_trouble), &trouble);
  print_invitation (mr_server_get_invitation (server), json);
  g_main_loop_run (loop);
  g_signal_handlers_disconnect_by_data (host, &trouble);
  g_source_remove (interrupt);
  g_source_remove (terminate);
  mr_server_stop (server);
  mr_host_stop (host);
}

static gboolean
check_options (GError **error)
{
  return cli_require ("--seats", seats_option, error)
         && (certificate_option == NULL || cli_require ("--key", key_option, error))
         && (key_option == NULL || cli_require ("--certificate", certificate_option, error));
}

static CliExit
run (const CliOptions *options, GError **error)
{
  g_autoptr (GFile) folder = state_option != NULL ? g_file_new_for_path (state_option) : NULL;
  g_autoptr (GFile) state = folder != NULL ? g_file_get_child (folder, "table.json") : NULL;
  g_autoptr (MrMatch) match = check_options (error) ? new_match (options, error) : NULL;
  g_autoptr (MrFolderLock) lock = NULL;
  g_autoptr (MrHost) host = NULL;
  g_autoptr (MrServer) server = NULL;
  MrServerOptions server_options = {
    .listen = listen_option != NULL ? listen_option : "127.0.0.1:" G_STRINGIFY (MR_DEFAULT_PORT),
    .public_url = url_option,
    .certificate = certificate_option,
    .key = key_option,
    .state = state,
    .unattended = TRUE,
  };

  if (match == NULL || (folder != NULL && (lock = mr_folder_lock_new (folder, error)) == NULL)
      || (host = new_host (match, folder, error)) == NULL
      || (server = mr_server_new (host, &server_options, error)) == NULL)
    return CLI_EXIT_BAD_INPUT;
  mr_server_set_allows_watchers (server, watchers_option);
  serve_until_told (host, server, options->json);
  if (mr_host_get_autosaver (host) != NULL
      && !mr_autosaver_flush (mr_host_get_autosaver (host), error))
    return CLI_EXIT_BAD_INPUT;
  return CLI_EXIT_OK;
}

const CliCommand cli_serve = {
  .name = "serve",
  .summary = N_ ("Host a match for guests on other machines"),
  .entries = entries,
  .run = run,
};
