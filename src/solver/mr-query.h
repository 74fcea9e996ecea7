#pragma once

/* Narrower questions than "what is the best play?", for our own programs. Not installed. */

#include "mr-solver.h"

G_BEGIN_DECLS

/* Variations on the best play. They combine freely. */
typedef enum
{
  MR_SOLVE_DEFAULT = 0,
  /* Skip the least-change step: the same tiles and points on any legal table, much sooner. */
  MR_SOLVE_ANY_TABLE = 1 << 0,
  /* Leave the rack's jokers where they are. */
  MR_SOLVE_HOLD_JOKERS = 1 << 1,
  /* Shed the most points, and only then the most tiles. */
  MR_SOLVE_POINTS_FIRST = 1 << 2,
  /* Lay every tile on offer, or do not play. With MR_SOLVE_ANY_TABLE, the cheapest question. */
  MR_SOLVE_WHOLE_RACK = 1 << 3,
  /* Add to old sets, but take none apart. */
  MR_SOLVE_KEEP_SETS = 1 << 4,
} MrSolveFlags;

/* Which plays to choose among: all of them, when zeroed. Narrow a search with this and not with a
 * smaller position, since a rule may look at the whole rack or the whole table. */
typedef struct
{
  MrSolveFlags flags;
  const MrTiles *rack; /* the part of the rack that is on offer; NULL for all of it */
  guint64 untouched;   /* a bit for each old set, by its place, that must stay just as it is */
} MrQuery;

#define MR_ALL_SETS G_MAXUINT64

/* As mr_solve(). The steps taken are added to @work, unless it is NULL. Their number depends on the
 * arguments alone. */
gboolean mr_solve_full (const MrSetup *setup,
                        const MrPosition *position,
                        MrSolveFlags flags,
                        GCancellable *cancellable,
                        guint64 *work,
                        MrPlay *best);

G_END_DECLS
