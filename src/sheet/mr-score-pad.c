#include "config.h"

#include "mr-score-pad.h"

#include "mr-error.h"
#include "mr-notation.h"
#include "mr-number.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  MrPadEntry entry;
  MrResult result;
} Round;

struct _MrScorePad
{
  MrReferee *referee;
  guint n_seats;
  const char *names[MR_MAX_SEATS];
  guint agreed_rounds;
  guint target;
  GArray *rounds;
  GStringChunk *texts; /* owns the names and the racks */
};

/* A rack as typed: the tiles given in full, and the numbers given without a colour. Or
 * else just its total. */
typedef struct
{
  MrTiles tiles;
  guint numbers[MR_N_NUMBERS + 1];
  guint total;
  gboolean has_numbers;
} TypedRack;

MrScorePad *
mr_score_pad_new (MrReferee *referee, guint n_seats)
{
  g_return_val_if_fail (n_seats >= MR_MIN_SEATS && n_seats <= MR_MAX_SEATS, NULL);

  MrScorePad *self = g_new0 (MrScorePad, 1);

  self->referee = g_object_ref (referee);
  self->n_seats = n_seats;
  self->rounds = g_array_new (FALSE, FALSE, sizeof (Round));
  self->texts = g_string_chunk_new (256);
  for (guint seat = 0; seat < n_seats; seat++)
    self->names[seat] = "";
  return self;
}

void
mr_score_pad_free (MrScorePad *self)
{
  g_object_unref (self->referee);
  g_array_unref (self->rounds);
  g_string_chunk_free (self->texts);
  g_free (self);
}

static const char *
keep_text (MrScorePad *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_string_chunk_insert_const (self->texts, g_strstrip (valid));
}

guint
mr_score_pad_get_n_seats (const MrScorePad *self)
{
  return self->n_seats;
}

const char *
mr_score_pad_get_name (const MrScorePad *self, guint seat)
{
  g_return_val_if_fail (seat < self->n_seats, "");

  return self->names[seat];
}

char *
mr_score_pad_dup_label (const MrScorePad *self, guint seat)
{
  const char *name = mr_score_pad_get_name (self, seat);

  return *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Player %u"), seat + 1);
}

void
mr_score_pad_set_name (MrScorePad *self, guint seat, const char *name)
{
  g_return_if_fail (seat < self->n_seats);

  self->names[seat] = keep_text (self, name);
}

guint
mr_score_pad_get_agreed_rounds (const MrScorePad *self)
{
  return self->agreed_rounds;
}

guint
mr_score_pad_get_target (const MrScorePad *self)
{
  return self->target;
}

void
mr_score_pad_set_length (MrScorePad *self, guint agreed_rounds, guint target)
{
  self->agreed_rounds = agreed_rounds;
  self->target = target;
}

MrReferee *
mr_score_pad_get_referee (const MrScorePad *self)
{
  return self->referee;
}

guint
mr_score_pad_get_n_rounds (const MrScorePad *self)
{
  return self->rounds->len;
}

const MrPadEntry *
mr_score_pad_get_entry (const MrScorePad *self, guint index)
{
  g_return_val_if_fail (index < self->rounds->len, NULL);

  return &g_array_index (self->rounds, Round, index).entry;
}

const MrResult *
mr_score_pad_get_result (const MrScorePad *self, guint index)
{
  g_return_val_if_fail (index < self->rounds->len, NULL);

  return &g_array_index (self->rounds, Round, index).result;
}

static gboolean
read_rack (const char *text, TypedRack *rack, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t\n,+", -1);
  g_autoptr (GString) notation = g_string_new (NULL);
  g_autofree char *whole = g_strdup (text);
  gboolean after_color = FALSE;
  guint64 total;

  *rack = (TypedRack){ 0 };
  if (mr_parse_number (g_strstrip (whole), MR_N_NUMBERS + 1, G_MAXUINT16, &total))
    {
      *rack = (TypedRack){ .total = total, .has_numbers = TRUE };
      return TRUE;
    }
  for (guint i = 0; words[i] != NULL; i++)
    {
      const char *word = words[i];
      guint64 number;

      if (*word == '\0')
        continue;
      if (!after_color && mr_parse_number (word, 1, MR_N_NUMBERS, &number))
        {
          rack->numbers[number]++;
          rack->has_numbers = TRUE;
        }
      else
        g_string_append_printf (notation, "%s,", word);

      /* Notation allows "R 5" and "red 5". */
      g_autofree char *with_number = g_strconcat (word, " 1", NULL);
      MrTiles tile;

      after_color = mr_parse_rack (with_number, &tile, NULL) && tile.len == 1;
      if (after_color)
        g_string_truncate (notation, notation->len - 1);
    }
  return mr_parse_rack (notation->str, &rack->tiles, error);
}

static gboolean
blame_seat (const MrScorePad *self, guint seat, GError **error)
{
  g_autofree char *label = mr_score_pad_dup_label (self, seat);
  g_autofree char *excerpt = mr_excerpt (label, -1);
  g_autofree char *name = mr_isolate (excerpt);

  /* Translators: %s is a player's name. What is wrong with the rack follows. */
  g_prefix_error (error, _ ("The rack of %s: "), name);
  return FALSE;
}

/* Gives each plain number a colour that is still in @deck, trying them from @first on. */
static gboolean
add_colors (const TypedRack *typed, guint first, MrBag *deck, MrTiles *rack, GError **error)
{
  *rack = typed->tiles;
  for (guint number = 1; number <= MR_N_NUMBERS; number++)
    {
      guint missing = typed->numbers[number];

      for (guint i = 0; i < MR_N_COLORS; i++)
        {
          MrTile tile = mr_tile_new ((first + i) % MR_N_COLORS, number);

          for (; missing > 0 && mr_bag_count (deck, tile) > 0; missing--)
            {
              mr_bag_take (deck, &(MrTiles){ 1, { tile } });
              mr_tiles_append (rack, tile);
            }
        }
      if (missing > 0)
        {
          g_set_error (error, MR_ERROR, MR_ERROR_POSITION,
                       _ ("The game does not have that many tiles numbered %u."), number);
          return FALSE;
        }
    }
  return TRUE;
}

/* Makes a total up from the tiles still in @deck. Each @variant prefers other tiles. */
static gboolean
add_total (guint total, guint variant, MrBag *deck, MrTiles *rack, GError **error)
{
  for (guint pass = 0; pass < 2; pass++)
    for (guint number = MR_N_NUMBERS - (pass == 0 ? 2 * variant : 0); number >= 1; number--)
      for (guint i = 0; i < MR_N_COLORS; i++)
        {
          MrTile tile = mr_tile_new ((variant + i) % MR_N_COLORS, number);

          for (; total >= number && mr_bag_count (deck, tile) > 0; total -= number)
            {
              mr_bag_take (deck, &(MrTiles){ 1, { tile } });
              mr_tiles_append (rack, tile);
            }
        }
  if (total > 0)
    g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                         _ ("The game does not have enough tiles to make these totals."));
  return total == 0;
}

static gboolean
score_with_colors (const MrScorePad *self,
                   MrReferee *referee,
                   const MrPadEntry *entry,
                   const TypedRack *typed,
                   guint first_color,
                   MrResult *result,
                   GError **error)
{
  const MrSetup *setup = mr_referee_get_setup (referee);
  MrTiles racks[MR_MAX_SEATS];
  gboolean opened[MR_MAX_SEATS];
  MrBag named = { 0 };
  MrBag deck;

  mr_setup_get_deck (setup, &deck);
  for (guint seat = 0; seat < self->n_seats; seat++)
    mr_bag_add (&named, &typed[seat].tiles);
  if (!mr_setup_check_supply (setup, &named, error))
    return FALSE;
  for (guint seat = 0; seat < self->n_seats; seat++)
    mr_bag_take (&deck, &typed[seat].tiles);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      opened[seat] = !entry->unopened[seat];
      if (!add_colors (&typed[seat], first_color, &deck, &racks[seat], error))
        return FALSE;
    }
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (!add_total (typed[seat].total, first_color, &deck, &racks[seat], error))
      return FALSE;
  return mr_referee_score_round (referee, racks, opened, self->n_seats, entry->starter, result,
                                 error);
}

static gboolean
ask_for_colors (GError **error)
{
  g_set_error_literal (error, MR_ERROR, MR_ERROR_NOTATION,
                       _ ("Colours may change this score, so write tiles in full, such as R5."));
  return FALSE;
}

static gboolean
check_rack (const TypedRack *rack, gboolean unopened, guint *n_out, GError **error)
{
  gboolean out = rack->tiles.len == 0 && !rack->has_numbers;

  /* Rules may ask whether a rack could have opened, which no guess at its colours can say. */
  if (rack->has_numbers && unopened)
    return ask_for_colors (error);
  *n_out += out;
  if (!out || (*n_out == 1 && !unopened))
    return TRUE;
  g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION,
                       /* Translators: "It" is a player's rack, here and in the next message. */
                       *n_out > 1 ? _ ("It is empty too, but only one player can go out.")
                                  : _ ("It is empty, so this player must have opened."));
  return FALSE;
}

static gboolean
score (const MrScorePad *self,
       MrReferee *referee,
       const MrPadEntry *entry,
       MrResult *result,
       GError **error)
{
  TypedRack typed[MR_MAX_SEATS] = { 0 };
  gboolean has_numbers = FALSE;
  guint n_out = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      if (!read_rack (entry->racks[seat], &typed[seat], error)
          || !check_rack (&typed[seat], entry->unopened[seat], &n_out, error))
        return blame_seat (self, seat, error);
      has_numbers |= typed[seat].has_numbers;
    }
  if (!score_with_colors (self, referee, entry, typed, 0, result, error))
    return FALSE;

  /* Only the plugins know whether a colour counts, so they are asked with each in turn. */
  for (guint color = 1; has_numbers && color < MR_N_COLORS; color++)
    {
      MrResult other;

      if (!score_with_colors (self, referee, entry, typed, color, &other, error))
        return FALSE;
      if (memcmp (other.scores, result->scores, self->n_seats * sizeof *other.scores) != 0)
        return ask_for_colors (error);
    }
  return TRUE;
}

gboolean
mr_score_pad_preview (const MrScorePad *self,
                      const MrPadEntry *entry,
                      MrResult *result,
                      GError **error)
{
  g_return_val_if_fail (entry->starter < self->n_seats, FALSE);

  return score (self, self->referee, entry, result, error);
}

gboolean
mr_score_pad_set_referee (MrScorePad *self, MrReferee *referee, GError **error)
{
  g_autoptr (GArray) rounds = g_array_copy (self->rounds);

  for (guint i = 0; i < rounds->len; i++)
    {
      Round *round = &g_array_index (rounds, Round, i);

      if (!score (self, referee, &round->entry, &round->result, error))
        {
          /* Translators: what is wrong with the round follows. */
          g_prefix_error (error, _ ("Round %u: "), i + 1);
          return FALSE;
        }
    }
  g_array_unref (self->rounds);
  self->rounds = g_steal_pointer (&rounds);
  g_set_object (&self->referee, referee);
  return TRUE;
}

gboolean
mr_score_pad_set_round (MrScorePad *self, guint index, const MrPadEntry *entry, GError **error)
{
  Round round = { .entry.starter = entry->starter };

  g_return_val_if_fail (index <= self->rounds->len, FALSE);

  if (index == MR_SHEET_MAX_ROWS)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH, _ ("The score pad is full."));
      return FALSE;
    }
  if (!mr_score_pad_preview (self, entry, &round.result, error))
    return FALSE;
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      round.entry.racks[seat] = keep_text (self, entry->racks[seat]);
      round.entry.unopened[seat] = entry->unopened[seat];
    }
  if (index == self->rounds->len)
    g_array_append_val (self->rounds, round);
  else
    g_array_index (self->rounds, Round, index) = round;
  return TRUE;
}

void
mr_score_pad_remove_round (MrScorePad *self, guint index)
{
  g_return_if_fail (index < self->rounds->len);

  g_array_remove_index (self->rounds, index);
}

MrStandings *
mr_score_pad_dup_standings (const MrScorePad *self, GError **error)
{
  g_autoptr (MrStandings) standings =
      mr_standings_new (self->n_seats, self->agreed_rounds, self->target);

  for (guint i = 0; i < self->rounds->len; i++)
    mr_standings_add_result (standings, mr_score_pad_get_result (self, i));
  if (self->rounds->len > 0 && !mr_referee_decide_match (self->referee, standings, error))
    return NULL;
  return g_steal_pointer (&standings);
}

MrSheet *
mr_score_pad_dup_sheet (const MrScorePad *self, GError **error)
{
  g_autoptr (MrStandings) standings = mr_score_pad_dup_standings (self, error);

  if (standings == NULL)
    return NULL;

  MrSheet *sheet = mr_sheet_new (self->n_seats);

  sheet->rules = mr_rules_dup_title (mr_referee_get_rules (self->referee));
  sheet->n_rows = self->agreed_rounds;
  sheet->over = mr_standings_get_over (standings);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      mr_sheet_set_name (sheet, seat, self->names[seat]);
      sheet->winners[seat] = sheet->over && mr_standings_get_leads (standings, seat);
    }
  for (guint i = 0; i < self->rounds->len; i++)
    g_array_append_vals (sheet->results, mr_score_pad_get_result (self, i), 1);
  return sheet;
}
