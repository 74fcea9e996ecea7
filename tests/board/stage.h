#pragma once

#include "mr-board-private.h"
#include "test-support.h"

/* A board in a window, at a size of the test's choosing. */
typedef struct
{
  GtkWidget *window;
  MrBoard *board;
  MrReferee *referee;
  MrDraft *draft;
  guint32 time;
  guint n_finished;
} Stage;

void stage_init_toolkit (void);
Stage *stage_new (const char *table, const char *rack);
void stage_free (Stage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)

void stage_start_turn (Stage *self, const MrPosition *position, guint seat);
void stage_resize (Stage *self, int width, int height);
/* The last piece that shows a tile: the player's own copy, if there is one. */
MrPiece *stage_find (Stage *self, const char *tile);
/* A point so many tiles across and rows down from a piece's middle. */
graphene_point_t stage_near (Stage *self, const char *tile, double across, double down);

void
stage_carry (Stage *self, graphene_point_t from, graphene_point_t to, GdkModifierType modifiers);
void
stage_drag (Stage *self, graphene_point_t from, graphene_point_t to, GdkModifierType modifiers);
void stage_click (Stage *self, graphene_point_t point, GdkModifierType modifiers);
void stage_double_click (Stage *self, graphene_point_t point);
/* Accelerators, separated by spaces: "Right <Shift>space Return". */
void stage_press (Stage *self, const char *keys);

/* What the widgets show, in reading order and in notation. The rack's gaps part it like sets. */
char *stage_read_table (Stage *self);
char *stage_read_rack (Stage *self);
void stage_assert (Stage *self, const char *table, const char *rack);
void stage_assert_marked (Stage *self, MrMarks mark, const char *tiles);
