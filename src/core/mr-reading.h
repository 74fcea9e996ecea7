#pragma once

#include "mr-set.h"
#include "mr-table.h"

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_0
void mr_set_list_readings (const MrTiles *set, MrWrap wrap, MrTable *readings);
MR_AVAILABLE_IN_1_0
void mr_table_read_jokers (MrTable *self, const MrTable *before, MrWrap wrap);
MR_AVAILABLE_IN_1_0
void mr_table_sort_sets (MrTable *self, MrWrap wrap);

G_END_DECLS
