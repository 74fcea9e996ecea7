#pragma once

#include "mr-host-guests.h"
#include "mr-notes.h"
#include "mr-player.h"

G_BEGIN_DECLS

typedef struct
{
  MrHost *host;
  MrSeatKind kind;
  MrPresence presence;
  gboolean stand_in;
  gboolean ready;
  gboolean holds;
  MrReaction reaction;
  guint n_reactions;
  guint patience_alarm;
} MrHostSeat;

/* The time of a person's turn, in milliseconds. */
typedef struct
{
  guint turn;
  guint bank;
  gint64 used; /* as of @since */
  gint64 since;
  gboolean runs;
  guint alarm;
  gboolean hold_is_over;
  guint hold_alarm;
} MrTurnClock;

struct _MrHost
{
  GObject parent_instance;

  MrMatch *match;
  guint match_number;
  MrAutosaver *autosaver;
  GFile *folder; /* where each match has a folder, or NULL for the user's archive */
  JsonNode *board;
  MrHostSeat seats[MR_MAX_SEATS];
  gboolean shows_drafts;
  guint patience;
  GHashTable *rules_by_language;

  guint64 serial;
  gboolean saving;
  gboolean stopped;
  GCancellable *stopping;
  gboolean paused;
  gboolean screen_holds; /* a watching screen of a match with no people */
  GError *fault;

  MrReferee *turn_referee; /* NULL between rounds */
  guint draw_tiles;
  guint giving_up_tiles;
  gboolean has_draft;
  MrTable draft;
  MrTurnClock clock;

  GCancellable *thinking;
  gboolean decided;
  MrDecision decision;
};

/* mr-host.c */
MrRound *mr_host_get_round (MrHost *self);
MrStage mr_host_get_stage (MrHost *self);
gboolean mr_host_has_people (MrHost *self);
/* Lets whatever can happen now happen, and tells everyone. */
void mr_host_publish (MrHost *self);
gboolean mr_host_deal_if_ready (MrHost *self, GError **error);
void mr_host_queue_save (MrHost *self);

/* mr-host-turns.c */
void mr_host_begin_turn (MrHost *self);
void mr_host_end_turn (MrHost *self);
void mr_host_stop_turn (MrHost *self);
void mr_host_go_on (MrHost *self);
gboolean mr_host_update_clock (MrHost *self);
guint mr_host_get_ms_used (MrHost *self);
guint mr_host_count_draw (MrHost *self);

/* mr-host-guests.c */
gboolean mr_host_is_anyone_here (MrHost *self);
void mr_host_update_patience (MrHost *self);
void mr_host_decide_absence (MrHost *self, guint seat, MrAbsenceChoice choice);

/* mr-host-saving.c */
void mr_host_collect_state (MrHost *self, JsonObject *state);
/* Which seats are guests', and whether they see drafts. */
void mr_host_restore_seats (MrHost *self, JsonObject *state);
void mr_host_restore_table (MrHost *self, JsonObject *state);
void mr_host_restore_clock (MrHost *self, JsonObject *state);

G_END_DECLS
