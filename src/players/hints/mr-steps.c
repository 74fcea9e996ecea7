/* Acts a play out on piles of tiles, finishing one new set after another.
 *
 * The first piles are the old sets. A new set that keeps two or more tiles of an old one is built
 * in that pile, its home; any other gets a pile of its own. */

#include "mr-steps-private.h"

#include <string.h>

#define HOMELESS (-2)
#define FEWEST_TILES_FOR_HOME 2

typedef struct
{
  const MrTable *before;
  const MrTable *after;
  MrWrap wrap;
  MrJourneys journeys;              /* whose tiles are kept up to date */
  int piles[2 * MR_MAX_TILES];      /* where each of them lies now, or MR_ON_RACK */
  gboolean moved[2 * MR_MAX_TILES]; /* which of them the step under way has moved */
  guint8 places[2 * MR_MAX_TILES];  /* each one's index in the last step's table */
  int homes[MR_MAX_TILES];          /* each new set's pile, or HOMELESS */
  gboolean finished[MR_MAX_TILES];  /* for each new set */
  gboolean broached[MR_MAX_TILES];  /* for each old set */
  GArray *order;                    /* of the piles on the table */
  MrTiles rack;
  GPtrArray *steps;
} Stage;

/* What a step moves: the tiles of one pile, or of the rack, that are bound for one place. */
typedef struct
{
  int pile;
  int target;
} Handful;

static gboolean
is_in (const Stage *self, guint index, Handful handful)
{
  return self->piles[index] == handful.pile && self->journeys.items[index].target == handful.target;
}

/* As they will be once they have arrived. */
static void
append_handful (const Stage *self, Handful handful, MrTiles *tiles)
{
  for (guint i = 0; i < self->journeys.len; i++)
    if (is_in (self, i, handful))
      mr_tiles_append (tiles, self->journeys.items[i].final);
}

static guint
count_handful (const Stage *self, Handful handful)
{
  MrTiles tiles = { 0 };

  append_handful (self, handful, &tiles);
  return tiles.len;
}

static gboolean
is_untouched (const Stage *self, int pile)
{
  return pile < self->before->n_sets && !self->broached[pile];
}

/* In the order in which the tiles lie. The rack and HOMELESS are empty. */
static void
list_pile (const Stage *self, int pile, MrTiles *tiles)
{
  tiles->len = 0;
  for (guint i = 0; pile >= 0 && i < self->journeys.len; i++)
    if (self->piles[i] == pile)
      mr_tiles_append (tiles, self->journeys.items[i].tile);
  if (pile >= 0 && !is_untouched (self, pile))
    mr_set_sort (tiles, self->wrap);
}

static void
record_pile (Stage *self, int pile, MrStep *step)
{
  gboolean placed[2 * MR_MAX_TILES] = { FALSE };
  guint first = step->table.all.len;
  MrTiles tiles;

  list_pile (self, pile, &tiles);
  if (tiles.len == 0 || first + tiles.len > MR_MAX_TILES)
    return;
  for (guint place = first; place < first + tiles.len; place++)
    {
      guint i = 0;

      while (placed[i] || self->piles[i] != pile
             || self->journeys.items[i].tile != tiles.tiles[place - first])
        i++;
      placed[i] = TRUE;
      step->moved[place] = self->moved[i];
      step->origins[place] = self->places[i];
      self->places[i] = place;
    }
  step->set_ids[step->table.n_sets] = pile;
  mr_table_add_set (&step->table, &tiles);
}

static void
record_step (Stage *self, MrStepKind kind, const MrStepNouns *nouns)
{
  MrStep *step = g_new0 (MrStep, 1);

  step->text = mr_step_dup_text (kind, nouns);
  step->rack = self->rack;
  for (guint i = 0; i < self->order->len; i++)
    record_pile (self, g_array_index (self->order, int, i), step);
  memset (self->moved, 0, sizeof self->moved);
  g_ptr_array_add (self->steps, step);
}

/* Makes room right after the pile @neighbour, or at the end if there is no such pile. */
static int
add_pile (Stage *self, int neighbour)
{
  int pile = (int) self->order->len;
  guint place = 0;

  while (place < self->order->len && g_array_index (self->order, int, place++) != neighbour)
    continue;
  g_array_insert_val (self->order, place, pile);
  return pile;
}

static void
put_tile (Stage *self, guint index, int pile)
{
  MrTile bare = mr_tile_get_bare (self->journeys.items[index].tile);

  if (self->piles[index] == MR_ON_RACK)
    mr_tiles_remove (&self->rack, bare);
  if (pile == MR_ON_RACK)
    mr_tiles_append (&self->rack, bare);
  self->piles[index] = pile;
  self->moved[index] = TRUE;
}

static void
read_joker (Stage *self, guint index)
{
  MrJourney *journey = &self->journeys.items[index];

  self->moved[index] |= journey->tile != journey->final;
  journey->tile = journey->final;
}

/* Jokers that are already in @pile make way by taking their final faces. */
static void
move_handful (Stage *self, MrStepKind kind, Handful handful, int pile)
{
  MrStepNouns nouns = { 0 };

  append_handful (self, handful, &nouns.tiles);
  mr_set_sort (&nouns.tiles, self->wrap);
  list_pile (self, handful.pile, &nouns.source);
  list_pile (self, pile, &nouns.destination);
  for (guint i = 0; i < self->journeys.len; i++)
    {
      if (is_in (self, i, handful))
        put_tile (self, i, pile);
      if (is_in (self, i, (Handful){ pile, handful.target }))
        read_joker (self, i);
    }
  record_step (self, kind, &nouns);
}

static gboolean
lives_in (const Stage *self, int target, int pile)
{
  return target != MR_ON_RACK && self->homes[target] == pile;
}

static void broach_set (Stage *self, int origin);

/* Sets a joker aside if it is leaving and the tile that it stands for is coming in its place. */
static void
free_joker (Stage *self, guint joker)
{
  const MrJourney *leaving = &self->journeys.items[joker];
  MrStepNouns nouns = { .tiles = { 1, { mr_tile_get_face (leaving->tile) } } };

  for (guint i = 0; i < self->journeys.len; i++)
    {
      const MrJourney *coming = &self->journeys.items[i];

      if (coming->tile != nouns.tiles.tiles[0] || coming->target == leaving->target
          || coming->origin == leaving->origin || !lives_in (self, coming->target, leaving->origin)
          || self->piles[i] == leaving->origin)
        continue;
      broach_set (self, coming->origin);
      list_pile (self, self->piles[i], &nouns.source);
      put_tile (self, i, leaving->origin);
      put_tile (self, joker, add_pile (self, leaving->origin));
      record_step (self, MR_STEP_FREE_JOKER, &nouns);
      return;
    }
}

static guint
get_place_in_run (const Stage *self, guint index, guint start)
{
  guint number = mr_tile_get_number (self->journeys.items[index].tile);

  return (number + MR_N_NUMBERS - start) % MR_N_NUMBERS;
}

/* The places, one bit each, that a handful has in a run from @start. */
static guint
get_places (const Stage *self, Handful handful, guint start)
{
  guint places = 0;

  for (guint i = 0; i < self->journeys.len; i++)
    if (is_in (self, i, handful))
      places |= 1U << get_place_in_run (self, i, start);
  return places;
}

/* Cuts the run in @pile before @place, and returns the pile of its upper part. */
static int
split_run (Stage *self, int pile, MrTile first, guint place)
{
  guint start = mr_tile_get_number (first);
  MrTile last = mr_tile_new (mr_tile_get_color (first), mr_run_get_number (start, place - 1));
  int upper = add_pile (self, pile);

  for (guint i = 0; i < self->journeys.len; i++)
    if (self->piles[i] == pile && get_place_in_run (self, i, start) >= place)
      put_tile (self, i, upper);
  record_step (self, MR_STEP_SPLIT, &(MrStepNouns){ .tiles = { 1, { last } } });
  return upper;
}

/* An old set can be home to several new ones only if it is a run that splits between them. */
static void
separate_tenants (Stage *self, int origin)
{
  guint taken_places = 0;
  int pile = origin;
  MrTiles set;

  mr_table_get_set (self->before, origin, &set);
  mr_set_sort (&set, self->wrap);

  guint start = mr_set_get_run_start (&set, self->wrap);
  gboolean housed[MR_MAX_TILES] = { FALSE };

  for (guint place = 0; place < MR_N_NUMBERS + 1; place++)
    for (int target = 0; target < self->after->n_sets; target++)
      {
        if (self->homes[target] != origin || housed[target])
          continue;

        guint places = start != 0 ? get_places (self, (Handful){ pile, target }, start) : 1;

        if (places != 0 && (places & 1U << place) == 0)
          continue;
        housed[target] = TRUE;
        if (places == 0 || taken_places >> place != 0)
          {
            self->homes[target] = HOMELESS;
            continue;
          }
        if (taken_places != 0)
          pile = split_run (self, pile, set.tiles[0], place);
        self->homes[target] = pile;
        taken_places |= places;
      }
}

/* What comes before anything is taken from an old set or added to it. */
static void
broach_set (Stage *self, int origin)
{
  if (origin == MR_ON_RACK || self->broached[origin])
    return;
  self->broached[origin] = TRUE;
  for (guint i = 0; i < self->before->all.len; i++)
    if (self->piles[i] == origin && mr_tile_is_joker (self->journeys.items[i].tile))
      free_joker (self, i);
  separate_tenants (self, origin);
}

/* Picks the next tiles for a new set: if possible, some that leave it valid so far. */
static gboolean
find_handful (const Stage *self, int target, Handful *handful)
{
  gboolean found = FALSE;

  /* Rack tiles come last among the journeys, and first here. */
  for (guint i = self->journeys.len; i > 0; i--)
    {
      Handful candidate = { self->piles[i - 1], target };
      MrTiles so_far = { 0 };

      if (!is_in (self, i - 1, candidate) || candidate.pile == self->homes[target])
        continue;
      append_handful (self, (Handful){ self->homes[target], target }, &so_far);
      append_handful (self, candidate, &so_far);

      gboolean fits = mr_set_has_shape (&so_far, self->wrap);

      if (fits || !found)
        *handful = candidate;
      if (fits)
        return TRUE;
      found = TRUE;
    }
  return found;
}

static void
found_home (Stage *self, Handful first)
{
  guint length = count_handful (self, first);
  MrStepKind kind = MR_STEP_TAKE_OUT;
  MrTiles tiles;

  if (first.pile == MR_ON_RACK)
    {
      mr_table_get_set (self->after, first.target, &tiles);
      kind = length == tiles.len ? MR_STEP_LAY : MR_STEP_START;
    }
  else
    {
      list_pile (self, first.pile, &tiles);
      if (length == tiles.len)
        {
          self->homes[first.target] = first.pile;
          return;
        }
    }
  self->homes[first.target] = add_pile (self, HOMELESS);
  move_handful (self, kind, first, self->homes[first.target]);
}

static void
build_set (Stage *self, int target)
{
  Handful next;

  for (guint i = 0; i < self->journeys.len; i++)
    if (self->journeys.items[i].target == target)
      broach_set (self, self->journeys.items[i].origin);

  while (find_handful (self, target, &next))
    if (self->homes[target] == HOMELESS)
      found_home (self, next);
    else
      move_handful (self, next.pile == MR_ON_RACK ? MR_STEP_ADD : MR_STEP_MOVE, next,
                    self->homes[target]);

  for (guint i = 0; i < self->journeys.len; i++)
    {
      const MrJourney *journey = &self->journeys.items[i];

      if (journey->target == target && journey->tile != journey->final)
        {
          MrStepNouns nouns = { .tiles = { 1, { mr_tile_get_face (journey->final) } } };

          read_joker (self, i);
          record_step (self, MR_STEP_READ_JOKER, &nouns);
        }
    }
  self->finished[target] = TRUE;
}

/* A person uses up loose tiles first, and extends a set before borrowing from it. */
static guint
count_borrowed_tiles (const Stage *self, int target)
{
  guint borrowed = 0;

  for (guint i = 0; i < self->before->all.len; i++)
    borrowed += self->journeys.items[i].target == target && self->piles[i] != self->homes[target]
                && is_untouched (self, self->piles[i]);
  return borrowed;
}

static int
choose_next_set (const Stage *self)
{
  guint fewest = G_MAXUINT;
  int chosen = MR_ON_RACK;

  for (int target = 0; target < self->after->n_sets; target++)
    if (!self->finished[target] && count_borrowed_tiles (self, target) < fewest)
      {
        fewest = count_borrowed_tiles (self, target);
        chosen = target;
      }
  return chosen;
}

static void
choose_home (Stage *self, int target)
{
  guint most = FEWEST_TILES_FOR_HOME - 1;
  MrTiles old;
  MrTiles set;

  self->homes[target] = HOMELESS;
  for (int origin = 0; origin < self->before->n_sets; origin++)
    {
      guint length = count_handful (self, (Handful){ origin, target });

      if (length > most)
        {
          most = length;
          self->homes[target] = origin;
        }
    }
  if (self->homes[target] == HOMELESS)
    return;
  mr_table_get_set (self->before, (guint) self->homes[target], &old);
  mr_table_get_set (self->after, target, &set);
  self->finished[target] = most == set.len && mr_tiles_same (&old, &set);
}

static void
free_step (gpointer data)
{
  MrStep *step = data;

  g_free (step->text);
  g_free (step);
}

GPtrArray *
mr_steps_new (const MrPosition *before, const MrTable *after, MrWrap wrap)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  Stage stage = { &before->table, after, wrap, .order = order, .rack = before->rack };
  int target;

  stage.steps = g_ptr_array_new_with_free_func (free_step);
  mr_journeys_init (&stage.journeys, &before->table, after);
  for (guint i = 0; i < stage.journeys.len; i++)
    {
      stage.piles[i] = stage.journeys.items[i].origin;
      stage.places[i] = i < before->table.all.len ? i : MR_STEP_FROM_RACK;
    }
  for (guint i = 0; i < before->table.n_sets; i++)
    add_pile (&stage, HOMELESS);
  for (target = 0; target < after->n_sets; target++)
    choose_home (&stage, target);

  while ((target = choose_next_set (&stage)) != MR_ON_RACK)
    build_set (&stage, target);
  for (guint i = 0; i < before->table.all.len; i++)
    if (stage.journeys.items[i].target == MR_ON_RACK && stage.piles[i] != MR_ON_RACK)
      move_handful (&stage, MR_STEP_TAKE_BACK, (Handful){ stage.piles[i], MR_ON_RACK }, MR_ON_RACK);
  return stage.steps;
}
