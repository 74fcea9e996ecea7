/* libmicrohttpd in GLib's main loop, with limits that hold before any route is reached. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MR_HTTP_MOST_BODY_BYTES (64 * 1024)

/* A request that has been read whole. It can be answered at any later time, and then only once. */
typedef struct _MrExchange MrExchange;

MrExchange *mr_exchange_ref (MrExchange *self);
void mr_exchange_unref (MrExchange *self);

/* HEAD is given as GET. */
const char *mr_exchange_get_method (MrExchange *self);
const char *mr_exchange_get_path (MrExchange *self);
/* These two are NULL if they are missing, and once the exchange is answered. Neither need be UTF-8. */
const char *mr_exchange_get_query (MrExchange *self, const char *name);
/* What follows "Authorization: Bearer". */
const char *mr_exchange_get_token (MrExchange *self);
/* NULL if it was too long, or if too many strangers were sending bodies at once. */
GString *mr_exchange_get_body (MrExchange *self);
gboolean mr_exchange_is_too_long (MrExchange *self);

/* Calls @function if the client hangs up before it is answered. */
void mr_exchange_watch (MrExchange *self, GSourceOnceFunc function, gpointer user_data);
/* @headers is NULL, or names and values by turns and then NULL. Unless they say otherwise, the
 * answer is not to be cached. */
void mr_exchange_answer (
    MrExchange *self, guint status, const char *type, GBytes *body, const char *const *headers);

typedef struct
{
  /* Called outside libmicrohttpd, so it may do anything. */
  void (*handle) (MrExchange *exchange, gpointer user_data);
  /* Strangers give way to those who bear a known token, when connections or memory run short. */
  gboolean (*knows) (const char *token, gpointer user_data);
} MrHttpHandlers;

typedef struct _MrHttp MrHttp;

/* Serves on @socket, which is listening. @certificate and @key are PEM text, or NULL. */
MrHttp *mr_http_new (GSocket *socket,
                     const char *certificate,
                     const char *key,
                     const MrHttpHandlers *handlers,
                     gpointer user_data,
                     GError **error);
/* Sends what has been answered, and cuts the rest off. */
void mr_http_free (MrHttp *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrExchange, mr_exchange_unref)

G_END_DECLS
