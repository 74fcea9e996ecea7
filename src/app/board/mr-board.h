#pragma once

#include "draft/mr-draft.h"
#include "draft/mr-rack-sort.h"

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef enum
{
  MR_CONCEAL_NOTHING,
  MR_CONCEAL_RACK,
  MR_CONCEAL_ALL,
} MrConceal;

#define MR_TYPE_BOARD (mr_board_get_type ())

/* The table with a rack below it. It expands, and needs 300×240 at least.
 *
 * Properties: "read-only" (nothing can be moved; tiles can still be focused and read), "has-rack"
 * (TRUE) and, read-only, "rack-sort" (a MrRackSort as an int, or -1 if the rack is not sorted).
 * Signals: "finished" when a mr_board_play() has been shown or skipped; "rearranged" when the
 * player has changed what mr_board_save() gives. */
G_DECLARE_FINAL_TYPE (MrBoard, mr_board, MR, BOARD, GtkWidget)

void mr_board_set_read_only (MrBoard *self, gboolean read_only);
void mr_board_set_has_rack (MrBoard *self, gboolean has_rack);
/* Says which sets are valid while there is no draft. Setting a draft sets its referee. */
void mr_board_set_referee (MrBoard *self, MrReferee *referee);

/* What is shown. Tiles glide from what was there before, sets stay put, and each @seat (below
 * MR_MAX_SEATS) keeps its own rack arrangement. These cancel a drag, and end a playback without
 * "finished". After mr_board_show() there is no draft: the table is fixed, and the rack (NULL for
 * an empty one) can still be arranged. mr_board_reset() forgets everything, for a new round. */
void mr_board_set_draft (MrBoard *self, MrDraft *draft, guint seat);
void mr_board_show (MrBoard *self, const MrTable *table, const MrTiles *rack, guint seat);
void mr_board_reset (MrBoard *self);

/* Takes tiles off the screen and out of the accessibility tree. */
void mr_board_conceal (MrBoard *self, MrConceal conceal);
void mr_board_cancel_drag (MrBoard *self);

/* Drops the draft, and plays out the change from the shown table to @after, a set at a time. The
 * new tiles come from the mover. "finished" follows, never before this returns. The tiles stay
 * marked, and mr_board_show_again() repeats every play, until mr_board_clear_marks(). Showing again
 * keeps the draft, and emits no "finished" of its own. */
void mr_board_play (MrBoard *self, const MrTable *after);
void mr_board_skip (MrBoard *self);
void mr_board_show_again (MrBoard *self);
gboolean mr_board_can_show_again (MrBoard *self);
gboolean mr_board_is_playing (MrBoard *self);
/* After mr_board_show(): marks the tiles that were laid since @before and, more quietly, those that
 * were moved. */
void mr_board_mark_changes (MrBoard *self, const MrTable *before);

void mr_board_clear_marks (MrBoard *self);

/* Shows what another player has done so far in their turn; NULL goes back to how it began. Then
 * mr_board_play() goes on from what is shown. */
void mr_board_show_unfinished (MrBoard *self, const MrTable *table);
/* Shows one of the MrSteps of a hint for the viewer's position @start, with arrows for its move,
 * and no other marks. mr_board_set_draft() or mr_board_show() brings everything back as it was. */
void mr_board_show_step (MrBoard *self, const MrPosition *start, GPtrArray *steps, guint index);

/* Drawn tiles fly in from @pool, and those that others lay from @seat; with NULL, from above. They
 * fly outside the board, so it should be drawn after both. */
void mr_board_set_pool (MrBoard *self, GtkWidget *pool);
void mr_board_set_mover (MrBoard *self, GtkWidget *seat);
/* The shown rack flies in from the pool, a tile at a time. */
void mr_board_deal (MrBoard *self);
/* Tiles fly face down from the pool to another player. */
void mr_board_hand_out (MrBoard *self, GtkWidget *seat, guint n_tiles);

/* Marks tiles of the shown rack as just drawn, until the next call for that seat. NULL clears. */
void mr_board_mark_drawn (MrBoard *self, const MrTiles *drawn);
/* Points at the tiles that a ruling on the shown table marks, until it changes. NULL clears. */
void mr_board_point_at (MrBoard *self, const MrRuling *ruling);
/* Highlights the player's own tiles until the next call or the next turn. NULL clears. */
void mr_board_highlight (MrBoard *self, const MrTiles *tiles);

void mr_board_sort_rack (MrBoard *self, MrRackSort sort);
void mr_board_tidy (MrBoard *self);

/* The table's layout, every seat's rack arrangement and, if asked, the draft. Restore after
 * mr_board_set_draft() or mr_board_show(). Whatever in @state is damaged or does not match the
 * tiles is left out; FALSE means that it was no view state of a known version. */
JsonNode *mr_board_save (MrBoard *self, gboolean with_draft);
gboolean mr_board_restore (MrBoard *self, JsonNode *state);
/* For a replay, after mr_board_reset(): mr_board_show() then lays each table out as it lay in the
 * round whose last view state is @state, which may be NULL. */
void mr_board_recall (MrBoard *self, JsonNode *state);

G_END_DECLS
