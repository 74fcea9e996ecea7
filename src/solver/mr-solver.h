#pragma once

#include "mr-position.h"
#include "mr-setup.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MR_TYPE_PLAY (mr_play_get_type ())

/**
 * MrPlay:
 * @after: the table at the end of the turn, with every joker read
 * @played: the tiles from the rack, with jokers bare
 * @points: what those tiles were worth on the rack
 * @kept: how many old sets are kept
 *
 * A play. A plain value.
 */
typedef struct
{
  MrTable after;
  MrTiles played;
  guint points;
  guint kept;
} MrPlay;

/**
 * MrPlayFilter:
 * @play: a proposal
 * @user_data: the caller's data
 *
 * Returns: %TRUE to take this play, %FALSE to hear the next
 */
typedef gboolean (*MrPlayFilter) (const MrPlay *play, gpointer user_data);

MR_AVAILABLE_IN_1_0
GType mr_play_get_type (void);
MR_AVAILABLE_IN_1_0
MrPlay *mr_play_copy (const MrPlay *self);
MR_AVAILABLE_IN_1_0
void mr_play_free (MrPlay *self);

MR_AVAILABLE_IN_1_0
gboolean mr_solve (const MrSetup *setup,
                   const MrPosition *position,
                   GCancellable *cancellable,
                   MrPlay *best);
MR_AVAILABLE_IN_1_0
gboolean mr_propose (const MrSetup *setup,
                     const MrPosition *position,
                     GCancellable *cancellable,
                     MrPlayFilter filter,
                     gpointer user_data,
                     MrPlay *taken);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrPlay, mr_play_free)

G_END_DECLS
