#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_SCORE_ROW (mr_score_row_get_type ())

/* How a round ended for one seat. Properties: "item", an MrSeatItem, and "revealed": on its way
 * from 0 to 1 the rack turns over and the score counts up. */
G_DECLARE_FINAL_TYPE (MrScoreRow, mr_score_row, MR, SCORE_ROW, GtkListBoxRow)

G_END_DECLS
