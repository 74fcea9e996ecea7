#pragma once

#include "mr-arrangement.h"
#include "mr-referee.h"

G_BEGIN_DECLS

#define MR_TO_NEW_SET (-1)
#define MR_TO_RACK (-2)
#define MR_ANY_PLACE (-1)

/* Where tiles are put down. */
typedef struct
{
  int set;   /* a set's index, MR_TO_NEW_SET or MR_TO_RACK */
  int place; /* 2i is just before the set's tile i and 2i + 1 is on it; or MR_ANY_PLACE */
} MrTarget;

#define MR_TYPE_DRAFT (mr_draft_get_type ())

/* The turn in progress. A tile's id is its index in the position's table, followed by its rack.
 * Signal: "changed", after every step, undo and redo. */
G_DECLARE_FINAL_TYPE (MrDraft, mr_draft, MR, DRAFT, GObject)

MrDraft *mr_draft_new (MrReferee *referee, const MrPosition *position);
MrReferee *mr_draft_get_referee (MrDraft *self);
const MrPosition *mr_draft_get_position (MrDraft *self);

/* The table and the rack as they now lie. The table is what End Turn submits. */
const MrTable *mr_draft_get_table (MrDraft *self);
void mr_draft_get_rack (MrDraft *self, MrTiles *rack);
gboolean mr_draft_is_modified (MrDraft *self);
guint mr_draft_get_n_played (MrDraft *self);
/* Progress toward the opening; 0 once the player has opened. */
guint mr_draft_get_opening_points (MrDraft *self);
gboolean mr_draft_is_set_valid (MrDraft *self, guint set);
MrRuling *mr_draft_judge (MrDraft *self, GError **error);

gboolean mr_draft_can_undo (MrDraft *self);
gboolean mr_draft_can_redo (MrDraft *self);
void mr_draft_undo (MrDraft *self);
void mr_draft_redo (MrDraft *self);
/* How many steps can be undone. */
guint mr_draft_get_step (MrDraft *self);

/* Each of the following is one step that can be undone. Those that return FALSE change nothing. */
void mr_draft_take_back (MrDraft *self);
/* Makes the table @table, valid or not: a hint's step, or an offered fix. Fails if it lacks one
 * of the position's table tiles or has a tile that is not held. */
gboolean mr_draft_adopt (MrDraft *self, const MrTable *table);
/* Fails if the move makes no sense. */
gboolean mr_draft_move (MrDraft *self, const MrIds *ids, MrTarget target);
/* Parts a set just before the tile. */
gboolean mr_draft_split (MrDraft *self, guint id);
gboolean mr_draft_read_joker (MrDraft *self, guint id, MrTile face);

const MrArrangement *mr_draft_get_arrangement (MrDraft *self);
/* What mr_draft_move() would make. */
gboolean mr_draft_preview (MrDraft *self, const MrIds *ids, MrTarget target, MrArrangement *result);
/* The indexes of the sets that the tiles can join, leaving nothing invalid there. */
void mr_draft_list_fits (MrDraft *self, const MrIds *ids, MrIds *sets);
/* The tiles that a joker could stand for where it lies. */
void mr_draft_list_faces (MrDraft *self, guint id, MrTiles *faces);

G_END_DECLS
