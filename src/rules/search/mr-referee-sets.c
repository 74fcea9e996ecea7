/* Asks the chain about every set, once for a referee and all its copies. */

#include "mr-referee-private.h"
#include "mr-referee-search.h"
#include "mr-referee-sets-private.h"

#define CANCEL_CHECK_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  MrReferee *referee;
  GCancellable *cancellable;
  GError **error;
  GArray *further_sets;
  gboolean failed;
} Inquiry;

/* They guard the catalogue of every MrSettled, and are never held while a plugin runs. */
static GMutex mutex;
static GCond finished;

/* A plugin may not expect a set that is all jokers, and is forgiven if it fails on one. */
static int
ask_chain (const MrTiles *set, gpointer data)
{
  Inquiry *self = data;
  g_autoptr (MrRuling) ruling = NULL;
  gboolean all_jokers = mr_tiles_count_jokers (set) == set->len;
  guint value;

  if (self->failed || g_cancellable_is_cancelled (self->cancellable))
    return MR_SET_UNANSWERED;
  ruling = mr_referee_judge_set (self->referee, set, all_jokers ? NULL : self->error);
  if (ruling != NULL ? !mr_ruling_is_legal (ruling) : all_jokers)
    return MR_SET_REFUSED;
  if (ruling != NULL && mr_referee_value_set (self->referee, set, &value, self->error))
    return (int) MIN (value, G_MAXINT16);
  self->failed = TRUE;
  return MR_SET_UNANSWERED;
}

static void
probe (Inquiry *self, const MrTiles *set)
{
  if (!mr_set_has_shape (set, mr_setup_get_wrap (self->referee->setup))
      && ask_chain (set, self) >= 0)
    g_array_append_vals (self->further_sets, set, 1);
}

/* Probes @set with up to @room more tiles of the kinds from @first to @last, @stride apart. */
static void
probe_mixes (Inquiry *self, MrTiles set, guint room, guint first, guint last, guint stride)
{
  set.len++;
  for (guint kind = first; room > 0 && kind <= last; kind += stride)
    {
      set.tiles[set.len - 1] = mr_tile_from_kind (kind);
      probe (self, &set);
      probe_mixes (self, set, room - 1, kind, last, stride);
    }
}

static void
probe_number (Inquiry *self, guint number)
{
  probe_mixes (self, (MrTiles){ 0 }, MR_N_COLORS + 1, number - 1, MR_KIND_JOKER - 1, MR_N_NUMBERS);
  for (guint colors = 0; colors < MR_N_COLORS * MR_N_COLORS * MR_N_COLORS; colors++)
    {
      MrTiles row = { MR_MIN_SET_SIZE };

      for (guint i = 0, rest = colors; i < row.len; i++, rest /= MR_N_COLORS)
        row.tiles[i] = mr_tile_new (rest % MR_N_COLORS, mr_run_get_number (number, i));
      probe (self, &row);
    }
  for (MrColor color = 0; color < MR_N_COLORS; color++)
    for (MrTiles run = { 0 }; run.len < MR_N_NUMBERS; probe (self, &run))
      mr_tiles_append (&run, mr_tile_new (color, mr_run_get_number (number, run.len)));
}

/* A plugin may allow further sets without listing them. Not every heap of tiles can be tried, so
 * these are the likely ones: one or two of anything, a few of one number or one colour, numbers in
 * a row in mixed colours, and runs that go round. */
static void
probe_unlisted_sets (Inquiry *self)
{
  probe_mixes (self, (MrTiles){ 0 }, 2, 0, MR_KIND_JOKER - 1, 1);
  for (guint first = 0; first < MR_KIND_JOKER; first += MR_N_NUMBERS)
    probe_mixes (self, (MrTiles){ 0 }, MR_MIN_SET_SIZE, first, first + MR_N_NUMBERS - 1, 1);
  for (guint number = 1; number <= MR_N_NUMBERS; number++)
    probe_number (self, number);
}

static gboolean
has_unlisted_set (GArray *probed, GArray *listed)
{
  for (guint i = 0; i < probed->len; i++)
    {
      MrTiles set = g_array_index (probed, MrTiles, i);
      guint j = 0;

      mr_tiles_sort_by_color (&set);
      while (j < listed->len
             && memcmp (&set, &g_array_index (listed, MrTiles, j), 1 + set.len) != 0)
        j++;
      if (j == listed->len)
        return TRUE;
    }
  return FALSE;
}

static MrCatalogue *
make_catalogue (MrReferee *referee, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) further_sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  GArray *listed = mr_referee_get_settled (referee)->listed_sets;
  Inquiry inquiry = { referee, cancellable, error, further_sets };

  /* A plugin need not expect such heaps, so a failure only ends the probing. */
  probe_unlisted_sets (&(Inquiry){ referee, cancellable, NULL, further_sets });

  gboolean lacks_sets = has_unlisted_set (further_sets, listed);

  g_array_append_vals (further_sets, listed->data, listed->len);

  MrCatalogue *catalogue = mr_catalogue_new (referee->setup, further_sets, ask_chain, &inquiry);

  if (catalogue != NULL)
    catalogue->lacks_sets = lacks_sets;
  return catalogue;
}

gboolean
mr_referee_get_catalogue (MrReferee *self,
                          GCancellable *cancellable,
                          const MrCatalogue **catalogue,
                          GError **error)
{
  *catalogue = self->stands_in ? mr_stand_in_get_catalogue (self->chain->rule) : NULL;
  if (self->stands_in || mr_referee_sets_follow_setup (self))
    return TRUE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  MrSettled *shared = mr_referee_get_settled (self);

  while (shared->making_catalogue && !g_cancellable_is_cancelled (cancellable))
    g_cond_wait_until (&finished, &mutex, g_get_monotonic_time () + CANCEL_CHECK_INTERVAL);
  if (shared->catalogue == NULL && !shared->making_catalogue)
    {
      shared->making_catalogue = TRUE;
      g_mutex_unlock (&mutex);

      MrCatalogue *made = make_catalogue (self, cancellable, error);

      g_mutex_lock (&mutex);
      shared->catalogue = made;
      shared->making_catalogue = FALSE;
      g_cond_broadcast (&finished);
    }
  *catalogue = shared->catalogue;
  return *catalogue != NULL;
}

gboolean
mr_referee_prepare (MrReferee *self, GCancellable *cancellable, GError **error)
{
  const MrCatalogue *catalogue;

  if (!mr_referee_get_catalogue (self, cancellable, &catalogue, error))
    return FALSE;
  return catalogue != NULL || mr_catalogue_get_for_setup (self->setup) != NULL;
}
