#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MR_SOUND_TILE,
  MR_SOUND_YOUR_TURN,
  MR_SOUND_TIME_LOW,
} MrSound;

/* Returns at once. Silent when muted, or with nothing to play it on. */
void mr_sound_play (MrSound sound);

G_END_DECLS
