/* Typed members of a JSON object. */

#include "config.h"

#include "mr-error.h"
#include "mr-json-private.h"
#include "mr-notation.h"
#include "mr-number.h"
#include "mr-rules-io.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Far more than anyone types. Laying out megabytes of name would freeze the window. */
#define MAX_NAME_CHARACTERS 500

gboolean
mr_fail_member (GError **error, const char *name)
{
  /* Translators: %s is the name of a field in a JSON file, such as "seats". */
  return mr_fail_damaged (error, _ ("The field “%s” holds a value that does not belong there."),
                          name);
}

/* Some tools write every number with a fraction, as in 3.0. */
static gboolean
holds (JsonNode *node, GType type)
{
  if (type == G_TYPE_INT64 && json_node_get_value_type (node) == G_TYPE_DOUBLE)
    {
      double number = json_node_get_double (node);

      return number == floor (number) && fabs (number) <= G_MAXINT;
    }
  return json_node_get_value_type (node) == type;
}

static JsonNode *
get_member (JsonObject *object, const char *name, GType type, GError **error)
{
  JsonNode *node = json_object_get_member (object, name);

  if (node == NULL)
    mr_fail_damaged (error, _ ("The field “%s” is missing."), name);
  else if (!holds (node, type))
    mr_fail_member (error, name);
  else
    return node;
  return NULL;
}

gboolean
mr_json_has (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node);
}

const char *
mr_json_get_string (JsonObject *object, const char *name, GError **error)
{
  JsonNode *node = get_member (object, name, G_TYPE_STRING, error);

  return node == NULL ? NULL : json_node_get_string (node);
}

JsonObject *
mr_json_get_object (JsonObject *object, const char *name, GError **error)
{
  JsonNode *node = get_member (object, name, JSON_TYPE_OBJECT, error);

  return node == NULL ? NULL : json_node_get_object (node);
}

JsonArray *
mr_json_get_array (JsonObject *object, const char *name, GType type, GError **error)
{
  JsonNode *node = get_member (object, name, JSON_TYPE_ARRAY, error);

  if (node == NULL)
    return NULL;

  JsonArray *array = json_node_get_array (node);

  for (guint i = 0; i < json_array_get_length (array); i++)
    if (!holds (json_array_get_element (array, i), type))
      {
        mr_fail_member (error, name);
        return NULL;
      }
  return array;
}

JsonArray *
mr_json_get_sized_array (
    JsonObject *object, const char *name, GType type, guint fewest, guint most, GError **error)
{
  JsonArray *array = mr_json_get_array (object, name, type, error);

  if (array == NULL
      || (json_array_get_length (array) >= fewest && json_array_get_length (array) <= most))
    return array;
  mr_fail_member (error, name);
  return NULL;
}

gboolean
mr_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error)
{
  JsonNode *node = get_member (object, name, G_TYPE_BOOLEAN, error);

  if (node != NULL)
    *value = json_node_get_boolean (node);
  return node != NULL;
}

gboolean
mr_json_get_int (
    JsonObject *object, const char *name, int lowest, int highest, int *value, GError **error)
{
  JsonNode *node = get_member (object, name, G_TYPE_INT64, error);

  if (node == NULL)
    return FALSE;
  if (json_node_get_int (node) < lowest || json_node_get_int (node) > highest)
    return mr_fail_damaged (error, _ ("The field “%1$s” must be from %2$d to %3$d."), name, lowest,
                            highest);
  *value = json_node_get_int (node);
  return TRUE;
}

gboolean
mr_json_get_table (JsonObject *object, const char *name, MrTable *table, GError **error)
{
  const char *text = mr_json_get_string (object, name, error);

  return text != NULL && mr_parse_table (text, table, error);
}

gboolean
mr_json_get_rack (JsonObject *object, const char *name, MrTiles *rack, GError **error)
{
  const char *text = mr_json_get_string (object, name, error);

  return text != NULL && mr_parse_rack (text, rack, error);
}

gboolean
mr_json_get_seed (JsonObject *object, const char *name, guint64 *seed, GError **error)
{
  const char *text = mr_json_get_string (object, name, error);

  return text != NULL
         && (mr_parse_number (text, 0, G_MAXUINT64, seed) || mr_fail_member (error, name));
}

char *
mr_json_dup_name (JsonObject *object, const char *name)
{
  const char *text = mr_json_get_string (object, name, NULL);

  return text == NULL
             ? NULL
             : g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_NAME_CHARACTERS));
}

MrRules *
mr_json_dup_rules (JsonObject *object, GError **error)
{
  JsonNode *node = get_member (object, "rules", JSON_TYPE_OBJECT, error);

  if (node == NULL
      || (mr_json_has (object, "rules-name")
          && mr_json_get_string (object, "rules-name", error) == NULL))
    return NULL;

  g_autofree char *name = mr_json_dup_name (object, "rules-name");
  MrRules *rules = mr_rules_new_from_json (node, error);

  if (rules != NULL)
    mr_rules_set_name (rules, name);
  return rules;
}

void
mr_json_set_table (JsonObject *object, const char *name, const MrTable *table)
{
  g_autofree char *text = mr_table_to_string (table);

  json_object_set_string_member (object, name, text);
}

void
mr_json_set_tiles (JsonObject *object, const char *name, const MrTiles *tiles)
{
  g_autofree char *text = mr_tiles_to_string (tiles);

  json_object_set_string_member (object, name, text);
}

void
mr_json_set_seed (JsonObject *object, const char *name, guint64 seed)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  json_object_set_string_member (object, name, text);
}

JsonObject *
mr_json_new_format (const char *format, int version)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", version);
  return object;
}

gboolean
mr_json_check_format (JsonObject *object, const char *format, int version, GError **error)
{
  int found = 0;

  if (g_strcmp0 (mr_json_get_string (object, "format", NULL), format) != 0)
    /* Translators: %s is a code such as "meldrack-match". The field's name is not translated. */
    return mr_fail_damaged (error, _ ("It is another kind of file: its “format” is not “%s”."),
                            format);
  if (!mr_json_get_int (object, "version", 1, G_MAXINT, &found, error))
    return FALSE;
  if (found <= version)
    return TRUE;
  g_set_error (
      error, MR_ERROR, MR_ERROR_FILE_TOO_NEW,
      _ ("It needs a newer Meldrack: its format is version %1$d, and this release reads up to version %2$d."),
      found, version);
  return FALSE;
}
