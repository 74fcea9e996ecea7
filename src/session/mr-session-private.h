#pragma once

#include "mr-session.h"

G_BEGIN_DECLS

typedef enum
{
  MR_SESSION_ROUND_BEGUN,
  MR_SESSION_TURN_BEGUN,
  MR_SESSION_TURN_SHOWN,
  MR_SESSION_DRAFT_CHANGED,
  MR_SESSION_DRAFT_FLAGGED,
  MR_SESSION_REFUSED,
  MR_SESSION_REACTED,
  MR_SESSION_GUESTS_NEEDED,
  MR_SESSION_COLLECT_BOARD,
  MR_SESSION_N_SIGNALS
} MrSessionSignal;

extern guint mr_session_signals[MR_SESSION_N_SIGNALS];

struct _MrSession
{
  GObject parent_instance;

  MrHost *host;
  GPtrArray *links;
  guint n_people;
  MrLink *link;                 /* the viewer's */
  gboolean holds[MR_MAX_SEATS]; /* by link: what the host was last told */

  guint pace;
  gboolean on_screen;
  gboolean begun;
  GValue *notified; /* each property as it last was */

  MrSessionPhase phase;
  MrView *view;
  guint match;
  guint round;
  guint n_shown; /* how many of the round's turns */
  gboolean curtain;
  gboolean paused_here; /* while showing the end of a round that the host has finished */
  gboolean sending;
  gboolean owes_last_look;
  gboolean saw_lobby;
  gboolean stays; /* the viewer has just drawn here, and may still play */
  guint n_reactions[MR_MAX_SEATS];

  guint n_drafts;
  gboolean has_draft;
  MrTable draft; /* the viewer's own, or the last that was shown of another's */

  guint delay;
  gboolean delay_is_over;
  guint tick;
  gboolean advancing;
  gboolean advance_again;
};

/* mr-session.c */
void mr_session_notify_changes (MrSession *self);

/* mr-session-flow.c */
void mr_session_advance (MrSession *self);

G_END_DECLS
