/* Copies of a tile are interchangeable, so two tables do not say which went where. This picks the
 * story in which the most tiles stay together. */

#include "mr-steps-private.h"

#include <string.h>

typedef struct
{
  const MrTable *before;
  const MrTable *after;
  MrJourney *journeys;          /* one for each tile of the old table */
  guint8 claimed[MR_MAX_TILES]; /* the places on the new table that have their tile */
} Matching;

static guint
get_set_length (const MrTable *table, guint index)
{
  return table->ends[index] - mr_table_get_set_start (table, index);
}

/* Counts the unmatched tiles that an old set and a new one have in common, and may match them. */
static guint
share_tiles (Matching *self, guint origin, guint target, gboolean commit)
{
  guint first_place = mr_table_get_set_start (self->after, target);
  guint length = get_set_length (self->after, target);
  guint8 claimed[MR_MAX_TILES];
  guint shared = 0;

  memcpy (claimed, self->claimed + first_place, length);
  for (guint i = mr_table_get_set_start (self->before, origin); i < self->before->ends[origin]; i++)
    for (guint j = 0; j < length && self->journeys[i].target == MR_ON_RACK; j++)
      if (!claimed[j] && self->after->all.tiles[first_place + j] == self->journeys[i].tile)
        {
          claimed[j] = TRUE;
          shared++;
          if (commit)
            {
              self->claimed[first_place + j] = TRUE;
              self->journeys[i].target = (int) target;
            }
          break;
        }
  return shared;
}

/* Matches the two sets that share most; among equals, those that hold least besides. */
static gboolean
match_closest_sets (Matching *self)
{
  int best_likeness = 0;
  guint best_origin = 0;
  guint best_target = 0;

  for (guint origin = 0; origin < self->before->n_sets; origin++)
    for (guint target = 0; target < self->after->n_sets; target++)
      {
        guint sizes = get_set_length (self->before, origin) + get_set_length (self->after, target);
        int likeness =
            (int) share_tiles (self, origin, target, FALSE) * 3 * MR_MAX_TILES - (int) sizes;

        if (likeness > best_likeness)
          {
            best_likeness = likeness;
            best_origin = origin;
            best_target = target;
          }
      }
  return best_likeness > 0 && share_tiles (self, best_origin, best_target, TRUE) > 0;
}

static guint
count_companions (const Matching *self, int origin, int target)
{
  guint count = 0;

  for (guint i = 0; i < self->before->all.len; i++)
    count += self->journeys[i].origin == origin && self->journeys[i].target == target;
  return count;
}

/* A joker whose face has changed stays with as many of its old neighbours as it can. */
static void
match_joker (Matching *self, MrJourney *joker)
{
  int most_companions = -1;
  guint best_place = 0;

  for (guint place = 0; place < self->after->all.len; place++)
    if (!self->claimed[place] && mr_tile_is_joker (self->after->all.tiles[place]))
      {
        int target = (int) mr_table_get_set_of (self->after, place);
        int companions = (int) count_companions (self, joker->origin, target);

        if (companions > most_companions)
          {
            most_companions = companions;
            best_place = place;
          }
      }
  if (most_companions < 0)
    return;
  self->claimed[best_place] = TRUE;
  joker->final = self->after->all.tiles[best_place];
  joker->target = (int) mr_table_get_set_of (self->after, best_place);
}

void
mr_journeys_init (MrJourneys *self, const MrTable *before, const MrTable *after)
{
  Matching matching = { before, after, self->items };

  self->len = before->all.len;
  for (guint i = 0; i < before->all.len; i++)
    self->items[i] = (MrJourney){ before->all.tiles[i], before->all.tiles[i],
                                  (int) mr_table_get_set_of (before, i), MR_ON_RACK };
  while (match_closest_sets (&matching))
    continue;
  for (guint i = 0; i < before->all.len; i++)
    if (self->items[i].target == MR_ON_RACK && mr_tile_is_joker (self->items[i].tile))
      match_joker (&matching, &self->items[i]);

  for (guint place = 0; place < after->all.len; place++)
    if (!matching.claimed[place])
      self->items[self->len++] =
          (MrJourney){ mr_tile_get_bare (after->all.tiles[place]), after->all.tiles[place],
                       MR_ON_RACK, (int) mr_table_get_set_of (after, place) };
}
