#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MR_SOUND_TILE,
  MR_SOUND_YOUR_TURN,
  MR_SOUND_TIME_LOW,
  MR_SOUND_DEAL,
  MR_SOUND_DRAW,
  MR_SOUND_COUNT, /* one tick of a score that counts up */
  MR_SOUND_WIN,
  MR_SOUND_LOSS,
  MR_SOUND_SOLVED,
} MrSound;

/* Returns at once. Silent when muted, or with nothing to play it on. */
void mr_sound_play (MrSound sound);

G_END_DECLS
