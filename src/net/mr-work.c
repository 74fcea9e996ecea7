#include "mr-work.h"

#include "mr-draft.h"
#include "mr-json.h"
#include "mr-notation.h"
#include "mr-rack-sort.h"
#include "mr-wire.h"

#define MOST_KEY 64
#define MOST_STEPS 1000

typedef enum
{
  SORT_RUNS = MR_SORT_BY_COLOR,
  SORT_GROUPS = MR_SORT_BY_NUMBER,
  SORT_SETS = MR_SORT_SETS_FIRST,
  SORT_BY_HAND,
} Sort;

static const char *const sorts[] = { "runs", "groups", "sets", "none", NULL };

struct _MrWork
{
  int match;
  int round;
  int turn;
  gboolean is_own_turn;
  MrDraft *draft;
  MrIds order; /* every tile that the turn began with on the rack, laid or not */
  Sort sort;
  char *last_key;

  /* Until there is a draft, after a restart. */
  MrTiles saved_rack;
  MrTable saved_table;
};

static const MrArrangement *
get_arrangement (MrWork *self)
{
  return mr_draft_get_arrangement (self->draft);
}

static guint
count_old (MrWork *self)
{
  return mr_draft_get_position (self->draft)->table.all.len;
}

static gboolean
is_on_rack (MrWork *self, guint id)
{
  return mr_arrangement_find_set (get_arrangement (self), id) < 0;
}

static void
list_rack (MrWork *self, MrIds *rack)
{
  *rack = (MrIds){ 0 };
  for (guint i = 0; i < self->order.len; i++)
    if (is_on_rack (self, self->order.ids[i]))
      mr_ids_append (rack, self->order.ids[i]);
}

static void
list_bare_tiles (MrWork *self, const MrIds *ids, MrTiles *tiles)
{
  *tiles = (MrTiles){ 0 };
  for (guint i = 0; i < ids->len; i++)
    mr_tiles_append (tiles, mr_tile_get_bare (get_arrangement (self)->tiles.tiles[ids->ids[i]]));
}

static void
sort_rack (MrWork *self)
{
  MrIds unsorted = self->order;
  MrIdSets clusters;
  MrTiles tiles;

  if (self->sort == SORT_BY_HAND)
    return;
  list_bare_tiles (self, &unsorted, &tiles);
  mr_rack_sort (mr_draft_get_referee (self->draft), &tiles, (MrRackSort) self->sort, &clusters);
  for (guint i = 0; i < clusters.all.len; i++)
    self->order.ids[i] = unsorted.ids[clusters.all.ids[i]];
}

/* Tiles keep the places that they had in @last, and new ones come at the end. */
static void
arrange_like (MrWork *self, const MrTiles *last)
{
  MrIds left;

  mr_arrangement_list_rack (get_arrangement (self), &left);
  self->order = (MrIds){ 0 };
  for (guint i = 0; i < last->len; i++)
    {
      guint id = mr_ids_take_copy (&left, &get_arrangement (self)->tiles, last->tiles[i]);

      if (id != MR_NO_ID)
        mr_ids_append (&self->order, id);
    }
  for (guint i = 0; i < left.len; i++)
    mr_ids_append (&self->order, left.ids[i]);
  sort_rack (self);
}

void
mr_work_follow (MrWork *self, const MrView *view, MrReferee *referee)
{
  gboolean same_round = self->match == (int) view->match && self->round == (int) view->round;
  gboolean same_turn = same_round && self->turn == (int) view->turn;
  MrTiles last = self->saved_rack;

  if (same_turn && self->draft != NULL)
    return;
  if (self->draft != NULL)
    {
      MrIds kept = self->order;

      /* Of two twins, the one that was laid gives up its place. */
      if (mr_draft_get_n_played (self->draft) + view->position.rack.len == kept.len)
        list_rack (self, &kept);
      list_bare_tiles (self, &kept, &last);
    }
  if (!same_round && self->sort == SORT_BY_HAND)
    self->sort = SORT_RUNS;
  self->match = (int) view->match;
  self->round = (int) view->round;
  self->turn = (int) view->turn;
  self->is_own_turn = view->seat == (int) view->to_move && view->stage < MR_STAGE_ROUND_OVER;
  g_clear_object (&self->draft);
  self->draft = mr_draft_new (referee, &view->position);
  arrange_like (self, &last);
  if (same_turn && self->is_own_turn && self->saved_table.n_sets > 0)
    mr_draft_adopt (self->draft, &self->saved_table);
}

const MrTable *
mr_work_get_table (MrWork *self)
{
  return self->is_own_turn ? mr_draft_get_table (self->draft) : NULL;
}

static gboolean
read_id (MrWork *self, JsonObject *request, guint *id, GError **error)
{
  int value;

  if (!mr_json_get_int (request, "id", 0, get_arrangement (self)->tiles.len - 1, &value, error))
    return FALSE;
  *id = value;
  return TRUE;
}

static gboolean
read_ids (MrWork *self, JsonObject *request, MrIds *ids, GError **error)
{
  JsonArray *array = mr_json_get_array (request, "ids", G_TYPE_INT64, error);

  *ids = (MrIds){ 0 };
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      gint64 id = json_array_get_int_element (array, i);

      if (id < 0 || id >= get_arrangement (self)->tiles.len || mr_ids_find (ids, id) >= 0)
        return mr_fail_member (error, "ids");
      mr_ids_append (ids, id);
    }
  return array != NULL;
}

static void
move_to_rack (MrWork *self, const MrIds *ids, int place)
{
  MrIds laid = { 0 };
  MrIds rack;
  guint before = MR_NO_ID;
  int index;

  list_rack (self, &rack);
  for (guint i = 0; i < ids->len; i++)
    if (ids->ids[i] < count_old (self))
      return;
    else if (!is_on_rack (self, ids->ids[i]))
      mr_ids_append (&laid, ids->ids[i]);
  if (laid.len > 0 && !mr_draft_move (self->draft, &laid, (MrTarget){ MR_TO_RACK, MR_ANY_PLACE }))
    return;
  if (place == MR_ANY_PLACE || ids->len == 0)
    return;

  for (guint i = place; i < rack.len && before == MR_NO_ID; i++)
    if (mr_ids_find (ids, rack.ids[i]) < 0)
      before = rack.ids[i];
  for (guint i = 0; i < ids->len; i++)
    mr_ids_remove (&self->order, ids->ids[i]);
  index = before != MR_NO_ID ? mr_ids_find (&self->order, before) : self->order.len;
  for (guint i = 0; i < ids->len; i++)
    mr_ids_insert (&self->order, index + i, ids->ids[i]);
  self->sort = SORT_BY_HAND;
}

static gboolean
move (MrWork *self, JsonObject *request, GError **error)
{
  const MrIdSets *sets = &get_arrangement (self)->sets;
  MrTarget target = { .place = MR_ANY_PLACE };
  MrIds ids;

  if (!read_ids (self, request, &ids, error)
      || !mr_json_get_int (request, "set", MR_TO_RACK, MR_MAX_TILES, &target.set, error)
      || (mr_json_has (request, "place")
          && !mr_json_get_int (request, "place", MR_ANY_PLACE, 2 * MR_MAX_TILES, &target.place,
                               error)))
    return FALSE;
  if (target.set == MR_TO_RACK)
    move_to_rack (self, &ids, target.place);
  else if (self->is_own_turn && ids.len > 0 && target.set < sets->n_sets)
    {
      if (target.set != MR_TO_NEW_SET)
        target.place = MIN (target.place, 2 * (int) mr_id_sets_get_length (sets, target.set));
      mr_draft_move (self->draft, &ids, target);
    }
  return TRUE;
}

static gboolean
read_joker (MrWork *self, JsonObject *request, GError **error)
{
  MrTiles face;
  MrTiles faces;
  guint id;

  if (!read_id (self, request, &id, error) || !mr_json_get_rack (request, "face", &face, error))
    return FALSE;
  if (face.len != 1 || is_on_rack (self, id))
    return TRUE;
  mr_draft_list_faces (self->draft, id, &faces);
  if (mr_tiles_count (&faces, face.tiles[0]) > 0)
    mr_draft_read_joker (self->draft, id, face.tiles[0]);
  return TRUE;
}

typedef enum
{
  OP_MOVE,
  OP_SORT,
  OP_SPLIT,
  OP_READ,
  OP_ADOPT,
  OP_UNDO,
  OP_REDO,
  OP_TAKE_BACK,
} Op;

static gboolean
apply (MrWork *self, Op op, JsonObject *request, GError **error)
{
  MrTable table;
  guint value;

  switch (op)
    {
    case OP_MOVE:
      return move (self, request, error);
    case OP_READ:
      return read_joker (self, request, error);
    case OP_SORT:
      if (!mr_wire_read_word (request, "by", sorts, &value, error))
        return FALSE;
      self->sort = value;
      sort_rack (self);
      break;
    case OP_SPLIT:
      if (!read_id (self, request, &value, error))
        return FALSE;
      mr_draft_split (self->draft, value);
      break;
    case OP_ADOPT:
      if (!mr_json_get_table (request, "table", &table, error))
        return FALSE;
      mr_draft_adopt (self->draft, &table);
      break;
    case OP_UNDO:
      mr_draft_undo (self->draft);
      break;
    case OP_REDO:
      mr_draft_redo (self->draft);
      break;
    case OP_TAKE_BACK:
    default:
      mr_draft_take_back (self->draft);
    }
  return TRUE;
}

gboolean
mr_work_apply (MrWork *self, JsonObject *request, GError **error)
{
  static const char *const ops[] = { "move", "sort", "split",     "read", "adopt",
                                     "undo", "redo", "take-back", NULL };
  g_autofree char *key = mr_wire_dup_text (request, "key", MOST_KEY);
  guint op;

  if (!mr_wire_read_word (request, "op", ops, &op, error))
    return FALSE;
  if ((key != NULL && g_strcmp0 (key, self->last_key) == 0) || (op > OP_SORT && !self->is_own_turn))
    return TRUE;
  /* Every step can be undone, so their number is all that bounds the draft's memory. */
  if (op != OP_SORT && op != OP_UNDO && mr_draft_get_step (self->draft) >= MOST_STEPS)
    {
      g_autoptr (MrDraft) old = self->draft;

      self->draft = mr_draft_new (mr_draft_get_referee (old), mr_draft_get_position (old));
      if (op != OP_TAKE_BACK)
        mr_draft_adopt (self->draft, mr_draft_get_table (old));
      return TRUE;
    }
  if (!apply (self, op, request, error))
    return FALSE;
  g_free (self->last_key);
  self->last_key = g_steal_pointer (&key);
  return TRUE;
}

static void
write_ids (GString *out, const char *name, const MrIds *ids)
{
  mr_write_open (out, name, '[');
  for (guint i = 0; i < ids->len; i++)
    mr_write_int (out, NULL, ids->ids[i]);
  mr_write_close (out, ']');
}

static void
write_each_tile (GString *out, const char *name, const MrTiles *tiles)
{
  mr_write_open (out, name, '[');
  for (guint i = 0; i < tiles->len; i++)
    mr_write_taken (out, NULL, mr_tile_to_string (tiles->tiles[i]));
  mr_write_close (out, ']');
}

static void
write_sets (MrWork *self, GString *out)
{
  const MrIdSets *sets = &get_arrangement (self)->sets;

  mr_write_open (out, "sets", '[');
  for (guint i = 0; i < sets->n_sets; i++)
    {
      MrIds set;

      mr_id_sets_get (sets, i, &set);
      mr_write_open (out, NULL, '{');
      write_ids (out, "ids", &set);
      mr_write_boolean (out, "valid", !self->is_own_turn || mr_draft_is_set_valid (self->draft, i));
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
}

static void
write_faces (MrWork *self, GString *out)
{
  const MrArrangement *arrangement = get_arrangement (self);

  mr_write_open (out, "faces", '{');
  for (guint id = 0; self->is_own_turn && id < arrangement->tiles.len; id++)
    if (mr_tile_is_joker (arrangement->tiles.tiles[id]) && !is_on_rack (self, id))
      {
        g_autofree char *name = g_strdup_printf ("%u", id);
        MrTiles faces;

        mr_draft_list_faces (self->draft, id, &faces);
        if (faces.len > 1)
          write_each_tile (out, name, &faces);
      }
  mr_write_close (out, '}');
}

static void
write_verdicts (MrWork *self, GString *out)
{
  g_autoptr (MrRuling) whole = NULL;
  g_autoptr (MrRuling) so_far = NULL;

  if (mr_draft_get_n_played (self->draft) > 0)
    whole = mr_draft_judge (self->draft, NULL);
  if (mr_draft_is_modified (self->draft))
    so_far = mr_referee_judge_move_so_far (mr_draft_get_referee (self->draft),
                                           mr_draft_get_position (self->draft),
                                           mr_draft_get_table (self->draft), NULL);
  mr_write_boolean (out, "legal", whole != NULL && mr_ruling_is_legal (whole));
  if (so_far != NULL && !mr_ruling_is_legal (so_far))
    mr_write_string (out, "warning", mr_ruling_get_message (so_far));
  else
    mr_write_null (out, "warning");
}

void
mr_work_write (MrWork *self, GString *out)
{
  MrIds rack;

  list_rack (self, &rack);
  mr_write_open (out, "work", '{');
  write_each_tile (out, "tiles", &get_arrangement (self)->tiles);
  mr_write_int (out, "old", count_old (self));
  write_sets (self, out);
  write_ids (out, "rack", &rack);
  mr_write_string (out, "sort", sorts[self->sort]);
  mr_write_table (out, "table", mr_draft_get_table (self->draft));
  mr_write_boolean (out, "modified", mr_draft_is_modified (self->draft));
  mr_write_boolean (out, "can-undo", mr_draft_can_undo (self->draft));
  mr_write_boolean (out, "can-redo", mr_draft_can_redo (self->draft));
  mr_write_int (out, "opening-points", mr_draft_get_opening_points (self->draft));
  write_faces (self, out);
  write_verdicts (self, out);
  mr_write_close (out, '}');
}

JsonObject *
mr_work_save (MrWork *self)
{
  JsonObject *saved = json_object_new ();
  MrTiles rack = self->saved_rack;

  if (self->draft != NULL)
    list_bare_tiles (self, &self->order, &rack);
  json_object_set_int_member (saved, "match", self->match);
  json_object_set_int_member (saved, "round", self->round);
  json_object_set_int_member (saved, "turn", self->turn);
  json_object_set_string_member (saved, "sort", sorts[self->sort]);
  mr_json_set_tiles (saved, "rack", &rack);
  if (self->draft == NULL || mr_draft_is_modified (self->draft))
    mr_json_set_table (saved, "table",
                       self->draft != NULL ? mr_draft_get_table (self->draft) : &self->saved_table);
  return saved;
}

MrWork *
mr_work_new (JsonObject *saved)
{
  MrWork *self = g_new0 (MrWork, 1);
  guint sort;

  if (saved == NULL)
    return self;
  mr_json_get_int (saved, "match", 0, G_MAXINT, &self->match, NULL);
  mr_json_get_int (saved, "round", 0, G_MAXINT, &self->round, NULL);
  mr_json_get_int (saved, "turn", 0, G_MAXINT, &self->turn, NULL);
  if (mr_wire_read_word (saved, "sort", sorts, &sort, NULL))
    self->sort = sort;
  if (!mr_json_get_rack (saved, "rack", &self->saved_rack, NULL))
    self->saved_rack.len = 0;
  if (!mr_json_get_table (saved, "table", &self->saved_table, NULL))
    self->saved_table = (MrTable){ 0 };
  return self;
}

void
mr_work_free (MrWork *self)
{
  g_clear_object (&self->draft);
  g_free (self->last_key);
  g_free (self);
}
