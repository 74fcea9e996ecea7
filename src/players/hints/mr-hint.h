/* Help with a turn, in three stages: whether a play exists, its rack tiles, and its moves. */

#pragma once

#include "mr-referee.h"
#include "mr-steps.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean has_play;
  gboolean exact; /* FALSE if the rules may allow a better play than was found */
  char *summary;  /* a translated sentence: whether a play exists, and of how many tiles */
  MrTiles played; /* the rack tiles, with jokers bare */
  MrTable after;
  GPtrArray *steps; /* of MrStep; empty with no play */
} MrHint;

/* For the best play that @referee accepts, on any thread that has @referee to itself. Having no
 * play is no error. Fails with G_IO_ERROR_CANCELLED or MR_ERROR_PLUGIN_FAILED. */
MrHint *mr_hint_new (MrReferee *referee,
                     const MrPosition *position,
                     GCancellable *cancellable,
                     GError **error);

/* The same on a worker thread, with copies of @referee and @position. */
void mr_hint_new_async (MrReferee *referee,
                        const MrPosition *position,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
MrHint *mr_hint_new_finish (GAsyncResult *result, GError **error);

/* For a play that is already known, such as a puzzle's solution. @after is NULL if none was found. */
MrHint *mr_hint_new_for_play (const MrPosition *position,
                              const MrTable *after,
                              MrWrap wrap,
                              gboolean exact);

/* A translated sentence for a player who has @laid some tiles, which make a @legal play or not: how
 * many more they can lay or, with @names_tiles, which. */
char *
mr_hint_dup_advice (const MrHint *self, const MrTiles *laid, gboolean legal, gboolean names_tiles);

void mr_hint_free (MrHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrHint, mr_hint_free)

G_END_DECLS
