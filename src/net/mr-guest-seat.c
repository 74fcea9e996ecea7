/* The seat that this user last took at another's table, kept so that they can come back to it. */

#include "mr-files.h"
#include "mr-guest-private.h"
#include "mr-json.h"
#include "mr-time.h"

#define FORMAT "meldrack-seat"
#define VERSION 1
#define SAVE_DELAY_MS 1000
#define LONGEST_TOKEN 256

static GFile *
dup_file (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "meldrack", "seat.json", NULL);
}

/* It goes into a header, and comes from a host or a file. */
gboolean
mr_guest_is_token (const char *text)
{
  return text != NULL && *text != '\0' && strlen (text) <= LONGEST_TOKEN
         && text[strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._~+/=")] == '\0';
}

void
mr_guest_remember (MrGuest *self)
{
  g_autoptr (JsonObject) seat = mr_json_new_format (FORMAT, VERSION);
  g_autoptr (GFile) file = dup_file ();
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->save_alarm, g_source_remove);
  if (!self->remembers)
    return;
  json_object_set_string_member (seat, "url", mr_client_get_url (self->client));
  json_object_set_string_member (seat, "token", self->token);
  json_object_set_int_member (seat, "seat", self->seat);
  json_object_set_boolean_member (seat, "over", self->view->stage == MR_STAGE_MATCH_OVER);
  json_object_set_int_member (seat, "match", self->board_match);
  json_object_set_int_member (seat, "round", self->board_round);
  if (self->board != NULL)
    json_object_set_member (seat, "board", json_node_ref (self->board));
  if (!mr_folder_ensure (folder, &error) || !mr_json_save_private (seat, file, &error))
    g_message ("%s", error->message);
}

static void
on_save_due (gpointer data)
{
  MR_GUEST (data)->save_alarm = 0;
  mr_guest_remember (data);
}

void
mr_guest_remember_soon (MrGuest *self)
{
  if (g_cancellable_is_cancelled (self->stopped))
    mr_guest_remember (self);
  else if (self->save_alarm == 0)
    self->save_alarm = mr_time_after (SAVE_DELAY_MS, on_save_due, self);
}

static JsonObject *
load_seat (void)
{
  g_autoptr (GFile) file = dup_file ();
  g_autoptr (JsonObject) seat = mr_json_load (file, NULL, NULL);
  int number;

  if (seat == NULL || !mr_json_check_format (seat, FORMAT, VERSION, NULL)
      || mr_json_get_string (seat, "url", NULL) == NULL
      || !mr_guest_is_token (mr_json_get_string (seat, "token", NULL))
      || !mr_json_get_int (seat, "seat", MR_NO_SEAT, MR_MAX_SEATS - 1, &number, NULL))
    return NULL;
  return g_steal_pointer (&seat);
}

/* A seat that was taken since, at another table, stays. */
void
mr_guest_forget (MrGuest *self)
{
  g_autoptr (JsonObject) seat = load_seat ();
  g_autoptr (GFile) file = dup_file ();

  self->remembers = FALSE;
  if (seat != NULL && g_str_equal (json_object_get_string_member (seat, "token"), self->token))
    g_file_delete (file, NULL, NULL);
}

/* It has not begun to poll. */
MrGuest *
mr_guest_recall (gboolean even_if_over)
{
  g_autoptr (JsonObject) seat = load_seat ();
  MrGuest *self;
  int match;
  int round;

  if (seat == NULL || (!even_if_over && mr_wire_read_flag (seat, "over")))
    return NULL;
  self = mr_guest_new (json_object_get_string_member (seat, "url"),
                       json_object_get_string_member (seat, "token"),
                       (int) json_object_get_int_member (seat, "seat"));
  self->remembers = TRUE;
  if (mr_json_has (seat, "board") && mr_json_get_int (seat, "match", 0, G_MAXINT, &match, NULL)
      && mr_json_get_int (seat, "round", 0, G_MAXINT, &round, NULL))
    {
      self->board = json_object_dup_member (seat, "board");
      self->board_match = match;
      self->board_round = round;
    }
  return self;
}

MrGuest *
mr_guest_resume (void)
{
  MrGuest *self = mr_guest_recall (FALSE);

  if (self != NULL)
    mr_guest_poll (self);
  return self;
}
