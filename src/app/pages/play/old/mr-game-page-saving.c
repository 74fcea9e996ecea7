/* What the screen adds to a saved match: the board's layout, the turn in progress and the clock. */

#include "config.h"

#include "mr-game-page-private.h"
#include "mr-json.h"
#include "mr-window.h"

#include <glib/gi18n.h>

#define VIEW_FORMAT "meldrack-view"
#define VIEW_VERSION 1

static void
collect_view (MrGamePage *self, JsonObject *view)
{
  gboolean in_turn = self->phase == MR_PHASE_PERSON;

  json_object_set_string_member (view, "format", VIEW_FORMAT);
  json_object_set_int_member (view, "version", VIEW_VERSION);
  json_object_set_member (view, "board", mr_board_save (self->board, in_turn));
  if (in_turn && self->timed)
    json_object_set_int_member (view, "milliseconds-left",
                                mr_clock_get_milliseconds_left (self->clock));
}

/* The view is foreign input, and no part of it is needed: what cannot be used is left out. */
void
mr_game_page_restore_view (MrGamePage *self, JsonObject *view)
{
  int whole_turn = (int) mr_clock_get_milliseconds_left (self->clock);
  int left;

  if (!mr_json_check_format (view, VIEW_FORMAT, VIEW_VERSION, NULL))
    return;
  if (mr_json_has (view, "board"))
    mr_board_restore (self->board, json_object_get_member (view, "board"));
  if (self->phase == MR_PHASE_PERSON && self->timed
      && mr_json_get_int (view, "milliseconds-left", 1, whole_turn, &left, NULL))
    mr_clock_reset (self->clock, left);
}

static void
on_failed (MrGamePage *self, const GError *error)
{
  MrWindow *window = mr_window_from_widget (GTK_WIDGET (self));

  if (window == NULL)
    return;
  mr_game_page_stop_clock (self);
  mr_window_show_error (window, _ ("Could Not Save the Match"), error);
}

static void
queue_save (MrGamePage *self)
{
  mr_autosaver_queue (self->autosaver);
}

void
mr_game_page_follow_autosaver (MrGamePage *self)
{
  g_signal_connect_swapped (self->autosaver, "collect-view", G_CALLBACK (collect_view), self);
  g_signal_connect_swapped (self->autosaver, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->board, "rearranged", G_CALLBACK (queue_save), self);
}

void
mr_game_page_save (MrGamePage *self)
{
  g_autoptr (GError) error = NULL;

  mr_board_cancel_drag (self->board);
  mr_play_area_close_hint (self->area);
  mr_board_skip (self->board);
  /* The window may be closing, so this is the one place left to say it. */
  if (!mr_autosaver_flush (self->autosaver, &error))
    g_printerr ("%s\n", error->message);
}
