#pragma once

#include "mr-metrics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_AREA (mr_area_get_type ())

/* The table's felt or the rack's wood, which scrolls, and the parent of what lies on it. */
G_DECLARE_FINAL_TYPE (MrArea, mr_area, MR, AREA, GtkWidget)

struct _MrArea
{
  GtkWidget parent_instance;

  gboolean is_table;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  gboolean prompting;

  /* Set by the board. */
  MrMetrics metrics;
  int top;                          /* where it starts on the board */
  GdkRectangle grips[MR_MAX_TILES]; /* under the sets that lie ready on the rack */
  guint n_grips;
};

MrArea *mr_area_new (gboolean is_table);
/* Invites the player to lay the first set. */
void mr_area_set_prompting (MrArea *self, gboolean prompting);
void mr_area_scroll_to (MrArea *self, const GdkRectangle *box);
/* Whether that moved it. */
gboolean mr_area_scroll_by (MrArea *self, double distance);
/* From the area before scrolling, to the board. */
int mr_area_get_offset (MrArea *self);
graphene_rect_t mr_area_locate (MrArea *self, const GdkRectangle *box);

/* For parents of pieces and set views: puts each at its box, seen from @x and @y, and draws
 * them with the focus on top. */
void mr_allocate_boxes (GtkWidget *parent, int x, int y);
void mr_snapshot_children (GtkWidget *parent, GtkSnapshot *snapshot);

G_END_DECLS
