/* Branch and bound. The sweep gives a task's bound and a tiling; if the tiling is legal the task is
 * solved, as it nearly always is. Otherwise the task is split on the fault and the parts are tried. */

#include "mr-search.h"

#include "mr-opening.h"
#include "mr-play-private.h"

#include <string.h>

/* What a sweep costs before its first step. */
#define STEPS_PER_TASK 8
/* Bounds the memory of one level. Further tasks are split at once instead of in their turn. */
#define MAX_DEFERRED 512

/* A legal way to lay a problem's tiles. */
typedef struct
{
  guint loss;
  MrMelds melds;
} Solution;

typedef struct
{
  MrTask task;
  MrFault fault;
  guint bound;
} Deferred;

/* The parts of one task. */
typedef struct
{
  const MrProblem *problem;
  Solution *best;
  guint bound; /* no part can lose less */
  GArray *deferred;
} Level;

static gboolean try_task (const MrTask *task, gpointer user_data);

static gboolean
is_open (const Level *self)
{
  return self->best->loss > self->bound && !self->problem->effort->stopped;
}

static void
set_solution (Solution *self, guint loss, const MrMelds *melds)
{
  self->loss = loss;
  self->melds.len = melds->len;
  memcpy (self->melds.at, melds->at, melds->len * sizeof *melds->at);
}

static guint
count_broken (const MrProblem *problem, const MrMelds *melds)
{
  int keeps[MR_MAX_MELDS];

  return problem->old.len
         - mr_melds_match (&problem->old, mr_problem_get_all_old (problem), melds, keeps);
}

/* Only cutting up a wrapped run can break more sets than the sweep counted. Any old run that has
 * no set of its own will do to branch on. */
static MrFault
check_kept (const MrProblem *problem, const MrTask *task, const MrMelds *melds, guint loss)
{
  guint64 unkept = task->keepable;
  int keeps[MR_MAX_MELDS];

  if (problem->wrap == MR_WRAP_NONE || unkept == 0
      || count_broken (problem, melds) <= loss % MR_LOSS_UNIT)
    return (MrFault){ MR_FAULT_NONE };
  mr_melds_match (&problem->old, unkept, melds, keeps);
  for (guint i = task->n_laid; i < melds->len; i++)
    if (keeps[i] >= 0)
      unkept &= ~mr_bit (keeps[i]);
  return (MrFault){ MR_FAULT_UNKEPT, mr_bits_first (unkept != 0 ? unkept : task->keepable) };
}

/* Solves a task if its best tiling is legal, or cannot beat the best so far. Otherwise returns the
 * fault, and sets @bound. */
static MrFault
evaluate (const Level *self, const MrTask *task, guint *bound)
{
  const MrProblem *problem = self->problem;
  guint limit = mr_excess (self->best->loss, task->loss);
  MrCourse course;
  MrRoute route;
  MrTiling tiling;

  *bound = self->bound;
  if (task->n_regrouped > 0)
    return (MrFault){ MR_FAULT_REGROUPED_JOKER };
  if (!mr_effort_spend (problem->effort, STEPS_PER_TASK)
      || !mr_course_init (&course, problem, task))
    return (MrFault){ MR_FAULT_NONE };

  *bound =
      task->loss + mr_sweep (problem, &course, mr_excess (self->bound, task->loss), limit, &route);
  if (*bound >= self->best->loss)
    return (MrFault){ MR_FAULT_NONE };
  mr_tiling_init (&tiling, problem, task, &course, &route);

  MrFault fault = mr_seat_jokers (problem, task, &tiling);

  if (fault.kind == MR_FAULT_NONE)
    fault = check_kept (problem, task, &tiling.melds, *bound);
  if (fault.kind == MR_FAULT_NONE)
    set_solution (self->best, *bound, &tiling.melds);
  return fault;
}

static int
compare_bounds (gconstpointer a, gconstpointer b)
{
  return (int) ((const Deferred *) a)->bound - (int) ((const Deferred *) b)->bound;
}

static void split (const Level *parent, const MrTask *task, MrFault fault, guint bound);

static void
finish (Level *self)
{
  g_autoptr (GArray) deferred = g_steal_pointer (&self->deferred);

  if (deferred == NULL)
    return;
  g_array_sort (deferred, compare_bounds);
  for (guint i = 0; i < deferred->len; i++)
    {
      const Deferred *next = &g_array_index (deferred, Deferred, i);

      split (self, &next->task, next->fault, next->bound);
    }
}

static void
split (const Level *parent, const MrTask *task, MrFault fault, guint bound)
{
  Level self = { parent->problem, parent->best, MAX (bound, parent->bound) };

  if (!is_open (&self))
    return;
  mr_branch_on_fault (self.problem, task, fault, try_task, &self);
  finish (&self);
}

/* Splitting is dear, so it waits until the task's siblings have had their chance to make it
 * needless, unless none of them can do better. A missing holder is seldom found, so it always waits. */
static gboolean
try_task (const MrTask *task, gpointer user_data)
{
  Level *self = user_data;
  guint bound;
  MrFault fault = evaluate (self, task, &bound);

  if (fault.kind == MR_FAULT_NONE)
    return is_open (self);
  if ((bound <= self->bound && fault.kind != MR_FAULT_HOLDER)
      || (self->deferred != NULL && self->deferred->len == MAX_DEFERRED))
    split (self, task, fault, bound);
  else
    {
      if (self->deferred == NULL)
        self->deferred = g_array_new (FALSE, FALSE, sizeof (Deferred));
      g_array_append_vals (self->deferred, &(Deferred){ *task, fault, bound }, 1);
    }
  return is_open (self);
}

static gboolean
try_retrievals (const MrTask *task, gpointer user_data)
{
  Level *self = user_data;

  mr_branch_on_retrievals (self->problem, task, try_task, self);
  return is_open (self);
}

/* Improves on @best, knowing that nothing loses less than @bound. The opening is ignored at first,
 * since the best play nearly always makes one anyway. */
static void
improve (const MrProblem *problem, gboolean opens, guint bound, Solution *best)
{
  Solution unopened;
  Level level = { problem, opens ? &unopened : best, bound };
  MrTask task;

  unopened.loss = best->loss;
  mr_task_init (&task, problem);
  try_retrievals (&task, &level);
  finish (&level);
  if (!opens || unopened.loss == best->loss)
    return;

  if (mr_opening_is_evident (problem, &unopened.melds))
    set_solution (best, unopened.loss, &unopened.melds);
  else
    {
      level = (Level){ problem, best, unopened.loss };
      mr_branch_on_openings (problem, &task, try_retrievals, &level);
      finish (&level);
    }
}

/* Knowing the least loss in tiles spares this larger search most of its work. */
static void
keep_most_sets (MrProblem *problem, gboolean opens, Solution *best)
{
  guint bound = best->loss;

  problem->keeps_sets = TRUE;
  best->loss += count_broken (problem, &best->melds);
  if (best->loss > bound)
    improve (problem, opens, bound, best);
}

/* Finds the best play, or the best so far if @effort runs out. With none, @play is left alone.
 * @proven gets the number of ranks in which no play is better. */
gboolean
mr_search (const MrQuestion *question, MrEffort *effort, MrPlay *play, guint *proven)
{
  gboolean opens = !question->opened;
  gboolean found = FALSE;
  MrProblem problem;
  Solution best;

  if (mr_problem_init (&problem, question, effort) && (!opens || mr_opening_is_possible (&problem)))
    {
      best.loss = problem.rack_loss;
      improve (&problem, opens, 0, &best);
      found = best.loss < problem.rack_loss;
    }
  *proven = effort->stopped ? 0 : MR_N_RANKS;
  if (!found)
    return FALSE;

  if (!effort->stopped && (question->flags & MR_SOLVE_ANY_TABLE) == 0)
    {
      keep_most_sets (&problem, opens, &best);
      *proven -= effort->stopped;
    }
  mr_play_init (play, &problem, question->table, &best.melds);
  return TRUE;
}
