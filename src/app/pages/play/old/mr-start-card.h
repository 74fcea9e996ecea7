#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the draw for the start of @match's current round, and who won it. */
GtkWidget *mr_old_card_new (MrMatch *match);

G_END_DECLS
