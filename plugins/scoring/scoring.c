/* The joker's value, penalties for never opening, and matches decided by rounds won. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int joker_value;
  int never_opened;
  int could_have_opened;
  int out_in_one;
  int match_winner;
} MrScoringRule;

MR_DEFINE_RULE (MrScoringRule, scoring)

enum
{
  BY_POINTS,
  BY_ROUNDS,
};

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_joker_value (setup, ((MrScoringRule *) rule)->joker_value);
  return TRUE;
}

static gboolean
value_racks (MrRule *rule, MrScoring *scoring)
{
  const MrScoringRule *self = (MrScoringRule *) rule;

  for (guint seat = 0; seat < mr_scoring_get_n_seats (scoring); seat++)
    {
      if (mr_scoring_has_opened (scoring, seat))
        continue;
      if (self->could_have_opened > 0 && mr_scoring_could_open (scoring, seat))
        mr_scoring_set_worth (scoring, seat, self->could_have_opened);
      else if (self->never_opened > 0)
        mr_scoring_set_worth (scoring, seat, self->never_opened);
    }
  return TRUE;
}

static gboolean
score_round (MrRule *rule, MrScoring *scoring)
{
  MrTurn *last = mr_scoring_get_last_turn (scoring);

  if (last == NULL || mr_scoring_is_blocked (scoring) || mr_turn_get_opened (last))
    return TRUE;
  for (guint seat = 0; seat < mr_scoring_get_n_seats (scoring); seat++)
    mr_scoring_set_score (
        scoring, seat, mr_scoring_get_score (scoring, seat) * ((MrScoringRule *) rule)->out_in_one);
  return TRUE;
}

static gboolean
decide_match (MrRule *rule, MrStandings *standings)
{
  if (((MrScoringRule *) rule)->match_winner == BY_ROUNDS)
    mr_standings_rank (standings, TRUE);
  return TRUE;
}

static void
say (MrSentences *sentences, const char *topic, char *text)
{
  mr_sentences_set (sentences, topic, text);
  g_free (text);
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  const MrScoringRule *self = (MrScoringRule *) rule;
  int joker = (int) mr_setup_get_joker_value (setup);

  say (sentences, "joker-cost",
       g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A joker left on a rack costs %d point.",
                                     "A joker left on a rack costs %d points.", joker),
                        joker));
  if (self->never_opened > 0)
    say (sentences, "never-opened",
         g_strdup_printf (
             g_dngettext (GETTEXT_PACKAGE, "If you never open, your rack counts as %d point.",
                          "If you never open, your rack counts as %d points.", self->never_opened),
             self->never_opened));
  if (self->could_have_opened > 0)
    say (sentences, "could-have-opened",
         g_strdup_printf (
             g_dngettext (GETTEXT_PACKAGE,
                          "If you could have opened but did not, your rack counts as %d point.",
                          "If you could have opened but did not, your rack counts as %d points.",
                          self->could_have_opened),
             self->could_have_opened));
  if (self->out_in_one > 1)
    say (sentences, "out-in-one",
         g_strdup_printf (
             _ ("If you open and go out in one turn, the round’s scores are multiplied by %d."),
             self->out_in_one));
  if (self->match_winner == BY_ROUNDS)
    mr_sentences_set (sentences, "match-winner",
                      _ ("Whoever wins the most rounds wins the match, and points break a tie."));
  return TRUE;
}

static void
scoring_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->value_racks = value_racks;
  iface->score_round = score_round;
  iface->decide_match = decide_match;
  iface->explain = explain;
}

static void
scoring_class_init (GObjectClass *klass)
{
  static const GEnumValue winners[] = {
    { BY_POINTS, N_ ("Most points"), "points" },
    { BY_ROUNDS, N_ ("Most rounds won"), "rounds" },
    { 0 },
  };

  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrScoringRule, joker_value),
                        g_param_spec_int ("joker-value", N_ ("Cost of a joker on the rack"), NULL,
                                          0, 500, 30, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrScoringRule, never_opened),
                        g_param_spec_int ("never-opened", N_ ("Penalty for never opening"),
                                          N_ ("Counts in place of the rack; 0 for none"), 0, 1000,
                                          0, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrScoringRule, could_have_opened),
                        g_param_spec_int ("could-have-opened",
                                          N_ ("Penalty if the rack could have opened"),
                                          N_ ("Counts in place of the rack; 0 for none"), 0, 1000,
                                          0, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrScoringRule, out_in_one),
                        g_param_spec_int ("out-in-one", N_ ("Multiplier for going out in one turn"),
                                          N_ ("For a player who opens and goes out at once"), 1, 5,
                                          1, G_PARAM_READWRITE));
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrScoringRule, match_winner), "match-winner",
                       N_ ("What wins the match"), winners);
}
