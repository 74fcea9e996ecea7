#include "mr-thought-private.h"

gboolean
mr_thought_search (
    MrThought *self, const MrTiles *offer, guint64 untouched, MrSolveFlags flags, MrPlay *play)
{
  const MrQuery query = { flags, offer, untouched };
  MrPlay found;

  if (self->error != NULL || (offer != NULL && offer->len == 0))
    return FALSE;
  if (!mr_referee_search (self->referee, &self->view->position, &query, self->cancellable, &found,
                          NULL, &self->error))
    return FALSE;
  *play = found;
  return TRUE;
}

void
mr_thought_tidy (MrThought *self, guint64 untouched, MrPlay *play)
{
  mr_thought_search (self, &play->played, untouched, MR_SOLVE_WHOLE_RACK, play);
}

gboolean
mr_thought_imagine_going_out (MrThought *self, const MrPosition *position)
{
  MrPlay play;

  return mr_solve_full (self->setup, position, MR_SOLVE_WHOLE_RACK | MR_SOLVE_ANY_TABLE,
                        self->cancellable, NULL, &play);
}

guint
mr_thought_get_shortest_rival_rack (MrThought *self)
{
  guint shortest = MR_MAX_TILES;

  for (guint seat = 0; seat < self->view->n_seats; seat++)
    if (seat != self->view->seat)
      shortest = MIN (shortest, self->view->rack_sizes[seat]);
  return shortest;
}
