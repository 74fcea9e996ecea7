/* The model's rows, and its variables other than the sets. */

#include "mr-model.h"

/* What steers the programme toward good plays. The order of plays does not rest on these. */
#define FIRST_RANK_COST 200.0
#define SECOND_RANK_COST 4.0
#define BROKEN_SET_COST 1.0

static int
add_row_if (MrModel *self, gboolean needed, int lowest, int highest)
{
  return needed ? mr_programme_add_row (self->programme, lowest, highest) : MR_NO_ROW;
}

static void
count_tiles (const MrTile *tiles, guint n_tiles, guint8 counts[MR_N_FACES])
{
  for (guint i = 0; i < n_tiles; i++)
    counts[tiles[i] >= MR_TILE_JOKER ? MR_JOKER_FACE : tiles[i]]++;
}

static gboolean
read_position (MrModel *self)
{
  const MrQuestion *question = self->question;

  for (guint place = 0; place < question->table->n_sets; place++)
    {
      MrOldSet old = { .place = place, .hold = mr_question_get_hold (question, place) };
      guint n_tiles;
      const MrTile *tiles = mr_table_peek_set (question->table, place, &n_tiles);

      if (!mr_question_leaves_set (question, place))
        old.pattern = mr_catalogue_find (self->catalogue, tiles, n_tiles, &old.jokers);
      count_tiles (tiles, n_tiles, old.pattern != NULL ? self->on_table : self->standing);
      if (old.pattern != NULL)
        self->old[self->n_old++] = old;
    }
  count_tiles (question->rack->tiles, question->rack->len, self->on_rack);
  if (!mr_question_offers_jokers (question))
    {
      if ((question->flags & MR_SOLVE_WHOLE_RACK) != 0 && self->on_rack[MR_JOKER_FACE] > 0)
        return FALSE;
      self->on_rack[MR_JOKER_FACE] = 0;
    }
  return self->on_table[MR_JOKER_FACE] + self->on_rack[MR_JOKER_FACE] <= MR_MAX_JOKERS;
}

/* How many tiles of a face could free a joker. */
static guint
count_replacements (const MrModel *self, guint face)
{
  if (mr_setup_get_replacement (self->setup) == MR_REPLACEMENT_FROM_RACK)
    return self->on_rack[face];
  return self->on_rack[face] + self->on_table[face] + self->standing[face];
}

/* Lists the lots of tiles, of those at hand, that would each free @joker. */
static guint
list_payments (const MrModel *self, const MrTableJoker *joker, MrFaces payments[2])
{
  MrFaces own = mr_bit (joker->face);
  MrFaces other = 0;
  MrFaces at_hand = 0;
  guint count = 0;

  if (joker->home->is_group)
    other = mr_faces_of_number (mr_face_get_number (joker->face)) & ~joker->home->mask;
  for (MrFaces faces = own | other; faces != 0;)
    {
      guint face = mr_bits_pop (&faces);

      at_hand |= count_replacements (self, face) > 0 ? mr_bit (face) : 0;
    }

  if (mr_setup_get_group_joker_needs_both (self->setup))
    own |= other;
  else if (mr_setup_get_group_joker_is_either (self->setup) && (other & at_hand) != 0)
    payments[count++] = other;
  if (mr_faces_hold (at_hand, own))
    payments[count++] = own;
  return count;
}

static void
add_payment_rows (MrModel *self, const MrTableJoker *joker)
{
  MrFaces payments[2];

  for (guint i = list_payments (self, joker, payments); i-- > 0;)
    while (payments[i] != 0)
      {
        guint face = mr_bits_pop (&payments[i]);

        if (self->payment_rows[face] == MR_NO_ROW)
          self->payment_rows[face] =
              mr_programme_add_row (self->programme, 0, (int) count_replacements (self, face));
      }
}

/* Returns how many of the table's jokers could be freed. */
static guint
add_table_joker_rows (MrModel *self)
{
  gboolean locks = mr_setup_get_joker_set (self->setup) != MR_HOLD_NONE;
  guint n_freeable = 0;

  for (const MrOldSet *old = self->old; old < self->old + self->n_old; old++)
    for (guint64 places = old->jokers; places != 0;)
      {
        MrTableJoker *joker = &self->bound[self->n_bound++];
        MrFaces payments[2];

        *joker = (MrTableJoker){ old->pattern->faces[mr_bits_pop (&places)], old->pattern };
        joker->can_be_freed = list_payments (self, joker, payments) > 0;
        joker->fate_row = mr_programme_add_row (self->programme, 1, 1);
        joker->lock_row = add_row_if (self, locks && joker->can_be_freed, 1, 1);
        add_payment_rows (self, joker);
        n_freeable += joker->can_be_freed;
      }
  return n_freeable;
}

static guint
count_copies (const MrModel *self, const MrOldSet *old)
{
  guint copies = 0;

  for (guint i = 0; i < self->n_old; i++)
    copies += self->old[i].pattern == old->pattern;
  return copies;
}

/* Whether there are the tiles for one set more to hold @old than the table has copies of it. */
static gboolean
could_be_doubled (const MrModel *self, const MrOldSet *old)
{
  guint wanted = count_copies (self, old) + 1;
  guint lacking = 0;

  for (MrFaces faces = old->pattern->mask; faces != 0;)
    {
      guint face = mr_bits_pop (&faces);

      lacking += mr_excess (wanted, self->on_table[face] + self->on_rack[face]);
    }
  return lacking <= (guint) self->on_table[MR_JOKER_FACE] + self->on_rack[MR_JOKER_FACE];
}

static void
add_opening_rows (MrModel *self)
{
  gboolean apart = mr_model_opens_apart (self);
  guint minimum = mr_model_get_opening_minimum (self);

  self->opening_row =
      add_row_if (self, !self->question->opened && minimum > 0, (int) minimum, MR_UNBOUNDED);
  for (guint face = 0; face < MR_N_FACES; face++)
    {
      gboolean seats =
          apart && self->on_rack[MR_JOKER_FACE] > 0 && (MR_ALL_FACES & mr_bit (face)) != 0;

      self->rack_rows[face] =
          add_row_if (self, apart && self->on_rack[face] > 0, 0, self->on_rack[face]);
      self->seat_rows[face] = add_row_if (self, seats, 0, MR_MAX_JOKERS);
      self->old_seat_rows[face] =
          add_row_if (self, seats && self->new_seats_row != MR_NO_ROW, 0, MR_UNBOUNDED);
    }
}

static gboolean
is_required (const MrModel *self, guint face)
{
  const MrTiles *required = self->question->terms.required;

  return required != NULL
         && mr_tiles_count (required, face == MR_JOKER_FACE ? MR_TILE_JOKER : face) > 0;
}

static void
add_rows (MrModel *self)
{
  const MrQuestion *question = self->question;
  gboolean binds = mr_setup_get_replacement (self->setup) != MR_REPLACEMENT_NOT_NEEDED;
  int n_offered = 0;
  int n_required = 0;

  for (guint face = 0; face < MR_N_FACES; face++)
    {
      int count = self->on_rack[face] + (face == MR_JOKER_FACE && binds ? 0 : self->on_table[face]);

      self->tile_rows[face] = add_row_if (self, count > 0 || face == MR_JOKER_FACE, count, count);
      self->payment_rows[face] = MR_NO_ROW;
      n_offered += self->on_rack[face];
      n_required += is_required (self, face) ? self->on_rack[face] : 0;
    }
  self->loss_rows[0] = mr_programme_add_row (
      self->programme, !question->may_go_out && n_offered == question->rack->len,
      (question->flags & MR_SOLVE_WHOLE_RACK) != 0 ? 0 : n_offered - 1);
  self->loss_rows[1] = mr_programme_add_row (self->programme, 0, MR_UNBOUNDED);
  self->loss_rows[2] = mr_programme_add_row (self->programme, 0, MR_UNBOUNDED);
  self->required_row = add_row_if (self, question->terms.required != NULL, -1, n_required - 1);

  guint n_freeable = binds ? add_table_joker_rows (self) : self->on_table[MR_JOKER_FACE];
  gboolean needs_new_sets =
      binds && n_freeable > 0 && mr_setup_get_freed_joker_needs_new_set (self->setup);

  self->most_loose = n_freeable + self->on_rack[MR_JOKER_FACE];
  self->new_seats_row = add_row_if (self, needs_new_sets, 0, MR_MAX_JOKERS);
  for (MrOldSet *old = self->old; old < self->old + self->n_old; old++)
    {
      gboolean doubles = needs_new_sets && could_be_doubled (self, old);

      old->kept_row = mr_programme_add_row (self->programme, 1, MR_UNBOUNDED);
      old->holders_row = add_row_if (self, doubles, 0, MR_UNBOUNDED);
      old->doubled_row = add_row_if (self, doubles, 0, MR_MAX_JOKERS);
    }
  add_opening_rows (self);
}

static void
add_tiles_left (MrModel *self, guint face)
{
  MrProgramme *programme = self->programme;
  gboolean points_first = (self->question->flags & MR_SOLVE_POINTS_FIRST) != 0;
  guint points =
      face == MR_JOKER_FACE ? mr_setup_get_joker_value (self->setup) : mr_face_get_number (face);

  mr_programme_add_variable (programme, self->on_rack[face],
                             points_first ? SECOND_RANK_COST * (1 + 8 * points)
                                          : FIRST_RANK_COST + SECOND_RANK_COST * points,
                             MR_BRANCH_SOON);
  mr_programme_add_term (programme, self->tile_rows[face], 1);
  mr_programme_add_term (programme, self->loss_rows[0], 1);
  mr_programme_add_term (programme, self->loss_rows[1], (int) points);
  mr_programme_add_term (programme, self->payment_rows[face], 1);
  mr_programme_add_term (programme, self->rack_rows[face], 1);
  mr_programme_add_term (programme, self->required_row, is_required (self, face));
}

/* A payment unlocks the joker's set, and if it @frees, the joker may leave for any seat. */
static void
add_payments (MrModel *self, const MrTableJoker *joker, gboolean frees)
{
  MrProgramme *programme = self->programme;
  MrFaces payments[2];

  for (guint i = list_payments (self, joker, payments); i-- > 0;)
    {
      mr_programme_add_variable (programme, 1, 0, MR_BRANCH_FIRST);
      mr_programme_add_term (programme, joker->lock_row, 1);
      while (payments[i] != 0)
        mr_programme_add_term (programme, self->payment_rows[mr_bits_pop (&payments[i])], 1);
      if (frees)
        {
          mr_programme_add_term (programme, joker->fate_row, 1);
          mr_programme_add_term (programme, self->tile_rows[MR_JOKER_FACE], -1);
          mr_programme_add_term (programme, self->new_seats_row, -1);
        }
    }
}

static void
add_old_set_fates (MrModel *self, const MrOldSet *old)
{
  MrProgramme *programme = self->programme;

  if (old->hold == MR_HOLD_NONE)
    {
      mr_programme_add_variable (programme, 1, BROKEN_SET_COST, MR_BRANCH_LAST);
      mr_programme_add_term (programme, old->kept_row, 1);
      mr_programme_add_term (programme, self->loss_rows[2], 1);
    }
  if (old->doubled_row != MR_NO_ROW)
    {
      mr_programme_add_variable (programme, 1, 0, MR_BRANCH_FIRST);
      mr_programme_add_term (programme, old->holders_row, -1 - (int) count_copies (self, old));
      mr_programme_add_term (programme, old->doubled_row, (int) self->most_loose);
    }
}

/* Returns FALSE if it is plain that there is no play. @self must be cleared either way. */
gboolean
mr_model_init (MrModel *self, const MrQuestion *question, MrEffort *effort)
{
  *self = (MrModel){ question, question->terms.setup, mr_question_get_catalogue (question),
                     mr_programme_new (effort) };
  self->sets = g_array_new (FALSE, FALSE, sizeof (MrCountedSet));
  if (!read_position (self))
    return FALSE;
  add_rows (self);

  for (guint face = 0; face < MR_N_FACES; face++)
    {
      if (self->on_rack[face] > 0)
        add_tiles_left (self, face);
      if (self->old_seat_rows[face] != MR_NO_ROW)
        {
          mr_programme_add_variable (self->programme, self->on_rack[MR_JOKER_FACE], 0,
                                     MR_BRANCH_LAST);
          mr_programme_add_term (self->programme, self->old_seat_rows[face], 1);
          mr_programme_add_term (self->programme, self->new_seats_row, -1);
        }
    }
  for (const MrTableJoker *joker = self->bound; joker < self->bound + self->n_bound; joker++)
    {
      add_payments (self, joker, TRUE);
      if (joker->lock_row != MR_NO_ROW)
        add_payments (self, joker, FALSE);
    }
  for (guint i = 0; i < self->n_old; i++)
    add_old_set_fates (self, &self->old[i]);
  mr_model_add_sets (self);
  return TRUE;
}

void
mr_model_clear (MrModel *self)
{
  mr_programme_free (self->programme);
  g_array_unref (self->sets);
}
