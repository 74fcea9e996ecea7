/* JSON to and from text and files. */

#include "config.h"

#include "mr-error.h"
#include "mr-files.h"
#include "mr-json-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gboolean
mr_fail_damaged (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (MR_ERROR, MR_ERROR_FILE_DAMAGED, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* Gives UTF-8 without a byte order mark. */
static GBytes *
decode (GBytes *bytes, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (!mr_json_check_size (length, error))
    return NULL;
  if (length >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0)
    return g_bytes_new_from_bytes (bytes, 3, length - 3);
  if (length >= 2 && (memcmp (text, "\xFF\xFE", 2) == 0 || memcmp (text, "\xFE\xFF", 2) == 0))
    {
      char *converted = g_convert (text, length & ~1, "UTF-8", "UTF-16", NULL, &length, NULL);

      if (converted != NULL)
        return g_bytes_new_take (converted, length);
    }
  return g_bytes_ref (bytes);
}

static JsonObject *
parse_scanned (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (json_parser_load_from_data (parser, text, length, NULL)
      && JSON_NODE_HOLDS_OBJECT (json_parser_get_root (parser)))
    return json_node_dup_object (json_parser_get_root (parser));
  mr_fail_damaged (error, _ ("It is not a JSON object."));
  return NULL;
}

static JsonObject *
parse_head (const char *text, gsize length, GArray *items, GError **error)
{
  if (items->len == 0)
    return parse_scanned (text, length, error);

  gsize after = g_array_index (items, MrSpan, items->len - 1).end;
  g_autoptr (GString) head = g_string_new_len (text, g_array_index (items, MrSpan, 0).start);

  g_string_append_len (head, text + after, length - after);
  return parse_scanned (head->str, head->len, error);
}

MrDocument *
mr_document_new (GBytes *bytes, const char *list, GError **error)
{
  g_autoptr (MrDocument) self = g_new0 (MrDocument, 1);

  self->items = g_array_new (FALSE, FALSE, sizeof (MrSpan));
  self->text = decode (bytes, error);
  if (self->text == NULL)
    return NULL;

  gsize length;
  const char *text = g_bytes_get_data (self->text, &length);

  if (!mr_json_check_size (length, error) || !mr_json_scan (text, length, list, self->items, error))
    return NULL;
  self->head = parse_head (text, length, self->items, error);
  return self->head == NULL ? NULL : g_steal_pointer (&self);
}

JsonObject *
mr_document_parse_item (MrDocument *self, guint index, GError **error)
{
  const char *text = g_bytes_get_data (self->text, NULL);
  MrSpan span = g_array_index (self->items, MrSpan, index);

  return parse_scanned (text + span.start, span.end - span.start, error);
}

void
mr_document_free (MrDocument *self)
{
  g_clear_pointer (&self->head, json_object_unref);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_array_unref (self->items);
  g_free (self);
}

/* A pipe or a device does not know its size, so the limit is also kept while reading. */
static GBytes *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  gsize size = info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (!mr_json_check_size (size, error))
    return NULL;

  gsize room = (size > 0 ? size : MR_JSON_MAX_BYTES) + 1;
  g_autofree char *text = g_malloc (room);

  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), text, room, &size, cancellable, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&text), size);
}

MrDocument *
mr_document_load (GFile *file, const char *list, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (file, cancellable, error);

  return bytes == NULL ? NULL : mr_document_new (bytes, list, error);
}

JsonObject *
mr_json_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length < 0 ? strlen (text) : (gsize) length);

  return mr_json_parse_bytes (bytes, error);
}

JsonObject *
mr_json_parse_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (MrDocument) document = mr_document_new (bytes, NULL, error);

  return document == NULL ? NULL : json_object_ref (document->head);
}

JsonObject *
mr_json_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (MrDocument) document = mr_document_load (file, NULL, cancellable, error);

  return document == NULL ? NULL : json_object_ref (document->head);
}

GBytes *
mr_json_pack (JsonObject *object)
{
  if (object == NULL || json_object_get_size (object) == 0)
    return NULL;

  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  char *text = json_to_string (root, FALSE);

  return g_bytes_new_take (text, strlen (text));
}

GString *
mr_json_begin_print (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *text = g_string_new (NULL);

  g_object_set (generator, "root", root, "pretty", TRUE, "indent", 1, "indent-char", '\t', NULL);
  json_generator_to_gstring (generator, text);
  do
    g_string_truncate (text, text->len - 1);
  while (g_ascii_isspace (text->str[text->len - 1]));
  return text;
}

GBytes *
mr_json_end_print (GString *text, const char *list, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (text, "\n}\n"));
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (MrSpan));
  gsize length = g_bytes_get_size (bytes);

  if (!mr_json_check_size (length, error)
      || !mr_json_scan (g_bytes_get_data (bytes, NULL), length, list, items, error))
    return NULL;
  return g_steal_pointer (&bytes);
}

gboolean
mr_json_save (JsonObject *object, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = mr_json_end_print (mr_json_begin_print (object), NULL, error);

  return bytes != NULL && mr_file_replace (file, bytes, cancellable, error);
}

gboolean
mr_json_save_private (JsonObject *object, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mr_json_end_print (mr_json_begin_print (object), NULL, error);

  return bytes != NULL && mr_file_replace_private (file, bytes, error);
}
