/* What a server needs of the host, beyond what its own screen does. */

#pragma once

#include "mr-host.h"

G_BEGIN_DECLS

/* In characters: what a guest may call themselves, and what a guest shows of anyone's name. */
#define MR_MOST_GUEST_NAME 24
#define MR_MOST_SHOWN_NAME 64

/* The longest that a guest's screen may keep their clock from starting. */
#define MR_MOST_HOLD_SECONDS 10

/* The only source of what a seat, or a watcher, is told. Its sentences are in the language that
 * is in force, which @language names; NULL is the host's own. */
MrView *mr_host_make_view (MrHost *self, int seat, gboolean manages, const char *language);

typedef struct
{
  int seat;
  gboolean manages;
  const char *language; /* for refusals; NULL is the host's own */
} MrAsker;

/* Does what is asked at once, and returns an MrReply or an error through @task. */
void mr_host_answer (MrHost *self, const MrAsker *asker, const MrRequest *request, GTask *task);
/* The referee as it applies to @seat now. */
MrReferee *mr_host_get_referee (MrHost *self, int seat);

/* A failing plugin's error, or else why turns are unsaved, or NULL. */
const GError *mr_host_get_trouble (MrHost *self);
guint64 mr_host_get_serial (MrHost *self);
/* Whether a deal or a turn is still on its way to the disk. "changed" comes when it has arrived. */
gboolean mr_host_is_saving (MrHost *self);

/* All that it takes to open the lobby again, the seed included, with the guests' seats vacant. */
JsonObject *mr_host_save_lobby (MrHost *self);
/* NULL if @lobby is damaged, or names a plugin that cannot be loaded. */
MrHost *mr_host_new_for_lobby (JsonObject *lobby);

/* One line of at most @most characters, and never an empty one, whatever @name holds. */
char *mr_name_tidy (const char *name, guint most);
/* Gives @seat to a guest, who counts as dropped until said to be here. The name is tidied,
 * and told apart from any that it equals. */
void mr_host_seat_guest (MrHost *self, guint seat, const char *name, const char *avatar);
MrPresence mr_host_get_presence (MrHost *self, guint seat);
void mr_host_set_presence (MrHost *self, guint seat, MrPresence presence);
/* The seat for the next guest, or MR_NO_SEAT. */
int mr_host_find_free_seat (MrHost *self);

/* With no screen to decide, a computer stands in for a guest who has been away this long while
 * others waited, and the seat of one who said goodbye is then free. 0, as at first, waits. */
void mr_host_set_patience (MrHost *self, guint seconds);

G_END_DECLS
