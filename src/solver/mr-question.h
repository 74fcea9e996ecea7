#pragma once

/* A position with its rules and its query: all that a search is asked. */

#include "mr-effort.h"
#include "mr-terms.h"

G_BEGIN_DECLS

/* Plays are ranked by tiles, points and kept sets. */
#define MR_N_RANKS 3

typedef struct
{
  MrTerms terms;
  const MrTable *table;
  const MrTiles *rack; /* what is on offer */
  gboolean opened;
  gboolean may_go_out; /* with all of @rack */
  MrSolveFlags flags;
  guint64 untouched;
} MrQuestion;

gboolean mr_question_init (MrQuestion *self,
                           const MrTerms *terms,
                           const MrPosition *position,
                           const MrQuery *query);
gboolean mr_question_answer (const MrQuestion *self, MrEffort *effort, MrPlay *best);
gboolean mr_question_confirms (const MrQuestion *self, const MrPlay *play);
const MrCatalogue *mr_question_get_catalogue (const MrQuestion *self);
MrHold mr_question_get_hold (const MrQuestion *self, guint place);
guint64 mr_question_get_merit (const MrQuestion *self, const MrPlay *play);

static inline gboolean
mr_question_leaves_set (const MrQuestion *self, guint place)
{
  return (self->untouched >> MIN (place, 63) & 1) != 0;
}

static inline gboolean
mr_question_offers_jokers (const MrQuestion *self)
{
  return (self->flags & MR_SOLVE_HOLD_JOKERS) == 0
         && (self->opened || mr_setup_get_opening_uses_jokers (self->terms.setup));
}

/* The tiles of a set where they lie, which spares the search a copy and the guards. */
static inline const MrTile *
mr_table_peek_set (const MrTable *table, guint index, guint *n_tiles)
{
  guint start = index == 0 ? 0 : table->ends[index - 1];

  *n_tiles = table->ends[index] - start;
  return table->all.tiles + start;
}

G_END_DECLS
