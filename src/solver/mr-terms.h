#pragma once

/* The search under all that a referee can learn from its plugins. Not installed. */

#include "mr-catalogue.h"
#include "mr-query.h"

G_BEGIN_DECLS

/* The rules for one turn. All but the set-up may be left zero. */
typedef struct
{
  const MrSetup *setup;
  const MrCatalogue *catalogue; /* where the sets do not follow from the set-up */
  const MrHold *holds;          /* for each old set */
  const MrTiles *required;      /* unless it is empty, a play lays one of these */
  gboolean incomplete;          /* there are other rules, which may refuse or allow a play */
} MrTerms;

/* As mr_propose(). @exact says whether no better play can be legal or, with FALSE returned, none. */
gboolean mr_terms_propose (const MrTerms *self,
                           const MrPosition *position,
                           const MrQuery *query,
                           GCancellable *cancellable,
                           MrPlayFilter filter,
                           gpointer user_data,
                           MrPlay *taken,
                           gboolean *exact);

G_END_DECLS
