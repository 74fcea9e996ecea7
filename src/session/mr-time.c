#include "mr-time.h"

static const gint64 *driven;

typedef struct
{
  GSource source;
  gint64 due;
  GSourceOnceFunc function;
  gpointer user_data;
} Alarm;

gint64
mr_time_now (void)
{
  return driven != NULL ? *driven : g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

void
mr_time_follow (const gint64 *now)
{
  driven = now;
}

static gboolean
is_due (GSource *source)
{
  return mr_time_now () >= ((Alarm *) source)->due;
}

static gboolean
prepare (GSource *source, int *timeout)
{
  gint64 left = ((Alarm *) source)->due - mr_time_now ();

  *timeout = driven != NULL && left > 0 ? -1 : (int) CLAMP (left, 0, G_MAXINT);
  return left <= 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  Alarm *alarm = (Alarm *) source;

  alarm->function (alarm->user_data);
  return G_SOURCE_REMOVE;
}

guint
mr_time_after (gint64 milliseconds, GSourceOnceFunc function, gpointer user_data)
{
  static GSourceFuncs functions = { .prepare = prepare, .check = is_due, .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&functions, sizeof (Alarm));
  Alarm *alarm = (Alarm *) source;

  alarm->due = mr_time_now () + milliseconds;
  alarm->function = function;
  alarm->user_data = user_data;
  return g_source_attach (source, NULL);
}
