/* A seat's rack order and unfinished turn, kept by the host for a guest that knows no rules. */

#pragma once

#include "mr-view.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct _MrWork MrWork;

/* @saved is what mr_work_save() gave, as foreign input, or NULL. */
MrWork *mr_work_new (JsonObject *saved);
void mr_work_free (MrWork *self);
JsonObject *mr_work_save (MrWork *self);

/* Moves on to @view's turn, if that is another. Call it before the following. */
void mr_work_follow (MrWork *self, const MrView *view, MrReferee *referee);
/* Carries out the "op" in @request. One that makes no sense changes nothing, and is no error. */
gboolean mr_work_apply (MrWork *self, JsonObject *request, GError **error);
/* NULL unless it is the seat's own turn. */
const MrTable *mr_work_get_table (MrWork *self);
void mr_work_write (MrWork *self, GString *out);

G_END_DECLS
