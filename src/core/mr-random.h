#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

/**
 * MrRandom:
 * @state: the seed, at first
 *
 * Seeded random numbers that are the same on every machine. A plain value.
 */
typedef struct
{
  guint64 state;
} MrRandom;

MR_AVAILABLE_IN_1_0
guint64 mr_random_next (MrRandom *self);
MR_AVAILABLE_IN_1_0
guint mr_random_below (MrRandom *self, guint bound);
MR_AVAILABLE_IN_1_0
void mr_random_shuffle (MrRandom *self, MrTiles *tiles);

MR_AVAILABLE_IN_1_0
guint64 mr_seed_new (void);
MR_AVAILABLE_IN_1_0
guint64 mr_seed_derive (guint64 seed, guint64 index);

G_END_DECLS
