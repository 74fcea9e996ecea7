/* The lines of a score pad, as list models of their rows. */

#pragma once

#include "mr-score-pad.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row for each player, with their total. */
gboolean mr_pad_list_standings (const MrScorePad *pad, GListStore *rows, GError **error);
/* A row of names, and then one for each round. */
void mr_pad_list_rounds (const MrScorePad *pad, GListStore *rows);

G_END_DECLS
