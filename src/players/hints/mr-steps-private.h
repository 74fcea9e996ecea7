#pragma once

#include "mr-steps.h"

G_BEGIN_DECLS

/* In place of a set's index. */
#define MR_ON_RACK (-1)

/* One tile's way through a play. */
typedef struct
{
  MrTile tile;  /* as it is at first */
  MrTile final; /* as it is in the end: a joker's face may change */
  int origin;   /* its set before the play, or MR_ON_RACK */
  int target;   /* its set after the play, or MR_ON_RACK */
} MrJourney;

/* Every tile of either table: those of the old one first, and in its order. */
typedef struct
{
  guint len;
  MrJourney items[2 * MR_MAX_TILES];
} MrJourneys;

void mr_journeys_init (MrJourneys *self, const MrTable *before, const MrTable *after);

typedef enum
{
  MR_STEP_SPLIT,      /* a run, after the given tile */
  MR_STEP_LAY,        /* a whole set from the rack */
  MR_STEP_START,      /* part of a set from the rack */
  MR_STEP_TAKE_OUT,   /* part of a set from the table */
  MR_STEP_ADD,        /* from the rack to a set */
  MR_STEP_MOVE,       /* from one set to another */
  MR_STEP_FREE_JOKER, /* by putting the given tile in its place */
  MR_STEP_READ_JOKER, /* as the given tile */
  MR_STEP_TAKE_BACK,  /* from the table to the rack */
} MrStepKind;

/* What a step's sentence speaks of. The sets are as they lie before the move, and may be empty. */
typedef struct
{
  MrTiles tiles;
  MrTiles source;
  MrTiles destination;
} MrStepNouns;

char *mr_step_dup_text (MrStepKind kind, const MrStepNouns *nouns);

G_END_DECLS
