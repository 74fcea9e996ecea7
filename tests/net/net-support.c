#include "net-support.h"

#include "mr-json-writer.h"

Table *
table_new (MrMatch *match, GFile *folder)
{
  g_autoptr (GFile) state = folder != NULL ? g_file_get_child (folder, "table.json") : NULL;
  MrServerOptions options = { .listen = "127.0.0.1:0", .state = state, .unattended = TRUE };
  g_autoptr (GError) error = NULL;
  Table *self = g_new0 (Table, 1);
  const char *invitation;

  self->host = folder != NULL ? mr_host_new_in_folder (match, folder, &error) : mr_host_new (match);
  g_assert_no_error (error);
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (mr_match_get_seat_level (match, seat) == NULL)
      mr_host_open_seat (self->host, seat);
  self->server = mr_server_new (self->host, &options, &error);
  g_assert_no_error (error);
  invitation = mr_server_get_invitation (self->server);
  self->url = g_strndup (invitation, strcspn (invitation, "#"));
  self->code = g_strdup (strchr (invitation, '#') + 1);
  return self;
}

void
table_free (Table *self)
{
  g_assert_finalize_object (self->server);
  g_object_unref (self->host);
  settle ();
  g_free (self->url);
  g_free (self->code);
  g_free (self);
}

void
begin_call (MrClient *client, const char *route, const char *members, GAsyncResult **result)
{
  GString *body = members != NULL ? g_string_append (mr_write_begin (), members) : NULL;

  if (body != NULL)
    g_strdelimit (body->str, "'", '"');
  mr_client_call (client, route, body, 60, NULL, keep_result, result);
}

MrResponse *
end_call (GAsyncResult **result)
{
  g_autoptr (GError) error = NULL;
  MrResponse *response;

  wait_until (*result != NULL);
  response = mr_client_call_finish (*result, &error);
  g_assert_no_error (error);
  g_clear_object (result);
  return response;
}

MrResponse *
call (MrClient *client, const char *route, const char *members)
{
  GAsyncResult *result = NULL;

  begin_call (client, route, members, &result);
  return end_call (&result);
}

guint
call_for_status (MrClient *client, const char *route, const char *members)
{
  g_autoptr (MrResponse) response = call (client, route, members);

  if (response->status != 200)
    g_assert_nonnull (mr_json_get_string (response->object, "message", NULL));
  return response->status;
}

JsonObject *
call_for_object (MrClient *client, const char *route, const char *members)
{
  g_autoptr (MrResponse) response = call (client, route, members);

  g_assert_cmpuint (response->status, ==, 200);
  return json_object_ref (response->object);
}

MrClient *
join_table (Table *table, const char *name, const char *more)
{
  MrClient *client = mr_client_new (table->url);
  g_autofree char *members = g_strdup_printf ("'code': '%s', 'name': '%s', %s", table->code, name,
                                              more != NULL ? more : "'language': 'en'");
  g_autoptr (JsonObject) welcome = call_for_object (client, "join", members);

  mr_client_set_token (client, json_object_get_string_member (welcome, "token"));
  return client;
}
