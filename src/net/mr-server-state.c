/* What lets a host that was killed go on: the invitation, the tokens and the serial. It has a file
 * of its own, since a saved match is something that people pass on. */

#include "config.h"

#include "mr-archive.h"
#include "mr-files.h"
#include "mr-json.h"
#include "mr-server-private.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

#define FORMAT "meldrack-table"
#define VERSION 1
#define SERIALS_RESERVED 100000
#define SAVE_DELAY_MS 1000
#define SHORTEST_SECRET 24

static JsonObject *
save_member (const MrMember *member)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "seat", member->seat);
  json_object_set_string_member (object, "token", member->token);
  json_object_set_string_member (object, "key", member->key);
  json_object_set_string_member (object, "name", member->name);
  json_object_set_string_member (object, "avatar", member->avatar);
  json_object_set_string_member (object, "language", member->language);
  json_object_set_boolean_member (object, "left", member->has_left);
  if (member->work != NULL)
    json_object_set_object_member (object, "work", mr_work_save (member->work));
  return object;
}

gboolean
mr_server_save_state (MrServer *self, GError **error)
{
  g_autoptr (JsonObject) state = mr_json_new_format (FORMAT, VERSION);
  g_autoptr (GFile) folder = self->state != NULL ? g_file_get_parent (self->state) : NULL;
  JsonArray *members = json_array_new ();
  guint64 n_changes = 0;

  g_clear_handle_id (&self->save_alarm, g_source_remove);
  for (guint i = 0; i < self->members->len; i++)
    {
      const MrMember *member = self->members->pdata[i];

      json_array_add_object_element (members, save_member (member));
      n_changes = MAX (n_changes, member->n_changes);
    }
  self->reserved_serial =
      MAX (self->reserved_serial,
           self->first_serial + mr_host_get_serial (self->host) + n_changes + SERIALS_RESERVED);
  json_object_set_string_member (state, "code", self->code);
  json_object_set_int_member (state, "port", self->port);
  mr_json_set_seed (state, "serial", self->reserved_serial);
  json_object_set_boolean_member (state, "allows-watchers", self->allows_watchers);
  json_object_set_array_member (state, "members", members);
  if (self->follows && mr_host_get_autosaver (self->host) == NULL)
    json_object_set_object_member (state, "lobby", mr_host_save_lobby (self->host));
  return self->state == NULL
         || (mr_folder_ensure (folder, error) && mr_json_save_private (state, self->state, error));
}

static void
on_save_due (gpointer data)
{
  MR_SERVER (data)->save_alarm = 0;
  mr_server_save_state (data, NULL);
}

void
mr_server_save_state_soon (MrServer *self)
{
  if (self->save_alarm == 0 && self->state != NULL)
    self->save_alarm = mr_time_after (SAVE_DELAY_MS, on_save_due, self);
}

/* @autosaver is NULL for the lobby. */
static GFile *
dup_state_file (MrAutosaver *autosaver)
{
  if (autosaver != NULL)
    return mr_archive_dup_tokens_file (mr_autosaver_get_folder (autosaver));
  return g_file_new_build_filename (g_get_user_state_dir (), "meldrack", "lobby.json", NULL);
}

MrHost *
mr_server_recall_lobby (void)
{
  g_autoptr (GFile) file = dup_state_file (NULL);
  g_autoptr (JsonObject) state = mr_json_load (file, NULL, NULL);
  JsonObject *lobby = state != NULL && mr_json_check_format (state, FORMAT, VERSION, NULL)
                          ? mr_json_get_object (state, "lobby", NULL)
                          : NULL;

  return lobby != NULL ? mr_host_new_for_lobby (lobby) : NULL;
}

void
mr_server_forget_lobby (void)
{
  g_autoptr (GFile) file = dup_state_file (NULL);

  g_file_delete (file, NULL, NULL);
}

void
mr_server_follow_autosave (MrServer *self)
{
  g_autoptr (GFile) last = g_steal_pointer (&self->state);

  self->state = dup_state_file (mr_host_get_autosaver (self->host));
  if (mr_server_save_state (self, NULL) && last != NULL)
    g_file_delete (last, NULL, NULL);
}

static const char *
get_secret (JsonObject *object, const char *name, GError **error)
{
  const char *secret = mr_json_get_string (object, name, error);

  if (secret == NULL
      || (strlen (secret) >= SHORTEST_SECRET
          && secret[strspn (secret, G_CSET_DIGITS "abcdef")] == '\0'))
    return secret;
  mr_fail_member (error, name);
  return NULL;
}

static gboolean
read_state (MrServer *self, JsonObject *state, GError **error)
{
  const char *code = NULL;
  guint64 serial;
  int port;

  if (!mr_json_check_format (state, FORMAT, VERSION, error)
      || (code = get_secret (state, "code", error)) == NULL
      || !mr_json_get_int (state, "port", 1, G_MAXUINT16, &port, error)
      || !mr_json_get_seed (state, "serial", &serial, error)
      || mr_json_get_array (state, "members", JSON_TYPE_OBJECT, error) == NULL)
    return FALSE;
  g_free (self->code);
  self->code = g_strdup (code);
  self->port = port;
  self->first_serial = serial;
  self->allows_watchers = mr_wire_read_flag (state, "allows-watchers");
  return TRUE;
}

/* With no state, @state is left NULL. At a screen, so it is with a damaged one: the host can
 * invite everyone again. */
gboolean
mr_server_load_state (MrServer *self, JsonObject **state, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (JsonObject) loaded = NULL;

  if (self->follows)
    self->state = dup_state_file (mr_host_get_autosaver (self->host));
  if (self->state == NULL)
    return TRUE;
  loaded = mr_json_load (self->state, NULL, &failure);
  if (loaded != NULL && read_state (self, loaded, &failure))
    *state = g_steal_pointer (&loaded);
  else if (!self->follows && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_autofree char *title = mr_file_dup_title (self->state);

      g_propagate_error (error, g_steal_pointer (&failure));
      mr_error_introduce (error, _ ("“%s” cannot be read. Delete it to invite everyone again."),
                          title);
      return FALSE;
    }
  return TRUE;
}

static void
restore_member (MrServer *self, JsonObject *object)
{
  g_autoptr (MrMember) member = mr_member_new (object);
  int n_seats = (int) mr_match_get_n_seats (mr_host_get_match (self->host));

  member->token = g_strdup (get_secret (object, "token", NULL));
  member->has_left = mr_wire_read_flag (object, "left");
  if (member->token == NULL
      || !mr_json_get_int (object, "seat", MR_NO_SEAT, n_seats - 1, &member->seat, NULL))
    return;
  if (member->seat != MR_NO_SEAT
      && mr_host_get_seat_kind (self->host, member->seat) != MR_SEAT_GUEST)
    return;
  if (mr_json_has (object, "work"))
    member->work = mr_work_new (mr_json_get_object (object, "work", NULL));
  mr_server_add_member (self, member);
  if (member->has_left && member->seat != MR_NO_SEAT)
    mr_host_set_presence (self->host, member->seat, MR_PRESENCE_LEFT);
}

void
mr_server_restore_members (MrServer *self, JsonObject *state)
{
  JsonArray *members = json_object_get_array_member (state, "members");

  for (guint i = 0; i < MIN (json_array_get_length (members), MR_MAX_SEATS + MR_MOST_WATCHERS); i++)
    restore_member (self, json_array_get_object_element (members, i));
}
