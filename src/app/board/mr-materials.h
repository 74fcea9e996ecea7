/* Cloth and wood. Each is made of small pictures that are computed once and then stretched or
 * repeated, so that no size of window costs more memory. */

#pragma once

#include "mr-metrics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mr_snapshot_felt (GtkSnapshot *snapshot, int width, int height);
/* The empty rack, before scrolling. */
void mr_snapshot_rack (GtkSnapshot *snapshot, const MrMetrics *metrics);

G_END_DECLS
