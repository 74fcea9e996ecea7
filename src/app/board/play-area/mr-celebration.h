#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_CELEBRATION (mr_celebration_get_type ())

/* Confetti and a headline, to lay over a table. It takes no input and hides itself when
 * it is done; any press or key in the window ends it early. With reduced motion nothing flies. */
G_DECLARE_FINAL_TYPE (MrCelebration, mr_celebration, MR, CELEBRATION, GtkWidget)

/* @headline is plain text, or NULL if something else on the screen says it. */
void mr_celebration_start (MrCelebration *self, const char *headline);
void mr_celebration_stop (MrCelebration *self);

G_END_DECLS
