#pragma once

#include "mr-dialogs.h"
#include "mr-navigator.h"
#include "mr-saved-match.h"
#include "mr-server.h"
#include "mr-session.h"
#include "mr-window.h"

G_BEGIN_DECLS

struct _MrWindow
{
  AdwApplicationWindow parent_instance;

  MrSession *session; /* of the page at the bottom, or NULL if that is the front door */
  MrServer *server;   /* while hosting */
  guint suspend_cookie;
  GCancellable *opening; /* the file that was asked for last */
  gboolean asking_to_leave;
};

/* mr-window.c */
void mr_window_enable_action (MrWindow *self, const char *name, gboolean enabled);
/* Asks first if turns are unsaved. */
void mr_window_quit (MrWindow *self);
/* Saves what can be saved, and closes with no question. */
void mr_window_quit_now (MrWindow *self);

/* mr-window-actions.c */
void mr_window_add_actions (MrWindow *self);
void mr_window_enable_match_actions (MrWindow *self, gboolean playing);
void mr_window_show_position (MrWindow *self,
                              const char *title,
                              MrReferee *referee,
                              const MrPosition *position);

/* mr-window-matches.c */

/* Puts the front door at the bottom of the stack, unless it or a match is there. */
void mr_window_ensure_root_page (MrWindow *self);
void mr_window_show_home (MrWindow *self);
/* @rules, if not NULL, replace those of the last match. */
void mr_window_show_new_game (MrWindow *self, const MrRules *rules);
/* Goes back to the lobby or a guest's seat, or opens the unfinished match, or else the front door. */
void mr_window_resume (MrWindow *self);
/* @table is an MrMatch, an MrHost in its lobby, or a guest's MrLink. */
void mr_window_play (MrWindow *self, gpointer table);
/* A .meldrack file or an entry of the archive; a .meldrules file is imported. */
void mr_window_open_file (MrWindow *self, GFile *file);
/* For quitting: the next start comes back to a lobby or a guest's seat. */
void mr_window_suspend_session (MrWindow *self);
/* Gives those up. */
void mr_window_end_session (MrWindow *self);
/* These are NULL with no match, and the last two for a guest too. */
MrMatch *mr_window_get_record (MrWindow *self);
MrHost *mr_window_get_host (MrWindow *self);
MrAutosaver *mr_window_get_autosaver (MrWindow *self);

/* mr-window-guests.c */

/* Asks before guests are let in to a table that the player did not set up just now. */
void mr_window_ask_to_host (MrWindow *self, MrAnswerFunc answered, gpointer object);
gboolean mr_window_start_hosting (MrWindow *self, MrHost *host, GError **error);
void mr_window_stop_hosting (MrWindow *self);
void mr_window_show_guests (MrWindow *self);
void mr_window_show_together (MrWindow *self);
/* @name may be NULL. */
void mr_window_join (MrWindow *self, const char *invitation, const char *name);
/* For a guest's session: goes to the front door if the host takes the seat away. */
void mr_window_watch_seat (MrWindow *self);
/* Unless it is @for_good, the next start comes back to the seat. */
void mr_window_leave_seat (MrWindow *self, gboolean for_good);

/* mr-window-leaving.c */

typedef void (*MrLeaveFunc) (MrWindow *self, gpointer object);

/* Saves the match at once, with the turn in progress. */
gboolean mr_window_save_match (MrWindow *self, GError **error);
/* Asks for a file, and saves the match there. */
void mr_window_save_match_as (MrWindow *self);
/* Calls @go once the match is safe or the player has given it up, which may be at once or never.
 * It holds a reference to @object, which may be NULL. */
void mr_window_when_saved (MrWindow *self, MrLeaveFunc go, gpointer object);
/* The same, after asking whether to leave the others at a table that is played over a network. */
void mr_window_leave_match (MrWindow *self, MrLeaveFunc go, gpointer object);

G_END_DECLS
