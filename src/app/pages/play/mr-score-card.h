#pragma once

#include "mr-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_SCORE_CARD (mr_score_card_get_type ())

/* The end of a round, to lay over its table: who won, each rack and score, and the match so far. */
G_DECLARE_FINAL_TYPE (MrScoreCard, mr_score_card, MR, SCORE_CARD, AdwBin)

/* @seats holds up-to-date MrSeatItems. The card of a @happy end is gilded. */
GtkWidget *
mr_score_card_new (const MrView *view, GListModel *seats, const char *headline, gboolean happy);

/* Once it is showing: turns the racks over and counts the scores up. A press cuts that short. */
void mr_score_card_reveal (MrScoreCard *self);
void mr_score_card_skip (MrScoreCard *self);

G_END_DECLS
