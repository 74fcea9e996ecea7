/* The sentence for each kind of step. */

#include "config.h"

#include "mr-steps-private.h"

#include <glib/gi18n-lib.h>

char *
mr_tiles_dup_names (const MrTiles *self)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      g_autofree char *name = mr_tile_dup_name (self->tiles[i]);

      if (i > 0)
        /* Translators: what stands between two tiles in a list: "Red 5, Blue 7". */
        g_string_append (names, C_ ("list of tiles", ", "));
      g_string_append (names, name);
    }
  return g_string_free (names, FALSE);
}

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

static char *
dup_add_text (const char *names, const MrTiles *goal, MrWrap wrap)
{
  if (mr_set_is_run (goal, wrap))
    /* Translators: a step of a hint; %s is one or more tiles from the rack: "Red 5, Red 6". */
    return g_strdup_printf (_ ("Add %s to the run"), names);
  if (mr_set_is_group (goal))
    return g_strdup_printf (_ ("Add %s to the group"), names);
  return g_strdup_printf (_ ("Add %s to the set"), names);
}

static char *
dup_move_text (const char *names, const MrTiles *goal, MrWrap wrap)
{
  if (mr_set_is_run (goal, wrap))
    /* Translators: a step of a hint; %s is one or more tiles on the table: "Red 5, Red 6". */
    return g_strdup_printf (_ ("Move %s over to the run"), names);
  if (mr_set_is_group (goal))
    return g_strdup_printf (_ ("Move %s over to the group"), names);
  return g_strdup_printf (_ ("Move %s over to the set"), names);
}

char *
mr_step_dup_text (MrStepKind kind, const MrTiles *tiles, const MrTiles *goal, MrWrap wrap)
{
  g_autofree char *names = mr_tiles_dup_names (tiles);

  switch (kind)
    {
    case MR_STEP_SPLIT:
      return dup_split_text (tiles->tiles[0]);
    case MR_STEP_LAY:
      /* Translators: a step of a hint; %s is a list of tiles: "Red 5, Red 6, Red 7". */
      return g_strdup_printf (_ ("Lay %s as a new set"), names);
    case MR_STEP_START:
      /* Translators: a step of a hint; %s is one or more tiles from the rack. */
      return g_strdup_printf (_ ("Start a new set with %s"), names);
    case MR_STEP_TAKE_OUT:
      /* Translators: a step of a hint; %s is one or more tiles on the table. */
      return g_strdup_printf (_ ("Take out %s to start a new set"), names);
    case MR_STEP_ADD:
      return dup_add_text (names, goal, wrap);
    case MR_STEP_MOVE:
      return dup_move_text (names, goal, wrap);
    case MR_STEP_FREE_JOKER:
      /* Translators: a step of a hint; %s is a tile: "Red 5". */
      return g_strdup_printf (_ ("Put %s in the joker’s place"), names);
    case MR_STEP_READ_JOKER:
      /* Translators: a step of a hint; %s is a tile: "Red 5". */
      return g_strdup_printf (_ ("Let the joker stand for %s"), names);
    case MR_STEP_TAKE_BACK:
    default:
      /* Translators: a step of an example; %s is one or more tiles on the table. */
      return g_strdup_printf (_ ("Take %s onto your rack"), names);
    }
}
