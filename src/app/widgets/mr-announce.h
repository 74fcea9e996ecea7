#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a screen reader say @message. @widget is any widget in the window. Messages given within a
 * moment are said together; an @urgent one interrupts. */
void mr_announce (GtkWidget *widget, const char *message, gboolean urgent);

G_END_DECLS
