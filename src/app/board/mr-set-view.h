#pragma once

#include "mr-tiles.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SET_VIEW (mr_set_view_get_type ())

/* A set on the table: the plate under it, and the parent of its pieces. */
G_DECLARE_FINAL_TYPE (MrSetView, mr_set_view, MR, SET_VIEW, GtkWidget)

struct _MrSetView
{
  GtkWidget parent_instance;

  GdkRectangle box; /* in the table, before scrolling; set by the board */
  MrTiles tiles;
  gboolean valid;
  gboolean inviting;
  gboolean absent;
};

MrSetView *mr_set_view_new (void);
void mr_set_view_describe (MrSetView *self, const MrTiles *tiles, gboolean valid);
void mr_set_view_set_inviting (MrSetView *self, gboolean inviting);
/* Leaves out the plate, while the board draws what is to become of it. */
void mr_set_view_set_absent (MrSetView *self, gboolean absent);

G_END_DECLS
