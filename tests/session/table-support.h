/* Hosts on a clock that the test drives. */

#pragma once

#include "mr-host-guests.h"
#include "mr-session.h"
#include "test-support.h"

#define STANDARD "{}"
#define TIMED "{'timed-turns': {'seconds': 30}}"
#define GOES_OUT "R1 R2 R3 R4 R5 R6 R7 B7 B8 B9 B10 B11 B12 B13"
#define GOING_OUT "R1 R2 R3 R4 R5 R6 R7 | B7 B8 B9 B10 B11 B12 B13"

/* Runs the main loop, for half a minute at most, until @condition holds. */
#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint watchdog = g_timeout_add_seconds (30, give_up_waiting, (gpointer) G_STRLOC);             \
                                                                                                   \
    while (!(condition))                                                                           \
      g_main_context_iteration (NULL, TRUE);                                                       \
    g_source_remove (watchdog);                                                                    \
  }                                                                                                \
  G_STMT_END

gboolean give_up_waiting (gpointer where);

/* Starts a test program whose time stands still but for pass_time(). */
void init_table_tests (int *argc, char ***argv);
void stop_time (void);
void pass_time (guint milliseconds);
/* Runs whatever is due now. */
void settle (void);

/* @seats is such as "Ann,medium,Bob": those in lower case are computers. No round is dealt. */
MrMatch *match_for (const char *rules, const char *seats, guint rounds);
/* Deals a round that seat 0 starts. Each rack, and the pool, begins with the given tiles; @racks
 * has a "|" between seats. */
void deal_tiles (MrMatch *match, const char *racks, const char *pool);

/* A callback that keeps its result in the GAsyncResult * at @place. */
void keep_result (GObject *source, GAsyncResult *result, gpointer place);

/* Sends a request about the turn in progress, and waits for the reply. */
MrReply *ask (MrLink *link, MrRequest request, GError **error);
void ask_nicely (MrLink *link, MrRequest request);
/* Makes the best play, or draws. */
void take_best_turn (MrLink *link);
