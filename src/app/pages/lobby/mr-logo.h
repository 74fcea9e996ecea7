#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_LOGO (mr_logo_get_type ())

/* The name of the game in tiles on a rack, as large as fits. Its CSS node, "logo", sets its height. */
G_DECLARE_FINAL_TYPE (MrLogo, mr_logo, MR, LOGO, GtkWidget)

G_END_DECLS
