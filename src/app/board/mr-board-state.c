/* The view state, as JSON:
 *
 *   { "version": 1,
 *     "table": [ { "tiles": "R5 R6 R7", "row": 0, "column": 2 }, … ],
 *     "racks": [ { "by-hand": true,
 *                  "slots": [ { "tiles": "B1", "row": 0, "column": 0, "drawn": true }, … ] }, … ],
 *     "draft": "R5 R6 R7 | B1" }
 */

#include "mr-board-private.h"
#include "mr-notation.h"

#define VERSION 1
#define MAX_ROW MR_MAX_TILES
#define MAX_COLUMN 2048

static JsonObject *
add_placed (JsonArray *array, const MrTiles *tiles, MrSpot spot)
{
  JsonObject *object = json_object_new ();
  g_autofree char *text = mr_tiles_to_string (tiles);

  json_object_set_string_member (object, "tiles", text);
  json_object_set_int_member (object, "row", spot.row);
  json_object_set_int_member (object, "column", spot.col);
  json_array_add_object_element (array, object);
  return object;
}

static JsonArray *
save_table (const MrPlacedTable *memory)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < memory->table.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&memory->table, i, &set);
      add_placed (array, &set, memory->spots[i]);
    }
  return array;
}

/* The first @n_held entries are saved even if they are away, as tiles laid in the draft are. */
static JsonObject *
save_shelf (const MrRackLayout *shelf, guint n_held)
{
  JsonObject *rack = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < shelf->tiles.len; i++)
    if (i < n_held || !shelf->away[i])
      {
        JsonObject *entry =
            add_placed (array, &(MrTiles){ 1, { shelf->tiles.tiles[i] } }, shelf->spots[i]);

        if (shelf->drawn[i])
          json_object_set_boolean_member (entry, "drawn", TRUE);
        if (shelf->away[i])
          json_object_set_boolean_member (entry, "laid", TRUE);
      }
  json_object_set_boolean_member (rack, "by-hand", shelf->by_hand);
  json_object_set_array_member (rack, "slots", array);
  return rack;
}

JsonNode *
mr_board_save (MrBoard *self, gboolean with_draft)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *racks = json_array_new ();
  MrPlacedTable memory = self->playback.end_layout;

  if (!self->playback.is_repeat)
    mr_placed_table_init (&memory, &self->scene.arrangement, &self->placed_layout);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    json_array_add_object_element (
        racks, seat == self->seat ? save_shelf (&self->placed_shelf,
                                                self->scene.arrangement.tiles.len - self->n_fixed)
                                  : save_shelf (&self->other_shelves[seat], 0));

  json_object_set_int_member (root, "version", VERSION);
  json_object_set_array_member (root, "table", save_table (&memory));
  json_object_set_array_member (root, "racks", racks);
  if (with_draft && self->draft != NULL && mr_draft_is_modified (self->draft))
    {
      g_autofree char *draft = mr_table_to_string (mr_draft_get_table (self->draft));

      json_object_set_string_member (root, "draft", draft);
    }
  return json_node_init_object (json_node_alloc (), root);
}

/* NULL unless @node is an object with such a member of @type. */
static JsonNode *
get_member (JsonNode *node, const char *name, GType type)
{
  JsonNode *member = node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && json_node_get_value_type (member) == type ? member : NULL;
}

static JsonNode *
get_element (JsonNode *node, guint index)
{
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node)
      || index >= json_array_get_length (json_node_get_array (node)))
    return NULL;
  return json_array_get_element (json_node_get_array (node), index);
}

/* Negative unless the member is a number from 0 to @max. */
static int
read_number (JsonNode *node, const char *name, int max)
{
  JsonNode *member = get_member (node, name, G_TYPE_INT64);
  gint64 value = member != NULL ? json_node_get_int (member) : -1;

  return value >= 0 && value <= max ? (int) value : -1;
}

static gboolean
read_flag (JsonNode *node, const char *name)
{
  JsonNode *member = get_member (node, name, G_TYPE_BOOLEAN);

  return member != NULL && json_node_get_boolean (member);
}

static gboolean
read_table (JsonNode *node, const char *name, MrTable *table)
{
  JsonNode *member = get_member (node, name, G_TYPE_STRING);

  return member != NULL && mr_parse_table (json_node_get_string (member), table, NULL);
}

static gboolean
read_placed (JsonNode *node, MrTiles *tiles, MrSpot *spot)
{
  MrTable table;

  *spot = (MrSpot){ read_number (node, "row", MAX_ROW), read_number (node, "column", MAX_COLUMN) };
  if (spot->row < 0 || spot->col < 0 || !read_table (node, "tiles", &table))
    return FALSE;
  *tiles = table.all;
  return table.n_sets == 1;
}

static void
read_memory (JsonNode *array, MrPlacedTable *memory)
{
  *memory = (MrPlacedTable){ 0 };
  for (guint i = 0; i < MR_MAX_TILES; i++)
    {
      MrTiles set;
      MrSpot spot;

      if (read_placed (get_element (array, i), &set, &spot)
          && memory->table.all.len + set.len <= MR_MAX_TILES)
        {
          memory->spots[memory->table.n_sets] = spot;
          mr_table_add_set (&memory->table, &set);
        }
    }
}

static void
read_shelf (JsonNode *rack, MrRackLayout *shelf)
{
  JsonNode *array = get_member (rack, "slots", JSON_TYPE_ARRAY);

  *shelf = (MrRackLayout){ .by_hand = read_flag (rack, "by-hand") };
  for (guint i = 0; i < MR_MAX_TILES; i++)
    {
      JsonNode *entry = get_element (array, i);
      MrTiles tiles;
      MrSpot spot;

      if (!read_placed (entry, &tiles, &spot) || tiles.len != 1)
        continue;
      shelf->spots[shelf->tiles.len] = spot;
      shelf->drawn[shelf->tiles.len] = read_flag (entry, "drawn");
      shelf->away[shelf->tiles.len] =
          read_flag (entry, "laid") || mr_rack_layout_find (shelf, spot) >= 0;
      mr_tiles_append (&shelf->tiles, mr_tile_get_bare (tiles.tiles[0]));
    }
}

gboolean
mr_board_restore (MrBoard *self, JsonNode *state)
{
  JsonNode *racks = get_member (state, "racks", JSON_TYPE_ARRAY);
  MrPlacedTable memory;
  MrTable draft;

  if (read_number (state, "version", VERSION) != VERSION)
    return FALSE;
  mr_board_skip (self);
  if (self->draft != NULL && read_table (state, "draft", &draft))
    mr_draft_adopt (self->draft, &draft);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    read_shelf (get_element (racks, seat), &self->other_shelves[seat]);
  read_memory (get_member (state, "table", JSON_TYPE_ARRAY), &memory);
  mr_board_impose (self, &memory, &self->other_shelves[self->seat]);
  return TRUE;
}
