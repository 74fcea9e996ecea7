#include "mr-redeal.h"

#include "mr-notes.h"
#include "mr-random.h"

#include <string.h>

static gboolean
same_racks (const MrDeal *a, const MrDeal *b)
{
  for (guint seat = 0; seat < a->n_seats; seat++)
    if (!mr_tiles_same (&a->racks[seat], &b->racks[seat]))
      return FALSE;
  return TRUE;
}

gboolean
mr_round_follows_seed (MrRound *round)
{
  const MrDeal *deal = mr_round_get_deal (round);
  const MrSetup *setup = mr_referee_get_setup (mr_round_get_referee (round));
  MrDeal shuffled;

  if (!mr_deal_init (&shuffled, setup, deal->n_seats, deal->seed, NULL)
      || shuffled.pool.len != deal->pool.len
      || memcmp (shuffled.pool.tiles, deal->pool.tiles, deal->pool.len) != 0)
    return FALSE;
  for (guint i = 0; i < deal->n_seats; i++, mr_deal_rotate (&shuffled, 1))
    if (same_racks (deal, &shuffled))
      return TRUE;
  return FALSE;
}

static guint
find_first_person (MrMatch *match)
{
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (mr_match_get_seat_level (match, seat) == NULL)
      return seat;
  return 0;
}

MrMatch *
mr_match_new_redeal (MrMatch *match, guint round, guint seat, GError **error)
{
  g_autoptr (MrReferee) referee = mr_referee_copy (mr_match_get_referee (match));
  g_autoptr (MrMatch) self = mr_match_new (referee, mr_seed_new ());
  MrDeal deal = *mr_round_get_deal (mr_match_get_round (match, round));

  for (guint i = 0; i < deal.n_seats; i++)
    if (!mr_match_add_seat (self, mr_match_get_seat_name (match, i),
                            mr_match_get_seat_level (match, i), error))
      return NULL;
  for (guint i = 0; i < deal.n_seats; i++)
    mr_notes_set_avatar (mr_match_get_notes (self), i,
                         mr_notes_get_avatar (mr_match_get_notes (match), i));
  mr_notes_set_marks (mr_match_get_notes (self), 0, (MrRoundMarks){ .known = TRUE });
  mr_match_set_length (self, 1, 0);
  mr_match_set_hints_allowed (self, mr_match_get_hints_allowed (match));
  mr_deal_rotate (&deal, find_first_person (match) + deal.n_seats - seat);
  return mr_match_start_round (self, &deal, error) != NULL ? g_steal_pointer (&self) : NULL;
}
