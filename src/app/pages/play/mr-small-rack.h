#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SMALL_RACK (mr_small_rack_get_type ())

/* Someone's rack from behind: "n-tiles" backs on a wooden ledge, as tall as the widget. Its length
 * grows with the count until it fills the width. */
G_DECLARE_FINAL_TYPE (MrSmallRack, mr_small_rack, MR, SMALL_RACK, GtkWidget)

G_END_DECLS
