/* Those who bear a token: whether they are here, and the views that they wait for. */

#include "mr-json.h"
#include "mr-language.h"
#include "mr-server-private.h"
#include "mr-time.h"

/* How long after their last request a guest has dropped, and after hanging up on one. */
#define SILENCE_MS 10000
#define HANGUP_MS 3000
/* Nobody waits for a watcher, who can simply join again. */
#define WATCHER_SILENCE_MS (10 * 60 * 1000)
/* A view holds the clock, so one that was made ahead does not keep. */
#define FRESH_MS 20
#define MOST_POLLS 8
#define MOST_WORD 64

typedef struct
{
  MrMember *member;
  MrExchange *exchange;
  guint64 after;
  guint alarm;

  guint idle;
  GString *view; /* made while a turn was being saved, or NULL */
  guint64 view_serial;
  gint64 view_time;
} Poll;

gboolean
mr_allowance_take (MrAllowance *self, guint most, guint milliseconds_each)
{
  gint64 now = mr_time_now ();
  gint64 full_at = MAX (self->full_at, now) + milliseconds_each;

  if (full_at - now > (gint64) most * milliseconds_each)
    return FALSE;
  self->full_at = full_at;
  return TRUE;
}

/* A guest who names no language, or something else, is spoken to in English. */
static char *
dup_language (JsonObject *profile)
{
  g_autofree char *tag = mr_wire_dup_text (profile, "language", MOST_WORD);

  if (tag == NULL || *tag == '\0'
      || tag[strspn (tag, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.@")] != '\0')
    return g_strdup ("en");
  return g_steal_pointer (&tag);
}

MrMember *
mr_member_new (JsonObject *profile)
{
  MrMember *self = g_rc_box_new0 (MrMember);
  g_autofree char *name = mr_wire_dup_text (profile, "name", 4 * MR_MOST_SHOWN_NAME);

  self->seat = MR_NO_SEAT;
  self->name = mr_name_tidy (name != NULL ? name : "", MR_MOST_GUEST_NAME);
  self->avatar = mr_wire_dup_text (profile, "avatar", MOST_WORD);
  self->key = mr_wire_dup_text (profile, "key", MOST_WORD);
  self->language = dup_language (profile);
  return self;
}

MrMember *
mr_member_ref (MrMember *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_member (gpointer data)
{
  MrMember *self = data;

  g_free (self->token);
  g_free (self->key);
  g_free (self->name);
  g_free (self->avatar);
  g_free (self->language);
  g_clear_pointer (&self->work, mr_work_free);
}

void
mr_member_unref (MrMember *self)
{
  g_rc_box_release_full (self, clear_member);
}

MrMember *
mr_server_find_member (MrServer *self, const char *token)
{
  for (guint i = 0; i < self->members->len; i++)
    if (mr_secret_equal (token, ((MrMember *) self->members->pdata[i])->token))
      return self->members->pdata[i];
  return NULL;
}

static void
set_presence (MrMember *self, MrPresence presence)
{
  if (self->server != NULL && self->seat != MR_NO_SEAT)
    mr_host_set_presence (self->server->host, self->seat, presence);
}

static void
on_silence (gpointer data)
{
  g_autoptr (MrMember) self = mr_member_ref (data);

  self->silence_alarm = 0;
  if (self->seat == MR_NO_SEAT)
    mr_member_leave (self, TRUE);
  else if (!self->has_left)
    set_presence (self, MR_PRESENCE_DROPPED);
}

static void
await_word (MrMember *self, guint milliseconds)
{
  g_clear_handle_id (&self->silence_alarm, g_source_remove);
  if (self->server != NULL && g_queue_is_empty (&self->polls))
    self->silence_alarm = mr_time_after (
        self->seat != MR_NO_SEAT ? milliseconds : WATCHER_SILENCE_MS, on_silence, self);
}

void
mr_server_add_member (MrServer *self, MrMember *member)
{
  for (guint i = self->members->len; member->seat != MR_NO_SEAT && i > 0; i--)
    if (((MrMember *) self->members->pdata[i - 1])->seat == member->seat)
      mr_member_dismiss (self->members->pdata[i - 1]);
  if (member->seat != MR_NO_SEAT)
    mr_host_seat_guest (self->host, member->seat, member->name, member->avatar);
  member->server = self;
  g_ptr_array_add (self->members, mr_member_ref (member));
  await_word (member, SILENCE_MS);
  mr_server_notify_members (self);
}

static void
set_has_left (MrMember *self, gboolean has_left)
{
  if (self->has_left == has_left)
    return;
  self->has_left = has_left;
  mr_server_notify_members (self->server);
}

void
mr_member_hear (MrMember *self)
{
  set_has_left (self, FALSE);
  await_word (self, SILENCE_MS);
  set_presence (self, MR_PRESENCE_HERE);
}

static guint64
get_serial (MrMember *self)
{
  return self->server->first_serial + mr_host_get_serial (self->server->host) + self->n_changes;
}

static gboolean
has_work (MrMember *self, const MrView *view)
{
  return self->work != NULL && self->seat != MR_NO_SEAT && view->stage != MR_STAGE_LOBBY;
}

MrView *
mr_member_make_view (MrMember *self)
{
  MrHost *host = self->server->host;
  MrView *view;

  mr_language_enter (self->language);
  view = mr_host_make_view (host, self->seat, FALSE, self->language);
  mr_language_leave ();
  view->serial = get_serial (self);
  if (has_work (self, view))
    mr_work_follow (self->work, view, mr_host_get_referee (host, self->seat));
  if (view->serial > self->server->reserved_serial)
    mr_server_save_state (self->server, NULL);
  return view;
}

GString *
mr_member_write_view (MrMember *self)
{
  g_autoptr (MrView) view = mr_member_make_view (self);
  GString *out = mr_write_begin ();

  mr_language_enter (self->language);
  mr_wire_write_view (out, view, self->work != NULL);
  if (has_work (self, view))
    mr_work_write (self->work, out);
  mr_language_leave ();
  return out;
}

static void
drop_view (Poll *poll)
{
  g_clear_handle_id (&poll->idle, g_source_remove);
  if (poll->view != NULL)
    g_string_free (g_steal_pointer (&poll->view), TRUE);
}

static void
make_view_ahead (gpointer data)
{
  Poll *poll = data;

  poll->idle = 0;
  poll->view = mr_member_write_view (poll->member);
  poll->view_serial = get_serial (poll->member);
  poll->view_time = mr_time_now ();
}

static GString *
take_view (Poll *poll)
{
  if (poll->view != NULL && poll->view_serial == get_serial (poll->member)
      && mr_time_now () - poll->view_time <= FRESH_MS)
    return g_steal_pointer (&poll->view);
  return mr_member_write_view (poll->member);
}

static void
end_poll (Poll *poll, guint silence)
{
  MrMember *member = poll->member;

  g_queue_remove (&member->polls, poll);
  g_clear_handle_id (&poll->alarm, g_source_remove);
  if (member->server != NULL)
    mr_exchange_answer_json (poll->exchange, 200, take_view (poll));
  else
    mr_exchange_fail_unknown (poll->exchange, member->language);
  mr_exchange_unref (poll->exchange);
  drop_view (poll);
  g_free (poll);
  await_word (member, silence);
}

static void
on_poll_over (gpointer data)
{
  ((Poll *) data)->alarm = 0;
  end_poll (data, SILENCE_MS);
}

static void
on_hangup (gpointer data)
{
  end_poll (data, HANGUP_MS);
}

/* Nobody is shown a turn that a kill could still take back. */
static gboolean
has_news (MrMember *self, guint64 after)
{
  return get_serial (self) > after && !mr_host_is_saving (self->server->host);
}

void
mr_member_poll (MrMember *self, MrExchange *exchange, guint64 after)
{
  Poll *poll = g_new (Poll, 1);

  *poll = (Poll){ self, mr_exchange_ref (exchange), after };
  if (has_news (self, after))
    {
      end_poll (poll, SILENCE_MS);
      return;
    }
  if (self->polls.length >= MOST_POLLS)
    end_poll (g_queue_peek_head (&self->polls), SILENCE_MS);
  g_queue_push_tail (&self->polls, poll);
  poll->alarm = mr_time_after (MR_POLL_SECONDS * 1000, on_poll_over, poll);
  mr_exchange_watch (exchange, on_hangup, poll);
  g_clear_handle_id (&self->silence_alarm, g_source_remove);
}

void
mr_member_wake (MrMember *self)
{
  for (GList *item = self->polls.head, *next; item != NULL; item = next)
    {
      Poll *poll = item->data;

      next = item->next;
      if (has_news (self, poll->after))
        end_poll (poll, SILENCE_MS);
      else if (get_serial (self) > poll->after)
        {
          /* From an idle, so that the save is under way first. */
          drop_view (poll);
          poll->idle = g_idle_add_once (make_view_ahead, poll);
        }
    }
}

void
mr_member_dismiss (MrMember *self)
{
  MrServer *server = g_steal_pointer (&self->server);

  if (server == NULL)
    return;
  while (!g_queue_is_empty (&self->polls))
    end_poll (g_queue_peek_head (&self->polls), 0);
  g_clear_handle_id (&self->silence_alarm, g_source_remove);
  g_ptr_array_remove (server->members, self);
  mr_server_notify_members (server);
}

void
mr_member_leave (MrMember *self, gboolean for_good)
{
  MrServer *server = self->server;
  gboolean in_lobby = mr_host_get_autosaver (server->host) == NULL;

  set_has_left (self, TRUE);
  if (for_good)
    mr_member_dismiss (self);
  if (self->seat != MR_NO_SEAT)
    mr_host_set_presence (server->host, self->seat,
                          for_good && in_lobby ? MR_PRESENCE_VACANT : MR_PRESENCE_LEFT);
  mr_server_save_state (server, NULL);
}
