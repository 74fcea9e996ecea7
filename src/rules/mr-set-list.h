#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_TYPE_SET_LIST (mr_set_list_get_type ())

typedef struct _MrSetList MrSetList;

MR_AVAILABLE_IN_1_1
GType mr_set_list_get_type (void);
MR_AVAILABLE_IN_1_1
MrSetList *mr_set_list_ref (MrSetList *self);
MR_AVAILABLE_IN_1_1
void mr_set_list_unref (MrSetList *self);
MR_AVAILABLE_IN_1_1
void mr_set_list_add (MrSetList *self, const MrTiles *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSetList, mr_set_list_unref)

G_END_DECLS
