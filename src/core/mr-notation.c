#include "config.h"

#include "mr-notation.h"

#include "mr-error.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BETWEEN_SETS "|;/\n()[]{}"
#define FULL_WIDTH_OFFSET 0xFEE0

static const char color_letters[] = "RBKO";

static const struct
{
  const char *word;
  MrColor color;
} color_words[] = {
  { "red", MR_COLOR_RED },       { "blue", MR_COLOR_BLUE },     { "black", MR_COLOR_BLACK },
  { "orange", MR_COLOR_ORANGE }, { "yellow", MR_COLOR_ORANGE }, { "r", MR_COLOR_RED },
  { "b", MR_COLOR_BLUE },        { "k", MR_COLOR_BLACK },       { "o", MR_COLOR_ORANGE },
  { "y", MR_COLOR_ORANGE },
};

/* Gives each way of typing a digit, a space, a dash, a comma or a line break one spelling. */
static char *
simplify (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      GUnicodeType type = g_unichar_type (character);

      if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        character -= FULL_WIDTH_OFFSET;
      else if (character == '\r' || character == '\n' || type == G_UNICODE_LINE_SEPARATOR
               || type == G_UNICODE_PARAGRAPH_SEPARATOR)
        character = '\n';
      else if (g_unichar_isspace (character) || type == G_UNICODE_FORMAT)
        character = ' ';
      else if (type == G_UNICODE_DASH_PUNCTUATION)
        character = '-';
      else if (character == 0x3001)
        character = ',';
      g_string_append_unichar (plain, character);
    }
  return g_string_free (plain, FALSE);
}

static const char *
skip_spaces (const char *at)
{
  return at + strspn (at, " ");
}

static gboolean
ends_word (const char *at)
{
  return *at == '\0' || strchr (" ," BETWEEN_SETS, *at) != NULL;
}

/* The readers move @at past what they have read, and leave it alone if they fail. */
static gboolean
read_word (const char **at, const char *word)
{
  const char *start = skip_spaces (*at);
  gsize length = strlen (word);

  if (g_ascii_strncasecmp (start, word, length) != 0)
    return FALSE;
  *at = start + length;
  return TRUE;
}

static gboolean
read_color (const char **at, MrColor *color)
{
  for (guint i = 0; i < G_N_ELEMENTS (color_words); i++)
    if (read_word (at, color_words[i].word))
      {
        *color = color_words[i].color;
        return TRUE;
      }
  return FALSE;
}

/* 0 if there is no tile's number. */
static guint
read_number (const char **at)
{
  const char *next = skip_spaces (*at);
  guint number = 0;

  for (; g_ascii_isdigit (*next) && number <= MR_N_NUMBERS; next++)
    number = number * 10 + g_ascii_digit_value (*next);
  if (number < 1 || number > MR_N_NUMBERS)
    return 0;
  *at = next;
  return number;
}

/* `R5`, `red 5`, `5R` or `5 red`. */
static MrTile
read_numbered (const char **at)
{
  const char *next = *at;
  MrColor color = MR_COLOR_RED;
  gboolean color_first = read_color (&next, &color);
  guint number = read_number (&next);

  if (number == 0 || (!color_first && !read_color (&next, &color)))
    return MR_TILE_NONE;
  *at = next;
  return mr_tile_new (color, number);
}

/* `J=B8`, `joker as blue 8`, `J (B8)` or a bare joker. */
static MrTile
read_joker (const char **at)
{
  const char *next = *at;
  const char *bare;
  MrTile face;

  if (!read_word (&next, "joker") && !read_word (&next, "j") && !read_word (&next, "*"))
    return MR_TILE_NONE;
  bare = next;

  if (read_word (&next, "=") || read_word (&next, "as "))
    {
      face = read_numbered (&next);
      if (face == MR_TILE_NONE)
        return MR_TILE_NONE;
    }
  else
    {
      face = read_word (&next, "(") ? read_numbered (&next) : MR_TILE_NONE;
      if (face == MR_TILE_NONE || !read_word (&next, ")"))
        {
          face = MR_TILE_NONE;
          next = bare;
        }
    }
  *at = next;
  return mr_tile_new_joker (face);
}

/* The far end of `R5-R7`, `5R-7R` or `R5-7`. */
static MrTile
read_run_end (const char **at, MrTile first)
{
  const char *next = *at;
  guint number = read_number (&next);

  /* In `R5-7 B1`, the B begins the next tile. */
  if (number == 0 || g_ascii_isalpha (*next))
    return read_numbered (at);
  *at = next;
  return mr_tile_new (mr_tile_get_color (first), number);
}

static gboolean
refuse_word (const char *start, const char *at, gboolean as_run, GError **error)
{
  MrColor color;

  /* `red 14` is quoted whole. */
  if (at == start && read_color (&at, &color) && g_ascii_isdigit (*skip_spaces (at)))
    at = skip_spaces (at);
  while (!ends_word (at))
    at++;

  g_autofree char *word = mr_excerpt (start, at - start);

  if (as_run)
    g_set_error (
        error, MR_ERROR, MR_ERROR_NOTATION,
        _ ("“%s” is not a run. A dash joins a lower tile to a higher one of the same colour, as in R5-R7."),
        word);
  else
    g_set_error (
        error, MR_ERROR, MR_ERROR_NOTATION,
        /* Translators: the letters R, B, K, O and J are the same in every language. */
        _ ("“%s” is not a tile. Write R (red), B (blue), K (black) or O (orange) with a number from 1 to 13, or J for a joker."),
        word);
  return FALSE;
}

/* One tile, or a run that is written with dashes. */
static gboolean
read_tiles (const char **at, MrTiles *tiles, GError **error)
{
  const char *start = *at;
  MrTile tile = read_numbered (at);

  if (tile == MR_TILE_NONE)
    tile = read_joker (at);
  if (tile == MR_TILE_NONE)
    return refuse_word (start, *at, FALSE, error);

  *tiles = (MrTiles){ 1, { tile } };
  while (read_word (at, "-"))
    {
      MrTile last = mr_tile_is_joker (tile) ? MR_TILE_NONE : read_run_end (at, tile);

      if (last <= tile || mr_tile_get_color (last) != mr_tile_get_color (tile))
        return refuse_word (start, *at, TRUE, error);
      while (tile != last)
        {
          tile = mr_tile_new (mr_tile_get_color (tile), mr_tile_get_number (tile) + 1);
          mr_tiles_append (tiles, tile);
        }
    }
  return ends_word (*at) || refuse_word (start, *at, FALSE, error);
}

/* Files and views hold thousands of tiles, all spelt as append_tile() spells them. This reads such
 * text several times as fast as the forgiving readers do, and gives up on anything else. */
static gboolean
read_as_printed (const char *at, MrTable *table)
{
  *table = (MrTable){ 0 };
  while (table->all.len < MR_MAX_TILES)
    {
      gboolean is_joker = *at == 'J';
      MrTile tile = MR_TILE_NONE;

      at += is_joker;
      if (!is_joker || *at == '=')
        {
          const char *letter = strchr (color_letters, at[is_joker]);
          guint number = 0;

          if (letter == NULL || *letter == '\0')
            return FALSE;
          for (at += is_joker + 1; g_ascii_isdigit (*at) && number <= MR_N_NUMBERS; at++)
            number = number * 10 + (*at - '0');
          if (number < 1 || number > MR_N_NUMBERS)
            return FALSE;
          tile = mr_tile_new (letter - color_letters, number);
        }
      table->all.tiles[table->all.len++] = is_joker ? mr_tile_new_joker (tile) : tile;

      gboolean is_last = *at == '\0';

      if (!is_last && *at++ != ' ')
        return FALSE;
      if (is_last || (at[0] == '|' && at[1] == ' '))
        {
          table->ends[table->n_sets++] = table->all.len;
          if (is_last)
            return TRUE;
          at += 2;
        }
    }
  return FALSE;
}

/**
 * mr_parse_table:
 * @text: sets such as `R5 R6 J=R7 | B1 K1 O1`
 * @table: (out caller-allocates): those sets, with bare jokers still bare
 * @error: return location for an error
 *
 * Reads notation as people type it: any letter case, commas, `Y` for orange, `5R`, `red 5`, `joker`
 * or `*`, and `R5-7` for a run. Sets are separated by `|`, `;`, `/`, line breaks or brackets.
 *
 * Returns: whether @text was notation
 */
gboolean
mr_parse_table (const char *text, MrTable *table, GError **error)
{
  g_return_val_if_fail (text != NULL && table != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (read_as_printed (text, table))
    return TRUE;

  g_autofree char *plain = simplify (text);
  const char *at = plain;
  MrTiles set = { 0 };

  *table = (MrTable){ 0 };
  while (*at != '\0')
    {
      MrTiles read;

      if (strchr (BETWEEN_SETS, *at) != NULL)
        {
          mr_table_add_set (table, &set);
          set.len = 0;
        }
      if (ends_word (at))
        {
          at++;
          continue;
        }

      if (!read_tiles (&at, &read, error))
        return FALSE;
      if (table->all.len + set.len + read.len > MR_MAX_TILES)
        {
          g_set_error_literal (error, MR_ERROR, MR_ERROR_NOTATION,
                               _ ("There are more tiles here than any game has."));
          return FALSE;
        }
      for (guint i = 0; i < read.len; i++)
        mr_tiles_append (&set, read.tiles[i]);
    }
  mr_table_add_set (table, &set);
  return TRUE;
}

/**
 * mr_parse_tiles:
 * @text: tiles such as `R5 J=R6 R7`
 * @tiles: (out caller-allocates): those tiles
 * @error: return location for an error
 *
 * Returns: whether @text was notation
 */
gboolean
mr_parse_tiles (const char *text, MrTiles *tiles, GError **error)
{
  g_return_val_if_fail (text != NULL && tiles != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrTable table;
  gboolean parsed = mr_parse_table (text, &table, error);

  *tiles = table.all;
  return parsed;
}

/**
 * mr_parse_rack:
 * @text: tiles such as `R5 K13 J`
 * @rack: (out caller-allocates): those tiles
 * @error: return location for an error
 *
 * Returns: whether @text was notation in which no joker stands for a tile
 */
gboolean
mr_parse_rack (const char *text, MrTiles *rack, GError **error)
{
  g_return_val_if_fail (text != NULL && rack != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (!mr_parse_tiles (text, rack, error))
    return FALSE;
  for (guint i = 0; i < rack->len; i++)
    if (rack->tiles[i] != mr_tile_get_bare (rack->tiles[i]))
      {
        g_autofree char *joker = mr_tile_to_string (rack->tiles[i]);

        g_set_error (error, MR_ERROR, MR_ERROR_NOTATION,
                     _ ("A joker stands for a tile only on the table. Write J in place of %s."),
                     joker);
        return FALSE;
      }
  return TRUE;
}

/* Not by printf, since every view that a guest is sent has hundreds of tiles. */
static void
append_tile (GString *text, MrTile tile)
{
  guint number = mr_tile_get_number (tile);

  if (mr_tile_is_joker (tile))
    g_string_append (text, tile == MR_TILE_JOKER ? "J" : "J=");
  if (tile == MR_TILE_JOKER)
    return;
  g_string_append_c (text, color_letters[mr_tile_get_color (tile)]);
  if (number >= 10)
    g_string_append_c (text, '1');
  g_string_append_c (text, '0' + number % 10);
}

/**
 * mr_tile_to_string:
 * @tile: a tile
 *
 * Returns: (transfer full): its notation, the same in every language
 */
char *
mr_tile_to_string (MrTile tile)
{
  g_return_val_if_fail (mr_tile_is_valid (tile), NULL);

  return mr_tiles_to_string (&(MrTiles){ 1, { tile } });
}

/**
 * mr_tiles_to_string:
 * @self: some tiles
 *
 * Returns: (transfer full): their notation
 */
char *
mr_tiles_to_string (const MrTiles *self)
{
  g_return_val_if_fail (mr_tiles_is_valid (self), NULL);

  MrTable table = { 0 };

  mr_table_add_set (&table, self);
  return mr_table_to_string (&table);
}

/**
 * mr_table_to_string:
 * @self: a table
 *
 * Returns: (transfer full): its notation
 */
char *
mr_table_to_string (const MrTable *self)
{
  g_return_val_if_fail (mr_table_is_valid (self), NULL);

  GString *text = g_string_new (NULL);
  guint set = 0;

  for (guint i = 0; i < self->all.len; i++)
    {
      gboolean starts_set = i == self->ends[set];

      set += starts_set;
      if (i > 0)
        g_string_append (text, starts_set ? " | " : " ");
      append_tile (text, self->all.tiles[i]);
    }
  return g_string_free (text, FALSE);
}
