#include "config.h"

#include "mr-seat-item.h"

#include "mr-arithmetic.h"
#include "mr-avatar.h"
#include "mr-level.h"
#include "mr-narration.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define LAST_TILES 3
#define SPEECH_MS 3500

enum
{
  PROP_NAME = 1,
  PROP_PORTRAIT_ID,
  PROP_TOTAL,
  PROP_SUMMARY,
  PROP_TAG,
  PROP_CLOCK,
  PROP_ARITHMETIC,
  PROP_STANDING,
  PROP_RESULT,
  PROP_N_TILES,
  PROP_SCORE,
  PROP_TIME_LEFT,
  PROP_STYLE,
  PROP_RACK,
  N_PROPS,
};

struct _MrSeatItem
{
  GObject parent_instance;

  guint seat;
  GValue values[N_PROPS];
  MrSession *session; /* of the last update, with its n_laid */
  guint n_laid;
  char *speech;
  guint speech_source;
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MrSeatItem, mr_seat_item, G_TYPE_OBJECT)

static void
set_text (MrSeatItem *self, guint id, const char *text)
{
  if (g_strcmp0 (g_value_get_string (&self->values[id]), text) == 0)
    return;
  g_value_set_string (&self->values[id], text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* For a property of any numeric type. */
static void
set_number (MrSeatItem *self, guint id, double number)
{
  g_auto (GValue) given = G_VALUE_INIT;
  GValue before = self->values[id];

  g_value_set_double (g_value_init (&given, G_TYPE_DOUBLE), number);
  g_value_transform (&given, &self->values[id]);
  if (g_param_values_cmp (properties[id], &before, &self->values[id]) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static const char *
get_absence (const MrSeatInfo *info)
{
  if (info->stand_in)
    /* Translators: a short tag on a seat: the computer plays for someone who is away. */
    return _ ("Computer plays");
  switch (info->presence)
    {
    case MR_PRESENCE_DROPPED:
      return _ ("Connection lost");
    case MR_PRESENCE_LEFT:
      /* Translators: a short tag on a seat whose player has gone. */
      return _ ("Has left");
    case MR_PRESENCE_VACANT:
      return _ ("Free seat");
    case MR_PRESENCE_HERE:
    default:
      return NULL;
    }
}

static gboolean
is_to_move (MrSeatItem *self)
{
  const MrView *view = mr_session_get_view (self->session);

  switch (mr_session_get_phase (self->session))
    {
    case MR_SESSION_PLAYBACK:
    case MR_SESSION_HANDOVER:
      return mr_view_get_turn (view, view->log->len - 1)->seat == self->seat;
    case MR_SESSION_LAST_LOOK:
    case MR_SESSION_SCORES:
      return FALSE;
    default:
      return view->to_move == self->seat;
    }
}

static void
update_clock (MrSeatItem *self, gboolean has_clock)
{
  const MrView *view = mr_session_get_view (self->session);
  guint seconds = mr_session_get_seconds_left (self->session);
  guint whole = mr_session_get_in_bank (self->session) ? view->bank_ms : view->turn_ms;
  g_autofree char *digits = g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  set_text (self, PROP_CLOCK, has_clock ? digits : NULL);
  set_number (self, PROP_TIME_LEFT, has_clock ? MIN (1, seconds * 1000.0 / MAX (whole, 1)) : 0);
}

/* The state that matters most just now, or NULL. */
static char *
dup_state (MrSeatItem *self, const MrSeatInfo *info, gboolean has_clock)
{
  guint bank = mr_session_get_view (self->session)->bank_ms / 1000;

  if (get_absence (info) != NULL)
    return g_strdup (get_absence (info));
  if (mr_session_get_phase (self->session) == MR_SESSION_SCORES)
    /* Translators: a short tag on a seat: this player is ready for the next round. */
    return info->ready && info->kind != MR_SEAT_COMPUTER ? g_strdup (_ ("Ready")) : NULL;
  if (has_clock && mr_session_get_in_bank (self->session))
    /* Translators: a short tag on a seat: the turn's own time is gone, and the reserve runs. */
    return g_strdup (_ ("Using reserve"));
  if (has_clock && bank > 0)
    /* Translators: a short tag on a seat: minutes and seconds of time in reserve. */
    return g_strdup_printf (_ ("Reserve %1$u:%2$02u"), bank / 60, bank % 60);
  return NULL;
}

static void
update_summary (MrSeatItem *self, const MrSeatInfo *info, guint n_tiles, const char *state)
{
  g_autofree char *count = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
  g_autofree char *score = g_strdup_printf (_ ("Score: %d"), info->total);
  g_autofree char *summary = NULL;
  MrLevel level;

  if (info->level != NULL && mr_level_parse (info->level, MR_N_LEVELS, &level, NULL))
    state = mr_level_get_title (level);
  /* Translators: whether a player has made their opening play. */
  summary = g_strjoin (", ", info->name, count, info->opened ? _ ("Opened") : _ ("Not opened"),
                       score, state, NULL);
  set_text (self, PROP_SUMMARY, summary);
}

static void
update_style (
    MrSeatItem *self, const MrSeatInfo *info, guint n_tiles, gboolean has_clock, const char *state)
{
  const MrView *view = mr_session_get_view (self->session);
  gboolean scored = mr_session_get_phase (self->session) == MR_SESSION_SCORES;
  const struct
  {
    const char *name;
    gboolean applies;
  } classes[] = {
    { "to-move", is_to_move (self) },
    { "winner", scored && mr_view_has_won (view, self->seat) },
    { "unopened", !scored && !info->opened },
    { "last-tiles", !scored && n_tiles > 0 && n_tiles <= LAST_TILES },
    { "away", get_absence (info) != NULL },
    { "has-state", state != NULL },
    { "speaking", self->speech != NULL },
    { "hurry", has_clock && mr_session_get_seconds_left (self->session) <= MR_LOW_SECONDS },
  };
  const char *style[G_N_ELEMENTS (classes) + 1] = { NULL };
  const char *const *before = g_value_get_boxed (&self->values[PROP_STYLE]);

  for (guint i = 0, n = 0; i < G_N_ELEMENTS (classes); i++)
    if (classes[i].applies)
      style[n++] = classes[i].name;
  if (before != NULL && g_strv_equal (before, style))
    return;
  g_value_set_boxed (&self->values[PROP_STYLE], style);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STYLE]);
}

static void
update_result (MrSeatItem *self, const MrView *view, const MrResult *result)
{
  const MrSeatInfo *info = &view->seats[self->seat];
  const MrSetup *setup = mr_referee_get_setup (mr_session_get_referee (self->session));
  g_autofree char *arithmetic = mr_dup_arithmetic (setup, result, self->seat, &info->rack);
  g_autofree char *score = mr_format_score (result->scores[self->seat]);
  g_autofree char *total = mr_format_score (info->total);
  /* Translators: %s is a player's score for the whole match, such as "+24". */
  g_autofree char *standing = g_strdup_printf (_ ("Total %s"), total);
  g_autofree char *spoken = g_strjoin (", ", info->name, score, NULL);
  MrTiles rack = info->rack;

  mr_tiles_sort_by_number (&rack);
  g_value_set_boxed (&self->values[PROP_RACK], &rack);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RACK]);
  set_number (self, PROP_SCORE, result->scores[self->seat]);
  set_text (self, PROP_ARITHMETIC, arithmetic);
  set_text (self, PROP_STANDING, standing);
  set_text (self, PROP_RESULT, spoken);
}

static void
refresh (MrSeatItem *self)
{
  const MrView *view = mr_session_get_view (self->session);
  const MrSeatInfo *info = &view->seats[self->seat];
  MrSessionPhase phase = mr_session_get_phase (self->session);
  gboolean has_clock = mr_session_get_timed (self->session) && is_to_move (self)
                       && (phase == MR_SESSION_TURN || phase == MR_SESSION_WAITING);
  guint n_tiles = info->n_tiles - MIN (self->n_laid, info->n_tiles);
  g_autofree char *state = dup_state (self, info, has_clock);
  g_autofree char *total = mr_format_score (info->total);
  const char *tag = self->speech != NULL ? self->speech : state;

  if (tag == NULL && !info->opened && phase != MR_SESSION_SCORES)
    tag = _ ("Not opened");
  set_text (self, PROP_NAME, info->name);
  set_text (self, PROP_PORTRAIT_ID, mr_portrait_choose (info->level, info->avatar, info->name));
  set_text (self, PROP_TOTAL, total);
  set_text (self, PROP_TAG, tag);
  set_number (self, PROP_N_TILES, n_tiles);
  update_clock (self, has_clock);
  update_summary (self, info, n_tiles, state);
  update_style (self, info, n_tiles, has_clock, state);
  if (phase == MR_SESSION_SCORES)
    update_result (self, view, mr_view_get_result (view));
}

static void
mr_seat_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&MR_SEAT_ITEM (object)->values[id], value);
}

static void
mr_seat_item_finalize (GObject *object)
{
  MrSeatItem *self = MR_SEAT_ITEM (object);

  for (guint id = 1; id < N_PROPS; id++)
    g_value_unset (&self->values[id]);
  g_clear_handle_id (&self->speech_source, g_source_remove);
  g_clear_object (&self->session);
  g_free (self->speech);
  G_OBJECT_CLASS (mr_seat_item_parent_class)->finalize (object);
}

static void
mr_seat_item_class_init (MrSeatItemClass *klass)
{
  static const char *const texts[] = {
    [PROP_NAME] = "name",
    [PROP_PORTRAIT_ID] = "portrait-id",
    [PROP_TOTAL] = "total",
    [PROP_SUMMARY] = "summary",
    [PROP_TAG] = "tag",
    [PROP_CLOCK] = "clock",
    [PROP_ARITHMETIC] = "arithmetic",
    [PROP_STANDING] = "standing",
    [PROP_RESULT] = "result",
  };
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = mr_seat_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = mr_seat_item_finalize;
  for (guint id = 1; id < G_N_ELEMENTS (texts); id++)
    properties[id] = g_param_spec_string (texts[id], NULL, NULL, NULL, flags);
  properties[PROP_N_TILES] = g_param_spec_uint ("n-tiles", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_SCORE] = g_param_spec_int ("score", NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  properties[PROP_TIME_LEFT] = g_param_spec_double ("time-left", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_STYLE] = g_param_spec_boxed ("style", NULL, NULL, G_TYPE_STRV, flags);
  properties[PROP_RACK] = g_param_spec_boxed ("rack", NULL, NULL, MR_TYPE_TILES, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
mr_seat_item_init (MrSeatItem *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_value_init (&self->values[id], properties[id]->value_type);
}

MrSeatItem *
mr_seat_item_new (guint seat)
{
  MrSeatItem *self = g_object_new (MR_TYPE_SEAT_ITEM, NULL);

  self->seat = seat;
  return self;
}

void
mr_seat_item_update (MrSeatItem *self, MrSession *session, guint n_laid)
{
  g_set_object (&self->session, session);
  self->n_laid = n_laid;
  refresh (self);
}

static void
on_speech_over (gpointer user_data)
{
  MrSeatItem *self = user_data;

  self->speech_source = 0;
  g_clear_pointer (&self->speech, g_free);
  refresh (self);
}

void
mr_seat_item_say (MrSeatItem *self, const char *words)
{
  g_free (self->speech);
  self->speech = g_strdup (words);
  g_clear_handle_id (&self->speech_source, g_source_remove);
  self->speech_source = g_timeout_add_once (SPEECH_MS, on_speech_over, self);
  refresh (self);
}
