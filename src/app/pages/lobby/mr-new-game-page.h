#pragma once

#include "mr-page.h"
#include "mr-rules.h"

G_BEGIN_DECLS

#define MR_TYPE_NEW_GAME_PAGE (mr_new_game_page_get_type ())

/* The set-up form. */
G_DECLARE_FINAL_TYPE (MrNewGamePage, mr_new_game_page, MR, NEW_GAME_PAGE, MrPage)

/* Filled in as for the last match, with @rules instead if they are not NULL. */
MrPage *mr_new_game_page_new (const MrRules *rules, gboolean leaves_a_match);
/* Keeps a seat for a guest, if none is kept yet. */
void mr_new_game_page_invite (MrNewGamePage *self);

G_END_DECLS
