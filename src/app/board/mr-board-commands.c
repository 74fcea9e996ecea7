/* What the player can ask for, by any means, and what they are told in return. */

#include "config.h"

#include "mr-announce.h"
#include "mr-board-private.h"
#include "mr-names.h"
#include "mr-sound.h"

#include <glib/gi18n.h>

static void
announce_set (MrBoard *self, guint index)
{
  const MrSetView *view = self->views[index];
  g_autofree char *name = view != NULL ? mr_name_set (&view->tiles, view->valid) : NULL;

  mr_announce (GTK_WIDGET (self), name, FALSE);
}

/* Says every set that is new since @before, and the tiles that came back to the rack. */
void
mr_board_announce_changes (MrBoard *self, const MrIdSets *before)
{
  const MrArrangement *arrangement = &self->scene->now.arrangement;
  MrTiles returned = { 0 };

  for (guint i = 0; i < arrangement->sets.n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (&arrangement->sets, i, &set);
      if (mr_id_sets_find_set (before, &set) < 0)
        announce_set (self, i);
    }
  for (guint i = 0; i < before->all.len; i++)
    if (mr_arrangement_find_set (arrangement, before->all.ids[i]) < 0)
      mr_tiles_append (&returned, arrangement->tiles.tiles[before->all.ids[i]]);

  if (returned.len > 0)
    {
      g_autofree char *names = mr_name_tiles (&returned);
      /* Translators: spoken; %s is a list of tiles. */
      g_autofree char *message = g_strdup_printf (_ ("Back on the rack: %s"), names);

      mr_announce (GTK_WIDGET (self), message, FALSE);
    }
}

static void
explain_refusal (MrBoard *self, const MrDrop *drop)
{
  if (!mr_board_can_edit_table (self))
    mr_board_tell (self, _ ("Tiles can be laid only in your turn."));
  else if (drop->target.set == MR_TO_RACK)
    mr_board_tell (self, _ ("Tiles that were on the table must stay there."));
  else
    mr_board_tell (self, _ ("That does not fit this set."));
}

void
mr_board_aim (MrBoard *self,
              const MrIds *ids,
              guint grabbed,
              MrArea *area,
              graphene_point_t point,
              MrDrop *drop)
{
  mr_scene_aim (self->scene, mr_board_get_open_draft (self), ids, grabbed, area->is_table,
                mr_metrics_get_row (&area->metrics, point.y - mr_area_get_offset (area)),
                mr_metrics_get_col (&area->metrics, point.x), drop);
}

gboolean
mr_board_carry_out (MrBoard *self, const MrDrop *drop)
{
  MrPlacement placement;

  if (self->read_only
      || !mr_scene_foresee (self->scene, mr_board_get_open_draft (self), drop, &placement))
    return FALSE;
  if (mr_arrangement_equal (&placement.arrangement, &self->scene->now.arrangement))
    {
      mr_board_begin_change (self);
      mr_scene_rearrange (self->scene, &placement);
      mr_board_end_change (self);
    }
  else
    {
      self->foreseen = &placement;
      mr_draft_move (self->draft, &drop->ids, drop->target);
      self->foreseen = NULL;
    }
  mr_board_emit_rearranged (self);
  return TRUE;
}

/* Puts tiles down, with all that the player sees and hears of it. */
void
mr_board_put (MrBoard *self, const MrDrop *drop)
{
  g_autoptr (MrBoard) alive = g_object_ref (self);
  g_autoptr (MrDraft) draft = self->draft != NULL ? g_object_ref (self->draft) : NULL;
  if (drop->ids.len == 0)
    return;
  mr_board_tell (alive, NULL);
  if (!mr_board_carry_out (self, drop))
    {
      explain_refusal (self, drop);
      return;
    }
  mr_board_deselect (self);
  mr_sound_play (MR_SOUND_TILE);
  /* Whoever watches the draft may have moved on to another position. */
  if (self->draft == draft && drop->target.set != MR_TO_RACK)
    mr_area_scroll_to (self->table, &self->pieces[drop->ids.ids[0]]->box);
}

/* The selection, or else the piece. */
static MrIds
get_tiles_in_hand (MrBoard *self, MrPiece *piece)
{
  MrIds ids;

  mr_selection_get_ids (self->selection, &ids);
  if (ids.len == 0 && piece != NULL)
    mr_ids_append (&ids, piece->id);
  return ids;
}

static void
put_in (MrBoard *self, const MrIds *ids, int set, int place)
{
  mr_board_put (self, &(MrDrop){ .ids = *ids, .target = { set, place } });
}

static void
place_at (MrBoard *self, MrPiece *piece)
{
  MrArea *area = mr_board_get_area (self, piece);
  graphene_rect_t box = mr_area_locate (area, &piece->box);
  MrIds ids = get_tiles_in_hand (self, NULL);
  graphene_point_t middle;
  MrDrop drop;

  graphene_rect_get_center (&box, &middle);
  if (ids.len == 0)
    mr_board_tell (self, _ ("Select some tiles first."));
  else
    {
      mr_board_aim (self, &ids, 0, area, middle, &drop);
      mr_board_put (self, &drop);
    }
}

static gboolean
would_be_new_sets (MrBoard *self, const MrIds *ids)
{
  MrArrangement arrangement;

  if (!mr_draft_preview (self->draft, ids, (MrTarget){ MR_TO_NEW_SET }, &arrangement)
      || mr_arrangement_equal (&arrangement, &self->scene->now.arrangement))
    return FALSE;
  for (guint i = 0; i < ids->len; i++)
    {
      MrTiles set;

      mr_arrangement_get_set (&arrangement, mr_arrangement_find_set (&arrangement, ids->ids[i]),
                              &set);
      if (!mr_scene_judge_set (self->scene, &set))
        return FALSE;
    }
  return TRUE;
}

/* Moves the focus to the next set, in reading order, that the tiles in hand can join. */
gboolean
mr_board_focus_next_fit (MrBoard *self)
{
  MrPiece *focus = mr_board_get_focus (self);
  MrIds ids = get_tiles_in_hand (self, NULL);
  MrIds order;
  MrIds fits;

  if (ids.len == 0 || !mr_board_can_edit_table (self))
    return FALSE;
  mr_draft_list_fits (self->draft, &ids, &fits);
  mr_table_layout_list_in_order (&self->scene->now.table, &order);

  int present =
      focus != NULL && focus->on_table
          ? mr_ids_find (&order, mr_arrangement_find_set (&self->scene->now.arrangement, focus->id))
          : -1;

  for (int i = 1; i <= order.len; i++)
    {
      guint set = order.ids[(present + i) % order.len];

      if (mr_ids_find (&fits, set) >= 0)
        return mr_board_focus_piece (
            self, MR_PIECE (gtk_widget_get_last_child (GTK_WIDGET (self->views[set]))));
    }
  return FALSE;
}

gboolean
mr_board_can_send (MrBoard *self, const MrIds *ids)
{
  MrIds fits;

  if (!mr_board_can_edit_table (self))
    return FALSE;
  mr_draft_list_fits (self->draft, ids, &fits);
  return fits.len > 0 || would_be_new_sets (self, ids);
}

/* Lays the tiles as sets if they are some, or adds them to the only set that they fit. A rack tile
 * that is not selected takes its ready set along. */
static void
send_off (MrBoard *self, MrPiece *piece)
{
  if (!(piece->marks & MR_MARK_SELECTED))
    mr_board_deselect (self);

  MrIds ids = get_tiles_in_hand (self, piece);
  MrIdSets ready;
  MrIds fits;

  mr_scene_list_ready_sets (self->scene, &ready);
  if (!(piece->marks & MR_MARK_SELECTED) && mr_id_sets_find (&ready, piece->id) >= 0)
    mr_id_sets_get (&ready, mr_id_sets_find (&ready, piece->id), &ids);
  if (!mr_board_can_edit_table (self) || would_be_new_sets (self, &ids))
    {
      put_in (self, &ids, MR_TO_NEW_SET, MR_ANY_PLACE);
      return;
    }

  mr_draft_list_fits (self->draft, &ids, &fits);
  if (fits.len == 1)
    {
      put_in (self, &ids, fits.ids[0], MR_ANY_PLACE);
      return;
    }
  if (fits.len == 0)
    {
      mr_board_tell (self, _ ("That does not fit any set."));
      return;
    }
  mr_board_select_ids (self, &ids);
  mr_board_focus_next_fit (self);
  mr_board_tell (self, _ ("That fits more than one set. Choose one."));
}

static void
split (MrBoard *self, MrPiece *piece)
{

  if (mr_board_can_edit_table (self) && mr_draft_split (self->draft, piece->id))
    mr_sound_play (MR_SOUND_TILE);
}

void
mr_board_list_faces (MrBoard *self, MrPiece *piece, MrTiles *faces)
{
  faces->len = 0;
  if (mr_board_can_edit_table (self) && piece->on_table && mr_tile_is_joker (piece->tile))
    mr_draft_list_faces (self->draft, piece->id, faces);
}

void
mr_board_read_joker (MrBoard *self, MrPiece *piece, MrTile face)
{
  if (mr_board_can_edit_table (self) && mr_draft_read_joker (self->draft, piece->id, face))
    mr_sound_play (MR_SOUND_TILE);
}

static void
read_next_face (MrBoard *self, MrPiece *piece)
{
  MrTiles faces;
  guint next = 0;

  mr_board_list_faces (self, piece, &faces);
  for (guint i = 0; i < faces.len; i++)
    if (faces.tiles[i] == mr_tile_get_face (piece->tile))
      next = (i + 1) % faces.len;
  if (faces.len > 1)
    mr_board_read_joker (self, piece, faces.tiles[next]);
  else if (faces.len == 1)
    mr_board_tell (self, _ ("This joker can stand for nothing else here."));
}

static void
select_neighbors (MrBoard *self, MrPiece *piece, gboolean whole)
{
  MrTiles tiles;
  MrIds ids;

  mr_scene_list_neighbors (self->scene, piece->id, whole, &ids);
  mr_board_select_ids (self, &ids);
  mr_selection_get_ids (self->selection, &ids);
  mr_arrangement_get_tiles (&self->scene->now.arrangement, &ids, &tiles);
  if (tiles.len > 0)
    {
      g_autofree char *names = mr_name_tiles (&tiles);
      /* Translators: spoken; %s is a list of tiles. */
      g_autofree char *message = g_strdup_printf (_ ("Selected: %s"), names);

      mr_announce (GTK_WIDGET (self), message, FALSE);
    }
}

static void
run_on_piece (MrBoard *self, MrCommand command, MrPiece *piece)
{
  switch (command)
    {
    case MR_COMMAND_SELECT:
      mr_board_select (self, piece, !(piece->marks & MR_MARK_SELECTED));
      mr_board_show_fits (self);
      break;
    case MR_COMMAND_SELECT_ONWARD:
    case MR_COMMAND_SELECT_SET:
      select_neighbors (self, piece, command == MR_COMMAND_SELECT_SET);
      break;
    case MR_COMMAND_PLACE:
      place_at (self, piece);
      break;
    case MR_COMMAND_SEND:
      send_off (self, piece);
      break;
    case MR_COMMAND_SPLIT:
      split (self, piece);
      break;
    case MR_COMMAND_NEXT_FACE:
      read_next_face (self, piece);
      break;
    case MR_COMMAND_MENU:
      mr_board_open_menu (self, piece);
      break;
    default:
      break;
    }
}

void
mr_board_run (MrBoard *self, MrCommand command, MrPiece *piece)
{
  MrIds ids = get_tiles_in_hand (self, piece);

  if (self->read_only || self->conceal != MR_CONCEAL_NOTHING)
    return;
  mr_board_cancel_drag (self);
  mr_board_hide_preview (self);
  if (command == MR_COMMAND_DESELECT)
    mr_board_deselect (self);
  else if (command == MR_COMMAND_NEW_SET || command == MR_COMMAND_TO_RACK)
    put_in (self, &ids, command == MR_COMMAND_NEW_SET ? MR_TO_NEW_SET : MR_TO_RACK, MR_ANY_PLACE);
  else if (piece != NULL)
    run_on_piece (self, command, piece);
}
