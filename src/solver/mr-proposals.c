/* Nobody knows why a plugin refused the best play, so each variation gives up something else. */

#include "mr-proposals.h"

#define STEPS_PER_VARIATION 50000
#define MAX_VARIATIONS_OF_A_KIND 13

void
mr_proposals_clear (MrProposals *self)
{
  g_clear_pointer (&self->plays, g_ptr_array_unref);
}

/* Returns FALSE past the last play. */
gboolean
mr_proposals_get (const MrProposals *self, guint index, MrPlay *play)
{
  if (self->plays == NULL || index >= self->plays->len)
    return FALSE;
  *play = *(const MrPlay *) self->plays->pdata[index];
  return TRUE;
}

/* Leaves out a play that is there already. */
void
mr_proposals_add (MrProposals *self, const MrPlay *play)
{
  guint64 merit = mr_question_get_merit (self->question, play);
  guint place = 0;

  if (self->plays == NULL)
    self->plays = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_play_free);
  for (; place < self->plays->len; place++)
    {
      const MrPlay *other = self->plays->pdata[place];

      if (mr_question_get_merit (self->question, other) < merit)
        break;
      if (mr_question_get_merit (self->question, other) == merit
          && mr_table_same (&other->after, &play->after))
        return;
    }
  g_ptr_array_insert (self->plays, (int) place, mr_play_copy (play));
}

/* Adds the best answer to a narrower question. Returns FALSE if there is none. */
static gboolean
add_answer (MrProposals *self, const MrQuestion *question, MrPlay *play)
{
  MrEffort effort = { .limit = STEPS_PER_VARIATION, .cancellable = self->cancellable };

  if (!mr_question_answer (question, &effort, play))
    return FALSE;
  mr_proposals_add (self, play);
  return TRUE;
}

static gboolean
add_from_rack (MrProposals *self, const MrTiles *rack, MrPlay *play)
{
  MrQuestion question = *self->question;

  question.may_go_out |= rack->len < question.rack->len;
  question.rack = rack;
  return add_answer (self, &question, play);
}

/* Adds the best plays that use the table freely, take no set apart, touch no set with a joker, and
 * touch no set at all. */
static void
add_sparing_table (MrProposals *self, MrSolveFlags flags)
{
  MrQuestion question = *self->question;
  const MrTiles *tiles = &question.table->all;
  MrQuestion keeping;
  MrPlay play;

  question.flags |= flags;
  if (flags != MR_SOLVE_DEFAULT)
    add_answer (self, &question, &play);
  keeping = question;
  keeping.flags |= MR_SOLVE_KEEP_SETS;
  add_answer (self, &keeping, &play);

  for (guint i = 0; i < tiles->len; i++)
    if (mr_tile_is_joker (tiles->tiles[i]))
      question.untouched |= mr_bit (MIN (mr_table_get_set_of (question.table, i), 63));
  add_answer (self, &question, &play);
  question.flags |= MR_SOLVE_KEEP_SETS;
  add_answer (self, &question, &play);
  question.untouched = MR_ALL_SETS;
  add_answer (self, &question, &play);
}

/* Indexes that are spread evenly over @length, when there are too many to take them all. */
static guint
get_spacing (guint length)
{
  return length / MAX_VARIATIONS_OF_A_KIND + 1;
}

static void
add_without_each_tile (MrProposals *self, const MrTiles *played)
{
  for (guint i = 0; i < played->len; i += get_spacing (played->len))
    {
      MrTiles rack = *self->question->rack;
      MrPlay play;

      while (mr_tiles_remove (&rack, played->tiles[i]))
        continue;
      add_from_rack (self, &rack, &play);
    }
}

/* Each play is made from the tiles of the one before, less a few. */
static void
add_ever_smaller (MrProposals *self, const MrPlay *best)
{
  MrPlay play = *best;
  MrTiles rack;

  do
    {
      rack = play.played;
      mr_tiles_sort_by_number (&rack);
      for (guint i = 0; i < get_spacing (best->played.len) && rack.len > 0; i++)
        mr_tiles_remove_index (&rack, 0);
    }
  while (add_from_rack (self, &rack, &play));
}

static void
add_each_tile_alone (MrProposals *self, const MrTiles *played)
{
  for (guint i = 0; i < played->len; i += get_spacing (played->len))
    add_from_rack (self, &(MrTiles){ 1, { played->tiles[i] } }, &(MrPlay){ 0 });
}

/* Adds at most 50 plays that give up something of @best. */
void
mr_proposals_add_variations (MrProposals *self, const MrPlay *best)
{
  const MrQuestion *question = self->question;
  MrQuestion richest = *question;

  richest.flags |= MR_SOLVE_POINTS_FIRST;
  add_answer (self, &richest, &(MrPlay){ 0 });
  add_sparing_table (self, MR_SOLVE_DEFAULT);
  if (mr_tiles_count_jokers (question->rack) > 0)
    add_sparing_table (self, MR_SOLVE_HOLD_JOKERS);
  if ((question->flags & MR_SOLVE_WHOLE_RACK) != 0)
    return;
  add_without_each_tile (self, &best->played);
  add_ever_smaller (self, best);
  add_each_tile_alone (self, &best->played);
}
