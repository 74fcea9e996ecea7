#pragma once

#include "mr-turn.h"

G_BEGIN_DECLS

/**
 * MrResult:
 * @n_seats: how many played
 * @blocked: whether nobody went out
 * @worth: what each rack counted as
 * @scores: what each seat gained or lost
 * @won: which seats won, or share the win
 *
 * How a round was scored. A plain value.
 */
typedef struct
{
  guint n_seats;
  gboolean blocked;
  int worth[MR_MAX_SEATS];
  int scores[MR_MAX_SEATS];
  gboolean won[MR_MAX_SEATS];
} MrResult;

#define MR_TYPE_SCORING (mr_scoring_get_type ())

typedef struct _MrScoring MrScoring;

MR_AVAILABLE_IN_1_0
GType mr_scoring_get_type (void);
MR_AVAILABLE_IN_1_0
MrScoring *mr_scoring_ref (MrScoring *self);
MR_AVAILABLE_IN_1_0
void mr_scoring_unref (MrScoring *self);

MR_AVAILABLE_IN_1_0
const MrSetup *mr_scoring_get_setup (const MrScoring *self);
MR_AVAILABLE_IN_1_0
guint mr_scoring_get_n_seats (const MrScoring *self);
MR_AVAILABLE_IN_1_0
guint mr_scoring_get_starter (const MrScoring *self);
MR_AVAILABLE_IN_1_0
gboolean mr_scoring_is_blocked (const MrScoring *self);
MR_AVAILABLE_IN_1_0
const MrTiles *mr_scoring_get_rack (MrScoring *self, guint seat);
MR_AVAILABLE_IN_1_0
gboolean mr_scoring_has_opened (MrScoring *self, guint seat);
MR_AVAILABLE_IN_1_0
gboolean mr_scoring_could_open (MrScoring *self, guint seat);

MR_AVAILABLE_IN_1_0
int mr_scoring_get_worth (MrScoring *self, guint seat);
MR_AVAILABLE_IN_1_0
void mr_scoring_set_worth (MrScoring *self, guint seat, int worth);
MR_AVAILABLE_IN_1_0
int mr_scoring_get_score (MrScoring *self, guint seat);
MR_AVAILABLE_IN_1_0
void mr_scoring_set_score (MrScoring *self, guint seat, int score);
MR_AVAILABLE_IN_1_0
gboolean mr_scoring_get_won (MrScoring *self, guint seat);
MR_AVAILABLE_IN_1_0
void mr_scoring_set_won (MrScoring *self, guint seat, gboolean won);

MR_AVAILABLE_IN_1_1
MrTurn *mr_scoring_get_last_turn (const MrScoring *self);
MR_AVAILABLE_IN_1_1
guint mr_scoring_get_opening_turn (MrScoring *self, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrScoring, mr_scoring_unref)

G_END_DECLS
