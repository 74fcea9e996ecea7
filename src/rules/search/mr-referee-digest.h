#pragma once

/* A referee's rules as data, for someone who has none of its plugins. Not installed. */

#include "mr-referee.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The set-up of @self's seat, and the sets on which its chain differs from that. As slow as
 * mr_referee_prepare(). NULL if a hook fails. */
JsonNode *mr_referee_to_digest (MrReferee *self, GError **error);

/* A referee that stands in for the one that @digest, which need not be trusted, was made from. It
 * has the set-up, judges and values sets, counts an opening and searches. It accepts any play of
 * valid sets, and it does not time, score or decide. */
MrReferee *mr_referee_new_from_digest (JsonNode *digest, GError **error);

G_END_DECLS
