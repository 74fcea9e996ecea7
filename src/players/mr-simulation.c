#include "mr-simulation.h"

#include "mr-player.h"
#include "mr-random.h"

/* How many rounds each thread may play ahead of the one that is reported next. */
#define ROUNDS_AHEAD 16

typedef struct
{
  guint index;
  guint players[MR_MAX_SEATS];
  MrRound *round;
  GError *error;
  gboolean done;
} Game;

typedef struct
{
  const MrSimulation *simulation;
  GCancellable *cancellable;
  GAsyncQueue *idle_referees;
  GMutex mutex;
  GCond game_done;
} Workshop;

static void
seat_players (Game *game, guint n_seats, guint rotation)
{
  for (guint player = 0; player < n_seats; player++)
    game->players[(player + rotation) % n_seats] = player;
}

/* How many different tables rotating the players gives. A further round of the same deal would
 * only be an earlier one again. */
static guint
count_seatings (const MrSimulation *self)
{
  for (guint rotation = 1;; rotation++)
    {
      gboolean same = TRUE;

      for (guint i = 0; i < self->n_seats; i++)
        same = same && self->levels[i] == self->levels[(i + rotation) % self->n_seats];
      if (same)
        return rotation;
    }
}

static void
play_to_end (const MrSimulation *self, Game *game, GCancellable *cancellable)
{
  const MrState *state;

  while (!(state = mr_round_get_state (game->round))->over)
    if (!mr_player_take_turn (self->levels[game->players[state->seat]], game->round, cancellable,
                              NULL, &game->error))
      return;
}

static void
count_turns (MrRound *round, MrTally *tally)
{
  gboolean opened[MR_MAX_SEATS] = { FALSE };
  guint turns[MR_MAX_SEATS] = { 0 };

  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    {
      const MrMove *move = mr_round_get_move (round, i);

      if (move->action == MR_ACTION_DRAW_AND_STAY)
        continue;
      tally->turns++;
      turns[move->seat]++;
      if (move->action == MR_ACTION_PLAY && !opened[move->seat])
        {
          opened[move->seat] = TRUE;
          tally->openings++;
          tally->opening_turns += turns[move->seat];
        }
    }
}

static gboolean
report_game (const MrSimulation *self, Game *game, MrTally *tally, GError **error)
{
  if (game->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&game->error));
      return FALSE;
    }

  const MrResult *result = mr_round_get_result (game->round);

  tally->rounds++;
  tally->blocked += result->blocked != FALSE;
  count_turns (game->round, tally);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      MrPlayerTally *player = &tally->players[game->players[seat]];

      player->wins += result->won[seat] != FALSE;
      player->score += result->scores[seat];
    }
  if (self->on_round != NULL)
    self->on_round (game->round, game->index, game->players, self->user_data);
  return TRUE;
}

static void
play_in_thread (gpointer data, gpointer user_data)
{
  Game *game = data;
  Workshop *workshop = user_data;
  const MrSimulation *self = workshop->simulation;
  MrReferee *referee = g_async_queue_pop (workshop->idle_referees);
  guint64 seed = mr_seed_derive (self->seed, game->index / count_seatings (self));
  MrDeal deal;

  if (mr_deal_init_by_seat (&deal, referee, self->n_seats, seed, &game->error))
    {
      seat_players (game, self->n_seats, game->index % self->n_seats);
      game->round = mr_round_new (referee, &deal);
      play_to_end (self, game, workshop->cancellable);
    }
  g_async_queue_push (workshop->idle_referees, referee);

  g_mutex_lock (&workshop->mutex);
  game->done = TRUE;
  g_cond_signal (&workshop->game_done);
  g_mutex_unlock (&workshop->mutex);
}

static void
wait_for_game (Workshop *workshop, const Game *game)
{
  g_mutex_lock (&workshop->mutex);
  while (!game->done)
    g_cond_wait (&workshop->game_done, &workshop->mutex);
  g_mutex_unlock (&workshop->mutex);
}

static void
free_game (Game *game)
{
  g_clear_object (&game->round);
  g_clear_error (&game->error);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, free_game)

/* Games finish in any order, but are reported in theirs: so are errors. */
static gboolean
run_games (Workshop *workshop, guint jobs, MrTally *tally, GError **error)
{
  const MrSimulation *self = workshop->simulation;
  GThreadPool *threads = g_thread_pool_new (play_in_thread, workshop, (int) jobs, FALSE, NULL);
  GQueue under_way = G_QUEUE_INIT;
  gboolean succeeded = TRUE;
  guint started = 0;

  while (succeeded && tally->rounds < self->rounds)
    {
      while (started < self->rounds && under_way.length < jobs * ROUNDS_AHEAD)
        {
          Game *next = g_new0 (Game, 1);

          next->index = started++;
          g_queue_push_tail (&under_way, next);
          g_thread_pool_push (threads, next, NULL);
        }

      g_autoptr (Game) game = g_queue_pop_head (&under_way);

      wait_for_game (workshop, game);
      succeeded = !g_cancellable_set_error_if_cancelled (workshop->cancellable, error)
                  && report_game (self, game, tally, error);
    }
  g_thread_pool_free (threads, TRUE, TRUE);
  g_queue_clear_full (&under_way, (GDestroyNotify) free_game);
  return succeeded;
}

gboolean
mr_simulation_run (const MrSimulation *self,
                   MrReferee *referee,
                   GCancellable *cancellable,
                   MrTally *tally,
                   GError **error)
{
  g_return_val_if_fail (self->n_seats > 0 && self->n_seats <= MR_MAX_SEATS, FALSE);

  g_autoptr (GAsyncQueue) referees = g_async_queue_new_full (g_object_unref);
  Workshop workshop = { self, cancellable, referees };
  guint jobs = MAX (1, MIN (self->jobs, self->rounds));
  gboolean succeeded;

  for (guint i = 0; i < jobs; i++)
    g_async_queue_push (referees, i == 0 ? g_object_ref (referee) : mr_referee_copy (referee));
  g_mutex_init (&workshop.mutex);
  g_cond_init (&workshop.game_done);

  *tally = (MrTally){ 0 };
  succeeded = run_games (&workshop, jobs, tally, error);

  g_cond_clear (&workshop.game_done);
  g_mutex_clear (&workshop.mutex);
  return succeeded;
}

MrMatch *
mr_simulation_run_match (const MrSimulation *self,
                         MrReferee *referee,
                         GCancellable *cancellable,
                         MrTally *tally,
                         GError **error)
{
  g_return_val_if_fail (self->n_seats <= MR_MAX_SEATS, NULL);

  g_autoptr (MrMatch) match = mr_match_new (referee, self->seed);

  *tally = (MrTally){ 0 };
  mr_match_set_length (match, self->rounds, 0);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      const char *level = mr_level_get_name (self->levels[seat]);
      g_autofree char *name = g_strdup_printf ("%s %u", level, seat + 1);

      if (!mr_match_add_seat (match, name, level, error))
        return NULL;
    }

  while (tally->rounds < self->rounds && !mr_match_is_over (match))
    {
      Game game = { .index = tally->rounds, .round = mr_match_start_round (match, NULL, error) };

      if (game.round == NULL)
        return NULL;
      seat_players (&game, self->n_seats, 0);
      play_to_end (self, &game, cancellable);
      if (!report_game (self, &game, tally, error) || !mr_match_check_decided (match, error))
        return NULL;
    }
  return g_steal_pointer (&match);
}

static double
mean (guint64 sum, guint64 count)
{
  return count == 0 ? 0 : (double) sum / (double) count;
}

double
mr_tally_get_round_length (const MrTally *self)
{
  return mean (self->turns, self->rounds);
}

double
mr_tally_get_turns_to_open (const MrTally *self)
{
  return mean (self->opening_turns, self->openings);
}

double
mr_tally_get_blocked_share (const MrTally *self)
{
  return mean (self->blocked, self->rounds);
}
