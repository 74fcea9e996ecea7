#pragma once

#include <meldrack.h>

G_GNUC_INTERNAL gboolean standard_check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling);
G_GNUC_INTERNAL gboolean standard_check_opening (MrRule *rule, MrTurn *turn, MrRuling *ruling);
G_GNUC_INTERNAL gboolean standard_check_move (MrRule *rule, MrTurn *turn, MrRuling *ruling);
G_GNUC_INTERNAL gboolean standard_check_turn (MrRule *rule, MrTurn *turn, MrRuling *ruling);

G_GNUC_INTERNAL gboolean standard_value_racks (MrRule *rule, MrScoring *scoring);
G_GNUC_INTERNAL gboolean standard_score_round (MrRule *rule, MrScoring *scoring);
G_GNUC_INTERNAL gboolean standard_decide_match (MrRule *rule, MrStandings *standings);
