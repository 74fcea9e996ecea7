/* Stands in for what the network and the ratings have yet to provide. */
#include "config.h"
#include <gio/gio.h>
#define ABSENT(name)                                                                               \
  void *name (void);                                                                               \
  __attribute__ ((weak)) void *name (void) { return NULL; }
ABSENT (mr_guest_get_type);
ABSENT (mr_guest_join_async);
ABSENT (mr_guest_join_nearby_async);
ABSENT (mr_guest_join_finish);
ABSENT (mr_guest_resume);
ABSENT (mr_guest_leave);
ABSENT (mr_invitation_check);
ABSENT (mr_nearby_browse);
ABSENT (mr_server_new);
ABSENT (mr_server_stop);
ABSENT (mr_server_get_invitation);
ABSENT (mr_server_renew_invitation);
ABSENT (mr_server_get_visitors);
ABSENT (mr_server_answer_visitor);
ABSENT (mr_qr_code_new);
ABSENT (mr_qr_code_free);
