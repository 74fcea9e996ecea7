/* The view state, as JSON:
 *
 *   { "version": 1,
 *     "table": [ { "tiles": "R5 R6 R7", "row": 0, "column": 2 }, … ],
 *     "racks": [ { "by-hand": false, "sorted": "color",
 *                  "slots": [ { "tiles": "B1", "row": 0, "column": 0, "drawn": true }, … ] }, … ],
 *     "draft": "R5 R6 R7 | B1",
 *     "turns": { "7": "2915307 0 2 0 24", … } }
 *
 * A turn is found by how many tiles it left on the table. It has a checksum of the sets, and then the
 * row and column of each, in the order of their own checksums.
 */

#include "mr-notation.h"
#include "mr-scene.h"

#include <stdlib.h>

#define VERSION 1
#define MAX_ROW MR_MAX_TILES
#define MAX_COLUMN 2048

static const char *const sort_names[] = {
  [MR_SORT_BY_COLOR] = "color",
  [MR_SORT_BY_NUMBER] = "number",
  [MR_SORT_SETS_FIRST] = "sets",
};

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
save_table (const MrPlacedTable *placed)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < placed->table.n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (&placed->table, i, &set);
      add_placed (array, &set, placed->spots[i]);
    }
  return array;
}

/* The first @n_held entries are saved even if they are away, as tiles laid in the draft are. */
static JsonObject *
save_rack (const MrRackLayout *layout, guint n_held)
{
  JsonObject *rack = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < layout->tiles.len; i++)
    if (i < n_held || !layout->away[i])
      {
        JsonObject *entry =
            add_placed (array, &(MrTiles){ 1, { layout->tiles.tiles[i] } }, layout->spots[i]);

        if (layout->drawn[i])
          json_object_set_boolean_member (entry, "drawn", TRUE);
        if (layout->away[i])
          json_object_set_boolean_member (entry, "laid", TRUE);
      }
  json_object_set_boolean_member (rack, "by-hand", layout->by_hand);
  if (layout->is_sorted)
    json_object_set_string_member (rack, "sorted", sort_names[layout->sort]);
  json_object_set_array_member (rack, "slots", array);
  return rack;
}

static void
copy_turn (JsonObject *from, const char *name, JsonNode *turn, gpointer to)
{
  if (json_node_get_value_type (turn) == G_TYPE_STRING && json_object_get_size (to) <= MR_MAX_TILES)
    json_object_set_string_member (to, name, json_node_get_string (turn));
}

JsonNode *
mr_scene_save (MrScene *self, const MrPlacedTable *resting, const MrTable *draft)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *turns = json_object_new ();
  JsonArray *racks = json_array_new ();
  guint n_held = self->now.arrangement.tiles.len - self->n_fixed;
  MrPlacedTable placed;

  mr_placed_table_init (&placed, &self->now.arrangement, &self->kept_table);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    json_array_add_object_element (
        racks, save_rack (&self->kept_racks[seat], seat == self->seat ? n_held : 0));
  json_object_foreach_member (self->turn_layouts, copy_turn, turns);

  json_object_set_int_member (root, "version", VERSION);
  json_object_set_array_member (root, "table", save_table (resting != NULL ? resting : &placed));
  json_object_set_array_member (root, "racks", racks);
  json_object_set_object_member (root, "turns", turns);
  if (draft != NULL)
    {
      g_autofree char *text = mr_table_to_string (draft);

      json_object_set_string_member (root, "draft", text);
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
read_sets (JsonNode *array, MrPlacedTable *placed)
{
  *placed = (MrPlacedTable){ 0 };
  for (guint i = 0; i < MR_MAX_TILES; i++)
    {
      MrTiles set;
      MrSpot spot;

      if (read_placed (get_element (array, i), &set, &spot)
          && placed->table.all.len + set.len <= MR_MAX_TILES)
        {
          placed->spots[placed->table.n_sets] = spot;
          mr_table_add_set (&placed->table, &set);
        }
    }
}

static void
read_rack (JsonNode *rack, MrRackLayout *layout)
{
  JsonNode *array = get_member (rack, "slots", JSON_TYPE_ARRAY);
  JsonNode *sorted = get_member (rack, "sorted", G_TYPE_STRING);

  *layout = (MrRackLayout){ .by_hand = read_flag (rack, "by-hand") };
  for (guint i = 0; sorted != NULL && !layout->by_hand && i < G_N_ELEMENTS (sort_names); i++)
    if (g_str_equal (json_node_get_string (sorted), sort_names[i]))
      *layout = (MrRackLayout){ .is_sorted = TRUE, .sort = i };
  for (guint i = 0; i < MR_MAX_TILES; i++)
    {
      JsonNode *entry = get_element (array, i);
      MrTiles tiles;
      MrSpot spot;

      if (!read_placed (entry, &tiles, &spot) || tiles.len != 1)
        continue;
      layout->spots[layout->tiles.len] = spot;
      layout->drawn[layout->tiles.len] = read_flag (entry, "drawn");
      layout->away[layout->tiles.len] =
          read_flag (entry, "laid") || mr_rack_layout_find (layout, spot) >= 0;
      mr_tiles_append (&layout->tiles, mr_tile_get_bare (tiles.tiles[0]));
    }
}

gboolean
mr_view_state_is_known (JsonNode *state)
{
  return read_number (state, "version", VERSION) == VERSION;
}

gboolean
mr_view_state_get_draft (JsonNode *state, MrTable *draft)
{
  return read_table (state, "draft", draft);
}

void
mr_scene_recall (MrScene *self, JsonNode *state)
{
  JsonNode *turns =
      mr_view_state_is_known (state) ? get_member (state, "turns", JSON_TYPE_OBJECT) : NULL;

  json_object_unref (self->turn_layouts);
  self->turn_layouts = json_object_new ();
  self->is_replay = turns != NULL;
  if (turns != NULL)
    json_object_foreach_member (json_node_get_object (turns), copy_turn, self->turn_layouts);
}

void
mr_scene_restore (MrScene *self, JsonNode *state)
{
  JsonNode *racks = get_member (state, "racks", JSON_TYPE_ARRAY);
  MrPlacedTable placed;

  mr_scene_recall (self, state);
  self->is_replay = FALSE;
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    read_rack (get_element (racks, seat), &self->kept_racks[seat]);
  read_sets (get_member (state, "table", JSON_TYPE_ARRAY), &placed);
  mr_scene_impose (self, &placed, &self->kept_racks[self->seat]);
}

static guint32
scramble (guint32 value)
{
  value *= 0x9e3779b1U;
  return (value ^ value >> 15) * 0x85ebca77U;
}

/* Neither the order of the sets nor that of their tiles changes the checksum or @order. */
static guint32
sum_up (const MrTable *table, MrIds *order)
{
  guint32 sums[MR_MAX_TILES] = { 0 };
  guint32 total = 0;

  order->len = 0;
  for (guint set = 0, i = 0; set < table->n_sets; set++)
    {
      guint place = set;

      for (; i < table->ends[set]; i++)
        sums[set] += scramble (mr_tile_get_bare (table->all.tiles[i]));
      while (place > 0 && sums[order->ids[place - 1]] > sums[set])
        place--;
      mr_ids_insert (order, place, set);
      total += scramble (sums[set]);
    }
  return total;
}

void
mr_scene_note_turn (MrScene *self)
{
  if (self->is_replay || self->in_passing || self->n_fixed == 0
      || self->kept_table.sets.all.len != self->n_fixed)
    return;

  g_autofree char *name = g_strdup_printf ("%u", self->n_fixed);
  g_autoptr (GString) text = g_string_new (NULL);
  MrPlacedTable placed;
  MrIds order;

  mr_placed_table_init (&placed, &self->now.arrangement, &self->kept_table);
  g_string_printf (text, "%u", sum_up (&placed.table, &order));
  for (guint i = 0; i < order.len; i++)
    g_string_append_printf (text, " %d %d", placed.spots[order.ids[i]].row,
                            placed.spots[order.ids[i]].col);
  json_object_set_string_member (self->turn_layouts, name, text->str);
}

gboolean
mr_scene_find_turn (MrScene *self, const MrTable *table, MrPlacedTable *placed)
{
  g_autofree char *name = g_strdup_printf ("%u", table->all.len);
  const char *text = json_object_get_string_member_with_default (self->turn_layouts, name, NULL);
  char *rest;
  MrIds order;

  *placed = (MrPlacedTable){ *table };
  if (!self->is_replay || text == NULL || strtoul (text, &rest, 10) != sum_up (table, &order))
    return FALSE;
  for (guint i = 0; i < order.len; i++)
    {
      gulong row = strtoul (rest, &rest, 10);
      gulong col = strtoul (rest, &rest, 10);

      placed->spots[order.ids[i]] = (MrSpot){ MIN (row, MAX_ROW), MIN (col, MAX_COLUMN) };
    }
  return TRUE;
}
