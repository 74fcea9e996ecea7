#include "config.h"

#include "mr-position-text.h"

#include "mr-json.h"
#include "mr-score-pad.h"

#include <glib/gi18n.h>

#define MAX_PASTED_BYTES ((gsize) 4 * MR_MAX_TYPED_TILES)

void
mr_position_text_free (MrPositionText *self)
{
  g_free (self->table);
  g_free (self->rack);
  g_free (self->after);
  g_clear_pointer (&self->rules, mr_rules_free);
  g_free (self);
}

static char **
find_field (MrPositionText *self, const char *name)
{
  if (g_ascii_strcasecmp (name, "table") == 0)
    return &self->table;
  if (g_ascii_strcasecmp (name, "rack") == 0)
    return &self->rack;
  return g_ascii_strcasecmp (name, "after") == 0 ? &self->after : NULL;
}

/* Fails if there is no such field, or it has been given already. */
static gboolean
set_field (char **field, const char *text)
{
  if (field == NULL || *field != NULL || strlen (text) > MR_MAX_TYPED_TILES)
    return FALSE;
  *field = g_strstrip (g_strdup (text));
  return TRUE;
}

static gboolean
read_json (MrPositionText *self, const char *text, GError **error)
{
  static const char *const fields[] = { "table", "rack", "after" };
  g_autoptr (JsonObject) object = mr_json_parse (text, -1, error);
  gboolean opened = TRUE;

  if (object == NULL
      || (mr_json_has (object, "opened")
          && !mr_json_get_boolean (object, "opened", &opened, error)))
    return FALSE;
  self->unopened = !opened;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (mr_json_has (object, fields[i]))
      {
        const char *value = mr_json_get_string (object, fields[i], error);

        if (value == NULL || !set_field (find_field (self, fields[i]), value))
          return FALSE;
      }
  if (!mr_json_has (object, "rules"))
    return TRUE;
  self->rules = mr_rules_new_from_json (json_object_get_member (object, "rules"), error);
  return self->rules != NULL;
}

static gboolean
read_options (MrPositionText *self, const char *text)
{
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (text, NULL, &words, NULL))
    return FALSE;
  for (guint i = 0; words[i] != NULL; i++)
    {
      if (!g_str_has_prefix (words[i], "--"))
        continue;

      g_auto (GStrv) parts = g_strsplit (words[i] + 2, "=", 2);
      char **field = parts[0] != NULL ? find_field (self, parts[0]) : NULL;
      const char *value = field != NULL && parts[1] != NULL ? parts[1] : words[i + 1];

      self->unopened |= g_str_equal (words[i], "--unopened");
      if (field != NULL && (value == NULL || !set_field (field, value)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_line (MrPositionText *self, const char *line)
{
  g_auto (GStrv) parts = g_strsplit (line, ":", 2);

  if (parts[1] == NULL)
    return set_field (self->table == NULL ? &self->table : &self->rack, line);
  if (g_ascii_strcasecmp (g_strstrip (parts[0]), "opened") != 0)
    return set_field (find_field (self, parts[0]), parts[1]);
  self->unopened = g_ascii_strcasecmp (g_strstrip (parts[1]), "no") == 0;
  return self->unopened || g_ascii_strcasecmp (parts[1], "yes") == 0;
}

static gboolean
read_lines (MrPositionText *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0' && !read_line (self, lines[i]))
      return FALSE;
  return TRUE;
}

static gboolean
read_any (MrPositionText *self, const char *text, GError **error)
{
  if (strlen (text) > MAX_PASTED_BYTES || !g_utf8_validate (text, -1, NULL))
    return FALSE;
  if (text[strspn (text, " \t\r\n")] == '{')
    return read_json (self, text, error);
  return strstr (text, "--") != NULL ? read_options (self, text) : read_lines (self, text);
}

MrPositionText *
mr_position_text_parse (const char *text, GError **error)
{
  g_autoptr (MrPositionText) self = g_new0 (MrPositionText, 1);
  GError *cause = NULL;

  if (!read_any (self, text, &cause) || (self->table == NULL && self->rack == NULL))
    {
      g_propagate_error (error, cause != NULL
                                    ? cause
                                    : g_error_new_literal (MR_ERROR, MR_ERROR_NOTATION,
                                                           _ ("The clipboard holds no position.")));
      return NULL;
    }
  set_field (&self->table, "");
  set_field (&self->rack, "");
  set_field (&self->after, "");
  return g_steal_pointer (&self);
}

char *
mr_position_text_format (const MrPositionText *self)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "Table: %s\nRack: %s\n", self->table, self->rack);
  if (self->unopened)
    g_string_append (text, "Opened: no\n");
  if (self->after != NULL && *self->after != '\0')
    g_string_append_printf (text, "After: %s\n", self->after);
  return g_string_free (text, FALSE);
}

static gboolean
is_gap (char character)
{
  return character == ' ' || character == ',';
}

static gboolean
is_in_word (char character)
{
  return character != '\0' && character != '|' && !is_gap (character);
}

static gsize
erase_word (GString *text, gsize end)
{
  gsize start = end;

  while (start > 0 && is_gap (text->str[start - 1]))
    start--;
  if (start > 0 && text->str[start - 1] == '|')
    start--;
  else
    while (start > 0 && is_in_word (text->str[start - 1]))
      start--;
  while (start > 0 && is_gap (text->str[start - 1]) && !is_in_word (text->str[end]))
    start--;
  g_string_erase (text, start, end - start);
  return start;
}

gsize
mr_notation_press (GString *text, gsize cursor, const char *word)
{
  while (cursor > 0 && is_in_word (text->str[cursor - 1]) && is_in_word (text->str[cursor]))
    cursor++;
  if (word == NULL)
    return erase_word (text, cursor);

  if (cursor > 0 && text->str[cursor - 1] != ' ' && text->str[cursor - 1] != '=')
    g_string_insert_c (text, cursor++, ' ');
  g_string_insert (text, cursor, word);
  cursor += strlen (word);
  if (cursor < text->len && text->str[cursor] != ' ')
    g_string_insert_c (text, cursor, ' ');
  return cursor;
}
