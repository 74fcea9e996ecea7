#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define MR_TYPE_CLOCK (mr_clock_get_type ())

/* A turn's countdown, which holds a timer only while it runs.
 * Properties, read-only: "seconds-left" (rounded up), "running". Signal: "expired". */
MR_AVAILABLE_IN_1_0
G_DECLARE_FINAL_TYPE (MrClock, mr_clock, MR, CLOCK, GObject)

MR_AVAILABLE_IN_1_0
MrClock *mr_clock_new (void);
MR_AVAILABLE_IN_1_0
void mr_clock_reset (MrClock *self, guint milliseconds);
MR_AVAILABLE_IN_1_0
void mr_clock_set_running (MrClock *self, gboolean running);
MR_AVAILABLE_IN_1_0
gboolean mr_clock_get_running (MrClock *self);
MR_AVAILABLE_IN_1_0
guint mr_clock_get_milliseconds_left (MrClock *self);
MR_AVAILABLE_IN_1_0
guint mr_clock_get_seconds_left (MrClock *self);

G_END_DECLS
