/* The life of a hosted match: the lobby, each deal, and rematches. */

#include "config.h"

#include "mr-error.h"
#include "mr-host-private.h"
#include "mr-random.h"
#include "mr-referee-search.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (MrHost, mr_host, G_TYPE_OBJECT)

enum
{
  PROP_MATCH = 1,
  PROP_AUTOSAVER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

MrRound *
mr_host_get_round (MrHost *self)
{
  return self->autosaver != NULL ? mr_match_get_current_round (self->match) : NULL;
}

MrStage
mr_host_get_stage (MrHost *self)
{
  MrRound *round = mr_host_get_round (self);

  if (round == NULL)
    return MR_STAGE_LOBBY;
  if (mr_round_get_result (round) != NULL)
    return mr_match_is_over (self->match) ? MR_STAGE_MATCH_OVER : MR_STAGE_ROUND_OVER;
  return self->paused ? MR_STAGE_PAUSED : MR_STAGE_PLAYING;
}

static gboolean
has_seat_of_kind (MrHost *self, MrSeatKind kind)
{
  for (guint seat = 0; seat < mr_match_get_n_seats (self->match); seat++)
    if (self->seats[seat].kind == kind)
      return TRUE;
  return FALSE;
}

gboolean
mr_host_has_guests (MrHost *self)
{
  return has_seat_of_kind (self, MR_SEAT_GUEST);
}

gboolean
mr_host_has_people (MrHost *self)
{
  return has_seat_of_kind (self, MR_SEAT_LOCAL) || mr_host_has_guests (self);
}

void
mr_host_publish (MrHost *self)
{
  G_GNUC_UNUSED g_autoptr (MrHost) alive = g_object_ref (self);

  mr_host_update_patience (self);
  mr_host_update_clock (self);
  self->serial++;
  g_signal_emit (self, changed_signal, 0);
  mr_host_go_on (self);
}

void
mr_host_queue_save (MrHost *self)
{
  if (self->autosaver != NULL)
    mr_autosaver_queue (self->autosaver);
}

static void
on_busy_changed (MrHost *self)
{
  G_GNUC_UNUSED g_autoptr (MrHost) alive = g_object_ref (self);

  if (!self->saving || mr_autosaver_is_busy (self->autosaver))
    return;
  self->saving = FALSE;
  g_signal_emit (self, changed_signal, 0);
  mr_host_go_on (self);
}

static void
drop_autosaver (MrHost *self)
{
  if (self->autosaver == NULL)
    return;
  /* Left to itself, it would save what remains without the clock and the board. */
  if (mr_autosaver_is_busy (self->autosaver))
    {
      self->saving = FALSE;
      mr_autosaver_flush (self->autosaver, NULL);
    }
  g_signal_handlers_disconnect_by_data (self->autosaver, self);
  g_clear_object (&self->autosaver);
}

static void
take_autosaver (MrHost *self, MrAutosaver *autosaver)
{
  self->autosaver = autosaver;
  self->saving = mr_autosaver_is_busy (autosaver);
  g_signal_connect_swapped (autosaver, "collect-view", G_CALLBACK (mr_host_collect_state), self);
  g_signal_connect_swapped (autosaver, "notify::busy", G_CALLBACK (on_busy_changed), self);
}

static void
begin_round (MrHost *self)
{
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    self->seats[seat].ready = FALSE;
  g_clear_pointer (&self->board, json_node_unref);
  self->paused = FALSE;
  self->saving = mr_autosaver_is_busy (self->autosaver);
  mr_host_begin_turn (self);
}

static GFile *
dup_match_folder (GFile *folder, guint number)
{
  g_autofree char *name = g_strdup_printf ("match-%u", number);

  return g_file_get_child (folder, name);
}

static gboolean
begin_match (MrHost *self, MrMatch *match, guint number, GError **error)
{
  g_autoptr (GFile) folder = self->folder != NULL ? dup_match_folder (self->folder, number) : NULL;
  MrAutosaver *autosaver;

  if (mr_match_get_n_rounds (match) == 0 && mr_match_start_round (match, NULL, error) == NULL)
    return FALSE;
  autosaver =
      folder != NULL ? mr_autosaver_new_in_folder (match, folder, error) : mr_autosaver_new (match);
  if (autosaver == NULL)
    return FALSE;
  drop_autosaver (self);
  g_set_object (&self->match, match);
  self->match_number = number;
  take_autosaver (self, autosaver);
  begin_round (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOSAVER]);
  return TRUE;
}

static MrMatch *
new_rematch (MrMatch *last)
{
  g_autoptr (MrReferee) referee = mr_referee_copy (mr_match_get_referee (last));
  MrMatch *match = mr_match_new (referee, mr_seed_new ());

  for (guint seat = 0; seat < mr_match_get_n_seats (last); seat++)
    {
      mr_match_add_seat (match, mr_match_get_seat_name (last, seat),
                         mr_match_get_seat_level (last, seat), NULL);
      mr_notes_set_avatar (mr_match_get_notes (match), seat,
                           mr_notes_get_avatar (mr_match_get_notes (last), seat));
    }
  mr_match_set_length (match, mr_match_get_agreed_rounds (last), mr_match_get_target (last));
  mr_match_set_hints_allowed (match, mr_match_get_hints_allowed (last));
  return match;
}

static gboolean
begin_rematch (MrHost *self, GError **error)
{
  g_autoptr (MrMatch) match = new_rematch (self->match);

  if (!begin_match (self, match, self->match_number + 1, error))
    return FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MATCH]);
  return TRUE;
}

static gboolean
is_everyone_ready (MrHost *self)
{
  gboolean anyone = FALSE;

  for (guint i = 0; i < mr_match_get_n_seats (self->match); i++)
    {
      const MrHostSeat *seat = &self->seats[i];
      gboolean awaited = seat->presence == MR_PRESENCE_HERE
                         || (seat->presence == MR_PRESENCE_DROPPED && !seat->stand_in);

      if (seat->kind != MR_SEAT_COMPUTER && awaited && !seat->ready)
        return FALSE;
      anyone |= seat->ready;
    }
  return anyone;
}

gboolean
mr_host_deal_if_ready (MrHost *self, GError **error)
{
  MrStage stage = mr_host_get_stage (self);
  gboolean done;

  if (self->stopped || stage < MR_STAGE_ROUND_OVER || !is_everyone_ready (self))
    return TRUE;
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    self->seats[seat].ready = FALSE;
  if (stage == MR_STAGE_MATCH_OVER)
    return begin_rematch (self, error);

  /* A plugin that failed to decide the match is asked again, and may now say that it is over. */
  done = mr_match_check_decided (self->match, error);
  if (!done || mr_match_is_over (self->match))
    return done;
  if (mr_match_start_round (self->match, NULL, error) == NULL)
    return FALSE;
  begin_round (self);
  return TRUE;
}

gboolean
mr_host_can_start (MrHost *self)
{
  for (guint seat = 0; seat < mr_match_get_n_seats (self->match); seat++)
    if (self->seats[seat].presence == MR_PRESENCE_VACANT)
      return FALSE;
  return TRUE;
}

gboolean
mr_host_start (MrHost *self, GError **error)
{
  if (self->autosaver != NULL)
    return TRUE;
  if (!mr_host_can_start (self))
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH,
                           _ ("A seat is still waiting for its guest."));
      return FALSE;
    }
  if (!begin_match (self, self->match, self->match_number, error))
    return FALSE;
  mr_host_publish (self);
  return TRUE;
}

void
mr_host_stop (MrHost *self)
{
  self->stopped = TRUE;
  g_cancellable_cancel (self->stopping);
  mr_host_stop_turn (self);
  mr_host_update_patience (self);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer referee, GCancellable *cancellable)
{
  g_task_return_boolean (task, mr_referee_prepare (referee, cancellable, NULL));
}

/* Under some plugins the first search is slow, and a refused draw would make it on this thread. */
static void
prepare_referee (MrHost *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->stopping, NULL, NULL);

  g_task_set_task_data (task, mr_referee_copy (mr_match_get_referee (self->match)), g_object_unref);
  g_task_run_in_thread (task, prepare_in_thread);
}

MrHost *
mr_host_new (MrMatch *match)
{
  MrHost *self = g_object_new (MR_TYPE_HOST, NULL);

  self->match = g_object_ref (match);
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    self->seats[seat].kind =
        mr_match_get_seat_level (match, seat) != NULL ? MR_SEAT_COMPUTER : MR_SEAT_LOCAL;
  prepare_referee (self);
  return self;
}

MrHost *
mr_host_new_for_rematch (MrHost *last)
{
  g_autoptr (MrMatch) match = new_rematch (last->match);
  MrHost *self = mr_host_new (match);

  self->shows_drafts = last->shows_drafts;
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (last->seats[seat].kind == MR_SEAT_GUEST)
      mr_host_open_seat (self, seat);
  return self;
}

/* Takes @autosaver, which is NULL if it could not be had. */
static MrHost *
resume (MrSavedMatch *saved, MrAutosaver *autosaver)
{
  JsonObject *state = mr_saved_match_get_view (saved);
  MrHost *self;

  if (autosaver == NULL)
    return NULL;
  self = mr_host_new (mr_saved_match_get_match (saved));
  take_autosaver (self, autosaver);
  mr_host_restore_table (self, state);
  mr_host_begin_turn (self);
  mr_host_restore_clock (self, state);
  /* Guests have yet to come back, which stops their clocks in any case. */
  if (has_seat_of_kind (self, MR_SEAT_LOCAL) && self->clock.turn > 0)
    self->paused = TRUE;
  mr_host_publish (self);
  return self;
}

MrHost *
mr_host_new_for_saved (MrSavedMatch *saved, GError **error)
{
  return resume (saved, mr_autosaver_resume (saved, error));
}

static guint
find_last_match (GFile *folder)
{
  for (guint number = 0;; number++)
    {
      g_autoptr (GFile) next = dup_match_folder (folder, number + 1);

      if (!mr_folder_holds_match (next))
        return number;
    }
}

MrHost *
mr_host_new_in_folder (MrMatch *match, GFile *folder, GError **error)
{
  guint number = find_last_match (folder);
  g_autoptr (GFile) last = dup_match_folder (folder, number);
  g_autoptr (MrSavedMatch) saved = number > 0 ? mr_saved_match_load (last, error) : NULL;
  MrHost *self = NULL;

  if (number == 0)
    self = mr_host_new (match);
  else if (saved != NULL)
    self = resume (saved, mr_autosaver_resume_in_folder (saved, error));
  if (self == NULL)
    return NULL;
  self->folder = g_object_ref (folder);
  self->match_number = MAX (number, 1);
  return self;
}

void
mr_host_set_shows_drafts (MrHost *self, gboolean shows)
{
  self->shows_drafts = shows;
  mr_host_queue_save (self);
  mr_host_publish (self);
}

MrMatch *
mr_host_get_match (MrHost *self)
{
  return self->match;
}

MrAutosaver *
mr_host_get_autosaver (MrHost *self)
{
  return self->autosaver;
}

MrSeatKind
mr_host_get_seat_kind (MrHost *self, guint seat)
{
  g_return_val_if_fail (seat < mr_match_get_n_seats (self->match), MR_SEAT_COMPUTER);

  return self->seats[seat].kind;
}

const GError *
mr_host_get_trouble (MrHost *self)
{
  if (self->fault != NULL || self->autosaver == NULL)
    return self->fault;
  return mr_autosaver_get_problem (self->autosaver);
}

guint64
mr_host_get_serial (MrHost *self)
{
  return self->serial;
}

gboolean
mr_host_is_saving (MrHost *self)
{
  return self->saving;
}

static void
mr_host_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrHost *self = MR_HOST (object);

  g_value_set_object (value, id == PROP_MATCH ? (gpointer) self->match : self->autosaver);
}

static void
mr_host_dispose (GObject *object)
{
  MrHost *self = MR_HOST (object);

  mr_host_stop (self);
  drop_autosaver (self);
  G_OBJECT_CLASS (mr_host_parent_class)->dispose (object);
}

static void
mr_host_finalize (GObject *object)
{
  MrHost *self = MR_HOST (object);

  g_clear_object (&self->turn_referee);
  g_clear_object (&self->match);
  g_clear_object (&self->folder);
  g_clear_object (&self->stopping);
  g_clear_pointer (&self->board, json_node_unref);
  g_clear_error (&self->fault);
  g_hash_table_unref (self->rules_by_language);
  G_OBJECT_CLASS (mr_host_parent_class)->finalize (object);
}

static void
mr_host_class_init (MrHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_host_get_property;
  object_class->dispose = mr_host_dispose;
  object_class->finalize = mr_host_finalize;
  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, MR_TYPE_MATCH, flags);
  properties[PROP_AUTOSAVER] =
      g_param_spec_object ("autosaver", NULL, NULL, MR_TYPE_AUTOSAVER, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", MR_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mr_host_init (MrHost *self)
{
  self->match_number = 1;
  self->serial = 1;
  self->stopping = g_cancellable_new ();
  self->shows_drafts = TRUE;
  self->rules_by_language =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    self->seats[seat].host = self;
}
