/* The sentences that say what has happened in a match. None gives a hidden tile away. */

#pragma once

#include "mr-match.h"

G_BEGIN_DECLS

/* @format has one %s, for the seat's name. */
char *mr_tell_of_seat (MrMatch *match, guint seat, const char *format);

/* What everyone saw of a turn. */
char *mr_tell_move (MrMatch *match, MrRound *round, guint index);

char *mr_tell_round_number (MrMatch *match);
char *mr_tell_starter (MrMatch *match, MrRound *round);

G_END_DECLS
