/* What one screen shows of a match, at a pace that the eye can follow. */

#pragma once

#include "mr-host.h"

G_BEGIN_DECLS

typedef enum
{
  MR_SESSION_LOBBY,
  MR_SESSION_TURN,      /* the viewer's turn, perhaps still behind the curtain */
  MR_SESSION_WAITING,   /* a computer's turn, or that of a person elsewhere */
  MR_SESSION_PLAYBACK,  /* their turn is being shown, until mr_session_end_playback() */
  MR_SESSION_HANDOVER,  /* at a shared screen, the viewer looks at what they drew */
  MR_SESSION_LAST_LOOK, /* someone else has ended the round, and the table stays a moment */
  MR_SESSION_SCORES,
  MR_SESSION_FAULT, /* the view's fault says what failed, and the turn can be tried again */
} MrSessionPhase;

#define MR_TYPE_SESSION_PHASE (mr_session_phase_get_type ())
GType mr_session_phase_get_type (void);

#define MR_TYPE_SESSION (mr_session_get_type ())

/* Properties, read-only:
 * - "phase", and "view" (MrView): the viewer's view, wound back to the turn that is being shown.
 * - "viewer" (int): the seat whose rack the board holds, or MR_NO_SEAT.
 * - "curtain": the viewer has yet to ask for their rack.
 * - "rack-shown": FALSE behind the curtain, and between turns at a shared screen.
 * - "paused"; "sending", while a turn is on its way to the host.
 * - "timed" (the turn shown has a clock), "clock-runs", "seconds-left" and "in-bank" (the turn's
 *   own time is gone, and "seconds-left" counts the reserve).
 * - "problem" (string): why the host cannot be reached just now, or NULL.
 * Properties to set:
 * - "pace" (guint, 600): the milliseconds for which a computer seems to think.
 * - "on-screen" (FALSE): while it is not, nothing more is shown, and a match with no guests waits.
 *
 * Signals, each after the properties have changed and been notified:
 * - "round-begun": lay the view out afresh. It is a new round, or one that is resumed or rejoined.
 * - "turn-begun": the phase has become TURN; make a draft from the view's position. It comes again
 *   if the player may play after drawing (the view's has_drawn).
 * - "turn-shown" (const MrLoggedTurn *, gboolean own): the last turn of the view's log. If it was
 *   not made at this screen, the phase is PLAYBACK, for draws too.
 * - "draft-changed": while WAITING, the mover has moved tiles; see the view's has_draft.
 * - "draft-flagged" (const MrRuling *): the viewer's draft, as it still lies, can never stand.
 * - "refused" (const MrRefusal *): the turn was not taken, for whatever reason.
 * - "reacted" (guint seat, guint reaction).
 * - "guests-needed": the host's screen asks for a rematch, but no guest is left to play it, so
 *   none begins. See mr_host_new_for_rematch().
 * - "collect-board", returning a JsonNode (transfer full): how the tiles lie, for saving. */
G_DECLARE_FINAL_TYPE (MrSession, mr_session, MR, SESSION, GObject)

/* A link for each local person, or a watcher's if there is none. */
MrSession *mr_session_new_for_host (MrHost *host);
MrSession *mr_session_new (MrLink *link);
/* Call once the signals are connected. "round-begun", and "turn-begun" if it is due, come before
 * this returns; then restore mr_session_get_saved_board(). Until then the phase is LOBBY, and the
 * view is kept up to date. */
void mr_session_begin (MrSession *self);

/* NULL for a guest. */
MrHost *mr_session_get_host (MrSession *self);
/* The viewer's. */
MrLink *mr_session_get_link (MrSession *self);
MrReferee *mr_session_get_referee (MrSession *self);
/* How many people play at this screen, and whether @seat is one of them. */
guint mr_session_get_n_people (MrSession *self);
gboolean mr_session_is_here (MrSession *self, guint seat);

MrSessionPhase mr_session_get_phase (MrSession *self);
MrView *mr_session_get_view (MrSession *self);
int mr_session_get_viewer (MrSession *self);
gboolean mr_session_get_curtain (MrSession *self);
gboolean mr_session_get_rack_shown (MrSession *self);
gboolean mr_session_get_paused (MrSession *self);
gboolean mr_session_get_sending (MrSession *self);
gboolean mr_session_get_timed (MrSession *self);
gboolean mr_session_get_clock_runs (MrSession *self);
guint mr_session_get_seconds_left (MrSession *self);
gboolean mr_session_get_in_bank (MrSession *self);
const char *mr_session_get_problem (MrSession *self);
void mr_session_set_pace (MrSession *self, guint milliseconds);
void mr_session_set_on_screen (MrSession *self, gboolean on_screen);

/* The viewer's turn. Tell of every change to the draft: the bell finds the tiles as they were last
 * told, and others may be watching. After drawing, mr_session_draw() ends the turn. */
void mr_session_set_draft (MrSession *self, const MrTable *table);
void mr_session_play (MrSession *self, const MrTable *table);
void mr_session_draw (MrSession *self);
void mr_session_hint_async (MrSession *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
MrHint *mr_session_hint_finish (MrSession *self, GAsyncResult *result, GError **error);

void mr_session_lift_curtain (MrSession *self);
void mr_session_end_playback (MrSession *self);
/* Cuts short a computer's thinking, the last look or the handover. The handover also ends by
 * itself, after a few seconds. */
void mr_session_skip (MrSession *self);
void mr_session_set_paused (MrSession *self, gboolean paused);
/* Pauses if a clock is running and there are no guests: for when a dialog covers the table. */
void mr_session_stop_clock (MrSession *self);
void mr_session_retry (MrSession *self);
/* Next Round, or Rematch once the match is over. It begins when every person is ready. If it
 * cannot, the phase stays SCORES and "refused" says why. */
void mr_session_set_ready (MrSession *self);
void mr_session_react (MrSession *self, MrReaction reaction);
/* Only if the view manages. */
void mr_session_decide_absence (MrSession *self, guint seat, MrAbsenceChoice choice);

/* What "collect-board" last gave, in an earlier run too, or NULL. It is foreign input. */
JsonNode *mr_session_get_saved_board (MrSession *self);
/* Collects the board and saves it soon. The session does so itself after each turn that it shows. */
void mr_session_save_board (MrSession *self);

G_END_DECLS
