#include "mr-draft.h"

#include "mr-edit.h"
#include "mr-reading.h"
#include "mr-trace.h"

struct _MrDraft
{
  GObject parent_instance;

  MrReferee *referee;
  MrPosition position;
  GArray *steps; /* of MrArrangement, from the start of the turn */
  guint step;

  MrTable table;
  guint8 valid[MR_MAX_TILES];
  guint opening_points;
};

G_DEFINE_FINAL_TYPE (MrDraft, mr_draft, G_TYPE_OBJECT)

static guint changed_signal;

static MrArrangement *
get_step (MrDraft *self, guint step)
{
  return &g_array_index (self->steps, MrArrangement, step);
}

/* Starts a change in @arrangement, a copy of the present step. */
static MrEdit
start_edit (MrDraft *self, MrArrangement *arrangement)
{
  *arrangement = *get_step (self, self->step);
  return (MrEdit){ arrangement, self->referee, &self->position.table.all };
}

static void
assess (MrDraft *self)
{
  MrArrangement arrangement;
  MrEdit edit = start_edit (self, &arrangement);

  mr_arrangement_get_table (&arrangement, &self->table);
  for (guint i = 0; i < arrangement.sets.n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (&arrangement.sets, i, &set);
      self->valid[i] = mr_edit_is_valid (&edit, &set);
    }

  if (self->position.opened
      || !mr_referee_count_opening (self->referee, &self->position, &self->table,
                                    &self->opening_points, NULL))
    self->opening_points = 0;
}

static void
go_to_step (MrDraft *self, guint step)
{
  /* A handler may well drop the last reference, by ending the turn. */
  g_autoptr (MrDraft) alive = g_object_ref (self);

  self->step = step;
  assess (self);
  g_signal_emit (alive, changed_signal, 0);
}

static void
push_step (MrDraft *self, const MrArrangement *arrangement)
{
  MrArrangement step = *arrangement;

  if (mr_arrangement_equal (&step, get_step (self, self->step)))
    return;
  g_array_set_size (self->steps, self->step + 1);
  g_array_append_val (self->steps, step);
  go_to_step (self, self->step + 1);
}

static void
mr_draft_finalize (GObject *object)
{
  MrDraft *self = MR_DRAFT (object);

  g_clear_object (&self->referee);
  g_array_unref (self->steps);
  G_OBJECT_CLASS (mr_draft_parent_class)->finalize (object);
}

static void
mr_draft_class_init (MrDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_draft_finalize;

  changed_signal = g_signal_new ("changed", MR_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mr_draft_init (MrDraft *self)
{
  self->steps = g_array_new (FALSE, TRUE, sizeof (MrArrangement));
  g_array_set_size (self->steps, 1);
}

MrDraft *
mr_draft_new (MrReferee *referee, const MrPosition *position)
{
  g_return_val_if_fail (MR_IS_REFEREE (referee), NULL);
  g_return_val_if_fail (position->table.all.len + position->rack.len <= MR_MAX_TILES, NULL);

  MrDraft *self = g_object_new (MR_TYPE_DRAFT, NULL);

  self->referee = g_object_ref (referee);
  self->position = *position;
  mr_arrangement_init (get_step (self, 0), &position->table, &position->rack);
  assess (self);
  return self;
}

MrReferee *
mr_draft_get_referee (MrDraft *self)
{
  return self->referee;
}

const MrPosition *
mr_draft_get_position (MrDraft *self)
{
  return &self->position;
}

const MrArrangement *
mr_draft_get_arrangement (MrDraft *self)
{
  return get_step (self, self->step);
}

const MrTable *
mr_draft_get_table (MrDraft *self)
{
  return &self->table;
}

void
mr_draft_get_rack (MrDraft *self, MrTiles *rack)
{
  mr_arrangement_get_rack (mr_draft_get_arrangement (self), rack);
}

gboolean
mr_draft_is_modified (MrDraft *self)
{
  return !mr_table_same (&self->table, &self->position.table);
}

guint
mr_draft_get_n_played (MrDraft *self)
{
  return self->table.all.len - self->position.table.all.len;
}

guint
mr_draft_get_opening_points (MrDraft *self)
{
  return self->opening_points;
}

gboolean
mr_draft_is_set_valid (MrDraft *self, guint set)
{
  return set < self->table.n_sets && self->valid[set];
}

MrRuling *
mr_draft_judge (MrDraft *self, GError **error)
{
  return mr_referee_judge_play (self->referee, &self->position, &self->table, error);
}

gboolean
mr_draft_can_undo (MrDraft *self)
{
  return self->step > 0;
}

gboolean
mr_draft_can_redo (MrDraft *self)
{
  return self->step + 1 < self->steps->len;
}

void
mr_draft_undo (MrDraft *self)
{
  if (mr_draft_can_undo (self))
    go_to_step (self, self->step - 1);
}

void
mr_draft_redo (MrDraft *self)
{
  if (mr_draft_can_redo (self))
    go_to_step (self, self->step + 1);
}

guint
mr_draft_get_step (MrDraft *self)
{
  return self->step;
}

void
mr_draft_take_back (MrDraft *self)
{
  push_step (self, get_step (self, 0));
}

/* Tracing may have left out an old tile where a played copy can go back instead. */
static gboolean
keep_old_tile (MrArrangement *arrangement, guint old, guint n_old)
{
  MrIds *on_table = &arrangement->sets.all;

  for (guint i = 0; i < on_table->len; i++)
    if (on_table->ids[i] >= n_old
        && arrangement->tiles.tiles[on_table->ids[i]] == arrangement->tiles.tiles[old])
      {
        on_table->ids[i] = old;
        return TRUE;
      }
  return FALSE;
}

gboolean
mr_draft_adopt (MrDraft *self, const MrTable *table)
{
  const MrArrangement *present = mr_draft_get_arrangement (self);
  guint n_old = self->position.table.all.len;
  MrArrangement arrangement;
  MrTable read = *table;
  MrIds origins;
  MrIds rack;

  mr_arrangement_init (&arrangement, table, NULL);
  arrangement.tiles = present->tiles;
  mr_referee_read_jokers (self->referee, &read, &self->position.table);
  for (guint id = 0; id < arrangement.tiles.len; id++)
    arrangement.tiles.tiles[id] = mr_tile_get_bare (arrangement.tiles.tiles[id]);

  mr_trace_tiles (&self->table, &read, &origins);
  mr_arrangement_list_rack (present, &rack);
  for (guint i = 0; i < origins.len; i++)
    {
      arrangement.sets.all.ids[i] =
          origins.ids[i] != MR_NO_ID
              ? present->sets.all.ids[origins.ids[i]]
              : mr_ids_take_copy (&rack, &arrangement.tiles, read.all.tiles[i]);
      if (arrangement.sets.all.ids[i] == MR_NO_ID)
        return FALSE;
    }
  for (guint id = 0; id < n_old; id++)
    if (mr_ids_find (&arrangement.sets.all, id) < 0 && !keep_old_tile (&arrangement, id, n_old))
      return FALSE;

  for (guint i = 0; i < read.all.len; i++)
    arrangement.tiles.tiles[arrangement.sets.all.ids[i]] = read.all.tiles[i];
  push_step (self, &arrangement);
  return TRUE;
}

gboolean
mr_draft_preview (MrDraft *self, const MrIds *ids, MrTarget target, MrArrangement *result)
{
  MrEdit edit = start_edit (self, result);

  return mr_edit_move (&edit, ids, target);
}

gboolean
mr_draft_move (MrDraft *self, const MrIds *ids, MrTarget target)
{
  MrArrangement arrangement;

  if (!mr_draft_preview (self, ids, target, &arrangement))
    return FALSE;
  push_step (self, &arrangement);
  return TRUE;
}

gboolean
mr_draft_split (MrDraft *self, guint id)
{
  MrArrangement arrangement;
  MrEdit edit = start_edit (self, &arrangement);

  if (!mr_edit_split (&edit, id))
    return FALSE;
  push_step (self, &arrangement);
  return TRUE;
}

static gboolean
may_use_table (MrDraft *self)
{
  return self->position.opened
         || mr_setup_get_opening_uses_table (mr_referee_get_setup (self->referee));
}

static gboolean
fits_in (MrDraft *self, const MrIds *ids, guint index)
{
  MrArrangement arrangement;
  MrEdit edit = start_edit (self, &arrangement);
  MrIds involved;

  mr_id_sets_get (&arrangement.sets, index, &involved);
  for (guint i = 0; i < ids->len; i++)
    if (mr_ids_find (&involved, ids->ids[i]) >= 0)
      return FALSE;
  for (guint i = 0; i < involved.len && !may_use_table (self); i++)
    if (involved.ids[i] < self->position.table.all.len)
      return FALSE;
  if (!mr_edit_move (&edit, ids, (MrTarget){ (int) index, MR_ANY_PLACE }))
    return FALSE;

  for (guint i = 0; i < involved.len + ids->len; i++)
    {
      guint id = i < involved.len ? involved.ids[i] : ids->ids[i - involved.len];
      MrIds set;

      mr_id_sets_get (&arrangement.sets, mr_arrangement_find_set (&arrangement, id), &set);

      gboolean freed_joker = set.len == 1 && arrangement.tiles.tiles[id] == MR_TILE_JOKER;

      if (!freed_joker && !mr_edit_is_valid (&edit, &set))
        return FALSE;
    }
  return TRUE;
}

void
mr_draft_list_fits (MrDraft *self, const MrIds *ids, MrIds *sets)
{
  sets->len = 0;
  for (guint i = 0; i < self->table.n_sets; i++)
    if (fits_in (self, ids, i))
      mr_ids_append (sets, i);
}

/* The other jokers of its set follow, keeping their faces if they can. */
static gboolean
read_joker (MrDraft *self, guint id, MrTile face, MrArrangement *arrangement)
{
  MrEdit edit = start_edit (self, arrangement);
  int index = mr_arrangement_find_set (arrangement, id);
  MrIds set;

  if (index < 0 || !mr_tile_is_joker (arrangement->tiles.tiles[id])
      || mr_tile_get_number (face) == 0)
    return FALSE;
  mr_id_sets_get (&arrangement->sets, index, &set);

  for (guint attempt = 0; attempt < 2; attempt++)
    {
      arrangement->tiles.tiles[id] = mr_tile_new_joker (face);
      if (mr_edit_arrange_keeping (&edit, &set)
          && arrangement->tiles.tiles[id] == mr_tile_new_joker (face))
        {
          mr_id_sets_replace (&arrangement->sets, index, &set);
          return TRUE;
        }
      for (guint i = 0; i < set.len; i++)
        arrangement->tiles.tiles[set.ids[i]] =
            mr_tile_get_bare (arrangement->tiles.tiles[set.ids[i]]);
    }
  return FALSE;
}

gboolean
mr_draft_read_joker (MrDraft *self, guint id, MrTile face)
{
  MrArrangement arrangement;

  if (!read_joker (self, id, face, &arrangement))
    return FALSE;
  push_step (self, &arrangement);
  return TRUE;
}

void
mr_draft_list_faces (MrDraft *self, guint id, MrTiles *faces)
{
  faces->len = 0;
  for (guint kind = 0; kind < MR_KIND_JOKER; kind++)
    {
      MrArrangement arrangement;

      if (read_joker (self, id, mr_tile_from_kind (kind), &arrangement))
        mr_tiles_append (faces, mr_tile_from_kind (kind));
    }
}
