#pragma once

#include "mr-arrangement.h"

G_BEGIN_DECLS

/* Works out which copy went where, moving as few as it can. For each tile of @after, @origins
 * gets its index in @before, or MR_NO_ID if it is new. */
void mr_trace_tiles (const MrTable *before, const MrTable *after, MrIds *origins);
/* The indexes in @after of the tiles that have left their sets. A set lives on in the one that keeps
 * most of it. */
void mr_trace_moves (const MrTable *before, const MrTable *after, MrIds *moved);

G_END_DECLS
