#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes the window's style, the tiles and the table follow the settings from now on. */
void mr_preferences_apply (void);

void mr_preferences_show (GtkWidget *parent);

G_END_DECLS
