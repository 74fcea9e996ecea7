/* The pictures that stand for players: a portrait for each character, whose id is its level's, and
 * the avatars that people choose from. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MR_N_AVATARS 12

/* The id in files, settings and messages, such as "panda". */
const char *mr_avatar_get_id (guint index);

/* Translated: "Panda". */
const char *mr_avatar_get_title (guint index);

/* The index of the avatar @id, or -1 for NULL and for any other text. */
int mr_avatar_find (const char *id);

/* The id of a seat's portrait: its level's, else the avatar that its player chose, else one that goes
 * with their name. Any may be NULL. */
const char *mr_portrait_choose (const char *level, const char *avatar, const char *name);

/* The SVG for a character's or an avatar's id. Any other text, and NULL, gets a plain figure, so
 * an id from a file or from the network needs no check. */
GBytes *mr_portrait_load_svg (const char *id);

G_END_DECLS
