#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_FELT (mr_felt_get_type ())

/* The lit cloth, behind a child. A board or another felt inside it paints no cloth of its own.
 *
 * Its CSS node is `felt`, and felt.css styles what lies on it. These CSS colours follow the
 * preferences: mr_felt, mr_felt_deep, mr_on_felt, mr_wood, mr_wood_deep, mr_gold, mr_on_gold and
 * mr_ivory. */
G_DECLARE_FINAL_TYPE (MrFelt, mr_felt, MR, FELT, AdwBin)

GtkWidget *mr_felt_new (void);
/* Paints the cloth over all of @widget, unless that lies on a felt already. */
void mr_felt_snapshot_behind (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
