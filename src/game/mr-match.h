#pragma once

#include "mr-round.h"

G_BEGIN_DECLS

#define MR_TYPE_MATCH (mr_match_get_type ())

/* Properties, read-only: "agreed-rounds" and "target" (0: not agreed), "hints-allowed",
 * "round" (the latest) and "over".
 * Signals: "round-started" (MrRound), "moved" (MrRound, guint index), "round-ended" (MrRound),
 * the last after the standings have been brought up to date. */
MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrMatch, mr_match, MR, MATCH, GObject)

MR_AVAILABLE_IN_1_0
MrMatch *mr_match_new (MrReferee *referee, guint64 seed);
MR_AVAILABLE_IN_1_0
MrReferee *mr_match_get_referee (MrMatch *self);
MR_AVAILABLE_IN_1_0
guint64 mr_match_get_seed (MrMatch *self);

/* Before the first round. @level is NULL for a person. */
MR_AVAILABLE_IN_1_0
gboolean mr_match_add_seat (MrMatch *self, const char *name, const char *level, GError **error);
MR_AVAILABLE_IN_1_0
void mr_match_set_length (MrMatch *self, guint agreed_rounds, guint target);
MR_AVAILABLE_IN_1_0
void mr_match_set_hints_allowed (MrMatch *self, gboolean allowed);

MR_AVAILABLE_IN_1_0
guint mr_match_get_n_seats (MrMatch *self);
MR_AVAILABLE_IN_1_0
const char *mr_match_get_seat_name (MrMatch *self, guint seat);
MR_AVAILABLE_IN_1_0
const char *mr_match_get_seat_level (MrMatch *self, guint seat);
MR_AVAILABLE_IN_1_0
guint mr_match_get_agreed_rounds (MrMatch *self);
MR_AVAILABLE_IN_1_0
guint mr_match_get_target (MrMatch *self);
MR_AVAILABLE_IN_1_0
gboolean mr_match_get_hints_allowed (MrMatch *self);

/* @deal is NULL for the next deal of the match's seed. */
MR_AVAILABLE_IN_1_0
MrRound *mr_match_start_round (MrMatch *self, const MrDeal *deal, GError **error);
MR_AVAILABLE_IN_1_0
guint mr_match_get_n_rounds (MrMatch *self);
MR_AVAILABLE_IN_1_0
MrRound *mr_match_get_round (MrMatch *self, guint index);
MR_AVAILABLE_IN_1_0
MrRound *mr_match_get_current_round (MrMatch *self);

MR_AVAILABLE_IN_1_0
MrStandings *mr_match_get_standings (MrMatch *self);
MR_AVAILABLE_IN_1_0
gboolean mr_match_is_over (MrMatch *self);
MR_AVAILABLE_IN_1_0
gboolean mr_match_check_decided (MrMatch *self, GError **error);

MR_AVAILABLE_IN_1_1
void mr_match_rename_seat (MrMatch *self, guint seat, const char *name);

G_END_DECLS
