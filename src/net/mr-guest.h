/* A link to a host on another machine. It mends a lost connection by itself. */

#pragma once

#include "mr-link.h"
#include "mr-nearby.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *avatar; /* or NULL */
  gboolean watches;   /* takes no seat */
} MrGuestProfile;

#define MR_TYPE_GUEST (mr_guest_get_type ())

/* An MrLink, for mr_session_new(). Its seat is remembered until it is left or lost.
 * Property, read-only: "gone", once the host no longer knows this guest. The link's problem then
 * says so, and nothing more is tried. */
G_DECLARE_FINAL_TYPE (MrGuest, mr_guest, MR, GUEST, GObject)

/* Whether @text reads as an invitation, white space aside. It sends nothing. */
gboolean mr_invitation_check (const char *text, GError **error);

/* An invitation to the table at which a seat is remembered leads back to that seat. Every error is
 * a sentence that says what to do. */
void mr_guest_join_async (const char *invitation,
                          const MrGuestProfile *profile,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
/* Waits, for up to two minutes, until the host admits or declines. */
void mr_guest_join_nearby_async (MrNearbyTable *table,
                                 const MrGuestProfile *profile,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
MrGuest *mr_guest_join_finish (GAsyncResult *result, GError **error);

/* Back to the seat that is remembered, or NULL if there is none or its match was over. Until the
 * host answers, the view is a lobby with no seats. */
MrGuest *mr_guest_resume (void);

/* Says goodbye, waiting a second at most, and stops. If @for_good the seat is forgotten too. */
void mr_guest_leave (MrGuest *self, gboolean for_good);

G_END_DECLS
