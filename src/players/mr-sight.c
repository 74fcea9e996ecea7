/* How the weaker rungs miss plays, as people do. They overlook some of their tiles, and they try
 * to place a tile by studying a few sets that look related to it, never the whole table. */

#include "mr-thought-private.h"

/* Nobody overlooks a tile on a rack of this size. */
#define SHORT_RACK 3
/* With nothing left to draw, people think harder before they pass. */
#define LAST_RESORT_DEPTH 1
#define LAST_RESORT_GLANCES 4
/* A query can name no more sets than this. */
#define MOST_SETS 64

typedef struct
{
  MrThought *thought;
  guint n_sets;
  MrTiles sets[MOST_SETS];
} Sight;

static guint64
bit (guint index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

static gboolean
are_group_mates (MrTile tile, MrTile other)
{
  return mr_tile_get_number (tile) == mr_tile_get_number (other)
         && mr_tile_get_color (tile) != mr_tile_get_color (other);
}

/* How many numbers apart two tiles are, counted round the corner. */
static guint
get_distance (MrTile tile, MrTile other)
{
  guint up = (mr_tile_get_number (tile) + MR_N_NUMBERS - mr_tile_get_number (other)) % MR_N_NUMBERS;

  return MIN (up, MR_N_NUMBERS - up);
}

static gboolean
are_run_mates (MrTile tile, MrTile other)
{
  return mr_tile_get_color (tile) == mr_tile_get_color (other) && get_distance (tile, other) == 1;
}

static gboolean
catches_eye (MrFancy fancy, MrTile tile, const MrTiles *rack)
{
  for (guint i = 0; i < rack->len; i++)
    if (!mr_tile_is_joker (rack->tiles[i])
        && ((fancy == MR_FANCY_GROUPS && are_group_mates (tile, rack->tiles[i]))
            || (fancy == MR_FANCY_RUNS && are_run_mates (tile, rack->tiles[i]))))
      return TRUE;
  return FALSE;
}

static void
notice_tiles (MrThought *self, MrTiles *noticed)
{
  const MrTiles *rack = &self->view->position.rack;
  gboolean careful = self->must_play || self->view->pool_size == 0 || rack->len <= SHORT_RACK;

  for (guint i = 0; i < rack->len; i++)
    if (careful || mr_tile_is_joker (rack->tiles[i])
        || catches_eye (self->style->fancy, rack->tiles[i], rack)
        || mr_random_below (&self->random, 100) >= self->style->overlooks)
      mr_tiles_append (noticed, rack->tiles[i]);
}

static gboolean
extends (const MrTiles *set, MrTile tile, MrWrap wrap)
{
  MrTiles longer;

  if (mr_tile_is_joker (tile))
    return set->len < (mr_set_is_group (set) ? MR_N_COLORS : MR_N_NUMBERS);
  if (mr_tile_get_color (tile) != mr_tile_get_color (set->tiles[0])
      && mr_tile_get_number (tile) != mr_tile_get_number (set->tiles[0]))
    return FALSE;
  longer = *set;
  mr_tiles_append (&longer, tile);
  return mr_set_has_shape (&longer, wrap);
}

/* For each tile, a set that it can simply be added to. */
static guint64
find_plain_homes (const Sight *self, const MrTiles *tiles)
{
  MrWrap wrap = mr_setup_get_wrap (self->thought->setup);
  guint64 homes = 0;

  for (guint i = 0; i < tiles->len; i++)
    for (guint set = 0; set < self->n_sets; set++)
      if (extends (&self->sets[set], tiles->tiles[i], wrap))
        {
          homes |= bit (set);
          break;
        }
  return homes;
}

/* How strongly @set draws the eye of someone who wants to place @tile. */
static guint
get_pull (const MrTiles *set, MrTile tile, MrFancy fancy, gboolean last_resort)
{
  guint pull = 0;

  /* A full group can lend a tile and still be a group. */
  if (!last_resort
      && (mr_set_is_group (set) ? fancy == MR_FANCY_GROUPS && set->len < MR_N_COLORS
                                : fancy == MR_FANCY_RUNS))
    return 0;
  for (guint i = 0; i < set->len; i++)
    {
      MrTile other = set->tiles[i];

      if (fancy == MR_FANCY_JOKERS && mr_tile_is_joker (other))
        pull = MAX (pull, 24);
      else if (mr_tile_is_joker (tile))
        pull = MAX (pull, 1);
      else if (are_group_mates (tile, other) || are_run_mates (tile, other)
               || tile == mr_tile_get_face (other))
        pull = MAX (pull, 8);
      else if (get_distance (tile, other) <= 2)
        pull = MAX (pull, mr_tile_get_color (tile) == mr_tile_get_color (other) ? 4 : 1);
    }
  /* A set with tiles to spare looks more promising. */
  return set->len > MR_MIN_SET_SIZE ? 2 * pull : pull;
}

static guint64
glance (const Sight *self, MrTile tile, guint depth, gboolean last_resort)
{
  guint pulls[MOST_SETS];
  guint total = 0;
  guint64 chosen = 0;

  for (guint i = 0; i < self->n_sets; i++)
    total += pulls[i] = get_pull (&self->sets[i], tile, self->thought->style->fancy, last_resort);
  for (; depth > 0 && total > 0; depth--)
    {
      guint lot = mr_random_below (&self->thought->random, total);

      for (guint i = 0; i < self->n_sets; lot -= pulls[i++])
        if (lot < pulls[i])
          {
            chosen |= bit (i);
            total -= pulls[i];
            pulls[i] = 0;
            break;
          }
    }
  return chosen;
}

/* Those of @studied that @play changes. */
static guint64
find_changed (const Sight *self, guint64 studied, const MrPlay *play)
{
  MrTable rest = play->after;

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < self->n_sets; i++)
      if (((studied & bit (i)) != 0) == pass)
        {
          int place = mr_table_find_set (&rest, &self->sets[i]);

          if (place >= 0)
            {
              mr_table_remove_set (&rest, place);
              studied &= ~bit (i);
            }
        }
  return studied;
}

gboolean
mr_thought_look (MrThought *self, MrPlay *play, guint64 *untouched)
{
  const MrStyle *style = self->style;
  const MrTable *table = &self->view->position.table;
  gboolean last_resort = self->view->pool_size == 0;
  Sight sight;
  MrTiles noticed = { 0 };
  MrPlay most;

  *untouched = 0;
  if (style->depth == 0)
    return mr_thought_search (self, NULL, 0, MR_SOLVE_ANY_TABLE, play);

  /* Most turns have no play, and knowing that saves looking for one. */
  notice_tiles (self, &noticed);
  if (!mr_thought_search (self, &noticed, 0, MR_SOLVE_ANY_TABLE, &most))
    return FALSE;

  sight.thought = self;
  sight.n_sets = MIN (table->n_sets, MOST_SETS);
  for (guint i = 0; i < sight.n_sets; i++)
    mr_table_get_set (table, i, &sight.sets[i]);

  guint glances = style->glances + (last_resort ? LAST_RESORT_GLANCES : 0);
  guint depth = style->depth + (last_resort ? LAST_RESORT_DEPTH : 0);
  guint64 studied = find_plain_homes (&sight, &noticed);
  guint64 changed = 0;

  *play = (MrPlay){ 0 };
  for (guint i = 0; i <= glances && play->played.len < most.played.len; i++)
    {
      MrTiles left = noticed;
      MrPlay better;

      for (guint j = 0; j < play->played.len; j++)
        mr_tiles_remove (&left, play->played.tiles[j]);
      if (i > 0)
        studied = changed
                  | glance (&sight, left.tiles[mr_random_below (&self->random, left.len)], depth,
                            last_resort);
      if (mr_thought_search (self, &noticed, ~studied, MR_SOLVE_DEFAULT, &better)
          && better.played.len > play->played.len)
        {
          *play = better;
          changed = find_changed (&sight, studied, play);
        }
    }
  *untouched = ~changed;
  return play->played.len > 0;
}
