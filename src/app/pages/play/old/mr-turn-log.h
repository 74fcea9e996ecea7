#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A GtkMenuButton that lists the turns of @match's current round, the latest first. */
GtkWidget *mr_turn_log_button_new (MrMatch *match);

G_END_DECLS
