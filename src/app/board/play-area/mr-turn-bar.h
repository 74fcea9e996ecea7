#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_TURN_BAR (mr_turn_bar_get_type ())

/* Lays out exactly three children: tools, a message and buttons. They share a row if it is wide;
 * otherwise the message has a row of its own above the others. */
G_DECLARE_FINAL_TYPE (MrTurnBar, mr_turn_bar, MR, TURN_BAR, GtkWidget)

G_END_DECLS
