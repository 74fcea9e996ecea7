/**
 * MrRule:
 *
 * What a rule plugin implements. Its settings are its writable GObject properties.
 */

#include "mr-hook-data-private.h"

G_DEFINE_INTERFACE (MrRule, mr_rule, G_TYPE_OBJECT)

static void
mr_rule_default_init (MrRuleInterface *iface)
{
}

/**
 * mr_rule_set_up:
 * @self: a rule
 * @setup: what the plugins before have set
 *
 * Runs once, before anything else.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_set_up (MrRule *self, MrSetup *setup)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (setup != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->set_up == NULL || iface->set_up (self, setup);
}

/**
 * mr_rule_check_set:
 * @self: a rule
 * @set: one set, in any order, with jokers read where they can be
 * @ruling: the ruling on this set so far
 *
 * Runs for each set of a finished table, and as the player builds them.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_check_set (MrRule *self, const MrTiles *set, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (mr_tiles_is_valid (set), FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->check_set == NULL || iface->check_set (self, set, ruling);
}

/**
 * mr_rule_check_opening:
 * @self: a rule
 * @turn: a play by someone who has not opened
 * @ruling: the ruling on the opening so far
 *
 * Runs once the sets are valid, and on unfinished tables to show progress toward the minimum.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_check_opening (MrRule *self, MrTurn *turn, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->check_opening == NULL || iface->check_opening (self, turn, ruling);
}

/**
 * mr_rule_check_jokers:
 * @self: a rule
 * @turn: a play
 * @ruling: the ruling on the jokers so far
 *
 * Runs once the sets and any opening have passed.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_check_jokers (MrRule *self, MrTurn *turn, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->check_jokers == NULL || iface->check_jokers (self, turn, ruling);
}

/**
 * mr_rule_check_turn:
 * @self: a rule
 * @turn: a play or a draw
 * @ruling: the ruling on the whole turn so far
 *
 * Runs last, whatever the hooks before it ruled.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_check_turn (MrRule *self, MrTurn *turn, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->check_turn == NULL || iface->check_turn (self, turn, ruling);
}

/**
 * mr_rule_time_turn:
 * @self: a rule
 * @turn: the turn, with the table as it stands
 * @timing: the timing so far
 *
 * Runs as a turn starts, and again if its time runs out.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_time_turn (MrRule *self, MrTurn *turn, MrTiming *timing)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (timing != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->time_turn == NULL || iface->time_turn (self, turn, timing);
}

/**
 * mr_rule_value_racks:
 * @self: a rule
 * @scoring: the end of a round
 *
 * Runs when a round ends, before any plugin scores it.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_value_racks (MrRule *self, MrScoring *scoring)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (scoring != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->value_racks == NULL || iface->value_racks (self, scoring);
}

/**
 * mr_rule_score_round:
 * @self: a rule
 * @scoring: the end of a round
 *
 * Runs once every rack has its worth.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_score_round (MrRule *self, MrScoring *scoring)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (scoring != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->score_round == NULL || iface->score_round (self, scoring);
}

/**
 * mr_rule_decide_match:
 * @self: a rule
 * @standings: the totals so far
 *
 * Runs after each round.
 *
 * Returns: whether the hook ran
 */
gboolean
mr_rule_decide_match (MrRule *self, MrStandings *standings)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (standings != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->decide_match == NULL || iface->decide_match (self, standings);
}

/**
 * mr_rule_describe:
 * @self: a rule
 * @setup: what the set-up hooks settled
 *
 * Returns: (transfer full) (nullable): the rule as it is set, in plain translated sentences;
 *   empty if it has no such hook, %NULL if the hook failed
 */
char *
mr_rule_describe (MrRule *self, const MrSetup *setup)
{
  g_return_val_if_fail (MR_IS_RULE (self), NULL);
  g_return_val_if_fail (setup != NULL, NULL);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->describe == NULL ? g_strdup ("") : iface->describe (self, setup);
}

/**
 * mr_rule_list_sets:
 * @self: a rule
 * @setup: what the set-up hooks settled
 * @sets: where to add them
 *
 * Runs once, after the set-up hooks.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_list_sets (MrRule *self, const MrSetup *setup, MrSetList *sets)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (sets != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->list_sets == NULL || iface->list_sets (self, setup, sets);
}

/**
 * mr_rule_value_set:
 * @self: a rule
 * @set: a valid set, in any order, with its jokers read
 * @ruling: holds the points so far, which mr_ruling_set_opening_points() changes
 *
 * Runs for the sets of an opening, and for every set that the search may use in one.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_value_set (MrRule *self, const MrTiles *set, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (mr_tiles_is_valid (set), FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->value_set == NULL || iface->value_set (self, set, ruling);
}

/**
 * mr_rule_hold_sets:
 * @self: a rule
 * @turn: a turn in which nothing has been moved yet
 * @holds: what is held so far
 *
 * Runs before a play is searched for or judged. The referee refuses a play that breaks a hold.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_hold_sets (MrRule *self, MrTurn *turn, MrHolds *holds)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (holds != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->hold_sets == NULL || iface->hold_sets (self, turn, holds);
}

/**
 * mr_rule_decide_draw:
 * @self: a rule
 * @turn: a draw, with the table as the player left it
 * @draw: what the draw does so far
 *
 * Runs when a player draws, and beforehand to label the button.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_decide_draw (MrRule *self, MrTurn *turn, MrDraw *draw)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (draw != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->decide_draw == NULL || iface->decide_draw (self, turn, draw);
}

/**
 * mr_rule_check_move:
 * @self: a rule
 * @turn: an unfinished play, whose sets need not be valid
 * @ruling: the ruling so far
 *
 * Runs as the player moves tiles. A refusal only warns them: it decides nothing.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_check_move (MrRule *self, MrTurn *turn, MrRuling *ruling)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (turn != NULL, FALSE);
  g_return_val_if_fail (ruling != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->check_move == NULL || iface->check_move (self, turn, ruling);
}

/**
 * mr_rule_explain:
 * @self: a rule
 * @setup: what the set-up hooks settled
 * @sentences: the sentences so far
 *
 * Runs whenever the rules are shown. Its sentences follow those of `describe`.
 *
 * Returns: whether the hook ran
 *
 * Since: 1.1
 */
gboolean
mr_rule_explain (MrRule *self, const MrSetup *setup, MrSentences *sentences)
{
  g_return_val_if_fail (MR_IS_RULE (self), FALSE);
  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (sentences != NULL, FALSE);

  MrRuleInterface *iface = MR_RULE_GET_IFACE (self);

  return iface->explain == NULL || iface->explain (self, setup, sentences);
}

G_DEFINE_QUARK (MrRuleFailure, mr_rule_failure)

/**
 * mr_rule_report_failure:
 * @self: a rule
 * @reason: what went wrong, for whoever keeps the plugin
 *
 * For a hook that is about to return %FALSE: adds @reason to the error that the player sees.
 *
 * Since: 1.1
 */
void
mr_rule_report_failure (MrRule *self, const char *reason)
{
  g_return_if_fail (MR_IS_RULE (self));
  g_return_if_fail (reason != NULL);

  g_object_set_qdata_full (G_OBJECT (self), mr_rule_failure_quark (),
                           g_utf8_make_valid (reason, -1), g_free);
}
