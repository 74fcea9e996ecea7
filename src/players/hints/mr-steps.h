/* A play, told as the moves that a person would make. */

#pragma once

#include "mr-position.h"
#include "mr-set.h"

G_BEGIN_DECLS

/* In place of an index into a table. */
#define MR_STEP_FROM_RACK G_MAXUINT8

typedef struct
{
  char *text;    /* a translated sentence, such as "Split the red run after the 5" */
  MrTable table; /* after the move; its sets keep their order, and need not be valid yet */
  MrTiles rack;  /* after the move, in the order that it had */
  /* For each index of table.all: whether this move put that tile there, and the index that it had
   * in the table before the move, or MR_STEP_FROM_RACK. */
  guint8 moved[MR_MAX_TILES];
  guint8 origins[MR_MAX_TILES];
  /* For each set, a number that it keeps from step to step. An old set's is its first index. */
  guint16 set_ids[MR_MAX_TILES];
} MrStep;

/* The MrSteps from @before to @after, whose jokers must be read; none if nothing changes. The last
 * table is mr_table_same() as @after, which need not be legal. Quick enough for the main thread. */
GPtrArray *mr_steps_new (const MrPosition *before, const MrTable *after, MrWrap wrap);

G_END_DECLS
