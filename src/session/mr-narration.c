#include "config.h"

#include "mr-narration.h"

#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

char *
mr_view_tell_of_seat (const MrView *self, guint seat, const char *format)
{
  g_autofree char *name = mr_isolate (self->seats[seat].name);
  GString *sentence = g_string_new (format);

  g_string_replace (sentence, "%1$s", "%s", 1);
  g_string_replace (sentence, "%s", name, 1);
  return g_string_free (sentence, FALSE);
}

char *
mr_logged_turn_tell (const MrLoggedTurn *self, const char *name)
{
  g_autofree char *who = mr_isolate (name);
  guint laid = self->played.len;
  guint drawn = self->n_drawn;

  if (laid > 0 && self->opening)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s opened with %2$u tile.",
                                         "%1$s opened with %2$u tiles.", laid),
                            who, laid);
  if (laid > 0)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%1$s laid %2$u tile.", "%1$s laid %2$u tiles.", laid), who,
        laid);
  if (self->action == MR_ACTION_TIME_OUT && drawn == 0)
    return g_strdup_printf (_ ("%s ran out of time."), who);
  if (self->action == MR_ACTION_TIME_OUT)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "%1$s ran out of time and drew %2$u tile.",
                                         "%1$s ran out of time and drew %2$u tiles.", drawn),
                            who, drawn);
  if (self->action == MR_ACTION_KEEP)
    /* Translators: the player drew, could still have laid tiles, and ended the turn. */
    return g_strdup_printf (_ ("%s laid nothing."), who);
  if (drawn > 1)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%1$s drew %2$u tile.", "%1$s drew %2$u tiles.", drawn), who,
        drawn);
  return g_strdup_printf (drawn > 0 ? _ ("%s drew a tile.") : _ ("%s passed."), who);
}

char *
mr_view_tell_own_draw (const MrView *self)
{
  int index = mr_view_find_last_turn (self, self->seat);
  const MrLoggedTurn *turn = index >= 0 ? mr_view_get_turn (self, index) : NULL;
  g_autofree char *tiles = NULL;

  if (turn == NULL || turn->drawn.len == 0)
    return NULL;
  tiles = mr_tiles_dup_phrase (&turn->drawn);
  if (turn->action == MR_ACTION_TIME_OUT)
    return g_strdup_printf (_ ("Time ran out. You drew %s."), tiles);
  /* Translators: %s is one or more tiles, such as "red 5 and a joker". */
  return g_strdup_printf (_ ("You drew %s."), tiles);
}

char *
mr_view_tell_recap (const MrView *self, gboolean with_draw)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  char *drawn = with_draw ? mr_view_tell_own_draw (self) : NULL;
  guint n_turns = self->log->len;
  guint first = mr_view_find_last_turn (self, self->seat) + 1;

  if (drawn != NULL)
    g_ptr_array_add (sentences, drawn);
  /* A watcher, or someone whose own turn is the only news, hears of the last turn. */
  if (n_turns > 0 && (self->seat == MR_NO_SEAT || (first == n_turns && drawn == NULL)))
    first = n_turns - 1;
  for (guint i = first; i < n_turns; i++)
    {
      const MrLoggedTurn *turn = mr_view_get_turn (self, i);

      if (turn->action != MR_ACTION_KEEP || first + 1 == n_turns)
        g_ptr_array_add (sentences, mr_logged_turn_tell (turn, self->seats[turn->seat].name));
    }
  return sentences->len > 0 ? mr_join_sentences ((const char *const *) sentences->pdata) : NULL;
}

char *
mr_view_tell_round (const MrView *self)
{
  if (self->agreed_rounds > 0)
    return g_strdup_printf (_ ("Round %1$u of %2$u"), self->round, self->agreed_rounds);
  if (self->target == 0)
    return g_strdup_printf (_ ("Round %u"), self->round);
  /* Translators: the second number is the total score that ends the match. */
  return g_strdup_printf (_ ("Round %1$u, target %2$u"), self->round, self->target);
}

char *
mr_view_tell_starter (const MrView *self)
{
  return mr_view_tell_of_seat (
      self, self->starter,
      self->start_draws.n_sets > 0 ? _ ("%s drew the highest tile and starts.") : _ ("%s starts."));
}

gboolean
mr_view_has_won (const MrView *self, guint seat)
{
  const MrResult *result = mr_view_get_result (self);

  if (self->stage == MR_STAGE_MATCH_OVER)
    return self->seats[seat].leads;
  return result != NULL && result->won[seat];
}

char *
mr_view_tell_winners (const MrView *self, int you)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  gboolean of_match = self->stage == MR_STAGE_MATCH_OVER;
  g_autofree char *list = NULL;

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (mr_view_has_won (self, seat))
      g_ptr_array_add (names, mr_isolate (self->seats[seat].name));
  if (names->len == 0)
    return g_strdup (_ ("Nobody wins"));
  if (names->len == 1 && you != MR_NO_SEAT && mr_view_has_won (self, you))
    return g_strdup (of_match ? _ ("You win the match!") : _ ("You win the round!"));
  list = mr_format_list ((const char *const *) names->pdata);
  if (names->len > 1)
    /* Translators: %s is a list of names, such as "Ann and Ben". */
    return g_strdup_printf (_ ("%s share the win"), list);
  return g_strdup_printf (of_match ? _ ("%s wins the match") : _ ("%s wins the round"), list);
}
