/* The score pad's pages: its table, and the two forms that are pushed on top of that. */

#pragma once

#include "mr-learn-private.h"

G_BEGIN_DECLS

#define MR_TYPE_PAD_PAGE (mr_pad_page_get_type ())

G_DECLARE_FINAL_TYPE (MrPadPage, mr_pad_page, MR, PAD_PAGE, MrPage)

/* NULL until one is set up. */
MrScorePad *mr_pad_page_get_pad (MrPadPage *self);
/* Saves and shows @pad: the page's own after a change, or a new one that it takes in its place. */
void mr_pad_page_commit (MrPadPage *self, MrScorePad *pad);

/* The players, rules and length of @owner's pad or, if @anew, of one that is to replace it. */
MrPage *mr_pad_setup_page_new (MrPadPage *owner, gboolean anew);
/* Corrects round @index, or adds a round if that is just past the last. */
MrPage *mr_pad_round_page_new (MrPadPage *owner, guint index);

G_END_DECLS
