/* Cloth and wood. Each is made of small pictures that are computed once and then stretched or
 * repeated, so that no size of window costs more memory. */

#pragma once

#include "mr-metrics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mr_snapshot_felt (GtkSnapshot *snapshot, int width, int height);
/* The empty rack, before scrolling. */
void mr_snapshot_rack (GtkSnapshot *snapshot, const MrMetrics *metrics);
/* A rack of one row under @tiles, the box round them. It reaches half a tile's width beyond that. */
void mr_snapshot_rack_under (GtkSnapshot *snapshot, const GdkRectangle *tiles);

G_END_DECLS
