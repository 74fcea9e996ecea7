/* The ways into past matches, reviews and statistics. */

#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the main window the actions "history.matches" and "history.statistics". */
void mr_history_add_actions (GtkWindow *window);

/* Each pushes a page on the window that holds @widget. @round counts from 0. */

/* The scores, the chart, the rounds, the score sheet and the CSV export. */
void mr_history_show_match (GtkWidget *widget, MrMatch *match);
/* The turns, one by one on the table. Racks are shown only if the round is over. */
void mr_history_show_replay (GtkWidget *widget, MrMatch *match, guint round);
/* For a round that is over: the chances that the people had. */
void mr_history_show_review (GtkWidget *widget, MrMatch *match, guint round);
/* For a round that is over: its seed, racks and pool, and the same deal again. */
void mr_history_show_deal (GtkWidget *widget, MrMatch *match, guint round);

G_END_DECLS
