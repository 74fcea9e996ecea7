#pragma once

#include "mr-game-page.h"
#include "mr-window.h"

G_BEGIN_DECLS

MrWindow *mr_window_new (GtkApplication *application);

/* The match and the window's size, before it is destroyed. */
void mr_window_save_all (MrWindow *self);

void mr_window_pop_to_root (MrWindow *self);

/* mr-window-actions.c */
void mr_window_add_actions (MrWindow *self);

/* mr-window-matches.c */

MrGamePage *mr_window_get_game (MrWindow *self);
/* Puts New Game at the bottom of the stack, unless it or a match is there. */
void mr_window_ensure_root_page (MrWindow *self);
/* @rules, if not NULL, replace those of the last match. */
void mr_window_show_new_game (MrWindow *self, const MrRules *rules);
/* Opens the unfinished match, or else New Game. */
void mr_window_resume (MrWindow *self);
/* Saves the match at once, with the turn in progress. */
void mr_window_save_match (MrWindow *self);

G_END_DECLS
