#include "config.h"

#include "mr-server-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (MrServer, mr_server, G_TYPE_OBJECT)

enum
{
  PROP_INVITATION = 1,
  PROP_ALLOWS_WATCHERS,
  PROP_ADVERTISED,
  PROP_N_WATCHERS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

guint
mr_server_count_watchers (MrServer *self, gboolean even_if_left)
{
  guint count = 0;

  for (guint i = 0; i < self->members->len; i++)
    {
      const MrMember *member = self->members->pdata[i];

      count += member->seat == MR_NO_SEAT && (even_if_left || !member->has_left);
    }
  return count;
}

static void
update_advert (MrServer *self)
{
  guint free_seats = 0;

  if (self->advert == NULL)
    return;
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    free_seats += mr_host_get_presence (self->host, seat) == MR_PRESENCE_VACANT;
  mr_advert_update (self->advert, free_seats, self->allows_watchers);
}

void
mr_server_notify_members (MrServer *self)
{
  if (self->http != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_WATCHERS]);
}

void
mr_server_start_if_full (MrServer *self)
{
  g_autoptr (GError) error = NULL;

  if (self->unattended && mr_host_can_start (self->host) && !mr_host_start (self->host, &error))
    g_message ("%s", error->message);
}

static void
on_host_changed (MrServer *self)
{
  gboolean any_dismissed = FALSE;

  for (guint i = self->members->len; i > 0; i--)
    {
      MrMember *member = self->members->pdata[i - 1];

      if (member->seat != MR_NO_SEAT
          && mr_host_get_presence (self->host, member->seat) == MR_PRESENCE_VACANT)
        {
          mr_member_dismiss (member);
          any_dismissed = TRUE;
        }
      else
        mr_member_wake (member);
    }
  if (any_dismissed)
    mr_server_save_state (self, NULL);
  update_advert (self);
}

static void
set_code (MrServer *self, char *code)
{
  g_free (self->code);
  g_free (self->invitation);
  self->code = code;
  self->invitation = g_strconcat (self->url, "#", code, NULL);
}

const char *
mr_server_get_invitation (MrServer *self)
{
  return self->invitation;
}

void
mr_server_renew_invitation (MrServer *self)
{
  set_code (self, mr_secret_new ());
  mr_server_save_state (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INVITATION]);
}

void
mr_server_set_allows_watchers (MrServer *self, gboolean allows)
{
  if (self->allows_watchers == (allows != FALSE))
    return;
  self->allows_watchers = allows != FALSE;
  for (guint i = self->members->len; !allows && i > 0; i--)
    if (((MrMember *) self->members->pdata[i - 1])->seat == MR_NO_SEAT)
      mr_member_dismiss (self->members->pdata[i - 1]);
  mr_server_save_state (self, NULL);
  update_advert (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ALLOWS_WATCHERS]);
}

static const char *
get_hosts_name (MrServer *self)
{
  MrMatch *match = mr_host_get_match (self->host);

  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (mr_host_get_seat_kind (self->host, seat) == MR_SEAT_LOCAL)
      return mr_match_get_seat_name (match, seat);
  return g_get_host_name ();
}

void
mr_server_set_advertised (MrServer *self, gboolean advertised)
{
  if (self->advertised == (advertised != FALSE) || self->http == NULL)
    return;
  self->advertised = advertised != FALSE;
  g_clear_pointer (&self->advert, mr_advert_free);
  /* Nobody nearby could reach a table that listens only on this machine. */
  if (advertised && !self->is_loopback)
    self->advert = mr_advert_new (get_hosts_name (self), self->port, self->secure);
  if (!advertised)
    mr_server_decline_visitors (self);
  update_advert (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ADVERTISED]);
}

GListModel *
mr_server_get_visitors (MrServer *self)
{
  return G_LIST_MODEL (self->visitors);
}

static gboolean
knows (const char *token, gpointer server)
{
  return mr_server_find_member (server, token) != NULL;
}

static gboolean
read_pem (const char *path, char **text, GError **error)
{
  return path == NULL || g_file_get_contents (path, text, NULL, error);
}

static char *
dup_public_url (const char *text, GError **error)
{
  g_autoptr (GUri) uri = g_uri_parse (text, G_URI_FLAGS_NONE, NULL);
  g_autofree char *quoted = mr_excerpt (text, -1);

  if (uri != NULL && g_uri_get_host (uri) != NULL && *g_uri_get_host (uri) != '\0'
      && g_uri_get_query (uri) == NULL && g_uri_get_fragment (uri) == NULL
      && (g_str_equal (g_uri_get_scheme (uri), "http")
          || g_str_equal (g_uri_get_scheme (uri), "https")))
    return g_strconcat (text, g_str_has_suffix (text, "/") ? "" : "/", NULL);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%1$s” is not a web address. Write it like “%2$s”."), quoted,
               "https://example.org/tiles/");
  return NULL;
}

static gboolean
open_table (MrServer *self, const MrServerOptions *options, GError **error)
{
  static const MrHttpHandlers handlers = { mr_server_handle, knows };
  const char *where = options->listen != NULL ? options->listen : g_getenv ("MELDRACK_LISTEN");
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (GSocket) socket = NULL;
  g_autofree char *certificate = NULL;
  g_autofree char *key = NULL;
  g_autofree char *host = NULL;

  if ((options->public_url != NULL
       && (self->url = dup_public_url (options->public_url, error)) == NULL)
      || !read_pem (options->certificate, &certificate, error)
      || !read_pem (options->key, &key, error)
      || (socket = mr_server_listen (where, &self->port, &host, error)) == NULL)
    return FALSE;
  address = g_inet_address_new_from_string (host);
  self->is_loopback = g_inet_address_get_is_loopback (address);
  self->secure = certificate != NULL;
  if (self->url == NULL)
    self->url = g_uri_join (G_URI_FLAGS_NONE, self->secure ? "https" : "http", NULL, host,
                            self->port, "/", NULL, NULL);
  set_code (self, g_steal_pointer (&self->code));
  self->http = mr_http_new (socket, certificate, key, &handlers, self, error);
  return self->http != NULL;
}

MrServer *
mr_server_new (MrHost *host, const MrServerOptions *options, GError **error)
{
  static const MrServerOptions usual = { 0 };
  g_autoptr (MrServer) self = g_object_new (MR_TYPE_SERVER, NULL);
  g_autoptr (JsonObject) state = NULL;

  if (options == NULL)
    options = &usual;
  self->host = g_object_ref (host);
  self->unattended = options->unattended;
  self->follows = options->state == NULL && !options->unattended;
  g_set_object (&self->state, options->state);
  if (!mr_server_load_state (self, &state, error) || !open_table (self, options, error))
    return NULL;
  if (state != NULL)
    mr_server_restore_members (self, state);
  if (!mr_server_save_state (self, self->follows ? NULL : error) && !self->follows)
    return NULL;
  for (guint i = 0; i < self->members->len; i++)
    mr_member_tell_work (self->members->pdata[i]);
  g_signal_connect_swapped (host, "changed", G_CALLBACK (on_host_changed), self);
  if (self->follows)
    g_signal_connect_swapped (host, "notify::autosaver", G_CALLBACK (mr_server_follow_autosave),
                              self);
  mr_server_start_if_full (self);
  return g_steal_pointer (&self);
}

void
mr_server_stop (MrServer *self)
{
  if (self->http == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->host, self);
  if (self->follows && self->state != NULL && mr_match_is_over (mr_host_get_match (self->host)))
    g_file_delete (self->state, NULL, NULL);
  else if (self->save_alarm != 0)
    mr_server_save_state (self, NULL);
  g_clear_handle_id (&self->save_alarm, g_source_remove);
  g_clear_object (&self->state);
  g_clear_pointer (&self->advert, mr_advert_free);
  mr_server_decline_visitors (self);
  /* First, so that nobody is told that their token is void. */
  g_clear_pointer (&self->http, mr_http_free);
  while (self->members->len > 0)
    mr_member_dismiss (self->members->pdata[0]);
}

static void
mr_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrServer *self = MR_SERVER (object);

  if (id == PROP_INVITATION)
    g_value_set_string (value, self->invitation);
  else if (id == PROP_N_WATCHERS)
    g_value_set_uint (value, mr_server_count_watchers (self, FALSE));
  else
    g_value_set_boolean (value, id == PROP_ADVERTISED ? self->advertised : self->allows_watchers);
}

static void
mr_server_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ADVERTISED)
    mr_server_set_advertised (MR_SERVER (object), g_value_get_boolean (value));
  else
    mr_server_set_allows_watchers (MR_SERVER (object), g_value_get_boolean (value));
}

static void
mr_server_dispose (GObject *object)
{
  mr_server_stop (MR_SERVER (object));
  G_OBJECT_CLASS (mr_server_parent_class)->dispose (object);
}

static void
mr_server_finalize (GObject *object)
{
  MrServer *self = MR_SERVER (object);

  g_ptr_array_unref (self->members);
  g_clear_object (&self->visitors);
  g_clear_object (&self->state);
  g_clear_object (&self->host);
  g_free (self->url);
  g_free (self->code);
  g_free (self->invitation);
  G_OBJECT_CLASS (mr_server_parent_class)->finalize (object);
}

static void
mr_server_class_init (MrServerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = mr_server_get_property;
  object_class->set_property = mr_server_set_property;
  object_class->dispose = mr_server_dispose;
  object_class->finalize = mr_server_finalize;
  properties[PROP_INVITATION] = g_param_spec_string ("invitation", NULL, NULL, NULL, read);
  properties[PROP_ALLOWS_WATCHERS] =
      g_param_spec_boolean ("allows-watchers", NULL, NULL, FALSE, write);
  properties[PROP_ADVERTISED] = g_param_spec_boolean ("advertised", NULL, NULL, FALSE, write);
  properties[PROP_N_WATCHERS] =
      g_param_spec_uint ("n-watchers", NULL, NULL, 0, MR_MOST_WATCHERS, 0, read);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
mr_server_init (MrServer *self)
{
  self->code = mr_secret_new ();
  self->members = g_ptr_array_new_with_free_func ((GDestroyNotify) mr_member_unref);
  self->visitors = g_list_store_new (MR_TYPE_VISITOR);
}
