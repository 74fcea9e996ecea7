/* A position as it is typed, copied and pasted. Its tiles may be mistyped. */

#pragma once

#include "meldrack.h"

G_BEGIN_DECLS

typedef struct
{
  char *table;
  char *rack;
  char *after;
  gboolean unopened;
  MrRules *rules; /* NULL unless pasted JSON had them */
} MrPositionText;

/* Reads what mr_position_text_format() writes; the options of a command line; a JSON object with
 * "table" and "rack"; or bare notation, with the table on one line and the rack on the next. */
MrPositionText *mr_position_text_parse (const char *text, GError **error);
void mr_position_text_free (MrPositionText *self);

/* The same in every language, so that anyone can paste it. */
char *mr_position_text_format (const MrPositionText *self);

/* What a key does to notation: types @word at @cursor, a byte index, with the spaces that it needs;
 * or, if @word is NULL, erases the word before it. Returns the new cursor. */
gsize mr_notation_press (GString *text, gsize cursor, const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrPositionText, mr_position_text_free)

G_END_DECLS
