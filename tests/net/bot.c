/* A guest with a screen but no window. It joins with the invitation in its argument, or goes back
 * to its seat, plays the hinted turns, and prints how the match ended. */

#include "meldrack.h"
#include "mr-guest.h"
#include "mr-session.h"
#include "mr-wire.h"

#include <stdio.h>

static void
keep (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static MrGuest *
join (const char *invitation, GError **error)
{
  static const MrGuestProfile profile = { "Bot" };
  g_autoptr (GAsyncResult) result = NULL;

  mr_guest_join_async (invitation, &profile, NULL, keep, &result);
  await (&result);
  return mr_guest_join_finish (result, error);
}

static void
take_turn (MrSession *session)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MrHint) hint = NULL;
  guint turn = mr_session_get_view (session)->turn;

  mr_session_hint_async (session, NULL, keep, &result);
  await (&result);
  hint = mr_session_hint_finish (session, result, NULL);
  if (hint == NULL)
    g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  else if (turn == mr_session_get_view (session)->turn && hint->has_play)
    {
      mr_session_set_draft (session, &hint->after);
      mr_session_play (session, &hint->after);
    }
  else if (turn == mr_session_get_view (session)->turn)
    mr_session_draw (session);
}

static void
on_refused (MrSession *session, const MrRefusal *refusal)
{
  g_error ("Refused: %s", mr_ruling_get_message (refusal->ruling));
}

static gboolean
is_done (MrSession *session)
{
  MrMatch *record = mr_link_get_record (mr_session_get_link (session));

  return mr_session_get_phase (session) == MR_SESSION_SCORES
         && mr_session_get_view (session)->stage == MR_STAGE_MATCH_OVER && record != NULL
         && mr_match_get_n_rounds (record) == mr_session_get_view (session)->round;
}

static void
play (MrSession *session)
{
  guint64 ready_at = 0;

  while (!is_done (session))
    {
      const MrView *view = mr_session_get_view (session);
      MrSessionPhase phase = mr_session_get_phase (session);

      if (phase == MR_SESSION_TURN && !mr_session_get_sending (session))
        take_turn (session);
      else if (phase == MR_SESSION_PLAYBACK)
        mr_session_end_playback (session);
      else if (phase == MR_SESSION_SCORES && view->stage == MR_STAGE_ROUND_OVER
               && !view->seats[view->seat].ready && ready_at != view->serial)
        {
          ready_at = view->serial;
          mr_session_set_ready (session);
        }
      else
        g_main_context_iteration (NULL, TRUE);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrGuest) guest = NULL;
  g_autoptr (MrSession) session = NULL;
  g_autoptr (GBytes) ending = NULL;
  GString *out;

  mr_init ();
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  guest = mr_guest_resume ();
  for (guint tries = 0; guest == NULL && tries < 10; tries++)
    {
      g_clear_error (&error);
      guest = join (argv[1], &error);
    }
  if (guest == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  session = mr_session_new (MR_LINK (guest));
  g_object_set (session, "pace", 0, "on-screen", TRUE, NULL);
  g_signal_connect (session, "refused", G_CALLBACK (on_refused), NULL);
  mr_session_begin (session);
  play (session);

  out = mr_write_begin ();
  mr_wire_write_view (out, mr_session_get_view (session), FALSE);
  ending = mr_write_end (out);
  return fwrite (g_bytes_get_data (ending, NULL), g_bytes_get_size (ending), 1, stdout) != 1;
}
