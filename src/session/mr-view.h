/* All that one seat, or a watcher, is told of a match. */

#pragma once

#include "mr-advice.h"
#include "mr-position.h"
#include "mr-scoring.h"

G_BEGIN_DECLS

/* A watcher's seat. */
#define MR_NO_SEAT (-1)

typedef enum
{
  MR_STAGE_LOBBY,
  MR_STAGE_PLAYING,
  MR_STAGE_PAUSED,
  MR_STAGE_ROUND_OVER,
  MR_STAGE_MATCH_OVER,
} MrStage;

typedef enum
{
  MR_SEAT_LOCAL, /* a person at the host's own screen */
  MR_SEAT_GUEST,
  MR_SEAT_COMPUTER,
} MrSeatKind;

typedef enum
{
  MR_PRESENCE_HERE,
  MR_PRESENCE_DROPPED, /* the connection is lost, and may come back */
  MR_PRESENCE_LEFT,    /* the guest said goodbye, but the seat is still theirs */
  MR_PRESENCE_VACANT,  /* the next guest to join gets the seat */
} MrPresence;

/* What the table does about a guest who is not here. */
typedef enum
{
  MR_ABSENCE_WAIT,      /* with the clock stopped */
  MR_ABSENCE_STAND_IN,  /* a computer plays until they return */
  MR_ABSENCE_GIVE_AWAY, /* the seat becomes vacant; this also removes a guest who is here */
} MrAbsenceChoice;

typedef enum
{
  MR_REACTION_NONE,
  MR_REACTION_WELL_PLAYED,
  MR_REACTION_WOW,
  MR_REACTION_OH_NO,
  MR_REACTION_THINKING,
  MR_REACTION_THANKS,
  MR_N_REACTIONS,
} MrReaction;

typedef struct
{
  char *name;
  char *level;  /* NULL for a person */
  char *avatar; /* the id of a person's picture, or NULL; a guest's may be any short word */
  MrSeatKind kind;
  MrPresence presence;
  gboolean stand_in; /* a computer is playing for this person */
  gboolean ready;    /* for the next round, or a rematch */

  MrTiles start_tiles; /* from each draw for the start that the seat took part in */
  guint n_tiles;
  gboolean opened;
  MrTiles rack; /* empty until the round is over */

  int total;
  guint rounds_won;
  gboolean leads; /* once the match is over, has won it */

  MrReaction reaction; /* the latest */
  guint n_reactions;
} MrSeatInfo;

/* A finished turn, as the viewer saw it. With nothing played or drawn, it was a pass. */
typedef struct
{
  guint seat;
  MrAction action;
  gboolean opening; /* the seat's first play */
  MrTiles played;
  guint n_drawn;
  MrTiles drawn;      /* only on the viewer's own turns */
  gboolean has_table; /* FALSE for a guest's older turns */
  MrTable table;      /* as the turn left it */
} MrLoggedTurn;

#define MR_TYPE_VIEW (mr_view_get_type ())

/* Read-only, and counted by reference. */
typedef struct
{
  guint64 serial; /* grows with every change */
  MrStage stage;
  int seat;            /* whose view it is, or MR_NO_SEAT */
  gboolean manages;    /* the host's own screen, which decides about guests */
  gboolean has_guests; /* the match is played over a network */
  char *fault;         /* why play cannot go on until it is tried again, or NULL */

  guint match; /* from 1, and one more with each rematch */
  guint agreed_rounds;
  guint target;
  gboolean hints_allowed;
  char *rules_name; /* or NULL */
  GPtrArray *rules; /* of MrRuleText, the variants first; a guest's name no plugin */

  guint n_seats;
  MrSeatInfo seats[MR_MAX_SEATS];
  GArray *results; /* an MrResult for each finished round */

  guint round; /* from 1; 0 in the lobby */
  guint starter;
  MrTable start_draws; /* as in a deal */
  GPtrArray *log;      /* of MrLoggedTurn: the whole round, oldest first */

  guint turn; /* from 1 */
  guint to_move;
  MrPosition position; /* the table, and the viewer's own rack, as the turn began */
  guint pool;
  guint draw_tiles;      /* how many Draw would give the viewer; 0 for a pass */
  guint giving_up_tiles; /* the same, with the table as their draft has left it */
  guint opening_minimum; /* the viewer's own */
  gboolean has_drawn;    /* the seat to move has drawn, and may now play or end the turn */
  MrTiles just_drawn;    /* what it drew, if it is the viewer's */
  gboolean has_draft;    /* the seat to move has changed the table, and others may watch */
  MrTable draft;

  guint turn_ms; /* the turn's whole time without the bank; 0 if it is not timed */
  guint bank_ms; /* the mover's reserve, as the turn began */
  guint left_ms; /* with the bank, at `made` */
  gboolean clock_runs;
  gint64 made; /* by mr_time_now() */
} MrView;

GType mr_view_get_type (void);
MrView *mr_view_new (void);
MrView *mr_view_ref (MrView *self);
void mr_view_unref (MrView *self);

/* The view as it was when only @n_turns had been made, with no clock, draft or scores. */
MrView *mr_view_rewind (const MrView *self, guint n_turns);

/* NULL past the end. */
const MrLoggedTurn *mr_view_get_turn (const MrView *self, guint index);
/* The index in the log of @seat's last turn, or -1. */
int mr_view_find_last_turn (const MrView *self, int seat);
/* NULL until the round is over. */
const MrResult *mr_view_get_result (const MrView *self);
/* The tile that @seat took in a draw for the start, or MR_TILE_NONE. */
MrTile mr_view_get_start_tile (const MrView *self, guint draw, guint seat);
guint mr_view_get_ms_left (const MrView *self);

/* Whether @table has every tile that lay there, and others only from the rack. */
gboolean mr_position_allows (const MrPosition *position, const MrTable *table);
/* Stricter than mr_table_same(): the sets and their tiles are in the same order. */
gboolean mr_tables_lie_alike (const MrTable *a, const MrTable *b);

/* A translated word or two, such as "Well played!", and an emoji. */
const char *mr_reaction_get_text (MrReaction reaction);
const char *mr_reaction_get_emoji (MrReaction reaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrView, mr_view_unref)

G_END_DECLS
