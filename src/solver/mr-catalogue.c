#include "mr-catalogue.h"

#include <string.h>

static guint
count_face (const MrPattern *self, MrTile face)
{
  guint count = 0;

  for (guint place = 0; place < self->len; place++)
    count += self->faces[place] == face;
  return count;
}

gboolean
mr_pattern_holds (const MrPattern *self, const MrPattern *part)
{
  if (!mr_faces_hold (self->mask, part->mask))
    return FALSE;
  for (guint place = 0; !part->is_run && !part->is_group && place < part->len; place++)
    if (count_face (self, part->faces[place]) < count_face (part, part->faces[place]))
      return FALSE;
  return TRUE;
}

static guint
hash_pattern (gconstpointer pattern)
{
  return (((const MrPattern *) pattern)->mask * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 32;
}

static gboolean
patterns_are_equal (gconstpointer a, gconstpointer b)
{
  return ((const MrPattern *) a)->len == ((const MrPattern *) b)->len && mr_pattern_holds (a, b);
}

static void
free_pattern (gpointer data)
{
  MrPattern *self = data;

  g_free (self->placings);
  g_free (self);
}

static gboolean
read_pattern (MrPattern *self, const MrTile *tiles, guint n_tiles)
{
  *self = (MrPattern){ .len = n_tiles };
  if (n_tiles == 0 || n_tiles > MR_MAX_PATTERN_SIZE)
    return FALSE;
  for (guint place = 0; place < n_tiles; place++)
    {
      self->faces[place] = tiles[place] % MR_N_FACES;
      self->mask |= mr_bit (self->faces[place]);
    }
  return mr_faces_hold (MR_ALL_FACES, self->mask);
}

void
mr_pattern_write (const MrPattern *self, guint jokers, MrTiles *set)
{
  set->len = self->len;
  for (guint place = 0; place < self->len; place++)
    set->tiles[place] = self->faces[place] | (jokers >> place & 1 ? MR_TILE_JOKER : 0);
}

/* Of the places with one face, the jokers take the last, so that each set is met once. */
static gboolean
has_jokers_last (const MrPattern *self, guint jokers)
{
  for (guint place = 1; !self->is_run && place < self->len; place++)
    if (self->faces[place - 1] == self->faces[place] && (jokers >> (place - 1) & 3) == 1)
      return FALSE;
  return TRUE;
}

/* Goes through the ways to place jokers in rising order, from 0. Returns -1 after the last. */
int
mr_pattern_next_jokers (const MrPattern *self, guint most_jokers, int jokers)
{
  do
    for (jokers++; jokers < 1 << self->len && mr_bits_count (jokers) > most_jokers;)
      jokers += jokers & -jokers;
  while (jokers < 1 << self->len && !has_jokers_last (self, jokers));
  return jokers < 1 << self->len ? jokers : -1;
}

const MrPlacing *
mr_pattern_find_placing (const MrPattern *self, guint jokers)
{
  for (guint low = 0, high = self->n_placings; low < high;)
    {
      guint middle = (low + high) / 2;

      if (self->placings[middle].jokers == jokers)
        return &self->placings[middle];
      if (self->placings[middle].jokers < jokers)
        low = middle + 1;
      else
        high = middle;
    }
  return NULL;
}

/* The pattern of some tiles in any order, or NULL. @jokers gets the places of their jokers. */
const MrPattern *
mr_catalogue_find (const MrCatalogue *self, const MrTile *tiles, guint n_tiles, guint *jokers)
{
  MrPattern key;
  const MrPattern *pattern =
      read_pattern (&key, tiles, n_tiles) ? g_hash_table_lookup (self->by_faces, &key) : NULL;

  *jokers = 0;
  for (guint i = 0; pattern != NULL && i < n_tiles; i++)
    if (tiles[i] >= MR_TILE_JOKER)
      {
        guint place = n_tiles - 1;

        while (pattern->faces[place] != key.faces[i] || (*jokers >> place & 1) != 0)
          place--;
        *jokers |= 1U << place;
      }
  return pattern;
}

/* What @set counts toward the opening, or MR_SET_REFUSED. */
int
mr_catalogue_judge (const MrCatalogue *self, const MrTiles *set)
{
  guint jokers;
  const MrPattern *pattern = mr_catalogue_find (self, set->tiles, set->len, &jokers);
  const MrPlacing *placing = pattern != NULL ? mr_pattern_find_placing (pattern, jokers) : NULL;

  return placing != NULL ? placing->value : MR_SET_REFUSED;
}

static void
add_pattern (MrCatalogue *self, MrTiles *set, MrWrap wrap)
{
  MrPattern pattern;

  mr_set_sort (set, wrap);
  if (!read_pattern (&pattern, set->tiles, set->len))
    self->lacks_sets = TRUE;
  else if (!g_hash_table_contains (self->by_faces, &pattern))
    {
      pattern.is_run = mr_set_is_run (set, wrap);
      pattern.is_group = mr_set_is_group (set);
      g_ptr_array_add (self->patterns, g_memdup2 (&pattern, sizeof pattern));
      g_hash_table_add (self->by_faces, self->patterns->pdata[self->patterns->len - 1]);
    }
}

static gboolean
judge_pattern (MrCatalogue *self, MrPattern *pattern, MrSetJudge judge, gpointer user_data)
{
  g_autoptr (GArray) placings = g_array_new (FALSE, FALSE, sizeof (MrPlacing));
  int sum = (int) mr_faces_sum (pattern->mask);
  MrTiles set = { 0 };

  for (int jokers = 0; jokers >= 0;
       jokers = mr_pattern_next_jokers (pattern, self->most_jokers, jokers))
    {
      mr_pattern_write (pattern, jokers, &set);

      int value = judge (&set, user_data);
      MrPlacing placing = { jokers, MIN (value, G_MAXINT16), .n_jokers = mr_bits_count (jokers) };

      if (value == MR_SET_UNANSWERED)
        return FALSE;
      if (value == MR_SET_REFUSED)
        continue;
      g_array_append_val (placings, placing);
      self->raises_values |= value > sum;
      self->has_further_sets |=
          !(pattern->is_run || pattern->is_group) || placing.n_jokers == pattern->len;
    }
  pattern->n_placings = placings->len;
  pattern->placings = g_memdup2 (placings->data, placings->len * sizeof (MrPlacing));
  return TRUE;
}

static void
find_cuts (const MrCatalogue *self, MrPattern *run)
{
  for (guint cut = 1; cut < run->len; cut++)
    {
      guint none;
      const MrPattern *head = mr_catalogue_find (self, run->faces, cut, &none);
      const MrPattern *tail = mr_catalogue_find (self, run->faces + cut, run->len - cut, &none);

      /* The places must line up, and those of a further set may be in another order. */
      if (head == NULL || tail == NULL || memcmp (head->faces, run->faces, head->len) != 0
          || memcmp (tail->faces, run->faces + cut, tail->len) != 0)
        continue;
      for (MrPlacing *whole = run->placings; whole < run->placings + run->n_placings; whole++)
        {
          const MrPlacing *first = mr_pattern_find_placing (head, whole->jokers % (1U << cut));
          const MrPlacing *second = mr_pattern_find_placing (tail, whole->jokers >> cut);

          if (first == NULL || second == NULL)
            continue;
          whole->cuts |= 1U << cut;
          whole->cut_value = MAX (whole->cut_value, first->value + second->value);
          whole->part_value = MAX (whole->part_value, MAX (first->value, second->value));
        }
    }
}

/* Puts the set-up's groups and runs, and the MrTiles of @further_sets unless that is NULL, to
 * @judge. Returns NULL as soon as one goes unanswered. */
MrCatalogue *
mr_catalogue_new (const MrSetup *setup, GArray *further_sets, MrSetJudge judge, gpointer user_data)
{
  g_autoptr (MrCatalogue) self = g_atomic_rc_box_new0 (MrCatalogue);
  MrWrap wrap = mr_setup_get_wrap (setup);
  MrShapes shapes;

  self->patterns = g_ptr_array_new_with_free_func (free_pattern);
  self->by_faces = g_hash_table_new (hash_pattern, patterns_are_equal);
  self->most_jokers = mr_setup_get_jokers (setup);

  mr_shapes_list (&shapes, wrap, MR_N_NUMBERS, MR_ALL_FACES, 0);
  for (guint i = 0; i < shapes.len; i++)
    {
      MrTable one = { 0 };

      mr_meld_write (&(MrMeld){ shapes.at[i] }, &one);
      add_pattern (self, &one.all, wrap);
    }
  for (guint i = 0; further_sets != NULL && i < further_sets->len; i++)
    {
      MrTiles set = g_array_index (further_sets, MrTiles, i);

      add_pattern (self, &set, wrap);
    }

  for (guint i = 0; i < self->patterns->len; i++)
    if (!judge_pattern (self, self->patterns->pdata[i], judge, user_data))
      return NULL;
  for (guint i = 0; i < self->patterns->len; i++)
    {
      MrPattern *pattern = self->patterns->pdata[i];

      if (pattern->is_run && pattern->n_placings > 0)
        find_cuts (self, pattern);
    }
  return g_steal_pointer (&self);
}

MrCatalogue *
mr_catalogue_ref (MrCatalogue *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_catalogue (gpointer data)
{
  MrCatalogue *self = data;

  g_hash_table_unref (self->by_faces);
  g_ptr_array_unref (self->patterns);
}

void
mr_catalogue_unref (MrCatalogue *self)
{
  g_atomic_rc_box_release_full (self, clear_catalogue);
}

/* What @set counts toward the opening under the set-up alone, or MR_SET_REFUSED. */
int
mr_setup_judge_set (const MrSetup *setup, const MrTiles *set)
{
  MrMeld meld;

  if (!mr_meld_read (&meld, set->tiles, set->len, mr_setup_get_wrap (setup))
      || mr_bits_count (meld.jokers) > mr_setup_get_jokers_per_set (setup))
    return MR_SET_REFUSED;
  return (int) (mr_setup_get_high_one (setup) > 1 ? mr_setup_value_set (setup, set)
                                                  : mr_faces_sum (meld.faces));
}

static int
judge_by_setup (const MrTiles *set, gpointer setup)
{
  return mr_setup_judge_set (setup, set);
}

/* The sets that follow from the set-up alone. Few facts bear on them, so each such catalogue is
 * made once and lasts as long as the program. */
const MrCatalogue *
mr_catalogue_get_for_setup (const MrSetup *setup)
{
  static GMutex mutex;
  static GHashTable *made;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gpointer key =
      GUINT_TO_POINTER (mr_setup_get_wrap (setup) << 24 | mr_setup_get_jokers (setup) << 16
                        | mr_setup_get_jokers_per_set (setup) << 8 | mr_setup_get_high_one (setup));

  if (made == NULL)
    made = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (made, key))
    g_hash_table_insert (made, key,
                         mr_catalogue_new (setup, NULL, judge_by_setup, (gpointer) setup));
  return g_hash_table_lookup (made, key);
}

static gboolean
can_make (const MrTiles *set, const MrTiles *tiles)
{
  guint8 counts[2 * MR_N_FACES] = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    counts[tiles->tiles[i] % sizeof counts]++;
  for (guint i = 0; i < set->len; i++)
    {
      MrTile tile = set->tiles[i];

      if (counts[tile] == 0 && tile >= MR_TILE_JOKER)
        tile = MR_TILE_JOKER;
      if (counts[tile]-- == 0)
        return FALSE;
    }
  return TRUE;
}

/* The sets that @tiles can make, as MrTiles. A bare joker may stand for anything. */
GArray *
mr_catalogue_list_sets (const MrCatalogue *self, const MrTiles *tiles)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  guint n_jokers = mr_tiles_count_jokers (tiles);
  MrFaces supply = 0;
  MrTiles set = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    if (tiles->tiles[i] < MR_TILE_JOKER)
      supply |= mr_bit (tiles->tiles[i]);
  for (guint i = 0; i < self->patterns->len; i++)
    {
      const MrPattern *pattern = self->patterns->pdata[i];

      if (mr_bits_count (pattern->mask & ~supply) > n_jokers)
        continue;
      for (guint j = 0; j < pattern->n_placings; j++)
        if (pattern->placings[j].n_jokers <= n_jokers)
          {
            mr_pattern_write (pattern, pattern->placings[j].jokers, &set);
            if (can_make (&set, tiles))
              g_array_append_val (sets, set);
          }
    }
  return sets;
}
