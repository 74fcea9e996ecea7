/* Scores for a spreadsheet: RFC 4180, the same in every language. */

#include "mr-statistics.h"

#include <string.h>

/* Without the byte order mark, Excel would not read UTF-8. */
#define HEADING "\xEF\xBB\xBFmatch,started,rules,round,player,level,score,total,won\r\n"

/* Spreadsheets skip blanks and quotes, and some read the full-width signs as the plain ones. */
static gboolean
looks_like_formula (const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  for (const char *at = plain; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (*at != '"' && g_unichar_isgraph (g_utf8_get_char (at)))
      return strchr ("=+-@", *at) != NULL;
  return FALSE;
}

/* A spreadsheet that splits at another separator ignores the quotes, so a cell can begin after
 * any separator or line break in @text. */
static void
append_text (GString *csv, const char *text)
{
  g_string_append_c (csv, '"');
  for (const char *at = text; *at != '\0'; at++)
    {
      if ((at == text || strchr (",;\t\r\n", at[-1]) != NULL) && looks_like_formula (at))
        g_string_append_c (csv, '\'');
      if (*at == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *at);
    }
  g_string_append (csv, "\",");
}

static char *
describe_start (const MrSummary *summary)
{
  g_autoptr (GDateTime) time =
      summary->started == 0 ? NULL
                            : g_date_time_new_from_unix_local (summary->started / G_USEC_PER_SEC);

  return time == NULL ? g_strdup ("") : g_date_time_format (time, "%Y-%m-%d %H:%M");
}

static char *
describe_rules (const MrRules *rules)
{
  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (rules);

  return mr_rules_get_name (rules) != NULL ? g_strdup (mr_rules_get_name (rules))
                                           : g_strjoinv (" ", ids);
}

static void
append_match (GString *csv, guint number, const MrSummary *summary)
{
  g_autofree char *started = describe_start (summary);
  g_autofree char *rules = describe_rules (summary->rules);
  int totals[MR_MAX_SEATS] = { 0 };

  for (guint round = 0; round < summary->results->len; round++)
    for (guint seat = 0; seat < summary->n_seats; seat++)
      {
        const MrResult *result = &g_array_index (summary->results, MrResult, round);

        totals[seat] += result->scores[seat];
        g_string_append_printf (csv, "%u,%s,", number, started);
        append_text (csv, rules);
        g_string_append_printf (csv, "%u,", round + 1);
        append_text (csv, summary->names[seat]);
        g_string_append_printf (csv, "%s,%d,%d,%d\r\n",
                                summary->levels[seat] != NULL ? summary->levels[seat]
                                                              : MR_OPPONENT_PERSON,
                                result->scores[seat], totals[seat], result->won[seat] != FALSE);
      }
}

GBytes *
mr_statistics_print_csv (GPtrArray *summaries)
{
  GString *csv = g_string_new (HEADING);

  for (guint i = 0; i < summaries->len; i++)
    append_match (csv, i + 1, summaries->pdata[i]);
  return g_string_free_to_bytes (csv);
}
