#include "config.h"

#include "mr-names.h"

#include "mr-set.h"

#include <glib/gi18n.h>

static void
append_item (char **list, const char *item)
{
  g_autofree char *before = *list;

  /* Translators: joins two items of a spoken list, such as “Red 9” and “selected”. */
  *list =
      before == NULL ? g_strdup (item) : g_strdup_printf (C_ ("list", "%1$s, %2$s"), before, item);
}

char *
mr_name_tile (MrTile tile, MrMarks marks)
{
  const struct
  {
    MrMarks mark;
    const char *word;
  } states[] = {
    /* Translators: this and the next few are spoken after a tile's name. */
    { MR_MARK_SELECTED, C_ ("tile state", "selected") },
    { MR_MARK_FAULT, C_ ("tile state", "breaks a rule") },
    { MR_MARK_HINTED, C_ ("tile state", "hinted") },
    { MR_MARK_DRAWN, C_ ("tile state", "just drawn") },
    { MR_MARK_PLAYED, C_ ("tile state", "just played") },
    { MR_MARK_MOVED, C_ ("tile state", "just moved") },
    { MR_MARK_OWN, C_ ("tile state", "from your rack") },
    { MR_MARK_PLAYABLE, C_ ("tile state", "fits a set") },
  };
  char *name = mr_tile_dup_name (tile);

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    if (marks & states[i].mark)
      append_item (&name, states[i].word);
  return name;
}

char *
mr_name_tiles (const MrTiles *tiles)
{
  char *list = NULL;

  for (guint i = 0; i < tiles->len; i++)
    {
      g_autofree char *name = mr_tile_dup_name (tiles->tiles[i]);

      append_item (&list, name);
    }
  return list != NULL ? list : g_strdup ("");
}

static char *
name_run (MrColor color, guint first, guint last)
{
  switch (color)
    {
    case MR_COLOR_RED:
      /* Translators: a set's spoken name, with its first and last numbers. */
      return g_strdup_printf (_ ("Run, red %1$u to %2$u"), first, last);
    case MR_COLOR_BLUE:
      return g_strdup_printf (_ ("Run, blue %1$u to %2$u"), first, last);
    case MR_COLOR_BLACK:
      return g_strdup_printf (_ ("Run, black %1$u to %2$u"), first, last);
    case MR_COLOR_ORANGE:
    default:
      return g_strdup_printf (_ ("Run, orange %1$u to %2$u"), first, last);
    }
}

char *
mr_name_set (const MrTiles *set, gboolean valid)
{
  guint start = valid ? mr_set_get_run_start (set, MR_WRAP_ROUND) : 0;

  if (start != 0)
    {
      char *name = name_run (mr_tile_get_color (set->tiles[0]), start,
                             mr_run_get_number (start, set->len - 1));

      for (guint i = 0; i < set->len; i++)
        if (mr_tile_is_joker (set->tiles[i]))
          {
            g_autofree char *joker = mr_tile_dup_name (set->tiles[i]);

            append_item (&name, joker);
          }
      return name;
    }

  g_autofree char *list = mr_name_tiles (set);

  if (!valid)
    /* Translators: %s is a list of tiles. */
    return g_strdup_printf (_ ("Loose tiles, not a valid set: %s"), list);
  if (mr_set_is_group (set))
    /* Translators: %s is a list of tiles. */
    return g_strdup_printf (_ ("Group, %s"), list);
  /* Translators: a set that is neither a run nor a group; %s is a list of tiles. */
  return g_strdup_printf (_ ("Set, %s"), list);
}
