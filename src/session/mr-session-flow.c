/* Catching up with the host. It may be several turns ahead, and each is shown in its turn. */

#include "mr-session-private.h"
#include "mr-time.h"

/* The pause before a round's first turn and after its last, in ordinary pauses. */
#define LONG_PAUSE 3
#define HANDOVER_MS 3000
/* A window that is hidden animates nothing, and must not keep guests waiting. */
#define MOST_SHARED_PLAYBACK_MS 15000

static MrView *
get_latest (MrSession *self)
{
  return mr_link_get_view (self->link);
}

static void
on_delay_over (gpointer data)
{
  MrSession *self = data;

  self->delay = 0;
  self->delay_is_over = TRUE;
  mr_session_advance (self);
}

static void
enter (MrSession *self, MrSessionPhase phase)
{
  g_clear_handle_id (&self->delay, g_source_remove);
  self->delay_is_over = FALSE;
  self->phase = phase;
  self->curtain = FALSE;
  self->sending = FALSE;
}

static void
enter_for (MrSession *self, MrSessionPhase phase, guint milliseconds)
{
  enter (self, phase);
  self->delay = mr_time_after (milliseconds, on_delay_over, self);
}

/* However quickly a computer decides, the eye needs a moment to see whose turn it is. */
static void
enter_waiting (MrSession *self)
{
  enter_for (self, MR_SESSION_WAITING, self->pace * (self->n_shown == 0 ? LONG_PAUSE : 1));
}

static void
on_tick (gpointer data)
{
  MrSession *self = data;

  self->tick = 0;
  mr_session_advance (self);
}

static void
refresh (MrSession *self)
{
  MrView *latest = get_latest (self);
  guint left;

  if (self->phase == MR_SESSION_LOBBY || self->n_shown >= latest->log->len)
    {
      mr_view_ref (latest);
      mr_view_unref (self->view);
      self->view = latest;
    }
  else if (self->view->serial != latest->serial || self->view->seat != latest->seat
           || self->view->log->len != self->n_shown)
    {
      g_autoptr (MrView) last = self->view;

      self->view = mr_view_rewind (latest, self->n_shown);
    }

  /* Wakes just as the seconds shown change. */
  g_clear_handle_id (&self->tick, g_source_remove);
  left = mr_view_get_ms_left (self->view);
  if (self->view->clock_runs && left > 0)
    {
      guint counted = left > self->view->bank_ms ? left - self->view->bank_ms : left;

      self->tick = mr_time_after ((counted - 1) % 1000 + 1, on_tick, self);
    }
  mr_session_notify_changes (self);
}

static MrLink *
find_link (MrSession *self, guint seat)
{
  for (guint i = 0; i < self->links->len; i++)
    if (mr_link_get_view (self->links->pdata[i])->seat == (int) seat)
      return self->links->pdata[i];
  return NULL;
}

gboolean
mr_session_is_here (MrSession *self, guint seat)
{
  return find_link (self, seat) != NULL;
}

static gboolean
can_show_from (const MrView *view, guint index)
{
  for (guint i = MAX (index, 1) - 1; i < view->log->len; i++)
    if (!mr_view_get_turn (view, i)->has_table)
      return index == view->log->len;
  return index <= view->log->len;
}

static void
begin_round (MrSession *self, gboolean from_the_deal)
{
  const MrView *latest = get_latest (self);

  self->match = latest->match;
  self->round = latest->round;
  self->n_shown = from_the_deal && can_show_from (latest, 0) ? 0 : latest->log->len;
  self->owes_last_look = self->paused_here = self->has_draft = self->stays = FALSE;
  if (mr_session_is_here (self, latest->to_move))
    self->link = find_link (self, latest->to_move);
  enter_waiting (self);
  refresh (self);
  g_signal_emit (self, mr_session_signals[MR_SESSION_ROUND_BEGUN], 0);
}

static void
tell_of_turn (MrSession *self, gboolean own)
{
  g_autoptr (MrView) view = NULL;

  self->has_draft = FALSE;
  self->owes_last_look = !own;
  refresh (self);
  view = mr_view_ref (self->view);
  g_signal_emit (self, mr_session_signals[MR_SESSION_TURN_SHOWN], 0,
                 mr_view_get_turn (view, view->log->len - 1), own);
}

static void
show_own_turn (MrSession *self, const MrLoggedTurn *turn)
{
  self->n_shown++;
  self->stays = turn->action == MR_ACTION_DRAW_AND_STAY;
  if (self->n_people > 1 && turn->n_drawn > 0 && !self->stays)
    enter_for (self, MR_SESSION_HANDOVER, HANDOVER_MS);
  else
    enter_waiting (self);
  tell_of_turn (self, TRUE);
  mr_session_save_board (self);
}

static gboolean
is_held (MrSession *self)
{
  return mr_session_get_paused (self) || !self->on_screen;
}

static gboolean
show_next_turn (MrSession *self, const MrView *latest)
{
  const MrLoggedTurn *turn = mr_view_get_turn (latest, self->n_shown);
  const MrSeatInfo *seat = &latest->seats[turn->seat];

  if (self->phase == MR_SESSION_TURN && (int) turn->seat == latest->seat)
    {
      show_own_turn (self, turn);
      return TRUE;
    }
  if (self->phase != MR_SESSION_WAITING)
    enter_waiting (self);
  if (is_held (self) || (!self->delay_is_over && (seat->level != NULL || seat->stand_in)))
    return FALSE;
  self->n_shown++;
  if (latest->has_guests)
    enter_for (self, MR_SESSION_PLAYBACK, MOST_SHARED_PLAYBACK_MS);
  else
    enter (self, MR_SESSION_PLAYBACK);
  tell_of_turn (self, FALSE);
  return TRUE;
}

static void
begin_own_turn (MrSession *self, const MrView *latest)
{
  self->link = find_link (self, latest->to_move);
  enter (self, MR_SESSION_TURN);
  self->curtain = self->n_people > 1 && !self->stays;
  self->has_draft = FALSE;
  refresh (self);
  g_signal_emit (self, mr_session_signals[MR_SESSION_TURN_BEGUN], 0);
}

static gboolean
end_round (MrSession *self)
{
  if (self->phase == MR_SESSION_SCORES)
    return FALSE;
  self->paused_here &= self->owes_last_look;
  if (self->owes_last_look)
    enter_for (self, MR_SESSION_LAST_LOOK, self->pace * LONG_PAUSE);
  else
    enter (self, MR_SESSION_SCORES);
  self->owes_last_look = FALSE;
  return TRUE;
}

static void
follow_draft (MrSession *self, const MrView *latest)
{
  if (latest->has_draft == self->has_draft
      && (!self->has_draft || mr_tables_lie_alike (&latest->draft, &self->draft)))
    return;
  self->has_draft = latest->has_draft;
  self->draft = latest->draft;
  refresh (self);
  g_signal_emit (self, mr_session_signals[MR_SESSION_DRAFT_CHANGED], 0);
}

static gboolean
show_present (MrSession *self, const MrView *latest)
{
  if (latest->stage >= MR_STAGE_ROUND_OVER)
    return end_round (self);
  if (latest->fault != NULL)
    {
      if (self->phase != MR_SESSION_FAULT)
        enter (self, MR_SESSION_FAULT);
    }
  else if (mr_session_is_here (self, latest->to_move))
    {
      if (self->phase != MR_SESSION_TURN)
        begin_own_turn (self, latest);
    }
  else
    {
      if (self->phase != MR_SESSION_WAITING)
        enter_waiting (self);
      follow_draft (self, latest);
    }
  return FALSE;
}

/* Takes one step, and says whether another may follow. */
static gboolean
step (MrSession *self)
{
  g_autoptr (MrView) latest = mr_view_ref (get_latest (self));
  gboolean lingers = self->phase == MR_SESSION_PLAYBACK || self->phase == MR_SESSION_HANDOVER
                     || self->phase == MR_SESSION_LAST_LOOK;

  if (!self->begun || latest->stage == MR_STAGE_LOBBY)
    {
      self->saw_lobby |= latest->stage == MR_STAGE_LOBBY && latest->n_seats > 0;
      enter (self, MR_SESSION_LOBBY);
      return FALSE;
    }
  if (self->phase == MR_SESSION_LOBBY || latest->match != self->match
      || latest->round != self->round)
    {
      begin_round (self, self->phase != MR_SESSION_LOBBY || self->saw_lobby);
      return TRUE;
    }
  /* The screen has been out of touch for too long to show what it missed. */
  if (!can_show_from (latest, self->n_shown))
    {
      begin_round (self, FALSE);
      return TRUE;
    }
  if (lingers && (!self->delay_is_over || (self->phase == MR_SESSION_LAST_LOOK && is_held (self))))
    return FALSE;
  if (self->phase == MR_SESSION_PLAYBACK)
    /* The board has found places for the new sets since the turn was saved. */
    mr_session_save_board (self);
  if (self->n_shown < latest->log->len)
    return show_next_turn (self, latest);
  return show_present (self, latest);
}

static void
tell_of_reactions (MrSession *self)
{
  g_autoptr (MrView) latest = mr_view_ref (get_latest (self));

  for (guint seat = 0; seat < latest->n_seats; seat++)
    {
      const MrSeatInfo *info = &latest->seats[seat];
      gboolean is_new = info->n_reactions > self->n_reactions[seat];

      self->n_reactions[seat] = info->n_reactions;
      if (is_new && info->reaction != MR_REACTION_NONE)
        g_signal_emit (self, mr_session_signals[MR_SESSION_REACTED], 0, seat, info->reaction);
    }
}

static gboolean
should_hold (MrSession *self, MrLink *link)
{
  const MrView *latest = mr_link_get_view (link);

  if (!self->on_screen)
    return !latest->has_guests;
  if (self->n_people == 0)
    return self->phase != MR_SESSION_WAITING || self->n_shown < latest->log->len;
  return self->phase != MR_SESSION_TURN || self->curtain || link != self->link;
}

static void
update_holds (MrSession *self)
{
  for (guint i = 0; i < self->links->len; i++)
    {
      MrLink *link = self->links->pdata[i];
      MrRequest request = { .kind = MR_REQUEST_HOLD, .on = should_hold (self, link) };

      if (request.on == self->holds[i] || (self->n_people == 0 && self->host == NULL))
        continue;
      self->holds[i] = request.on;
      mr_link_send (link, &request, NULL, NULL, NULL);
    }
}

/* Whatever a signal's handler does in here takes effect once that handler has returned. */
void
mr_session_advance (MrSession *self)
{
  G_GNUC_UNUSED g_autoptr (MrSession) alive = g_object_ref (self);

  self->advance_again = TRUE;
  if (self->advancing)
    return;
  self->advancing = TRUE;
  while (self->advance_again)
    {
      self->advance_again = FALSE;
      if (step (self))
        {
          self->advance_again = TRUE;
          continue;
        }
      refresh (self);
      tell_of_reactions (self);
      update_holds (self);
    }
  self->advancing = FALSE;
}
