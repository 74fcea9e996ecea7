/* Rules from JSON, from the presets and from a command line. */

#include "config.h"

#include "mr-rules-io.h"

#include "mr-error.h"
#include "mr-install-private.h"
#include "mr-plugin-private.h"
#include "mr-rules-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

#define PRESET_PATH "/meldrack/presets/"

static GVariant *
value_from_json (JsonNode *node)
{
  switch (JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_INVALID)
    {
    case G_TYPE_BOOLEAN:
      return g_variant_new_boolean (json_node_get_boolean (node));
    case G_TYPE_INT64:
      return g_variant_new_int64 (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      {
        char text[G_ASCII_DTOSTR_BUF_SIZE];

        return g_variant_new_string (
            g_ascii_formatd (text, sizeof text, "%.12g", json_node_get_double (node)));
      }
    case G_TYPE_STRING:
      return g_variant_new_take_string (g_utf8_make_valid (json_node_get_string (node), -1));
    default:
      return NULL;
    }
}

static gboolean
refuse_json (GError **error)
{
  g_set_error (error, MR_ERROR, MR_ERROR_RULES,
               /* Translators: %s is an example in JSON. */
               _ ("Rules must be an object of plugins and their settings, such as %s."),
               "{\"plugin\": {\"key\": 1}}");
  return FALSE;
}

static gboolean
add_from_json (MrRules *self, const char *id, JsonNode *settings, GError **error)
{
  JsonObjectIter iter;
  const char *key = NULL;
  JsonNode *node = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (settings))
    return refuse_json (error);

  mr_rules_add (self, id);
  json_object_iter_init_ordered (&iter, json_node_get_object (settings));
  while (mr_rules_check_size (self, error))
    {
      if (!json_object_iter_next_ordered (&iter, &key, &node))
        return TRUE;

      GVariant *value = value_from_json (node);

      if (value == NULL)
        return refuse_json (error);
      mr_rules_set_value (self, id, key, value);
    }
  return FALSE;
}

/**
 * mr_rules_new_from_json:
 * @node: an object such as `{"opening-minimum": {"points": 50}}`
 * @error: return location for an error
 *
 * Returns: (transfer full): the rules, not yet resolved, or %NULL
 */
MrRules *
mr_rules_new_from_json (JsonNode *node, GError **error)
{
  g_return_val_if_fail (node != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrRules) self = mr_rules_new ();
  JsonObjectIter iter;
  const char *id = NULL;
  JsonNode *settings = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    {
      refuse_json (error);
      return NULL;
    }
  json_object_iter_init_ordered (&iter, json_node_get_object (node));
  while (json_object_iter_next_ordered (&iter, &id, &settings))
    if (!add_from_json (self, id, settings, error))
      return NULL;
  return g_steal_pointer (&self);
}

/**
 * mr_rules_to_json:
 * @self: some rules
 *
 * Returns: (transfer full): an object of the plugins that are on; the name is not part of it
 */
JsonNode *
mr_rules_to_json (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);

      json_builder_set_member_name (builder, entry->id);
      json_builder_begin_object (builder);
      for (guint j = 0; j < entry->values->len; j++)
        {
          const MrRulesValue *value = &g_array_index (entry->values, MrRulesValue, j);

          json_builder_set_member_name (builder, value->key);
          json_builder_add_value (builder, json_gvariant_serialize (value->value));
        }
      json_builder_end_object (builder);
    }
  json_builder_end_object (builder);
  return json_builder_get_root (builder);
}

/**
 * mr_rules_dup_preset_ids:
 *
 * Returns: (transfer full): the presets, in the order in which to offer them; the default is first
 */
char **
mr_rules_dup_preset_ids (void)
{
  g_autoptr (GBytes) index = g_resources_lookup_data (PRESET_PATH "index", 0, NULL);
  g_autofree char *text = g_strdup (g_bytes_get_data (index, NULL));

  return g_strsplit (g_strstrip (text), "\n", -1);
}

/**
 * mr_rules_new_preset:
 * @id: a preset, in any letter case
 *
 * Returns: (transfer full) (nullable): its rules, not yet resolved, with a translated name
 */
MrRules *
mr_rules_new_preset (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autofree char *folded = g_ascii_strdown (id, -1);
  g_autofree char *path = g_strconcat (PRESET_PATH, folded, ".meldrules", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  MrRules *self = bytes != NULL ? mr_rules_new_from_bytes (bytes, NULL, NULL) : NULL;

  if (self != NULL)
    {
      mr_install_bind ();
      mr_rules_set_name (self, g_dgettext (GETTEXT_PACKAGE, self->name));
      mr_rules_set_description (self, g_dgettext (GETTEXT_PACKAGE, self->description));
    }
  return self;
}

static MrRules *
new_from_preset_or_file (const char *name, GError **error)
{
  g_auto (GStrv) presets = mr_rules_dup_preset_ids ();
  MrRules *preset = mr_rules_new_preset (name != NULL ? name : presets[0]);

  if (preset != NULL)
    return preset;
  if (g_file_test (name, G_FILE_TEST_EXISTS))
    {
      g_autoptr (GFile) file = g_file_new_for_path (name);

      return mr_rules_new_from_file (file, NULL, error);
    }

  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *list = g_strjoinv (", ", presets);

  g_set_error (error, MR_ERROR, MR_ERROR_RULES,
               _ ("“%1$s” is neither a file nor one of the presets: %2$s."), shown, list);
  return NULL;
}

static gboolean
apply_option (MrRules *self, const char *option, GPtrArray *named, GError **error)
{
  g_autofree char *id = g_utf8_make_valid (option, -1);
  char *key = id + strcspn (id, ".=");
  char *value = strchr (key, '=');

  if (*key != '\0' && (value == NULL || value == key))
    {
      g_autofree char *quoted = mr_excerpt (option, -1);

      g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                   _ ("“%s” is neither PLUGIN nor PLUGIN.KEY=VALUE."), quoted);
      return FALSE;
    }
  if (value != NULL)
    *key++ = *value++ = '\0';

  /* An option replaces a preset's choice, but two options that clash stay for resolving to refuse. */
  mr_rules_choose (self, g_strstrip (id));
  for (guint i = 0; i < named->len; i++)
    mr_rules_add (self, g_ptr_array_index (named, i));
  if (value != NULL)
    mr_rules_set_value (self, id, g_strstrip (key), g_variant_new_string (value));
  g_ptr_array_add (named, g_steal_pointer (&id));
  return TRUE;
}

/**
 * mr_rules_new_from_options:
 * @preset_or_file: (nullable) (type filename): the value of `--rules`
 * @with: (nullable) (array zero-terminated=1): the values of `--with`
 * @error: return location for an error
 *
 * Returns: (transfer full): the rules, not yet resolved, or %NULL. Rules that @with changed lose
 *   their name
 */
MrRules *
mr_rules_new_from_options (const char *preset_or_file, const char *const *with, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrRules) self = new_from_preset_or_file (preset_or_file, error);
  g_autoptr (GPtrArray) named = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; self != NULL && with != NULL && with[i] != NULL; i++)
    {
      if (!apply_option (self, with[i], named, error))
        return NULL;
      mr_rules_set_name (self, NULL);
      mr_rules_set_description (self, NULL);
    }
  return g_steal_pointer (&self);
}
