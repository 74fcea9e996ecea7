/* A session as pages see it: its properties, and what the people at the screen can do. */

#include "mr-session-private.h"

#define DEFAULT_PACE 600

G_DEFINE_ENUM_TYPE (MrSessionPhase,
                    mr_session_phase,
                    G_DEFINE_ENUM_VALUE (MR_SESSION_LOBBY, "lobby"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_TURN, "turn"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_WAITING, "waiting"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_PLAYBACK, "playback"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_HANDOVER, "handover"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_LAST_LOOK, "last-look"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_SCORES, "scores"),
                    G_DEFINE_ENUM_VALUE (MR_SESSION_FAULT, "fault"))

G_DEFINE_FINAL_TYPE (MrSession, mr_session, G_TYPE_OBJECT)

enum
{
  PROP_PHASE = 1,
  PROP_VIEW,
  PROP_VIEWER,
  PROP_CURTAIN,
  PROP_RACK_SHOWN,
  PROP_PAUSED,
  PROP_SENDING,
  PROP_TIMED,
  PROP_CLOCK_RUNS,
  PROP_SECONDS_LEFT,
  PROP_IN_BANK,
  PROP_PROBLEM,
  PROP_PACE,
  PROP_ON_SCREEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
guint mr_session_signals[MR_SESSION_N_SIGNALS];

MrHost *
mr_session_get_host (MrSession *self)
{
  return self->host;
}

MrLink *
mr_session_get_link (MrSession *self)
{
  return self->link;
}

MrReferee *
mr_session_get_referee (MrSession *self)
{
  return mr_link_get_referee (self->link);
}

guint
mr_session_get_n_people (MrSession *self)
{
  return self->n_people;
}

MrSessionPhase
mr_session_get_phase (MrSession *self)
{
  return self->phase;
}

MrView *
mr_session_get_view (MrSession *self)
{
  return self->view;
}

int
mr_session_get_viewer (MrSession *self)
{
  return self->view->seat;
}

gboolean
mr_session_get_curtain (MrSession *self)
{
  return self->curtain;
}

gboolean
mr_session_get_rack_shown (MrSession *self)
{
  if (self->n_people <= 1)
    return self->n_people == 1;
  return self->phase == MR_SESSION_HANDOVER || (self->phase == MR_SESSION_TURN && !self->curtain)
         || (self->phase == MR_SESSION_WAITING && self->stays);
}

gboolean
mr_session_get_paused (MrSession *self)
{
  return self->paused_here || mr_link_get_view (self->link)->stage == MR_STAGE_PAUSED;
}

gboolean
mr_session_get_sending (MrSession *self)
{
  return self->sending;
}

gboolean
mr_session_get_timed (MrSession *self)
{
  return self->view->turn_ms > 0
         && (self->phase == MR_SESSION_TURN || self->phase == MR_SESSION_WAITING);
}

gboolean
mr_session_get_clock_runs (MrSession *self)
{
  return mr_session_get_timed (self) && self->view->clock_runs;
}

gboolean
mr_session_get_in_bank (MrSession *self)
{
  return self->view->bank_ms > 0 && mr_view_get_ms_left (self->view) <= self->view->bank_ms;
}

guint
mr_session_get_seconds_left (MrSession *self)
{
  guint left = mr_view_get_ms_left (self->view);

  if (left > self->view->bank_ms)
    left -= self->view->bank_ms;
  return (left + 999) / 1000;
}

const char *
mr_session_get_problem (MrSession *self)
{
  return mr_link_get_problem (self->link);
}

void
mr_session_set_pace (MrSession *self, guint milliseconds)
{
  self->pace = milliseconds;
  mr_session_notify_changes (self);
}

void
mr_session_set_on_screen (MrSession *self, gboolean on_screen)
{
  self->on_screen = on_screen != FALSE;
  mr_session_advance (self);
}

static void
mr_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  static gboolean (*const flags[N_PROPS]) (MrSession *) = {
    [PROP_CURTAIN] = mr_session_get_curtain, [PROP_RACK_SHOWN] = mr_session_get_rack_shown,
    [PROP_PAUSED] = mr_session_get_paused,   [PROP_SENDING] = mr_session_get_sending,
    [PROP_TIMED] = mr_session_get_timed,     [PROP_CLOCK_RUNS] = mr_session_get_clock_runs,
    [PROP_IN_BANK] = mr_session_get_in_bank,
  };
  MrSession *self = MR_SESSION (object);

  switch (id)
    {
    case PROP_PHASE:
      g_value_set_enum (value, self->phase);
      break;
    case PROP_VIEW:
      g_value_set_boxed (value, self->view);
      break;
    case PROP_VIEWER:
      g_value_set_int (value, mr_session_get_viewer (self));
      break;
    case PROP_SECONDS_LEFT:
      g_value_set_uint (value, mr_session_get_seconds_left (self));
      break;
    case PROP_PROBLEM:
      g_value_set_string (value, mr_session_get_problem (self));
      break;
    case PROP_PACE:
      g_value_set_uint (value, self->pace);
      break;
    case PROP_ON_SCREEN:
      g_value_set_boolean (value, self->on_screen);
      break;
    default:
      g_value_set_boolean (value, flags[id](self));
    }
}

static void
mr_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PACE)
    mr_session_set_pace (MR_SESSION (object), g_value_get_uint (value));
  else
    mr_session_set_on_screen (MR_SESSION (object), g_value_get_boolean (value));
}

/* Most properties follow from others, so they are compared here and not wherever one is set. */
void
mr_session_notify_changes (MrSession *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  for (guint id = 1; id < N_PROPS; id++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_value_init (&value, properties[id]->value_type);
      mr_session_get_property (G_OBJECT (self), id, &value, properties[id]);
      if (g_param_values_cmp (properties[id], &value, &self->notified[id]) == 0)
        continue;
      g_value_copy (&value, &self->notified[id]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

static MrRequest
make_request (MrSession *self, MrRequestKind kind, const MrTable *table)
{
  MrRequest request = { .kind = kind,
                        .match = self->view->match,
                        .round = self->view->round,
                        .turn = self->view->turn,
                        .has_table = table != NULL };

  if (table != NULL)
    request.table = *table;
  return request;
}

typedef struct
{
  MrSession *session;
  MrSessionPhase phase;
  guint round;
  guint turn;
  guint draft; /* which of the viewer's drafts it tells of, or 0 */
} Errand;

static void
on_answered (GObject *link, GAsyncResult *result, gpointer user_data)
{
  g_autofree Errand *errand = user_data;
  g_autoptr (MrSession) self = errand->session;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReply) reply = mr_link_send_finish (MR_LINK (link), result, &error);

  /* If the turn has ended some other way, there is nothing left to say. */
  if (self->phase != errand->phase || self->view->round != errand->round
      || self->view->turn != errand->turn)
    return;
  if (errand->draft != 0)
    {
      if (errand->draft == self->n_drafts && reply != NULL && reply->refusal.ruling != NULL)
        g_signal_emit (self, mr_session_signals[MR_SESSION_DRAFT_FLAGGED], 0,
                       reply->refusal.ruling);
      return;
    }
  if (reply == NULL)
    {
      reply = mr_reply_new ();
      reply->refusal.ruling = mr_ruling_new ();
      mr_ruling_refuse (reply->refusal.ruling, "failed", error->message);
    }
  self->sending = FALSE;
  mr_session_notify_changes (self);
  if (reply->refusal.ruling != NULL)
    g_signal_emit (self, mr_session_signals[MR_SESSION_REFUSED], 0, &reply->refusal);
}

static void
send_errand (MrSession *self, MrLink *link, const MrRequest *request)
{
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ g_object_ref (self), self->phase, request->round, request->turn,
                      request->kind == MR_REQUEST_DRAFT ? ++self->n_drafts : 0 };
  mr_link_send (link, request, NULL, on_answered, errand);
}

static gboolean
is_viewers_turn (MrSession *self)
{
  return self->phase == MR_SESSION_TURN && !self->sending;
}

static void
submit (MrSession *self, MrRequestKind kind, const MrTable *table)
{
  G_GNUC_UNUSED g_autoptr (MrSession) alive = g_object_ref (self);
  MrRequest request = make_request (self, kind, table);

  if (!is_viewers_turn (self) || self->curtain)
    return;
  self->sending = TRUE;
  send_errand (self, self->link, &request);
  mr_session_notify_changes (self);
}

void
mr_session_play (MrSession *self, const MrTable *table)
{
  submit (self, MR_REQUEST_PLAY, table);
}

void
mr_session_draw (MrSession *self)
{
  submit (self, MR_REQUEST_DRAW, self->has_draft ? &self->draft : NULL);
}

void
mr_session_set_draft (MrSession *self, const MrTable *table)
{
  MrRequest request = make_request (self, MR_REQUEST_DRAFT, table);

  if (!is_viewers_turn (self))
    return;
  self->has_draft = TRUE;
  self->draft = *table;
  send_errand (self, self->link, &request);
}

static void
on_hint_answered (GObject *link, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  g_autoptr (MrReply) reply = mr_link_send_finish (MR_LINK (link), result, &error);

  if (reply == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&reply->hint), (GDestroyNotify) mr_hint_free);
}

void
mr_session_hint_async (MrSession *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  MrRequest request = make_request (self, MR_REQUEST_HINT, NULL);

  mr_link_send (self->link, &request, cancellable, on_hint_answered,
                g_task_new (self, cancellable, callback, user_data));
}

MrHint *
mr_session_hint_finish (MrSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
mr_session_lift_curtain (MrSession *self)
{
  self->curtain = FALSE;
  mr_session_advance (self);
}

static void
end_delay (MrSession *self)
{
  g_clear_handle_id (&self->delay, g_source_remove);
  self->delay_is_over = TRUE;
  mr_session_advance (self);
}

void
mr_session_end_playback (MrSession *self)
{
  if (self->phase == MR_SESSION_PLAYBACK)
    end_delay (self);
}

void
mr_session_skip (MrSession *self)
{
  if (self->phase != MR_SESSION_PLAYBACK)
    end_delay (self);
}

static void
tell_host (MrSession *self, MrRequest request)
{
  mr_link_send (self->link, &request, NULL, NULL, NULL);
}

void
mr_session_set_paused (MrSession *self, gboolean paused)
{
  G_GNUC_UNUSED g_autoptr (MrSession) alive = g_object_ref (self);
  const MrView *latest = mr_link_get_view (self->link);
  gboolean is_own_affair =
      latest->stage >= MR_STAGE_ROUND_OVER || (latest->seat == MR_NO_SEAT && !latest->manages);

  self->paused_here = paused && is_own_affair && self->phase != MR_SESSION_SCORES;
  if (!is_own_affair)
    tell_host (self, (MrRequest){ .kind = MR_REQUEST_PAUSE, .on = paused });
  mr_session_advance (self);
}

void
mr_session_stop_clock (MrSession *self)
{
  if (mr_session_get_clock_runs (self) && !self->view->has_guests)
    mr_session_set_paused (self, TRUE);
}

void
mr_session_retry (MrSession *self)
{
  if (self->phase == MR_SESSION_FAULT)
    tell_host (self, (MrRequest){ .kind = MR_REQUEST_RETRY });
}

void
mr_session_set_ready (MrSession *self)
{
  G_GNUC_UNUSED g_autoptr (MrSession) alive = g_object_ref (self);
  MrRequest request = make_request (self, MR_REQUEST_READY, NULL);

  if (self->phase != MR_SESSION_SCORES)
    return;
  request.on = self->view->stage == MR_STAGE_MATCH_OVER;
  if (request.on && self->host != NULL && mr_host_is_deserted (self->host))
    g_signal_emit (self, mr_session_signals[MR_SESSION_GUESTS_NEEDED], 0);
  else
    for (guint i = 0; i < self->links->len; i++)
      send_errand (self, self->links->pdata[i], &request);
}

void
mr_session_react (MrSession *self, MrReaction reaction)
{
  g_return_if_fail (reaction < MR_N_REACTIONS);

  tell_host (self, (MrRequest){ .kind = MR_REQUEST_REACT, .reaction = reaction });
}

void
mr_session_decide_absence (MrSession *self, guint seat, MrAbsenceChoice choice)
{
  tell_host (self, (MrRequest){ .kind = MR_REQUEST_DECIDE, .seat = seat, .choice = choice });
}

JsonNode *
mr_session_get_saved_board (MrSession *self)
{
  return mr_link_get_board (self->link);
}

void
mr_session_save_board (MrSession *self)
{
  g_autoptr (JsonNode) board = NULL;

  g_signal_emit (self, mr_session_signals[MR_SESSION_COLLECT_BOARD], 0, &board);
  if (board != NULL)
    mr_link_keep_board (self->link, board);
}

void
mr_session_begin (MrSession *self)
{
  self->begun = TRUE;
  mr_session_advance (self);
}

static void
add_link (MrSession *self, MrLink *link)
{
  g_ptr_array_add (self->links, link);
  self->n_people += mr_link_get_view (link)->seat != MR_NO_SEAT;
}

static MrSession *
follow_links (MrSession *self)
{
  self->link = self->links->pdata[0];
  self->view = mr_view_ref (mr_link_get_view (self->link));
  for (guint seat = 0; seat < self->view->n_seats; seat++)
    self->n_reactions[seat] = self->view->seats[seat].n_reactions;
  /* All the links of one screen lead to one host, and change together. */
  g_signal_connect_object (self->link, "changed", G_CALLBACK (mr_session_advance), self,
                           G_CONNECT_SWAPPED);
  mr_session_advance (self);
  return self;
}

MrSession *
mr_session_new (MrLink *link)
{
  MrSession *self = g_object_new (MR_TYPE_SESSION, NULL);

  add_link (self, g_object_ref (link));
  return follow_links (self);
}

MrSession *
mr_session_new_for_host (MrHost *host)
{
  MrSession *self = g_object_new (MR_TYPE_SESSION, NULL);

  self->host = g_object_ref (host);
  for (guint seat = 0; seat < mr_match_get_n_seats (mr_host_get_match (host)); seat++)
    if (mr_host_get_seat_kind (host, seat) == MR_SEAT_LOCAL)
      add_link (self, mr_host_new_link (host, (int) seat));
  if (self->links->len == 0)
    add_link (self, mr_host_new_link (host, MR_NO_SEAT));
  return follow_links (self);
}

static void
mr_session_finalize (GObject *object)
{
  MrSession *self = MR_SESSION (object);

  g_clear_handle_id (&self->delay, g_source_remove);
  g_clear_handle_id (&self->tick, g_source_remove);
  for (guint id = 1; id < N_PROPS; id++)
    g_value_unset (&self->notified[id]);
  g_free (self->notified);
  g_clear_pointer (&self->view, mr_view_unref);
  g_ptr_array_unref (self->links);
  g_clear_object (&self->host);
  G_OBJECT_CLASS (mr_session_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  static const char *const flags[N_PROPS] = {
    [PROP_CURTAIN] = "curtain", [PROP_RACK_SHOWN] = "rack-shown", [PROP_PAUSED] = "paused",
    [PROP_SENDING] = "sending", [PROP_TIMED] = "timed",           [PROP_CLOCK_RUNS] = "clock-runs",
    [PROP_IN_BANK] = "in-bank",
  };
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  for (guint id = 1; id < N_PROPS; id++)
    if (flags[id] != NULL)
      properties[id] = g_param_spec_boolean (flags[id], NULL, NULL, FALSE, read);
  properties[PROP_PHASE] =
      g_param_spec_enum ("phase", NULL, NULL, MR_TYPE_SESSION_PHASE, MR_SESSION_LOBBY, read);
  properties[PROP_VIEW] = g_param_spec_boxed ("view", NULL, NULL, MR_TYPE_VIEW, read);
  properties[PROP_VIEWER] =
      g_param_spec_int ("viewer", NULL, NULL, MR_NO_SEAT, MR_MAX_SEATS - 1, MR_NO_SEAT, read);
  properties[PROP_SECONDS_LEFT] =
      g_param_spec_uint ("seconds-left", NULL, NULL, 0, G_MAXUINT, 0, read);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, read);
  properties[PROP_PACE] = g_param_spec_uint ("pace", NULL, NULL, 0, G_MAXINT, DEFAULT_PACE, write);
  properties[PROP_ON_SCREEN] = g_param_spec_boolean ("on-screen", NULL, NULL, FALSE, write);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
add_signal (MrSessionSignal id, const char *name, GType result, GType first, GType second)
{
  mr_session_signals[id] =
      g_signal_new (name, MR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, result,
                    (first != G_TYPE_NONE) + (second != G_TYPE_NONE), first, second);
}

static void
mr_session_class_init (MrSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType none = G_TYPE_NONE;

  object_class->get_property = mr_session_get_property;
  object_class->set_property = mr_session_set_property;
  object_class->finalize = mr_session_finalize;
  install_properties (object_class);
  add_signal (MR_SESSION_ROUND_BEGUN, "round-begun", none, none, none);
  add_signal (MR_SESSION_TURN_BEGUN, "turn-begun", none, none, none);
  add_signal (MR_SESSION_TURN_SHOWN, "turn-shown", none, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  add_signal (MR_SESSION_DRAFT_CHANGED, "draft-changed", none, none, none);
  add_signal (MR_SESSION_DRAFT_FLAGGED, "draft-flagged", none, G_TYPE_POINTER, none);
  add_signal (MR_SESSION_REFUSED, "refused", none, G_TYPE_POINTER, none);
  add_signal (MR_SESSION_REACTED, "reacted", none, G_TYPE_UINT, G_TYPE_UINT);
  add_signal (MR_SESSION_GUESTS_NEEDED, "guests-needed", none, none, none);
  add_signal (MR_SESSION_COLLECT_BOARD, "collect-board", JSON_TYPE_NODE, none, none);
}

static void
mr_session_init (MrSession *self)
{
  self->links = g_ptr_array_new_with_free_func (g_object_unref);
  self->pace = DEFAULT_PACE;
  self->notified = g_new0 (GValue, N_PROPS);
  for (guint id = 1; id < N_PROPS; id++)
    g_value_init (&self->notified[id], properties[id]->value_type);
}
