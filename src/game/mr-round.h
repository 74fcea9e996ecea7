#pragma once

#include "mr-referee.h"
#include "mr-state.h"

G_BEGIN_DECLS

#define MR_TYPE_ROUND (mr_round_get_type ())

/* Properties, read-only: "seat", "pool-size", "n-moves", "over".
 * Signals: "moved" (guint index) after each move, then "ended" once the round is scored. */
MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrRound, mr_round, MR, ROUND, GObject)

MR_AVAILABLE_IN_1_0
MrRound *mr_round_new (MrReferee *referee, const MrDeal *deal);
MR_AVAILABLE_IN_1_0
MrReferee *mr_round_get_referee (MrRound *self);
MR_AVAILABLE_IN_1_0
const MrDeal *mr_round_get_deal (MrRound *self);
MR_AVAILABLE_IN_1_0
const MrState *mr_round_get_state (MrRound *self);
MR_AVAILABLE_IN_1_0
void mr_round_get_state_before (MrRound *self, guint move, MrState *state);
MR_AVAILABLE_IN_1_0
guint mr_round_get_n_moves (MrRound *self);
MR_AVAILABLE_IN_1_0
const MrMove *mr_round_get_move (MrRound *self, guint index);
MR_AVAILABLE_IN_1_0
const MrResult *mr_round_get_result (MrRound *self);

/* A turn for the seat to move. On failure, MR_ERROR_REFUSED included, nothing has changed. */
MR_AVAILABLE_IN_1_0
gboolean mr_round_play (MrRound *self, const MrTable *after, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_round_draw (MrRound *self, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_round_time_out (MrRound *self, const MrTable *moved, GError **error);

/* For records. Restoring asks no plugin and checks only that the tiles add up. */
MR_AVAILABLE_IN_1_0
gboolean mr_round_judge_move (MrRound *self, const MrMove *move, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_round_restore_move (MrRound *self, const MrMove *move, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_round_judge_result (MrRound *self, MrResult *result, GError **error);
MR_AVAILABLE_IN_1_0
void mr_round_restore_result (MrRound *self, const MrResult *result);

MR_AVAILABLE_IN_1_1
gboolean mr_round_draw_full (MrRound *self, const MrTable *moved, GError **error);
MR_AVAILABLE_IN_1_1
MrDraw *mr_round_preview_draw (MrRound *self, const MrTable *moved, GError **error);
MR_AVAILABLE_IN_1_1
gboolean mr_round_time_turn (MrRound *self, guint *turn_ms, guint *bank_ms, GError **error);
MR_AVAILABLE_IN_1_1
MrReferee *mr_round_dup_referee_before (MrRound *self, guint index);
MR_AVAILABLE_IN_1_1
MrReferee *mr_round_dup_turn_referee (MrRound *self);
MR_AVAILABLE_IN_1_1
const MrTiles *mr_round_get_drawn (MrRound *self);
MR_AVAILABLE_IN_1_1
void mr_round_set_time_used (MrRound *self, guint milliseconds);
MR_AVAILABLE_IN_1_1
guint mr_round_get_move_time (MrRound *self, guint index);

G_END_DECLS
