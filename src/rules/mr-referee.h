#pragma once

#include "mr-rule.h"
#include "mr-rules.h"
#include "mr-solver.h"

G_BEGIN_DECLS

#define MR_TYPE_REFEREE (mr_referee_get_type ())

MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrReferee, mr_referee, MR, REFEREE, GObject)

MR_AVAILABLE_IN_1_0
MrReferee *mr_referee_new (const MrRules *rules, GError **error);
MR_AVAILABLE_IN_1_0
MrReferee *mr_referee_copy (MrReferee *self);
MR_AVAILABLE_IN_1_0
const MrRules *mr_referee_get_rules (MrReferee *self);
MR_AVAILABLE_IN_1_0
const MrSetup *mr_referee_get_setup (MrReferee *self);
MR_AVAILABLE_IN_1_0
char *mr_referee_describe (MrReferee *self, const char *plugin_id, GError **error);

MR_AVAILABLE_IN_1_0
gboolean mr_referee_parse_position (MrReferee *self,
                                    const char *table,
                                    const char *rack,
                                    gboolean opened,
                                    MrPosition *position,
                                    GError **error);

/* Bare jokers in @after are read first. Marks index the tiles of @after. */
MR_AVAILABLE_IN_1_0
MrRuling *mr_referee_judge_set (MrReferee *self, const MrTiles *set, GError **error);
MR_AVAILABLE_IN_1_0
MrRuling *mr_referee_judge_play (MrReferee *self,
                                 const MrPosition *position,
                                 const MrTable *after,
                                 GError **error);
MR_AVAILABLE_IN_1_0
MrRuling *mr_referee_judge_draw (MrReferee *self,
                                 const MrPosition *position,
                                 guint pool_size,
                                 GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_referee_count_opening (MrReferee *self,
                                   const MrPosition *position,
                                   const MrTable *after,
                                   guint *points,
                                   GError **error);

/* With no such play these return FALSE and leave @error alone. A fix keeps the order of @after's
 * tiles, apart from sorting the one run that it may split. */
MR_AVAILABLE_IN_1_0
gboolean mr_referee_find_play (MrReferee *self,
                               const MrPosition *position,
                               GCancellable *cancellable,
                               MrPlay *play,
                               GError **error);
MR_AVAILABLE_IN_1_1
gboolean mr_referee_find_best_play (MrReferee *self,
                                    const MrPosition *position,
                                    GCancellable *cancellable,
                                    MrPlay *play,
                                    gboolean *exact,
                                    GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_referee_find_fix (MrReferee *self,
                              const MrPosition *position,
                              const MrTable *after,
                              MrTable *fixed,
                              GError **error);

/* @moved is the table at the bell, or NULL to ask only how long the turn lasts (0: untimed). */
MR_AVAILABLE_IN_1_0
MrTiming *mr_referee_time_turn (MrReferee *self,
                                const MrPosition *position,
                                const MrTable *moved,
                                GError **error);

MR_AVAILABLE_IN_1_0
gboolean mr_referee_score_round (MrReferee *self,
                                 const MrTiles *racks,
                                 const gboolean *opened,
                                 guint n_seats,
                                 guint starter,
                                 MrResult *result,
                                 GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_referee_decide_match (MrReferee *self, MrStandings *standings, GError **error);

MR_AVAILABLE_IN_1_1
MrReferee *mr_referee_for_seat (MrReferee *self, guint seat);
MR_AVAILABLE_IN_1_1
gboolean mr_referee_value_set (MrReferee *self, const MrTiles *set, guint *points, GError **error);
MR_AVAILABLE_IN_1_1
MrDraw *mr_referee_decide_draw (MrReferee *self,
                                const MrPosition *position,
                                const MrTable *moved,
                                guint pool_size,
                                GError **error);
MR_AVAILABLE_IN_1_1
void mr_referee_read_jokers (MrReferee *self, MrTable *table, const MrTable *before);

G_END_DECLS
