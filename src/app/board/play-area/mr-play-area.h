#pragma once

#include "mr-board.h"
#include "mr-session.h"
#include "mr-sound.h"

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  MR_MESSAGE_PLAIN,
  MR_MESSAGE_SUCCESS,
  MR_MESSAGE_REFUSAL,
} MrMessageKind;

#define MR_TYPE_PLAY_AREA (mr_play_area_get_type ())

/* Where one turn is made: the board, its buttons and keys, a line for messages, and the hints.
 *
 * Signals:
 * - "played" (const MrTable *after): End Turn, with a play that the referee accepts. The tiles stay
 *   as they lie, so a handler may go on, or turn the play down with a message of its own.
 * - "refused" (MrRuling *ruling): End Turn was refused; the reason and any fix are already shown.
 * - "draw": Draw or Pass was pressed, and confirmed if it throws a legal play away.
 * - "changed": the player moved tiles, undid or redid.
 * - "hinted": the player was given a step of a hint. */
G_DECLARE_FINAL_TYPE (MrPlayArea, mr_play_area, MR, PLAY_AREA, GtkWidget)

GtkWidget *mr_play_area_new (void);

/* In a match the host has the last word: End Turn and Draw go to @session, in place of "played" and
 * "draw", and hints and refusals come from it. */
void mr_play_area_set_session (MrPlayArea *self, MrSession *session);

/* Starts a turn on a freshly laid table, and clears the message and the hint. */
void mr_play_area_set_position (MrPlayArea *self, MrReferee *referee, const MrPosition *position);
/* Starts @seat's turn on the table as it lies. */
void mr_play_area_begin_turn (MrPlayArea *self,
                              MrReferee *referee,
                              const MrPosition *position,
                              guint seat);
MrBoard *mr_play_area_get_board (MrPlayArea *self);
MrDraft *mr_play_area_get_draft (MrPlayArea *self);

/* Hints are allowed at first. */
void mr_play_area_set_hints_allowed (MrPlayArea *self, gboolean allowed);

/* Walks through a play as a hint's last step does: @after, or the best play if that is NULL. */
void mr_play_area_show_play (MrPlayArea *self, const MrTable *after);

/* Puts the player's own tiles back, if a hint's moves are showing. */
void mr_play_area_close_hint (MrPlayArea *self);

/* Shows Draw, or Pass if @pool_size is 0. Negative, as at first, shows neither. */
void mr_play_area_set_pool_size (MrPlayArea *self, int pool_size);

/* While not active, only the rack can be arranged. Setting a position makes it active. */
void mr_play_area_set_active (MrPlayArea *self, gboolean active);

/* Hides tiles, and takes the controls away while any are hidden. */
void mr_play_area_conceal (MrPlayArea *self, MrConceal conceal);

/* Lays @widget over the board, placed by its own alignment. */
void mr_play_area_add_overlay (MrPlayArea *self, GtkWidget *widget);

/* Shows @widget in place of the turn's tools and buttons, or those again if it is NULL. */
void mr_play_area_replace_buttons (MrPlayArea *self, GtkWidget *widget);

/* Confetti over the table, under @headline unless that is NULL. Any press or key ends it. */
void mr_play_area_celebrate (MrPlayArea *self, const char *headline, MrSound sound);

/* Shows and announces plain @text; NULL clears it. A refusal goes when a tile is moved. */
void mr_play_area_show_message (MrPlayArea *self, MrMessageKind kind, const char *text);

/* The same, unannounced: for what has been said already. */
void mr_play_area_show_note (MrPlayArea *self, const char *text);

/* Puts a button beside the message that is showing, for as long as that stays. */
void mr_play_area_offer (MrPlayArea *self, const char *label, const char *action);

G_END_DECLS
