/* Requests to a host that is not trusted: each is bounded in time and size, and follows no
 * redirection. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint status;
  GBytes *body;
  JsonObject *object; /* NULL unless the body is a JSON object */
} MrResponse;

void mr_response_free (MrResponse *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrResponse, mr_response_free)

#define MR_TYPE_CLIENT (mr_client_get_type ())

G_DECLARE_FINAL_TYPE (MrClient, mr_client, MR, CLIENT, GObject)

/* @url ends in a slash. $MELDRACK_CA_FILE names certificates to trust in place of the system's. */
MrClient *mr_client_new (const char *url);
const char *mr_client_get_url (MrClient *self);
void mr_client_set_token (MrClient *self, const char *token);

/* A POST of @body, which it takes and closes, or a GET if that is NULL. Any status is a response.
 * When a connection is lost libsoup sends a GET again by itself, and release 3.2 can crash there.
 * So a guest reads by POST too, and does its own repeating. */
void mr_client_call (MrClient *self,
                     const char *route,
                     GString *body,
                     guint seconds,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
/* Unless it was cancelled, an error is a sentence that says what to do. */
MrResponse *mr_client_call_finish (GAsyncResult *result, GError **error);

/* The sentence for an answer that is not the one that was hoped for. */
void mr_response_explain (const MrResponse *self, GError **error);

G_END_DECLS
