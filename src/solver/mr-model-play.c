/* Asks the model for a better play until there is none: first for more tiles, then with those for
 * more points, then for more kept sets. */

#include "mr-model.h"

#include <string.h>

typedef struct
{
  const MrModel *model;
  guint n_sets;
  const MrCountedSet *sets[MR_MAX_TILES];
  const MrOldSet *keeps[MR_MAX_TILES];
} Finish;

static gboolean
find_twin (Finish *self, const MrOldSet *old)
{
  for (guint i = 0; i < self->n_sets; i++)
    if (self->keeps[i] == NULL && self->sets[i]->pattern == old->pattern
        && self->sets[i]->jokers == old->jokers)
      {
        self->keeps[i] = old;
        return TRUE;
      }
  return FALSE;
}

/* One augmenting path of a bipartite matching. */
static gboolean
find_keeper (Finish *self, const MrOldSet *old, guint8 *tried)
{
  for (guint i = 0; i < self->n_sets; i++)
    if (!tried[i] && mr_pattern_holds (self->sets[i]->pattern, old->pattern))
      {
        tried[i] = TRUE;
        if (self->keeps[i] == NULL || find_keeper (self, self->keeps[i], tried))
          {
            self->keeps[i] = old;
            return TRUE;
          }
      }
  return FALSE;
}

static guint
count_broken (Finish *self)
{
  const MrModel *model = self->model;
  guint8 has_twin[MR_MAX_TILES];
  guint broken = 0;

  for (guint i = 0; i < model->n_old; i++)
    has_twin[i] = find_twin (self, &model->old[i]);
  for (guint i = 0; i < model->n_old; i++)
    broken += !has_twin[i] && !find_keeper (self, &model->old[i], (guint8[MR_MAX_TILES]){ 0 });
  return broken;
}

/* Adds the sets that keep @old, or with NULL the new ones. */
static void
write_keepers (const Finish *self, const MrOldSet *old, MrTable *after)
{
  MrTiles set;

  for (guint i = 0; i < self->n_sets; i++)
    if (self->keeps[i] == old)
      {
        mr_pattern_write (self->sets[i]->pattern, self->sets[i]->jokers, &set);
        mr_table_add_set (after, &set);
      }
}

/* The sets that are kept or were left standing lie in their old order; then come the new ones. */
static void
read_play (const MrModel *model, MrPlay *play)
{
  const MrTable *before = model->question->table;
  const MrOldSet *old = model->old;
  Finish finish = { model };
  MrTiles standing;

  for (guint i = 0; i < model->sets->len; i++)
    {
      const MrCountedSet *set = &g_array_index (model->sets, MrCountedSet, i);

      for (guint n = mr_programme_get_value (model->programme, set->variable); n > 0; n--)
        finish.sets[finish.n_sets++] = set;
    }
  *play = (MrPlay){ .kept = before->n_sets - count_broken (&finish) };
  for (guint place = 0; place < before->n_sets; place++)
    if (old < model->old + model->n_old && old->place == place)
      write_keepers (&finish, old++, &play->after);
    else
      {
        mr_table_get_set (before, place, &standing);
        mr_table_add_set (&play->after, &standing);
      }
  write_keepers (&finish, NULL, &play->after);
  mr_position_list_played (&(MrPosition){ *before }, &play->after, &play->played);
  play->points = mr_setup_get_worth (model->setup, &play->played);
}

/* The sum that @play gives one of the model's loss rows. */
static int
get_loss (const MrModel *model, const MrPlay *play, guint row)
{
  guint tiles = model->on_rack[MR_JOKER_FACE];
  guint points = tiles * mr_setup_get_joker_value (model->setup);

  for (guint face = MR_JOKER_FACE + 1; face < MR_N_FACES; face++)
    {
      tiles += model->on_rack[face];
      points += model->on_rack[face] * mr_face_get_number (face);
    }

  const guint losses[MR_N_RANKS] = { tiles - play->played.len, points - play->points,
                                     model->question->table->n_sets - play->kept };

  return (int) losses[row];
}

/* The model of the rack alone is far smaller than that of the table as well. */
static gboolean
rack_can_open (const MrQuestion *question, MrEffort *effort)
{
  g_autoptr (MrSetup) setup = mr_setup_copy (question->terms.setup);
  MrQuestion alone = { { setup, question->terms.catalogue },
                       &(MrTable){ 0 },
                       question->rack,
                       .may_go_out = TRUE,
                       .flags = question->flags & MR_SOLVE_HOLD_JOKERS };
  g_auto (MrModel) model;

  mr_setup_set_opening_uses_table (setup, FALSE);
  return mr_model_init (&model, &alone, effort)
         && mr_programme_solve (model.programme, model.loss_rows[0], MR_UNBOUNDED);
}

/* Improves on @best, a legal play or zeros, while @effort lasts. No play beats @bound in the first
 * @n_bounded ranks. */
void
mr_model_improve (const MrQuestion *question,
                  const MrPlay *bound,
                  guint n_bounded,
                  MrEffort *effort,
                  MrPlay *best)
{
  gboolean points_first = (question->flags & MR_SOLVE_POINTS_FIRST) != 0;
  guint n_ranks = MR_N_RANKS - ((question->flags & MR_SOLVE_ANY_TABLE) != 0);

  if (best->played.len == 0 && !question->opened
      && mr_setup_get_opening_uses_table (question->terms.setup)
      && !rack_can_open (question, effort))
    return;

  g_auto (MrModel) model;

  if (!mr_model_init (&model, question, effort))
    return;
  for (guint rank = 0; rank < n_ranks && !effort->stopped; rank++)
    {
      guint loss = points_first && rank < 2 ? 1 - rank : rank;
      int row = model.loss_rows[loss];
      int least = rank < n_bounded ? get_loss (&model, bound, loss) : 0;

      mr_programme_narrow (model.programme, row, least, MR_UNBOUNDED);
      while (mr_programme_solve (model.programme, row,
                                 best->played.len > 0 ? get_loss (&model, best, loss) - 1
                                                      : MR_UNBOUNDED))
        read_play (&model, best);
      if (best->played.len == 0)
        return;

      int reached = get_loss (&model, best, loss);

      mr_programme_narrow (model.programme, row, reached, reached);
      if (reached > least)
        n_bounded = 0;
    }
}
