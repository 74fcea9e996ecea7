/* Plays out other players' turns, a move at a time. */

#pragma once

#include "mr-scene.h"

G_BEGIN_DECLS

typedef struct _MrPlayback MrPlayback;

/* A table and a rack to be shown, with where the sets lie as far as that is known. */
typedef struct
{
  MrPosition position;
  MrPlacedTable placed;
} MrFrame;

typedef enum
{
  MR_PLAYBACK_MOVED,    /* show the frame, as a move that is seen and heard */
  MR_PLAYBACK_JUMPED,   /* show the frame */
  MR_PLAYBACK_RETURNED, /* after a repeat: show the draft, or else the frame */
  MR_PLAYBACK_FINISHED, /* a play has been shown to its end for the first time; there is no frame */
} MrPlaybackEvent;

typedef void (*MrPlaybackFunc) (gpointer data, MrPlaybackEvent event, const MrFrame *frame);

/* @func is to bring @scene up to each frame. */
MrPlayback *mr_playback_new (MrScene *scene, MrPlaybackFunc func, gpointer data);
void mr_playback_free (MrPlayback *self);

/* From what the scene shows, which has no tile of the viewer's on the table, to @after. */
void mr_playback_play (MrPlayback *self, const MrTable *after);
/* Every play since mr_playback_forget(). @turn is where the viewer's draft began, or NULL. */
void mr_playback_repeat (MrPlayback *self, const MrPosition *turn);
/* A turn that is still being made; NULL goes back to how it began. */
void mr_playback_show_unfinished (MrPlayback *self, const MrTable *table);
/* Each jumps to the end, and the first does not count that as finishing. */
void mr_playback_stop (MrPlayback *self);
void mr_playback_skip (MrPlayback *self);
/* Shows nothing further. */
void mr_playback_cancel (MrPlayback *self);
void mr_playback_forget (MrPlayback *self);

gboolean mr_playback_is_playing (MrPlayback *self);
gboolean mr_playback_can_repeat (MrPlayback *self);
/* How many times longer than the player's own a move takes. */
double mr_playback_get_pace (MrPlayback *self);
/* The table before all that has been shown since mr_playback_forget(), or NULL. */
const MrTable *mr_playback_get_first_table (MrPlayback *self);
/* The real table while a repeat or an unfinished turn is shown in its place, or NULL. */
const MrPlacedTable *mr_playback_get_resting (MrPlayback *self);

G_END_DECLS
