#pragma once

#include "mr-level.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_CHARACTER_CARD (mr_character_card_get_type ())

/* A character's portrait, name, place on the ladder and way of playing, side by side. It has no
 * frame and takes no input: put it in a row, a button or a flow box. It fits in 260 pixels.
 *
 * Properties:
 *   "level"   an MrLevel below MR_N_OPPONENT_LEVELS, as a guint
 *   "beaten"  FALSE: whether to say that the player has beaten this character */
G_DECLARE_FINAL_TYPE (MrCharacterCard, mr_character_card, MR, CHARACTER_CARD, AdwBin)

GtkWidget *mr_character_card_new (MrLevel level);

G_END_DECLS
