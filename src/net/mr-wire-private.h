#pragma once

#include "mr-wire.h"

G_BEGIN_DECLS

/* In characters. */
#define MR_MOST_SENTENCE 2000

extern const char *const mr_wire_reactions[];

/* A whole number from 0 to @most. A missing member is 0. */
gboolean
mr_wire_read_count (JsonObject *object, const char *name, guint most, guint *count, GError **error);

G_END_DECLS
