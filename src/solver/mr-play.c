/* Turns the search's sets into a table that looks as much like the old one as it can. */

#include "mr-play-private.h"

#include "mr-value-type.h"

#include <string.h>

/**
 * mr_play_copy:
 * @self: a play
 *
 * Returns: (transfer full): a copy of it
 */

/**
 * mr_play_free:
 * @self: (transfer full) (nullable): a play from mr_play_copy()
 *
 * Frees it.
 */
MR_DEFINE_VALUE_TYPE (MrPlay, mr_play)

typedef struct
{
  const MrProblem *problem;
  MrMelds *melds;
  int keeps[MR_MAX_MELDS];
} Finish;

/* How well a joker on @face suits a set: best where it was, worst in place of a tile that was. */
static int
rate_seat (const Finish *self, guint index, guint face)
{
  const MrMeld *old = self->keeps[index] < 0 ? NULL : &self->problem->old.at[self->keeps[index]];

  if (old == NULL || (old->faces & mr_bit (face)) == 0)
    return 0;
  return (old->jokers & mr_bit (face)) != 0 ? 1 : -1;
}

static void
reseat_joker (Finish *self, guint index, guint face)
{
  for (guint i = 0; i < self->melds->len; i++)
    {
      MrMeld *other = &self->melds->at[i];
      MrFaces numbered = other->faces & ~other->jokers;

      if ((numbered & mr_bit (face)) != 0 && numbered != mr_bit (face)
          && rate_seat (self, i, face) > rate_seat (self, index, face))
        {
          other->jokers |= mr_bit (face);
          self->melds->at[index].jokers &= ~mr_bit (face);
          index = i;
        }
    }
}

/* A joker and a numbered tile of its face may change places, unless a rule put the joker there. */
static void
reseat_jokers (Finish *self)
{
  for (guint i = 0; i < self->melds->len; i++)
    if ((self->melds->at[i].roles & ~mr_bit (MR_MELD_PLAIN)) == 0)
      for (MrFaces jokers = self->melds->at[i].jokers; jokers != 0;)
        reseat_joker (self, i, mr_bits_pop (&jokers));
}

static void
copy_set (const MrTable *from, guint index, MrTable *to)
{
  guint n_tiles;
  const MrTile *tiles = mr_table_peek_set (from, index, &n_tiles);

  memcpy (to->all.tiles + to->all.len, tiles, n_tiles);
  to->all.len += n_tiles;
  to->ends[to->n_sets++] = to->all.len;
}

/* The sets that are kept or were left standing, in their old order; then the new ones. */
static void
write_table (const Finish *self, const MrTable *before, MrTable *after)
{
  const MrProblem *problem = self->problem;
  const MrMeld *keepers[MR_MAX_MELDS] = { NULL };
  guint old = 0;

  for (guint i = 0; i < self->melds->len; i++)
    if (self->keeps[i] >= 0)
      keepers[self->keeps[i]] = &self->melds->at[i];
  for (guint place = 0; place < before->n_sets; place++)
    if (old == problem->old.len || problem->old_places[old] != place)
      copy_set (before, place, after);
    else if (keepers[old++] != NULL)
      mr_meld_write (keepers[old - 1], after);
  for (guint i = 0; i < self->melds->len; i++)
    if (self->keeps[i] < 0)
      mr_meld_write (&self->melds->at[i], after);
}

static void
list_played (MrPlay *self, const MrProblem *problem, const MrMelds *melds)
{
  guint8 counts[MR_N_FACES] = { 0 };
  guint jokers = 0;

  for (const MrMeld *meld = melds->at; meld < melds->at + melds->len; meld++)
    {
      jokers += mr_bits_count (meld->jokers);
      for (MrFaces faces = meld->faces & ~meld->jokers; faces != 0;)
        counts[mr_bits_pop (&faces)]++;
    }
  for (guint face = 0; face < MR_N_FACES; face++)
    counts[face] -= problem->on_table[face];
  for (MrFaces faces = mr_counts_get_faces (counts); faces != 0;)
    for (guint face = mr_bits_pop (&faces); counts[face] > 0; counts[face]--)
      {
        self->played.tiles[self->played.len++] = face;
        self->points += mr_face_get_number (face);
      }
  for (; jokers > problem->table_jokers; jokers--)
    {
      self->played.tiles[self->played.len++] = MR_TILE_JOKER;
      self->points += mr_setup_get_joker_value (problem->setup);
    }
}

/* The play that leaves @melds in place of the problem's old sets. */
void
mr_play_init (MrPlay *self, const MrProblem *problem, const MrTable *before, MrMelds *melds)
{
  Finish finish = { problem, melds };

  *self = (MrPlay){ .kept = before->n_sets - problem->old.len };
  self->kept +=
      mr_melds_match (&problem->old, mr_problem_get_all_old (problem), melds, finish.keeps);
  reseat_jokers (&finish);
  write_table (&finish, before, &self->after);
  list_played (self, problem, melds);
}
