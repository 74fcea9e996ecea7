#include "config.h"

#include "mr-number.h"

#include "mr-text.h"

#include <glib/gi18n-lib.h>

gboolean
mr_parse_number (const char *text, guint64 lowest, guint64 highest, guint64 *number)
{
  guint64 value = 0;

  for (const char *at = text; *at != '\0'; at++)
    if (!g_ascii_isdigit (*at) || !g_uint64_checked_mul (&value, value, 10)
        || !g_uint64_checked_add (&value, value, *at - '0'))
      return FALSE;
  if (*text == '\0' || value < lowest || value > highest)
    return FALSE;
  if (number != NULL)
    *number = value;
  return TRUE;
}

gboolean
mr_parse_number_option (const char *option,
                        const char *text,
                        guint64 lowest,
                        guint64 highest,
                        guint64 *number,
                        GError **error)
{
  if (text == NULL)
    return TRUE;

  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (mr_parse_number (trimmed, lowest, highest, number))
    return TRUE;

  g_autofree char *quoted = mr_excerpt (text, -1);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%1$s needs a whole number from %2$llu to %3$llu, not “%4$s”."), option,
               (unsigned long long) lowest, (unsigned long long) highest, quoted);
  return FALSE;
}
