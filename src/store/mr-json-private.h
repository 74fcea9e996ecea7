#pragma once

#include "mr-json.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 start;
  guint32 end;
} MrSpan;

/* Checks the syntax and the limits without building anything. If @list names an array in the
 * outermost object, @items gets an MrSpan for each of its elements, and the memory limit supposes
 * that they are parsed one at a time. */
gboolean
mr_json_scan (const char *text, gsize length, const char *list, GArray *items, GError **error);
gboolean mr_json_check_size (gsize length, GError **error);

/* A document whose one long list is parsed an item at a time, or not at all. */
typedef struct
{
  JsonObject *head; /* everything else; the list is there, but empty */
  GArray *items;
  GBytes *text;
} MrDocument;

MrDocument *mr_document_new (GBytes *bytes, const char *list, GError **error);
MrDocument *
mr_document_load (GFile *file, const char *list, GCancellable *cancellable, GError **error);
JsonObject *mr_document_parse_item (MrDocument *self, guint index, GError **error);
void mr_document_free (MrDocument *self);

/* The string, cut short if it is too long to show, or NULL. */
char *mr_json_dup_name (JsonObject *object, const char *name);

/* Compact text, which threads can share as they cannot share nodes. NULL for nothing. */
GBytes *mr_json_pack (JsonObject *object);
/* @object as text that is still open, so that mr-json-writer.h can add members. */
GString *mr_json_begin_print (JsonObject *object);
/* Takes @text and closes it. Fails rather than give text that could not be read again. */
GBytes *mr_json_end_print (GString *text, const char *list, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrDocument, mr_document_free)

G_END_DECLS
