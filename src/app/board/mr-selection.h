#pragma once

#include "draft/mr-ids.h"
#include "mr-piece.h"

G_BEGIN_DECLS

/* The pieces that the player has chosen, in that order. It keeps their marks up to date. */
typedef struct _MrSelection MrSelection;

MrSelection *mr_selection_new (void);
void mr_selection_free (MrSelection *self);

void mr_selection_set (MrSelection *self, MrPiece *piece, gboolean selected);
void mr_selection_clear (MrSelection *self);
/* The piece that was chosen last, or NULL if there is none. */
MrPiece *mr_selection_get_last (MrSelection *self);
void mr_selection_get_ids (MrSelection *self, MrIds *ids);

/* A rubber band adds to what was selected when it began. */
void mr_selection_begin_band (MrSelection *self);
gboolean mr_selection_had_before_band (MrSelection *self, MrPiece *piece);

G_END_DECLS
