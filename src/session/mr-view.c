#include "config.h"

#include "mr-view.h"

#include "mr-time.h"

#include <glib/gi18n-lib.h>

G_DEFINE_BOXED_TYPE (MrView, mr_view, mr_view_ref, mr_view_unref)

static void
free_rule_text (gpointer data)
{
  MrRuleText *rule = data;

  g_free (rule->title);
  g_free (rule->text);
  g_free (rule);
}

MrView *
mr_view_new (void)
{
  MrView *self = g_rc_box_new0 (MrView);

  self->seat = MR_NO_SEAT;
  self->rules = g_ptr_array_new_with_free_func (free_rule_text);
  self->results = g_array_new (FALSE, TRUE, sizeof (MrResult));
  self->log = g_ptr_array_new_with_free_func (g_free);
  self->made = mr_time_now ();
  return self;
}

MrView *
mr_view_ref (MrView *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_view (gpointer data)
{
  MrView *self = data;

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    {
      g_free (self->seats[seat].name);
      g_free (self->seats[seat].level);
      g_free (self->seats[seat].avatar);
    }
  g_free (self->fault);
  g_free (self->rules_name);
  g_ptr_array_unref (self->rules);
  g_array_unref (self->results);
  g_ptr_array_unref (self->log);
}

void
mr_view_unref (MrView *self)
{
  g_rc_box_release_full (self, clear_view);
}

static void
undo_result (MrView *self, const MrResult *result)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      MrSeatInfo *info = &self->seats[seat];

      info->total = (int) CLAMP ((gint64) info->total - result->scores[seat], G_MININT, G_MAXINT);
      info->rounds_won -= result->won[seat] && info->rounds_won > 0;
      info->leads = FALSE;
      info->rack = (MrTiles){ 0 };
    }
  g_array_set_size (self->results, self->results->len - 1);
}

/* A guest's log is foreign input, so nothing here relies on its adding up. */
static void
undo_turn (MrView *self, const MrLoggedTurn *turn)
{
  MrSeatInfo *info = &self->seats[turn->seat];
  MrTiles *rack = &self->position.rack;

  self->to_move = turn->seat;
  self->pool = MIN (self->pool + turn->n_drawn, MR_MAX_TILES);
  info->n_tiles = CLAMP ((int) (info->n_tiles + turn->played.len - turn->n_drawn), 0, MR_MAX_TILES);
  info->opened &= !turn->opening;
  if ((int) turn->seat != self->seat)
    return;
  self->position.opened = info->opened;
  for (guint i = 0; i < turn->drawn.len; i++)
    mr_tiles_remove (rack, turn->drawn.tiles[i]);
  for (guint i = 0; i < turn->played.len && rack->len < MR_MAX_TILES; i++)
    mr_tiles_append (rack, mr_tile_get_bare (turn->played.tiles[i]));
}

MrView *
mr_view_rewind (const MrView *self, guint n_turns)
{
  MrView *past = g_rc_box_dup (sizeof *self, (MrView *) self);

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    {
      past->seats[seat].name = g_strdup (self->seats[seat].name);
      past->seats[seat].level = g_strdup (self->seats[seat].level);
      past->seats[seat].avatar = g_strdup (self->seats[seat].avatar);
    }
  past->fault = NULL;
  past->rules_name = g_strdup (self->rules_name);
  past->rules = g_ptr_array_ref (self->rules);
  past->results = g_array_copy (self->results);
  past->log = g_ptr_array_new_with_free_func (g_free);

  n_turns = MIN (n_turns, self->log->len);
  for (guint i = 0; i < n_turns; i++)
    g_ptr_array_add (past->log, g_memdup2 (self->log->pdata[i], sizeof (MrLoggedTurn)));
  if (mr_view_get_result (self) != NULL)
    {
      undo_result (past, mr_view_get_result (self));
      past->stage = MR_STAGE_PLAYING;
    }
  for (guint i = self->log->len; i > n_turns; i--)
    undo_turn (past, mr_view_get_turn (self, i - 1));
  past->position.table = n_turns > 0 ? mr_view_get_turn (self, n_turns - 1)->table : (MrTable){ 0 };
  past->turn = n_turns + 1;
  past->has_drawn = past->has_draft = past->clock_runs = FALSE;
  past->just_drawn.len = 0;
  past->turn_ms = past->bank_ms = past->left_ms = 0;
  return past;
}

const MrLoggedTurn *
mr_view_get_turn (const MrView *self, guint index)
{
  return index < self->log->len ? self->log->pdata[index] : NULL;
}

int
mr_view_find_last_turn (const MrView *self, int seat)
{
  int index = (int) self->log->len - 1;

  while (index >= 0 && (int) mr_view_get_turn (self, index)->seat != seat)
    index--;
  return index;
}

const MrResult *
mr_view_get_result (const MrView *self)
{
  if (self->stage < MR_STAGE_ROUND_OVER || self->results->len == 0)
    return NULL;
  return &g_array_index (self->results, MrResult, self->results->len - 1);
}

MrTile
mr_view_get_start_tile (const MrView *self, guint draw, guint seat)
{
  const MrTiles *tiles = &self->seats[seat].start_tiles;

  return draw < tiles->len ? tiles->tiles[draw] : MR_TILE_NONE;
}

guint
mr_view_get_ms_left (const MrView *self)
{
  gint64 spent = self->clock_runs ? mr_time_now () - self->made : 0;

  return MAX (0, self->left_ms - spent);
}

static void
count_kinds (int *counts, const MrTiles *tiles, int step)
{
  for (guint i = 0; i < tiles->len; i++)
    counts[mr_tile_get_kind (tiles->tiles[i])] += step;
}

gboolean
mr_position_allows (const MrPosition *position, const MrTable *table)
{
  int added[MR_N_KINDS] = { 0 };
  int held[MR_N_KINDS] = { 0 };

  count_kinds (added, &table->all, 1);
  count_kinds (added, &position->table.all, -1);
  count_kinds (held, &position->rack, 1);
  for (guint kind = 0; kind < MR_N_KINDS; kind++)
    if (added[kind] < 0 || added[kind] > held[kind])
      return FALSE;
  return TRUE;
}

gboolean
mr_tables_lie_alike (const MrTable *a, const MrTable *b)
{
  return a->n_sets == b->n_sets && a->all.len == b->all.len
         && memcmp (a->ends, b->ends, a->n_sets) == 0
         && memcmp (a->all.tiles, b->all.tiles, a->all.len) == 0;
}

static const struct
{
  const char *text;
  const char *emoji;
} reactions[MR_N_REACTIONS] = {
  [MR_REACTION_NONE] = { NULL, "" },
  /* Translators: this and the next four are what a player can call across the table. */
  [MR_REACTION_WELL_PLAYED] = { NC_ ("reaction", "Well played!"), "👏" },
  [MR_REACTION_WOW] = { NC_ ("reaction", "Wow!"), "😮" },
  [MR_REACTION_OH_NO] = { NC_ ("reaction", "Oh no!"), "🙈" },
  [MR_REACTION_THINKING] = { NC_ ("reaction", "Let me think…"), "🤔" },
  [MR_REACTION_THANKS] = { NC_ ("reaction", "Thanks!"), "😊" },
};

const char *
mr_reaction_get_text (MrReaction reaction)
{
  g_return_val_if_fail (reaction > MR_REACTION_NONE && reaction < MR_N_REACTIONS, "");

  return g_dpgettext2 (GETTEXT_PACKAGE, "reaction", reactions[reaction].text);
}

const char *
mr_reaction_get_emoji (MrReaction reaction)
{
  g_return_val_if_fail (reaction < MR_N_REACTIONS, "");

  return reactions[reaction].emoji;
}
