/* A move applied to a state gives a new state. No rule is asked here. */

#include "config.h"

#include "mr-state.h"

#include "mr-error.h"
#include "mr-value-type.h"

#include <glib/gi18n-lib.h>

/**
 * mr_state_copy:
 * @self: a state
 *
 * Returns: (transfer full): a copy
 */

/**
 * mr_state_free:
 * @self: a copy
 *
 * Frees it.
 */
MR_DEFINE_VALUE_TYPE (MrState, mr_state)

/**
 * mr_state_is_valid:
 * @self: (nullable): a state
 *
 * Returns: whether it is there, with a possible number of seats and real tiles
 *
 * Since: 1.1
 */
gboolean
mr_state_is_valid (const MrState *self)
{
  if (self == NULL || self->n_seats > MR_MAX_SEATS || self->seat >= self->n_seats)
    return FALSE;
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (!mr_tiles_is_valid (&self->racks[seat]))
      return FALSE;
  return mr_table_is_valid (&self->table) && mr_tiles_is_valid (&self->pool);
}

/**
 * mr_move_is_valid:
 * @self: (nullable): a move
 *
 * Returns: whether it is there, with a known action and real tiles
 *
 * Since: 1.1
 */
gboolean
mr_move_is_valid (const MrMove *self)
{
  return self != NULL && (guint) self->action <= MR_ACTION_KEEP && mr_table_is_valid (&self->after)
         && mr_tiles_is_valid (&self->played) && mr_tiles_is_valid (&self->drawn);
}

/**
 * mr_state_init:
 * @self: the state to fill in
 * @deal: how the round begins
 *
 * Starts a round from its deal.
 */
void
mr_state_init (MrState *self, const MrDeal *deal)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (mr_deal_is_valid (deal));

  *self = (MrState){ .n_seats = deal->n_seats, .seat = deal->starter, .pool = deal->pool };
  memcpy (self->racks, deal->racks, sizeof self->racks);
}

/**
 * mr_state_get_position:
 * @self: a state
 * @seat: a seat
 * @position: (out caller-allocates): what that seat has before it
 *
 * Gives what one seat has before it.
 */
void
mr_state_get_position (const MrState *self, guint seat, MrPosition *position)
{
  g_return_if_fail (mr_state_is_valid (self));
  g_return_if_fail (position != NULL);
  g_return_if_fail (seat < self->n_seats);

  *position = (MrPosition){ self->table, self->racks[seat], self->opened[seat] };
}

/**
 * mr_state_make_play:
 * @self: a state
 * @after: the finished table, with its jokers read
 * @move: (out caller-allocates): that play, by the seat to move
 *
 * Makes the move for a play, without applying it.
 */
void
mr_state_make_play (const MrState *self, const MrTable *after, MrMove *move)
{
  g_return_if_fail (mr_state_is_valid (self));
  g_return_if_fail (mr_table_is_valid (after));
  g_return_if_fail (move != NULL);

  MrPosition position = { .table = self->table };

  *move = (MrMove){ .seat = self->seat, .action = MR_ACTION_PLAY, .after = *after };
  mr_position_list_played (&position, &move->after, &move->played);
}

/**
 * mr_state_make_draw:
 * @self: a state
 * @n_tiles: how many to draw, as far as the pool lasts
 * @move: (out caller-allocates): that draw, by the seat to move
 *
 * Makes the move for a draw, without applying it.
 */
void
mr_state_make_draw (const MrState *self, guint n_tiles, MrMove *move)
{
  g_return_if_fail (mr_state_is_valid (self));
  g_return_if_fail (move != NULL);

  *move = (MrMove){ .seat = self->seat, .action = MR_ACTION_DRAW };
  move->drawn.len = MIN (n_tiles, self->pool.len);
  memcpy (move->drawn.tiles, self->pool.tiles, move->drawn.len);
}

static gboolean
apply_play (MrState *self, const MrMove *move)
{
  MrBag expected = { 0 };
  MrBag finished = { 0 };

  mr_bag_add (&expected, &self->table.all);
  mr_bag_add (&expected, &move->played);
  mr_bag_add (&finished, &move->after.all);
  if (move->drawn.len > 0 || !mr_bag_equal (&expected, &finished))
    return FALSE;
  for (guint i = 0; i < move->played.len; i++)
    if (!mr_tiles_remove (&self->racks[move->seat], mr_tile_get_bare (move->played.tiles[i])))
      return FALSE;

  self->table = move->after;
  self->opened[move->seat] |= move->played.len > 0;
  return TRUE;
}

static gboolean
apply_draw (MrState *self, const MrMove *move)
{
  const MrTiles *drawn = &move->drawn;

  if (move->played.len > 0 || drawn->len > self->pool.len
      || memcmp (drawn->tiles, self->pool.tiles, drawn->len) != 0
      || (move->action == MR_ACTION_DRAW_AND_STAY && drawn->len == 0)
      || (move->action == MR_ACTION_KEEP && drawn->len > 0)
      || self->racks[move->seat].len + drawn->len > MR_MAX_TILES)
    return FALSE;
  for (guint i = 0; i < drawn->len; i++)
    mr_tiles_append (&self->racks[move->seat], mr_tiles_remove_index (&self->pool, 0));
  return TRUE;
}

/**
 * mr_state_apply:
 * @self: a state
 * @move: the next turn
 * @next: (out caller-allocates): the state after it, which may be @self itself
 * @error: return location for an error
 *
 * Returns: whether it was that seat's turn and the tiles add up. If not, @next is untouched
 */
gboolean
mr_state_apply (const MrState *self, const MrMove *move, MrState *next, GError **error)
{
  g_return_val_if_fail (mr_state_is_valid (self), FALSE);
  g_return_val_if_fail (mr_move_is_valid (move), FALSE);
  g_return_val_if_fail (next != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrState state = *self;
  gboolean passed =
      move->action == MR_ACTION_DRAW
          ? move->drawn.len == 0
          : move->action != MR_ACTION_KEEP && self->pool.len == 0 && move->played.len == 0;
  const char *problem = NULL;

  if (self->over)
    problem = _ ("The round is already over.");
  else if (move->seat != self->seat)
    problem = _ ("It was not that player’s turn.");
  else if (!(move->action == MR_ACTION_PLAY ? apply_play : apply_draw) (&state, move))
    problem = _ ("The tiles of the turn do not add up.");
  if (problem != NULL)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_POSITION, problem);
      return FALSE;
    }

  state.passes = passed ? state.passes + 1 : 0;
  state.over = state.racks[move->seat].len == 0 || state.passes == state.n_seats;
  if (!state.over && move->action != MR_ACTION_DRAW_AND_STAY)
    state.seat = (state.seat + 1) % state.n_seats;
  *next = state;
  return TRUE;
}
