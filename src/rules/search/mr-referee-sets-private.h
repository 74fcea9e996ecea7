#pragma once

#include "mr-catalogue.h"
#include "mr-referee.h"

/* Sets @catalogue to what the chain says of every set, or to NULL if that follows from the set-up.
 * It lasts as long as the referee. Returns FALSE if a hook fails, or on being cancelled. */
G_GNUC_INTERNAL gboolean mr_referee_get_catalogue (MrReferee *self,
                                                   GCancellable *cancellable,
                                                   const MrCatalogue **catalogue,
                                                   GError **error);

/* A referee of no plugin. Its sets are those of @catalogue, or with NULL of the frozen @setup.
 * @complete says that the rules it stands in for have nothing more to say about a play. */
G_GNUC_INTERNAL MrReferee *
mr_stand_in_new_referee (MrSetup *setup, MrCatalogue *catalogue, gboolean complete);
G_GNUC_INTERNAL const MrCatalogue *mr_stand_in_get_catalogue (MrRule *rule);
G_GNUC_INTERNAL gboolean mr_stand_in_is_complete (MrRule *rule);
