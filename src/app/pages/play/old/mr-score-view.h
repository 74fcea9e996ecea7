#pragma once

#include "mr-match.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The end of @match's current round, which has been scored: the racks, the arithmetic and the
 * score table. Its buttons use the actions of MrGamePage. */
GtkWidget *mr_score_view_new (MrMatch *match);

/* Who won the match if it is over, and otherwise the round. */
char *mr_score_view_dup_headline (MrMatch *match);

G_END_DECLS
