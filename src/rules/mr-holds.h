#pragma once

#include "mr-setup.h"

G_BEGIN_DECLS

#define MR_TYPE_HOLDS (mr_holds_get_type ())

typedef struct _MrHolds MrHolds;

MR_AVAILABLE_IN_1_1
GType mr_holds_get_type (void);
MR_AVAILABLE_IN_1_1
MrHolds *mr_holds_ref (MrHolds *self);
MR_AVAILABLE_IN_1_1
void mr_holds_unref (MrHolds *self);
MR_AVAILABLE_IN_1_1
MrHold mr_holds_get (const MrHolds *self, guint set_index);
MR_AVAILABLE_IN_1_1
void mr_holds_set (MrHolds *self, guint set_index, MrHold hold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrHolds, mr_holds_unref)

G_END_DECLS
