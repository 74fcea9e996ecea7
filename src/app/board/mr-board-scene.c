/* Keeps the scene in step with the draft or the table that the board is given. */

#include "draft/mr-trace.h"
#include "mr-board-private.h"

#include <string.h>

void
mr_placed_table_init (MrPlacedTable *memory,
                      const MrArrangement *arrangement,
                      const MrTableLayout *layout)
{
  mr_arrangement_get_table (&(MrArrangement){ arrangement->tiles, layout->sets }, &memory->table);
  memcpy (memory->spots, layout->spots, sizeof memory->spots);
}

/* @layout gets the remembered sets under @arrangement's ids, with MR_NO_ID for tiles that are gone. */
void
mr_placed_table_recall (const MrPlacedTable *memory,
                        const MrArrangement *arrangement,
                        MrTableLayout *layout)
{
  MrTable table;
  MrIds origins;

  mr_arrangement_get_table (arrangement, &table);
  mr_trace_tiles (&memory->table, &table, &origins);
  layout->sets = (MrIdSets){ memory->table.n_sets, .all.len = memory->table.all.len };
  memcpy (layout->sets.ends, memory->table.ends, sizeof layout->sets.ends);
  memcpy (layout->spots, memory->spots, sizeof layout->spots);
  memset (layout->sets.all.ids, MR_NO_ID, layout->sets.all.len);
  for (guint i = 0; i < origins.len; i++)
    if (origins.ids[i] != MR_NO_ID)
      layout->sets.all.ids[origins.ids[i]] = arrangement->sets.all.ids[i];
}

static void
list_own_tiles (const MrArrangement *arrangement, guint n_fixed, MrTiles *tiles)
{
  tiles->len = 0;
  for (guint id = n_fixed; id < arrangement->tiles.len; id++)
    mr_tiles_append (tiles, mr_tile_get_bare (arrangement->tiles.tiles[id]));
}

void
mr_board_get_own_tiles (MrBoard *self, MrTiles *tiles)
{
  list_own_tiles (&self->scene.arrangement, self->n_fixed, tiles);
}

static void
forget_piece (MrBoard *self, MrPiece *piece)
{
  MrPiece **references[] = { &self->last_focus[FALSE], &self->last_focus[TRUE], &self->typed_from,
                             &self->pointer.anchor, &self->pointer.clicked };

  g_ptr_array_remove (self->selection, piece);
  g_ptr_array_remove (self->pointer.kept, piece);
  g_ptr_array_remove (self->gliding, piece);
  for (guint i = 0; i < G_N_ELEMENTS (references); i++)
    if (*references[i] == piece)
      *references[i] = NULL;
  gtk_widget_unparent (GTK_WIDGET (piece));
  g_object_unref (piece);
}

static void
forget_all (MrBoard *self, MrPiece **pieces)
{
  for (guint id = 0; id < MR_MAX_TILES; id++)
    if (pieces[id] != NULL)
      forget_piece (self, g_steal_pointer (&pieces[id]));
}

/* For disposal only, since it leaves the scene without its pieces. */
void
mr_board_forget_pieces (MrBoard *self)
{
  forget_all (self, self->pieces);
  for (guint i = 0; i < MR_MAX_TILES && self->views[i] != NULL; i++)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->views[i])));
  self->scene.arrangement = (MrArrangement){ 0 };
}

static MrPiece *
take_spare (MrPiece **spares, MrTile tile, gboolean from_rack_too)
{
  for (guint id = 0; id < MR_MAX_TILES; id++)
    if (spares[id] != NULL && mr_tile_get_bare (spares[id]->tile) == mr_tile_get_bare (tile)
        && (spares[id]->on_table || from_rack_too))
      return g_steal_pointer (&spares[id]);
  return NULL;
}

/* A tile from the pool or from another player's rack comes in from above. */
static MrPiece *
make_piece (MrBoard *self, MrTile tile, gboolean arrives)
{
  MrPiece *piece = mr_piece_new (tile);
  const MrMetrics *metrics = &self->table->metrics;

  piece->has_origin = arrives;
  piece->origin =
      GRAPHENE_RECT_INIT ((self->space.width - metrics->tile_width) / 2.F,
                          -1.2F * metrics->tile_height, metrics->tile_width, metrics->tile_height);
  return piece;
}

/* Gives the pieces their new ids, so that the same widget goes on showing the same tile. */
static void
recast (MrBoard *self,
        const MrArrangement *arrangement,
        guint n_fixed,
        const MrIds *entries,
        gboolean same_seat)
{
  const MrArrangement *before = &self->scene.arrangement;
  MrPiece *spares[MR_MAX_TILES];
  MrTable old_table;
  MrTable table;
  MrIds origins;

  memcpy (spares, self->pieces, sizeof spares);
  memset (self->pieces, 0, sizeof self->pieces);
  mr_arrangement_get_table (before, &old_table);
  mr_arrangement_get_table (arrangement, &table);
  mr_trace_tiles (&old_table, &table, &origins);
  for (guint i = 0; i < origins.len; i++)
    if (origins.ids[i] != MR_NO_ID)
      self->pieces[arrangement->sets.all.ids[i]] =
          g_steal_pointer (&spares[before->sets.all.ids[origins.ids[i]]]);

  for (guint i = 0; i < entries->len && same_seat; i++)
    if (self->pieces[n_fixed + i] == NULL && self->n_fixed + entries->ids[i] < before->tiles.len)
      self->pieces[n_fixed + i] = g_steal_pointer (&spares[self->n_fixed + entries->ids[i]]);

  for (guint id = 0; id < arrangement->tiles.len; id++)
    {
      MrTile tile = arrangement->tiles.tiles[id];
      gboolean is_drawn = id >= n_fixed && same_seat && before->tiles.len > self->n_fixed;

      if (self->pieces[id] == NULL && (same_seat || id < n_fixed))
        self->pieces[id] = take_spare (spares, tile, same_seat);
      if (self->pieces[id] == NULL)
        self->pieces[id] = make_piece (self, tile, is_drawn || mr_board_is_playing (self));
      if (mr_board_is_playing (self) && id < n_fixed && !self->pieces[id]->on_table)
        mr_piece_mark (self->pieces[id], MR_MARK_PLAYED, TRUE);
      self->pieces[id]->id = id;
    }
  forget_all (self, spares);
}

static void
sync_shelf (MrBoard *self, MrGrid grid)
{
  MrScene *scene = &self->scene;

  /* Slots are freed before any tile comes back. */
  for (int away = TRUE; away >= FALSE; away--)
    for (guint id = self->n_fixed; id < scene->arrangement.tiles.len; id++)
      if ((mr_arrangement_find_set (&scene->arrangement, id) >= 0) == away)
        mr_rack_layout_set_away (&scene->shelf, id - self->n_fixed, away, grid);
}

/* From here on the scene is what the player left, whatever size the window takes. */
static void
commit (MrBoard *self)
{
  self->placed_layout = self->scene.layout;
  self->placed_shelf = self->scene.shelf;
  mr_board_end_change (self);
  if (self->draft != NULL && !mr_board_is_playing (self))
    {
      guint step = mr_draft_get_step (self->draft);

      g_array_set_size (self->history, MAX (self->history->len, step + 1));
      g_array_index (self->history, MrTableLayout, step) = self->scene.layout;
    }
}

static void
switch_seat (MrBoard *self, guint seat, guint n_own)
{
  MrMetrics metrics;

  self->other_shelves[self->seat] = self->placed_shelf;
  self->scene.shelf = self->other_shelves[seat];
  self->seat = seat;
  mr_board_measure_rack (self, n_own, &metrics);
  mr_rack_layout_fit (&self->scene.shelf, metrics.grid);
}

/* Arranging the rack is not interrupted by what others do on the table. */
static gboolean
can_go_on_dragging (MrBoard *self, const MrTiles *own)
{
  MrTiles before;

  mr_board_get_own_tiles (self, &before);
  for (guint i = 0; i < self->pointer.carried->len; i++)
    if (MR_PIECE (self->pointer.carried->pdata[i])->on_table)
      return FALSE;
  return self->pointer.pressed.area == self->rack && mr_tiles_same (&before, own)
         && self->scene.arrangement.sets.all.len == self->n_fixed;
}

/* Shows tiles whose ids have nothing to do with those before. */
void
mr_board_present (MrBoard *self,
                  const MrArrangement *arrangement,
                  guint n_fixed,
                  guint seat,
                  const MrPlacedTable *memory)
{
  MrScene *scene = &self->scene;
  gboolean same_seat = seat == self->seat;
  gboolean was_empty = scene->arrangement.sets.n_sets == 0;
  MrPlacedTable present;
  MrMetrics rack;
  MrTableLayout before;
  MrTiles own;
  MrIds entries;

  list_own_tiles (arrangement, n_fixed, &own);
  if (!same_seat || !can_go_on_dragging (self, &own))
    mr_board_cancel_drag (self);
  mr_board_begin_change (self);
  mr_placed_table_init (&present, &scene->arrangement, &scene->layout);
  if (!same_seat)
    switch_seat (self, seat, own.len);
  mr_board_measure_rack (self, own.len, &rack);
  mr_rack_layout_stock (&scene->shelf, &own, rack.grid, &entries);
  recast (self, arrangement, n_fixed, &entries, same_seat);

  scene->arrangement = *arrangement;
  self->n_fixed = n_fixed;
  self->crowd = arrangement->sets.all.len;
  sync_shelf (self, rack.grid);
  mr_placed_table_recall (memory != NULL ? memory : &present, arrangement, &before);
  mr_table_layout_follow (&scene->layout, &before, &arrangement->sets, NULL,
                          self->table->metrics.grid);
  /* A table that appears all at once is spread over the room that it turns out to get. */
  if (memory != NULL || (was_empty && !mr_board_is_playing (self)))
    self->awaits_layout = memory == NULL;
  for (int i = 0; was_empty && self->awaits_layout && i < arrangement->sets.n_sets; i++)
    scene->layout.spots[i] = (MrSpot){ i, 0 };
  commit (self);
}

void
mr_board_present_position (MrBoard *self, const MrPosition *position, const MrPlacedTable *memory)
{
  MrArrangement arrangement;

  mr_arrangement_init (&arrangement, &position->table, &position->rack);
  mr_board_present (self, &arrangement, position->table.all.len, self->seat, memory);
}

static void
present_draft (MrBoard *self, guint seat, const MrPlacedTable *memory)
{
  mr_board_present (self, mr_draft_get_arrangement (self->draft),
                    mr_draft_get_position (self->draft)->table.all.len, seat, memory);
}

void
mr_board_present_draft (MrBoard *self, const MrPlacedTable *memory)
{
  present_draft (self, self->seat, memory);
}

/* How the sets lay when the draft was last at @step, if they were the sets that it has now. */
static const MrTableLayout *
find_in_history (MrBoard *self, guint step)
{
  const MrIdSets *sets = &mr_draft_get_arrangement (self->draft)->sets;

  if (step >= self->history->len)
    return NULL;

  const MrTableLayout *layout = &g_array_index (self->history, MrTableLayout, step);
  gboolean matches = layout->sets.n_sets == sets->n_sets;

  for (guint i = 0; i < sets->n_sets && matches; i++)
    {
      MrIds set;

      mr_id_sets_get (sets, i, &set);
      matches = mr_table_layout_find_set (layout, &set) >= 0;
    }
  return matches ? layout : NULL;
}

/* Shows the draft's new step, in which every tile keeps its id. */
static void
follow_draft (MrBoard *self)
{
  MrScene *scene = &self->scene;

  mr_board_cancel_drag (self);
  mr_board_deselect (self);
  if (mr_board_is_playing (self))
    {
      mr_board_skip (self);
      return;
    }

  const MrScene before = *scene;
  const MrTableLayout *known = find_in_history (self, mr_draft_get_step (self->draft));

  if (known == NULL)
    known = find_in_history (self, 0);
  mr_board_begin_change (self);
  if (self->planned != NULL)
    *scene = *(const MrScene *) g_steal_pointer (&self->planned);
  else if (known != NULL)
    scene->layout = *known;
  scene->arrangement = *mr_draft_get_arrangement (self->draft);
  self->crowd = MAX (self->crowd, scene->arrangement.sets.all.len);
  sync_shelf (self, self->rack->metrics.grid);
  mr_table_layout_follow (&scene->layout, &scene->layout, &scene->arrangement.sets,
                          &(MrHandMove){ &(MrIds){ 0 } }, self->table->metrics.grid);
  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
  commit (self);
  mr_board_announce_changes (self, &before);
}

/* Shows the same sets and rack, lying elsewhere. */
void
mr_board_rearrange (MrBoard *self, const MrScene *scene)
{
  MrTableLayout layout;

  mr_table_layout_follow (&layout, &scene->layout, &self->scene.arrangement.sets, NULL,
                          self->table->metrics.grid);
  mr_board_begin_change (self);
  /* Undo must not put the other sets back as they lay before this. */
  if (memcmp (layout.spots, self->scene.layout.spots, layout.sets.n_sets * sizeof (MrSpot)) != 0)
    g_array_set_size (self->history, 0);
  self->scene.layout = layout;
  self->scene.shelf = scene->shelf;
  commit (self);
  mr_board_emit_rearranged (self);
}

/* Arranges the present tiles as they once lay, perhaps in a window of another size. */
void
mr_board_impose (MrBoard *self, const MrPlacedTable *memory, const MrRackLayout *shelf)
{
  MrScene *scene = &self->scene;
  MrGrid extent = mr_rack_layout_get_extent (shelf);
  MrGrid grid = self->rack->metrics.grid;
  MrTableLayout layout;
  MrTiles own;
  MrIds entries;

  mr_board_cancel_drag (self);
  mr_board_begin_change (self);
  grid = (MrGrid){ MAX (grid.rows, extent.rows), MAX (grid.cols, extent.cols) };
  mr_board_get_own_tiles (self, &own);
  scene->shelf = *shelf;
  mr_rack_layout_stock (&scene->shelf, &own, grid, &entries);
  sync_shelf (self, grid);
  mr_placed_table_recall (memory, &scene->arrangement, &layout);
  mr_table_layout_follow (&scene->layout, &layout, &scene->arrangement.sets, NULL,
                          self->table->metrics.grid);
  self->awaits_layout = FALSE;
  commit (self);
  g_array_set_size (self->history, 0);
  mr_board_fit (self, TRUE);
  mr_board_stop_glides (self);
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

void
mr_board_set_draft (MrBoard *self, MrDraft *draft, guint seat)
{
  g_return_if_fail (MR_IS_DRAFT (draft) && seat < MR_MAX_SEATS);

  gboolean is_new = draft != self->last_draft;
  guint n_held = mr_draft_get_position (draft)->rack.len;
  const MrTableLayout *known;
  MrPlacedTable memory;

  mr_board_stop_playback (self);
  mr_board_attach_draft (self, draft);
  mr_board_set_referee (self, mr_draft_get_referee (draft));
  if (is_new)
    {
      g_set_object (&self->last_draft, draft);
      g_array_set_size (self->history, 0);
      mr_board_mark_all (self, MR_MARK_HINTED, FALSE);
    }

  known = find_in_history (self, mr_draft_get_step (draft));
  if (known != NULL)
    mr_placed_table_init (&memory, mr_draft_get_arrangement (draft), known);
  present_draft (self, seat, known != NULL ? &memory : NULL);
  /* Tiles laid in earlier turns no longer need their slots. */
  if (is_new && self->scene.shelf.tiles.len > n_held)
    {
      mr_board_begin_change (self);
      mr_rack_layout_close_up (&self->scene.shelf, n_held, self->rack->metrics.grid);
      commit (self);
    }
  g_object_notify (G_OBJECT (self), "draft");
}

void
mr_board_show (MrBoard *self, const MrTable *table, const MrTiles *rack, guint seat)
{
  g_return_if_fail (seat < MR_MAX_SEATS);
  g_return_if_fail (rack == NULL || table->all.len + rack->len <= MR_MAX_TILES);

  MrArrangement arrangement;

  /* Before the draft goes, since the table may be the draft's own. */
  mr_arrangement_init (&arrangement, table, rack);
  mr_board_stop_playback (self);
  mr_board_attach_draft (self, NULL);
  mr_board_mark_all (self, MR_MARK_FAULT, FALSE);
  mr_board_present (self, &arrangement, arrangement.sets.all.len, seat, NULL);
  g_object_notify (G_OBJECT (self), "draft");
}

void
mr_board_reset (MrBoard *self)
{
  mr_board_show (self, &(MrTable){ 0 }, NULL, 0);
  mr_board_clear_marks (self);
  g_clear_object (&self->last_draft);
  g_array_set_size (self->history, 0);
  self->scene.shelf = self->placed_shelf = (MrRackLayout){ 0 };
  memset (self->other_shelves, 0, sizeof self->other_shelves);
}
