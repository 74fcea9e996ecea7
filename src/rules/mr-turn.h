#pragma once

#include "mr-position.h"
#include "mr-setup.h"

G_BEGIN_DECLS

#define MR_TYPE_TURN (mr_turn_get_type ())

typedef struct _MrTurn MrTurn;

MR_AVAILABLE_IN_1_0
GType mr_turn_get_type (void);
MR_AVAILABLE_IN_1_0
MrTurn *mr_turn_ref (MrTurn *self);
MR_AVAILABLE_IN_1_0
void mr_turn_unref (MrTurn *self);

MR_AVAILABLE_IN_1_0
MrAction mr_turn_get_action (const MrTurn *self);
MR_AVAILABLE_IN_1_0
const MrSetup *mr_turn_get_setup (const MrTurn *self);
MR_AVAILABLE_IN_1_0
const MrTable *mr_turn_get_before (const MrTurn *self);
MR_AVAILABLE_IN_1_0
const MrTable *mr_turn_get_after (const MrTurn *self);
MR_AVAILABLE_IN_1_0
const MrTiles *mr_turn_get_rack (const MrTurn *self);
MR_AVAILABLE_IN_1_0
const MrTiles *mr_turn_get_played (const MrTurn *self);
MR_AVAILABLE_IN_1_0
gboolean mr_turn_get_opened (const MrTurn *self);
MR_AVAILABLE_IN_1_0
int mr_turn_get_pool_size (const MrTurn *self);

MR_AVAILABLE_IN_1_0
guint mr_turn_count_table_jokers (const MrTurn *self);
MR_AVAILABLE_IN_1_0
guint mr_turn_get_joker_before (const MrTurn *self, guint joker);
MR_AVAILABLE_IN_1_0
guint mr_turn_get_joker_after (const MrTurn *self, guint joker);

MR_AVAILABLE_IN_1_0
gboolean mr_turn_accepts_set (MrTurn *self, const MrTiles *set);
MR_AVAILABLE_IN_1_0
gboolean mr_turn_could_play (MrTurn *self);

MR_AVAILABLE_IN_1_1
int mr_turn_get_seat (const MrTurn *self);
MR_AVAILABLE_IN_1_1
guint mr_turn_get_number (const MrTurn *self);
MR_AVAILABLE_IN_1_1
guint mr_turn_get_time_used (const MrTurn *self);
MR_AVAILABLE_IN_1_1
const MrTiles *mr_turn_get_drawn (const MrTurn *self);
MR_AVAILABLE_IN_1_1
guint mr_turn_value_set (MrTurn *self, const MrTiles *set);
MR_AVAILABLE_IN_1_1
const MrTiles *mr_turn_get_listed_set (const MrTurn *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrTurn, mr_turn_unref)

G_END_DECLS
