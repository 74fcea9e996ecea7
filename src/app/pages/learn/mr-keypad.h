#pragma once

#include "mr-tile-field.h"

G_BEGIN_DECLS

#define MR_TYPE_KEYPAD (mr_keypad_get_type ())

/* A key for every tile, which types into whichever of its fields was chosen last. */
G_DECLARE_FINAL_TYPE (MrKeypad, mr_keypad, MR, KEYPAD, AdwBin)

/* A field that @holds_sets also takes the keys that start a set and declare a joker. */
void mr_keypad_add_field (MrKeypad *self, MrTileField *field, gboolean holds_sets);

G_END_DECLS
