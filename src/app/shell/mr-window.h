#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_WINDOW (mr_window_get_type ())

/* The one window. At the bottom of its pages lies a match, its lobby, or the front door. */
G_DECLARE_FINAL_TYPE (MrWindow, mr_window, MR, WINDOW, AdwApplicationWindow)

MrWindow *mr_window_new (GtkApplication *application);

G_END_DECLS
