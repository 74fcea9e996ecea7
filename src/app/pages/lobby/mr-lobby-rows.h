/* The rows of the lobby's lists, made as gtk_list_box_bind_model() asks. */

#pragma once

#include "mr-server.h"
#include "mr-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Follows whoever has @seat. The host can remove a guest there. */
GtkWidget *mr_lobby_seat_row_new (MrSession *session, guint seat);
GtkWidget *mr_visitor_row_new (gpointer visitor, gpointer server);
/* The match's length and its rules. */
GListModel *mr_rule_rows_new (const MrView *view);
/* For a model whose items are rows already. */
GtkWidget *mr_row_as_is (gpointer row, gpointer unused);

G_END_DECLS
