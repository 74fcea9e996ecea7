#pragma once

#include "mr-area.h"
#include "mr-board.h"
#include "mr-command.h"
#include "mr-piece.h"
#include "mr-set-view.h"
#include "mr-shapes.h"

G_BEGIN_DECLS

/* Where the tiles are. Tiles from n_fixed on are the viewer's, and have the shelf's entries. */
typedef struct
{
  MrArrangement arrangement;
  MrTableLayout layout;
  MrRackLayout shelf;
} MrScene;

/* A table with where its sets lay, which outlives the tiles' ids. */
typedef struct
{
  MrTable table;
  MrSpot spots[MR_MAX_TILES];
} MrPlacedTable;

/* Tiles to be put down, and where. */
typedef struct
{
  MrIds ids;
  MrTarget target;
  gboolean has_spot; /* else any free place, or their old slots on the rack */
  MrSpot spot;
  gboolean after; /* on the rack: to the right of a tile that is at the spot */
} MrDrop;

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
  int set; /* the set under the point, even if no tile is; or -1 */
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
  GPtrArray *kept;       /* the selection that a rubber band adds to */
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
  GArray *plays;       /* of Play: those that can be shown again */
  MrPlacedTable start; /* the table before the first */
  GArray *frames;      /* of MrPosition: what is still to be shown */
  guint next_frame;
  guint timer;
  gboolean owes_finish;
  gboolean is_repeat;
  MrPosition end; /* what a repeat goes back to */
  MrPlacedTable end_layout;
} MrPlayback;

struct _MrBoard
{
  GtkWidget parent_instance;

  MrArea *table;
  MrArea *rack;
  GtkWidget *notice;
  guint notice_timer;
  GtkWidget *menu;
  MrArea *menu_area;

  gboolean read_only;
  gboolean has_rack;
  gboolean assists;
  MrConceal conceal;
  MrReferee *referee;
  MrDraft *draft;

  MrScene scene;
  guint n_fixed;
  guint seat;
  guint crowd; /* the most tiles that the table has had this turn */
  MrRackLayout other_shelves[MR_MAX_SEATS];
  MrPiece *pieces[MR_MAX_TILES];  /* by id */
  MrSetView *views[MR_MAX_TILES]; /* by set */

  /* As the player left them; the scene may hold a version wrapped to the window's present size. */
  MrTableLayout placed_layout;
  MrRackLayout placed_shelf;
  MrSpace space; /* no width until the first allocation */
  gboolean awaits_layout;

  MrDraft *last_draft; /* whose steps these are */
  GArray *history;     /* of MrTableLayout, by step */
  const MrScene *planned;

  GPtrArray *selection;
  MrPiece *last_focus[2]; /* by MrPiece.on_table */
  MrArea *focused_area;   /* during a change, with what had the focus there */
  GdkRectangle focused_box;
  MrPiece *typed_from; /* where the focus was when a 1 was typed */
  gint64 typed_time;

  MrPointer pointer;
  MrPreview preview;
  GPtrArray *gliding;
  guint tick;
  gint64 tick_time;
  MrPlayback playback;
};

/* mr-board.c */
void mr_board_emit_rearranged (MrBoard *self);
/* Shows a line over the table for a moment, and has it spoken. NULL takes it away. */
void mr_board_tell (MrBoard *self, const char *message);
gboolean mr_board_can_edit_table (MrBoard *self);
gboolean mr_board_can_move (MrBoard *self, MrPiece *piece);
MrArea *mr_board_get_area (MrBoard *self, MrPiece *piece);
gboolean mr_board_shows_area (MrBoard *self, MrArea *area);
gboolean mr_board_judge_set (MrBoard *self, const MrTiles *set);

/* mr-board-scene.c */
void mr_board_present (MrBoard *self,
                       const MrArrangement *arrangement,
                       guint n_fixed,
                       guint seat,
                       const MrPlacedTable *memory);
void
mr_board_present_position (MrBoard *self, const MrPosition *position, const MrPlacedTable *memory);
void mr_board_present_draft (MrBoard *self, const MrPlacedTable *memory);
void mr_board_attach_draft (MrBoard *self, MrDraft *draft);
void mr_board_rearrange (MrBoard *self, const MrScene *scene);
void mr_board_impose (MrBoard *self, const MrPlacedTable *memory, const MrRackLayout *shelf);
void mr_placed_table_init (MrPlacedTable *memory,
                           const MrArrangement *arrangement,
                           const MrTableLayout *layout);
void mr_placed_table_recall (const MrPlacedTable *memory,
                             const MrArrangement *arrangement,
                             MrTableLayout *layout);
void mr_board_get_own_tiles (MrBoard *self, MrTiles *tiles);
void mr_board_forget_pieces (MrBoard *self);

/* mr-board-widgets.c */
void mr_board_measure_rack (MrBoard *self, guint n_tiles, MrMetrics *metrics);
void mr_board_fit (MrBoard *self, gboolean may_wrap);
void mr_board_resize (MrBoard *self, int width, int height);
void mr_board_begin_change (MrBoard *self);
void mr_board_end_change (MrBoard *self);
void mr_board_list_pieces (MrBoard *self, MrArea *area, MrIds *ids);
MrArea *mr_board_get_area_at (MrBoard *self, graphene_point_t point);
MrHit mr_board_hit (MrBoard *self, graphene_point_t point);

/* mr-board-marks.c */
void mr_board_mark_all (MrBoard *self, MrMarks marks, gboolean on);
void mr_board_update_marks (MrBoard *self);
void mr_board_select (MrBoard *self, MrPiece *piece, gboolean selected);
void mr_board_select_ids (MrBoard *self, const MrIds *ids);
void mr_board_deselect (MrBoard *self);

void mr_board_show_fits (MrBoard *self);
void mr_pieces_get_ids (GPtrArray *pieces, MrIds *ids);
/* The set on the table, or the tiles that touch on the rack; whole, or from @piece onward. */
void mr_board_list_neighbors (MrBoard *self, MrPiece *piece, gboolean whole, MrIds *ids);

/* mr-board-drop.c */
gboolean mr_board_foresee (MrBoard *self, const MrDrop *drop, MrScene *scene);
gboolean mr_board_carry_out (MrBoard *self, const MrDrop *drop);
/* Where @ids land if the one at @grabbed is put down with its middle at @point. */
void mr_board_aim (MrBoard *self,
                   const MrIds *ids,
                   guint grabbed,
                   MrArea *area,
                   graphene_point_t point,
                   MrDrop *drop);

/* mr-board-commands.c */
void mr_board_run (MrBoard *self, MrCommand command, MrPiece *piece);
void mr_board_announce_changes (MrBoard *self, const MrScene *before);
gboolean mr_board_can_send (MrBoard *self, const MrIds *ids);
void mr_board_put (MrBoard *self, const MrDrop *drop);
void mr_board_list_faces (MrBoard *self, MrPiece *piece, MrTiles *faces);
void mr_board_read_joker (MrBoard *self, MrPiece *piece, MrTile face);
gboolean mr_board_focus_next_fit (MrBoard *self);

/* mr-board-menu.c */
gboolean mr_board_has_menu_open (MrBoard *self);
void mr_board_open_menu (MrBoard *self, MrPiece *piece);

/* mr-board-keys.c */
void mr_board_init_keys (MrBoard *self);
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
void mr_board_note_origins (MrBoard *self);
void mr_board_start_glides (MrBoard *self);
void mr_board_stop_glides (MrBoard *self);
/* How fast a drag near an edge scrolls, in rows a second, and which area. */
double mr_board_get_edge_scroll (MrBoard *self, MrArea **area);
void mr_board_keep_ticking (MrBoard *self);
void mr_board_snapshot_overlay (MrBoard *self, GtkSnapshot *snapshot);

/* mr-board-playback.c */
void mr_board_init_playback (MrBoard *self);
void mr_board_stop_playback (MrBoard *self);
void mr_board_forget_plays (MrBoard *self);
double mr_board_get_pace (MrBoard *self);

G_END_DECLS
