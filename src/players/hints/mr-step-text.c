/* The sentence for each kind of step. */

#include "config.h"

#include "mr-steps-private.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

static char *
dup_split_text (MrTile last)
{
  guint number = mr_tile_get_number (last);

  switch (mr_tile_get_color (last))
    {
    case MR_COLOR_RED:
      /* Translators: a step of a hint; %u is a tile's number, 1 to 13. */
      return g_strdup_printf (_ ("Split the red run after the %u"), number);
    case MR_COLOR_BLUE:
      return g_strdup_printf (_ ("Split the blue run after the %u"), number);
    case MR_COLOR_BLACK:
      return g_strdup_printf (_ ("Split the black run after the %u"), number);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (_ ("Split the orange run after the %u"), number);
    }
}

typedef enum
{
  SHAPE_RUN,
  SHAPE_GROUP,
  SHAPE_LOOSE,
} Shape;

/* What a set looks like, though it may be only half built. */
static Shape
get_shape (const MrTiles *set)
{
  gboolean one_color = TRUE;
  gboolean one_number = TRUE;

  for (guint i = 0; i < set->len; i++)
    {
      if (set->tiles[i] == MR_TILE_JOKER)
        return SHAPE_LOOSE;
      one_color &= mr_tile_get_color (set->tiles[i]) == mr_tile_get_color (set->tiles[0]);
      one_number &= mr_tile_get_number (set->tiles[i]) == mr_tile_get_number (set->tiles[0]);
    }
  return one_color == one_number ? SHAPE_LOOSE : one_color ? SHAPE_RUN : SHAPE_GROUP;
}

static char *
dup_source (const MrTiles *set)
{
  g_autofree char *tiles = mr_tiles_dup_phrase (set);
  guint first;
  guint last;

  if (get_shape (set) == SHAPE_LOOSE)
    /* Translators: where a hint takes tiles from; %s is a list such as "red 5 and blue 7". */
    return g_strdup_printf (C_ ("tiles come", "from the set with %s"), tiles);
  first = mr_tile_get_number (set->tiles[0]);
  last = mr_tile_get_number (set->tiles[set->len - 1]);
  if (get_shape (set) == SHAPE_GROUP)
    /* Translators: where a hint takes tiles from; %u is the number on all of the group's tiles. */
    return g_strdup_printf (C_ ("tiles come", "from the group of %us"), first);
  switch (mr_tile_get_color (set->tiles[0]))
    {
    case MR_COLOR_RED:
      /* Translators: where a hint takes tiles from; the run's first and last numbers. */
      return g_strdup_printf (C_ ("tiles come", "from the red %1$u–%2$u run"), first, last);
    case MR_COLOR_BLUE:
      return g_strdup_printf (C_ ("tiles come", "from the blue %1$u–%2$u run"), first, last);
    case MR_COLOR_BLACK:
      return g_strdup_printf (C_ ("tiles come", "from the black %1$u–%2$u run"), first, last);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (C_ ("tiles come", "from the orange %1$u–%2$u run"), first, last);
    }
}

static char *
dup_destination (const MrTiles *set)
{
  g_autofree char *tiles = mr_tiles_dup_phrase (set);
  guint first;
  guint last;

  if (get_shape (set) == SHAPE_LOOSE)
    /* Translators: where a hint puts tiles; %s is one tile or a list: "red 5 and blue 7". */
    return g_strdup_printf (C_ ("tiles go", "to the set with %s"), tiles);
  first = mr_tile_get_number (set->tiles[0]);
  last = mr_tile_get_number (set->tiles[set->len - 1]);
  if (get_shape (set) == SHAPE_GROUP)
    /* Translators: where a hint puts tiles; %u is the number on all of the group's tiles. */
    return g_strdup_printf (C_ ("tiles go", "to the group of %us"), first);
  switch (mr_tile_get_color (set->tiles[0]))
    {
    case MR_COLOR_RED:
      /* Translators: where a hint puts tiles; the run's first and last numbers. */
      return g_strdup_printf (C_ ("tiles go", "to the red %1$u–%2$u run"), first, last);
    case MR_COLOR_BLUE:
      return g_strdup_printf (C_ ("tiles go", "to the blue %1$u–%2$u run"), first, last);
    case MR_COLOR_BLACK:
      return g_strdup_printf (C_ ("tiles go", "to the black %1$u–%2$u run"), first, last);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (C_ ("tiles go", "to the orange %1$u–%2$u run"), first, last);
    }
}

char *
mr_step_dup_text (MrStepKind kind, const MrStepNouns *nouns)
{
  g_autofree char *tiles = mr_tiles_dup_phrase (&nouns->tiles);
  /* Tiles that lie by themselves come from no set. */
  g_autofree char *from = nouns->source.len > nouns->tiles.len ? dup_source (&nouns->source) : NULL;
  g_autofree char *to = nouns->destination.len > 0 ? dup_destination (&nouns->destination) : NULL;

  switch (kind)
    {
    case MR_STEP_SPLIT:
      return dup_split_text (nouns->tiles.tiles[0]);
    case MR_STEP_LAY:
      /* Translators: a step of a hint; %s is a list of tiles: "red 5, red 6 and red 7". */
      return g_strdup_printf (_ ("Lay %s as a new set"), tiles);
    case MR_STEP_START:
      /* Translators: a step of a hint; %s is one or more tiles from the rack. */
      return g_strdup_printf (_ ("Start a new set with %s"), tiles);
    case MR_STEP_TAKE_OUT:
      /* Translators: a step of a hint: "Take red 8 from the group of 8s to start a new set". */
      return g_strdup_printf (_ ("Take %1$s %2$s to start a new set"), tiles, from);
    case MR_STEP_ADD:
      /* Translators: a step of a hint: "Add red 8 from your rack to the red 5–7 run". */
      return g_strdup_printf (_ ("Add %1$s from your rack %2$s"), tiles, to);
    case MR_STEP_MOVE:
      if (from == NULL)
        /* Translators: a step of a hint: "Move red 8 to the red 5–7 run". */
        return g_strdup_printf (_ ("Move %1$s %2$s"), tiles, to);
      /* Translators: a step of a hint: "Move red 8 from the group of 8s to the red 5–7 run". */
      return g_strdup_printf (_ ("Move %1$s %2$s %3$s"), tiles, from, to);
    case MR_STEP_FREE_JOKER:
      if (from != NULL)
        /* Translators: a step of a hint: "Take red 8 from the group of 8s and put it…". */
        return g_strdup_printf (_ ("Take %1$s %2$s and put it in the joker’s place"), tiles, from);
      /* Translators: a step of a hint; %s is a tile: "red 5". */
      return g_strdup_printf (_ ("Put %s in the joker’s place"), tiles);
    case MR_STEP_READ_JOKER:
      /* Translators: a step of a hint; %s is a tile: "red 5". */
      return g_strdup_printf (_ ("Let the joker stand for %s"), tiles);
    case MR_STEP_TAKE_BACK:
    default:
      /* Translators: a step of an example; %s is one or more tiles on the table. */
      return g_strdup_printf (_ ("Take %s onto your rack"), tiles);
    }
}
