#pragma once

/* A small integer programme: whole numbers between bounds, and rows whose sums lie between bounds.
 * It knows nothing of tiles. Costs only steer the search, which ends at the first solution. */

#include "mr-effort.h"

G_BEGIN_DECLS

#define MR_NO_ROW (-1)
/* Beyond any row's sum. */
#define MR_UNBOUNDED 30000

typedef struct _MrProgramme MrProgramme;

/* When a variable is branched on. */
typedef enum
{
  MR_BRANCH_LAST,
  MR_BRANCH_LATER,
  MR_BRANCH_SOON, /* the dearest first; those in the row being bounded come no later than these */
  MR_BRANCH_FIRST,
} MrBranchOrder;

MrProgramme *mr_programme_new (MrEffort *effort);
void mr_programme_free (MrProgramme *self);

/* All rows and variables come before the first call of anything further down. */
int mr_programme_add_row (MrProgramme *self, int lowest, int highest);
/* It runs from 0 to @highest. */
guint
mr_programme_add_variable (MrProgramme *self, guint highest, double cost, MrBranchOrder order);
/* Adds to the newest variable's factor in @row, unless that is MR_NO_ROW. */
void mr_programme_add_term (MrProgramme *self, int row, int factor);

/* Narrows a row for good. */
void mr_programme_narrow (MrProgramme *self, int row, int lowest, int highest);
/* Looks for a solution in which @row's sum is at most @highest. FALSE proves that there is none,
 * unless the effort has run out, and leaves the last solution as it was. */
gboolean mr_programme_solve (MrProgramme *self, int row, int highest);
guint mr_programme_get_value (const MrProgramme *self, guint variable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrProgramme, mr_programme_free)

G_END_DECLS
