/* The one owner of a match: whose turn it is, the clock, the computers and saving. */

#pragma once

#include "mr-autosaver.h"
#include "mr-link.h"

G_BEGIN_DECLS

#define MR_TYPE_HOST (mr_host_get_type ())

/* Properties, read-only: "match" and "autosaver", which a rematch replaces.
 * Signal: "changed", when any view may have. */
G_DECLARE_FINAL_TYPE (MrHost, mr_host, MR, HOST, GObject)

/* @match has its seats, and a person's is local at first. The host waits in the lobby. */
MrHost *mr_host_new (MrMatch *match);
/* Goes on where the match was left, with no need to start it. A timed match comes back paused.
 * G_IO_ERROR_BUSY if it is open elsewhere. */
MrHost *mr_host_new_for_saved (MrSavedMatch *saved, GError **error);
/* Whether that host would have guests to go on playing with. Asking copies nothing into the
 * archive, as making it does. */
gboolean mr_saved_match_awaits_guests (MrSavedMatch *saved);
/* In its lobby, for a new match of the same players and rules, with the guests' seats vacant. */
MrHost *mr_host_new_for_rematch (MrHost *last);
/* Keeps its matches in @folder and not in the archive. If one is there, it goes on with that. */
MrHost *mr_host_new_in_folder (MrMatch *match, GFile *folder, GError **error);

/* In the lobby: keeps a person's seat for a guest, who brings a name of their own. */
void mr_host_open_seat (MrHost *self, guint seat);
/* Whether others see the tiles move while a player works. They do at first. */
void mr_host_set_shows_drafts (MrHost *self, gboolean shows);

/* Whether no seat is vacant. */
gboolean mr_host_can_start (MrHost *self);
/* Deals, unless the match has a round already, and begins to save it in the archive. */
gboolean mr_host_start (MrHost *self, GError **error);
/* Stops the clock and the computers for good, before the match is left. */
void mr_host_stop (MrHost *self);

MrMatch *mr_host_get_match (MrHost *self);
/* NULL in the lobby. */
MrAutosaver *mr_host_get_autosaver (MrHost *self);
gboolean mr_host_has_guests (MrHost *self);
/* Whether it has seats for guests, and every one is vacant. */
gboolean mr_host_is_deserted (MrHost *self);
MrSeatKind mr_host_get_seat_kind (MrHost *self, guint seat);

/* For the host's own screen. @seat is a local person's, or MR_NO_SEAT. */
MrLink *mr_host_new_link (MrHost *host, int seat);

G_END_DECLS
