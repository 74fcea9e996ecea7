/* The plays that take nothing apart: one new set, a bare opening, or one tile added to a set. They
 * are the likeliest to pass a rule that the solver does not know. */

#include "mr-opening.h"
#include "mr-play-private.h"
#include "mr-proposals.h"

#define MAX_STEPS 20000
#define MAX_EXTENSIONS 80
#define MAX_SINGLE_SETS 70
#define MAX_OPENINGS 50

/* A large rack has thousands of sets and openings, so only a few of each sort are taken. */
#define MAX_OF_A_SORT 6
#define LARGE_SIZE 7

typedef struct
{
  MrProposals *proposals;
  MrProblem problem;
  guint room;
  /* By size, and by whether there is a joker, a group and a run. */
  guint8 sorts[LARGE_SIZE + 1][2][2][2];
} Lister;

static void
add_play (Lister *self, MrMelds *melds)
{
  MrPlay play;

  mr_play_init (&play, &self->problem, self->proposals->question->table, melds);
  if (mr_question_confirms (self->proposals->question, &play))
    mr_proposals_add (self->proposals, &play);
  self->room--;
}

static gboolean
add_new_sets (const MrMelds *sets, gpointer user_data)
{
  Lister *self = user_data;
  MrMelds melds = self->problem.old;
  guint size = 0;
  guint n_groups = 0;
  MrFaces jokers = 0;

  for (guint i = 0; i < sets->len; i++)
    {
      melds.at[melds.len++] = sets->at[i];
      size += mr_bits_count (sets->at[i].faces);
      n_groups += mr_faces_are_group (sets->at[i].faces);
      jokers |= sets->at[i].jokers;
    }

  guint8 *count =
      &self->sorts[MIN (size, LARGE_SIZE)][jokers != 0][n_groups > 0][n_groups < sets->len];

  if (*count < MAX_OF_A_SORT && self->room > 0)
    {
      (*count)++;
      add_play (self, &melds);
    }
  return self->room > 0 && mr_effort_spend (self->problem.effort, 1);
}

static void
add_single_sets (Lister *self, guint minimum)
{
  MrFaces supply = mr_counts_get_faces (self->problem.on_rack);
  guint jokers = self->problem.rack_jokers;
  MrShapes shapes;

  self->room = MAX_SINGLE_SETS;
  mr_shapes_list (&shapes, self->problem.wrap, mr_get_unsplittable_length (0), supply, jokers);
  for (guint i = 0; i < shapes.len; i++)
    if ((shapes.at[i] & supply) != 0 && mr_faces_sum (shapes.at[i]) >= minimum)
      add_new_sets (&(MrMelds){ 1, { { shapes.at[i], shapes.at[i] & ~supply } } }, self);
}

/* The openings without a joker get their turn first, since they are far fewer. */
static void
add_openings (Lister *self)
{
  MrProblem without_jokers = self->problem;

  self->room = MAX_OPENINGS;
  without_jokers.rack_jokers = 0;
  mr_opening_foreach (&without_jokers, add_new_sets, self);
  if (self->problem.rack_jokers > 0)
    mr_opening_foreach (&self->problem, add_new_sets, self);
}

static void
add_extensions (Lister *self, MrFaces supply, gboolean as_joker)
{
  const MrMelds *old = &self->problem.old;

  for (guint i = 0; i < old->len; i++)
    {
      MrFaces faces = mr_faces_get_extensions (old->at[i].faces, self->problem.wrap) & supply;

      while (faces != 0 && self->room > 0)
        {
          MrFaces face = mr_bit (mr_bits_pop (&faces));
          MrMelds melds = *old;

          melds.at[i].faces |= face;
          melds.at[i].jokers |= as_joker ? face : 0;
          add_play (self, &melds);
        }
    }
}

/* Adds at most 150 plays. */
void
mr_proposals_add_simple_plays (MrProposals *self)
{
  const MrQuestion *question = self->question;
  MrEffort effort = { .limit = MAX_STEPS, .cancellable = self->cancellable };
  Lister lister = { self };

  if (!mr_problem_init (&lister.problem, question, &effort))
    return;
  if (!question->opened)
    {
      add_single_sets (&lister, mr_setup_get_opening_minimum (question->terms.setup));
      add_openings (&lister);
      return;
    }

  add_single_sets (&lister, 0);
  lister.room = MAX_EXTENSIONS;
  add_extensions (&lister, mr_counts_get_faces (lister.problem.on_rack), FALSE);
  if (lister.problem.rack_jokers > 0)
    add_extensions (&lister, G_MAXUINT64, TRUE);
}
