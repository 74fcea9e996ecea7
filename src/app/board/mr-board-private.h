#pragma once

#include "mr-area.h"
#include "mr-board.h"
#include "mr-command.h"
#include "mr-piece.h"
#include "mr-playback.h"
#include "mr-selection.h"
#include "mr-set-view.h"
#include "mr-shapes.h"

G_BEGIN_DECLS

typedef enum
{
  MR_POINTER_UP,
  MR_POINTER_PRESSED,
  MR_POINTER_CARRYING,
  MR_POINTER_BANDING,
} MrPointerPhase;

typedef struct
{
  MrArea *area;
  MrPiece *piece;
  int set;            /* the set under the point, even if no tile is; or -1 */
  MrPiece *over_grip; /* the tile above the point, if that is on a ready set's grip */
} MrHit;

typedef struct
{
  GtkGesture *gesture;
  MrPointerPhase phase;
  gboolean is_touch;
  gboolean held_long;
  GdkModifierType modifiers;
  graphene_point_t start;
  graphene_point_t point;
  MrHit pressed;
  int start_offset;
  GPtrArray *carried;
  guint grabbed;         /* the index of the carried piece that is under the pointer */
  graphene_point_t grip; /* where on it, as shares of its size */

  int aimed[3];    /* a coarse position, so that the preview is not worked out for every pixel */
  MrPiece *anchor; /* where a range selected with Shift starts */
  MrPiece *clicked;
  guint32 click_time;
} MrPointer;

/* What the board would look like after a drop: the sets and pieces that change. */
typedef struct
{
  GArray *plates;
  GArray *tiles;
  MrDrop drop; /* with no ids, if there is none */
} MrPreview;

typedef struct
{
  GPtrArray *pieces; /* that are on their way */
  GArray *handouts;
  GtkWidget *pool;
  GtkWidget *mover;
  gboolean deals_when_mapped;
  guint tick;
  gint64 time;
} MrFlights;

typedef struct
{
  MrPiece *last[2]; /* by MrPiece.on_table */
  MrArea *area;     /* during a change, with the box of what had the focus there */
  GdkRectangle box;
  MrPiece *typed_from; /* where the focus was when a 1 was typed */
  gint64 typed_time;
} MrFocus;

typedef struct _MrShownHint MrShownHint;

struct _MrBoard
{
  GtkWidget parent_instance;

  MrArea *table;
  MrArea *rack;
  MrPiece *pieces[MR_MAX_TILES]; /* by id */
  guint n_pieces;
  MrSetView *views[MR_MAX_TILES]; /* by set */
  GtkWidget *notice;
  guint notice_timer;
  GtkWidget *menu;

  gboolean read_only;
  gboolean has_rack;
  MrConceal conceal;
  MrDraft *draft;
  MrDraft *last_draft;         /* whose steps the scene has noted */
  const MrPlacement *foreseen; /* while the draft makes a move */

  MrScene *scene;
  MrSelection *selection;
  MrPlayback *playback;
  MrShownHint *hint;
  MrFocus focus;
  MrPointer pointer;
  MrPreview preview;
  MrFlights flights;
};

/* mr-board.c */
void mr_board_emit_rearranged (MrBoard *self);
/* Shows a line over the table for a moment, and has it spoken. NULL takes it away. */
void mr_board_tell (MrBoard *self, const char *message);
gboolean mr_board_can_edit_table (MrBoard *self);
gboolean mr_board_can_move (MrBoard *self, MrPiece *piece);
MrArea *mr_board_get_area (MrBoard *self, MrPiece *piece);
gboolean mr_board_shows_area (MrBoard *self, MrArea *area);
/* The draft, if the player may change it now. */
MrDraft *mr_board_get_open_draft (MrBoard *self);

/* mr-board-show.c */
void mr_board_present (MrBoard *self,
                       const MrArrangement *arrangement,
                       guint n_fixed,
                       guint seat,
                       const MrPlacedTable *placed);
void mr_board_attach_draft (MrBoard *self, MrDraft *draft);
void mr_board_follow_playback (gpointer data, MrPlaybackEvent event, const MrFrame *frame);
void mr_board_forget_pieces (MrBoard *self);

/* mr-board-hint.c */
void mr_shown_hint_free (MrShownHint *self);
void mr_board_end_hint (MrBoard *self);
void mr_board_snapshot_hint (MrBoard *self, GtkSnapshot *snapshot);

/* mr-board-widgets.c */
void mr_board_fit (MrBoard *self, int width, int height);
/* Every change to the scene lies between these. */
void mr_board_begin_change (MrBoard *self);
void mr_board_end_change (MrBoard *self);
void mr_board_list_pieces (MrBoard *self, MrArea *area, MrIds *ids);
MrArea *mr_board_get_area_at (MrBoard *self, graphene_point_t point);
MrHit mr_board_hit (MrBoard *self, graphene_point_t point);

/* mr-board-marks.c */
void mr_board_mark_all (MrBoard *self, MrMarks marks, gboolean on);
void mr_board_mark_moved (MrBoard *self, const MrTable *before);
void mr_board_update_marks (MrBoard *self);
void mr_board_select (MrBoard *self, MrPiece *piece, gboolean selected);
void mr_board_select_ids (MrBoard *self, const MrIds *ids);
void mr_board_deselect (MrBoard *self);
void mr_board_show_fits (MrBoard *self);

/* mr-board-commands.c */
gboolean mr_board_carry_out (MrBoard *self, const MrDrop *drop);
/* Where @ids land if the one at @grabbed is put down with its middle at @point. */
void mr_board_aim (MrBoard *self,
                   const MrIds *ids,
                   guint grabbed,
                   MrArea *area,
                   graphene_point_t point,
                   MrDrop *drop);
void mr_board_run (MrBoard *self, MrCommand command, MrPiece *piece);
void mr_board_announce_changes (MrBoard *self, const MrIdSets *before);
gboolean mr_board_can_send (MrBoard *self, const MrIds *ids);
void mr_board_put (MrBoard *self, const MrDrop *drop);
void mr_board_list_faces (MrBoard *self, MrPiece *piece, MrTiles *faces);
void mr_board_read_joker (MrBoard *self, MrPiece *piece, MrTile face);
gboolean mr_board_focus_next_fit (MrBoard *self);

/* mr-board-menu.c */
gboolean mr_board_has_menu_open (MrBoard *self);
void mr_board_open_menu (MrBoard *self, MrPiece *piece);
void mr_board_close_menu (MrBoard *self);

/* mr-board-keys.c */
void mr_board_init_keys (MrBoard *self);
/* Whether the board has a use for the key. */
gboolean mr_board_press_key (MrBoard *self, guint keyval, GdkModifierType modifiers);
MrPiece *mr_board_get_focus (MrBoard *self);
gboolean mr_board_focus_piece (MrBoard *self, MrPiece *piece);
gboolean mr_board_focus_area (MrBoard *self, MrArea *area);
gboolean mr_board_focus_near (MrBoard *self, MrArea *area, const GdkRectangle *box);
gboolean mr_board_move_focus (GtkWidget *widget, GtkDirectionType direction);

/* mr-board-events.c */
void mr_board_init_pointer (MrBoard *self);

/* mr-board-pointer.c */
void mr_board_press (MrBoard *self,
                     graphene_point_t point,
                     GdkModifierType modifiers,
                     gboolean is_touch);
void mr_board_hold (MrBoard *self);
void mr_board_drag (MrBoard *self, graphene_point_t point);
void mr_board_release (MrBoard *self, guint32 time);
void mr_board_hover (MrBoard *self, graphene_point_t point, GdkModifierType modifiers);
graphene_rect_t mr_board_locate_band (MrBoard *self);
void mr_board_track_pointer (MrBoard *self);
graphene_rect_t mr_board_locate_carried (MrBoard *self, guint index);

/* mr-board-overlay.c */
void mr_board_init_overlay (MrBoard *self);
void mr_board_show_preview (MrBoard *self, const MrDrop *drop);
void mr_board_hide_preview (MrBoard *self);
void mr_board_note_previewed_origins (MrBoard *self);
void mr_board_snapshot_overlay (MrBoard *self, GtkSnapshot *snapshot);

/* mr-board-flights.c */
void mr_flights_init (MrFlights *self);
void mr_flights_clear (MrFlights *self);
void mr_board_note_origins (MrBoard *self);
void mr_board_start_glides (MrBoard *self);
void mr_board_stop_glides (MrBoard *self);
/* How fast a drag near an edge scrolls, in rows a second, and which area. */
double mr_board_get_edge_scroll (MrBoard *self, MrArea **area);
void mr_board_keep_ticking (MrBoard *self);
void mr_board_land (MrBoard *self, MrPiece *piece);
void mr_board_reveal_glides (MrBoard *self);
void mr_board_snapshot_flights (MrBoard *self, GtkSnapshot *snapshot, gboolean from_afar);

G_END_DECLS
