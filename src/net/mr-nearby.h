/* Tables on the local network, found through Avahi. Without it there are none. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MR_TYPE_NEARBY_TABLE (mr_nearby_table_get_type ())

/* Properties, read-only: "name", which is foreign text, "free-seats" and "allows-watchers". */
G_DECLARE_FINAL_TYPE (MrNearbyTable, mr_nearby_table, MR, NEARBY_TABLE, GObject)

const char *mr_nearby_table_get_url (MrNearbyTable *self);

/* A list of MrNearbyTable, which keeps looking for as long as it lives. */
GListModel *mr_nearby_browse (void);

/* Announces a table until it is freed. The invitation's code is no part of it. */
typedef struct _MrAdvert MrAdvert;

MrAdvert *mr_advert_new (const char *name, guint16 port, gboolean secure);
void mr_advert_update (MrAdvert *self, guint free_seats, gboolean allows_watchers);
void mr_advert_free (MrAdvert *self);

G_END_DECLS
