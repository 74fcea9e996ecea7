/* What a seat may ask of the host. A request may come from anywhere, late or twice. */

#include "config.h"

#include "mr-error.h"
#include "mr-host-private.h"
#include "mr-language.h"
#include "mr-reading.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

/* @message is translated on its way out, into the asker's language. */
static gboolean
forbid (GError **error, MrLinkError code, const char *message)
{
  g_set_error_literal (error, MR_LINK_ERROR, code, message);
  return FALSE;
}

static gboolean
is_this_match (MrHost *self, const MrRequest *request)
{
  return request->match == 0 || request->match == self->match_number;
}

static gboolean
check_turn (MrHost *self, int seat, const MrRequest *request, GError **error)
{
  MrRound *round = mr_host_get_round (self);

  if (mr_host_get_stage (self) == MR_STAGE_LOBBY)
    return forbid (error, MR_LINK_ERROR_OUT_OF_TURN, N_ ("The match has not started yet."));
  if (self->turn_referee == NULL || self->stopped || !is_this_match (self, request)
      || request->round != mr_match_get_n_rounds (self->match)
      || request->turn != mr_round_get_n_moves (round) + 1)
    return forbid (error, MR_LINK_ERROR_OUT_OF_TURN, N_ ("That turn is not the one being played."));
  if ((int) mr_round_get_state (round)->seat != seat)
    return forbid (error, MR_LINK_ERROR_OUT_OF_TURN, N_ ("It is not your turn."));
  /* A screen that opens paused still says how its tiles lie. */
  if (self->paused && request->kind != MR_REQUEST_DRAFT)
    return forbid (error, MR_LINK_ERROR_OUT_OF_TURN, N_ ("The match is paused."));
  return TRUE;
}

static gboolean
asks_for_move (MrRound *round, guint index, const MrRequest *request)
{
  const MrMove *move = mr_round_get_move (round, index);
  MrTable table = request->table;
  MrState before;

  if (request->kind == MR_REQUEST_DRAW || move->action != MR_ACTION_PLAY)
    return request->kind == MR_REQUEST_DRAW && move->action != MR_ACTION_PLAY;
  mr_round_get_state_before (round, index, &before);
  mr_table_read_jokers (&table, &before.table,
                        mr_setup_get_wrap (mr_referee_get_setup (mr_round_get_referee (round))));
  return mr_table_same (&table, &move->after);
}

/* The match itself says what a seat last asked for, so this holds after a restart too. */
static gboolean
is_repeat (MrHost *self, int seat, const MrRequest *request)
{
  for (guint number = mr_match_get_n_rounds (self->match); number > 0; number--)
    {
      MrRound *round = mr_match_get_round (self->match, number - 1);

      for (guint turn = mr_round_get_n_moves (round); turn > 0; turn--)
        {
          const MrMove *move = mr_round_get_move (round, turn - 1);

          if ((int) move->seat == seat && move->action != MR_ACTION_TIME_OUT)
            return is_this_match (self, request) && request->round == number
                   && request->turn == turn && asks_for_move (round, turn - 1, request);
        }
    }
  return FALSE;
}

static void
get_position (MrHost *self, MrPosition *position)
{
  const MrState *state = mr_round_get_state (mr_host_get_round (self));

  mr_state_get_position (state, state->seat, position);
}

static gboolean
keep_draft (MrHost *self, const MrTable *table, GError **error)
{
  MrPosition position;

  get_position (self, &position);
  if (!mr_position_allows (&position, table))
    return forbid (error, MR_LINK_ERROR_NOT_ALLOWED,
                   N_ ("Those are not the tiles of the table and your rack."));
  self->draft = *table;
  self->has_draft = !mr_tables_lie_alike (table, &position.table);
  return TRUE;
}

static gboolean
show_draft (
    MrHost *self, const MrAsker *asker, const MrTable *table, MrRefusal *flag, GError **error)
{
  MrTable last = self->draft;
  gboolean had_draft = self->has_draft;
  guint giving_up_tiles = self->giving_up_tiles;
  MrPosition position;

  if (!keep_draft (self, table, error))
    return FALSE;
  get_position (self, &position);
  mr_language_enter (asker->language);
  flag->ruling = mr_referee_judge_move_so_far (self->turn_referee, &position, table, NULL);
  mr_language_leave ();
  if (flag->ruling != NULL && mr_ruling_is_legal (flag->ruling))
    g_clear_pointer (&flag->ruling, mr_ruling_unref);
  if (had_draft == self->has_draft && (!had_draft || mr_tables_lie_alike (&last, table)))
    return TRUE;
  self->giving_up_tiles = mr_host_count_draw (self);
  if (giving_up_tiles != self->giving_up_tiles || (self->shows_drafts && mr_host_has_guests (self)))
    mr_host_publish (self);
  return TRUE;
}

static void
advise (MrReferee *referee, const MrPosition *position, const MrTable *after, MrRefusal *refusal)
{
  g_autofree char *setting = mr_referee_dup_allowing_setting (referee, position, after);

  if (!mr_referee_find_fix (referee, position, after, &refusal->fix, NULL))
    refusal->fix = (MrTable){ 0 };
  if (setting != NULL)
    {
      g_autoptr (MrRuling) plain = g_steal_pointer (&refusal->ruling);
      g_autofree char *message =
          mr_join_sentences ((const char *[]){ mr_ruling_get_message (plain), setting, NULL });

      refusal->ruling = mr_ruling_new ();
      mr_ruling_refuse (refusal->ruling, mr_ruling_get_code (plain), message);
      for (guint i = 0; i < after->all.len; i++)
        if (mr_ruling_is_marked (plain, i))
          mr_ruling_mark_tile (refusal->ruling, i);
    }
}

/* The round says only that it refuses. The referee has the code and the marks. */
static gboolean
explain_refusal (MrHost *self, const MrRequest *request, MrRefusal *refusal, GError **error)
{
  MrRound *round = mr_host_get_round (self);
  g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
  g_autoptr (GError) cause = g_steal_pointer (error);
  MrPosition position;

  get_position (self, &position);
  refusal->ruling =
      request->kind == MR_REQUEST_PLAY
          ? mr_referee_judge_play (referee, &position, &request->table, error)
          : mr_referee_judge_draw (referee, &position, mr_round_get_state (round)->pool.len, error);
  if (refusal->ruling == NULL)
    return FALSE;
  if (mr_ruling_is_legal (refusal->ruling))
    mr_ruling_refuse (refusal->ruling, "refused", cause->message);
  else if (request->kind == MR_REQUEST_PLAY)
    advise (referee, &position, &request->table, refusal);
  return TRUE;
}

static gboolean
take_turn (MrHost *self,
           const MrAsker *asker,
           const MrRequest *request,
           MrRefusal *refusal,
           GError **error)
{
  MrRound *round = mr_host_get_round (self);
  gboolean taken;

  if (is_repeat (self, asker->seat, request))
    return TRUE;
  if (!check_turn (self, asker->seat, request, error))
    return FALSE;
  if (request->kind == MR_REQUEST_DRAW && request->has_table
      && !keep_draft (self, &request->table, error))
    return FALSE;
  mr_round_set_time_used (round, mr_host_get_ms_used (self));
  taken = request->kind == MR_REQUEST_PLAY
              ? mr_round_play (round, &request->table, error)
              : mr_round_draw_full (round, self->has_draft ? &self->draft : NULL, error);
  if (!taken)
    {
      gboolean explained;

      mr_language_enter (asker->language);
      explained = g_error_matches (*error, MR_ERROR, MR_ERROR_REFUSED)
                  && explain_refusal (self, request, refusal, error);
      mr_language_leave ();
      return explained;
    }
  mr_host_end_turn (self);
  mr_host_publish (self);
  return TRUE;
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (MrReply) reply = mr_reply_new ();
  GError *error = NULL;

  reply->hint = mr_hint_new_finish (result, &error);
  if (reply->hint != NULL)
    mr_reply_return (g_steal_pointer (&reply), task);
  else
    g_task_return_error (task, error);
}

static gboolean
seek_hint (MrHost *self, int seat, const MrRequest *request, GTask *task, GError **error)
{
  MrPosition position;

  if (!mr_match_get_hints_allowed (self->match))
    return forbid (error, MR_LINK_ERROR_NOT_ALLOWED, N_ ("This match is played without hints."));
  if (!check_turn (self, seat, request, error))
    return FALSE;
  get_position (self, &position);
  mr_match_note_hint (self->match, seat);
  mr_hint_new_async (self->turn_referee, &position, g_task_get_cancellable (task), on_hint_found,
                     g_object_ref (task));
  return TRUE;
}

static gboolean
set_ready (MrHost *self, int seat, const MrRequest *request, GError **error)
{
  gboolean dealt;

  if (mr_host_get_stage (self) != (request->on ? MR_STAGE_MATCH_OVER : MR_STAGE_ROUND_OVER)
      || !is_this_match (self, request)
      || (request->round != 0 && request->round != mr_match_get_n_rounds (self->match)))
    return TRUE;
  /* A host's screen that has no seat speaks for the whole table. */
  for (int i = 0; i < MR_MAX_SEATS; i++)
    self->seats[i].ready |= seat == i || seat == MR_NO_SEAT;
  dealt = mr_host_deal_if_ready (self, error);
  mr_host_queue_save (self);
  mr_host_publish (self);
  return dealt;
}

static void
set_paused (MrHost *self, gboolean paused)
{
  if (mr_host_get_stage (self) != (paused ? MR_STAGE_PLAYING : MR_STAGE_PAUSED))
    return;
  self->paused = paused;
  mr_host_queue_save (self);
  mr_host_publish (self);
}

static void
set_hold (MrHost *self, int seat, gboolean holds)
{
  if (seat == MR_NO_SEAT)
    self->screen_holds = holds;
  else
    self->seats[seat].holds = holds;
  if (mr_host_update_clock (self))
    mr_host_publish (self);
  else
    mr_host_go_on (self);
}

static gboolean
grant (MrHost *self, const MrAsker *asker, const MrRequest *request, MrReply *reply, GError **error)
{
  int seat = asker->seat;

  switch (request->kind)
    {
    case MR_REQUEST_PLAY:
    case MR_REQUEST_DRAW:
      return take_turn (self, asker, request, &reply->refusal, error);
    case MR_REQUEST_DRAFT:
      return check_turn (self, seat, request, error)
             && show_draft (self, asker, &request->table, &reply->refusal, error);
    case MR_REQUEST_READY:
      return set_ready (self, seat, request, error);
    case MR_REQUEST_PAUSE:
      set_paused (self, request->on);
      return TRUE;
    case MR_REQUEST_HOLD:
      set_hold (self, seat, request->on);
      return TRUE;
    case MR_REQUEST_RETRY:
      if (self->fault == NULL)
        return TRUE;
      mr_host_begin_turn (self);
      break;
    case MR_REQUEST_REACT:
      if (seat == MR_NO_SEAT || request->reaction == MR_REACTION_NONE)
        return TRUE;
      self->seats[seat].reaction = request->reaction;
      self->seats[seat].n_reactions++;
      break;
    case MR_REQUEST_DECIDE:
      mr_host_decide_absence (self, request->seat, request->choice);
      return TRUE;
    case MR_REQUEST_HINT:
    case MR_N_REQUESTS:
    default:
      g_return_val_if_reached (TRUE);
    }
  mr_host_publish (self);
  return TRUE;
}

static gboolean
check_right (const MrAsker *asker, const MrRequest *request, GError **error)
{
  if (!asker->manages && request->kind == MR_REQUEST_DECIDE)
    return forbid (error, MR_LINK_ERROR_NOT_ALLOWED, N_ ("Only the host can decide that."));
  if (!asker->manages && asker->seat == MR_NO_SEAT && request->kind != MR_REQUEST_RETRY)
    return forbid (error, MR_LINK_ERROR_NOT_ALLOWED, N_ ("You are only watching this match."));
  return TRUE;
}

static void
return_error (GTask *task, const GError *error, const char *language)
{
  GError *translated;

  mr_language_enter (language);
  translated =
      g_error_new_literal (error->domain, error->code,
                           error->domain == MR_LINK_ERROR ? _ (error->message) : error->message);
  mr_language_leave ();
  g_task_return_error (task, translated);
}

/* The asker's language is entered only for a moment, since the host's own screen follows each
 * change from in here. */
void
mr_host_answer (MrHost *self, const MrAsker *asker, const MrRequest *request, GTask *task)
{
  G_GNUC_UNUSED g_autoptr (MrHost) alive = g_object_ref (self);
  g_autoptr (MrReply) reply = mr_reply_new ();
  gboolean is_hint = request->kind == MR_REQUEST_HINT;
  g_autoptr (GError) error = NULL;

  if (!check_right (asker, request, &error)
      || !(is_hint ? seek_hint (self, asker->seat, request, task, &error)
                   : grant (self, asker, request, reply, &error)))
    return_error (task, error, asker->language);
  else if (!is_hint)
    mr_reply_return (g_steal_pointer (&reply), task);
}
