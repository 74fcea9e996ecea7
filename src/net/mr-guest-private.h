#pragma once

#include "mr-client.h"
#include "mr-guest.h"
#include "mr-wire.h"

G_BEGIN_DECLS

/* For any request that the host should answer at once. */
#define MR_ANSWER_SECONDS 10

struct _MrGuest
{
  GObject parent_instance;

  MrClient *client;
  char *token;
  int seat;
  GCancellable *stopped; /* every call carries it, so a callback may trust the guest if it is not */
  gboolean gone;
  gboolean remembers;

  MrView *view;
  MrView *rules; /* holds only the rules; NULL until they have come */
  JsonNode *digest;
  MrReferee *referee;
  char *problem;
  guint n_failures;
  guint poll_alarm;
  guint64 polled_after;

  GQueue errands; /* the first is on its way, or waiting to be tried again */
  gboolean is_sending;
  guint errand_alarm;

  MrMatch *record;
  guint filed_match;
  guint filed_rounds;
  gboolean is_filing;

  JsonNode *board;
  guint board_match;
  guint board_round;
  guint save_alarm;
};

/* mr-guest.c */
MrGuest *mr_guest_new (const char *url, const char *token, int seat);
void mr_guest_poll (MrGuest *self);
gboolean mr_guest_take_view (MrGuest *self, JsonObject *object);
guint mr_guest_get_backoff (guint n_failures);

/* mr-guest-errands.c */
void mr_guest_send (MrLink *link, const MrRequest *request, GTask *task);
void mr_guest_retry_errands (MrGuest *self);
void mr_guest_drop_errands (MrGuest *self);

/* mr-guest-seat.c */
MrGuest *mr_guest_recall (gboolean even_if_over);
void mr_guest_remember (MrGuest *self);
void mr_guest_remember_soon (MrGuest *self);
void mr_guest_forget (MrGuest *self);
gboolean mr_guest_is_token (const char *text);

G_END_DECLS
