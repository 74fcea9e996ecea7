#pragma once

#include "mr-question.h"

G_BEGIN_DECLS

/* Different plays for one position, kept in order with the best first. */
typedef struct
{
  const MrQuestion *question;
  GCancellable *cancellable;
  GPtrArray *plays; /* NULL at first */
} MrProposals;

void mr_proposals_clear (MrProposals *self);
gboolean mr_proposals_get (const MrProposals *self, guint index, MrPlay *play);
void mr_proposals_add (MrProposals *self, const MrPlay *play);
void mr_proposals_add_variations (MrProposals *self, const MrPlay *best);
void mr_proposals_add_simple_plays (MrProposals *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MrProposals, mr_proposals_clear)

G_END_DECLS
