/* SplitMix64. GRand would not do: its sequence depends on $G_RANDOM_VERSION, and it is no plain
 * value. */

#include "mr-random.h"

#include <string.h>

/**
 * mr_random_next:
 * @self: a generator
 *
 * Returns: its next 64 random bits
 */
guint64
mr_random_next (MrRandom *self)
{
  g_return_val_if_fail (self != NULL, 0);

  self->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  guint64 value = self->state;

  value = (value ^ value >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  value = (value ^ value >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return value ^ value >> 31;
}

/**
 * mr_random_below:
 * @self: a generator
 * @bound: at least 1
 *
 * Returns: a number from 0 to @bound - 1, each equally likely
 */
guint
mr_random_below (MrRandom *self, guint bound)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (bound > 0, 0);

  guint64 fair_limit = G_MAXUINT64 - G_MAXUINT64 % bound;
  guint64 value = mr_random_next (self);

  while (value >= fair_limit)
    value = mr_random_next (self);
  return value % bound;
}

/**
 * mr_random_shuffle:
 * @self: a generator
 * @tiles: some tiles
 *
 * Puts @tiles in a random order, each order equally likely.
 */
void
mr_random_shuffle (MrRandom *self, MrTiles *tiles)
{
  g_return_if_fail (self != NULL && tiles != NULL);

  for (guint left = tiles->len; left > 1; left--)
    {
      guint chosen = mr_random_below (self, left);
      MrTile tile = tiles->tiles[chosen];

      tiles->tiles[chosen] = tiles->tiles[left - 1];
      tiles->tiles[left - 1] = tile;
    }
}

/**
 * mr_seed_new:
 *
 * Returns: a seed that nobody chose
 */
guint64
mr_seed_new (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

/**
 * mr_seed_derive:
 * @seed: a seed
 * @index: which of its offspring
 *
 * Hashes, so that a round's seed can be shown without giving away the rounds after it.
 *
 * Returns: a seed that tells nothing of @seed or its other offspring
 */
guint64
mr_seed_derive (guint64 seed, guint64 index)
{
  const guint64 input[] = { GUINT64_TO_LE (seed), GUINT64_TO_LE (index) };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;
  guint64 derived = 0;

  g_checksum_update (checksum, (const guchar *) input, sizeof input);
  g_checksum_get_digest (checksum, digest, &length);
  memcpy (&derived, digest, sizeof derived);
  return GUINT64_FROM_LE (derived);
}
