/* Keeps the scene and its pieces in step with the draft or the table that the board is given. */

#include "mr-board-private.h"
#include "mr-sound.h"

#include <string.h>

static void
forget_pieces (MrBoard *self, MrPiece **pieces)
{
  MrPiece **references[] = { &self->focus.last[FALSE], &self->focus.last[TRUE],
                             &self->focus.typed_from, &self->pointer.anchor,
                             &self->pointer.clicked };

  for (guint id = 0; id < MR_MAX_TILES; id++)
    if (pieces[id] != NULL)
      {
        g_autoptr (MrPiece) piece = g_steal_pointer (&pieces[id]);

        mr_selection_set (self->selection, piece, FALSE);
        g_ptr_array_remove (self->flights.pieces, piece);
        for (guint i = 0; i < G_N_ELEMENTS (references); i++)
          if (*references[i] == piece)
            *references[i] = NULL;
        gtk_widget_unparent (GTK_WIDGET (piece));
      }
}

/* For disposal only, since it leaves the scene without its pieces. */
void
mr_board_forget_pieces (MrBoard *self)
{
  self->n_pieces = 0;
  forget_pieces (self, self->pieces);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->views[i])));
}

/* Gives the pieces their new ids, so that the same widget goes on showing the same tile. */
static void
recast (MrBoard *self, const MrIds *old_ids, gboolean are_drawn, gboolean are_played)
{
  MrPiece *spares[MR_MAX_TILES];

  memcpy (spares, self->pieces, sizeof spares);
  memset (self->pieces, 0, sizeof self->pieces);
  self->n_pieces = old_ids->len;
  for (guint id = 0; id < old_ids->len; id++)
    {
      gboolean is_own = id >= self->scene->n_fixed;
      gboolean is_new = old_ids->ids[id] == MR_NO_ID;
      MrPiece *piece = is_new ? mr_piece_new (self->scene->now.arrangement.tiles.tiles[id])
                              : g_steal_pointer (&spares[old_ids->ids[id]]);

      if (is_new && (is_own ? are_drawn : are_played))
        mr_piece_come_from (piece, is_own ? MR_FROM_POOL : MR_FROM_MOVER);
      if (are_played && !is_own && !piece->on_table)
        mr_piece_mark (piece, MR_MARK_PLAYED, TRUE);
      piece->id = id;
      self->pieces[id] = piece;
    }
  forget_pieces (self, spares);
}

/* Arranging the rack is not interrupted by what others do on the table. */
static gboolean
can_go_on_dragging (MrBoard *self, const MrArrangement *arrangement, guint n_fixed)
{
  MrTiles own = { 0 };
  MrTiles before;

  for (guint id = n_fixed; id < arrangement->tiles.len; id++)
    mr_tiles_append (&own, mr_tile_get_bare (arrangement->tiles.tiles[id]));
  mr_scene_get_own_tiles (self->scene, &before);
  for (guint i = 0; i < self->pointer.carried->len; i++)
    if (MR_PIECE (self->pointer.carried->pdata[i])->on_table)
      return FALSE;
  return self->pointer.pressed.area == self->rack && mr_tiles_same (&before, &own)
         && self->scene->now.arrangement.sets.all.len == self->scene->n_fixed;
}

void
mr_board_present (MrBoard *self,
                  const MrArrangement *arrangement,
                  guint n_fixed,
                  guint seat,
                  const MrPlacedTable *placed)
{
  gboolean same_seat = seat == self->scene->seat;
  gboolean had_rack = self->n_pieces > self->scene->n_fixed;
  MrIds old_ids;

  if (!same_seat || !can_go_on_dragging (self, arrangement, n_fixed))
    mr_board_cancel_drag (self);
  mr_board_begin_change (self);
  mr_scene_present (self->scene, arrangement, n_fixed, seat, placed, &old_ids);
  recast (self, &old_ids, same_seat && had_rack,
          mr_board_is_playing (self) || mr_playback_get_resting (self->playback) != NULL);
  mr_board_end_change (self);
}

static void
present_position (MrBoard *self,
                  const MrPosition *position,
                  guint seat,
                  const MrPlacedTable *placed)
{
  MrArrangement arrangement;

  mr_arrangement_init (&arrangement, &position->table, &position->rack);
  mr_board_present (self, &arrangement, position->table.all.len, seat, placed);
}

static void
present_draft (MrBoard *self, guint seat, const MrPlacedTable *placed)
{
  mr_board_present (self, mr_draft_get_arrangement (self->draft),
                    mr_draft_get_position (self->draft)->table.all.len, seat, placed);
}

static void
follow_draft (MrBoard *self)
{
  const MrIdSets before = self->scene->now.arrangement.sets;

  mr_board_cancel_drag (self);
  mr_board_deselect (self);
  if (mr_board_is_playing (self))
    {
      mr_board_skip (self);
      return;
    }
  mr_board_begin_change (self);
  mr_scene_follow (self->scene, self->draft, g_steal_pointer (&self->foreseen));
  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
  mr_board_end_change (self);
  mr_board_announce_changes (self, &before);
}

void
mr_board_attach_draft (MrBoard *self, MrDraft *draft)
{
  if (self->draft == draft)
    return;
  if (self->draft != NULL)
    {
      mr_board_cancel_drag (self);
      mr_board_deselect (self);
      g_signal_handlers_disconnect_by_func (self->draft, follow_draft, self);
    }
  g_set_object (&self->draft, draft);
  if (draft != NULL)
    g_signal_connect_swapped (draft, "changed", G_CALLBACK (follow_draft), self);
  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
}

/* Makes a change to the scene in which every tile keeps its id. */
static void
change_scene (MrBoard *self, void (*change) (MrScene *scene))
{
  mr_board_begin_change (self);
  change (self->scene);
  mr_board_end_change (self);
}

void
mr_board_set_draft (MrBoard *self, MrDraft *draft, guint seat)
{
  g_return_if_fail (MR_IS_DRAFT (draft) && seat < MR_MAX_SEATS);

  const MrArrangement *arrangement = mr_draft_get_arrangement (draft);
  gboolean is_new = draft != self->last_draft;
  const MrTableLayout *known;
  MrPlacedTable placed;

  mr_playback_stop (self->playback);
  mr_board_end_hint (self);
  mr_board_attach_draft (self, draft);
  mr_board_set_referee (self, mr_draft_get_referee (draft));
  if (is_new)
    {
      g_set_object (&self->last_draft, draft);
      mr_scene_forget_steps (self->scene);
      mr_board_mark_all (self, MR_MARK_HINTED, FALSE);
    }

  known = mr_scene_find_step (self->scene, mr_draft_get_step (draft), arrangement);
  if (known != NULL)
    mr_placed_table_init (&placed, arrangement, known);
  present_draft (self, seat, known != NULL ? &placed : NULL);
  if (is_new)
    change_scene (self, mr_scene_close_up_rack);
}

/* Between turns, when nobody is looking for a set where it was. */
static void
tidy_if_ragged (MrBoard *self)
{
  if (mr_scene_is_ragged (self->scene))
    change_scene (self, mr_scene_tidy);
}

void
mr_board_show (MrBoard *self, const MrTable *table, const MrTiles *rack, guint seat)
{
  g_return_if_fail (seat < MR_MAX_SEATS);
  g_return_if_fail (rack == NULL || table->all.len + rack->len <= MR_MAX_TILES);

  /* A copy, since the table may be the draft's own. */
  const MrPosition position = { *table, rack != NULL ? *rack : (MrTiles){ 0 } };
  gboolean ends_turn = self->draft != NULL || self->read_only;
  MrPlacedTable placed;

  mr_playback_stop (self->playback);
  mr_board_end_hint (self);
  mr_board_attach_draft (self, NULL);
  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
  present_position (self, &position, seat,
                    mr_scene_find_turn (self->scene, &position.table, &placed) ? &placed : NULL);
  if (ends_turn)
    tidy_if_ragged (self);
}

void
mr_board_reset (MrBoard *self)
{
  mr_board_show (self, &(MrTable){ 0 }, NULL, 0);
  mr_board_clear_marks (self);
  g_clear_object (&self->last_draft);
  mr_scene_forget (self->scene);
}

void
mr_board_follow_playback (gpointer data, MrPlaybackEvent event, const MrFrame *frame)
{
  g_autoptr (MrBoard) self = g_object_ref (data);

  if (event == MR_PLAYBACK_RETURNED && self->draft != NULL)
    present_draft (self, self->scene->seat, &frame->placed);
  else if (frame != NULL)
    present_position (self, &frame->position, self->scene->seat, &frame->placed);

  if (event == MR_PLAYBACK_MOVED || event == MR_PLAYBACK_JUMPED)
    mr_board_mark_moved (self, mr_playback_get_first_table (self->playback));
  if (event == MR_PLAYBACK_MOVED)
    {
      mr_board_reveal_glides (self);
      mr_sound_play (MR_SOUND_TILE);
    }
  if (event == MR_PLAYBACK_FINISHED)
    g_signal_emit_by_name (self, "finished");
}

/* Whatever is on the table becomes fixed, for another player's turn to start from. */
static void
leave_turn (MrBoard *self)
{
  MrPosition position;

  if (mr_playback_get_resting (self->playback) != NULL && !mr_board_is_playing (self))
    return;
  mr_playback_stop (self->playback);
  mr_board_end_hint (self);
  mr_board_attach_draft (self, NULL);
  position = mr_arrangement_get_position (&self->scene->now.arrangement);
  present_position (self, &position, self->scene->seat, NULL);
  tidy_if_ragged (self);
}

static gboolean
has_room_for (MrBoard *self, const MrTable *table)
{
  return table->all.len + self->n_pieces - self->scene->now.arrangement.sets.all.len
         <= MR_MAX_TILES;
}

void
mr_board_play (MrBoard *self, const MrTable *after)
{
  g_return_if_fail (has_room_for (self, after));

  const MrTable table = *after;

  leave_turn (self);
  mr_playback_play (self->playback, &table);
}

void
mr_board_show_unfinished (MrBoard *self, const MrTable *table)
{
  /* This never cuts short a play that is being shown. */
  if (table != NULL && (mr_board_is_playing (self) || !has_room_for (self, table)))
    return;
  if (table != NULL)
    leave_turn (self);
  mr_playback_show_unfinished (self->playback, table);
}

void
mr_board_show_again (MrBoard *self)
{
  if (self->hint != NULL)
    return;
  mr_playback_repeat (self->playback,
                      self->draft != NULL ? mr_draft_get_position (self->draft) : NULL);
}

gboolean
mr_board_can_show_again (MrBoard *self)
{
  return mr_playback_can_repeat (self->playback);
}

void
mr_board_skip (MrBoard *self)
{
  mr_playback_skip (self->playback);
}

gboolean
mr_board_is_playing (MrBoard *self)
{
  return mr_playback_is_playing (self->playback);
}

void
mr_board_sort_rack (MrBoard *self, MrRackSort sort)
{
  mr_board_cancel_drag (self);
  mr_board_begin_change (self);
  mr_scene_sort_rack (self->scene, sort);
  mr_board_end_change (self);
  mr_board_emit_rearranged (self);
}

void
mr_board_tidy (MrBoard *self)
{
  mr_board_cancel_drag (self);
  change_scene (self, mr_scene_tidy);
  mr_board_emit_rearranged (self);
}

JsonNode *
mr_board_save (MrBoard *self, gboolean with_draft)
{
  with_draft = with_draft && self->draft != NULL && mr_draft_is_modified (self->draft);
  return mr_scene_save (self->scene, mr_playback_get_resting (self->playback),
                        with_draft ? mr_draft_get_table (self->draft) : NULL);
}

gboolean
mr_board_restore (MrBoard *self, JsonNode *state)
{
  MrTable draft;

  if (!mr_view_state_is_known (state))
    return FALSE;
  mr_board_skip (self);
  if (self->draft != NULL && mr_view_state_get_draft (state, &draft))
    mr_draft_adopt (self->draft, &draft);
  mr_board_cancel_drag (self);
  mr_board_begin_change (self);
  mr_scene_restore (self->scene, state);
  mr_board_end_change (self);
  mr_board_stop_glides (self);
  return TRUE;
}

void
mr_board_recall (MrBoard *self, JsonNode *state)
{
  mr_scene_recall (self->scene, state);
}
