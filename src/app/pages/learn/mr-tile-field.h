#pragma once

#include "mr-table.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_TILE_FIELD (mr_tile_field_get_type ())

/* A card in which tile notation is typed, and shown as tiles. It never changes what was typed.
 * Properties: "title" and "placeholder". In a template, a child of type "suffix" goes beside the
 * title, and any other at the foot of the card.
 * Signals: "changed"; "chosen" when it takes the focus; "entered" when Enter is pressed. */
G_DECLARE_FINAL_TYPE (MrTileField, mr_tile_field, MR, TILE_FIELD, AdwBin)

/* Beside the title. */
void mr_tile_field_add_suffix (MrTileField *self, GtkWidget *widget);

const char *mr_tile_field_get_text (MrTileField *self);
void mr_tile_field_set_text (MrTileField *self, const char *text);
/* As mr_notation_press(), at the cursor. */
void mr_tile_field_press (MrTileField *self, const char *word);
/* Shows these in place of the plain reading of the text, until that changes. */
void mr_tile_field_show_tiles (MrTileField *self, const MrTable *table);

/* A problem is shown once typing pauses. NULL clears it. */
void mr_tile_field_set_problem (MrTileField *self, const char *problem);
/* If there is a problem, shows and announces it now, takes the focus and returns TRUE. */
gboolean mr_tile_field_complain (MrTileField *self);

G_END_DECLS
