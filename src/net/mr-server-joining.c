/* Getting a token: with the invitation's code, or by asking the host from nearby. */

#include "config.h"

#include "mr-json.h"
#include "mr-server-private.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

#define MOST_WRONG_CODES 10
#define MS_EACH_WRONG_CODE 6000
#define MOST_VISITORS 4
#define SHORTEST_KEY 16

struct _MrVisitor
{
  GObject parent_instance;

  MrServer *server;
  MrMember *member;
  gboolean watches;
  MrExchange *exchange;
  guint alarm;
};

G_DEFINE_FINAL_TYPE (MrVisitor, mr_visitor, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_AVATAR,
  PROP_WATCHES,
};

static void
welcome (MrExchange *exchange, MrMember *member)
{
  GString *out = mr_write_begin ();

  mr_write_string (out, "token", member->token);
  if (member->seat != MR_NO_SEAT)
    mr_write_int (out, "seat", member->seat);
  else
    mr_write_null (out, "seat");
  mr_exchange_answer_json (exchange, 200, out);
}

static gboolean
check_room (MrServer *self, MrExchange *exchange, MrMember *member, gboolean watches)
{
  if (watches && !self->allows_watchers)
    mr_exchange_fail (exchange, 403, "no-watchers", member->language,
                      N_ ("This table does not take watchers. Ask the host to allow them."));
  else if (watches ? mr_server_count_watchers (self, TRUE) >= MR_MOST_WATCHERS
                   : mr_host_find_free_seat (self->host) == MR_NO_SEAT)
    mr_exchange_fail (exchange, 409, "table-full", member->language,
                      N_ ("This table is full. Ask the host to make room for you."));
  else
    return TRUE;
  return FALSE;
}

static void
admit (MrServer *self, MrExchange *exchange, MrMember *member, gboolean watches)
{
  g_autoptr (GError) error = NULL;

  if (!check_room (self, exchange, member, watches))
    return;
  member->seat = watches ? MR_NO_SEAT : mr_host_find_free_seat (self->host);
  member->token = mr_secret_new ();
  mr_server_add_member (self, member);
  /* The match can be played all the same, as long as the host keeps running. */
  if (!mr_server_save_state (self, &error))
    g_message ("%s", error->message);
  mr_member_hear (member);
  mr_server_start_if_full (self);
  welcome (exchange, member);
}

static MrMember *
find_by_key (MrServer *self, const char *key)
{
  for (guint i = 0; key != NULL && strlen (key) >= SHORTEST_KEY && i < self->members->len; i++)
    if (mr_secret_equal (key, ((MrMember *) self->members->pdata[i])->key))
      return self->members->pdata[i];
  return NULL;
}

/* Nobody can guess a code, so the right one always gets in, whatever others have tried. */
void
mr_server_join (MrServer *self, MrExchange *exchange, JsonObject *body)
{
  g_autoptr (MrMember) member = mr_member_new (body);
  const char *code = mr_json_get_string (body, "code", NULL);

  if (code == NULL || (mr_json_has (body, "name") && !mr_json_get_string (body, "name", NULL)))
    mr_exchange_fail_malformed (exchange, member->language);
  else if (mr_secret_equal (code, self->code) && find_by_key (self, member->key) != NULL)
    welcome (exchange, find_by_key (self, member->key));
  else if (mr_secret_equal (code, self->code))
    admit (self, exchange, member, mr_wire_read_flag (body, "watch"));
  else if (mr_allowance_take (&self->wrong_codes, MOST_WRONG_CODES, MS_EACH_WRONG_CODE))
    mr_exchange_fail (exchange, 403, "wrong-code", member->language,
                      N_ ("This invitation is wrong or out of date. Ask the host for a new one."));
  else
    mr_exchange_fail (
        exchange, 429, "too-many-codes", member->language,
        N_ ("Too many wrong invitations have been tried. Ask the host for a new one."));
}

static void
decline (MrVisitor *visitor)
{
  mr_exchange_fail (visitor->exchange, 403, "declined", visitor->member->language,
                    N_ ("The host did not let you in. Ask them for the invitation."));
}

void
mr_server_answer_visitor (MrServer *self, MrVisitor *visitor, gboolean admits)
{
  g_autoptr (MrVisitor) alive = g_object_ref (visitor);
  guint position;

  if (!g_list_store_find (self->visitors, visitor, &position))
    return;
  g_clear_handle_id (&visitor->alarm, g_source_remove);
  g_list_store_remove (self->visitors, position);
  if (admits)
    admit (self, visitor->exchange, alive->member, visitor->watches);
  else
    decline (visitor);
}

static void
on_visitor_gone (gpointer data)
{
  mr_server_answer_visitor (MR_VISITOR (data)->server, data, FALSE);
}

static void
on_visit_over (gpointer data)
{
  MR_VISITOR (data)->alarm = 0;
  on_visitor_gone (data);
}

void
mr_server_decline_visitors (MrServer *self)
{
  while (g_list_model_get_n_items (G_LIST_MODEL (self->visitors)) > 0)
    {
      g_autoptr (MrVisitor) visitor = g_list_model_get_item (G_LIST_MODEL (self->visitors), 0);

      on_visitor_gone (visitor);
    }
}

void
mr_server_knock (MrServer *self, MrExchange *exchange, JsonObject *body)
{
  g_autoptr (MrVisitor) visitor = g_object_new (MR_TYPE_VISITOR, NULL);

  visitor->server = self;
  visitor->member = mr_member_new (body);
  visitor->watches = mr_wire_read_flag (body, "watch");
  visitor->exchange = mr_exchange_ref (exchange);
  if (!self->advertised)
    decline (visitor);
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->visitors)) >= MOST_VISITORS)
    mr_exchange_fail_busy (exchange, visitor->member->language);
  else if (check_room (self, exchange, visitor->member, visitor->watches))
    {
      visitor->alarm = mr_time_after (MR_KNOCK_SECONDS * 1000, on_visit_over, visitor);
      mr_exchange_watch (exchange, on_visitor_gone, visitor);
      g_list_store_append (self->visitors, visitor);
    }
}

static void
mr_visitor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrVisitor *self = MR_VISITOR (object);

  if (id == PROP_WATCHES)
    g_value_set_boolean (value, self->watches);
  else
    g_value_set_string (value, id == PROP_NAME ? self->member->name : self->member->avatar);
}

static void
mr_visitor_finalize (GObject *object)
{
  mr_member_unref (MR_VISITOR (object)->member);
  mr_exchange_unref (MR_VISITOR (object)->exchange);
  G_OBJECT_CLASS (mr_visitor_parent_class)->finalize (object);
}

static void
mr_visitor_class_init (MrVisitorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_visitor_get_property;
  object_class->finalize = mr_visitor_finalize;
  g_object_class_install_property (object_class, PROP_NAME,
                                   g_param_spec_string ("name", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_AVATAR,
                                   g_param_spec_string ("avatar", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_WATCHES,
                                   g_param_spec_boolean ("watches", NULL, NULL, FALSE, flags));
}

static void
mr_visitor_init (MrVisitor *self)
{
}
