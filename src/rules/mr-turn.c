/**
 * MrTurn:
 *
 * A turn as the hooks see it. Jokers are interchangeable, so the referee tries each way of pairing
 * the table's old jokers with the finished ones, and a turn shows one pairing at a time.
 */

#include "mr-referee-private.h"

G_DEFINE_BOXED_TYPE (MrTurn, mr_turn, mr_turn_ref, mr_turn_unref)

static guint
list_jokers (const MrTable *table, guint8 indices[MR_MAX_JOKERS])
{
  guint count = 0;

  for (guint i = 0; i < table->all.len && count < MR_MAX_JOKERS; i++)
    if (mr_tile_is_joker (table->all.tiles[i]))
      indices[count++] = i;
  return count;
}

MrTurn *
mr_turn_new (MrReferee *referee, MrAction action, const MrPosition *position, const MrTable *after)
{
  MrTurn *self = g_atomic_rc_box_new0 (MrTurn);

  self->referee = referee;
  self->setup = mr_setup_ref ((MrSetup *) mr_referee_get_setup (referee));
  self->facts = referee->facts;
  self->action = action;
  self->position = *position;
  self->after = *after;
  self->pool_size = -1;
  mr_referee_read_jokers (referee, &self->after, &position->table);
  mr_turn_pair_jokers (self, 0);
  return self;
}

/* Pairings count from 0; there is always a first, and FALSE comes after the last. */
gboolean
mr_turn_pair_jokers (MrTurn *self, guint pairing)
{
  guint8 unpaired[MR_MAX_JOKERS];
  guint n_unpaired = list_jokers (&self->after, unpaired);
  guint n_old = list_jokers (&self->position.table, self->jokers_before);

  self->n_table_jokers = MIN (n_old, n_unpaired);
  for (guint i = 0; i < self->n_table_jokers; i++)
    {
      guint chosen = pairing % n_unpaired;

      pairing /= n_unpaired;
      self->jokers_after[i] = unpaired[chosen];
      unpaired[chosen] = unpaired[--n_unpaired];
    }

  mr_position_list_played (&self->position, &self->after, &self->played);
  for (guint i = 0; i < n_unpaired && mr_tiles_remove (&self->played, MR_TILE_JOKER); i++)
    mr_tiles_append (&self->played, self->after.all.tiles[unpaired[i]]);
  return pairing == 0;
}

void
mr_turn_close (MrTurn *self)
{
  self->referee = NULL;
  mr_turn_unref (self);
}

/**
 * mr_turn_ref:
 * @self: a turn
 *
 * Returns: (transfer full): @self, with one more reference
 */
MrTurn *
mr_turn_ref (MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear_turn (gpointer data)
{
  MrTurn *self = data;

  mr_setup_unref (self->setup);
  g_clear_error (&self->error);
}

/**
 * mr_turn_unref:
 * @self: a turn
 *
 * Drops a reference.
 */
void
mr_turn_unref (MrTurn *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear_turn);
}

/**
 * mr_turn_get_action:
 * @self: a turn
 *
 * Returns: whether it is a play, a draw or a time-out
 */
MrAction
mr_turn_get_action (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->action;
}

/**
 * mr_turn_get_setup:
 * @self: a turn
 *
 * Returns: (transfer none): what the set-up hooks settled
 */
const MrSetup *
mr_turn_get_setup (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->setup;
}

/**
 * mr_turn_get_before:
 * @self: a turn
 *
 * Returns: (transfer none): the table as the turn began
 */
const MrTable *
mr_turn_get_before (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->position.table;
}

/**
 * mr_turn_get_after:
 * @self: a turn
 *
 * Returns: (transfer none): the finished table, with its jokers read
 */
const MrTable *
mr_turn_get_after (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->after;
}

/**
 * mr_turn_get_rack:
 * @self: a turn
 *
 * Returns: (transfer none): the rack as the turn began
 */
const MrTiles *
mr_turn_get_rack (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->position.rack;
}

/**
 * mr_turn_get_played:
 * @self: a turn
 *
 * Returns: (transfer none): the tiles from the rack, with jokers as they end the turn
 */
const MrTiles *
mr_turn_get_played (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->played;
}

/**
 * mr_turn_get_opened:
 * @self: a turn
 *
 * Returns: whether the player had opened before this turn
 */
gboolean
mr_turn_get_opened (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->position.opened;
}

/**
 * mr_turn_get_pool_size:
 * @self: a turn
 *
 * Returns: for a draw, how many tiles the pool has (0 for a pass); else -1
 */
int
mr_turn_get_pool_size (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, -1);

  return self->pool_size;
}

/**
 * mr_turn_count_table_jokers:
 * @self: a turn
 *
 * Returns: how many jokers were on the table as the turn began
 */
guint
mr_turn_count_table_jokers (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_table_jokers;
}

/**
 * mr_turn_get_joker_before:
 * @self: a turn
 * @joker: which of the table's jokers
 *
 * Returns: its index among all the tiles of the table before
 */
guint
mr_turn_get_joker_before (const MrTurn *self, guint joker)
{
  g_return_val_if_fail (self != NULL, 0);

  return joker < self->n_table_jokers ? self->jokers_before[joker] : MR_MAX_TILES;
}

/**
 * mr_turn_get_joker_after:
 * @self: a turn
 * @joker: which of the table's jokers
 *
 * Returns: its index among all the tiles of the finished table, under this pairing
 */
guint
mr_turn_get_joker_after (const MrTurn *self, guint joker)
{
  g_return_val_if_fail (self != NULL, 0);

  return joker < self->n_table_jokers ? self->jokers_after[joker] : MR_MAX_TILES;
}

/**
 * mr_turn_accepts_set:
 * @self: a turn
 * @set: some tiles
 *
 * Returns: whether the whole chain takes them for a valid set
 */
gboolean
mr_turn_accepts_set (MrTurn *self, const MrTiles *set)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (mr_tiles_is_valid (set), FALSE);

  if (self->referee == NULL || self->error != NULL)
    return FALSE;

  g_autoptr (MrRuling) ruling = mr_referee_judge_set (self->referee, set, &self->error);

  return ruling != NULL && mr_ruling_is_legal (ruling);
}

/**
 * mr_turn_could_play:
 * @self: a draw or a time-out
 *
 * Returns: whether the solver finds a play that the whole chain accepts. A play, being judged in
 *   just that search, always answers %TRUE
 */
gboolean
mr_turn_could_play (MrTurn *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MrPlay play;

  if (self->action == MR_ACTION_PLAY)
    return TRUE;
  return self->referee != NULL && self->error == NULL
         && mr_referee_find_play (self->referee, &self->position, NULL, &play, &self->error);
}

/**
 * mr_turn_get_seat:
 * @self: a turn
 *
 * Returns: whose turn it is, from 0, or -1 for a position that belongs to no round
 *
 * Since: 1.1
 */
int
mr_turn_get_seat (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, -1);

  return self->facts.seat;
}

/**
 * mr_turn_get_number:
 * @self: a turn
 *
 * Returns: which turn of its round this is, counting everyone's from 1; 0 outside a round
 *
 * Since: 1.1
 */
guint
mr_turn_get_number (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->facts.number;
}

/**
 * mr_turn_get_time_used:
 * @self: a turn
 *
 * Returns: the milliseconds that the player has taken, pauses left out; 0 if nobody timed them
 *
 * Since: 1.1
 */
guint
mr_turn_get_time_used (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->facts.time_used;
}

/**
 * mr_turn_get_drawn:
 * @self: a turn
 *
 * Returns: (transfer none): the tiles drawn so far in this turn, which are on the rack as well
 *
 * Since: 1.1
 */
const MrTiles *
mr_turn_get_drawn (const MrTurn *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->facts.drawn;
}

/**
 * mr_turn_value_set:
 * @self: a turn
 * @set: a valid set, with its jokers read
 *
 * Returns: what the whole chain counts it as toward the opening
 *
 * Since: 1.1
 */
guint
mr_turn_value_set (MrTurn *self, const MrTiles *set)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (mr_tiles_is_valid (set), 0);

  guint points = 0;

  if (self->referee != NULL && self->error == NULL)
    mr_referee_value_set (self->referee, set, &points, &self->error);
  return points;
}

/**
 * mr_turn_get_listed_set:
 * @self: a turn
 * @index: which of them, from 0
 *
 * Returns: (transfer none) (nullable): one of the sets from the `list_sets` hooks, or %NULL after
 *   the last
 *
 * Since: 1.1
 */
const MrTiles *
mr_turn_get_listed_set (const MrTurn *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  GArray *sets = self->referee != NULL ? mr_referee_get_settled (self->referee)->listed_sets : NULL;

  return sets != NULL && index < sets->len ? &g_array_index (sets, MrTiles, index) : NULL;
}
