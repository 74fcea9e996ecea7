/* A play, told as the moves that a person would make. */

#pragma once

#include "mr-position.h"
#include "mr-set.h"

G_BEGIN_DECLS

typedef struct
{
  char *text;    /* a translated sentence, such as "Split the red run after the 5" */
  MrTable table; /* after the move; its sets keep their order, and need not be valid yet */
  MrTiles rack;  /* after the move, in the order that it had */
  guint8
      moved[MR_MAX_TILES]; /* for each index of table.all, whether this move put that tile there */
} MrStep;

/* The MrSteps from @before to @after, whose jokers must be read; none if nothing changes. The last
 * table is mr_table_same() as @after, which need not be legal. Quick enough for the main thread. */
GPtrArray *mr_steps_new (const MrPosition *before, const MrTable *after, MrWrap wrap);

G_END_DECLS
