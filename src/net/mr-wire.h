/* Views, requests and refusals as version 1 of the protocol writes them. Whatever is read is
 * foreign input, and fails with an error unless it is safe to use. */

#pragma once

#include "mr-json-writer.h"
#include "mr-link.h"

G_BEGIN_DECLS

#define MR_POLL_SECONDS 25
#define MR_KNOCK_SECONDS 120

/* The writers add members to the object that is open in @out. @in_words adds the sentences that
 * a desktop guest makes for itself. */
void mr_wire_write_view (GString *out, const MrView *view, gboolean in_words);
MrView *mr_wire_read_view (JsonObject *object, GError **error);

void mr_wire_write_rules (GString *out, const MrView *view);
/* Fills in a view's rules and their name. */
gboolean mr_wire_read_rules (JsonObject *object, MrView *view, GError **error);

/* Such as "turn": what follows "/v1/". */
const char *mr_wire_get_route (MrRequestKind kind);
gboolean mr_wire_find_route (const char *route, MrRequestKind *kind);
void mr_wire_write_request (GString *out, const MrRequest *request);
/* @request has its kind already. */
gboolean mr_wire_read_request (JsonObject *object, MrRequest *request, GError **error);

void mr_wire_write_refusal (GString *out, const MrRefusal *refusal, const MrTable *table);
gboolean
mr_wire_read_refusal (JsonObject *object, const MrTable *table, MrRefusal *refusal, GError **error);

/* A member that holds one of @words, as its index. */
gboolean mr_wire_read_word (
    JsonObject *object, const char *name, const char *const *words, guint *index, GError **error);
/* For members that may be missing: FALSE, and a copy of at most @most characters or NULL. */
gboolean mr_wire_read_flag (JsonObject *object, const char *name);
char *mr_wire_dup_text (JsonObject *object, const char *name, glong most);

/* 128 bits from the operating system, as hexadecimal digits. */
char *mr_secret_new (void);
/* Takes as long wherever they differ. Either may be NULL, which equals nothing. */
gboolean mr_secret_equal (const char *a, const char *b);

G_END_DECLS
