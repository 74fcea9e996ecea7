/* One turn after another: the clock for a person, and thinking for a computer. */

#include "mr-host-private.h"
#include "mr-time.h"

/* So that being killed gives back no more time than this. */
#define SAVE_EVERY_MS 2000

static MrHostSeat *
get_mover (MrHost *self)
{
  return &self->seats[mr_round_get_state (mr_host_get_round (self))->seat];
}

static gboolean
is_computers_turn (MrHost *self)
{
  return get_mover (self)->kind == MR_SEAT_COMPUTER || get_mover (self)->stand_in;
}

static gboolean
is_in_play (MrHost *self)
{
  return mr_host_get_stage (self) == MR_STAGE_PLAYING && self->fault == NULL && !self->stopped;
}

static void
stop_thinking (MrHost *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  self->decided = FALSE;
}

static void
fail (MrHost *self, GError *error)
{
  stop_thinking (self);
  g_clear_error (&self->fault);
  self->fault = error;
}

guint
mr_host_get_ms_used (MrHost *self)
{
  const MrTurnClock *clock = &self->clock;
  gint64 used = clock->used + (clock->runs ? mr_time_now () - clock->since : 0);

  return MIN (used, clock->turn > 0 ? (gint64) clock->turn + clock->bank : G_MAXINT);
}

static void
ring_bell (MrHost *self)
{
  MrRound *round = mr_host_get_round (self);
  GError *error = NULL;

  mr_round_set_time_used (round, mr_host_get_ms_used (self));
  if (mr_round_time_out (round, self->has_draft ? &self->draft : NULL, &error))
    mr_host_end_turn (self);
  else
    fail (self, error);
  mr_host_publish (self);
}

static void on_alarm (gpointer data);

static void
set_alarm (MrHost *self)
{
  MrTurnClock *clock = &self->clock;
  guint left = clock->turn + clock->bank - mr_host_get_ms_used (self);

  clock->alarm = mr_time_after (MIN (left, SAVE_EVERY_MS), on_alarm, self);
}

static void
on_alarm (gpointer data)
{
  MrHost *self = data;

  self->clock.alarm = 0;
  if (mr_host_get_ms_used (self) >= self->clock.turn + self->clock.bank)
    {
      ring_bell (self);
      return;
    }
  set_alarm (self);
  mr_host_queue_save (self);
}

static void
set_clock_runs (MrHost *self, gboolean runs)
{
  MrTurnClock *clock = &self->clock;

  clock->used = mr_host_get_ms_used (self);
  clock->since = mr_time_now ();
  clock->runs = runs;
  g_clear_handle_id (&clock->alarm, g_source_remove);
  if (runs && clock->turn > 0)
    set_alarm (self);
}

/* An untimed turn is measured too, for plugins that ask. Says whether a view would differ. */
gboolean
mr_host_update_clock (MrHost *self)
{
  gboolean runs = is_in_play (self) && !is_computers_turn (self)
                  && get_mover (self)->presence == MR_PRESENCE_HERE
                  && (!get_mover (self)->holds || self->clock.hold_is_over);

  if (runs == self->clock.runs)
    return FALSE;
  set_clock_runs (self, runs);
  return self->clock.turn > 0;
}

static void
on_hold_over (gpointer data)
{
  MrHost *self = data;

  self->clock.hold_alarm = 0;
  self->clock.hold_is_over = TRUE;
  if (mr_host_update_clock (self))
    mr_host_publish (self);
}

void
mr_host_stop_turn (MrHost *self)
{
  stop_thinking (self);
  set_clock_runs (self, FALSE);
  g_clear_handle_id (&self->clock.hold_alarm, g_source_remove);
}

guint
mr_host_count_draw (MrHost *self)
{
  g_autoptr (MrDraw) draw = NULL;

  if (get_mover (self)->kind != MR_SEAT_COMPUTER)
    draw = mr_round_preview_draw (mr_host_get_round (self), self->has_draft ? &self->draft : NULL,
                                  NULL);
  return draw != NULL ? mr_draw_get_tiles (draw) : 1;
}

static void
begin_move (MrHost *self, gboolean same_turn)
{
  MrRound *round = mr_host_get_round (self);
  GError *error = NULL;

  mr_host_stop_turn (self);
  g_clear_error (&self->fault);
  g_clear_object (&self->turn_referee);
  self->has_draft = FALSE;
  if (!same_turn)
    self->clock = (MrTurnClock){ 0 };
  if (mr_round_get_state (round)->over)
    return;
  self->turn_referee = mr_round_dup_turn_referee (round);
  self->draw_tiles = self->giving_up_tiles = mr_host_count_draw (self);
  if (!same_turn && mr_host_has_people (self)
      && !mr_round_time_turn (round, &self->clock.turn, &self->clock.bank, &error))
    fail (self, error);
  if (get_mover (self)->kind == MR_SEAT_GUEST && self->clock.turn > 0 && !self->clock.hold_is_over)
    self->clock.hold_alarm = mr_time_after (MR_MOST_HOLD_SECONDS * 1000, on_hold_over, self);
}

void
mr_host_begin_turn (MrHost *self)
{
  begin_move (self, FALSE);
}

void
mr_host_end_turn (MrHost *self)
{
  self->saving = mr_autosaver_is_busy (self->autosaver);
  begin_move (self, mr_round_get_drawn (mr_host_get_round (self))->len > 0);
}

typedef struct
{
  MrHost *host; /* alive unless the job was cancelled */
  GCancellable *cancellable;
} Thought;

static void
on_decided (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Thought *thought = user_data;
  g_autoptr (GCancellable) cancellable = thought->cancellable;
  MrHost *self = thought->host;
  GError *error = NULL;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  self->decided = mr_player_decide_finish (result, &self->decision, &error);
  if (self->decided)
    {
      mr_host_go_on (self);
      return;
    }
  fail (self, error);
  mr_host_publish (self);
}

static gboolean
start_thinking (MrHost *self, GError **error)
{
  MrRound *round = mr_host_get_round (self);
  const char *name = mr_match_get_seat_level (self->match, mr_round_get_state (round)->seat);
  MrLevel level = MR_LEVEL_DEFAULT;
  Thought *thought;

  if (name != NULL && !mr_level_parse (name, MR_N_LEVELS, &level, error))
    return FALSE;
  self->thinking = g_cancellable_new ();
  thought = g_new (Thought, 1);
  *thought = (Thought){ self, g_object_ref (self->thinking) };
  mr_player_decide_async (level, round, self->thinking, on_decided, thought);
  return TRUE;
}

static gboolean
make_computers_move (MrHost *self, GError **error)
{
  MrRound *round = mr_host_get_round (self);

  if (get_mover (self)->stand_in)
    mr_match_note_covered (self->match, mr_round_get_state (round)->seat);
  mr_round_set_time_used (round, 0);
  if (!mr_decision_apply (&self->decision, round, error))
    return FALSE;
  mr_host_end_turn (self);
  return TRUE;
}

/* A computer stays at most a turn ahead of the disk, and plays for nobody in an empty room. */
static gboolean
may_computer_move (MrHost *self)
{
  if (self->saving)
    return FALSE;
  if (!mr_host_has_people (self))
    return !self->screen_holds;
  return !get_mover (self)->stand_in || mr_host_is_anyone_here (self);
}

void
mr_host_go_on (MrHost *self)
{
  GError *error = NULL;

  if (!is_in_play (self))
    return;
  if (!is_computers_turn (self))
    {
      stop_thinking (self);
      return;
    }
  if (self->thinking == NULL ? start_thinking (self, &error)
                             : !self->decided || !may_computer_move (self))
    return;
  if (error != NULL || !make_computers_move (self, &error))
    fail (self, error);
  mr_host_publish (self);
}
