/* The selection, and the marks that tiles and sets carry. */

#include "mr-board-private.h"

#include <string.h>

void
mr_pieces_get_ids (GPtrArray *pieces, MrIds *ids)
{
  ids->len = 0;
  for (guint i = 0; i < pieces->len; i++)
    mr_ids_append (ids, MR_PIECE (pieces->pdata[i])->id);
}

void
mr_board_mark_all (MrBoard *self, MrMarks marks, gboolean on)
{
  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    mr_piece_mark (self->pieces[id], marks, on);
}

static gboolean
can_assist (MrBoard *self)
{
  return self->assists && mr_board_can_edit_table (self);
}

/* Outlines the sets that the tiles in hand can join. */
void
mr_board_show_fits (MrBoard *self)
{
  MrIds fits = { 0 };
  MrIds ids;

  mr_pieces_get_ids (self->pointer.carried->len > 0 ? self->pointer.carried : self->selection,
                     &ids);
  if (ids.len > 0 && can_assist (self) && mr_look_get_values ()->assist_fits)
    mr_draft_list_fits (self->draft, &ids, &fits);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    mr_set_view_set_inviting (self->views[i], mr_ids_find (&fits, i) >= 0);
}

static gboolean
is_playable (MrBoard *self, MrPiece *piece)
{
  MrIds fits = { 0 };

  if (!piece->on_table && can_assist (self) && mr_look_get_values ()->assist_playable)
    mr_draft_list_fits (self->draft, &(MrIds){ 1, { piece->id } }, &fits);
  return fits.len > 0;
}

/* The marks that follow from the scene. */
void
mr_board_update_marks (MrBoard *self)
{
  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    {
      MrPiece *piece = self->pieces[id];
      gboolean is_own = id >= self->n_fixed;
      MrTiles faces = { 0 };

      if (is_own)
        {
          mr_board_list_faces (self, piece, &faces);
          mr_piece_mark (piece, MR_MARK_PLAYED, FALSE);
        }
      else if (self->draft == NULL)
        mr_piece_mark (piece, MR_MARK_HINTED, FALSE);
      mr_piece_mark (piece, MR_MARK_OWN, is_own && piece->on_table);
      mr_piece_mark (piece, MR_MARK_DRAWN,
                     !piece->on_table && self->scene.shelf.drawn[id - self->n_fixed]);
      mr_piece_mark (piece, MR_MARK_PLAYABLE, is_playable (self, piece));
      mr_piece_mark (piece, MR_MARK_CHOICE, faces.len > 1);
    }
  mr_board_show_fits (self);
}

/* The caller brings the fits up to date. */
void
mr_board_select (MrBoard *self, MrPiece *piece, gboolean selected)
{
  if (selected == ((piece->marks & MR_MARK_SELECTED) != 0))
    return;
  if (selected && !mr_board_can_move (self, piece))
    return;
  if (selected)
    g_ptr_array_add (self->selection, piece);
  else
    g_ptr_array_remove (self->selection, piece);
  mr_piece_mark (piece, MR_MARK_SELECTED, selected);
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
  while (self->selection->len > 0)
    mr_board_select (self, self->selection->pdata[0], FALSE);
  mr_board_show_fits (self);
}

void
mr_board_list_neighbors (MrBoard *self, MrPiece *piece, gboolean whole, MrIds *ids)
{
  MrIdSets sets = self->scene.arrangement.sets;

  if (!piece->on_table)
    {
      mr_rack_layout_list_clusters (&self->scene.shelf, 0, &sets);
      for (guint i = 0; i < sets.all.len; i++)
        sets.all.ids[i] += self->n_fixed;
    }
  mr_id_sets_get (&sets, mr_id_sets_find (&sets, piece->id), ids);
  while (!whole && ids->ids[0] != piece->id)
    mr_ids_remove_index (ids, 0);
}

static gboolean
take_copy (MrTiles *tiles, MrTile tile)
{
  for (guint i = 0; i < tiles->len; i++)
    if (mr_tile_get_bare (tiles->tiles[i]) == mr_tile_get_bare (tile))
      return mr_tiles_remove_index (tiles, i) != MR_TILE_NONE;
  return FALSE;
}

void
mr_board_mark_played (MrBoard *self, const MrTiles *played)
{
  MrTiles left = *played;

  for (guint id = self->n_fixed; id-- > 0;)
    if (take_copy (&left, self->pieces[id]->tile))
      mr_piece_mark (self->pieces[id], MR_MARK_PLAYED, TRUE);
}

void
mr_board_clear_marks (MrBoard *self)
{
  mr_board_mark_all (self, MR_MARK_PLAYED, FALSE);
  mr_board_forget_plays (self);
}

void
mr_board_mark_drawn (MrBoard *self, const MrTiles *drawn)
{
  MrRackLayout *shelf = &self->scene.shelf;
  MrTiles left = drawn != NULL ? *drawn : (MrTiles){ 0 };

  memset (shelf->drawn, FALSE, sizeof shelf->drawn);
  for (guint entry = self->scene.arrangement.tiles.len - self->n_fixed; entry-- > 0;)
    shelf->drawn[entry] = take_copy (&left, shelf->tiles.tiles[entry]);
  memcpy (self->placed_shelf.drawn, shelf->drawn, sizeof shelf->drawn);
  mr_board_update_marks (self);
}

void
mr_board_point_at (MrBoard *self, const MrRuling *ruling)
{
  const MrIds *on_table = &self->scene.arrangement.sets.all;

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
  MrTiles left = tiles != NULL ? *tiles : (MrTiles){ 0 };

  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    mr_piece_mark (self->pieces[id], MR_MARK_HINTED,
                   id >= self->n_fixed && take_copy (&left, self->pieces[id]->tile));
}

void
mr_board_highlight_table (MrBoard *self, const guint8 *chosen)
{
  for (guint id = 0; id < self->scene.arrangement.tiles.len; id++)
    {
      gboolean is_chosen = id < self->n_fixed && chosen[id];

      mr_piece_mark (self->pieces[id], MR_MARK_HINTED, is_chosen);
      if (is_chosen)
        mr_area_scroll_to (self->table, &self->pieces[id]->box);
    }
}
