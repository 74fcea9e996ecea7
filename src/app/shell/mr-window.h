/* What a page needs of the window. Include this and you have pages, dialogs and small widgets. */

#pragma once

#include "mr-dialogs.h"
#include "mr-match.h"
#include "mr-page.h"
#include "mr-play-area.h"
#include "mr-widgets.h"

G_BEGIN_DECLS

#define MR_TYPE_WINDOW (mr_window_get_type ())

G_DECLARE_FINAL_TYPE (MrWindow, mr_window, MR, WINDOW, AdwApplicationWindow)

/* NULL if @widget is not in the window, as when its page has been popped. */
MrWindow *mr_window_from_widget (GtkWidget *widget);

/* Pages lie on a stack, with the game or New Game at the bottom. A covered game is paused. */
MrPage *mr_window_push (MrWindow *self, const char *title, GtkWidget *content);
void mr_window_push_page (MrWindow *self, MrPage *page);
void mr_window_pop (MrWindow *self);

/* Messages are plain text. A toast with a button is built with mr_toast_new(), then added. */
void mr_window_toast (MrWindow *self, const char *text);
AdwToast *mr_toast_new (const char *text);
void mr_window_add_toast (MrWindow *self, AdwToast *toast);
void mr_window_show_error (MrWindow *self, const char *heading, const GError *error);

/* Pops every page and plays @match from wherever it stands; with no round yet, one is dealt.
 * The match that it replaces stays saved. */
void mr_window_play_match (MrWindow *self, MrMatch *match);

/* The same for a .meldrack file or an entry of the archive; a .meldrules file is imported. */
void mr_window_open_file (MrWindow *self, GFile *file);

/* The match at the bottom of the stack, or NULL. */
MrMatch *mr_window_get_match (MrWindow *self);

/* Pushes a page on which @position can be played or hinted at. @title may be NULL. */
MrPlayArea *mr_window_open_position (MrWindow *self,
                                     const char *title,
                                     MrReferee *referee,
                                     const MrPosition *position);

G_END_DECLS
