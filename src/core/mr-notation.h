#pragma once

#include "mr-table.h"

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_0
gboolean mr_parse_table (const char *text, MrTable *table, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_parse_tiles (const char *text, MrTiles *tiles, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_parse_rack (const char *text, MrTiles *rack, GError **error);

MR_AVAILABLE_IN_1_0
char *mr_tile_to_string (MrTile tile);
MR_AVAILABLE_IN_1_0
char *mr_tiles_to_string (const MrTiles *self);
MR_AVAILABLE_IN_1_0
char *mr_table_to_string (const MrTable *self);

G_END_DECLS
