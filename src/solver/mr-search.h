#pragma once

#include "mr-problem.h"

G_BEGIN_DECLS

gboolean mr_search (const MrQuestion *question, MrEffort *effort, MrPlay *play, guint *proven);

G_END_DECLS
