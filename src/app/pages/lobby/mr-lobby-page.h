#pragma once

#include "mr-page.h"
#include "mr-server.h"
#include "mr-session.h"

G_BEGIN_DECLS

#define MR_TYPE_LOBBY_PAGE (mr_lobby_page_get_type ())

/* Who has come to a table, and its rules. The host also has the invitation here, and comes back to
 * it during the match. */
G_DECLARE_FINAL_TYPE (MrLobbyPage, mr_lobby_page, MR, LOBBY_PAGE, MrPage)

/* @server is NULL for a guest. */
MrPage *mr_lobby_page_new (MrSession *session, MrServer *server);

G_END_DECLS
