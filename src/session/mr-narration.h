/* The translated sentences that say what has happened in a match, as one view saw it. */

#pragma once

#include "mr-view.h"

G_BEGIN_DECLS

/* @format has one %s, for the seat's name. */
char *mr_view_tell_of_seat (const MrView *self, guint seat, const char *format);

/* What everyone saw of a turn by the player called @name. */
char *mr_logged_turn_tell (const MrLoggedTurn *self, const char *name);
/* What the viewer drew on their last turn, or NULL if they drew nothing. */
char *mr_view_tell_own_draw (const MrView *self);
/* Everything since the viewer's last turn, after their own draw if @with_draw; or NULL. */
char *mr_view_tell_recap (const MrView *self, gboolean with_draw);

char *mr_view_tell_round (const MrView *self);
char *mr_view_tell_starter (const MrView *self);
/* Who has won the round that is over, or the match. @you, unless MR_NO_SEAT, is spoken to. */
char *mr_view_tell_winners (const MrView *self, int you);
gboolean mr_view_has_won (const MrView *self, guint seat);

G_END_DECLS
