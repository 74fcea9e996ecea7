/* Speaking to someone whose language is not the program's. Not installed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Until mr_language_leave(), gettext answers this thread in @language, such as "de" or "pt-BR",
 * plugins' catalogues included. NULL keeps the language as it is, and anything unknown gives
 * English. The calls nest. Where $LANGUAGE is set, other threads hear @language meanwhile too, so
 * keep it brief, and call it from one thread only. */
void mr_language_enter (const char *language);
void mr_language_leave (void);

/* The catalogue that this thread has entered, or NULL. */
const char *mr_language_get_entered (void);

G_END_DECLS
