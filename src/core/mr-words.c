#include "config.h"

#include "mr-words.h"

#include <glib/gi18n-lib.h>

static char *
dup_face_phrase (MrColor color, guint number)
{
  switch (color)
    {
    case MR_COLOR_RED:
      /* Translators: a tile inside a sentence, such as "Add red 9 to the run"; %u is its number.
       * It never begins the sentence. Join its words with no-break spaces. Where your language has
       * cases, word the sentences so that this one form fits them all. */
      return g_strdup_printf (C_ ("tile in a sentence", "red %u"), number);
    case MR_COLOR_BLUE:
      return g_strdup_printf (C_ ("tile in a sentence", "blue %u"), number);
    case MR_COLOR_BLACK:
      return g_strdup_printf (C_ ("tile in a sentence", "black %u"), number);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (C_ ("tile in a sentence", "orange %u"), number);
    }
}

/**
 * mr_tile_dup_phrase:
 * @tile: a tile
 *
 * Names a tile for use inside a sentence. A label takes mr_tile_dup_name() instead.
 *
 * Returns: (transfer full): translated words, such as "red 9" or "the joker (blue 8)"
 *
 * Since: 1.1
 */
char *
mr_tile_dup_phrase (MrTile tile)
{
  g_autofree char *face = NULL;

  g_return_val_if_fail (mr_tile_is_valid (tile), NULL);

  if (tile == MR_TILE_JOKER)
    return g_strdup (C_ ("tile in a sentence", "a joker"));

  face = dup_face_phrase (mr_tile_get_color (tile), mr_tile_get_number (tile));
  if (!mr_tile_is_joker (tile))
    return g_steal_pointer (&face);

  /* Translators: a joker on the table; %s is the tile that it stands for, such as "blue 8". */
  return g_strdup_printf (C_ ("tile in a sentence", "the joker (%s)"), face);
}

/**
 * mr_tiles_dup_phrase:
 * @self: some tiles
 *
 * Lists tiles for use inside a sentence.
 *
 * Returns: (transfer full): translated words, such as "red 9, blue 9 and a joker"
 *
 * Since: 1.1
 */
char *
mr_tiles_dup_phrase (const MrTiles *self)
{
  g_auto (GStrv) phrases = NULL;

  g_return_val_if_fail (mr_tiles_is_valid (self), NULL);

  phrases = g_new0 (char *, self->len + 1);
  for (guint i = 0; i < self->len; i++)
    phrases[i] = mr_tile_dup_phrase (self->tiles[i]);
  return mr_format_list ((const char *const *) phrases);
}

/**
 * mr_format_list:
 * @items: (array zero-terminated=1): the things to list
 *
 * Joins things as the player's language does.
 *
 * Returns: (transfer full): text such as "Ann, Ben and Cleo"
 *
 * Since: 1.1
 */
char *
mr_format_list (const char *const *items)
{
  char *list;

  g_return_val_if_fail (items != NULL, NULL);

  list = g_strdup (items[0] != NULL ? items[0] : "");
  for (guint i = 1; items[0] != NULL && items[i] != NULL; i++)
    {
      g_autofree char *start = list;

      if (items[i + 1] != NULL)
        /* Translators: adds an item that is not the last to a list: "A, B" in "A, B and C". */
        list = g_strdup_printf (C_ ("list", "%1$s, %2$s"), start, items[i]);
      else
        /* Translators: adds the last item to a list: the first %s is "A, B" in "A, B and C". */
        list = g_strdup_printf (C_ ("list", "%1$s and %2$s"), start, items[i]);
    }
  return list;
}

/* A full stop such as the Chinese one brings its own space. */
static gboolean
ends_in_wide_mark (const GString *text)
{
  const char *last = g_utf8_find_prev_char (text->str, text->str + text->len);
  gunichar mark = last != NULL ? g_utf8_get_char_validated (last, -1) : 0;

  return g_unichar_validate (mark) && g_unichar_ispunct (mark) && g_unichar_iswide (mark);
}

/**
 * mr_join_sentences:
 * @sentences: (array zero-terminated=1): whole sentences, of which empty ones are left out
 *
 * Makes a paragraph, with a space between sentences if their script has one.
 *
 * Returns: (transfer full): the paragraph
 *
 * Since: 1.1
 */
char *
mr_join_sentences (const char *const *sentences)
{
  GString *text;

  g_return_val_if_fail (sentences != NULL, NULL);

  text = g_string_new (NULL);
  for (guint i = 0; sentences[i] != NULL; i++)
    {
      if (text->len > 0 && sentences[i][0] != '\0' && !ends_in_wide_mark (text))
        g_string_append_c (text, ' ');
      g_string_append (text, sentences[i]);
    }
  return g_string_free (text, FALSE);
}

/**
 * mr_format_score:
 * @score: a score
 *
 * Writes a score with its sign, which stays in front of it in right-to-left text too.
 *
 * Returns: (transfer full): text such as "+24"
 *
 * Since: 1.1
 */
char *
mr_format_score (int score)
{
  const char *sign = score > 0 ? "+" : score < 0 ? "−" : "";

  return g_strdup_printf ("\u200e%s%" G_GINT64_FORMAT, sign, ABS ((gint64) score));
}
