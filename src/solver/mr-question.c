/* Chooses between the two searches. The sweep is far quicker but knows fewer rules, so its answer
 * stands if it keeps the others too, and is otherwise a bound for the model. */

#include "mr-model.h"
#include "mr-search.h"

/* Past so many steps the model is the likelier to finish first, unless many jokers could sit in
 * many places of a long old run, which makes it very large. */
#define MAX_SWEEP_STEPS 15000
#define MAX_SWEEP_STEPS_BESIDE_LONG_RUNS 400000
#define LONG_RUN 8
#define MANY_JOKERS 3

/* Returns FALSE if it is plain that there is no play, or if no deck has these tiles. */
gboolean
mr_question_init (MrQuestion *self,
                  const MrTerms *terms,
                  const MrPosition *position,
                  const MrQuery *query)
{
  const MrTiles *rack = query->rack != NULL ? query->rack : &position->rack;

  *self = (MrQuestion){ *terms,       &position->table, rack, position->opened, TRUE,
                        query->flags, query->untouched };
  if (!position->opened && !mr_setup_get_opening_uses_table (terms->setup))
    self->untouched = MR_ALL_SETS;
  if (!mr_setup_get_joker_goes_out (terms->setup) && rack->len == position->rack.len)
    self->may_go_out = mr_tiles_count_jokers (rack) == 0;
  if (terms->required != NULL && terms->required->len == 0)
    self->terms.required = NULL;
  return rack->len > 0 && position->table.all.len + rack->len <= MR_MAX_TILES;
}

const MrCatalogue *
mr_question_get_catalogue (const MrQuestion *self)
{
  return self->terms.catalogue != NULL ? self->terms.catalogue
                                       : mr_catalogue_get_for_setup (self->terms.setup);
}

MrHold
mr_question_get_hold (const MrQuestion *self, guint place)
{
  MrHold asked = (self->flags & MR_SOLVE_KEEP_SETS) != 0 ? MR_HOLD_WHOLE : MR_HOLD_NONE;

  return self->terms.holds != NULL ? MAX (self->terms.holds[place], asked) : asked;
}

/* The better of two plays has the greater. */
guint64
mr_question_get_merit (const MrQuestion *self, const MrPlay *play)
{
  gboolean points_first = (self->flags & MR_SOLVE_POINTS_FIRST) != 0;
  guint64 first = points_first ? play->points : play->played.len;
  guint64 second = points_first ? play->played.len : play->points;

  return first << 32 | second << 16 | ((self->flags & MR_SOLVE_ANY_TABLE) != 0 ? 0 : play->kept);
}

/* Whether @play lays the tiles that it must, and no more than it may. */
static gboolean
lays_fitting_tiles (const MrQuestion *self, const MrPlay *play)
{
  const MrTiles *required = self->terms.required;
  gboolean lays_all = play->played.len == self->rack->len;

  if (lays_all ? !self->may_go_out : (self->flags & MR_SOLVE_WHOLE_RACK) != 0)
    return FALSE;
  for (guint i = 0; required != NULL && i < required->len; i++)
    if (mr_tiles_count (&play->played, required->tiles[i]) > 0)
      return TRUE;
  return required == NULL;
}

/* By how much, at most, an opening can count more than the sum of its numbers. */
static guint
get_opening_bonus (const MrQuestion *self)
{
  const MrSetup *setup = self->terms.setup;
  guint n_ones = 0;

  if (self->opened)
    return 0;
  if (self->terms.catalogue != NULL)
    return self->terms.catalogue->raises_values ? G_MAXUINT : 0;
  if (mr_setup_get_wrap (setup) == MR_WRAP_NONE)
    return 0;
  for (guint i = 0; i < self->rack->len; i++)
    n_ones +=
        self->rack->tiles[i] >= MR_TILE_JOKER || mr_face_get_number (self->rack->tiles[i]) == 1;
  return n_ones * mr_excess (mr_setup_get_high_one (setup), 1);
}

static gboolean
has_unknown_rules (const MrQuestion *self)
{
  const MrSetup *setup = self->terms.setup;

  return self->terms.catalogue != NULL || self->terms.holds != NULL
         || (self->flags & MR_SOLVE_KEEP_SETS) != 0
         || mr_setup_get_joker_set (setup) != MR_HOLD_NONE
         || mr_setup_get_group_joker_needs_both (setup)
         || mr_setup_get_jokers_per_set (setup) < MR_MAX_JOKERS
         || (!self->opened && mr_setup_get_opening_single_set (setup));
}

static gboolean
breaks_no_hold (const MrQuestion *self, const MrPlay *play)
{
  gboolean guards_jokers = mr_setup_get_joker_set (self->terms.setup) != MR_HOLD_NONE
                           || mr_setup_get_group_joker_needs_both (self->terms.setup);
  MrTable others = play->after;
  MrTiles set;

  for (guint place = 0; place < self->table->n_sets; place++)
    {
      MrHold hold = mr_question_get_hold (self, place);

      mr_table_get_set (self->table, place, &set);
      if (guards_jokers && mr_tiles_count_jokers (&set) > 0)
        hold = MR_HOLD_CLOSED;
      if (hold == MR_HOLD_NONE)
        continue;

      int twin = mr_table_find_set (&others, &set);

      if (twin >= 0)
        mr_table_remove_set (&others, twin);
      else if (hold == MR_HOLD_CLOSED || play->kept < self->table->n_sets)
        return FALSE;
    }
  return TRUE;
}

/* Whether a play that keeps the rules that the sweep knows is sure to keep the others too. */
gboolean
mr_question_confirms (const MrQuestion *self, const MrPlay *play)
{
  const MrSetup *setup = self->terms.setup;
  gboolean single = mr_setup_get_opening_single_set (setup);
  guint opening = 0;
  MrTable changed;
  MrTiles set;

  if (!lays_fitting_tiles (self, play))
    return FALSE;
  if (!has_unknown_rules (self))
    return TRUE;

  mr_table_subtract (&play->after, self->table, &changed);
  for (guint i = 0; i < changed.n_sets; i++)
    {
      mr_table_get_set (&changed, i, &set);

      int value = self->terms.catalogue != NULL ? mr_catalogue_judge (self->terms.catalogue, &set)
                                                : mr_setup_judge_set (setup, &set);

      if (value == MR_SET_REFUSED)
        return FALSE;
      opening = single ? MAX (opening, (guint) value) : opening + value;
    }
  if (self->opened)
    return breaks_no_hold (self, play);
  if (changed.all.len == play->played.len)
    return opening >= MAX (mr_setup_get_opening_minimum (setup), 1);
  return !single && self->terms.catalogue == NULL
         && mr_setup_get_jokers_per_set (setup) >= mr_tiles_count_jokers (&play->played)
         && breaks_no_hold (self, play);
}

static guint
get_sweep_limit (const MrQuestion *self)
{
  guint n_tiles;

  for (guint place = 0; place < self->table->n_sets; place++)
    {
      mr_table_peek_set (self->table, place, &n_tiles);
      if (n_tiles >= LONG_RUN && !mr_question_leaves_set (self, place)
          && mr_tiles_count_jokers (&self->table->all) + mr_tiles_count_jokers (self->rack)
                 >= MANY_JOKERS)
        return MAX_SWEEP_STEPS_BESIDE_LONG_RUNS;
    }
  return MAX_SWEEP_STEPS;
}

/* The sweep's answer if the opening is @discount points cheaper. Returns the number of ranks in
 * which it is proven. */
static guint
sweep (const MrQuestion *self, guint discount, MrEffort *effort, MrPlay *play)
{
  MrEffort sweeping = { .limit = MIN (effort->limit, get_sweep_limit (self)),
                        .cancellable = effort->cancellable };
  g_autoptr (MrSetup) cheaper = discount > 0 ? mr_setup_copy (self->terms.setup) : NULL;
  MrQuestion question = *self;
  guint proven;

  if (cheaper != NULL)
    {
      mr_setup_set_opening_minimum (cheaper,
                                    mr_excess (mr_setup_get_opening_minimum (cheaper), discount));
      question.terms.setup = cheaper;
    }
  if (!mr_search (&question, &sweeping, play, &proven))
    *play = (MrPlay){ 0 };
  effort->steps += sweeping.steps;
  return proven;
}

/* Finds the best play, or the best so far if @effort runs out. With none, @best is zeroed. */
gboolean
mr_question_answer (const MrQuestion *self, MrEffort *effort, MrPlay *best)
{
  guint bonus = get_opening_bonus (self);
  guint proven = 0;
  MrPlay bound;

  if (self->terms.catalogue != NULL && self->terms.catalogue->has_further_sets)
    bound = (MrPlay){ 0 };
  else
    proven = sweep (self, bonus, effort, &bound);
  *best = bound;
  if (bonus > 0 && bound.played.len > 0)
    sweep (self, 0, effort, best);
  if (best->played.len > 0 && !mr_question_confirms (self, best))
    *best = (MrPlay){ 0 };

  if (proven < MR_N_RANKS
      || mr_question_get_merit (self, best) < mr_question_get_merit (self, &bound))
    mr_model_improve (self, &bound, proven, effort, best);
  return best->played.len > 0;
}
