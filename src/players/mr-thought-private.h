/* What a level has to think with during one turn, and the parts of its thinking. */

#pragma once

#include "mr-random.h"
#include "mr-referee-search.h"
#include "mr-seat-view.h"
#include "mr-style-private.h"

G_BEGIN_DECLS

typedef struct
{
  const MrStyle *style;
  const MrSeatView *view;
  MrReferee *referee;
  const MrSetup *setup;
  GCancellable *cancellable;
  MrRandom random;
  gboolean must_play; /* the referee has refused a draw */
  GError *error;      /* once a hook has failed, no search finds anything */
} MrThought;

/* Each says what a level would like: TRUE for @play, FALSE to draw. */
gboolean mr_think (MrThought *self, MrPlay *play);
gboolean mr_think_as_collector (MrThought *self, MrPlay *play);

/* The most tiles that the style notices a way to lay, on any table. @untouched gets the old sets
 * that it has not looked at. */
gboolean mr_thought_look (MrThought *self, MrPlay *play, guint64 *untouched);

/* Cuts @play down towards @wanted tiles, on any table, keeping what the style spares. */
void mr_thought_pare (MrThought *self, guint wanted, MrPlay *play);

/* Lays @play's tiles with the least change to the table. That is slow, so it is done once. */
void mr_thought_tidy (MrThought *self, guint64 untouched, MrPlay *play);

/* The best play that the referee accepts from @offer, which is part of the rack, or NULL for all. */
gboolean mr_thought_search (
    MrThought *self, const MrTiles *offer, guint64 untouched, MrSolveFlags flags, MrPlay *play);

/* Whether an imagined position goes out. It is judged by the set-up alone, since plugins rule only
 * on the turn in hand. */
gboolean mr_thought_imagine_going_out (MrThought *self, const MrPosition *position);

guint mr_thought_get_shortest_rival_rack (MrThought *self);

G_END_DECLS
