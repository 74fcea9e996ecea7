#pragma once

#include "mr-autosaver.h"
#include "mr-page.h"

G_BEGIN_DECLS

#define MR_TYPE_GAME_PAGE (mr_game_page_get_type ())

/* A match being played, from its first deal to its final scores. */
G_DECLARE_FINAL_TYPE (MrGamePage, mr_game_page, MR, GAME_PAGE, MrPage)

/* @match has a round. @view is what the autosaver kept of the screen, or NULL. */
MrGamePage *mr_game_page_new (MrMatch *match, MrAutosaver *autosaver, JsonObject *view);
MrMatch *mr_game_page_get_match (MrGamePage *self);
MrAutosaver *mr_game_page_get_autosaver (MrGamePage *self);

/* Saves now, with the turn in progress and the clock. */
void mr_game_page_save (MrGamePage *self);

/* Pauses if the clock is running, before a dialog takes the player's attention. */
void mr_game_page_stop_clock (MrGamePage *self);

G_END_DECLS
