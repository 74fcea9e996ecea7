/* The part of the game's catalogue that the guests' page uses. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* JSON, as words.js reads it, for the messages that @scripts name. It is in the first of
 * @languages, a list with commas, that the game speaks. */
GBytes *mr_guest_words_new (const char *scripts, const char *languages);

G_END_DECLS
