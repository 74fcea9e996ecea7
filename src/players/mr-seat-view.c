#include "mr-seat-view.h"

void
mr_seat_view_init (MrSeatView *self, MrRound *round)
{
  const MrState *state = mr_round_get_state (round);

  *self = (MrSeatView){
    .n_seats = state->n_seats,
    .seat = state->seat,
    .pool_size = state->pool.len,
    .passes = state->passes,
  };
  mr_state_get_position (state, state->seat, &self->position);
  for (guint seat = 0; seat < state->n_seats; seat++)
    {
      self->rack_sizes[seat] = state->racks[seat].len;
      self->opened[seat] = state->opened[seat];
    }
  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);

      if (move->action != MR_ACTION_DRAW_AND_STAY)
        self->draws_in_a_row[move->seat] =
            move->played.len > 0 ? 0 : self->draws_in_a_row[move->seat] + 1;
    }
}

void
mr_seat_view_list_unseen (const MrSeatView *self, const MrSetup *setup, MrTiles *unseen)
{
  MrBag deck;

  mr_setup_get_deck (setup, &deck);
  mr_bag_take (&deck, &self->position.table.all);
  mr_bag_take (&deck, &self->position.rack);
  mr_bag_list (&deck, unseen);
}
