#pragma once

#include "mr-host-guests.h"
#include "mr-http.h"
#include "mr-nearby.h"
#include "mr-server.h"
#include "mr-wire.h"
#include "mr-work.h"

G_BEGIN_DECLS

#define MR_MOST_WATCHERS 16

/* Allows so many at once, and earns them back over time. */
typedef struct
{
  gint64 full_at;
} MrAllowance;

/* Whoever bears a token: a guest with a seat, or a watcher. Counted by reference. */
typedef struct
{
  MrServer *server; /* NULL once they have been dismissed */
  int seat;
  char *token;
  char *key; /* of the request that let them join, should it come again */
  char *name;
  char *avatar;
  char *language;
  MrWork *work;      /* NULL unless they have asked for it */
  guint64 n_changes; /* to what only they are sent */
  gboolean has_left;

  GQueue polls;
  guint silence_alarm;
  MrAllowance requests;
  MrAllowance reactions;
  MrAllowance downloads;
  gboolean awaits_hint;
} MrMember;

struct _MrServer
{
  GObject parent_instance;

  MrHost *host;
  MrHttp *http;
  guint16 port;
  gboolean secure;
  gboolean is_loopback;
  gboolean unattended;
  char *url;
  char *code;
  char *invitation;

  GPtrArray *members;
  GListStore *visitors;
  gboolean allows_watchers;
  gboolean advertised;
  MrAdvert *advert;
  MrAllowance wrong_codes;

  GFile *state;     /* NULL while there is nowhere to keep it */
  gboolean follows; /* the state is named after the host's autosave */
  guint save_alarm;
  guint64 first_serial;
  guint64 reserved_serial; /* the state says that none above this has been sent */
};

/* mr-server.c */
guint mr_server_count_watchers (MrServer *self, gboolean even_if_left);
void mr_server_notify_members (MrServer *self);
void mr_server_start_if_full (MrServer *self);

/* mr-server-listen.c */
GSocket *mr_server_listen (const char *where, guint16 *port, char **host, GError **error);

/* mr-server-members.c */
gboolean mr_allowance_take (MrAllowance *self, guint most, guint milliseconds_each);
MrMember *mr_member_new (JsonObject *profile);
MrMember *mr_member_ref (MrMember *self);
void mr_member_unref (MrMember *self);
MrMember *mr_server_find_member (MrServer *self, const char *token);
void mr_server_add_member (MrServer *self, MrMember *member);
void mr_member_dismiss (MrMember *self);
void mr_member_hear (MrMember *self);
void mr_member_leave (MrMember *self, gboolean for_good);
MrView *mr_member_make_view (MrMember *self);
GString *mr_member_write_view (MrMember *self);
void mr_member_poll (MrMember *self, MrExchange *exchange, guint64 after);
void mr_member_wake (MrMember *self);

/* mr-server-joining.c */
void mr_server_join (MrServer *self, MrExchange *exchange, JsonObject *body);
void mr_server_knock (MrServer *self, MrExchange *exchange, JsonObject *body);
void mr_server_decline_visitors (MrServer *self);

/* mr-server-routes.c */
void mr_server_handle (MrExchange *exchange, gpointer server);
void mr_member_tell_work (MrMember *self);
/* Takes @out. */
void mr_exchange_answer_json (MrExchange *self, guint status, GString *out);
/* @message is marked with N_(). */
void mr_exchange_fail (
    MrExchange *self, guint status, const char *code, const char *language, const char *message);
void mr_exchange_fail_unknown (MrExchange *exchange, const char *language);
void mr_exchange_fail_malformed (MrExchange *exchange, const char *language);
void mr_exchange_fail_busy (MrExchange *exchange, const char *language);

/* mr-server-state.c */
gboolean mr_server_load_state (MrServer *self, JsonObject **state, GError **error);
void mr_server_restore_members (MrServer *self, JsonObject *state);
gboolean mr_server_save_state (MrServer *self, GError **error);
void mr_server_save_state_soon (MrServer *self);
void mr_server_follow_autosave (MrServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrMember, mr_member_unref)

G_END_DECLS
