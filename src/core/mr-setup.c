/**
 * MrSetup:
 *
 * The facts about the rules in force that the deal and the solver need. The plugins' set-up hooks
 * fill it in, and it is then frozen, so that any thread may read it.
 */

#include "config.h"

#include "mr-setup.h"

#include "mr-error.h"
#include "mr-notation.h"

#include <glib/gi18n-lib.h>

#define MAX_RACK_SIZE 50
#define MAX_POINTS 1000

struct _MrSetup
{
  gboolean frozen;
  const char *bad_field;
  guint copies;
  guint jokers;
  guint rack_size;
  guint max_seats;
  MrStarter starter;
  MrWrap wrap;
  guint opening_minimum;
  gboolean opening_uses_table;
  gboolean opening_uses_jokers;
  guint joker_value;
  MrReplacement replacement;
  gboolean group_joker_is_either;
  gboolean freed_joker_needs_new_set;
  gboolean group_joker_needs_both;
  MrHold joker_set;
  guint jokers_per_set;
  gboolean joker_goes_out;
  gboolean opening_single_set;
  guint high_one;
  guint rack_limit;
  gboolean play_needs_drawn_tile;
};

/* Every fact has the size of a guint, so that it can be read and set by name. */
#define FIELD(name)                                                                                \
  {                                                                                                \
#name, G_STRUCT_OFFSET(MrSetup, name), (SetField) mr_setup_set_##name                          \
  }

typedef void (*SetField) (MrSetup *self, guint value);

static const struct
{
  const char *name;
  gsize offset;
  SetField set;
} fields[] = {
  FIELD (copies),
  FIELD (jokers),
  FIELD (rack_size),
  FIELD (max_seats),
  FIELD (starter),
  FIELD (wrap),
  FIELD (opening_minimum),
  FIELD (opening_uses_table),
  FIELD (opening_uses_jokers),
  FIELD (joker_value),
  FIELD (replacement),
  FIELD (group_joker_is_either),
  FIELD (freed_joker_needs_new_set),
  FIELD (group_joker_needs_both),
  FIELD (joker_set),
  FIELD (jokers_per_set),
  FIELD (joker_goes_out),
  FIELD (opening_single_set),
  FIELD (high_one),
  FIELD (rack_limit),
  FIELD (play_needs_drawn_tile),
};

G_DEFINE_BOXED_TYPE (MrSetup, mr_setup, mr_setup_ref, mr_setup_unref)

/**
 * mr_setup_new:
 *
 * Returns: (transfer full): a set-up in which the deck is empty, and no house rule applies
 */
MrSetup *
mr_setup_new (void)
{
  MrSetup *self = g_atomic_rc_box_new0 (MrSetup);

  self->jokers_per_set = MR_MAX_JOKERS;
  self->joker_goes_out = TRUE;
  self->high_one = 1;
  return self;
}

/**
 * mr_setup_copy:
 * @self: a set-up
 *
 * Returns: (transfer full): a copy that is not frozen
 */
MrSetup *
mr_setup_copy (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  MrSetup *copy = mr_setup_new ();

  *copy = *self;
  copy->frozen = FALSE;
  return copy;
}

/**
 * mr_setup_ref:
 * @self: a set-up
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrSetup *
mr_setup_ref (MrSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * mr_setup_unref:
 * @self: a set-up
 *
 * Drops a reference.
 */
void
mr_setup_unref (MrSetup *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release (self);
}

/**
 * mr_setup_freeze:
 * @self: a set-up
 *
 * From now on the setters do nothing.
 */
void
mr_setup_freeze (MrSetup *self)
{
  g_return_if_fail (self != NULL);

  self->frozen = TRUE;
}

/**
 * mr_setup_get_bad_field:
 * @self: a set-up
 *
 * Returns: (nullable): the name of a field that was given a value out of range, and ignored it
 */
const char *
mr_setup_get_bad_field (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->bad_field;
}

static gboolean
accepts (MrSetup *self, const char *field, guint value, guint lowest, guint highest)
{
  if (self->frozen)
    return FALSE;
  if (value < lowest || value > highest)
    self->bad_field = field;
  return value >= lowest && value <= highest;
}

/**
 * mr_setup_get_copies:
 * @self: a set-up
 *
 * Returns: how many copies of each numbered tile the deck has, 1 to 3
 */
guint
mr_setup_get_copies (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->copies;
}

/**
 * mr_setup_set_copies:
 * @self: a set-up
 * @value: how many copies of each numbered tile the deck has, 1 to 3
 *
 * Sets what mr_setup_get_copies() returns.
 */
void
mr_setup_set_copies (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "copies", value, 1, MR_MAX_COPIES))
    self->copies = value;
}

/**
 * mr_setup_get_jokers:
 * @self: a set-up
 *
 * Returns: how many jokers the deck has, 0 to 4
 */
guint
mr_setup_get_jokers (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->jokers;
}

/**
 * mr_setup_set_jokers:
 * @self: a set-up
 * @value: how many jokers the deck has, 0 to 4
 *
 * Sets what mr_setup_get_jokers() returns.
 */
void
mr_setup_set_jokers (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "jokers", value, 0, MR_MAX_JOKERS))
    self->jokers = value;
}

/**
 * mr_setup_get_rack_size:
 * @self: a set-up
 *
 * Returns: how many tiles each player is dealt, 1 to 50
 */
guint
mr_setup_get_rack_size (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rack_size;
}

/**
 * mr_setup_set_rack_size:
 * @self: a set-up
 * @value: how many tiles each player is dealt, 1 to 50
 *
 * Sets what mr_setup_get_rack_size() returns.
 */
void
mr_setup_set_rack_size (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "rack_size", value, 1, MAX_RACK_SIZE))
    self->rack_size = value;
}

/**
 * mr_setup_get_max_seats:
 * @self: a set-up
 *
 * Returns: how many may play, 2 to 6
 */
guint
mr_setup_get_max_seats (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->max_seats;
}

/**
 * mr_setup_set_max_seats:
 * @self: a set-up
 * @value: how many may play, 2 to 6
 *
 * Sets what mr_setup_get_max_seats() returns.
 */
void
mr_setup_set_max_seats (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "max_seats", value, MR_MIN_SEATS, MR_MAX_SEATS))
    self->max_seats = value;
}

/**
 * mr_setup_get_starter:
 * @self: a set-up
 *
 * Returns: who starts the rounds after the first
 */
MrStarter
mr_setup_get_starter (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->starter;
}

/**
 * mr_setup_set_starter:
 * @self: a set-up
 * @value: who starts the rounds after the first
 *
 * Sets what mr_setup_get_starter() returns.
 */
void
mr_setup_set_starter (MrSetup *self, MrStarter value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "starter", value, 0, MR_STARTER_ROTATION))
    self->starter = value;
}

/**
 * mr_setup_get_wrap:
 * @self: a set-up
 *
 * Returns: how far runs reach
 */
MrWrap
mr_setup_get_wrap (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->wrap;
}

/**
 * mr_setup_set_wrap:
 * @self: a set-up
 * @value: how far runs reach
 *
 * Sets what mr_setup_get_wrap() returns.
 */
void
mr_setup_set_wrap (MrSetup *self, MrWrap value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "wrap", value, 0, MR_WRAP_ROUND))
    self->wrap = value;
}

/**
 * mr_setup_get_opening_minimum:
 * @self: a set-up
 *
 * Returns: the points that an opening must reach, 0 to 1000
 */
guint
mr_setup_get_opening_minimum (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->opening_minimum;
}

/**
 * mr_setup_set_opening_minimum:
 * @self: a set-up
 * @value: the points that an opening must reach, 0 to 1000
 *
 * Sets what mr_setup_get_opening_minimum() returns.
 */
void
mr_setup_set_opening_minimum (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "opening_minimum", value, 0, MAX_POINTS))
    self->opening_minimum = value;
}

/**
 * mr_setup_get_opening_uses_table:
 * @self: a set-up
 *
 * Returns: whether the table may be used in the turn of the opening
 */
gboolean
mr_setup_get_opening_uses_table (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->opening_uses_table;
}

/**
 * mr_setup_set_opening_uses_table:
 * @self: a set-up
 * @value: whether the table may be used in the turn of the opening
 *
 * Sets what mr_setup_get_opening_uses_table() returns.
 */
void
mr_setup_set_opening_uses_table (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->opening_uses_table = value;
}

/**
 * mr_setup_get_opening_uses_jokers:
 * @self: a set-up
 *
 * Returns: whether a rack joker may be laid in the turn of the opening
 */
gboolean
mr_setup_get_opening_uses_jokers (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->opening_uses_jokers;
}

/**
 * mr_setup_set_opening_uses_jokers:
 * @self: a set-up
 * @value: whether a rack joker may be laid in the turn of the opening
 *
 * Sets what mr_setup_get_opening_uses_jokers() returns.
 */
void
mr_setup_set_opening_uses_jokers (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->opening_uses_jokers = value;
}

/**
 * mr_setup_get_joker_value:
 * @self: a set-up
 *
 * Returns: what a joker on a rack is worth, 0 to 1000
 */
guint
mr_setup_get_joker_value (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->joker_value;
}

/**
 * mr_setup_set_joker_value:
 * @self: a set-up
 * @value: what a joker on a rack is worth, 0 to 1000
 *
 * Sets what mr_setup_get_joker_value() returns.
 */
void
mr_setup_set_joker_value (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "joker_value", value, 0, MAX_POINTS))
    self->joker_value = value;
}

/**
 * mr_setup_get_replacement:
 * @self: a set-up
 *
 * Returns: what frees a table joker
 */
MrReplacement
mr_setup_get_replacement (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->replacement;
}

/**
 * mr_setup_set_replacement:
 * @self: a set-up
 * @value: what frees a table joker
 *
 * Sets what mr_setup_get_replacement() returns.
 */
void
mr_setup_set_replacement (MrSetup *self, MrReplacement value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "replacement", value, 0, MR_REPLACEMENT_FROM_ANYWHERE))
    self->replacement = value;
}

/**
 * mr_setup_get_group_joker_is_either:
 * @self: a set-up
 *
 * Returns: whether either missing colour replaces the joker in a group of three
 */
gboolean
mr_setup_get_group_joker_is_either (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->group_joker_is_either;
}

/**
 * mr_setup_set_group_joker_is_either:
 * @self: a set-up
 * @value: whether either missing colour replaces the joker in a group of three
 *
 * Sets what mr_setup_get_group_joker_is_either() returns.
 */
void
mr_setup_set_group_joker_is_either (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->group_joker_is_either = value;
}

/**
 * mr_setup_get_freed_joker_needs_new_set:
 * @self: a set-up
 *
 * Returns: whether a retrieved joker must go into a new set
 */
gboolean
mr_setup_get_freed_joker_needs_new_set (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->freed_joker_needs_new_set;
}

/**
 * mr_setup_set_freed_joker_needs_new_set:
 * @self: a set-up
 * @value: whether a retrieved joker must go into a new set
 *
 * Sets what mr_setup_get_freed_joker_needs_new_set() returns.
 */
void
mr_setup_set_freed_joker_needs_new_set (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->freed_joker_needs_new_set = value;
}

/**
 * mr_setup_get_group_joker_needs_both:
 * @self: a set-up
 *
 * Returns: whether only both missing colours replace the joker in a group of three
 *
 * Since: 1.1
 */
gboolean
mr_setup_get_group_joker_needs_both (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->group_joker_needs_both;
}

/**
 * mr_setup_set_group_joker_needs_both:
 * @self: a set-up
 * @value: whether only both missing colours replace the joker in a group of three
 *
 * Sets what mr_setup_get_group_joker_needs_both() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_group_joker_needs_both (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->group_joker_needs_both = value;
}

/**
 * mr_setup_get_joker_set:
 * @self: a set-up
 *
 * Returns: what may become of the set round a table joker whose tile is not played
 *
 * Since: 1.1
 */
MrHold
mr_setup_get_joker_set (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->joker_set;
}

/**
 * mr_setup_set_joker_set:
 * @self: a set-up
 * @value: what may become of the set round a table joker whose tile is not played
 *
 * Sets what mr_setup_get_joker_set() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_joker_set (MrSetup *self, MrHold value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "joker_set", value, 0, MR_HOLD_CLOSED))
    self->joker_set = value;
}

/**
 * mr_setup_get_jokers_per_set:
 * @self: a set-up
 *
 * Returns: the most jokers in one set, 1 to 4
 *
 * Since: 1.1
 */
guint
mr_setup_get_jokers_per_set (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->jokers_per_set;
}

/**
 * mr_setup_set_jokers_per_set:
 * @self: a set-up
 * @value: the most jokers in one set, 1 to 4
 *
 * Sets what mr_setup_get_jokers_per_set() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_jokers_per_set (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "jokers_per_set", value, 1, MR_MAX_JOKERS))
    self->jokers_per_set = value;
}

/**
 * mr_setup_get_joker_goes_out:
 * @self: a set-up
 *
 * Returns: whether a rack joker may be laid in the play that empties the rack
 *
 * Since: 1.1
 */
gboolean
mr_setup_get_joker_goes_out (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->joker_goes_out;
}

/**
 * mr_setup_set_joker_goes_out:
 * @self: a set-up
 * @value: whether a rack joker may be laid in the play that empties the rack
 *
 * Sets what mr_setup_get_joker_goes_out() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_joker_goes_out (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->joker_goes_out = value;
}

/**
 * mr_setup_get_opening_single_set:
 * @self: a set-up
 *
 * Returns: whether one set must reach the opening minimum by itself
 *
 * Since: 1.1
 */
gboolean
mr_setup_get_opening_single_set (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->opening_single_set;
}

/**
 * mr_setup_set_opening_single_set:
 * @self: a set-up
 * @value: whether one set must reach the opening minimum by itself
 *
 * Sets what mr_setup_get_opening_single_set() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_opening_single_set (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->opening_single_set = value;
}

/**
 * mr_setup_get_high_one:
 * @self: a set-up
 *
 * Returns: what a 1 after 13 counts toward the opening, 1 to 14
 *
 * Since: 1.1
 */
guint
mr_setup_get_high_one (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->high_one;
}

/**
 * mr_setup_set_high_one:
 * @self: a set-up
 * @value: what a 1 after 13 counts toward the opening, 1 to 14
 *
 * Sets what mr_setup_get_high_one() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_high_one (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "high_one", value, 1, MR_N_NUMBERS + 1))
    self->high_one = value;
}

/**
 * mr_setup_get_rack_limit:
 * @self: a set-up
 *
 * Returns: the size at which a rack takes no more tiles, or 0 for no limit
 *
 * Since: 1.1
 */
guint
mr_setup_get_rack_limit (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rack_limit;
}

/**
 * mr_setup_set_rack_limit:
 * @self: a set-up
 * @value: the size at which a rack takes no more tiles, or 0 for no limit
 *
 * Sets what mr_setup_get_rack_limit() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_rack_limit (MrSetup *self, guint value)
{
  g_return_if_fail (self != NULL);

  if (accepts (self, "rack_limit", value, 0, MR_MAX_TILES))
    self->rack_limit = value;
}

/**
 * mr_setup_get_play_needs_drawn_tile:
 * @self: a set-up
 *
 * Returns: whether a play that follows a draw must use a tile just drawn
 *
 * Since: 1.1
 */
gboolean
mr_setup_get_play_needs_drawn_tile (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->play_needs_drawn_tile;
}

/**
 * mr_setup_set_play_needs_drawn_tile:
 * @self: a set-up
 * @value: whether a play that follows a draw must use a tile just drawn
 *
 * Sets what mr_setup_get_play_needs_drawn_tile() returns.
 *
 * Since: 1.1
 */
void
mr_setup_set_play_needs_drawn_tile (MrSetup *self, gboolean value)
{
  g_return_if_fail (self != NULL);

  if (!self->frozen)
    self->play_needs_drawn_tile = value;
}

/**
 * mr_setup_value_set:
 * @self: a set-up
 * @set: a valid set, with its jokers read
 *
 * Returns: what it counts toward the opening: its numbers, with a 1 after 13 at its own value
 *
 * Since: 1.1
 */
guint
mr_setup_value_set (const MrSetup *self, const MrTiles *set)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (mr_tiles_is_valid (set), 0);

  gboolean has_high_one =
      self->high_one > 1 && !mr_set_is_run (set, MR_WRAP_NONE) && mr_set_is_run (set, self->wrap);

  return mr_tiles_sum (set) + (has_high_one ? self->high_one - 1 : 0);
}

/**
 * mr_setup_get_deck:
 * @self: a set-up
 * @deck: (out caller-allocates): every tile in the game
 *
 * Counts the tiles of the game.
 */
void
mr_setup_get_deck (const MrSetup *self, MrBag *deck)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (deck != NULL);

  for (guint kind = 0; kind < MR_N_KINDS; kind++)
    deck->counts[kind] = kind == MR_KIND_JOKER ? self->jokers : self->copies;
}

/**
 * mr_setup_get_worth:
 * @self: a set-up
 * @rack: some tiles
 *
 * Returns: their numbers added up, with every joker at the joker's value
 */
guint
mr_setup_get_worth (const MrSetup *self, const MrTiles *rack)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (mr_tiles_is_valid (rack), 0);

  guint worth = 0;

  for (guint i = 0; i < rack->len; i++)
    worth +=
        mr_tile_is_joker (rack->tiles[i]) ? self->joker_value : mr_tile_get_number (rack->tiles[i]);
  return worth;
}

/**
 * mr_setup_check_supply:
 * @self: a set-up
 * @tiles: tiles that are said to be in one game
 * @error: return location for an error that names the tile in excess
 *
 * Returns: whether the deck has them all
 */
gboolean
mr_setup_check_supply (const MrSetup *self, const MrBag *tiles, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (tiles != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  MrBag deck;

  mr_setup_get_deck (self, &deck);
  for (guint kind = 0; kind < MR_N_KINDS; kind++)
    if (tiles->counts[kind] > deck.counts[kind])
      {
        guint count = tiles->counts[kind];
        g_autofree char *notation = mr_tile_to_string (mr_tile_from_kind (kind));
        g_autofree char *name = mr_tile_dup_name (mr_tile_from_kind (kind));

        g_set_error (
            error, MR_ERROR, MR_ERROR_POSITION,
            g_dngettext (
                GETTEXT_PACKAGE,
                /* Translators: %2$s is a tile in notation (R5), and %3$s is its name (Red 5). */
                "There is %1$u copy of %2$s (%3$s), but the game has only %4$u.",
                "There are %1$u copies of %2$s (%3$s), but the game has only %4$u.", count),
            count, notation, name, (guint) deck.counts[kind]);
        return FALSE;
      }
  return TRUE;
}

/**
 * mr_setup_check_seats:
 * @self: a set-up
 * @n_seats: how many want to play
 * @error: return location for an error
 *
 * Returns: whether the rules are for so many
 */
gboolean
mr_setup_check_seats (const MrSetup *self, guint n_seats, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  guint most = self->max_seats;

  if (n_seats < MR_MIN_SEATS || n_seats > most)
    g_set_error (error, MR_ERROR, MR_ERROR_MATCH,
                 g_dngettext (GETTEXT_PACKAGE, "These rules are for 2 to %1$u player, not %2$u.",
                              "These rules are for 2 to %1$u players, not %2$u.", most),
                 most, n_seats);
  return n_seats >= MR_MIN_SEATS && n_seats <= most;
}

/**
 * mr_setup_serialize:
 * @self: a set-up
 *
 * Returns: (transfer full): every fact, as a dictionary of type `a{su}`
 *
 * Since: 1.1
 */
GVariant *
mr_setup_serialize (const MrSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{su}"));
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    g_variant_builder_add (&builder, "{su}", fields[i].name,
                           G_STRUCT_MEMBER (guint, self, fields[i].offset));
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

/**
 * mr_setup_deserialize:
 * @facts: what mr_setup_serialize() gave; unknown names are ignored
 *
 * Returns: (transfer full) (nullable): a frozen set-up, or %NULL if a value is out of range or there
 *   is no deck
 *
 * Since: 1.1
 */
MrSetup *
mr_setup_deserialize (GVariant *facts)
{
  g_return_val_if_fail (facts != NULL, NULL);

  g_autoptr (MrSetup) self = mr_setup_new ();
  guint value = 0;

  if (!g_variant_is_of_type (facts, G_VARIANT_TYPE ("a{su}")))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (g_variant_lookup (facts, fields[i].name, "u", &value))
      fields[i].set (self, value);
  if (self->bad_field != NULL || self->copies == 0 || self->rack_size == 0 || self->max_seats == 0)
    return NULL;
  mr_setup_freeze (self);
  return g_steal_pointer (&self);
}
