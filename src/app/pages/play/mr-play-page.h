#pragma once

#include "mr-page.h"
#include "mr-session.h"

G_BEGIN_DECLS

#define MR_TYPE_PLAY_PAGE (mr_play_page_get_type ())

/* The table at which a match is played, by a host, a guest or a watcher alike. */
G_DECLARE_FINAL_TYPE (MrPlayPage, mr_play_page, MR, PLAY_PAGE, MrPage)

/* @session has left the lobby. The page begins it, and restores its saved board. */
MrPlayPage *mr_play_page_new (MrSession *session);

/* Before the match is left: puts down what is in motion, and hands the board to the session. */
void mr_play_page_save (MrPlayPage *self);

G_END_DECLS
