#include "config.h"

#include "mr-level.h"

#include "mr-error.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name;
  int rating;
  const char *title;
  const char *character_name;
  const char *full_name;
  const char *description;
} levels[MR_N_LEVELS] = {
  [MR_LEVEL_BEGINNER] = {
    "beginner", 800, NC_ ("computer level", "Beginner"),
    /* Translators: the duckling's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Pip"), N_ ("Pip the Duckling"),
    /* Translators: how Pip the Duckling plays. */
    N_ ("Opens at once, spends jokers gladly, and misses a lot"),
  },
  [MR_LEVEL_EASY] = {
    "easy", 890, NC_ ("computer level", "Easy"),
    /* Translators: the giraffe's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Gigi"), N_ ("Gigi the Giraffe"),
    /* Translators: how Gigi the Giraffe plays. */
    N_ ("Loves long runs, and hates to break one up"),
  },
  [MR_LEVEL_CASUAL] = {
    "casual", 1020, NC_ ("computer level", "Casual"),
    /* Translators: the rabbit's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Clover"), N_ ("Clover the Rabbit"),
    /* Translators: how Clover the Rabbit plays. */
    N_ ("Loves groups, and nibbles at runs to make more of them"),
  },
  [MR_LEVEL_MEDIUM] = {
    "medium", 1150, NC_ ("computer level", "Medium"),
    /* Translators: the squirrel's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Hazel"), N_ ("Hazel the Squirrel"),
    /* Translators: how Hazel the Squirrel plays. */
    N_ ("Tucks jokers away until the very end"),
  },
  [MR_LEVEL_SKILLED] = {
    "skilled", 1280, NC_ ("computer level", "Skilled"),
    /* Translators: the raccoon's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Rocco"), N_ ("Rocco the Raccoon"),
    /* Translators: how Rocco the Raccoon plays. */
    N_ ("Rummages through the table, and pounces on its jokers"),
  },
  [MR_LEVEL_HARD] = {
    "hard", 1380, NC_ ("computer level", "Hard"),
    /* Translators: the badger's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Bruno"), N_ ("Bruno the Badger"),
    /* Translators: how Bruno the Badger plays. */
    N_ ("Sees every play, and waits for an opening that needs no joker"),
  },
  [MR_LEVEL_SHARP] = {
    "sharp", 1470, NC_ ("computer level", "Sharp"),
    /* Translators: the fox's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Vera"), N_ ("Vera the Fox"),
    /* Translators: how Vera the Fox plays. */
    N_ ("Keeps a dozen tiles up her sleeve for a sudden finish"),
  },
  [MR_LEVEL_MASTER] = {
    "master", 1570, NC_ ("computer level", "Master"),
    /* Translators: the tortoise's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Tobias"), N_ ("Tobias the Tortoise"),
    /* Translators: how Tobias the Tortoise plays. */
    N_ ("Never hurries: parts with high tiles one by one, and sits on the low ones"),
  },
  [MR_LEVEL_EXPERT] = {
    "expert", 1700, NC_ ("computer level", "Expert"),
    /* Translators: the owl's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Olwen"), N_ ("Olwen the Owl"),
    /* Translators: how Olwen the Owl plays. */
    N_ ("Counts the tiles, and weighs what each play would give you"),
  },
  [MR_LEVEL_COLLECTOR] = {
    "collector", 0, NC_ ("computer level", "Off the ladder"),
    /* Translators: the hamster's name. Keep it, spell it your way, or choose one that suits. */
    NC_ ("character", "Hamish"), N_ ("Hamish the Hamster"),
    /* Translators: how Hamish the Hamster plays. */
    N_ ("Draws turn after turn on purpose, then lays a huge rack all at once"),
  },
  [MR_LEVEL_GREEDY] = { "greedy" },
  [MR_LEVEL_JOKER_KEEPER] = { "joker-keeper" },
  [MR_LEVEL_HOARDER] = { "hoarder" },
  [MR_LEVEL_LURKER] = { "lurker" },
  [MR_LEVEL_DUMPER] = { "dumper" },
  [MR_LEVEL_SITTER] = { "sitter" },
  [MR_LEVEL_CREEPER] = { "creeper" },
  [MR_LEVEL_MIMIC] = { "mimic" },
};

const char *
mr_level_get_name (MrLevel level)
{
  g_return_val_if_fail (level < MR_N_LEVELS, NULL);

  return levels[level].name;
}

const char *
mr_level_get_title (MrLevel level)
{
  if (level >= MR_N_OPPONENT_LEVELS)
    return mr_level_get_name (level);
  return g_dpgettext2 (GETTEXT_PACKAGE, "computer level", levels[level].title);
}

const char *
mr_level_get_character_name (MrLevel level)
{
  if (level >= MR_N_OPPONENT_LEVELS)
    return mr_level_get_name (level);
  return g_dpgettext2 (GETTEXT_PACKAGE, "character", levels[level].character_name);
}

const char *
mr_level_get_full_name (MrLevel level)
{
  return level < MR_N_OPPONENT_LEVELS ? _ (levels[level].full_name) : mr_level_get_name (level);
}

int
mr_level_get_rating (MrLevel level)
{
  return level < MR_N_RUNGS ? levels[level].rating : 0;
}

const char *
mr_level_get_description (MrLevel level)
{
  return level < MR_N_OPPONENT_LEVELS ? _ (levels[level].description) : NULL;
}

gboolean
mr_level_parse (const char *name, guint n_levels, MrLevel *level, GError **error)
{
  const char *names[MR_N_LEVELS + 1] = { NULL };

  g_return_val_if_fail (n_levels <= MR_N_LEVELS, FALSE);

  for (guint i = 0; i < n_levels; i++)
    {
      names[i] = levels[i].name;
      if (g_ascii_strcasecmp (name, names[i]) == 0)
        {
          *level = i;
          return TRUE;
        }
    }

  g_autofree char *quoted = mr_excerpt (name, -1);
  g_autofree char *choices = g_strjoinv (", ", (char **) names);

  g_set_error (error, MR_ERROR, MR_ERROR_MATCH,
               /* Translators: %2$s is a list of untranslated names: "easy, medium, hard". */
               _ ("“%1$s” is not a computer level. Choose from: %2$s."), quoted, choices);
  return FALSE;
}
