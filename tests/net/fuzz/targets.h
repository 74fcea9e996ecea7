#pragma once

#include <glib.h>

/* Each takes any bytes, as lines. The time must be driven, and the user's folders disposable. */

/* "WHO ROUTE MEMBERS", where WHO is a digit and "@" stands for the turn in progress. */
void fuzz_requests (GBytes *input);
/* What a host might answer. */
void fuzz_views (GBytes *input);
