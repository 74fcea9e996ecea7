/* Writes JSON straight to text. A view goes out to every guest each time that a tile is moved, and
 * a round is saved after every turn. Building json-glib's tree would take most of that time. */

#pragma once

#include "mr-table.h"

G_BEGIN_DECLS

/* Puts the next value on a line of its own, after @depth tabs, which is at least 1. */
void mr_write_line (GString *out, guint depth);

/* In each, @name is the member's, or NULL inside an array and for the outermost object. */
void mr_write_open (GString *out, const char *name, char bracket);
void mr_write_close (GString *out, char bracket);
void mr_write_null (GString *out, const char *name);
void mr_write_int (GString *out, const char *name, gint64 value);
void mr_write_boolean (GString *out, const char *name, gboolean value);
/* A member whose @text is NULL is left out. */
void mr_write_string (GString *out, const char *name, const char *text);
/* The same, and frees @text. */
void mr_write_taken (GString *out, const char *name, char *text);
void mr_write_tiles (GString *out, const char *name, const MrTiles *tiles);
void mr_write_table (GString *out, const char *name, const MrTable *table);
/* @json is JSON already. */
void mr_write_raw (GString *out, const char *name, const char *json);

/* Text that holds an open object. */
GString *mr_write_begin (void);
/* Closes the object and frees @out. */
GBytes *mr_write_end (GString *out);

G_END_DECLS
