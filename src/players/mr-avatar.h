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

/* The id of an avatar for someone who has chosen none. One name always gets the same. */
const char *mr_avatar_suggest (const char *player_name);

/* The SVG for a character's or an avatar's id. Any other text, and NULL, gets a plain figure, so
 * an id from a file or from the network needs no check. */
GBytes *mr_portrait_load_svg (const char *id);

G_END_DECLS
