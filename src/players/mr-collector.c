/* The collector.
 *
 * A tile on the table helps everyone, and one on the rack only its owner, while a large rack goes
 * out more easily than a small one. So the collector draws and shows as little as it can until it can
 * go out in one play, unless it judges that it would be caught first. */

#include "mr-thought-private.h"

/* Opening takes a turn, so it is got over with once the end may be near. */
#define OPEN_AT_TABLE_TILES 20
#define OPEN_AT_RIVAL_TILES 4
#define OPEN_AT_DRAWS_LEFT 4

/* Beyond this many, a count makes no more difference to the evaluation. */
#define MANY 4
/* The deck that the evaluation was fitted to. */
#define FITTED_DECK 106
/* Shedding gives up most chances of winning, so it has to gain this many hundredths of a point. */
#define LEAST_GAIN 300

static guint
get_longest_rival_rack (const MrSeatView *view)
{
  guint longest = 0;

  for (guint seat = 0; seat < view->n_seats; seat++)
    if (seat != view->seat)
      longest = MAX (longest, view->rack_sizes[seat]);
  return longest;
}

/* What laying everything now gains over holding on, in hundredths of a point. @stuck tiles fit
 * nowhere, and @outs percent of draws would let the rack go out. The weights are a least-squares fit
 * to rounds that were played out both ways. */
static int
evaluate_shedding (MrThought *self, const MrTiles *unseen, guint stuck, guint outs)
{
  const MrSeatView *view = self->view;
  const MrTiles *rack = &view->position.rack;
  guint on_table = view->position.table.all.len;
  const struct
  {
    int weight;
    guint count;
  } terms[] = {
    { -22290, 1 },
    { 239, on_table * FITTED_DECK / MAX (FITTED_DECK, on_table + rack->len + unseen->len) },
    { 2559, MIN (view->n_seats, MANY) },
    { 1086, MIN (stuck, MANY) },
    { -87, outs },
    { -3253, mr_tiles_count_jokers (rack) },
    { 10, mr_setup_get_worth (self->setup, rack) },
    { -1258, MIN (mr_thought_get_shortest_rival_rack (self), MANY) },
    { 83, get_longest_rival_rack (view) },
  };
  int gain = 0;

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    gain += terms[i].weight * (int) terms[i].count;
  return gain;
}

/* The percentage of @unseen with which the rack could go out. Copies lie side by side there. */
static guint
count_outs (MrThought *self, const MrTiles *unseen)
{
  gboolean goes_out = FALSE;
  guint outs = 0;

  for (guint i = 0; i < unseen->len && self->view->pool_size > 0; i++)
    {
      MrPosition position = self->view->position;

      mr_tiles_append (&position.rack, unseen->tiles[i]);
      if (i == 0 || unseen->tiles[i] != unseen->tiles[i - 1])
        goes_out = mr_thought_imagine_going_out (self, &position);
      outs += goes_out;
    }
  return 100 * outs / MAX (1, unseen->len);
}

/* Each test works out one more term, for which the one before assumed the worst. */
static gboolean
should_shed (MrThought *self, const MrTiles *unseen)
{
  const MrPosition *position = &self->view->position;
  MrPlay most;

  if (evaluate_shedding (self, unseen, MANY, 0) < LEAST_GAIN
      || !mr_thought_search (self, NULL, 0, MR_SOLVE_ANY_TABLE, &most))
    return FALSE;

  guint stuck = position->rack.len - most.played.len;

  return evaluate_shedding (self, unseen, stuck, 0) >= LEAST_GAIN
         && evaluate_shedding (self, unseen, stuck, count_outs (self, unseen)) >= LEAST_GAIN;
}

/* A rival who has not opened is only one turn further from it. */
static gboolean
lets_rival_out (MrThought *self, const MrTable *table, const MrTiles *rival_rack)
{
  const MrPosition rival = { *table, *rival_rack, TRUE };

  return mr_thought_imagine_going_out (self, &rival);
}

/* The highest tile of @rack that can be played by itself without letting the rival out. */
static gboolean
find_safe_tile (MrThought *self, MrTiles rack, const MrTiles *rival_rack, MrPlay *play)
{
  mr_tiles_sort_by_number (&rack);
  while (rack.len > 0)
    if (mr_thought_search (self, &(MrTiles){ 1, { rack.tiles[--rack.len] } }, 0, 0, play)
        && !lets_rival_out (self, &play->after, rival_rack))
      return TRUE;
  return FALSE;
}

static gboolean
would_win_block (MrThought *self, const MrTiles *rival_rack)
{
  return mr_setup_get_worth (self->setup, &self->view->position.rack)
         < mr_setup_get_worth (self->setup, rival_rack);
}

/* A pass would block the round, and the lowest rack would win. With one rival, the unseen tiles are
 * its rack, so both that outcome and the effect of any play are known. */
static gboolean
think_before_block (MrThought *self, const MrTiles *unseen, MrPlay *play)
{
  gboolean can_shed = mr_thought_search (self, NULL, 0, MR_SOLVE_POINTS_FIRST, play);
  MrPlay safe;

  if (!can_shed || self->view->n_seats > 2 || !lets_rival_out (self, &play->after, unseen))
    return can_shed;
  if (would_win_block (self, unseen))
    return FALSE;
  if (find_safe_tile (self, self->view->position.rack, unseen, &safe))
    *play = safe;
  return TRUE;
}

/* A pass from the higher rack would let a single rival block and win. The jokers are worth more
 * than their points here, since they are what goes out once the rival shows some tiles. */
static gboolean
stay_ahead (MrThought *self, const MrTiles *rival_rack, MrPlay *play)
{
  MrTiles rack = self->view->position.rack;

  while (mr_tiles_remove (&rack, MR_TILE_JOKER))
    continue;
  return !would_win_block (self, rival_rack) && find_safe_tile (self, rack, rival_rack, play);
}

static gboolean
find_small_opening (MrThought *self, MrPlay *play)
{
  if (!mr_thought_search (self, NULL, MR_ALL_SETS, MR_SOLVE_HOLD_JOKERS, play)
      && !mr_thought_search (self, NULL, MR_ALL_SETS, MR_SOLVE_DEFAULT, play))
    return FALSE;
  mr_thought_pare (self, 1, play);
  mr_thought_tidy (self, 0, play);
  return TRUE;
}

static gboolean
should_open (MrThought *self)
{
  const MrSeatView *view = self->view;
  MrPosition as_if_opened = { view->position.table, view->position.rack, TRUE };

  return view->position.table.all.len >= OPEN_AT_TABLE_TILES
         || mr_thought_get_shortest_rival_rack (self) <= OPEN_AT_RIVAL_TILES
         || view->pool_size <= OPEN_AT_DRAWS_LEFT * view->n_seats
         || mr_thought_imagine_going_out (self, &as_if_opened);
}

gboolean
mr_think_as_collector (MrThought *self, MrPlay *play)
{
  const MrSeatView *view = self->view;
  MrTiles unseen;

  if (mr_thought_search (self, NULL, 0, MR_SOLVE_WHOLE_RACK, play))
    return TRUE;
  if (!view->position.opened)
    return should_open (self) && find_small_opening (self, play);

  mr_seat_view_list_unseen (view, self->setup, &unseen);
  if (view->pool_size == 0 && view->passes + 1 == view->n_seats)
    return think_before_block (self, &unseen, play);
  if (view->pool_size == 0 && view->n_seats == 2 && self->style->wary)
    return stay_ahead (self, &unseen, play);
  return should_shed (self, &unseen)
         && mr_thought_search (self, NULL, 0, MR_SOLVE_POINTS_FIRST, play);
}
