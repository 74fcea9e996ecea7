#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_TYPE_DRAW (mr_draw_get_type ())

typedef struct _MrDraw MrDraw;

MR_AVAILABLE_IN_1_1
GType mr_draw_get_type (void);
MR_AVAILABLE_IN_1_1
MrDraw *mr_draw_ref (MrDraw *self);
MR_AVAILABLE_IN_1_1
void mr_draw_unref (MrDraw *self);
MR_AVAILABLE_IN_1_1
guint mr_draw_get_tiles (const MrDraw *self);
MR_AVAILABLE_IN_1_1
void mr_draw_set_tiles (MrDraw *self, guint tiles);
MR_AVAILABLE_IN_1_1
gboolean mr_draw_get_again (const MrDraw *self);
MR_AVAILABLE_IN_1_1
void mr_draw_set_again (MrDraw *self, gboolean again);
MR_AVAILABLE_IN_1_1
gboolean mr_draw_get_then_play (const MrDraw *self);
MR_AVAILABLE_IN_1_1
void mr_draw_set_then_play (MrDraw *self, gboolean then_play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrDraw, mr_draw_unref)

G_END_DECLS
