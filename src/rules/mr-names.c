#include "mr-names-private.h"

#include "mr-text.h"

#include <string.h>

static char
fold (char character)
{
  return character == '_' || character == ' ' ? '-' : g_ascii_tolower (character);
}

gboolean
mr_names_match (const char *a, const char *b)
{
  while (*a != '\0' && fold (*a) == fold (*b))
    a++, b++;
  return *a == *b;
}

/* Whether so few letters changed, added or dropped turn @a into @b. */
static gboolean
is_within (const char *a, const char *b, guint edits)
{
  while (*a != '\0' && fold (*a) == fold (*b))
    a++, b++;
  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) <= edits;
  return edits > 0
         && (is_within (a + 1, b + 1, edits - 1) || is_within (a + 1, b, edits - 1)
             || is_within (a, b + 1, edits - 1));
}

const char *
mr_guess_name (const char *name, const char *const *names)
{
  const char *nearest = mr_find_nearest (name, names);
  size_t length = strlen (name);

  if (nearest != NULL && is_within (name, nearest, CLAMP (length / 3, 2, 4)))
    return nearest;
  for (guint i = 0; length >= 4 && names[i] != NULL; i++)
    if (strstr (names[i], name) != NULL
        || (strlen (names[i]) >= 4 && strstr (name, names[i]) != NULL))
      return names[i];
  return NULL;
}
