#pragma once

#include "mr-scoring.h"
#include "mr-setup.h"

G_BEGIN_DECLS

/* Lines that write out how @seat's score for a round came from the @rack that was left. */
char *
mr_dup_arithmetic (const MrSetup *setup, const MrResult *result, guint seat, const MrTiles *rack);

G_END_DECLS
