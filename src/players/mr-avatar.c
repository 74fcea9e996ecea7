#include "config.h"

#include "mr-avatar.h"

#include "mr-level.h"
#include "portraits-resources.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *id;
  const char *title;
} avatars[MR_N_AVATARS] = {
  { "cat", NC_ ("avatar", "Cat") },           { "dog", NC_ ("avatar", "Dog") },
  { "panda", NC_ ("avatar", "Panda") },       { "frog", NC_ ("avatar", "Frog") },
  { "penguin", NC_ ("avatar", "Penguin") },   { "bear", NC_ ("avatar", "Bear") },
  { "pig", NC_ ("avatar", "Pig") },           { "koala", NC_ ("avatar", "Koala") },
  { "lion", NC_ ("avatar", "Lion") },         { "mouse", NC_ ("avatar", "Mouse") },
  { "elephant", NC_ ("avatar", "Elephant") }, { "monkey", NC_ ("avatar", "Monkey") },
};

const char *
mr_avatar_get_id (guint index)
{
  g_return_val_if_fail (index < MR_N_AVATARS, NULL);

  return avatars[index].id;
}

const char *
mr_avatar_get_title (guint index)
{
  g_return_val_if_fail (index < MR_N_AVATARS, NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, "avatar", avatars[index].title);
}

int
mr_avatar_find (const char *id)
{
  for (int i = 0; i < MR_N_AVATARS; i++)
    if (g_strcmp0 (id, avatars[i].id) == 0)
      return i;
  return -1;
}

const char *
mr_portrait_choose (const char *level, const char *avatar, const char *name)
{
  if (level != NULL)
    return level;
  return avatar != NULL ? avatar : avatars[g_str_hash (name != NULL ? name : "") % MR_N_AVATARS].id;
}

GBytes *
mr_portrait_load_svg (const char *id)
{
  const char *known = mr_avatar_find (id) >= 0 ? id : "unknown";
  MrLevel level;

  if (id != NULL && mr_level_parse (id, MR_N_OPPONENT_LEVELS, &level, NULL))
    known = mr_level_get_name (level);

  g_autofree char *path = g_strdup_printf ("/meldrack/portraits/%s.svg", known);

  return g_resource_lookup_data (mr_portraits_get_resource (), path, 0, NULL);
}
