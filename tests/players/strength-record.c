#include "strength-record.h"

#include <math.h>

#define Z_95 1.96

/* The rounds of one deal are not independent, so each deal is one sample of a ratio. */
typedef struct
{
  Ratio deal;
  Ratio all;
  double deals, sum_sum, sum_count, count_count;
} Samples;

/* What one of the two levels did. */
typedef struct
{
  Samples wins, score, draws, blocked;
  guint peaks[MR_MAX_TILES + 1];
  guint n_peaks;
  Record record;
} Side;

typedef struct
{
  guint rounds_a_deal;
  Side sides[2];
} Table;

static void
add (Ratio *ratio, double sum, double count)
{
  ratio->sum += sum;
  ratio->count += count;
}

double
ratio_get (Ratio ratio)
{
  return ratio.count > 0 ? ratio.sum / ratio.count : 0;
}

static void
end_deal (Samples *self)
{
  add (&self->all, self->deal.sum, self->deal.count);
  self->deals++;
  self->sum_sum += self->deal.sum * self->deal.sum;
  self->sum_count += self->deal.sum * self->deal.count;
  self->count_count += self->deal.count * self->deal.count;
  self->deal = (Ratio){ 0 };
}

static Estimate
estimate (const Samples *self)
{
  double mean = ratio_get (self->all);
  double squares = self->sum_sum - 2 * mean * self->sum_count + mean * mean * self->count_count;
  double variance = MAX (0, squares) * self->deals / (self->deals - 1);

  return (Estimate){ mean, Z_95 * sqrt (variance) / self->all.count };
}

static guint
count_freed_jokers (const MrTable *before, const MrTable *after)
{
  MrTiles left = after->all;
  guint freed = 0;

  for (guint i = 0; i < before->all.len; i++)
    if (mr_tile_is_joker (before->all.tiles[i]))
      freed += !mr_tiles_remove (&left, before->all.tiles[i]);
  return freed;
}

static void
follow_seat (Side *side, MrRound *round, guint seat)
{
  Habits *habits = &side->record.habits;
  const MrTable *table = &(MrTable){ 0 };
  guint held = mr_round_get_deal (round)->racks[seat].len;
  guint peak = held, turns = 0;
  gboolean opened = FALSE;

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);
      const MrTiles *played = &move->played;
      const MrTable *before = table;

      if (played->len > 0)
        table = &move->after;
      if (move->seat != seat)
        continue;
      turns++;
      held += move->drawn.len - played->len;
      peak = MAX (peak, held);
      add (&side->draws.deal, played->len == 0 ? 100 : 0, 1);
      if (played->len == 0)
        continue;
      if (held == 0)
        {
          add (&habits->last_play_size, played->len, 1);
          continue;
        }
      add (&habits->early_jokers, mr_tiles_count_jokers (played), 0);
      add (&habits->freed_jokers, count_freed_jokers (before, table), 0);
      if (opened)
        {
          add (&habits->play_size, played->len, 1);
          add (&habits->number, mr_tiles_sum (played),
               played->len - mr_tiles_count_jokers (played));
        }
      else
        add (&habits->opening_turn, turns, 1);
      opened = TRUE;
    }
  add (&habits->early_jokers, 0, 1);
  add (&habits->freed_jokers, 0, 1);
  side->peaks[peak]++;
  side->n_peaks++;

  for (guint i = 0; i < table->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (table, i, &set);
      add (&habits->in_runs, mr_set_is_group (&set) ? 0 : set.len, set.len);
    }
}

static void
record_round (MrRound *round, guint index, const guint *players, gpointer user_data)
{
  Table *table = user_data;
  const MrResult *result = mr_round_get_result (round);
  guint winners = 0;

  for (guint seat = 0; seat < result->n_seats; seat++)
    winners += result->won[seat] != FALSE;
  for (guint seat = 0; seat < result->n_seats; seat++)
    {
      Side *side = &table->sides[players[seat] % 2];

      add (&side->wins.deal, result->won[seat] ? 100.0 / winners : 0, 2.0 / result->n_seats);
      add (&side->score.deal, result->scores[seat], 1);
      add (&side->blocked.deal, result->blocked ? 100 : 0, 1);
      follow_seat (side, round, seat);
    }
  for (guint i = 0; i < 2 && (index + 1) % table->rounds_a_deal == 0; i++)
    {
      end_deal (&table->sides[i].wins);
      end_deal (&table->sides[i].score);
      end_deal (&table->sides[i].draws);
      end_deal (&table->sides[i].blocked);
    }
}

static void
sum_up (Side *side)
{
  Record *record = &side->record;

  record->wins = estimate (&side->wins);
  record->score = estimate (&side->score);
  record->draws = estimate (&side->draws);
  record->blocked = estimate (&side->blocked);
  for (guint below = side->peaks[0]; 2 * below <= side->n_peaks;)
    below += side->peaks[++record->median_peak];
}

static Table *
play_table (const char *rules, MrLevel first, MrLevel second, guint n_seats, guint rounds)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  Table *table = g_new0 (Table, 1);
  const MrSimulation simulation = {
    n_seats,
    { first, second, first, second },
    .rounds = rounds,
    .seed = RECORD_SEED,
    .on_round = record_round,
    .user_data = table,
  };
  MrTally tally;

  table->rounds_a_deal = first == second ? 1 : 2;
  g_assert_true (mr_simulation_run (&simulation, referee, NULL, &tally, NULL));
  sum_up (&table->sides[0]);
  sum_up (&table->sides[1]);
  return table;
}

const Record *
record_table (const char *rules, MrLevel level, MrLevel rival, guint n_seats, guint rounds)
{
  static GHashTable *tables;
  MrLevel first = MAX (level, rival), second = MIN (level, rival);
  g_autofree char *key = g_strdup_printf ("%s %u %u %u %u", rules, first, second, n_seats, rounds);

  if (tables == NULL)
    tables = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (tables, key))
    g_hash_table_insert (tables, g_strdup (key),
                         play_table (rules, first, second, n_seats, rounds));

  Table *table = g_hash_table_lookup (tables, key);

  return &table->sides[level != first].record;
}
