/* The rows of the lobby's lists. */

#pragma once

#include "mr-server.h"
#include "mr-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Follows whoever has @seat. The host can remove a guest there. */
GtkWidget *mr_lobby_seat_row_new (MrSession *session, guint seat);
/* As gtk_list_box_bind_model() asks. */
GtkWidget *mr_visitor_row_new (gpointer visitor, gpointer server);
/* The match's length, and whether it has hints. */
GtkWidget *mr_match_row_new (const MrView *view);

G_END_DECLS
