/* The model's sets. One set of the catalogue has a variable for each part that it could play: which
 * old set it keeps, which table jokers sit in it as themselves, and whether it counts as new. */

#include "mr-model.h"

/* These steer the programme toward few sets, and toward leaving an old set's jokers in place. */
#define SET_COST 0.05
#define MOVED_JOKER_COST 0.1

typedef struct
{
  MrModel *model;
  guint8 supply[MR_N_FACES];
  gboolean opens; /* the sets count toward the opening */
  gboolean lies;  /* they lie on the finished table */

  const MrPattern *pattern;
  const MrOldSet *held[MR_MAX_TILES];
  guint n_held;
  gboolean can_be_new;

  const MrPlacing *placing;
  guint most_copies;
  guint loose;  /* the places of its jokers that are no bound ones */
  guint seated; /* a bit for each bound joker in it */
} Lister;

static guint
get_face_at (const Lister *self, guint place)
{
  return (self->placing->jokers >> place & 1) != 0 ? MR_JOKER_FACE : self->pattern->faces[place];
}

static int
get_opening_share (const Lister *self)
{
  guint minimum = mr_model_get_opening_minimum (self->model);

  if (self->placing->value >= mr_setup_get_opening_minimum (self->model->setup))
    return (int) minimum;
  return mr_setup_get_opening_single_set (self->model->setup) ? 0 : self->placing->value;
}

static gboolean
keeps_lock (const Lister *self, const MrTableJoker *joker)
{
  MrHold lock = mr_setup_get_joker_set (self->model->setup);

  return lock == MR_HOLD_NONE || self->pattern == joker->home
         || (lock == MR_HOLD_WHOLE && mr_pattern_holds (self->pattern, joker->home));
}

static MrFaces
get_joker_faces (const MrPattern *pattern, guint64 places)
{
  MrFaces faces = 0;

  while (places != 0)
    faces |= mr_bit (pattern->faces[mr_bits_pop (&places)]);
  return faces;
}

static double
get_cost (const Lister *self, const MrOldSet *kept)
{
  gboolean moves_joker =
      kept != NULL
      && (get_joker_faces (self->pattern, self->placing->jokers) & kept->pattern->mask)
             != get_joker_faces (kept->pattern, kept->jokers);

  return SET_COST + (moves_joker ? MOVED_JOKER_COST : 0);
}

static void
add_finished_set (const Lister *self, const MrOldSet *kept, gboolean is_new)
{
  MrModel *model = self->model;
  MrProgramme *programme = model->programme;
  int n_loose = (int) mr_bits_count (self->loose);
  MrCountedSet set = {
    mr_programme_add_variable (programme, self->most_copies, get_cost (self, kept),
                               MR_BRANCH_LATER),
    self->placing->jokers,
    self->pattern,
  };

  g_array_append_val (model->sets, set);
  for (guint place = 0; place < self->pattern->len; place++)
    {
      guint face = self->pattern->faces[place];

      if (get_face_at (self, place) == face)
        mr_programme_add_term (programme, model->tile_rows[face], 1);
      else if ((self->loose >> place & 1) != 0)
        {
          mr_programme_add_term (programme, model->seat_rows[face], 1);
          mr_programme_add_term (programme, model->old_seat_rows[face], !is_new);
        }
    }
  mr_programme_add_term (programme, model->tile_rows[MR_JOKER_FACE], n_loose);
  mr_programme_add_term (programme, model->new_seats_row, is_new ? n_loose : 0);
  for (guint64 seated = self->seated; seated != 0;)
    {
      const MrTableJoker *joker = &model->bound[mr_bits_pop (&seated)];

      mr_programme_add_term (programme, joker->fate_row, 1);
      mr_programme_add_term (programme, joker->lock_row, keeps_lock (self, joker));
    }
  for (guint i = 0; i < self->n_held; i++)
    {
      mr_programme_add_term (programme, self->held[i]->holders_row, 1);
      mr_programme_add_term (programme, self->held[i]->doubled_row, -is_new);
    }
  if (kept != NULL)
    mr_programme_add_term (programme, kept->kept_row, 1);
  if (self->opens)
    mr_programme_add_term (programme, model->opening_row, get_opening_share (self));
}

/* The cuts that would not part @old. */
static guint
find_harmless_cuts (const MrPattern *pattern, const MrOldSet *old)
{
  guint harmless = G_MAXUINT;
  MrFaces head = 0;

  for (guint cut = 0; cut < pattern->len; head |= mr_bit (pattern->faces[cut++]))
    if ((head & old->pattern->mask) != 0 && !mr_faces_hold (head, old->pattern->mask))
      harmless &= ~(1U << cut);
  return harmless;
}

/* A run is needless if its two parts do all that it does. */
static gboolean
is_needless (const Lister *self, guint harmless_cuts)
{
  const MrPlacing *placing = self->placing;
  guint minimum = mr_model_get_opening_minimum (self->model);

  if ((placing->cuts & harmless_cuts) == 0)
    return FALSE;
  if (!self->opens)
    return TRUE;
  if (mr_setup_get_opening_single_set (self->model->setup))
    return placing->value < minimum || placing->part_value >= minimum;
  return placing->cut_value >= MIN (placing->value, minimum);
}

/* Holding an old set without keeping it serves only a lock, or a joker in another holder. */
static gboolean
holding_matters (const Lister *self)
{
  return mr_setup_get_joker_set (self->model->setup) != MR_HOLD_NONE
         || (self->model->new_seats_row != MR_NO_ROW
             && self->placing->n_jokers < self->supply[MR_JOKER_FACE]);
}

static void
add_keepers (const Lister *self, gboolean is_new)
{
  guint count = 0;

  for (guint i = 0; i < self->n_held; i++)
    if (self->held[i]->hold != MR_HOLD_CLOSED || self->held[i]->pattern == self->pattern)
      {
        if (holding_matters (self)
            || !is_needless (self, find_harmless_cuts (self->pattern, self->held[i])))
          add_finished_set (self, self->held[i], is_new);
        count++;
      }
  if (count == 0)
    add_finished_set (self, NULL, is_new);
}

/* Whether @joker is not retrieved by ending on @face in this set, and its lock can allow that. */
static gboolean
can_sit (const Lister *self, const MrTableJoker *joker, guint face)
{
  gboolean regroups = joker->home->is_group && joker->home->len < MR_N_COLORS
                      && self->pattern->is_group && self->pattern->len == MR_N_COLORS
                      && mr_face_get_number (face) == mr_face_get_number (joker->face);

  return (face == joker->face || regroups) && (joker->can_be_freed || keeps_lock (self, joker));
}

/* Each joker of @places is one of the bound ones, or else loose. */
static void
seat_jokers (Lister *self, guint64 places)
{
  const MrModel *model = self->model;

  if (places == 0)
    {
      /* Where freed jokers need new sets, only the rack's can be loose in an old one. */
      if (self->n_held == 0 || model->new_seats_row == MR_NO_ROW
          || mr_bits_count (self->loose) <= model->on_rack[MR_JOKER_FACE])
        add_keepers (self, self->n_held == 0);
      if (self->n_held > 0 && self->loose != 0 && self->can_be_new)
        add_keepers (self, TRUE);
      return;
    }

  guint place = mr_bits_pop (&places);

  for (guint i = 0; i < model->n_bound; i++)
    if ((self->seated >> i & 1) == 0
        && can_sit (self, &model->bound[i], self->pattern->faces[place]))
      {
        self->seated ^= 1U << i;
        seat_jokers (self, places);
        self->seated ^= 1U << i;
      }
  if (mr_bits_count (self->loose) < model->most_loose)
    {
      self->loose ^= 1U << place;
      seat_jokers (self, places);
      self->loose ^= 1U << place;
    }
}

static void
add_opening_set (const Lister *self)
{
  const MrModel *model = self->model;
  MrProgramme *programme = model->programme;

  if (get_opening_share (self) == 0)
    return;
  mr_programme_add_variable (programme, self->most_copies, SET_COST, MR_BRANCH_SOON);
  mr_programme_add_term (programme, model->opening_row, get_opening_share (self));
  for (guint place = 0; place < self->pattern->len; place++)
    {
      guint face = self->pattern->faces[place];

      mr_programme_add_term (programme, model->rack_rows[get_face_at (self, place)], 1);
      if (get_face_at (self, place) != face)
        {
          mr_programme_add_term (programme, model->seat_rows[face], -1);
          mr_programme_add_term (programme, model->old_seat_rows[face], -1);
        }
    }
}

static guint
count_most_copies (const Lister *self)
{
  guint8 needed[MR_N_FACES] = { 0 };
  guint most = MR_MAX_TILES;

  for (guint place = 0; place < self->pattern->len && most > 0; place++)
    {
      guint face = get_face_at (self, place);
      guint copies = self->supply[face] / ++needed[face];

      most = MIN (most, copies);
    }
  return most;
}

/* Notes the old sets that the pattern holds, and returns the cuts that would part none of them. */
static guint
find_held_sets (Lister *self)
{
  const MrModel *model = self->model;
  guint harmless = G_MAXUINT;

  self->n_held = 0;
  self->can_be_new = TRUE;
  for (const MrOldSet *old = model->old; self->lies && old < model->old + model->n_old; old++)
    if (mr_pattern_holds (self->pattern, old->pattern))
      {
        self->held[self->n_held++] = old;
        self->can_be_new &= old->doubled_row != MR_NO_ROW;
        harmless &= find_harmless_cuts (self->pattern, old);
      }
  return harmless;
}

static void
list_sets (Lister *self)
{
  GPtrArray *patterns = self->model->catalogue->patterns;
  guint n_jokers = self->supply[MR_JOKER_FACE];
  MrFaces at_hand = 0;

  for (guint face = 0; face < MR_N_FACES; face++)
    at_hand |= self->supply[face] > 0 ? mr_bit (face) : 0;
  for (guint i = 0; i < patterns->len; i++)
    {
      const MrPattern *pattern = self->pattern = patterns->pdata[i];

      if (mr_bits_count (pattern->mask & ~at_hand) > n_jokers)
        continue;

      guint harmless_cuts = find_held_sets (self);

      for (guint j = 0; j < pattern->n_placings; j++)
        {
          self->placing = &pattern->placings[j];
          if (self->placing->n_jokers > n_jokers || is_needless (self, harmless_cuts))
            continue;
          self->most_copies = count_most_copies (self);
          if (self->most_copies > 0 && self->lies)
            seat_jokers (self, self->placing->jokers);
          else if (self->most_copies > 0)
            add_opening_set (self);
        }
    }
}

void
mr_model_add_sets (MrModel *self)
{
  gboolean apart = mr_model_opens_apart (self);
  Lister lister = { self, .opens = self->opening_row != MR_NO_ROW && !apart, .lies = TRUE };

  for (guint face = 0; face < MR_N_FACES; face++)
    lister.supply[face] = self->on_table[face] + self->on_rack[face];
  list_sets (&lister);
  if (!apart)
    return;

  lister = (Lister){ self, .opens = TRUE };
  memcpy (lister.supply, self->on_rack, sizeof lister.supply);
  list_sets (&lister);
}
