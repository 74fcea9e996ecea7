/* Reads and writes `.meldrules`. The format is GKeyFile's, but GKeyFile cannot read it as people
 * save it, and it drops line numbers and repeated keys without a word. */

#include "config.h"

#include "mr-error.h"
#include "mr-names-private.h"
#include "mr-rules-io.h"
#include "mr-rules-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

#define FORMAT_VERSION 1
#define MAX_BYTES (1024 * 1024)
#define LINES_PAST_FAULT 100
#define HEADER "Rules"

typedef struct
{
  MrRules *rules;
  guint line;
  char *group;
  gboolean has_group;
} Reader;

static const char *
guess_encoding (const guint8 *data, gsize size)
{
  if (size >= 2 && ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0)))
    return "UTF-16LE";
  if (size >= 2 && ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0)))
    return "UTF-16BE";
  return g_utf8_validate_len ((const char *) data, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

static char *
decode (GBytes *bytes, GError **error)
{
  gsize size = 0;
  gsize length = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size > MAX_BYTES)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_TOO_LARGE,
                           _ ("It is larger than 1 MB, so it is not a rules file."));
      return NULL;
    }

  g_autofree char *text = g_convert (size > 0 ? (const char *) data : "", (gssize) size, "UTF-8",
                                     guess_encoding (data, size), NULL, &length, NULL);

  if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_DAMAGED,
                           _ ("It is not text, so it is not a rules file."));
      return NULL;
    }
  return g_steal_pointer (&text);
}

static gboolean
is_blank (const char *at)
{
  return g_unichar_isspace (g_utf8_get_char (at)) || g_utf8_get_char (at) == 0xFEFF;
}

/* Like g_strstrip(), but for no-break spaces and byte-order marks too. */
static char *
trim (char *text)
{
  char *end = text + strlen (text);

  while (is_blank (text))
    text = g_utf8_next_char (text);
  while (end > text && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return text;
}

static gboolean
is_comment_or_nothing (const char *text)
{
  while (is_blank (text))
    text = g_utf8_next_char (text);
  return *text == '\0' || *text == '#' || *text == ';' || g_str_has_prefix (text, "//");
}

/* Returns what is inside the quotes, or NULL if @value is not quoted. */
static char *
strip_quotes (char *value)
{
  static const char *const pairs[][2] = {
    { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "‘", "’" }, { "„", "“" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_has_prefix (value, pairs[i][0]))
      {
        char *inside = value + strlen (pairs[i][0]);
        char *close = g_strrstr (inside, pairs[i][1]);

        if (close == NULL || !is_comment_or_nothing (close + strlen (pairs[i][1])))
          return NULL;
        *close = '\0';
        return inside;
      }
  return NULL;
}

static char *
unescape (char *text)
{
  static const char escapes[] = "sntr\\";
  char *out = text;

  for (const char *in = text; *in != '\0'; in++)
    {
      const char *escape = in[0] == '\\' && in[1] != '\0' ? strchr (escapes, in[1]) : NULL;

      *out++ = escape != NULL ? " \n\t\r\\"[escape - escapes] : *in;
      in += escape != NULL;
    }
  *out = '\0';
  return text;
}

/* In prose, such as the name "Table #2", nothing starts a comment. */
static char *
read_value (char *value, gboolean is_prose)
{
  char *inside = strip_quotes (value);

  if (inside != NULL)
    return unescape (inside);
  for (char *at = value; !is_prose && *at != '\0'; at++)
    if (g_ascii_isspace (at[0]) && !g_ascii_isspace (at[1]) && is_comment_or_nothing (at))
      {
        *at = '\0';
        break;
      }
  return unescape (trim (value));
}

static gboolean
read_version (const char *value, GError **error)
{
  g_autofree char *quoted = mr_excerpt (value, -1);
  char *end = NULL;
  double version = g_ascii_strtod (value, &end);

  if (*end == '\0' && version == FORMAT_VERSION)
    return TRUE;
  if (g_ascii_isdigit (*value) && version > FORMAT_VERSION)
    g_set_error (
        error, MR_ERROR, MR_ERROR_FILE_TOO_NEW,
        _ ("These rules are of version %1$s, and need a newer Meldrack. This one reads version %2$d."),
        quoted, FORMAT_VERSION);
  else
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” is not a version. Write Version=%2$d."), quoted, FORMAT_VERSION);
  return FALSE;
}

static gboolean
check_not_contradicted (const char *key, const char *old, const char *value, GError **error)
{
  if (old == NULL || g_str_equal (old, value))
    return TRUE;

  g_autofree char *quoted = mr_excerpt (key, -1);

  g_set_error (error, MR_ERROR, MR_ERROR_RULES, _ ("“%s” is given twice, with different values."),
               quoted);
  return FALSE;
}

static gboolean
read_header_key (MrRules *rules, const char *key, char *value, GError **error)
{
  static const char *const keys[] = { "Version", "Name", "Description", NULL };
  gboolean is_name = mr_names_match (key, "Name");

  if (mr_names_match (key, "Version"))
    return read_version (read_value (value, FALSE), error);
  if (is_name || mr_names_match (key, "Description"))
    {
      const char *text = read_value (value, TRUE);

      if (!check_not_contradicted (key, is_name ? rules->name : rules->description, text, error))
        return FALSE;
      (is_name ? mr_rules_set_name : mr_rules_set_description) (rules, text);
      return TRUE;
    }

  g_autofree char *quoted = mr_excerpt (key, -1);

  g_set_error (error, MR_ERROR, MR_ERROR_RULES,
               _ ("[Rules] has no key “%1$s”. The nearest name is “%2$s”."), quoted,
               mr_find_nearest (key, keys));
  return FALSE;
}

static gboolean
read_setting (Reader *reader, const char *key, const char *value, GError **error)
{
  GVariant *old = mr_rules_get_value (reader->rules, reader->group, key);

  if (!check_not_contradicted (key, old != NULL ? g_variant_get_string (old, NULL) : NULL, value,
                               error))
    return FALSE;
  mr_rules_set_value (reader->rules, reader->group, key, g_variant_new_string (value));
  mr_rules_find_value (mr_rules_find_entry (reader->rules, reader->group), key)->line =
      reader->line;
  return mr_rules_check_size (reader->rules, error);
}

static gboolean
read_group (Reader *reader, char *name, GError **error)
{
  reader->has_group = TRUE;
  reader->group = mr_names_match (name, HEADER) ? NULL : name;
  if (reader->group == NULL)
    return TRUE;
  mr_rules_add (reader->rules, name);
  mr_rules_find_entry (reader->rules, name)->line = reader->line;
  return mr_rules_check_size (reader->rules, error);
}

static gboolean
read_line (Reader *reader, char *line, GError **error)
{
  char *close = *line == '[' ? strchr (line, ']') : NULL;
  char *equals = *line == '[' ? NULL : strchr (line, '=');

  if (is_comment_or_nothing (line))
    return TRUE;
  if (close != NULL && close > line + 1 && is_comment_or_nothing (close + 1))
    {
      *close = '\0';
      return read_group (reader, trim (line + 1), error);
    }
  if (equals != NULL && equals > line)
    {
      *equals = '\0';
      if (reader->group == NULL)
        return read_header_key (reader->rules, trim (line), trim (equals + 1), error);
      return read_setting (reader, trim (line), read_value (trim (equals + 1), FALSE), error);
    }

  g_autofree char *quoted = mr_excerpt (line, -1);

  g_set_error (error, MR_ERROR, MR_ERROR_FILE_DAMAGED,
               _ ("“%s” is neither a [plugin], a key=value nor a # comment."), quoted);
  return FALSE;
}

/* The first fault is the one reported, unless a later line shows that the file is simply too new. */
static gboolean
read_text (Reader *reader, char *text, GError **error)
{
  g_autoptr (GError) fault = NULL;
  guint fault_line = 0;

  for (char *line = text; line != NULL;)
    {
      g_autoptr (GError) problem = NULL;
      char *end = strpbrk (line, "\r\n");
      char *next = end == NULL ? NULL : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);

      if (end != NULL)
        *end = '\0';
      reader->line++;
      if (!read_line (reader, trim (line), &problem)
          && (fault == NULL || problem->code == MR_ERROR_FILE_TOO_NEW))
        {
          g_clear_error (&fault);
          fault = g_steal_pointer (&problem);
          fault_line = reader->line;
        }
      line = fault != NULL && reader->line > fault_line + LINES_PAST_FAULT ? NULL : next;
    }

  reader->line = fault_line;
  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }
  if (!reader->has_group)
    g_set_error_literal (error, MR_ERROR, MR_ERROR_FILE_DAMAGED,
                         _ ("It has neither [Rules] nor a [plugin], so it is not a rules file."));
  return reader->has_group;
}

/**
 * mr_rules_new_from_bytes:
 * @bytes: a rules file's contents, in UTF-8, UTF-16 or Windows-1252
 * @file_name: (nullable): what to call the file in errors, here and in mr_rules_resolve()
 * @error: return location for an error
 *
 * Returns: (transfer full): the rules, not yet resolved, or %NULL
 */
MrRules *
mr_rules_new_from_bytes (GBytes *bytes, const char *file_name, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (MrRules) self = mr_rules_new ();
  g_autofree char *text = decode (bytes, error);
  Reader reader = { .rules = self };

  self->file_name = file_name != NULL ? g_utf8_make_valid (file_name, -1) : NULL;
  if (text != NULL && read_text (&reader, text, error))
    return g_steal_pointer (&self);
  mr_rules_locate_error (self, reader.line, error);
  return NULL;
}

/**
 * mr_rules_new_from_file:
 * @file: a rules file
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * Returns: (transfer full): the rules, not yet resolved, or %NULL
 */
MrRules *
mr_rules_new_from_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (file != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *data = g_malloc (MAX_BYTES + 1);
  gsize size = 0;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, MAX_BYTES + 1, &size, cancellable,
                                   error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  return mr_rules_new_from_bytes (bytes, name, error);
}

/* Quotes whatever the reader would otherwise trim, unquote or take for a comment. */
static void
write_text (GKeyFile *file, const char *group, const char *key, const char *text, gboolean is_prose)
{
  g_autofree char *scratch = g_strdup (text);
  g_autofree char *quoted = g_strconcat ("\"", text, "\"", NULL);
  gboolean reads_back = g_str_equal (read_value (trim (scratch), is_prose), text);

  g_key_file_set_string (file, group, key, reads_back ? text : quoted);
}

static char *
dup_writable_name (const char *name)
{
  return g_strcanon (g_strdup (*name != '\0' ? name : "-"),
                     G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_@", '-');
}

/**
 * mr_rules_to_text:
 * @self: some rules
 *
 * Returns: (transfer full): the contents of a rules file
 */
char *
mr_rules_to_text (const MrRules *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", FORMAT_VERSION);
  if (self->name != NULL)
    write_text (file, HEADER, "Name", self->name, TRUE);
  if (self->description != NULL)
    write_text (file, HEADER, "Description", self->description, TRUE);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const MrRulesEntry *entry = &g_array_index (self->entries, MrRulesEntry, i);
      g_autofree char *group = dup_writable_name (entry->id);

      /* GKeyFile has no other way to make an empty group. */
      g_key_file_set_string (file, group, "-", "");
      g_key_file_remove_key (file, group, "-", NULL);
      for (guint j = 0; j < entry->values->len; j++)
        {
          const MrRulesValue *value = &g_array_index (entry->values, MrRulesValue, j);
          g_autofree char *key = dup_writable_name (value->key);
          g_autofree char *text = mr_rules_value_to_text (value->value);

          write_text (file, group, key, text, FALSE);
        }
    }
  return g_key_file_to_data (file, NULL, NULL);
}
