#include "mr-json-writer.h"

#include "mr-notation.h"

/* Unlike g_string_append(), this is inlined, which counts for such short words. */
static void
append (GString *out, const char *text)
{
  gsize length = strlen (text);

  if (out->len + length < out->allocated_len)
    {
      memcpy (out->str + out->len, text, length + 1);
      out->len += length;
    }
  else
    g_string_append (out, text);
}

static void
begin_value (GString *out, const char *name)
{
  char last = out->len > 0 ? out->str[out->len - 1] : '{';

  if (last != '{' && last != '[' && last != '\t')
    g_string_append_c (out, ',');
  if (name == NULL)
    return;
  g_string_append_c (out, '"');
  append (out, name);
  append (out, "\":");
}

void
mr_write_line (GString *out, guint depth)
{
  begin_value (out, NULL);
  g_string_append_c (out, '\n');
  for (guint i = 0; i < depth; i++)
    g_string_append_c (out, '\t');
}

void
mr_write_open (GString *out, const char *name, char bracket)
{
  begin_value (out, name);
  g_string_append_c (out, bracket);
}

void
mr_write_close (GString *out, char bracket)
{
  g_string_append_c (out, bracket);
}

void
mr_write_raw (GString *out, const char *name, const char *json)
{
  begin_value (out, name);
  append (out, json);
}

void
mr_write_null (GString *out, const char *name)
{
  mr_write_raw (out, name, "null");
}

void
mr_write_int (GString *out, const char *name, gint64 value)
{
  char digits[24];

  /* Most are a seat or a small count, and printing is the slow part of a long log. */
  if (value >= 0 && value < 10)
    memcpy (digits, (char[]){ (char) ('0' + value), '\0' }, 2);
  else
    g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  mr_write_raw (out, name, digits);
}

void
mr_write_boolean (GString *out, const char *name, gboolean value)
{
  mr_write_raw (out, name, value ? "true" : "false");
}

void
mr_write_string (GString *out, const char *name, const char *text)
{
  g_autofree char *mended = NULL;

  if (text == NULL)
    return;
  if (!g_utf8_validate (text, -1, NULL))
    text = mended = g_utf8_make_valid (text, -1);
  mr_write_open (out, name, '"');
  for (const guchar *p = (const guchar *) text; *p != '\0'; p++)
    if (*p == '"' || *p == '\\')
      g_string_append_c (g_string_append_c (out, '\\'), *p);
    else if (*p < ' ')
      g_string_append_printf (out, "\\u%04x", *p);
    else
      g_string_append_c (out, *p);
  mr_write_close (out, '"');
}

void
mr_write_taken (GString *out, const char *name, char *text)
{
  mr_write_string (out, name, text);
  g_free (text);
}

void
mr_write_tiles (GString *out, const char *name, const MrTiles *tiles)
{
  mr_write_taken (out, name, mr_tiles_to_string (tiles));
}

void
mr_write_table (GString *out, const char *name, const MrTable *table)
{
  mr_write_taken (out, name, mr_table_to_string (table));
}

GString *
mr_write_begin (void)
{
  return g_string_append_c (g_string_sized_new (4000), '{');
}

GBytes *
mr_write_end (GString *out)
{
  return g_string_free_to_bytes (g_string_append (out, "}\n"));
}
