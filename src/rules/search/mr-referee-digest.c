/* A digest is an object of `version`, `setup`, `complete` and `sets`. The last maps a set without
 * jokers to what it counts with its jokers in every place, in the catalogue's order and -1 where it
 * is refused, as pairs of a number of repeats and a value. */

#include "config.h"

#include "mr-referee-digest.h"

#include "mr-error.h"
#include "mr-notation.h"
#include "mr-referee-private.h"
#include "mr-referee-sets-private.h"

#include <glib/gi18n-lib.h>

#define DIGEST_VERSION 1

/* These bound the time and the memory that a digest can ask for. */
#define MAX_SETS 8192
#define MAX_PLACINGS 400000

typedef struct
{
  const MrSetup *setup;
  JsonObject *sets;
  guint n_sets_read;
  guint n_placings;
  JsonArray *values; /* of the set being read; NULL if the set-up has its way */
  guint next;
  gint64 repeats;
  gint64 value;
} Reading;

static JsonObject *
write_setup (const MrSetup *setup)
{
  g_autoptr (GVariant) facts = mr_setup_serialize (setup);
  JsonObject *object = json_object_new ();
  GVariantIter iter;
  const char *name;
  guint value;

  g_variant_iter_init (&iter, facts);
  while (g_variant_iter_next (&iter, "{&su}", &name, &value))
    json_object_set_int_member (object, name, value);
  return object;
}

static void
write_pattern (const MrSetup *setup, const MrPattern *pattern, JsonObject *sets)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (int[2]));
  gboolean differs = FALSE;
  int *last = NULL;
  MrTiles set;

  for (int jokers = 0; jokers >= 0;
       jokers = mr_pattern_next_jokers (pattern, mr_setup_get_jokers (setup), jokers))
    {
      const MrPlacing *placing = mr_pattern_find_placing (pattern, jokers);
      int run[2] = { 0, placing != NULL ? placing->value : MR_SET_REFUSED };

      mr_pattern_write (pattern, jokers, &set);
      differs |= run[1] != mr_setup_judge_set (setup, &set);
      if (last == NULL || last[1] != run[1])
        g_array_append_vals (runs, run, 1);
      last = &g_array_index (runs, int, 2 * runs->len - 2);
      last[0]++;
    }
  if (!differs)
    return;

  JsonArray *values = json_array_new ();

  for (guint i = 0; i < 2 * runs->len; i++)
    json_array_add_int_element (values, g_array_index (runs, int, i));
  mr_pattern_write (pattern, 0, &set);

  g_autofree char *name = mr_tiles_to_string (&set);

  json_object_set_array_member (sets, name, values);
}

/* Whether the set-up and the sets say all that the chain has to say about a play. */
static gboolean
is_complete (MrReferee *self, const MrCatalogue *catalogue)
{
  if (self->stands_in)
    return mr_stand_in_is_complete (self->chain->rule);
  for (guint i = 0; i < self->n_links; i++)
    if (MR_RULE_GET_IFACE (self->chain[i].rule)->hold_sets != NULL)
      return FALSE;
  return mr_referee_is_declared (self) && (catalogue == NULL || !catalogue->lacks_sets);
}

JsonNode *
mr_referee_to_digest (MrReferee *self, GError **error)
{
  const MrCatalogue *catalogue;

  if (!mr_referee_get_catalogue (self, NULL, &catalogue, error))
    return NULL;

  g_autoptr (JsonObject) digest = json_object_new ();
  JsonObject *sets = json_object_new ();

  for (guint i = 0; catalogue != NULL && i < catalogue->patterns->len; i++)
    write_pattern (self->setup, catalogue->patterns->pdata[i], sets);
  json_object_set_int_member (digest, "version", DIGEST_VERSION);
  json_object_set_object_member (digest, "setup", write_setup (self->setup));
  json_object_set_boolean_member (digest, "complete", is_complete (self, catalogue));
  json_object_set_object_member (digest, "sets", sets);
  return json_node_init_object (json_node_alloc (), digest);
}

static gboolean
read_number (JsonNode *node, gint64 lowest, gint64 highest, gint64 *number)
{
  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node)
      || json_node_get_value_type (node) != G_TYPE_INT64)
    return FALSE;
  *number = json_node_get_int (node);
  return *number >= lowest && *number <= highest;
}

static JsonObject *
read_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static MrSetup *
read_setup (JsonObject *object)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;
  gint64 value;

  if (object == NULL)
    return NULL;
  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &name, &node))
    {
      if (!g_utf8_validate (name, -1, NULL) || !read_number (node, 0, G_MAXUINT, &value))
        return NULL;
      g_variant_builder_add (&builder, "{su}", name, (guint) value);
    }

  g_autoptr (GVariant) facts = g_variant_ref_sink (g_variant_builder_end (&builder));

  return mr_setup_deserialize (facts);
}

static gboolean
is_used_up (const Reading *self)
{
  return self->values == NULL
         || (self->repeats == 0 && self->next == json_array_get_length (self->values));
}

static gboolean
start_set (Reading *self, const MrTiles *set)
{
  g_autofree char *name = mr_tiles_to_string (set);
  JsonNode *node = json_object_get_member (self->sets, name);

  if (!is_used_up (self) || (node != NULL && !JSON_NODE_HOLDS_ARRAY (node)))
    return FALSE;
  self->values = node != NULL ? json_node_get_array (node) : NULL;
  self->next = 0;
  self->n_sets_read += node != NULL;
  return TRUE;
}

static gboolean
read_next (Reading *self, gint64 lowest, gint64 highest, gint64 *number)
{
  return self->next < json_array_get_length (self->values)
         && read_number (json_array_get_element (self->values, self->next++), lowest, highest,
                         number);
}

static int
read_value (const MrTiles *set, gpointer data)
{
  Reading *self = data;

  if (++self->n_placings > MAX_PLACINGS
      || (mr_tiles_count_jokers (set) == 0 && !start_set (self, set)))
    return MR_SET_UNANSWERED;
  if (self->values == NULL)
    return mr_setup_judge_set (self->setup, set);
  if (self->repeats == 0
      && !(read_next (self, 1, MAX_PLACINGS, &self->repeats)
           && read_next (self, MR_SET_REFUSED, G_MAXINT16, &self->value)))
    return MR_SET_UNANSWERED;
  self->repeats--;
  return (int) self->value;
}

static MrCatalogue *
read_sets (const MrSetup *setup, JsonObject *sets)
{
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  Reading reading = { setup, sets };
  JsonObjectIter iter;
  const char *name;
  MrTiles set;

  if (json_object_get_size (sets) > MAX_SETS)
    return NULL;
  json_object_iter_init_ordered (&iter, sets);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    {
      if (!g_utf8_validate (name, -1, NULL) || !mr_parse_rack (name, &set, NULL) || set.len == 0
          || set.len > MR_N_NUMBERS || mr_tiles_count_jokers (&set) > 0)
        return NULL;
      g_array_append_val (named, set);
    }

  g_autoptr (MrCatalogue) catalogue = mr_catalogue_new (setup, named, read_value, &reading);

  return is_used_up (&reading) && reading.n_sets_read == named->len ? g_steal_pointer (&catalogue)
                                                                    : NULL;
}

static MrReferee *
read_digest (JsonObject *digest)
{
  g_autoptr (MrSetup) setup = read_setup (read_object (json_object_get_member (digest, "setup")));
  JsonObject *sets = read_object (json_object_get_member (digest, "sets"));
  JsonNode *complete = json_object_get_member (digest, "complete");

  if (setup == NULL || sets == NULL || complete == NULL || !JSON_NODE_HOLDS_VALUE (complete)
      || json_node_get_value_type (complete) != G_TYPE_BOOLEAN)
    return NULL;

  gboolean differs = json_object_get_size (sets) > 0;
  g_autoptr (MrCatalogue) catalogue = differs ? read_sets (setup, sets) : NULL;

  if (differs && catalogue == NULL)
    return NULL;
  return mr_stand_in_new_referee (setup, catalogue, json_node_get_boolean (complete));
}

MrReferee *
mr_referee_new_from_digest (JsonNode *digest, GError **error)
{
  JsonObject *object = read_object (digest);
  MrReferee *referee = NULL;
  gint64 version = 0;

  if (object != NULL
      && read_number (json_object_get_member (object, "version"), 1, G_MAXINT64, &version)
      && version == DIGEST_VERSION)
    referee = read_digest (object);

  if (version > DIGEST_VERSION)
    g_set_error_literal (
        error, MR_ERROR, MR_ERROR_FILE_TOO_NEW,
        _ ("This table’s rules come from a newer Meldrack. Update yours to play by them."));
  else if (referee == NULL)
    g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_DAMAGED,
                         _ ("This table’s rules are damaged and cannot be read."));
  return referee;
}
