/* The two lists of a score pad. Each call binds @list to the pad as it then stands. */

#pragma once

#include "mr-score-pad.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row for each player, with their total. */
gboolean mr_pad_list_standings (MrScorePad *pad, GtkListBox *list, GError **error);
/* A row of names, and then one for each round. */
void mr_pad_list_rounds (MrScorePad *pad, GtkListBox *list);

G_END_DECLS
