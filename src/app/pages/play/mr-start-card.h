#pragma once

#include "mr-view.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the draw for the start of @view's round, and who won it. */
GtkWidget *mr_start_card_new (const MrView *view);

G_END_DECLS
