#include "mr-trace.h"

#include <string.h>

typedef struct
{
  const MrTable *before;
  const MrTable *after;
  MrIds *origins;
  guint8 taken[MR_MAX_TILES];
} Trace;

typedef struct
{
  guint8 from;
  guint8 to;
  int likeness;
} Pair;

typedef struct
{
  guint start;
  guint end;
} Span;

static Span
get_span (const MrTable *table, guint set)
{
  return (Span){ mr_table_get_set_start (table, set), table->ends[set] };
}

static gboolean
is_copy (MrTile a, MrTile b, gboolean any_face)
{
  return any_face ? mr_tile_get_bare (a) == mr_tile_get_bare (b) : a == b;
}

static void
link_copies (Trace *trace, Span from, Span to, gboolean any_face)
{
  for (guint i = to.start; i < to.end; i++)
    for (guint j = from.start; j < from.end && trace->origins->ids[i] == MR_NO_ID; j++)
      if (!trace->taken[j]
          && is_copy (trace->before->all.tiles[j], trace->after->all.tiles[i], any_face))
        {
          trace->origins->ids[i] = j;
          trace->taken[j] = TRUE;
        }
}

/* Twins come first, then whatever shares the most. 0 if they share nothing. */
static int
measure_likeness (const Trace *trace, Span from, Span to)
{
  int n_from = (int) (from.end - from.start);
  int n_to = (int) (to.end - to.start);
  int shared = 0;

  for (guint i = to.start; i < to.end; i++)
    shared +=
        memchr (trace->before->all.tiles + from.start, trace->after->all.tiles[i], n_from) != NULL;
  if (shared == n_from && shared == n_to)
    return G_MAXINT;
  return shared == 0 ? 0 : shared * 2 * MR_MAX_TILES - n_from - n_to;
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  return ((const Pair *) b)->likeness - ((const Pair *) a)->likeness;
}

void
mr_trace_tiles (const MrTable *before, const MrTable *after, MrIds *origins)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  Trace trace = { before, after, origins };
  Span all_before = { 0, before->all.len };
  Span all_after = { 0, after->all.len };

  origins->len = after->all.len;
  memset (origins->ids, MR_NO_ID, origins->len);

  for (guint to = 0; to < after->n_sets; to++)
    for (guint from = 0; from < before->n_sets; from++)
      {
        Pair pair = { from, to,
                      measure_likeness (&trace, get_span (before, from), get_span (after, to)) };

        if (pair.likeness > 0)
          g_array_append_val (pairs, pair);
      }
  g_array_sort (pairs, compare_pairs);

  for (guint i = 0; i < pairs->len; i++)
    {
      const Pair *pair = &g_array_index (pairs, Pair, i);

      link_copies (&trace, get_span (before, pair->from), get_span (after, pair->to), FALSE);
    }
  link_copies (&trace, all_before, all_after, TRUE);
}

void
mr_trace_moves (const MrTable *before, const MrTable *after, MrIds *moved)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  guint8 sources[MR_MAX_TILES]; /* the old set of each tile */
  guint8 heirs[MR_MAX_TILES];   /* by old set */
  MrIds origins;

  mr_trace_tiles (before, after, &origins);
  for (guint i = 0; i < origins.len; i++)
    sources[i] =
        origins.ids[i] == MR_NO_ID ? MR_NO_ID : mr_table_get_set_of (before, origins.ids[i]);
  for (guint i = 0; i < origins.len; i++)
    {
      Pair pair = { sources[i], mr_table_get_set_of (after, i) };
      Span span = get_span (after, pair.to);

      for (guint j = span.start; j < span.end; j++)
        pair.likeness += sources[j] == pair.from;
      if (pair.from != MR_NO_ID)
        g_array_append_val (pairs, pair);
    }
  g_array_sort (pairs, compare_pairs);

  memset (heirs, MR_NO_ID, sizeof heirs);
  for (guint i = 0; i < pairs->len; i++)
    {
      const Pair *pair = &g_array_index (pairs, Pair, i);

      if (heirs[pair->from] == MR_NO_ID && memchr (heirs, pair->to, before->n_sets) == NULL)
        heirs[pair->from] = pair->to;
    }
  moved->len = 0;
  for (guint i = 0; i < origins.len; i++)
    if (sources[i] != MR_NO_ID && heirs[sources[i]] != mr_table_get_set_of (after, i))
      mr_ids_append (moved, i);
}
