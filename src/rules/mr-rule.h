#pragma once

#include "mr-draw.h"
#include "mr-holds.h"
#include "mr-ruling.h"
#include "mr-scoring.h"
#include "mr-sentences.h"
#include "mr-set-list.h"
#include "mr-standings.h"
#include "mr-timing.h"
#include "mr-turn.h"

G_BEGIN_DECLS

#define MR_TYPE_RULE (mr_rule_get_type ())

MR_AVAILABLE_IN_1_0
G_DECLARE_INTERFACE (MrRule, mr_rule, MR, RULE, GObject)

/**
 * MrRuleInterface:
 * @parent_iface: the parent
 * @set_up: fills in the facts that the deal and the solver read
 * @check_set: rules on one set
 * @check_opening: rules on the play of someone who has not opened
 * @check_jokers: rules on what became of the table's jokers
 * @check_turn: has the last word on a play or a draw
 * @time_turn: says how long a turn lasts, and what running out of time costs
 * @value_racks: says what each rack counts as at the end of a round
 * @score_round: turns the racks' worth into scores
 * @decide_match: says whether the match is over, and who leads
 * @describe: gives the rule, as it is set, in plain translated sentences
 * @list_sets: lists the sets that it allows beside groups and runs. Since: 1.1
 * @value_set: says what a set counts toward the opening. Since: 1.1
 * @hold_sets: says which sets on the table must stay together. Since: 1.1
 * @decide_draw: says what a draw does. Since: 1.1
 * @check_move: refuses a table that can never stand, while the turn goes on. Since: 1.1
 * @explain: gives the rule in sentences that replace those of earlier plugins. Since: 1.1
 *
 * The hooks of a rule plugin. All are optional. Each sees what the plugins before it decided, and
 * may leave or override that. It returns %TRUE to say that it ran, whatever it decided: zero is
 * what a Python hook that raises returns, so zero always means that the hook failed.
 */
struct _MrRuleInterface
{
  GTypeInterface parent_iface;

  gboolean (*set_up) (MrRule *self, MrSetup *setup);
  gboolean (*check_set) (MrRule *self, const MrTiles *set, MrRuling *ruling);
  gboolean (*check_opening) (MrRule *self, MrTurn *turn, MrRuling *ruling);
  gboolean (*check_jokers) (MrRule *self, MrTurn *turn, MrRuling *ruling);
  gboolean (*check_turn) (MrRule *self, MrTurn *turn, MrRuling *ruling);
  gboolean (*time_turn) (MrRule *self, MrTurn *turn, MrTiming *timing);
  gboolean (*value_racks) (MrRule *self, MrScoring *scoring);
  gboolean (*score_round) (MrRule *self, MrScoring *scoring);
  gboolean (*decide_match) (MrRule *self, MrStandings *standings);
  char *(*describe) (MrRule *self, const MrSetup *setup);
  gboolean (*list_sets) (MrRule *self, const MrSetup *setup, MrSetList *sets);
  gboolean (*value_set) (MrRule *self, const MrTiles *set, MrRuling *ruling);
  gboolean (*hold_sets) (MrRule *self, MrTurn *turn, MrHolds *holds);
  gboolean (*decide_draw) (MrRule *self, MrTurn *turn, MrDraw *draw);
  gboolean (*check_move) (MrRule *self, MrTurn *turn, MrRuling *ruling);
  gboolean (*explain) (MrRule *self, const MrSetup *setup, MrSentences *sentences);

  /*< private >*/
  gpointer padding[10];
};

MR_AVAILABLE_IN_1_0
gboolean mr_rule_set_up (MrRule *self, MrSetup *setup);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_check_set (MrRule *self, const MrTiles *set, MrRuling *ruling);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_check_opening (MrRule *self, MrTurn *turn, MrRuling *ruling);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_check_jokers (MrRule *self, MrTurn *turn, MrRuling *ruling);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_check_turn (MrRule *self, MrTurn *turn, MrRuling *ruling);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_time_turn (MrRule *self, MrTurn *turn, MrTiming *timing);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_value_racks (MrRule *self, MrScoring *scoring);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_score_round (MrRule *self, MrScoring *scoring);
MR_AVAILABLE_IN_1_0
gboolean mr_rule_decide_match (MrRule *self, MrStandings *standings);
MR_AVAILABLE_IN_1_0
char *mr_rule_describe (MrRule *self, const MrSetup *setup);

MR_AVAILABLE_IN_1_1
gboolean mr_rule_list_sets (MrRule *self, const MrSetup *setup, MrSetList *sets);
MR_AVAILABLE_IN_1_1
gboolean mr_rule_value_set (MrRule *self, const MrTiles *set, MrRuling *ruling);
MR_AVAILABLE_IN_1_1
gboolean mr_rule_hold_sets (MrRule *self, MrTurn *turn, MrHolds *holds);
MR_AVAILABLE_IN_1_1
gboolean mr_rule_decide_draw (MrRule *self, MrTurn *turn, MrDraw *draw);
MR_AVAILABLE_IN_1_1
gboolean mr_rule_check_move (MrRule *self, MrTurn *turn, MrRuling *ruling);
MR_AVAILABLE_IN_1_1
gboolean mr_rule_explain (MrRule *self, const MrSetup *setup, MrSentences *sentences);
MR_AVAILABLE_IN_1_1
void mr_rule_report_failure (MrRule *self, const char *reason);

G_END_DECLS
