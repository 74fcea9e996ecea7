#pragma once

#include "mr-problem.h"

G_BEGIN_DECLS

void mr_play_init (MrPlay *self, const MrProblem *problem, const MrTable *before, MrMelds *melds);

G_END_DECLS
