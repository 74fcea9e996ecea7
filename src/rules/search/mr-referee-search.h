#pragma once

/* What our own programs ask of the referee's search. Not installed.
 *
 * The first search under some rules may have to ask their plugins about every set, which takes a
 * moment. The answers are kept, and shared with the referee's copies. */

#include "mr-query.h"
#include "mr-referee.h"

G_BEGIN_DECLS

/* Gets that over with. Returns FALSE if a hook fails, or on being cancelled. */
gboolean mr_referee_prepare (MrReferee *self, GCancellable *cancellable, GError **error);

/* As mr_referee_find_play(), among the plays that @query leaves; NULL leaves all. The whole chain
 * has accepted the play in @position. @exact, unless it is NULL, says whether the answer is known
 * to be right: that no play is better or, with FALSE returned, that there is none. */
gboolean mr_referee_search (MrReferee *self,
                            const MrPosition *position,
                            const MrQuery *query,
                            GCancellable *cancellable,
                            MrPlay *play,
                            gboolean *exact,
                            GError **error);

G_END_DECLS
