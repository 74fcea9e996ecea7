#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_COLUMN_WIDTH 600

#define MR_TYPE_COLUMN (mr_column_get_type ())

/* One child with margins, scrolling up and down, and no wider than the property "maximum-size",
 * which is MR_COLUMN_WIDTH at first. */
G_DECLARE_FINAL_TYPE (MrColumn, mr_column, MR, COLUMN, AdwBin)

GtkWidget *mr_column_new (GtkWidget *child, int max_width);

#define MR_TYPE_COLUMNS (mr_columns_get_type ())

/* Two children, the first above the second, or beside it in a wide window. It belongs in a column
 * of MR_COLUMN_WIDTH, which it widens. */
G_DECLARE_FINAL_TYPE (MrColumns, mr_columns, MR, COLUMNS, GtkGrid)

G_END_DECLS
