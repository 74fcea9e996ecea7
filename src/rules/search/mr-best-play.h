#pragma once

#include "mr-referee.h"

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_1
gboolean mr_referee_find_best_play (MrReferee *self,
                                    const MrPosition *position,
                                    GCancellable *cancellable,
                                    MrPlay *play,
                                    gboolean *exact,
                                    GError **error);

G_END_DECLS
