/* A clock for each turn. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int seconds;
  int bank_seconds;
  int penalty_tiles;
  int moved_penalty_tiles;
  gboolean legal_table_stands;
} MrTimedTurnsRule;

MR_DEFINE_RULE (MrTimedTurnsRule, timed_turns)

static gboolean
time_turn (MrRule *rule, MrTurn *turn, MrTiming *timing)
{
  const MrTimedTurnsRule *self = (MrTimedTurnsRule *) rule;
  gboolean moved = !mr_table_same (mr_turn_get_before (turn), mr_turn_get_after (turn));

  mr_timing_set_seconds (timing, self->seconds);
  mr_timing_set_bank (timing, self->bank_seconds);
  mr_timing_set_penalty (timing, moved && self->moved_penalty_tiles > 0 ? self->moved_penalty_tiles
                                                                        : self->penalty_tiles);
  mr_timing_set_legal_play_stands (timing, self->legal_table_stands);
  return TRUE;
}

static char *
describe (MrRule *rule, const MrSetup *setup)
{
  const MrTimedTurnsRule *self = (MrTimedTurnsRule *) rule;
  g_autofree char *turn = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A turn lasts %d second.",
                                                        "A turn lasts %d seconds.", self->seconds),
                                           self->seconds);
  g_autofree char *bank = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "In each round you also have %d second in reserve, for turns that run over.",
                   "In each round you also have %d seconds in reserve, for turns that run over.",
                   self->bank_seconds),
      self->bank_seconds);
  g_autofree char *penalty = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "When time runs out, your moves go back and you draw %d tile.",
                   "When time runs out, your moves go back and you draw %d tiles.",
                   self->penalty_tiles),
      self->penalty_tiles);
  g_autofree char *moved_penalty = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "If you had changed the table, you draw %d tile instead.",
                   "If you had changed the table, you draw %d tiles instead.",
                   self->moved_penalty_tiles),
      self->moved_penalty_tiles);
  const char *stands = _ ("A play that is legal when time runs out stands, with no penalty.");

  return mr_join_sentences ((const char *[]){ turn, self->bank_seconds > 0 ? bank : "", penalty,
                                              self->moved_penalty_tiles > 0 ? moved_penalty : "",
                                              self->legal_table_stands ? stands : "", NULL });
}

static void
timed_turns_rule_init (MrRuleInterface *iface)
{
  iface->time_turn = time_turn;
  iface->describe = describe;
}

static void
timed_turns_class_init (GObjectClass *klass)
{
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrTimedTurnsRule, seconds),
                        g_param_spec_int ("seconds", N_ ("Seconds for each turn"), NULL, 5, 3600,
                                          120, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrTimedTurnsRule, bank_seconds),
                        g_param_spec_int ("bank-seconds", N_ ("Seconds in reserve for each round"),
                                          N_ ("Spent only when a turn runs over"), 0, 3600, 0,
                                          G_PARAM_READWRITE));
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrTimedTurnsRule, penalty_tiles),
      g_param_spec_int ("penalty-tiles", N_ ("Penalty tiles"), NULL, 1, 10, 1, G_PARAM_READWRITE));
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrTimedTurnsRule, moved_penalty_tiles),
      g_param_spec_int ("moved-penalty-tiles", N_ ("Penalty tiles if the table was changed"),
                        N_ ("0 keeps the usual penalty"), 0, 10, 0, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrTimedTurnsRule, legal_table_stands),
                        g_param_spec_boolean ("legal-table-stands",
                                              N_ ("A legal play stands when time runs out"), NULL,
                                              FALSE, G_PARAM_READWRITE));
}
