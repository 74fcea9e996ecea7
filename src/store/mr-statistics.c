#include "mr-statistics.h"

static int
compare_numbers (gint64 a, gint64 b)
{
  return (a > b) - (a < b);
}

static int
compare_played (gconstpointer first, gconstpointer second)
{
  const MrSummary *a = *(MrSummary *const *) first;
  const MrSummary *b = *(MrSummary *const *) second;

  return compare_numbers (a->saved, b->saved);
}

static gboolean
got_further (const MrSummary *a, const MrSummary *b)
{
  return a->results->len != b->results->len ? a->results->len > b->results->len
                                            : a->saved > b->saved;
}

GPtrArray *
mr_statistics_select (GPtrArray *summaries)
{
  /* A match is known by the microsecond at which it started. */
  g_autoptr (GHashTable) furthest = g_hash_table_new (g_int64_hash, g_int64_equal);
  GPtrArray *selection = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_summary_unref);

  for (guint i = 0; i < summaries->len; i++)
    {
      MrSummary *summary = summaries->pdata[i];
      const MrSummary *copy = g_hash_table_lookup (furthest, &summary->started);

      if (copy == NULL || got_further (summary, copy))
        g_hash_table_insert (furthest, &summary->started, summary);
    }
  for (guint i = 0; i < summaries->len; i++)
    {
      MrSummary *summary = summaries->pdata[i];

      if (summary->results->len > 0
          && (summary->started == 0
              || g_hash_table_lookup (furthest, &summary->started) == summary))
        g_ptr_array_add (selection, mr_summary_ref (summary));
    }
  g_ptr_array_sort (selection, compare_played);
  return selection;
}

static gboolean
same_rules (gconstpointer a, gconstpointer b)
{
  return mr_rules_equal (a, b);
}

void
mr_statistics_update_rules (GPtrArray *selection)
{
  g_autoptr (GPtrArray) saved = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_rules_free);
  g_autoptr (GPtrArray) updated = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_rules_free);

  for (guint i = 0; i < selection->len; i++)
    {
      MrSummary *summary = selection->pdata[i];
      guint index = saved->len;

      if (summary->is_guest)
        continue;
      if (!g_ptr_array_find_with_equal_func (saved, summary->rules, same_rules, &index))
        {
          MrRules *resolved = mr_rules_resolve (summary->rules, NULL);

          g_ptr_array_add (saved, mr_rules_copy (summary->rules));
          g_ptr_array_add (updated, resolved != NULL ? resolved : mr_rules_copy (summary->rules));
        }

      g_autoptr (MrRules) old = summary->rules;

      summary->rules = mr_rules_copy (updated->pdata[index]);
      mr_rules_set_name (summary->rules, mr_rules_get_name (old));
    }
}

static gboolean
passes (const MrStatisticsFilter *self, const MrSummary *summary, guint seat)
{
  if (self->rules != NULL && !mr_rules_equal (self->rules, summary->rules))
    return FALSE;
  for (guint other = 0; self->opponent != NULL && other < summary->n_seats; other++)
    {
      const char *level = summary->levels[other];

      if (other != seat && g_str_equal (self->opponent, level != NULL ? level : MR_OPPONENT_PERSON))
        return TRUE;
    }
  return self->opponent == NULL;
}

GPtrArray *
mr_statistics_filter (GPtrArray *selection, const MrStatisticsFilter *filter)
{
  GPtrArray *matches = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_summary_unref);

  for (guint i = 0; i < selection->len; i++)
    {
      MrSummary *summary = selection->pdata[i];
      guint seat = 0;

      while (seat < summary->n_seats && !passes (filter, summary, seat))
        seat++;
      if (seat < summary->n_seats)
        g_ptr_array_add (matches, mr_summary_ref (summary));
    }
  return matches;
}

static void
add_outcome (MrWins *wins, gboolean won)
{
  wins->played++;
  wins->won += won != FALSE;
  wins->streak = won ? wins->streak + 1 : 0;
  wins->longest_streak = MAX (wins->longest_streak, wins->streak);
}

static void
add_match (MrPlayerStatistics *player, const MrSummary *summary, guint seat)
{
  const char *portrait =
      summary->levels[seat] != NULL ? summary->levels[seat] : summary->avatars[seat];

  if (portrait != NULL)
    {
      g_free (player->portrait);
      player->portrait = g_strdup (portrait);
    }
  for (guint i = 0; i < summary->results->len; i++)
    {
      const MrResult *result = &g_array_index (summary->results, MrResult, i);

      add_outcome (&player->rounds, result->won[seat]);
      player->score += result->scores[seat];
    }
  if (summary->over)
    add_outcome (&player->matches, summary->won[seat]);
}

char *
mr_player_name_dup_key (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_normalize (g_strstrip (folded), -1, G_NORMALIZE_DEFAULT);
}

/* A person is never the computer of the same name. */
static MrPlayerStatistics *
find_player (GPtrArray *players, GHashTable *by_key, const char *name, gboolean is_computer)
{
  g_autofree char *normal = mr_player_name_dup_key (name);
  g_autofree char *key = g_strconcat (is_computer ? "c" : "p", normal, NULL);
  MrPlayerStatistics *player = g_hash_table_lookup (by_key, key);

  if (player == NULL)
    {
      player = g_new0 (MrPlayerStatistics, 1);
      player->is_computer = is_computer;
      g_ptr_array_add (players, player);
      g_hash_table_insert (by_key, g_steal_pointer (&key), player);
    }
  g_free (player->name);
  player->name = g_strdup (name);
  return player;
}

static void
free_player (gpointer player)
{
  g_free (((MrPlayerStatistics *) player)->name);
  g_free (((MrPlayerStatistics *) player)->portrait);
  g_free (player);
}

static int
compare_players (gconstpointer first, gconstpointer second)
{
  const MrPlayerStatistics *a = *(MrPlayerStatistics *const *) first;
  const MrPlayerStatistics *b = *(MrPlayerStatistics *const *) second;

  if (a->is_computer != b->is_computer)
    return compare_numbers (a->is_computer, b->is_computer);
  if (a->rounds.played != b->rounds.played)
    return compare_numbers (b->rounds.played, a->rounds.played);
  return g_utf8_collate (a->name, b->name);
}

GPtrArray *
mr_statistics_count (GPtrArray *selection, const MrStatisticsFilter *filter)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *players = g_ptr_array_new_with_free_func (free_player);

  for (guint i = 0; i < selection->len; i++)
    {
      const MrSummary *summary = selection->pdata[i];

      for (guint seat = 0; seat < summary->n_seats; seat++)
        if (passes (filter, summary, seat))
          add_match (
              find_player (players, by_key, summary->names[seat], summary->levels[seat] != NULL),
              summary, seat);
    }
  g_ptr_array_sort (players, compare_players);
  return players;
}

double
mr_player_statistics_get_average (const MrPlayerStatistics *self)
{
  return self->rounds.played == 0 ? 0 : (double) self->score / self->rounds.played;
}
