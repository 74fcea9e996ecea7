#pragma once

/* A position and its rules as the search sees them, and the narrower tasks that it splits into.
 *
 * The search minimises a loss. Every tile left on the rack adds far more to it than all the points
 * can, and every point more than all the broken sets can, so one integer orders the plays. */

#include "mr-question.h"

G_BEGIN_DECLS

/* A broken set loses 1, and everything else a multiple of this. */
#define MR_LOSS_UNIT MR_MAX_MELDS
#define MR_LOSS_INFINITE (G_MAXINT32 / 2)

#define MR_MAX_LAID 12

typedef struct
{
  const MrSetup *setup;
  MrWrap wrap;
  MrEffort *effort;

  MrMelds old;                     /* the old sets that may be rearranged */
  guint8 old_places[MR_MAX_MELDS]; /* where each is on the table */
  guint8 on_table[MR_N_FACES];     /* their numbered tiles */
  guint8 standing[MR_N_FACES];     /* the numbered tiles of the other old sets */
  guint8 on_rack[MR_N_FACES];
  guint table_jokers;
  guint rack_jokers;

  gboolean whole_rack;
  gboolean keeps_sets; /* whether broken sets add to the loss */
  guint tile_loss[MR_N_NUMBERS + 1];
  guint joker_loss;
  guint rack_loss; /* of playing nothing */
} MrProblem;

/* Some of a problem's plays: those that contain the sets in @laid, and lay the rest as asked. */
typedef struct
{
  guint8 need[MR_N_FACES];   /* how many tiles of each face must be laid */
  guint8 have[MR_N_FACES];   /* how many may be */
  guint8 pinned[MR_N_FACES]; /* how many of both are jokers that are bound to this face */

  guint8 jokers;                   /* that may stand for anything, anywhere */
  guint8 optional_jokers;          /* how many of those may stay on the rack */
  guint8 freed_jokers;             /* that may stand for anything, in a new set */
  guint8 n_regrouped;              /* jokers that must end in a group of four, */
  guint8 regrouped[MR_MAX_JOKERS]; /* with the faces that they had */

  guint64 keepable; /* the old sets that the rest can yet keep or break */
  guint loss;       /* what is lost already */
  guint n_laid;
  MrMeld laid[MR_MAX_LAID];
} MrTask;

gboolean mr_problem_init (MrProblem *self, const MrQuestion *question, MrEffort *effort);
guint64 mr_problem_get_all_old (const MrProblem *self);
guint mr_problem_count_missing_holders (const MrProblem *self,
                                        guint index,
                                        const MrMeld *melds,
                                        guint n_melds);
int mr_problem_find_lengthened (const MrProblem *self, const MrMelds *finished, guint index);

void mr_task_init (MrTask *self, const MrProblem *problem);
void mr_task_pin_joker (MrTask *self, guint face);
gboolean mr_task_require (MrTask *self, guint face, guint count);
void mr_task_take_joker (MrTask *self);
MrFaces mr_counts_get_faces (const guint8 counts[MR_N_FACES]);

G_END_DECLS
