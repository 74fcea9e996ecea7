#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_TURNING_RACK (mr_turning_rack_get_type ())

/* A rack's "tiles" in wrapping rows. As "turned" goes from 0 to 1 they turn face up, one by one. */
G_DECLARE_FINAL_TYPE (MrTurningRack, mr_turning_rack, MR, TURNING_RACK, GtkWidget)

G_END_DECLS
