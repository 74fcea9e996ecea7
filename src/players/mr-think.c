/* One turn's thinking, for any style: find what can be laid, then decide how much of it to lay.
 *
 * Whether a rack goes out depends on the table and the rack together. Laying a tile leaves that sum
 * as it was and adds to every rival's, while drawing adds to one's own. So the stronger styles keep
 * a reserve of tiles that they could lay. */

#include "mr-thought-private.h"

/* For each so many points that a joker costs, it is given up one rival tile sooner. */
#define JOKER_POINTS_PER_TILE 50

/* An opening that needs a joker waits until a rival has this few tiles, or the rack this many. */
#define TOO_CLOSE_TO_WAIT 3
#define TOO_MANY_TO_WAIT 26

/* A rival is hoarding with this many tiles more than were dealt, or after opening and then drawing
 * so many times running. Each lies just beyond what a rung does on purpose. */
#define HOARD_SURPLUS 8
#define HOARD_SURPLUS_UNOPENED 12
#define HOARD_DRAWS 5
/* The reserves do not shrink with a smaller deal, so neither does a hoard. */
#define USUAL_DEAL 14

/* Rivals who have all opened and still hold this many are keeping a large reserve too. */
#define RIVAL_RESERVE 17

/* Whether a rival is so close to going out that nothing is worth keeping. Laying tiles often helps
 * the rival out, so at a joker's usual value this waits for the rival's last tile. */
static gboolean
fears_rival (MrThought *self)
{
  guint close = 1 + mr_setup_get_joker_value (self->setup) / JOKER_POINTS_PER_TILE;

  return self->style->sheds && mr_thought_get_shortest_rival_rack (self) <= close;
}

static guint
get_dealt (MrThought *self)
{
  return MAX (mr_setup_get_rack_size (self->setup), USUAL_DEAL);
}

static gboolean
rivals_keep_reserves (MrThought *self)
{
  const MrSeatView *view = self->view;

  for (guint seat = 0; seat < view->n_seats; seat++)
    if (seat != view->seat && (!view->opened[seat] || view->rack_sizes[seat] < RIVAL_RESERVE))
      return FALSE;
  return TRUE;
}

static gboolean
is_hoarding (MrThought *self, guint rival)
{
  const MrSeatView *view = self->view;
  guint dealt = get_dealt (self);
  guint draws = view->draws_in_a_row[rival];

  if (!view->opened[rival])
    return view->rack_sizes[rival] >= dealt + HOARD_SURPLUS_UNOPENED;
  /* Of two who wait for each other, the one who began it plays, so that both do not wait for ever. */
  return view->rack_sizes[rival] >= dealt + HOARD_SURPLUS
         || (draws >= HOARD_DRAWS && draws > view->draws_in_a_row[view->seat]);
}

static gboolean
should_hoard (MrThought *self)
{
  for (guint seat = 0; self->style->wary && !self->must_play && seat < self->view->n_seats; seat++)
    if (seat != self->view->seat && is_hoarding (self, seat))
      return TRUE;
  return FALSE;
}

static gboolean
can_wait_to_open (MrThought *self)
{
  return self->style->jokers == MR_JOKERS_KEPT_LONGER
         && self->view->position.rack.len < TOO_MANY_TO_WAIT
         && mr_thought_get_shortest_rival_rack (self) > TOO_CLOSE_TO_WAIT;
}

/* Takes the rack's jokers out of @play if the style keeps them. FALSE: it would rather draw. */
static gboolean
keep_jokers (MrThought *self, guint64 untouched, MrPlay *play)
{
  gboolean opened = self->view->position.opened;

  if (self->style->jokers == MR_JOKERS_SPENT || self->view->pool_size == 0
      || mr_tiles_count_jokers (&play->played) == 0
      || mr_thought_search (self, NULL, untouched, MR_SOLVE_HOLD_JOKERS | MR_SOLVE_ANY_TABLE, play))
    return TRUE;
  return self->must_play || (!opened && !can_wait_to_open (self));
}

/* Cuts @play down to what the style's reserve can spare. FALSE: it would rather draw. */
static gboolean
keep_reserve (MrThought *self, MrPlay *play)
{
  const MrSeatView *view = self->view;
  const MrStyle *style = self->style;
  guint limit = mr_setup_get_rack_limit (self->setup);
  guint held = view->position.rack.len;
  guint reserve = style->reserve;
  guint portion = style->portion;

  if (reserve == 0
      || (style->holds_from > 0
          && (!view->position.opened || view->position.table.all.len < style->holds_from)))
    return TRUE;
  /* Where every play must be made, a tile kept back only costs a turn later. */
  if (self->must_play && (limit == 0 || held < limit))
    return TRUE;

  if (style->matches && rivals_keep_reserves (self))
    {
      reserve = get_dealt (self) + HOARD_SURPLUS - 1;
      portion++;
    }
  if (limit > 0)
    reserve = MIN (reserve, limit);
  if (held < reserve && view->pool_size > 0 && view->draws_in_a_row[view->seat] < style->patience)
    return FALSE;
  if (style->spares != MR_SPARES_NONE)
    mr_thought_pare (self, held >= reserve ? held - reserve + portion : 1, play);
  return TRUE;
}

/* Having seen no play where the referee says that there is one, it finds the least that will do. */
static gboolean
look_again (MrThought *self, MrPlay *play)
{
  if (!mr_thought_search (self, NULL, 0, MR_SOLVE_ANY_TABLE, play))
    return FALSE;
  mr_thought_pare (self, 1, play);
  mr_thought_tidy (self, 0, play);
  return TRUE;
}

gboolean
mr_think (MrThought *self, MrPlay *play)
{
  guint64 untouched;

  if (should_hoard (self))
    return mr_think_as_collector (self, play);
  if (!mr_thought_look (self, play, &untouched))
    return self->must_play && look_again (self, play);

  if (play->played.len < self->view->position.rack.len)
    {
      if (fears_rival (self))
        mr_thought_search (self, NULL, untouched, MR_SOLVE_POINTS_FIRST | MR_SOLVE_ANY_TABLE, play);
      else if (!keep_jokers (self, untouched, play) || !keep_reserve (self, play))
        return FALSE;
    }
  mr_thought_tidy (self, untouched, play);
  return TRUE;
}
