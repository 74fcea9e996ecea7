#pragma once

/* A question as an integer programme: a count for each set of the catalogue, a balance for each
 * tile, and a few rows for each further rule. */

#include "mr-programme.h"
#include "mr-question.h"

G_BEGIN_DECLS

/* Bare jokers are counted under this face, which no tile has. */
#define MR_JOKER_FACE 0

typedef struct
{
  const MrPattern *pattern;
  guint jokers;
  guint place; /* on the table */
  MrHold hold;
  int kept_row;    /* a finished set of its own holds it, or it is broken */
  int holders_row; /* once it counts as doubled, enough sets hold it, */
  int doubled_row; /* and only then is one of them a new set */
} MrOldSet;

/* A table joker that is not free to move. */
typedef struct
{
  MrTile face;
  const MrPattern *home;
  gboolean can_be_freed;
  int fate_row; /* it has a seat as itself, or it is freed */
  int lock_row; /* it ends in its old set, or its tile is played */
} MrTableJoker;

/* A variable that counts a finished set. */
typedef struct
{
  guint variable;
  guint jokers;
  const MrPattern *pattern;
} MrCountedSet;

typedef struct
{
  const MrQuestion *question;
  const MrSetup *setup;
  const MrCatalogue *catalogue;
  MrProgramme *programme;

  MrOldSet old[MR_MAX_TILES];
  guint n_old;
  MrTableJoker bound[MR_MAX_JOKERS];
  guint n_bound;
  guint8 on_table[MR_N_FACES];
  guint8 on_rack[MR_N_FACES];
  guint8 standing[MR_N_FACES]; /* in old sets that take no part */
  guint most_loose;            /* how many jokers could come to stand for anything */

  int loss_rows[MR_N_RANKS]; /* the tiles and points left on the rack, and the sets broken */
  int tile_rows[MR_N_FACES];
  int payment_rows[MR_N_FACES]; /* the tiles that free jokers are among those laid */
  int new_seats_row;            /* freed jokers have seats in new sets */
  int required_row;
  int opening_row;
  /* Where the opening's sets need not lie on the table as such: their tiles come from the rack, and
   * their jokers have seats with those faces, in old sets or at the cost of a seat in a new one. */
  int rack_rows[MR_N_FACES];
  int seat_rows[MR_N_FACES];
  int old_seat_rows[MR_N_FACES];

  GArray *sets; /* of MrCountedSet */
} MrModel;

gboolean mr_model_init (MrModel *self, const MrQuestion *question, MrEffort *effort);
void mr_model_clear (MrModel *self);
void mr_model_add_sets (MrModel *self);
void mr_model_improve (const MrQuestion *question,
                       const MrPlay *bound,
                       guint n_bounded,
                       MrEffort *effort,
                       MrPlay *best);

/* Whether the opening is made by sets apart from those that lie on the finished table. */
static inline gboolean
mr_model_opens_apart (const MrModel *self)
{
  return !self->question->opened && mr_setup_get_opening_uses_table (self->setup);
}

static inline guint
mr_model_get_opening_minimum (const MrModel *self)
{
  /* Even where no points are asked for, a set from the rack is. */
  return MAX (mr_setup_get_opening_minimum (self->setup), mr_model_opens_apart (self) ? 1U : 0U);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MrModel, mr_model_clear)

G_END_DECLS
