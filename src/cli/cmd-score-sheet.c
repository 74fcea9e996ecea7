#include "config.h"

#include "cli.h"
#include "mr-files.h"
#include "mr-number.h"
#include "mr-sheet.h"

#include <glib/gi18n.h>

static char *output;
static char *paper;
static char **names;
static char *players;
static char *rounds;

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PDF file to write"), N_ ("FILE") },
  { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, N_ ("The paper size"), "a4|letter" },
  { "name", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
    N_ ("A name on a blank sheet; give it once for each player"), N_ ("NAME") },
  { "players", 0, 0, G_OPTION_ARG_STRING, &players, N_ ("How many players a blank sheet is for"),
    "N" },
  { "rounds", 0, 0, G_OPTION_ARG_STRING, &rounds, N_ ("How many rounds a blank sheet is for"),
    "N" },
  { NULL },
};

static gboolean
read_paper (MrSheet *sheet, GError **error)
{
  if (paper == NULL)
    return TRUE;
  if (g_ascii_strcasecmp (paper, "a4") == 0)
    sheet->paper = MR_PAPER_A4;
  else if (g_ascii_strcasecmp (paper, "letter") == 0)
    sheet->paper = MR_PAPER_LETTER;
  else
    return cli_refuse (error, _ ("--paper must be a4 or letter."));
  return TRUE;
}

static MrSheet *
new_blank_sheet (const CliOptions *options, GError **error)
{
  guint n_names = names != NULL ? g_strv_length (names) : 0;
  guint64 n_seats = n_names > 0 ? MAX (n_names, MR_MIN_SEATS) : MR_SHEET_USUAL_SEATS;
  guint64 n_rows = 0;

  if (n_names > MR_MAX_SEATS)
    {
      cli_refuse (error, _ ("A score sheet has room for six names at most."));
      return NULL;
    }
  if (!mr_parse_number_option ("--players", players, MAX (n_names, MR_MIN_SEATS), MR_MAX_SEATS,
                               &n_seats, error)
      || !mr_parse_number_option ("--rounds", rounds, 1, MR_SHEET_MAX_ROWS, &n_rows, error))
    return NULL;

  g_autoptr (MrSheet) sheet = mr_sheet_new (n_seats);

  sheet->n_rows = n_rows;
  for (guint seat = 0; seat < n_names; seat++)
    mr_sheet_set_name (sheet, seat, names[seat]);
  if (options->rules != NULL || options->with != NULL)
    {
      g_autoptr (MrReferee) referee = cli_new_referee (options, error);

      if (referee == NULL)
        return NULL;
      sheet->rules = mr_rules_dup_title (mr_referee_get_rules (referee));
    }
  return g_steal_pointer (&sheet);
}

static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

static gboolean
check_match_options (const CliOptions *options, GFile *match, GFile *pdf, GError **error)
{
  g_autofree char *match_id = dup_file_id (match);
  g_autofree char *pdf_id = dup_file_id (pdf);

  if (options->arguments[1] != NULL)
    return cli_refuse (error, _ ("Give one saved match at most."));
  if (names != NULL || players != NULL || rounds != NULL || options->rules != NULL
      || options->with != NULL)
    return cli_refuse (error, _ ("A saved match has its own players, rounds and rules."));
  if (match_id != NULL && g_strcmp0 (match_id, pdf_id) == 0)
    return cli_refuse (error, _ ("The PDF would overwrite the saved match."));
  return TRUE;
}

static MrSheet *
new_match_sheet (const CliOptions *options, GFile *pdf, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (options->arguments[0]);

  if (!check_match_options (options, file, pdf, error))
    return NULL;

  g_autoptr (MrSummary) match = mr_summary_load (file, NULL);

  if (match->problem == NULL)
    return mr_sheet_new_for_summary (match);

  g_autofree char *title = mr_file_dup_title (file);

  g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_DAMAGED, match->problem);
  mr_error_introduce (error, _ ("“%s” cannot be opened."), title);
  return NULL;
}

static CliExit
run (const CliOptions *options, GError **error)
{
  if (output == NULL || *output == '\0')
    {
      cli_refuse (error, _ ("Name the PDF file with --output."));
      return CLI_EXIT_BAD_INPUT;
    }

  g_autoptr (GFile) pdf = g_file_new_for_path (output);
  g_autoptr (MrSheet) sheet = options->arguments[0] != NULL ? new_match_sheet (options, pdf, error)
                                                            : new_blank_sheet (options, error);

  if (sheet == NULL || !read_paper (sheet, error) || !mr_sheet_save_pdf (sheet, pdf, error))
    return CLI_EXIT_BAD_INPUT;
  if (options->json)
    {
      g_autoptr (JsonObject) answer = json_object_new ();

      json_object_set_int_member (answer, "pages", mr_sheet_count_pages (sheet));
      cli_print_object (answer);
    }
  return CLI_EXIT_OK;
}

const CliCommand cli_score_sheet = {
  .name = "score-sheet",
  .summary = N_ ("Make a score sheet, blank or filled in from a saved match"),
  .arguments = N_ ("[MATCH]"),
  .entries = entries,
  .run = run,
};
