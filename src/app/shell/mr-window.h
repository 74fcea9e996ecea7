#pragma once

#include "mr-match.h"
#include "mr-navigator.h"
#include "mr-play-area.h"

G_BEGIN_DECLS

#define MR_TYPE_WINDOW (mr_window_get_type ())

/* The one window. At the bottom of its pages lies a match, its lobby, or the front door. */
G_DECLARE_FINAL_TYPE (MrWindow, mr_window, MR, WINDOW, AdwApplicationWindow)

MrWindow *mr_window_new (GtkApplication *application);

/* For the pages that have yet to move to the navigator. */
#define mr_window_from_widget(widget) MR_WINDOW (gtk_widget_get_ancestor (widget, MR_TYPE_WINDOW))
#define mr_window_push(self, title, content)                                                       \
  mr_window_push_page (self, mr_page_new (title, content))
#define mr_window_play_match mr_window_play
#define mr_window_get_match mr_window_get_record
#define mr_window_open_position(self, ...)                                                         \
  (mr_window_show_position (self, __VA_ARGS__),                                                    \
   MR_PLAY_AREA (mr_page_get_content (mr_navigator_get_top_page (GTK_WIDGET (self)))))
void mr_window_play (MrWindow *self, gpointer table);
void mr_window_open_file (MrWindow *self, GFile *file);
MrMatch *mr_window_get_record (MrWindow *self);
void mr_window_show_position (MrWindow *self,
                              const char *title,
                              MrReferee *referee,
                              const MrPosition *position);
#define mr_window_push_page(self, ...) mr_navigator_push (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_toast(self, ...) mr_navigator_toast (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_add_toast(self, ...) mr_navigator_add_toast (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_show_error(self, ...) mr_navigator_show_error (GTK_WIDGET (self), __VA_ARGS__)
#define mr_window_pop(self) mr_navigator_pop (GTK_WIDGET (self))
#define mr_window_get_top_page(self) mr_navigator_get_top_page (GTK_WIDGET (self))
#define mr_window_get_root_page(self) mr_navigator_get_root_page (GTK_WIDGET (self))

G_END_DECLS
