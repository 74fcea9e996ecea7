/* Foreign text inside our own sentences. */

#include "config.h"

#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define EXCERPT_CHARACTERS 60

/**
 * mr_excerpt:
 * @text: bytes from a user or a file
 * @length: how many, or -1 if they end in a nul
 *
 * Makes foreign text fit to quote in a message: valid, short and free of control characters.
 * Nothing after a nul is read.
 *
 * Returns: (transfer full): the text to quote
 */
char *
mr_excerpt (const char *text, gssize length)
{
  g_return_val_if_fail (text != NULL && length >= -1, NULL);

  gssize before_nul = (gssize) strnlen (text, length < 0 ? G_MAXSSIZE : length);
  g_autofree char *valid = g_utf8_make_valid (text, before_nul + (before_nul < length));
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (guint i = 0; *at != '\0' && i < EXCERPT_CHARACTERS; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? 0xFFFD : character);
    }
  if (*at != '\0' || before_nul + 1 < length)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

/**
 * mr_isolate:
 * @text: a name, in any script
 *
 * Keeps a name and the sentence around it in order when they run in different directions.
 *
 * Returns: (transfer full): @text, between Unicode isolates if its direction could matter
 */
char *
mr_isolate (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  /* Translators: write "rtl" if your language runs from right to left, else "ltr". */
  gboolean rtl = g_str_equal (C_ ("text direction", "ltr"), "rtl");

  if (g_str_is_ascii (text) && !rtl)
    return g_strdup (text);
  /* Pango takes a label's direction from its first strong letter even inside an isolate, so a
   * mark in the language's own direction goes first. */
  return g_strconcat (rtl ? "\u200F" : "\u200E", "\u2068", text, "\u2069", NULL);
}

static guint
count_edits (const char *word, const char *candidate)
{
  gsize length = strlen (candidate);
  g_autofree guint *row = g_new (guint, length + 1);

  for (gsize j = 0; j <= length; j++)
    row[j] = j;
  for (gsize i = 0; word[i] != '\0' && i < EXCERPT_CHARACTERS; i++)
    {
      guint diagonal = row[0]++;

      for (gsize j = 1; j <= length; j++)
        {
          guint replaced =
              diagonal + (g_ascii_tolower (word[i]) != g_ascii_tolower (candidate[j - 1]));

          diagonal = row[j];
          row[j] = MIN (replaced, MIN (row[j], row[j - 1]) + 1);
        }
    }
  return row[length];
}

/**
 * mr_find_nearest:
 * @word: a mistyped name
 * @candidates: (array zero-terminated=1): the valid names
 *
 * Returns: (transfer none) (nullable): the one fewest edits away, or %NULL if there are none
 */
const char *
mr_find_nearest (const char *word, const char *const *candidates)
{
  g_return_val_if_fail (word != NULL && candidates != NULL, NULL);

  const char *nearest = NULL;
  guint fewest = G_MAXUINT;

  for (guint i = 0; candidates[i] != NULL; i++)
    {
      /* Half a name, such as "timed", means the name that it begins. */
      guint edits = *word != '\0' && g_str_has_prefix (candidates[i], word)
                        ? 1
                        : count_edits (word, candidates[i]);

      if (edits < fewest)
        {
          fewest = edits;
          nearest = candidates[i];
        }
    }
  return nearest;
}
