/* The selection, and the marks that tiles and sets carry. */

#include "draft/mr-trace.h"
#include "mr-board-private.h"

void
mr_board_mark_all (MrBoard *self, MrMarks marks, gboolean on)
{
  for (guint id = 0; id < self->n_pieces; id++)
    mr_piece_mark (self->pieces[id], marks, on);
}

/* Outlines the sets that the tiles in hand can join, or those that a hint has yet to finish. */
void
mr_board_show_fits (MrBoard *self)
{
  MrIds fits = { 0 };
  MrIds ids;

  mr_pieces_get_ids (self->pointer.carried, &ids);
  if (ids.len == 0)
    mr_selection_get_ids (self->selection, &ids);
  if (ids.len > 0 && mr_board_can_edit_table (self) && mr_look_get_values ()->assist_fits)
    mr_draft_list_fits (self->draft, &ids, &fits);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    mr_set_view_set_inviting (self->views[i], self->hint != NULL ? !self->views[i]->valid
                                                                 : mr_ids_find (&fits, i) >= 0);
}

static gboolean
is_playable (MrBoard *self, MrPiece *piece)
{
  MrIds fits = { 0 };

  if (!piece->on_table && mr_board_can_edit_table (self) && mr_look_get_values ()->assist_playable)
    mr_draft_list_fits (self->draft, &(MrIds){ 1, { piece->id } }, &fits);
  return fits.len > 0;
}

static void
place_grips (MrBoard *self)
{
  MrArea *rack = self->rack;
  MrIdSets ready = { 0 };

  if (!self->read_only && mr_board_shows_area (self, rack))
    mr_scene_list_ready_sets (self->scene, &ready);
  rack->n_grips = self->hint == NULL ? ready.n_sets : 0;
  for (guint i = 0; i < rack->n_grips; i++)
    rack->grips[i] = mr_metrics_get_grip_box (
        &rack->metrics, &self->pieces[ready.all.ids[mr_id_sets_get_start (&ready, i)]]->box,
        &self->pieces[ready.all.ids[ready.ends[i] - 1]]->box);
  gtk_widget_queue_draw (GTK_WIDGET (rack));
}

/* The marks that follow from the scene. */
void
mr_board_update_marks (MrBoard *self)
{
  gboolean has_hint = FALSE;

  for (guint id = 0; id < self->n_pieces; id++)
    {
      MrPiece *piece = self->pieces[id];
      gboolean is_own = id >= self->scene->n_fixed;
      MrTiles faces = { 0 };

      if (is_own)
        {
          mr_board_list_faces (self, piece, &faces);
          mr_piece_mark (piece, MR_MARK_PLAYED | MR_MARK_MOVED, FALSE);
        }
      else if (self->hint == NULL)
        mr_piece_mark (piece, MR_MARK_HINTED, FALSE);
      has_hint |= (piece->marks & MR_MARK_HINTED) != 0;
      mr_piece_mark (piece, MR_MARK_OWN, is_own && piece->on_table);
      mr_piece_mark (piece, MR_MARK_DRAWN,
                     !piece->on_table && self->scene->now.rack.drawn[id - self->scene->n_fixed]);
      mr_piece_mark (piece, MR_MARK_PLAYABLE, is_playable (self, piece));
      mr_piece_mark (piece, MR_MARK_CHOICE, faces.len > 1);
    }
  mr_board_mark_all (self, MR_MARK_QUIET, has_hint);
  place_grips (self);
  mr_board_show_fits (self);
}

/* The caller brings the fits up to date. */
void
mr_board_select (MrBoard *self, MrPiece *piece, gboolean selected)
{
  if (!selected || mr_board_can_move (self, piece))
    mr_selection_set (self->selection, piece, selected);
}

void
mr_board_select_ids (MrBoard *self, const MrIds *ids)
{
  for (guint i = 0; i < ids->len; i++)
    mr_board_select (self, self->pieces[ids->ids[i]], TRUE);
  mr_board_show_fits (self);
}

void
mr_board_deselect (MrBoard *self)
{
  mr_selection_clear (self->selection);
  mr_board_show_fits (self);
}

/* Tiles that were laid have a louder mark already. */
void
mr_board_mark_moved (MrBoard *self, const MrTable *before)
{
  const MrArrangement *arrangement = &self->scene->now.arrangement;
  MrTable table;
  MrIds moved;

  if (before == NULL)
    return;
  mr_arrangement_get_table (arrangement, &table);
  mr_trace_moves (before, &table, &moved);
  for (guint i = 0; i < table.all.len; i++)
    {
      MrPiece *piece = self->pieces[arrangement->sets.all.ids[i]];

      mr_piece_mark (piece, MR_MARK_MOVED,
                     mr_ids_find (&moved, i) >= 0 && !(piece->marks & MR_MARK_PLAYED));
    }
}

void
mr_board_mark_changes (MrBoard *self, const MrTable *before)
{
  const MrArrangement *arrangement = &self->scene->now.arrangement;
  MrTable table;
  MrIds origins;

  mr_arrangement_get_table (arrangement, &table);
  mr_trace_tiles (before, &table, &origins);
  for (guint i = 0; i < origins.len; i++)
    mr_piece_mark (self->pieces[arrangement->sets.all.ids[i]], MR_MARK_PLAYED,
                   origins.ids[i] == MR_NO_ID);
  mr_board_mark_moved (self, before);
}

void
mr_board_clear_marks (MrBoard *self)
{
  mr_board_mark_all (self, MR_MARK_PLAYED | MR_MARK_MOVED, FALSE);
  mr_playback_forget (self->playback);
}

void
mr_board_mark_drawn (MrBoard *self, const MrTiles *drawn)
{
  mr_scene_mark_drawn (self->scene, drawn != NULL ? drawn : &(MrTiles){ 0 });
  mr_board_update_marks (self);
}

void
mr_board_point_at (MrBoard *self, const MrRuling *ruling)
{
  const MrIds *on_table = &self->scene->now.arrangement.sets.all;

  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
  for (guint i = on_table->len; ruling != NULL && i-- > 0;)
    if (mr_ruling_is_marked (ruling, i))
      {
        mr_piece_mark (self->pieces[on_table->ids[i]], MR_MARK_FAULT, TRUE);
        mr_area_scroll_to (self->table, &self->pieces[on_table->ids[i]]->box);
      }
}

void
mr_board_highlight (MrBoard *self, const MrTiles *tiles)
{
  MrTiles left = { 0 };

  for (guint i = 0; tiles != NULL && i < tiles->len; i++)
    mr_tiles_append (&left, mr_tile_get_bare (tiles->tiles[i]));

  for (guint id = 0; id < self->n_pieces; id++)
    mr_piece_mark (self->pieces[id], MR_MARK_HINTED,
                   id >= self->scene->n_fixed
                       && mr_tiles_remove (&left, mr_tile_get_bare (self->pieces[id]->tile)));
  mr_board_update_marks (self);
}
