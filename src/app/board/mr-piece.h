#pragma once

#include "draft/mr-ids.h"
#include "mr-tile-art.h"

G_BEGIN_DECLS

/* Why the board is drawing a piece somewhere other than in its place. */
typedef enum
{
  MR_ABSENT_CARRIED = 1 << 0,
  MR_ABSENT_GLIDING = 1 << 1,
  MR_ABSENT_PREVIEWED = 1 << 2,
} MrAbsence;

typedef enum
{
  MR_FROM_ORIGIN,
  MR_FROM_POOL,
  MR_FROM_MOVER,
} MrSource;

#define MR_TYPE_PIECE (mr_piece_get_type ())

/* A tile on the board. The board reads its fields, and sets those that have no setter. */
G_DECLARE_FINAL_TYPE (MrPiece, mr_piece, MR, PIECE, GtkWidget)

struct _MrPiece
{
  GtkWidget parent_instance;

  MrTile tile;
  MrMarks marks;
  MrAbsence absence;

  guint id;
  gboolean on_table;
  GdkRectangle box; /* in its area, before scrolling */

  gboolean has_origin; /* it is to glide, when the change is over */
  MrSource source;
  graphene_rect_t origin; /* on the board, where its glide starts */
  gint64 glide_start;
  gint64 glide_time;
};

/* Not floating: a piece outlives its parents. */
MrPiece *mr_piece_new (MrTile tile);
void mr_piece_set_tile (MrPiece *self, MrTile tile);
void mr_piece_mark (MrPiece *self, MrMarks marks, gboolean on);
void mr_piece_set_absent (MrPiece *self, MrAbsence reason, gboolean absent);
/* The first origin stands until the glide starts. */
void mr_piece_note_origin (MrPiece *self, graphene_rect_t origin);
void mr_piece_come_from (MrPiece *self, MrSource source);

void mr_pieces_get_ids (GPtrArray *pieces, MrIds *ids);

G_END_DECLS
