/* The game itself, reporting its frames. With BENCH_AUTOPLAY set, it takes the person's turns too,
 * and prints "round" at each score screen. */

#include "bench-probe.h"
#include "mr-application.h"
#include "mr-install.h"
#include "mr-play-area.h"
#include "mr-window-private.h"

/* Long enough for a frame to be drawn between two turns. */
#define STEP_MILLISECONDS 25
#define STEPS_AT_SCORES 8

static void
take_turn (MrPlayArea *area)
{
  MrDraft *draft = mr_play_area_get_draft (area);
  MrPlay play;
  gboolean can_play = mr_referee_find_play (mr_draft_get_referee (draft),
                                            mr_draft_get_position (draft), NULL, &play, NULL)
                      && mr_draft_adopt (draft, &play.after);

  gtk_widget_activate_action (GTK_WIDGET (area), can_play ? "turn.end" : "turn.draw", NULL);
}

static MrPlayArea *
find_play_area (GtkWidget *widget)
{
  MrPlayArea *found = MR_IS_PLAY_AREA (widget) ? MR_PLAY_AREA (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_play_area (child);
  return found;
}

static gboolean
autoplay (gpointer application)
{
  static guint steps_at_scores;
  GtkWindow *window = gtk_application_get_active_window (application);
  MrSession *session = window != NULL ? MR_WINDOW (window)->session : NULL;

  if (session == NULL || mr_session_get_sending (session))
    return G_SOURCE_CONTINUE;
  if (mr_session_get_phase (session) == MR_SESSION_TURN)
    take_turn (find_play_area (GTK_WIDGET (window)));
  else if (mr_session_get_phase (session) != MR_SESSION_SCORES)
    mr_session_skip (session);
  else if (++steps_at_scores % STEPS_AT_SCORES == 0)
    {
      g_print ("round\n");
      mr_session_set_ready (session);
    }
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  mr_init ();
  application = mr_application_new ();
  probe_report_frames (application);
  if (g_getenv ("BENCH_AUTOPLAY") != NULL)
    g_timeout_add_full (G_PRIORITY_LOW, STEP_MILLISECONDS, autoplay, application, NULL);
  return g_application_run (application, argc, argv);
}
