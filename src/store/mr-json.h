/* The one way in for JSON that came from outside. */

#pragma once

#include "mr-rules.h"
#include "mr-table.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MR_JSON_MAX_MEGABYTES 16
#define MR_JSON_MAX_BYTES ((gsize) MR_JSON_MAX_MEGABYTES * 1024 * 1024)
#define MR_JSON_MAX_DEPTH 32
#define MR_JSON_MAX_MEMBERS 1000

/* Strict JSON that holds one object, in UTF-8 or, with a BOM, UTF-16. What is too long, too deep or
 * would take too much memory is MR_ERROR_FILE_TOO_LARGE, and anything else MR_ERROR_FILE_DAMAGED.
 * No message speaks of a file or names one. @length is -1 for text that ends in a nul. */
JsonObject *mr_json_parse (const char *text, gssize length, GError **error);
JsonObject *mr_json_parse_bytes (GBytes *bytes, GError **error);
/* Adds G_IO_ERROR, such as G_IO_ERROR_NOT_FOUND. */
JsonObject *mr_json_load (GFile *file, GCancellable *cancellable, GError **error);

/* A stored format begins with "format" and "version". The check gives MR_ERROR_FILE_DAMAGED for
 * another format, and MR_ERROR_FILE_TOO_NEW for a version above @version. */
JsonObject *mr_json_new_format (const char *format, int version);
gboolean mr_json_check_format (JsonObject *object, const char *format, int version, GError **error);

/* Replaces @file atomically. */
gboolean mr_json_save (JsonObject *object, GFile *file, GCancellable *cancellable, GError **error);
/* The same for a local file that only its owner may read. */
gboolean mr_json_save_private (JsonObject *object, GFile *file, GError **error);

/* Set MR_ERROR_FILE_DAMAGED and return FALSE. */
gboolean mr_fail_damaged (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean mr_fail_member (GError **error, const char *name);

/* Whether the member is there and is not null: the test for an optional one. */
gboolean mr_json_has (JsonObject *object, const char *name);

/* Each fails, with an error that names the member, if it is missing or holds something else.
 * Strings, arrays and objects are borrowed from @object. */
const char *mr_json_get_string (JsonObject *object, const char *name, GError **error);
JsonObject *mr_json_get_object (JsonObject *object, const char *name, GError **error);
/* Every element is a @type: G_TYPE_STRING, G_TYPE_BOOLEAN, G_TYPE_INT64, JSON_TYPE_OBJECT or
 * JSON_TYPE_ARRAY. */
JsonArray *mr_json_get_array (JsonObject *object, const char *name, GType type, GError **error);
JsonArray *mr_json_get_sized_array (
    JsonObject *object, const char *name, GType type, guint fewest, guint most, GError **error);
gboolean
mr_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error);
gboolean mr_json_get_int (
    JsonObject *object, const char *name, int lowest, int highest, int *value, GError **error);
gboolean mr_json_get_table (JsonObject *object, const char *name, MrTable *table, GError **error);
gboolean mr_json_get_rack (JsonObject *object, const char *name, MrTiles *rack, GError **error);
/* A seed is a string of digits, because most JSON tools round numbers past 2^53. */
gboolean mr_json_get_seed (JsonObject *object, const char *name, guint64 *seed, GError **error);
/* The member "rules", named by "rules-name" if that is there. */
MrRules *mr_json_dup_rules (JsonObject *object, GError **error);

void mr_json_set_table (JsonObject *object, const char *name, const MrTable *table);
void mr_json_set_tiles (JsonObject *object, const char *name, const MrTiles *tiles);
void mr_json_set_seed (JsonObject *object, const char *name, guint64 seed);

G_END_DECLS
