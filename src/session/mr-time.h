/* The time by which hosts and screens run, which a test can drive. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Monotonic milliseconds. */
gint64 mr_time_now (void);
/* Calls @function once, from the main loop. Cancel it with g_source_remove(). */
guint mr_time_after (gint64 milliseconds, GSourceOnceFunc function, gpointer user_data);
/* From now on the time is whatever *@now holds. */
void mr_time_follow (const gint64 *now);

G_END_DECLS
