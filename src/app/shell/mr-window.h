/* What a page needs of the window. Include this and you have pages, dialogs and small widgets. */

#pragma once

#include "mr-dialogs.h"
#include "mr-match.h"
#include "mr-navigator.h"
#include "mr-play-area.h"
#include "mr-widgets.h"

G_BEGIN_DECLS

#define MR_TYPE_WINDOW (mr_window_get_type ())

G_DECLARE_FINAL_TYPE (MrWindow, mr_window, MR, WINDOW, AdwApplicationWindow)

/* NULL if @widget is not in the window, as when its page has been popped. */
MrWindow *mr_window_from_widget (GtkWidget *widget);

/* Pages lie on a stack, with the game or New Game at the bottom. A covered game is paused. */
MrPage *mr_window_push (MrWindow *self, const char *title, GtkWidget *content);

#define mr_window_push_page(self, ...) mr_navigator_push (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_toast(self, ...) mr_navigator_toast (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_add_toast(self, ...) mr_navigator_add_toast (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_show_error(self, ...) mr_navigator_show_error (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_set_root_page(self, ...) mr_navigator_replace_all (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_pop(self) mr_navigator_pop (GTK_WIDGET (self))
#define mr_window_get_top_page(self) mr_navigator_get_top_page (GTK_WIDGET (self))
#define mr_window_get_root_page(self) mr_navigator_get_root_page (GTK_WIDGET (self))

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
