#pragma once

#include "mr-bag.h"
#include "mr-set.h"

G_BEGIN_DECLS

#define MR_MIN_SEATS 2
#define MR_MAX_SEATS 6
#define MR_MAX_COPIES 3
#define MR_MAX_JOKERS 4

/**
 * MrReplacement:
 * @MR_REPLACEMENT_NOT_NEEDED: a table joker may come to stand for any tile
 * @MR_REPLACEMENT_FROM_RACK: the tile that it stood for must be played from the rack this turn
 * @MR_REPLACEMENT_FROM_ANYWHERE: the tile that it stood for must be on the finished table
 *
 * What frees a table joker. Each retrieved joker needs a copy of its own.
 */
typedef enum
{
  MR_REPLACEMENT_NOT_NEEDED,
  MR_REPLACEMENT_FROM_RACK,
  MR_REPLACEMENT_FROM_ANYWHERE,
} MrReplacement;

/**
 * MrStarter:
 * @MR_STARTER_DRAW: whoever draws the highest tile
 * @MR_STARTER_WINNER: the winner of the last round
 * @MR_STARTER_ROTATION: the seat after the last round's starter
 *
 * Who starts the rounds after the first.
 */
typedef enum
{
  MR_STARTER_DRAW,
  MR_STARTER_WINNER,
  MR_STARTER_ROTATION,
} MrStarter;

/**
 * MrHold:
 * @MR_HOLD_NONE: the set may be taken apart
 * @MR_HOLD_WHOLE: tiles may be added to it, but it stays together
 * @MR_HOLD_CLOSED: it stays just as it is
 *
 * What may become of a set on the table. Jokers are read as the tiles that they stand for.
 *
 * Since: 1.1
 */
typedef enum
{
  MR_HOLD_NONE,
  MR_HOLD_WHOLE,
  MR_HOLD_CLOSED,
} MrHold;

#define MR_TYPE_SETUP (mr_setup_get_type ())

typedef struct _MrSetup MrSetup;

MR_AVAILABLE_IN_1_0
GType mr_setup_get_type (void);
MR_AVAILABLE_IN_1_0
MrSetup *mr_setup_new (void);
MR_AVAILABLE_IN_1_0
MrSetup *mr_setup_copy (const MrSetup *self);
MR_AVAILABLE_IN_1_0
MrSetup *mr_setup_ref (MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_unref (MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_freeze (MrSetup *self);
MR_AVAILABLE_IN_1_0
const char *mr_setup_get_bad_field (const MrSetup *self);

MR_AVAILABLE_IN_1_0
guint mr_setup_get_copies (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_copies (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_jokers (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_jokers (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_rack_size (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_rack_size (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_max_seats (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_max_seats (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
MrStarter mr_setup_get_starter (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_starter (MrSetup *self, MrStarter value);
MR_AVAILABLE_IN_1_0
MrWrap mr_setup_get_wrap (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_wrap (MrSetup *self, MrWrap value);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_opening_minimum (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_opening_minimum (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_get_opening_uses_table (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_opening_uses_table (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_get_opening_uses_jokers (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_opening_uses_jokers (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_joker_value (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_joker_value (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_0
MrReplacement mr_setup_get_replacement (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_replacement (MrSetup *self, MrReplacement value);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_get_group_joker_is_either (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_group_joker_is_either (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_get_freed_joker_needs_new_set (const MrSetup *self);
MR_AVAILABLE_IN_1_0
void mr_setup_set_freed_joker_needs_new_set (MrSetup *self, gboolean value);

MR_AVAILABLE_IN_1_0
void mr_setup_get_deck (const MrSetup *self, MrBag *deck);
MR_AVAILABLE_IN_1_0
guint mr_setup_get_worth (const MrSetup *self, const MrTiles *rack);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_check_seats (const MrSetup *self, guint n_seats, GError **error);
MR_AVAILABLE_IN_1_0
gboolean mr_setup_check_supply (const MrSetup *self, const MrBag *tiles, GError **error);

MR_AVAILABLE_IN_1_1
gboolean mr_setup_get_group_joker_needs_both (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_group_joker_needs_both (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_1
MrHold mr_setup_get_joker_set (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_joker_set (MrSetup *self, MrHold value);
MR_AVAILABLE_IN_1_1
guint mr_setup_get_jokers_per_set (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_jokers_per_set (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_1
gboolean mr_setup_get_joker_goes_out (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_joker_goes_out (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_1
gboolean mr_setup_get_opening_single_set (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_opening_single_set (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_1
guint mr_setup_get_high_one (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_high_one (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_1
guint mr_setup_get_rack_limit (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_rack_limit (MrSetup *self, guint value);
MR_AVAILABLE_IN_1_1
gboolean mr_setup_get_play_needs_drawn_tile (const MrSetup *self);
MR_AVAILABLE_IN_1_1
void mr_setup_set_play_needs_drawn_tile (MrSetup *self, gboolean value);
MR_AVAILABLE_IN_1_1
guint mr_setup_value_set (const MrSetup *self, const MrTiles *set);
MR_AVAILABLE_IN_1_1
GVariant *mr_setup_serialize (const MrSetup *self);
MR_AVAILABLE_IN_1_1
MrSetup *mr_setup_deserialize (GVariant *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSetup, mr_setup_unref)

G_END_DECLS
