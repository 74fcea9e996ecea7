#pragma once

#include "mr-scoring.h"

G_BEGIN_DECLS

#define MR_TYPE_STANDINGS (mr_standings_get_type ())

typedef struct _MrStandings MrStandings;

MR_AVAILABLE_IN_1_0
GType mr_standings_get_type (void);
MR_AVAILABLE_IN_1_0
MrStandings *mr_standings_new (guint n_seats, guint agreed_rounds, guint target);
MR_AVAILABLE_IN_1_0
MrStandings *mr_standings_ref (MrStandings *self);
MR_AVAILABLE_IN_1_0
void mr_standings_unref (MrStandings *self);
MR_AVAILABLE_IN_1_0
void mr_standings_add_result (MrStandings *self, const MrResult *result);

MR_AVAILABLE_IN_1_0
guint mr_standings_get_n_seats (const MrStandings *self);
MR_AVAILABLE_IN_1_0
guint mr_standings_get_agreed_rounds (const MrStandings *self);
MR_AVAILABLE_IN_1_0
guint mr_standings_get_target (const MrStandings *self);
MR_AVAILABLE_IN_1_0
guint mr_standings_get_rounds_played (const MrStandings *self);
MR_AVAILABLE_IN_1_0
int mr_standings_get_total (MrStandings *self, guint seat);
MR_AVAILABLE_IN_1_0
guint mr_standings_get_rounds_won (MrStandings *self, guint seat);

MR_AVAILABLE_IN_1_0
gboolean mr_standings_get_over (const MrStandings *self);
MR_AVAILABLE_IN_1_0
void mr_standings_set_over (MrStandings *self, gboolean over);
MR_AVAILABLE_IN_1_0
gboolean mr_standings_get_leads (MrStandings *self, guint seat);
MR_AVAILABLE_IN_1_0
void mr_standings_set_leads (MrStandings *self, guint seat, gboolean leads);
MR_AVAILABLE_IN_1_0
void mr_standings_rank (MrStandings *self, gboolean rounds_first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrStandings, mr_standings_unref)

G_END_DECLS
