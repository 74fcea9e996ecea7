/* What is drawn over table and rack: the preview of a drop, gliding tiles and those in hand.
 * Neither area is redrawn for it, so a frame costs the same however many tiles there are. */

#include "mr-board-private.h"
#include "mr-palette.h"

#include <math.h>

#define GHOST_OPACITY 0.55

typedef struct
{
  GdkRectangle box;
  MrPlate plate;
} Plate;

typedef struct
{
  MrPiece *piece;
  MrTile tile;
  MrArea *area;
  GdkRectangle box;
  gboolean is_ghost;
} Stand;

void
mr_board_init_overlay (MrBoard *self)
{
  self->preview.plates = g_array_new (FALSE, FALSE, sizeof (Plate));
  self->preview.tiles = g_array_new (FALSE, FALSE, sizeof (Stand));
}

static void
add_stand (MrBoard *self, const MrPlacement *placement, guint id, MrArea *area, MrSpot spot)
{
  MrPiece *piece = self->pieces[id];
  Stand stand = { piece, placement->arrangement.tiles.tiles[id], area,
                  mr_metrics_get_tile_box (&area->metrics, spot),
                  (piece->absence & MR_ABSENT_CARRIED) || (piece->marks & MR_MARK_SELECTED) };

  g_array_append_val (self->preview.tiles, stand);
}

/* @kept gets a flag for each present set that the placement leaves as it is. */
static void
preview_table (MrBoard *self, const MrPlacement *placement, const MrIds *moved, guint8 *kept)
{
  const MrTableLayout *layout = &placement->table;

  for (guint i = 0; i < layout->sets.n_sets; i++)
    {
      guint first = mr_id_sets_get_start (&layout->sets, i);
      gboolean is_target = FALSE;
      MrTiles tiles;
      MrIds set;

      mr_id_sets_get (&layout->sets, i, &set);
      for (guint j = 0; j < set.len; j++)
        is_target |= mr_ids_find (moved, set.ids[j]) >= 0;

      int twin = mr_id_sets_find_set (&self->scene->now.table.sets, &set);

      if (twin >= 0 && !is_target
          && mr_spot_equal (self->scene->now.table.spots[twin], layout->spots[i]))
        {
          kept[twin] = TRUE;
          continue;
        }

      Plate plate = { mr_metrics_get_set_box (&self->table->metrics, layout->spots[i], set.len),
                      is_target ? MR_PLATE_INVITING : MR_PLATE_VALID };

      mr_arrangement_get_tiles (&placement->arrangement, &set, &tiles);
      /* Every new set starts out too short, which is no cause for alarm. */
      if ((!is_target || set.len >= MR_MIN_SET_SIZE) && !mr_scene_judge_set (self->scene, &tiles))
        plate.plate = MR_PLATE_INVALID;
      g_array_append_val (self->preview.plates, plate);
      for (guint j = 0; j < set.len; j++)
        add_stand (self, placement, set.ids[j], self->table,
                   mr_table_layout_get_tile_spot (layout, first + j));
    }
}

static void
preview_rack (MrBoard *self, const MrPlacement *placement, const MrIds *moved)
{
  for (guint id = self->scene->n_fixed; id < placement->arrangement.tiles.len; id++)
    {
      guint entry = id - self->scene->n_fixed;
      MrSpot spot = placement->rack.spots[entry];

      if (!placement->rack.away[entry]
          && (mr_ids_find (moved, id) >= 0 || self->scene->now.rack.away[entry]
              || !mr_spot_equal (spot, self->scene->now.rack.spots[entry])))
        add_stand (self, placement, id, self->rack, spot);
    }
}

/* Hides just what the preview stands in for, touching nothing that is right already. */
static void
hide_replaced (MrBoard *self, const guint8 *kept)
{
  guint8 replaced[MR_MAX_TILES] = { 0 };

  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);

      replaced[stand->piece->id] = !stand->is_ghost || stand->piece->on_table;
    }
  for (guint id = 0; id < self->n_pieces; id++)
    mr_piece_set_absent (self->pieces[id], MR_ABSENT_PREVIEWED, replaced[id]);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    mr_set_view_set_absent (self->views[i], kept != NULL && !kept[i]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_same_drop (const MrDrop *a, const MrDrop *b)
{
  return memcmp (&a->ids, &b->ids, 1 + a->ids.len) == 0 && a->target.set == b->target.set
         && a->target.place == b->target.place && a->after == b->after
         && (a->target.set >= 0 || mr_spot_equal (a->spot, b->spot));
}

/* With no @drop, or one that makes no sense, shows that nothing would change. */
void
mr_board_show_preview (MrBoard *self, const MrDrop *drop)
{
  guint8 kept[MR_MAX_TILES] = { 0 };
  MrPlacement placement;

  if (drop != NULL && is_same_drop (drop, &self->preview.drop))
    return;
  self->preview.drop = drop != NULL ? *drop : (MrDrop){ 0 };

  gboolean lands =
      drop != NULL
      && mr_scene_foresee (self->scene, mr_board_get_open_draft (self), drop, &placement);

  g_array_set_size (self->preview.plates, 0);
  g_array_set_size (self->preview.tiles, 0);
  if (lands)
    {
      preview_table (self, &placement, &drop->ids, kept);
      if (drop->target.set == MR_TO_RACK)
        preview_rack (self, &placement, &drop->ids);
    }
  hide_replaced (self, lands ? kept : NULL);
}

void
mr_board_hide_preview (MrBoard *self)
{
  self->pointer.aimed[0] = 0;
  if (self->preview.drop.ids.len > 0)
    mr_board_show_preview (self, NULL);
}

void
mr_board_note_previewed_origins (MrBoard *self)
{
  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);

      if (!stand->is_ghost)
        mr_piece_note_origin (stand->piece, mr_area_locate (stand->area, &stand->box));
    }
}

static void
snapshot_preview (MrBoard *self, GtkSnapshot *snapshot, MrArea *area)
{
  gtk_snapshot_push_clip (
      snapshot, &GRAPHENE_RECT_INIT (0, area->top, self->scene->space.width, area->metrics.height));
  for (guint i = 0; area->is_table && i < self->preview.plates->len; i++)
    {
      const Plate *plate = &g_array_index (self->preview.plates, Plate, i);
      graphene_rect_t box = mr_area_locate (area, &plate->box);

      mr_snapshot_plate (snapshot, &box, plate->plate);
    }
  for (guint i = 0; i < self->preview.tiles->len; i++)
    {
      const Stand *stand = &g_array_index (self->preview.tiles, Stand, i);
      graphene_rect_t box = mr_area_locate (area, &stand->box);

      if (stand->area != area)
        continue;
      gtk_snapshot_push_opacity (snapshot, stand->is_ghost ? GHOST_OPACITY : 1);
      mr_tile_snapshot (snapshot, GTK_WIDGET (self), stand->tile,
                        stand->is_ghost ? 0 : stand->piece->marks, stand->box.width, &box);
      gtk_snapshot_pop (snapshot);
    }
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_carried (MrBoard *self, GtkSnapshot *snapshot)
{
  GPtrArray *carried = self->pointer.carried;
  graphene_rect_t first = mr_board_locate_carried (self, 0);
  graphene_rect_t last = mr_board_locate_carried (self, carried->len - 1);
  float lift = roundf (first.size.width / 9);
  graphene_rect_t shadow;

  graphene_rect_union (&first, &last, &shadow);
  mr_snapshot_rounded (snapshot, graphene_rect_offset (&shadow, lift / 2, lift),
                       first.size.width * MR_TILE_RADIUS, MR_BLACK, 0.28);
  for (guint i = 0; i < carried->len; i++)
    {
      graphene_rect_t box = mr_board_locate_carried (self, i);

      mr_tile_snapshot (snapshot, GTK_WIDGET (self), MR_PIECE (carried->pdata[i])->tile, 0,
                        (int) box.size.width, &box);
    }
}

void
mr_board_snapshot_overlay (MrBoard *self, GtkSnapshot *snapshot)
{
  gtk_snapshot_push_clip (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, self->scene->space.width, self->scene->space.height));
  if (self->preview.tiles->len > 0)
    {
      snapshot_preview (self, snapshot, self->table);
      snapshot_preview (self, snapshot, self->rack);
    }
  if (self->hint != NULL)
    mr_board_snapshot_hint (self, snapshot);
  mr_board_snapshot_flights (self, snapshot, FALSE);
  if (self->pointer.phase == MR_POINTER_BANDING)
    {
      graphene_rect_t band = mr_board_locate_band (self);

      mr_snapshot_rounded (snapshot, &band, 0, MR_WHITE, 0.18);
      mr_snapshot_outline (snapshot, &band, 0, 1, MR_WHITE);
    }
  gtk_snapshot_pop (snapshot);
  mr_board_snapshot_flights (self, snapshot, TRUE);
  if (self->pointer.phase == MR_POINTER_CARRYING)
    snapshot_carried (self, snapshot);
}
