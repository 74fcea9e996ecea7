/* A round's deal and turns in JSON. */

#include "mr-json-writer.h"
#include "mr-notation.h"
#include "mr-record-private.h"

/* More than a round can have: each tile is drawn, kept and played, with the others passing. */
#define MAX_TURNS (MR_MAX_TILES * 2 * (MR_MAX_SEATS + 1))

static const char *const action_names[] = {
  [MR_ACTION_PLAY] = "play",         [MR_ACTION_DRAW] = "draw",
  [MR_ACTION_TIME_OUT] = "time-out", [MR_ACTION_DRAW_AND_STAY] = "draw-and-stay",
  [MR_ACTION_KEEP] = "keep",
};

void
mr_round_record_clear (MrRoundRecord *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->times, g_array_unref);
  g_clear_pointer (&self->view, g_bytes_unref);
}

static void
write_deal (GString *out, const MrDeal *deal, gboolean with_seed)
{
  mr_write_open (out, "deal", '{');
  if (with_seed)
    mr_write_taken (out, "seed", g_strdup_printf ("%" G_GUINT64_FORMAT, deal->seed));
  mr_write_table (out, "start-draws", &deal->start_draws);
  mr_write_int (out, "starter", deal->starter);
  mr_write_open (out, "racks", '[');
  for (guint seat = 0; seat < deal->n_seats; seat++)
    mr_write_tiles (out, NULL, &deal->racks[seat]);
  mr_write_close (out, ']');
  mr_write_tiles (out, "pool", &deal->pool);
  mr_write_close (out, '}');
}

static gboolean
read_deal (MrDeal *deal, JsonObject *object, const MrSummary *summary, GError **error)
{
  guint n_seats = summary->n_seats;
  JsonArray *racks = mr_json_get_array (object, "racks", G_TYPE_STRING, error);
  int starter = 0;

  if (racks == NULL
      || (!summary->is_guest && !mr_json_get_seed (object, "seed", &deal->seed, error))
      || !mr_json_get_table (object, "start-draws", &deal->start_draws, error)
      || !mr_json_get_int (object, "starter", 0, n_seats - 1, &starter, error)
      || !mr_json_get_rack (object, "pool", &deal->pool, error))
    return FALSE;
  if (json_array_get_length (racks) != n_seats)
    return mr_fail_member (error, "racks");
  for (guint seat = 0; seat < n_seats; seat++)
    if (!mr_parse_rack (json_array_get_string_element (racks, seat), &deal->racks[seat], error))
      return FALSE;
  deal->n_seats = n_seats;
  deal->starter = starter;
  return TRUE;
}

static gboolean
needs_table (const MrMove *move)
{
  return move->action == MR_ACTION_PLAY || move->action == MR_ACTION_TIME_OUT;
}

static void
write_move (GString *out, const MrMove *move, guint time)
{
  mr_write_line (out, 3);
  mr_write_open (out, NULL, '{');
  mr_write_int (out, "seat", move->seat);
  mr_write_string (out, "action", action_names[move->action]);
  if (move->action == MR_ACTION_PLAY)
    mr_write_tiles (out, "played", &move->played);
  else if (move->action != MR_ACTION_KEEP)
    mr_write_tiles (out, "drawn", &move->drawn);
  if (needs_table (move) || move->after.n_sets > 0)
    mr_write_table (out, "table", &move->after);
  if (time > 0)
    mr_write_int (out, "milliseconds", MIN (time, G_MAXINT));
  mr_write_close (out, '}');
}

static gboolean
read_action (MrAction *action, JsonObject *object, GError **error)
{
  const char *name = mr_json_get_string (object, "action", error);

  if (name == NULL)
    return FALSE;
  for (*action = 0; *action < G_N_ELEMENTS (action_names); (*action)++)
    if (g_str_equal (name, action_names[*action]))
      return TRUE;
  return mr_fail_member (error, "action");
}

static gboolean
read_move (MrMove *move, guint *time, JsonObject *object, guint n_seats, GError **error)
{
  int seat = 0;
  int milliseconds = 0;

  if (!mr_json_get_int (object, "seat", 0, n_seats - 1, &seat, error)
      || !read_action (&move->action, object, error)
      || (mr_json_has (object, "milliseconds")
          && !mr_json_get_int (object, "milliseconds", 0, G_MAXINT, &milliseconds, error)))
    return FALSE;
  move->seat = seat;
  *time = milliseconds;
  if ((needs_table (move) || mr_json_has (object, "table"))
      && !mr_json_get_table (object, "table", &move->after, error))
    return FALSE;
  if (move->action == MR_ACTION_KEEP)
    return TRUE;
  return move->action == MR_ACTION_PLAY ? mr_json_get_rack (object, "played", &move->played, error)
                                        : mr_json_get_rack (object, "drawn", &move->drawn, error);
}

void
mr_round_record_write (const MrRoundRecord *self, const MrSummary *summary, GString *out)
{
  write_deal (out, &self->deal, !summary->is_guest);
  mr_write_open (out, "turns", '[');
  for (guint i = 0; i < self->moves->len; i++)
    write_move (out, &g_array_index (self->moves, MrMove, i),
                g_array_index (self->times, guint, i));
  mr_write_close (out, ']');
}

/* If a turn is at fault, it is the last of @self's moves. */
gboolean
mr_round_record_read (MrRoundRecord *self,
                      JsonObject *object,
                      const MrSummary *summary,
                      GError **error)
{
  JsonObject *deal = mr_json_get_object (object, "deal", error);

  *self = (MrRoundRecord){ .moves = g_array_new (FALSE, TRUE, sizeof (MrMove)),
                           .times = g_array_new (FALSE, TRUE, sizeof (guint)) };
  if (deal == NULL || !read_deal (&self->deal, deal, summary, error))
    return FALSE;

  JsonArray *turns = mr_json_get_array (object, "turns", JSON_TYPE_OBJECT, error);

  if (turns == NULL)
    return FALSE;
  if (json_array_get_length (turns) > MAX_TURNS)
    return mr_fail_member (error, "turns");
  for (guint i = 0; i < json_array_get_length (turns); i++)
    {
      g_array_set_size (self->moves, i + 1);
      g_array_set_size (self->times, i + 1);
      if (!read_move (&g_array_index (self->moves, MrMove, i),
                      &g_array_index (self->times, guint, i),
                      json_array_get_object_element (turns, i), summary->n_seats, error))
        return FALSE;
    }
  return TRUE;
}
