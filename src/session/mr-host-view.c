/* The one place where what the host knows becomes what a seat is told. Until a round is over,
 * nothing here may depend on another rack, the pool's order, another's draw or a seed. */

#include "config.h"

#include "mr-host-private.h"
#include "mr-plugin.h"

#include <glib/gi18n-lib.h>

#define MOST_LANGUAGES 32

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  const MrRuleText *first = *(MrRuleText *const *) a;
  const MrRuleText *second = *(MrRuleText *const *) b;

  return mr_plugin_is_default (first->plugin) - mr_plugin_is_default (second->plugin);
}

/* The variants come first: they are what a reader who knows the game is looking for. */
static GPtrArray *
get_rules (MrHost *self, const char *language)
{
  const char *key = language != NULL ? language : "";
  GPtrArray *rules = g_hash_table_lookup (self->rules_by_language, key);

  if (rules != NULL)
    return rules;
  rules = mr_referee_list_sentences (mr_match_get_referee (self->match), NULL);
  if (rules == NULL)
    rules = g_ptr_array_new ();
  g_ptr_array_sort (rules, compare_rules);
  if (g_hash_table_size (self->rules_by_language) >= MOST_LANGUAGES)
    g_hash_table_remove_all (self->rules_by_language);
  g_hash_table_insert (self->rules_by_language, g_strdup (key), rules);
  return rules;
}

static void
add_match (MrHost *self, MrView *view, const char *language)
{
  MrMatch *match = self->match;
  MrStandings *standings = mr_match_get_standings (match);

  view->match = self->match_number;
  view->agreed_rounds = mr_match_get_agreed_rounds (match);
  view->target = mr_match_get_target (match);
  view->hints_allowed = mr_match_get_hints_allowed (match);
  view->rules_name =
      g_strdup (mr_rules_get_name (mr_referee_get_rules (mr_match_get_referee (match))));
  g_ptr_array_unref (view->rules);
  view->rules = g_ptr_array_ref (get_rules (self, language));

  view->n_seats = mr_match_get_n_seats (match);
  for (guint i = 0; i < view->n_seats; i++)
    view->seats[i] = (MrSeatInfo){
      .name = g_strdup (mr_match_get_seat_name (match, i)),
      .level = g_strdup (mr_match_get_seat_level (match, i)),
      .avatar = g_strdup (mr_notes_get_avatar (mr_match_get_notes (match), i)),
      .kind = self->seats[i].kind,
      .presence = self->seats[i].presence,
      .stand_in = self->seats[i].stand_in,
      .ready = self->seats[i].ready,
      .total = mr_standings_get_total (standings, i),
      .rounds_won = mr_standings_get_rounds_won (standings, i),
      .leads = mr_match_is_over (match) && mr_standings_get_leads (standings, i),
      .reaction = self->seats[i].reaction,
      .n_reactions = self->seats[i].n_reactions,
    };
  for (guint i = 0; i < mr_match_get_n_rounds (match); i++)
    if (mr_round_get_result (mr_match_get_round (match, i)) != NULL)
      g_array_append_vals (view->results, mr_round_get_result (mr_match_get_round (match, i)), 1);
}

static void
add_log (MrRound *round, MrView *view)
{
  static const MrTable bare = { 0 };
  gboolean opened[MR_MAX_SEATS] = { 0 };
  const MrTable *table = &bare;

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);
      MrLoggedTurn *turn = g_new (MrLoggedTurn, 1);

      if (move->played.len > 0)
        table = &move->after;
      *turn = (MrLoggedTurn){
        .seat = move->seat,
        .action = move->action,
        .opening = move->played.len > 0 && !opened[move->seat],
        .played = move->played,
        .n_drawn = move->drawn.len,
        .has_table = TRUE,
        .table = *table,
      };
      if ((int) move->seat == view->seat)
        turn->drawn = move->drawn;
      opened[move->seat] |= turn->opening;
      g_ptr_array_add (view->log, turn);
    }
}

static void
add_round (MrHost *self, MrRound *round, MrView *view)
{
  const MrState *state = mr_round_get_state (round);

  view->round = mr_match_get_n_rounds (self->match);
  view->starter = mr_round_get_deal (round)->starter;
  view->start_draws = mr_round_get_deal (round)->start_draws;
  view->turn = mr_round_get_n_moves (round) + 1;
  view->to_move = state->seat;
  view->pool = state->pool.len;
  view->draw_tiles = view->giving_up_tiles = MIN (view->pool, 1);
  view->position.table = state->table;
  if (view->seat != MR_NO_SEAT)
    mr_state_get_position (state, view->seat, &view->position);
  for (guint i = 0; i < view->n_seats; i++)
    {
      for (guint draw = 0; draw < view->start_draws.n_sets; draw++)
        {
          MrTile tile = mr_deal_get_start_tile (mr_round_get_deal (round), draw, i);

          if (tile != MR_TILE_NONE)
            mr_tiles_append (&view->seats[i].start_tiles, tile);
        }
      view->seats[i].n_tiles = state->racks[i].len;
      view->seats[i].opened = state->opened[i];
      if (view->stage >= MR_STAGE_ROUND_OVER)
        view->seats[i].rack = state->racks[i];
    }
  add_log (round, view);
}

static void
add_turn (MrHost *self, MrRound *round, MrView *view)
{
  gboolean own = view->seat == (int) view->to_move;

  view->has_drawn = mr_round_get_drawn (round)->len > 0;
  if (own)
    {
      view->just_drawn = *mr_round_get_drawn (round);
      view->draw_tiles = MIN (self->draw_tiles, view->pool);
      view->giving_up_tiles = MIN (self->giving_up_tiles, view->pool);
    }
  view->has_draft = self->has_draft && (own || self->shows_drafts);
  if (view->has_draft)
    view->draft = self->draft;
  if (self->clock.turn > 0 && view->seats[view->to_move].kind != MR_SEAT_COMPUTER)
    {
      view->turn_ms = self->clock.turn;
      view->bank_ms = self->clock.bank;
      view->left_ms = self->clock.turn + self->clock.bank - mr_host_get_ms_used (self);
      view->clock_runs = self->clock.runs;
    }
  /* What a failing plugin says could name any tile. */
  if (self->fault != NULL)
    view->fault = g_strdup (view->manages ? self->fault->message
                                          : _ ("A house rule failed on the host’s computer."));
}

MrReferee *
mr_host_get_referee (MrHost *self, int seat)
{
  MrReferee *referee = mr_match_get_referee (self->match);

  if (seat == MR_NO_SEAT)
    return referee;
  if (self->turn_referee != NULL
      && (int) mr_round_get_state (mr_host_get_round (self))->seat == seat)
    return self->turn_referee;
  return mr_referee_for_seat (referee, seat);
}

MrView *
mr_host_make_view (MrHost *self, int seat, gboolean manages, const char *language)
{
  MrRound *round = mr_host_get_round (self);
  MrView *view = mr_view_new ();

  view->serial = self->serial;
  view->stage = mr_host_get_stage (self);
  view->seat = seat;
  view->manages = manages;
  view->has_guests = mr_host_has_guests (self);
  view->opening_minimum =
      mr_setup_get_opening_minimum (mr_referee_get_setup (mr_host_get_referee (self, seat)));
  add_match (self, view, language);
  /* Nobody is missed at a finished match that has been opened again. */
  if (manages && view->stage == MR_STAGE_MATCH_OVER && mr_host_is_deserted (self))
    {
      view->has_guests = FALSE;
      for (guint i = 0; i < view->n_seats; i++)
        view->seats[i].presence = MR_PRESENCE_HERE;
    }
  if (round != NULL)
    add_round (self, round, view);
  if (self->turn_referee != NULL)
    add_turn (self, round, view);
  return view;
}
