/* A host's table, opened to guests over HTTP. Nothing listens unless one of these exists. */

#pragma once

#include "mr-host.h"

G_BEGIN_DECLS

#define MR_DEFAULT_PORT 7714

/* All are optional. */
typedef struct
{
  /* HOST:PORT, where port 0 picks a free one. Otherwise $MELDRACK_LISTEN, or else every interface,
   * at the usual port or any other that is free. */
  const char *listen;
  const char *public_url;  /* what guests reach, if that is a proxy */
  const char *certificate; /* PEM files, for HTTPS */
  const char *key;
  GFile *state;        /* the file for the invitation and tokens, if not the user's own folder */
  gboolean unattended; /* there is no screen, so the match starts once every seat is taken */
} MrServerOptions;

#define MR_TYPE_SERVER (mr_server_get_type ())

/* Properties: "invitation" (read-only), "allows-watchers" and "advertised" (both FALSE at first),
 * and "n-watchers" (read-only). */
G_DECLARE_FINAL_TYPE (MrServer, mr_server, MR, SERVER, GObject)

/* For any host that mr_host_has_guests(). If it was made from a saved match, the invitation, the
 * port and the guests' seats are as they were. Every error is a sentence that says what to do. */
MrServer *mr_server_new (MrHost *host, const MrServerOptions *options, GError **error);
/* Stops listening now, whoever else holds a reference. Guests keep trying to come back. */
void mr_server_stop (MrServer *self);

/* The table that was left in its lobby, by a kill too, or NULL. A server that keeps its state in
 * the user's folder takes up that invitation and those guests for any host in its lobby, so forget
 * them before opening another table. */
MrHost *mr_server_recall_lobby (void);
void mr_server_forget_lobby (void);

const char *mr_server_get_invitation (MrServer *self);
/* The old link stops working. Those who have joined stay. */
void mr_server_renew_invitation (MrServer *self);
/* Turning this off sends the watchers away. */
void mr_server_set_allows_watchers (MrServer *self, gboolean allows);
/* Lets people nearby see the table and ask to join. Without Avahi it does nothing. */
void mr_server_set_advertised (MrServer *self, gboolean advertised);

#define MR_TYPE_VISITOR (mr_visitor_get_type ())

/* Someone nearby who is waiting to be let in. Properties, read-only: "name", "avatar", "watches". */
G_DECLARE_FINAL_TYPE (MrVisitor, mr_visitor, MR, VISITOR, GObject)

/* Of MrVisitor. To remove a guest who has a seat, give the seat away through the session. */
GListModel *mr_server_get_visitors (MrServer *self);
void mr_server_answer_visitor (MrServer *self, MrVisitor *visitor, gboolean admit);

G_END_DECLS
