/* Short texts about a match. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>

char *
mr_history_tell_round (guint round)
{
  return g_strdup_printf (_ ("Round %u"), round + 1);
}

char *
mr_history_tell_date (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);
  /* Translators: a date and time, in the codes of strftime. xgettext:no-c-format */
  char *text = date != NULL ? g_date_time_format (date, _ ("%-d %b %Y, %H:%M")) : NULL;

  return text != NULL ? text : g_strdup ("");
}

char *
mr_history_tell_name (const char *name)
{
  g_autofree char *excerpt = mr_excerpt (name, -1);

  return mr_isolate (excerpt);
}

char *
mr_history_tell_seat (const MrSummary *summary, guint seat, const char *detail)
{
  g_autofree char *name = mr_history_tell_name (summary->names[seat]);

  return g_strjoin (" · ", name, detail, NULL);
}

char *
mr_history_tell_scores (const MrSummary *summary, const int *scores)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      g_autofree char *name = mr_history_tell_name (summary->names[seat]);
      g_autofree char *score = mr_format_score (scores[seat]);

      g_string_append_printf (text, "%s%s\u00A0(%s)", seat > 0 ? " · " : "", name, score);
    }
  return g_string_free (text, FALSE);
}

char *
mr_history_tell_totals (const MrSummary *summary, guint n_rounds)
{
  int totals[MR_MAX_SEATS] = { 0 };

  for (guint seat = 0; seat < summary->n_seats; seat++)
    totals[seat] = mr_summary_get_total (summary, seat, n_rounds);
  return mr_history_tell_scores (summary, totals);
}

char *
mr_history_tell_names (const MrSummary *summary, const gboolean *chosen, guint *n_names)
{
  g_auto (GStrv) names = g_new0 (char *, MR_MAX_SEATS + 1);

  *n_names = 0;
  for (guint seat = 0; seat < summary->n_seats; seat++)
    if (chosen[seat])
      names[(*n_names)++] = mr_history_tell_name (summary->names[seat]);
  return mr_format_list ((const char *const *) names);
}

char *
mr_history_tell_outcome (const MrSummary *summary)
{
  guint n_winners;
  g_autofree char *winners = mr_history_tell_names (summary, summary->won, &n_winners);
  guint round = summary->results->len + !summary->is_guest;

  if (n_winners == 1)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s won the match"), winners);
  if (n_winners > 1)
    /* Translators: %s is a list of two or more names. */
    return g_strdup_printf (_ ("%s shared the win"), winners);
  if (summary->over || summary->is_guest)
    return g_strdup_printf (ngettext ("%u round", "%u rounds", summary->results->len),
                            summary->results->len);
  if (summary->agreed_rounds >= round)
    return g_strdup_printf (_ ("Round %1$u of %2$u"), round, summary->agreed_rounds);
  return mr_history_tell_round (round - 1);
}

char *
mr_history_tell_wins (guint won, guint played)
{
  /* Translators: how many were won, of how many were played. */
  return g_strdup_printf (C_ ("wins", "%1$u of %2$u"), won, played);
}

const char *
mr_history_get_reason (MrUnrated reason)
{
  static const char *const reasons[MR_N_UNRATED] = {
    [MR_UNRATED_NO_RUNG] = N_ ("No opponent was a character on the ladder."),
    [MR_UNRATED_EARLIER_LEVELS] = N_ ("The opponents were those of an earlier version."),
    [MR_UNRATED_KNOWN_DEAL] = N_ ("The same deal had been played before."),
    [MR_UNRATED_HINTS] = N_ ("A hint was used."),
    [MR_UNRATED_COVERED] = N_ ("A computer took some of the turns."),
  };

  return _ (reasons[reason]);
}
