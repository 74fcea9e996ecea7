/* Where every tile lies and how large it is, with no widgets. */

#pragma once

#include "draft/mr-draft.h"
#include "mr-metrics.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* A place for every tile. A plain value. */
typedef struct
{
  MrArrangement arrangement;
  MrTableLayout table;
  MrRackLayout rack;
} MrPlacement;

/* Tiles to be put down, and where. */
typedef struct
{
  MrIds ids;
  MrTarget target;
  gboolean has_spot; /* else any free place, or their old slots on the rack */
  MrSpot spot;
  gboolean after; /* on the rack: to the right of a tile that is at the spot */
} MrDrop;

/* The table after one of the moves of a play. */
typedef struct
{
  MrArrangement arrangement;
  MrTableLayout layout;
} MrPlannedStep;

/* Only the scene's own files change its fields. */
typedef struct
{
  MrPlacement now;
  guint n_fixed; /* tiles from this id on are the viewer's, and have the rack's entries */
  guint seat;
  MrReferee *referee;

  MrSpace space; /* no width until the first allocation */
  gboolean has_rack;
  MrMetrics table_metrics;
  MrMetrics rack_metrics;

  /* As the players left them; @now may be wrapped to the window's present size. */
  MrTableLayout kept_table;
  MrRackLayout kept_racks[MR_MAX_SEATS];
  gboolean awaits_layout;
  guint crowd;        /* the most tiles that the table has had this turn */
  guint tidied_crowd; /* how many it had when it was last tidied */
  /* While a turn is being shown, what its end will need, so that the tiles keep one size. */
  gboolean in_passing;
  MrGrid reserved;

  GArray *step_layouts;     /* of MrTableLayout, by the draft's step */
  JsonObject *turn_layouts; /* how the table lay after each turn of the round */
  gboolean is_replay;
} MrScene;

MrScene *mr_scene_new (void);
void mr_scene_free (MrScene *self);
/* For a new round. A sorted rack will be sorted again. */
void mr_scene_forget (MrScene *self);
void mr_scene_set_referee (MrScene *self, MrReferee *referee);
void mr_scene_set_space (MrScene *self, MrSpace space, gboolean has_rack);

/* Shows tiles whose ids have nothing to do with those before, lying as in @placed if that is given.
 * @old_ids gets, for each, the id that it had, or MR_NO_ID. */
void mr_scene_present (MrScene *self,
                       const MrArrangement *arrangement,
                       guint n_fixed,
                       guint seat,
                       const MrPlacedTable *placed,
                       MrIds *old_ids);
/* Shows the draft's new step, in which every tile keeps its id. @foreseen may be NULL. */
void mr_scene_follow (MrScene *self, MrDraft *draft, const MrPlacement *foreseen);
/* Shows the same sets and rack, lying elsewhere. */
void mr_scene_rearrange (MrScene *self, const MrPlacement *placement);
/* Arranges the present tiles as they once lay, perhaps in a window of another size. */
void mr_scene_impose (MrScene *self, const MrPlacedTable *placed, const MrRackLayout *rack);
void mr_scene_sort_rack (MrScene *self, MrRackSort sort);
/* Tiles laid in earlier turns no longer need their slots. */
void mr_scene_close_up_rack (MrScene *self);
void mr_scene_mark_drawn (MrScene *self, const MrTiles *drawn);
void mr_scene_tidy (MrScene *self);
/* Whether a late table has grown ragged enough to be tidied unasked. */
gboolean mr_scene_is_ragged (MrScene *self);

/* So that Undo puts the sets back where they lay. */
void mr_scene_note_step (MrScene *self, guint step);
void mr_scene_forget_steps (MrScene *self);
/* How the sets lay when the draft was last at @step, if they were those of @arrangement. */
const MrTableLayout *
mr_scene_find_step (MrScene *self, guint step, const MrArrangement *arrangement);

/* The MrPlannedSteps of a play from @position, which lies as in @start: first that, and then one for
 * each of the MrSteps. A set is built where it will end up. */
GArray *mr_scene_plan (MrScene *self,
                       const MrPlacedTable *start,
                       const MrPosition *position,
                       GPtrArray *steps);
/* Between these, the tables that are shown are only on the way to the end of a turn. */
void mr_scene_begin_passing (MrScene *self);
void mr_scene_end_passing (MrScene *self);

void mr_scene_get_placed (MrScene *self, MrPlacedTable *placed);
void mr_scene_get_own_tiles (MrScene *self, MrTiles *tiles);
gboolean mr_scene_judge_set (MrScene *self, const MrTiles *set);
/* The ids in reading order. */
void mr_scene_list_tiles (MrScene *self, gboolean on_table, MrIds *ids);
/* The valid sets among the tiles that touch on the rack. */
void mr_scene_list_ready_sets (MrScene *self, MrIdSets *sets);
/* What belongs with a tile: its set, or on the rack its ready set or else the tiles that touch.
 * All of that, or from the tile onward. */
void mr_scene_list_neighbors (MrScene *self, guint id, gboolean whole, MrIds *ids);

/* mr-scene-drop.c. Here @draft is NULL if the table may not be changed. */

/* Where @ids land if the one at @grabbed is put down with its middle at @row and @col. */
void mr_scene_aim (MrScene *self,
                   MrDraft *draft,
                   const MrIds *ids,
                   guint grabbed,
                   gboolean at_table,
                   int row,
                   double col,
                   MrDrop *drop);
/* FALSE if the tiles would go home. */
gboolean mr_scene_foresee (MrScene *self, MrDraft *draft, const MrDrop *drop, MrPlacement *result);

/* mr-scene-state.c */

/* @resting, if given, is saved in place of the table that is shown. */
JsonNode *mr_scene_save (MrScene *self, const MrPlacedTable *resting, const MrTable *draft);
gboolean mr_view_state_is_known (JsonNode *state);
gboolean mr_view_state_get_draft (JsonNode *state, MrTable *draft);
void mr_scene_restore (MrScene *self, JsonNode *state);
void mr_scene_recall (MrScene *self, JsonNode *state);
void mr_scene_note_turn (MrScene *self);
gboolean mr_scene_find_turn (MrScene *self, const MrTable *table, MrPlacedTable *placed);

G_END_DECLS
