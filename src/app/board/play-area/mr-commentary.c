#include "config.h"

#include "mr-commentary.h"

#include "mr-text.h"

#include <glib/gi18n.h>

char *
mr_tell_of_seat (MrMatch *match, guint seat, const char *format)
{
  g_autofree char *name = mr_isolate (mr_match_get_seat_name (match, seat));
  GString *sentence = g_string_new (format);

  g_string_replace (sentence, "%1$s", "%s", 1);
  g_string_replace (sentence, "%s", name, 1);
  return g_string_free (sentence, FALSE);
}

static gboolean
is_opening (MrRound *round, guint index)
{
  guint seat = mr_round_get_move (round, index)->seat;

  for (guint i = 0; i < index; i++)
    if (mr_round_get_move (round, i)->seat == seat && mr_round_get_move (round, i)->played.len > 0)
      return FALSE;
  return TRUE;
}

char *
mr_tell_move (MrMatch *match, MrRound *round, guint index)
{
  const MrMove *move = mr_round_get_move (round, index);
  g_autofree char *name = mr_isolate (mr_match_get_seat_name (match, move->seat));
  guint laid = move->played.len;
  guint drawn = move->drawn.len;

  if (laid > 0 && is_opening (round, index))
    return g_strdup_printf (
        ngettext ("%1$s opened with %2$u tile.", "%1$s opened with %2$u tiles.", laid), name, laid);
  if (laid > 0)
    return g_strdup_printf (ngettext ("%1$s laid %2$u tile.", "%1$s laid %2$u tiles.", laid), name,
                            laid);
  if (move->action == MR_ACTION_TIME_OUT)
    return g_strdup_printf (ngettext ("%1$s ran out of time and drew %2$u tile.",
                                      "%1$s ran out of time and drew %2$u tiles.", drawn),
                            name, drawn);
  return g_strdup_printf (drawn > 0 ? _ ("%s drew a tile.") : _ ("%s passed."), name);
}

char *
mr_tell_round_number (MrMatch *match)
{
  guint round = mr_match_get_n_rounds (match);

  if (mr_match_get_agreed_rounds (match) > 0)
    return g_strdup_printf (_ ("Round %1$u of %2$u"), round, mr_match_get_agreed_rounds (match));
  if (mr_match_get_target (match) == 0)
    return g_strdup_printf (_ ("Round %u"), round);
  /* Translators: the second number is the total score that ends the match. */
  return g_strdup_printf (_ ("Round %1$u, target %2$u"), round, mr_match_get_target (match));
}

char *
mr_tell_starter (MrMatch *match, MrRound *round)
{
  const MrDeal *deal = mr_round_get_deal (round);

  return mr_tell_of_seat (match, deal->starter,
                          deal->start_draws.n_sets > 0 ? _ ("%s drew the highest tile and starts.")
                                                       : _ ("%s starts."));
}
