#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_FELT (mr_felt_get_type ())

/* The lit cloth, behind a child. A board or another felt inside it paints no cloth of its own.
 *
 * Its CSS node is `felt`, and felt.css styles what lies on it. The CSS colours mr_felt_deep,
 * mr_wood and mr_wood_deep follow the preferences. */
G_DECLARE_FINAL_TYPE (MrFelt, mr_felt, MR, FELT, AdwBin)

/* Paints the cloth over all of @widget, unless that lies on a felt already. */
void mr_felt_snapshot_behind (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
