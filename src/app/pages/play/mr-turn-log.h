#pragma once

#include "mr-view.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_TURN_LOG (mr_turn_log_get_type ())

/* A popover that lists the turns of a round, the latest first. */
G_DECLARE_FINAL_TYPE (MrTurnLog, mr_turn_log, MR, TURN_LOG, GtkPopover)

GtkWidget *mr_turn_log_new (const MrView *view);
/* Adds the turns that a later @view of the same round has more. */
void mr_turn_log_catch_up (MrTurnLog *self, const MrView *view);

G_END_DECLS
