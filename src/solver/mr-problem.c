#include "mr-problem.h"

#include <string.h>

/* More than a whole deck's points, and than its tiles. */
#define TILE_OVER_POINTS 8192
#define POINT_OVER_TILES 256

static guint
get_loss (guint points, MrSolveFlags flags)
{
  if ((flags & MR_SOLVE_POINTS_FIRST) != 0)
    return (points * POINT_OVER_TILES + 1) * MR_LOSS_UNIT;
  return (TILE_OVER_POINTS + points) * MR_LOSS_UNIT;
}

/* Adds the numbered tiles to @counts, and returns how many jokers there were. */
static guint
count_tiles (const MrTile *tiles, guint n_tiles, guint8 counts[MR_N_FACES])
{
  guint jokers = 0;

  for (guint i = 0; i < n_tiles; i++)
    if (tiles[i] >= MR_TILE_JOKER)
      jokers++;
    else
      counts[tiles[i]]++;
  return jokers;
}

static void
read_table (MrProblem *self, const MrQuestion *question)
{
  const MrTable *table = question->table;

  for (guint i = 0, start = 0; i < table->n_sets; start = table->ends[i++])
    {
      const MrTile *tiles = table->all.tiles + start;
      guint n_tiles = table->ends[i] - start;

      if (self->old.len < MR_MAX_MELDS - 1 && !mr_question_leaves_set (question, i)
          && mr_meld_read (&self->old.at[self->old.len], tiles, n_tiles, self->wrap))
        {
          self->old_places[self->old.len++] = i;
          self->table_jokers += count_tiles (tiles, n_tiles, self->on_table);
        }
      else
        count_tiles (tiles, n_tiles, self->standing);
    }
}

static gboolean
fits_largest_deck (const MrProblem *self)
{
  guint8 too_many = 0;

  for (guint face = 0; face < MR_N_FACES; face++)
    too_many |= self->on_table[face] + self->on_rack[face] > MR_MAX_COPIES;
  return !too_many && self->table_jokers + self->rack_jokers <= MR_MAX_JOKERS
         && mr_faces_hold (MR_ALL_FACES, mr_counts_get_faces (self->on_rack));
}

static void
weigh_rack (MrProblem *self, const MrTiles *rack, MrSolveFlags flags)
{
  for (guint number = 0; number <= MR_N_NUMBERS; number++)
    self->tile_loss[number] = get_loss (number, flags);
  self->joker_loss = get_loss (mr_setup_get_joker_value (self->setup), flags);
  self->rack_loss = self->rack_jokers * self->joker_loss;
  for (guint i = 0; i < rack->len; i++)
    if (rack->tiles[i] < MR_TILE_JOKER)
      self->rack_loss += get_loss (mr_face_get_number (rack->tiles[i]), flags);
}

/* Returns FALSE if it is plain that there is no play, or if no deck has these tiles. */
gboolean
mr_problem_init (MrProblem *self, const MrQuestion *question, MrEffort *effort)
{
  const MrSetup *setup = question->terms.setup;
  MrSolveFlags flags = question->flags;

  self->setup = setup;
  self->wrap = mr_setup_get_wrap (setup);
  self->effort = effort;
  self->whole_rack = (flags & MR_SOLVE_WHOLE_RACK) != 0;
  self->keeps_sets = FALSE;
  self->old.len = 0;
  self->table_jokers = 0;
  memset (self->on_table, 0, sizeof self->on_table);
  memset (self->standing, 0, sizeof self->standing);
  memset (self->on_rack, 0, sizeof self->on_rack);

  read_table (self, question);
  self->rack_jokers = count_tiles (question->rack->tiles, question->rack->len, self->on_rack);
  if (!mr_question_offers_jokers (question))
    {
      if (self->whole_rack && self->rack_jokers > 0)
        return FALSE;
      self->rack_jokers = 0;
    }
  weigh_rack (self, question->rack, flags);
  return self->rack_loss > 0 && fits_largest_deck (self);
}

guint64
mr_problem_get_all_old (const MrProblem *self)
{
  return mr_bit (self->old.len) - 1;
}

/* How many more sets must hold old set @index for one of its holders to be a new set. */
guint
mr_problem_count_missing_holders (const MrProblem *self,
                                  guint index,
                                  const MrMeld *melds,
                                  guint n_melds)
{
  MrFaces faces = self->old.at[index].faces;
  guint copies = 0;

  for (guint i = 0; i < self->old.len; i++)
    copies += self->old.at[i].faces == faces;
  return mr_excess (copies + 1, mr_melds_count_holders (melds, n_melds, faces));
}

/* The old set that finished set @index is, or has made longer; -1 if it is a new set. */
int
mr_problem_find_lengthened (const MrProblem *self, const MrMelds *finished, guint index)
{
  for (guint i = 0; i < self->old.len; i++)
    if (mr_faces_hold (finished->at[index].faces, self->old.at[i].faces)
        && mr_problem_count_missing_holders (self, i, finished->at, finished->len) > 0)
      return (int) i;
  return -1;
}

/* The task of all plays, except that the table's jokers are still to be added. */
void
mr_task_init (MrTask *self, const MrProblem *problem)
{
  memset (self, 0, G_STRUCT_OFFSET (MrTask, laid));
  for (guint face = 0; face < MR_N_FACES; face++)
    self->have[face] = problem->on_table[face] + problem->on_rack[face];
  memcpy (self->need, problem->whole_rack ? self->have : problem->on_table, sizeof self->need);
  self->jokers = problem->rack_jokers;
  self->optional_jokers = problem->whole_rack ? 0 : problem->rack_jokers;
  self->keepable = problem->keeps_sets ? mr_problem_get_all_old (problem) : 0;
}

void
mr_task_pin_joker (MrTask *self, guint face)
{
  self->need[face]++;
  self->have[face]++;
  self->pinned[face]++;
}

/* Asks for at least @count numbered tiles of a face. Returns FALSE if there are fewer. */
gboolean
mr_task_require (MrTask *self, guint face, guint count)
{
  self->need[face] = MAX (self->need[face], self->pinned[face] + count);
  return self->need[face] <= self->have[face];
}

/* Uses up a free joker: one that has to be laid, while there is any. */
void
mr_task_take_joker (MrTask *self)
{
  self->jokers--;
  self->optional_jokers = MIN (self->optional_jokers, self->jokers);
}

/* The faces whose count is not zero. */
MrFaces
mr_counts_get_faces (const guint8 counts[MR_N_FACES])
{
  const guint64 low_bits = G_GUINT64_CONSTANT (0x0101010101010101);
  const guint64 gather = G_GUINT64_CONSTANT (0x0102040810204080);
  MrFaces faces = 0;

  /* Eight counts at a time: a count, at most 7, is folded into its byte's lowest bit, and one
   * multiplication gathers those bits in the top byte. */
  for (guint face = 0; face < MR_N_FACES; face += 8)
    {
      guint64 bytes;

      memcpy (&bytes, counts + face, sizeof bytes);
      bytes = GUINT64_FROM_LE (bytes);
      faces |= ((bytes | bytes >> 1 | bytes >> 2) & low_bits) * gather >> 56 << face;
    }
  return faces;
}
