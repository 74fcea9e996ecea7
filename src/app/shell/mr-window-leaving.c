/* Leaving a match with none of its turns lost. */

#include "config.h"

#include "mr-play-page.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

/* Counted by reference, since it passes from one dialog to the next. */
typedef struct
{
  MrWindow *window;
  MrLeaveFunc go; /* NULL if the match is only being saved */
  gpointer object;
} Departure;

static Departure *
departure_new (MrWindow *window, MrLeaveFunc go, gpointer object)
{
  Departure *departure = g_rc_box_new (Departure);

  *departure = (Departure){ NULL, go, object != NULL ? g_object_ref (object) : NULL };
  g_set_weak_pointer (&departure->window, window);
  return departure;
}

static void
departure_clear (gpointer data)
{
  Departure *departure = data;

  g_clear_weak_pointer (&departure->window);
  g_clear_object (&departure->object);
}

static void
departure_unref (gpointer departure)
{
  g_rc_box_release_full (departure, departure_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Departure, departure_unref)

gboolean
mr_window_save_match (MrWindow *self, GError **error)
{
  MrAutosaver *autosaver = mr_window_get_autosaver (self);
  MrPage *root = mr_navigator_get_root_page (GTK_WIDGET (self));

  if (MR_IS_PLAY_PAGE (root))
    mr_play_page_save (MR_PLAY_PAGE (root));
  return autosaver == NULL || mr_autosaver_flush (autosaver, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Departure) departure = user_data;
  g_autoptr (GError) error = NULL;
  GtkWidget *window = GTK_WIDGET (departure->window);
  gboolean saved = mr_autosaver_save_as_finish (MR_AUTOSAVER (source), result, &error);

  g_application_release (g_application_get_default ());
  if (mr_navigator_from_widget (window) == NULL)
    return;
  if (!saved)
    {
      mr_navigator_show_error (window, _ ("Could Not Save the Match"), error);
      return;
    }
  mr_navigator_toast (window, _ ("Match saved"));
  if (departure->go != NULL)
    departure->go (departure->window, departure->object);
}

static void
on_file_chosen (GtkWidget *window, GFile *file, gpointer departure)
{
  MrWindow *self = MR_WINDOW (window);

  if (mr_window_get_autosaver (self) == NULL)
    return;
  g_application_hold (g_application_get_default ());
  mr_session_save_board (self->session);
  mr_autosaver_save_as_async (mr_window_get_autosaver (self), file, NULL, on_saved,
                              g_rc_box_acquire (departure));
}

static void
choose_file (GtkWidget *window, Departure *departure)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d.meldrack");

  mr_dialog_save_file (window, _ ("Save the Match"), name, on_file_chosen,
                       g_rc_box_acquire (departure), departure_unref);
}

void
mr_window_save_match_as (MrWindow *self)
{
  g_autoptr (Departure) departure = departure_new (self, NULL, NULL);

  choose_file (GTK_WIDGET (self), departure);
}

static void
on_save_answered (GtkWidget *window, gboolean accepted, gpointer departure)
{
  MR_WINDOW (window)->asking_to_leave = FALSE;
  if (accepted)
    choose_file (window, departure);
}

static gboolean
depart (gpointer user_data)
{
  Departure *departure = user_data;

  if (mr_navigator_from_widget (GTK_WIDGET (departure->window)) != NULL)
    departure->go (departure->window, departure->object);
  return G_SOURCE_REMOVE;
}

/* Later, since the window must not be destroyed from within its own dialog. */
static void
on_turns_given_up (GtkWidget *window, gboolean accepted, gpointer departure)
{
  MR_WINDOW (window)->asking_to_leave = FALSE;
  g_idle_add_full (G_PRIORITY_DEFAULT, depart, g_rc_box_acquire (departure), departure_unref);
}

void
mr_window_when_saved (MrWindow *self, MrLeaveFunc go, gpointer object)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (mr_window_save_match (self, &error))
    {
      go (self, object);
      return;
    }
  if (self->asking_to_leave)
    return;
  self->asking_to_leave = TRUE;
  mr_session_stop_clock (self->session);
  body = g_strconcat (
      _ ("The latest turns could not be saved. They will be lost unless you save the match somewhere else."),
      "\n\n", error->message, NULL);
  mr_dialog_ask (GTK_WIDGET (self),
                 &(MrQuestion){ .heading = _ ("Save the Match Somewhere Else?"),
                                .body = body,
                                .accept = _ ("_Save As…"),
                                .discard = _ ("_Leave Anyway"),
                                .discarded = on_turns_given_up },
                 on_save_answered, departure_new (self, go, object), departure_unref);
}

static void
on_leave_answered (GtkWidget *window, gboolean accepted, gpointer user_data)
{
  Departure *departure = user_data;

  if (accepted)
    mr_window_when_saved (departure->window, departure->go, departure->object);
}

void
mr_window_leave_match (MrWindow *self, MrLeaveFunc go, gpointer object)
{
  MrView *view =
      self->session != NULL ? mr_link_get_view (mr_session_get_link (self->session)) : NULL;
  gboolean hosts = mr_window_get_host (self) != NULL;

  if (view == NULL || !view->has_guests || view->stage == MR_STAGE_LOBBY
      || view->stage == MR_STAGE_MATCH_OVER || (!hosts && view->seat == MR_NO_SEAT))
    {
      mr_window_when_saved (self, go, object);
      return;
    }
  mr_dialog_ask (
      GTK_WIDGET (self),
      &(MrQuestion){
          .heading = _ ("Leave This Table?"),
          .body =
              hosts
                  ? _ (
                      "Your guests cannot play on until you continue this match from Past Matches.")
                  : _ (
                      "The others will see that you have left. To come back, you will need the host to give you a seat."),
          .accept = _ ("_Leave"),
          .destructive = TRUE },
      on_leave_answered, departure_new (self, go, object), departure_unref);
}
