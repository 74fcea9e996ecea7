#pragma once

#include "mr-version.h"

#include <glib.h>

G_BEGIN_DECLS

MR_AVAILABLE_IN_1_0
char *mr_excerpt (const char *text, gssize length);
MR_AVAILABLE_IN_1_0
char *mr_isolate (const char *text);
MR_AVAILABLE_IN_1_0
const char *mr_find_nearest (const char *word, const char *const *candidates);

G_END_DECLS
