#include "mr-proposals.h"

/* Several seconds: a guard against a hang, far above what played positions need. */
#define MAX_STEPS 20000000

/* One call's plays on their way to its filter. */
typedef struct
{
  GCancellable *cancellable;
  MrPlayFilter filter;
  gpointer user_data;
  MrPlay *taken;
  gboolean cut_short;
} Hearing;

gboolean
mr_solve_full (const MrSetup *setup,
               const MrPosition *position,
               MrSolveFlags flags,
               GCancellable *cancellable,
               guint64 *work,
               MrPlay *best)
{
  MrEffort effort = { .limit = MAX_STEPS, .cancellable = cancellable };
  MrQuestion question;
  gboolean found = mr_question_init (&question, &(MrTerms){ setup }, position, &(MrQuery){ flags })
                   && mr_question_answer (&question, &effort, best)
                   && !g_cancellable_is_cancelled (cancellable);

  if (!found)
    *best = (MrPlay){ 0 };
  if (work != NULL)
    *work += effort.steps + 1;
  return found;
}

/**
 * mr_solve:
 * @setup: the rules in force
 * @position: the position
 * @cancellable: (nullable): ends the search
 * @best: (out caller-allocates): the best play, or all zeros
 *
 * Finds the play that lays the most tiles, then sheds the most points, then keeps the most old
 * sets. It knows the rules only from @setup, so a plugin may yet refuse the play: see mr_propose().
 * Old sets that are neither groups nor runs are left standing.
 *
 * The answer depends on the arguments alone. Any number of threads may call this at once.
 *
 * Returns: %FALSE if there is no play, or if the search was cancelled
 */
gboolean
mr_solve (const MrSetup *setup, const MrPosition *position, GCancellable *cancellable, MrPlay *best)
{
  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (mr_position_is_valid (position), FALSE);
  g_return_val_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable), FALSE);
  g_return_val_if_fail (best != NULL, FALSE);

  return mr_solve_full (setup, position, MR_SOLVE_DEFAULT, cancellable, NULL, best);
}

static gboolean
answer (Hearing *self, const MrQuestion *question, MrPlay *best)
{
  MrEffort effort = { .limit = MAX_STEPS, .cancellable = self->cancellable };
  gboolean found = mr_question_answer (question, &effort, best);

  self->cut_short |= effort.stopped;
  return found;
}

static gboolean
offer (Hearing *self, const MrPlay *play)
{
  *self->taken = *play;
  return !g_cancellable_is_cancelled (self->cancellable)
         && self->filter (self->taken, self->user_data);
}

/* Offers the best answer to @question and then lesser ones, down to just above @to_beat. */
static gboolean
offer_answers (Hearing *self, const MrQuestion *question, const MrPlay *best, guint64 to_beat)
{
  g_auto (MrProposals) others = { question, self->cancellable };
  MrPlay play;

  if (mr_question_get_merit (question, best) <= to_beat)
    return FALSE;
  if (offer (self, best))
    return TRUE;

  mr_proposals_add_variations (&others, best);
  mr_proposals_add_simple_plays (&others);
  for (guint i = 0;
       mr_proposals_get (&others, i, &play) && mr_question_get_merit (question, &play) > to_beat;
       i++)
    if (!mr_table_same (&play.after, &best->after) && offer (self, &play))
      return TRUE;
  return FALSE;
}

/* Rules that the terms do not know may also allow more than they do: a lower opening, the table in
 * the opening's turn, or a joker's release. Improves on @best with such plays, and returns the merit
 * that none of them passes. */
static guint64
try_looser_rules (Hearing *self, const MrQuestion *question, guint64 untouched, MrPlay *best)
{
  g_autoptr (MrSetup) setup = mr_setup_copy (question->terms.setup);
  guint64 merit = mr_question_get_merit (question, best);
  MrQuestion loose = *question;
  MrPlay play;

  loose.terms.setup = setup;
  mr_setup_set_opening_minimum (setup, 0);
  if (!question->opened && answer (self, &loose, &play)
      && offer_answers (self, &loose, &play, merit))
    *best = *self->taken;

  loose.opened = loose.may_go_out = TRUE;
  loose.untouched = untouched;
  mr_setup_set_replacement (setup, MR_REPLACEMENT_NOT_NEEDED);
  answer (self, &loose, &play);
  merit = mr_question_get_merit (question, &play);
  if (merit > mr_question_get_merit (question, best) && offer (self, &play))
    *best = play;
  return merit;
}

gboolean
mr_terms_propose (const MrTerms *self,
                  const MrPosition *position,
                  const MrQuery *query,
                  GCancellable *cancellable,
                  MrPlayFilter filter,
                  gpointer user_data,
                  MrPlay *taken,
                  gboolean *exact)
{
  Hearing hearing = { cancellable, filter, user_data, taken };
  MrQuestion question;
  MrPlay best = { 0 };
  guint64 bound = 0;

  if (mr_question_init (&question, self, position, query))
    {
      answer (&hearing, &question, &best);
      bound = mr_question_get_merit (&question, &best);
      best = offer_answers (&hearing, &question, &best, 0) ? *taken : (MrPlay){ 0 };
      if (self->incomplete)
        bound = try_looser_rules (&hearing, &question, query->untouched, &best);
      if (self->catalogue != NULL && self->catalogue->lacks_sets
          && (best.played.len < question.rack->len || best.kept < question.table->n_sets))
        bound = G_MAXUINT64;
    }

  gboolean cancelled = g_cancellable_is_cancelled (cancellable);

  *taken = cancelled ? (MrPlay){ 0 } : best;
  *exact = !cancelled && !hearing.cut_short && mr_question_get_merit (&question, &best) >= bound;
  return taken->played.len > 0;
}

/**
 * mr_propose:
 * @setup: the rules in force
 * @position: the position
 * @cancellable: (nullable): ends the search
 * @filter: (scope call) (closure user_data): decides on each play
 * @user_data: data for @filter
 * @taken: (out caller-allocates): the play that @filter took, or all zeros
 *
 * Offers @filter different plays, the best first, until it takes one. The first is the play of
 * mr_solve() and costs no more. Then come at most 200 others, from the best without certain tiles
 * down to single new sets and single extensions, so that there is still a play under a rule that
 * @setup cannot express.
 *
 * Returns: %FALSE if no play was taken, or if the search was cancelled
 */
gboolean
mr_propose (const MrSetup *setup,
            const MrPosition *position,
            GCancellable *cancellable,
            MrPlayFilter filter,
            gpointer user_data,
            MrPlay *taken)
{
  gboolean exact;

  g_return_val_if_fail (setup != NULL, FALSE);
  g_return_val_if_fail (mr_position_is_valid (position), FALSE);
  g_return_val_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable), FALSE);
  g_return_val_if_fail (filter != NULL, FALSE);
  g_return_val_if_fail (taken != NULL, FALSE);

  return mr_terms_propose (&(MrTerms){ setup }, position, &(MrQuery){ 0 }, cancellable, filter,
                           user_data, taken, &exact);
}
