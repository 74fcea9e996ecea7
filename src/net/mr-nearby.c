#include "config.h"

#include "mr-nearby.h"

#include "mr-host-guests.h"

#ifdef HAVE_AVAHI
#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/alternative.h>
#include <avahi-common/error.h>
#include <avahi-common/malloc.h>
#include <avahi-glib/glib-watch.h>
#endif

#define SERVICE "_meldrack._tcp"
#define MOST_TABLES 32
/* A service's name has 63 bytes, and a character up to four. */
#define MOST_NAME 15

struct _MrNearbyTable
{
  GObject parent_instance;

  char *service;
  char *name;
  char *url;
  guint free_seats;
  gboolean allows_watchers;
};

G_DEFINE_FINAL_TYPE (MrNearbyTable, mr_nearby_table, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_FREE_SEATS,
  PROP_ALLOWS_WATCHERS,
};

const char *
mr_nearby_table_get_url (MrNearbyTable *self)
{
  return self->url;
}

static void
mr_nearby_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrNearbyTable *self = MR_NEARBY_TABLE (object);

  if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else if (id == PROP_FREE_SEATS)
    g_value_set_uint (value, self->free_seats);
  else
    g_value_set_boolean (value, self->allows_watchers);
}

static void
mr_nearby_table_finalize (GObject *object)
{
  MrNearbyTable *self = MR_NEARBY_TABLE (object);

  g_free (self->service);
  g_free (self->name);
  g_free (self->url);
  G_OBJECT_CLASS (mr_nearby_table_parent_class)->finalize (object);
}

static void
mr_nearby_table_class_init (MrNearbyTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_nearby_table_get_property;
  object_class->finalize = mr_nearby_table_finalize;
  g_object_class_install_property (object_class, PROP_NAME,
                                   g_param_spec_string ("name", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_FREE_SEATS,
      g_param_spec_uint ("free-seats", NULL, NULL, 0, MR_MAX_SEATS, 0, flags));
  g_object_class_install_property (
      object_class, PROP_ALLOWS_WATCHERS,
      g_param_spec_boolean ("allows-watchers", NULL, NULL, FALSE, flags));
}

static void
mr_nearby_table_init (MrNearbyTable *self)
{
}

#ifdef HAVE_AVAHI

typedef struct
{
  AvahiGLibPoll *poll;
  AvahiClient *client;
} Daemon;

static void
daemon_connect (Daemon *self, AvahiClientCallback callback, gpointer user_data)
{
  self->poll = avahi_glib_poll_new (NULL, G_PRIORITY_DEFAULT);
  self->client = avahi_client_new (avahi_glib_poll_get (self->poll), AVAHI_CLIENT_NO_FAIL, callback,
                                   user_data, NULL);
}

/* This frees whatever was made through the client. */
static void
daemon_clear (Daemon *self)
{
  g_clear_pointer (&self->client, avahi_client_free);
  g_clear_pointer (&self->poll, avahi_glib_poll_free);
}

typedef struct
{
  Daemon daemon;
  GListStore *tables;
  AvahiServiceBrowser *browser;
  GHashTable *resolvers; /* by service name; they stay, to hear of changes */
} Search;

static void
search_free (gpointer data)
{
  Search *self = data;

  g_hash_table_unref (self->resolvers);
  daemon_clear (&self->daemon);
  g_free (self);
}

static guint
find_table (Search *self, const char *service, guint *position)
{
  for (*position = 0; *position < g_list_model_get_n_items (G_LIST_MODEL (self->tables));
       ++*position)
    {
      g_autoptr (MrNearbyTable) table =
          g_list_model_get_item (G_LIST_MODEL (self->tables), *position);

      if (g_str_equal (table->service, service))
        return 1;
    }
  return 0;
}

static char *
dup_fact (AvahiStringList *facts, const char *key)
{
  AvahiStringList *entry = avahi_string_list_find (facts, key);
  char *value = NULL;
  char *copy;

  if (entry != NULL)
    avahi_string_list_get_pair (entry, NULL, &value, NULL);
  copy = g_strdup (value != NULL ? value : "");
  avahi_free (value);
  return copy;
}

static void
on_resolved (AvahiServiceResolver *resolver,
             AvahiIfIndex interface,
             AvahiProtocol protocol,
             AvahiResolverEvent event,
             const char *service,
             const char *type,
             const char *domain,
             const char *host_name,
             const AvahiAddress *address,
             uint16_t port,
             AvahiStringList *facts,
             AvahiLookupResultFlags flags,
             void *data)
{
  Search *self = data;
  g_autoptr (MrNearbyTable) table = NULL;
  g_autofree char *name = dup_fact (facts, "name");
  g_autofree char *seats = dup_fact (facts, "seats");
  g_autofree char *watchers = dup_fact (facts, "watchers");
  g_autofree char *secure = dup_fact (facts, "secure");
  char host[AVAHI_ADDRESS_STR_MAX];
  guint position;
  guint n_replaced;

  if (event != AVAHI_RESOLVER_FOUND)
    return;
  table = g_object_new (MR_TYPE_NEARBY_TABLE, NULL);
  table->service = g_strdup (service);
  table->name = mr_name_tidy (*name != '\0' ? name : service, MR_MOST_SHOWN_NAME);
  table->url =
      g_uri_join (G_URI_FLAGS_NONE, *secure == '1' ? "https" : "http", NULL,
                  avahi_address_snprint (host, sizeof host, address), port, "/", NULL, NULL);
  table->free_seats = CLAMP (g_ascii_digit_value (*seats), 0, MR_MAX_SEATS);
  table->allows_watchers = *watchers == '1';
  n_replaced = find_table (self, service, &position);
  g_list_store_splice (self->tables, position, n_replaced, (gpointer *) &table, 1);
}

static void
on_browsed (AvahiServiceBrowser *browser,
            AvahiIfIndex interface,
            AvahiProtocol protocol,
            AvahiBrowserEvent event,
            const char *service,
            const char *type,
            const char *domain,
            AvahiLookupResultFlags flags,
            void *data)
{
  Search *self = data;
  AvahiServiceResolver *resolver = NULL;
  guint position;

  if (event == AVAHI_BROWSER_REMOVE && g_hash_table_remove (self->resolvers, service)
      && find_table (self, service, &position) > 0)
    g_list_store_remove (self->tables, position);
  if (event == AVAHI_BROWSER_NEW && !g_hash_table_contains (self->resolvers, service)
      && g_hash_table_size (self->resolvers) < MOST_TABLES)
    resolver =
        avahi_service_resolver_new (avahi_service_browser_get_client (browser), interface, protocol,
                                    service, type, domain, AVAHI_PROTO_INET, 0, on_resolved, self);
  if (resolver != NULL)
    g_hash_table_insert (self->resolvers, g_strdup (service), resolver);
}

static void
free_resolver (gpointer resolver)
{
  avahi_service_resolver_free (resolver);
}

static void
on_searcher_changed (AvahiClient *client, AvahiClientState state, void *data)
{
  Search *self = data;

  if (state == AVAHI_CLIENT_S_RUNNING && self->browser == NULL)
    self->browser = avahi_service_browser_new (client, AVAHI_IF_UNSPEC, AVAHI_PROTO_INET, SERVICE,
                                               NULL, 0, on_browsed, self);
}

GListModel *
mr_nearby_browse (void)
{
  Search *self = g_new0 (Search, 1);

  self->tables = g_list_store_new (MR_TYPE_NEARBY_TABLE);
  self->resolvers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_resolver);
  g_object_set_data_full (G_OBJECT (self->tables), "search", self, search_free);
  daemon_connect (&self->daemon, on_searcher_changed, self);
  return G_LIST_MODEL (self->tables);
}

struct _MrAdvert
{
  Daemon daemon;
  AvahiEntryGroup *group;
  char *name;
  char *service;
  guint16 port;
  gboolean secure;
  guint free_seats;
  gboolean allows_watchers;
};

static AvahiStringList *
list_facts (MrAdvert *self)
{
  AvahiStringList *facts = avahi_string_list_add_pair (NULL, "name", self->name);

  facts = avahi_string_list_add_printf (facts, "seats=%u", self->free_seats);
  facts = avahi_string_list_add_printf (facts, "watchers=%d", self->allows_watchers);
  return avahi_string_list_add_printf (facts, "secure=%d", self->secure);
}

static void
rename_service (MrAdvert *self)
{
  char *other = avahi_alternative_service_name (self->service);

  g_free (self->service);
  self->service = g_strdup (other);
  avahi_free (other);
}

static void
announce (MrAdvert *self, AvahiEntryGroup *group)
{
  AvahiStringList *facts = list_facts (self);

  for (guint tries = 0; tries < MOST_TABLES; tries++)
    {
      if (avahi_entry_group_add_service_strlst (group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0,
                                                self->service, SERVICE, NULL, NULL, self->port,
                                                facts)
          != AVAHI_ERR_COLLISION)
        break;
      rename_service (self);
    }
  avahi_entry_group_commit (group);
  avahi_string_list_free (facts);
}

static void
on_group_changed (AvahiEntryGroup *group, AvahiEntryGroupState state, void *data)
{
  if (state != AVAHI_ENTRY_GROUP_COLLISION)
    return;
  rename_service (data);
  avahi_entry_group_reset (group);
  announce (data, group);
}

static void
on_advertiser_changed (AvahiClient *client, AvahiClientState state, void *data)
{
  MrAdvert *self = data;

  if (self->group != NULL
      && (state == AVAHI_CLIENT_S_COLLISION || state == AVAHI_CLIENT_S_REGISTERING))
    avahi_entry_group_reset (self->group);
  if (state != AVAHI_CLIENT_S_RUNNING)
    return;
  if (self->group == NULL)
    self->group = avahi_entry_group_new (client, on_group_changed, self);
  if (self->group != NULL)
    announce (self, self->group);
}

MrAdvert *
mr_advert_new (const char *name, guint16 port, gboolean secure)
{
  MrAdvert *self = g_new0 (MrAdvert, 1);

  self->name = mr_name_tidy (name, MR_MOST_GUEST_NAME);
  self->service = mr_name_tidy (name, MOST_NAME);
  self->port = port;
  self->secure = secure;
  daemon_connect (&self->daemon, on_advertiser_changed, self);
  return self;
}

void
mr_advert_update (MrAdvert *self, guint free_seats, gboolean allows_watchers)
{
  AvahiStringList *facts;

  if (self->free_seats == free_seats && self->allows_watchers == allows_watchers)
    return;
  self->free_seats = free_seats;
  self->allows_watchers = allows_watchers;
  if (self->group == NULL)
    return;
  facts = list_facts (self);
  avahi_entry_group_update_service_txt_strlst (self->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0,
                                               self->service, SERVICE, NULL, facts);
  avahi_string_list_free (facts);
}

void
mr_advert_free (MrAdvert *self)
{
  daemon_clear (&self->daemon);
  g_free (self->name);
  g_free (self->service);
  g_free (self);
}

#else

GListModel *
mr_nearby_browse (void)
{
  return G_LIST_MODEL (g_list_store_new (MR_TYPE_NEARBY_TABLE));
}

MrAdvert *
mr_advert_new (const char *name, guint16 port, gboolean secure)
{
  return NULL;
}

void
mr_advert_update (MrAdvert *self, guint free_seats, gboolean allows_watchers)
{
}

void
mr_advert_free (MrAdvert *self)
{
}

#endif
