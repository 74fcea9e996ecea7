#include "mr-clock.h"

#define MILLISECONDS_PER_SECOND 1000

struct _MrClock
{
  GObject parent_instance;

  gint64 microseconds_left; /* as of `since` */
  gint64 since;
  guint timer; /* 0 unless it runs */
};

G_DEFINE_FINAL_TYPE (MrClock, mr_clock, G_TYPE_OBJECT)

enum
{
  PROP_SECONDS_LEFT = 1,
  PROP_RUNNING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint expired_signal;

static void
mr_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SECONDS_LEFT)
    g_value_set_uint (value, mr_clock_get_seconds_left (MR_CLOCK (object)));
  else if (id == PROP_RUNNING)
    g_value_set_boolean (value, mr_clock_get_running (MR_CLOCK (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mr_clock_dispose (GObject *object)
{
  g_clear_handle_id (&MR_CLOCK (object)->timer, g_source_remove);
  G_OBJECT_CLASS (mr_clock_parent_class)->dispose (object);
}

static void
mr_clock_class_init (MrClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_clock_get_property;
  object_class->dispose = mr_clock_dispose;

  properties[PROP_SECONDS_LEFT] =
      g_param_spec_uint ("seconds-left", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  expired_signal = g_signal_new ("expired", MR_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mr_clock_init (MrClock *self)
{
}

/**
 * mr_clock_new:
 *
 * Returns: (transfer full): a stopped clock with no time on it
 */
MrClock *
mr_clock_new (void)
{
  return g_object_new (MR_TYPE_CLOCK, NULL);
}

static gint64
get_microseconds_left (MrClock *self)
{
  gint64 spent = self->timer != 0 ? g_get_monotonic_time () - self->since : 0;

  return MAX (0, self->microseconds_left - spent);
}

static gboolean tick (gpointer data);

/* Wakes just as the seconds shown change. */
static void
schedule_tick (MrClock *self)
{
  guint left = mr_clock_get_milliseconds_left (self);

  self->timer =
      g_timeout_add (left == 0 ? 0 : (left - 1) % MILLISECONDS_PER_SECOND + 1, tick, self);
}

static gboolean
tick (gpointer data)
{
  g_autoptr (MrClock) self = g_object_ref (data);
  gboolean expired = get_microseconds_left (self) == 0;

  if (expired)
    mr_clock_set_running (self, FALSE);
  else
    schedule_tick (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS_LEFT]);
  if (expired)
    g_signal_emit (self, expired_signal, 0);
  return G_SOURCE_REMOVE;
}

/**
 * mr_clock_reset:
 * @self: a clock
 * @milliseconds: how long is left
 *
 * Stops the clock and sets it.
 */
void
mr_clock_reset (MrClock *self, guint milliseconds)
{
  g_return_if_fail (MR_IS_CLOCK (self));

  mr_clock_set_running (self, FALSE);
  self->microseconds_left = milliseconds * G_TIME_SPAN_MILLISECOND;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS_LEFT]);
}

/**
 * mr_clock_set_running:
 * @self: a clock
 * @running: whether it counts down. With no time left, it expires at once from the main loop
 *
 * Starts or stops the clock.
 */
void
mr_clock_set_running (MrClock *self, gboolean running)
{
  g_return_if_fail (MR_IS_CLOCK (self));

  if (!running == !mr_clock_get_running (self))
    return;

  self->microseconds_left = get_microseconds_left (self);
  self->since = g_get_monotonic_time ();
  if (running)
    schedule_tick (self);
  else
    g_clear_handle_id (&self->timer, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

/**
 * mr_clock_get_running:
 * @self: a clock
 *
 * Returns: whether it is counting down
 */
gboolean
mr_clock_get_running (MrClock *self)
{
  g_return_val_if_fail (MR_IS_CLOCK (self), FALSE);

  return self->timer != 0;
}

/**
 * mr_clock_get_milliseconds_left:
 * @self: a clock
 *
 * Returns: the time left, in milliseconds
 */
guint
mr_clock_get_milliseconds_left (MrClock *self)
{
  g_return_val_if_fail (MR_IS_CLOCK (self), 0);

  return (get_microseconds_left (self) + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;
}

/**
 * mr_clock_get_seconds_left:
 * @self: a clock
 *
 * Returns: the time left in seconds, rounded up
 */
guint
mr_clock_get_seconds_left (MrClock *self)
{
  g_return_val_if_fail (MR_IS_CLOCK (self), 0);

  return (get_microseconds_left (self) + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND;
}
