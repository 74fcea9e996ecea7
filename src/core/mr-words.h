/* Tiles, lists and scores as they are written inside a translated sentence. */

#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_1
char *mr_tile_dup_phrase (MrTile tile);
MR_AVAILABLE_IN_1_1
char *mr_tiles_dup_phrase (const MrTiles *self);
MR_AVAILABLE_IN_1_1
char *mr_format_list (const char *const *items);
MR_AVAILABLE_IN_1_1
char *mr_join_sentences (const char *const *sentences);
MR_AVAILABLE_IN_1_1
char *mr_format_score (int score);

G_END_DECLS
