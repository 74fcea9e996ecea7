#pragma once

#include "mr-table.h"

G_BEGIN_DECLS

/* The faults of the standard game, in the order in which they are reported. */
#define MR_FAULT_TILE_NOT_HELD "tile-not-held"
#define MR_FAULT_TABLE_TILE_REMOVED "table-tile-removed"
#define MR_FAULT_NO_TILE_PLAYED "no-tile-played"
#define MR_FAULT_INVALID_SET "invalid-set"
#define MR_FAULT_OPENING_TOUCHES_TABLE "opening-touches-table"
#define MR_FAULT_OPENING_TOO_LOW "opening-too-low"
#define MR_FAULT_JOKER_NOT_REPLACED "joker-not-replaced"
#define MR_FAULT_JOKER_NEEDS_NEW_SET "joker-needs-new-set"

/* A play broke up or changed a set that a `hold_sets` hook holds. */
#define MR_FAULT_SET_HELD "set-held"

#define MR_TYPE_RULING (mr_ruling_get_type ())

typedef struct _MrRuling MrRuling;

MR_AVAILABLE_IN_1_0
GType mr_ruling_get_type (void);
MR_AVAILABLE_IN_1_0
MrRuling *mr_ruling_new (void);
MR_AVAILABLE_IN_1_0
MrRuling *mr_ruling_ref (MrRuling *self);
MR_AVAILABLE_IN_1_0
void mr_ruling_unref (MrRuling *self);

MR_AVAILABLE_IN_1_0
gboolean mr_ruling_is_legal (const MrRuling *self);
MR_AVAILABLE_IN_1_0
const char *mr_ruling_get_code (const MrRuling *self);
MR_AVAILABLE_IN_1_0
const char *mr_ruling_get_message (const MrRuling *self);
MR_AVAILABLE_IN_1_0
gboolean mr_ruling_is_marked (const MrRuling *self, guint tile_index);
MR_AVAILABLE_IN_1_0
guint mr_ruling_get_opening_points (const MrRuling *self);

MR_AVAILABLE_IN_1_0
void mr_ruling_accept (MrRuling *self);
MR_AVAILABLE_IN_1_0
void mr_ruling_refuse (MrRuling *self, const char *code, const char *message);
MR_AVAILABLE_IN_1_0
void mr_ruling_mark_tile (MrRuling *self, guint tile_index);
MR_AVAILABLE_IN_1_0
void mr_ruling_mark_set (MrRuling *self, const MrTable *after, guint set_index);
MR_AVAILABLE_IN_1_0
void mr_ruling_set_opening_points (MrRuling *self, guint points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrRuling, mr_ruling_unref)

G_END_DECLS
