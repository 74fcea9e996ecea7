#include "mr-number.h"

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
