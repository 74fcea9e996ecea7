/* A view as JSON. Members that are empty, false or 0 are mostly left out. */

#include "mr-host-guests.h"
#include "mr-json.h"
#include "mr-narration.h"
#include "mr-notation.h"
#include "mr-wire-private.h"

/* How many of each seat's turns a screen can fall behind, and still show them all. */
#define RECENT_TURNS 3
#define MOST_ID 32
#define MOST_RULES 200
#define MOST_TURNS 5000
#define MOST_SCORE 100000000
#define MOST_MS (24 * 3600 * 1000)

static const char *const stages[] = {
  "lobby", "playing", "paused", "round-over", "match-over", NULL
};
static const char *const kinds[] = { "local", "guest", "computer", NULL };
static const char *const presences[] = { "here", "dropped", "left", "vacant", NULL };
static const char *const actions[] = {
  [MR_ACTION_PLAY] = "play",         [MR_ACTION_DRAW] = "draw",
  [MR_ACTION_TIME_OUT] = "time-out", [MR_ACTION_DRAW_AND_STAY] = "draw-and-stay",
  [MR_ACTION_KEEP] = "keep",         NULL,
};

static void
write_flag (GString *out, const char *name, gboolean flag)
{
  if (flag)
    mr_write_boolean (out, name, TRUE);
}

static void
write_count (GString *out, const char *name, guint count)
{
  if (count > 0)
    mr_write_int (out, name, count);
}

static void
write_any_tiles (GString *out, const char *name, const MrTiles *tiles)
{
  if (tiles->len > 0)
    mr_write_tiles (out, name, tiles);
}

static void
write_seat (GString *out, const MrSeatInfo *seat)
{
  mr_write_open (out, NULL, '{');
  mr_write_string (out, "name", seat->name);
  mr_write_int (out, "tiles", seat->n_tiles);
  mr_write_boolean (out, "opened", seat->opened);
  mr_write_int (out, "total", seat->total);
  mr_write_boolean (out, "connected", seat->presence == MR_PRESENCE_HERE);
  mr_write_string (out, "kind", kinds[seat->kind]);
  mr_write_string (out, "presence", presences[seat->presence]);
  mr_write_string (out, "level", seat->level);
  mr_write_string (out, "avatar", seat->avatar);
  write_flag (out, "stand-in", seat->stand_in);
  write_flag (out, "ready", seat->ready);
  write_flag (out, "leads", seat->leads);
  write_count (out, "rounds-won", seat->rounds_won);
  write_any_tiles (out, "start-tiles", &seat->start_tiles);
  write_count (out, "reactions", seat->n_reactions);
  if (seat->n_reactions > 0)
    mr_write_string (out, "reaction", mr_wire_reactions[seat->reaction]);
  mr_write_close (out, '}');
}

static void
write_result (GString *out, const MrResult *result)
{
  mr_write_open (out, NULL, '{');
  write_flag (out, "blocked", result->blocked);
  mr_write_open (out, "seats", '[');
  for (guint seat = 0; seat < result->n_seats; seat++)
    {
      mr_write_open (out, NULL, '{');
      mr_write_int (out, "worth", result->worth[seat]);
      mr_write_int (out, "score", result->scores[seat]);
      write_flag (out, "won", result->won[seat]);
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
  mr_write_close (out, '}');
}

/* Only a play changes the table, and only recent ones come with it. */
static void
write_log (GString *out, const MrView *view, gboolean in_words)
{
  guint first_table = view->log->len - MIN (view->log->len, RECENT_TURNS * view->n_seats);

  while (first_table > 0 && mr_view_get_turn (view, first_table)->played.len == 0)
    first_table--;
  mr_write_open (out, "log", '[');
  for (guint i = 0; i < view->log->len; i++)
    {
      const MrLoggedTurn *turn = mr_view_get_turn (view, i);

      mr_write_open (out, NULL, '{');
      mr_write_int (out, "seat", turn->seat);
      mr_write_string (out, "action", actions[turn->action]);
      write_flag (out, "opening", turn->opening);
      write_any_tiles (out, "played", &turn->played);
      write_count (out, "drew", turn->n_drawn);
      write_any_tiles (out, "drawn", &turn->drawn);
      if (turn->played.len > 0 && i >= first_table)
        mr_write_table (out, "table", &turn->table);
      if (in_words)
        mr_write_taken (out, "text", mr_logged_turn_tell (turn, view->seats[turn->seat].name));
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
}

static void
write_turn (GString *out, const MrView *view)
{
  mr_write_int (out, "opening-minimum", view->opening_minimum);
  mr_write_int (out, "draw-tiles", view->draw_tiles);
  mr_write_int (out, "giving-up-tiles", view->giving_up_tiles);
  write_flag (out, "has-drawn", view->has_drawn);
  write_any_tiles (out, "just-drawn", &view->just_drawn);
  if (view->has_draft)
    mr_write_table (out, "draft", &view->draft);
  mr_write_string (out, "fault", view->fault);
  if (view->turn_ms == 0)
    return;
  mr_write_open (out, "clock", '{');
  mr_write_int (out, "turn-ms", view->turn_ms);
  mr_write_int (out, "bank-ms", view->bank_ms);
  mr_write_int (out, "left-ms", view->left_ms);
  mr_write_boolean (out, "runs", view->clock_runs);
  mr_write_close (out, '}');
}

static void
write_words (GString *out, const MrView *view)
{
  mr_write_open (out, "told", '{');
  if (view->stage != MR_STAGE_LOBBY)
    {
      mr_write_taken (out, "round", mr_view_tell_round (view));
      mr_write_taken (out, "starter", mr_view_tell_starter (view));
      mr_write_taken (out, "recap", mr_view_tell_recap (view, TRUE));
    }
  if (view->stage >= MR_STAGE_ROUND_OVER)
    mr_write_taken (out, "winners", mr_view_tell_winners (view, view->seat));
  mr_write_close (out, '}');
  mr_write_open (out, "reactions", '[');
  for (guint reaction = MR_REACTION_NONE + 1; reaction < MR_N_REACTIONS; reaction++)
    {
      mr_write_open (out, NULL, '{');
      mr_write_string (out, "id", mr_wire_reactions[reaction]);
      mr_write_string (out, "emoji", mr_reaction_get_emoji (reaction));
      mr_write_string (out, "text", mr_reaction_get_text (reaction));
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
}

void
mr_wire_write_view (GString *out, const MrView *view, gboolean in_words)
{
  mr_write_int (out, "serial", (gint64) view->serial);
  mr_write_string (out, "phase", stages[view->stage]);
  if (view->seat != MR_NO_SEAT)
    mr_write_int (out, "seat", view->seat);
  else
    mr_write_null (out, "seat");
  mr_write_int (out, "to-move", view->to_move);
  mr_write_int (out, "match", view->match);
  mr_write_int (out, "round", view->round);
  mr_write_int (out, "turn", view->turn);
  mr_write_tiles (out, "rack", &view->position.rack);
  mr_write_table (out, "table", &view->position.table);
  mr_write_int (out, "pool", view->pool);
  mr_write_open (out, "seats", '[');
  for (guint seat = 0; seat < view->n_seats; seat++)
    write_seat (out, &view->seats[seat]);
  mr_write_close (out, ']');
  if (view->stage >= MR_STAGE_ROUND_OVER)
    {
      mr_write_open (out, "racks", '[');
      for (guint seat = 0; seat < view->n_seats; seat++)
        mr_write_tiles (out, NULL, &view->seats[seat].rack);
      mr_write_close (out, ']');
    }
  mr_write_int (out, "starter", view->starter);
  if (view->start_draws.n_sets > 0)
    mr_write_table (out, "start-draws", &view->start_draws);
  write_count (out, "rounds", view->agreed_rounds);
  write_count (out, "target", view->target);
  mr_write_boolean (out, "hints", view->hints_allowed);
  mr_write_open (out, "results", '[');
  for (guint i = 0; i < view->results->len; i++)
    write_result (out, &g_array_index (view->results, MrResult, i));
  mr_write_close (out, ']');
  write_turn (out, view);
  write_log (out, view, in_words);
  if (in_words)
    write_words (out, view);
}

static gboolean
read_any_tiles (JsonObject *object, const char *name, MrTiles *tiles, GError **error)
{
  const char *text = mr_json_has (object, name) ? mr_json_get_string (object, name, error) : "";

  return text != NULL && mr_parse_tiles (text, tiles, error);
}

static gboolean
read_any_rack (JsonObject *object, const char *name, MrTiles *tiles, GError **error)
{
  return !mr_json_has (object, name) || mr_json_get_rack (object, name, tiles, error);
}

static gboolean
read_seat (JsonObject *object, MrSeatInfo *seat, GError **error)
{
  const char *name = mr_json_get_string (object, "name", error);
  guint kind;
  guint presence;
  guint reaction = MR_REACTION_NONE;

  if (name == NULL || !mr_wire_read_word (object, "kind", kinds, &kind, error)
      || !mr_wire_read_word (object, "presence", presences, &presence, error))
    return FALSE;
  /* A later release may know more reactions. */
  if (mr_json_has (object, "reaction"))
    mr_wire_read_word (object, "reaction", mr_wire_reactions, &reaction, NULL);
  *seat = (MrSeatInfo){
    .name = mr_name_tidy (name, MR_MOST_SHOWN_NAME),
    .level = mr_wire_dup_text (object, "level", MOST_ID),
    .avatar = mr_wire_dup_text (object, "avatar", MOST_ID),
    .kind = kind,
    .presence = presence,
    .stand_in = mr_wire_read_flag (object, "stand-in"),
    .ready = mr_wire_read_flag (object, "ready"),
    .opened = mr_wire_read_flag (object, "opened"),
    .leads = mr_wire_read_flag (object, "leads"),
    .reaction = reaction,
  };
  return mr_wire_read_count (object, "tiles", MR_MAX_TILES, &seat->n_tiles, error)
         && mr_json_get_int (object, "total", -G_MAXINT, G_MAXINT, &seat->total, error)
         && mr_wire_read_count (object, "rounds-won", G_MAXINT, &seat->rounds_won, error)
         && mr_wire_read_count (object, "reactions", G_MAXINT, &seat->n_reactions, error)
         && read_any_rack (object, "start-tiles", &seat->start_tiles, error);
}

/* An array of @type with @fewest to @most elements. */
static gboolean
read_seats (JsonObject *object, MrView *view, GError **error)
{
  JsonArray *seats = mr_json_get_sized_array (object, "seats", JSON_TYPE_OBJECT, MR_MIN_SEATS,
                                              MR_MAX_SEATS, error);
  JsonArray *racks;

  if (seats == NULL)
    return FALSE;
  view->n_seats = json_array_get_length (seats);
  for (guint i = 0; i < view->n_seats; i++)
    if (!read_seat (json_array_get_object_element (seats, i), &view->seats[i], error))
      return FALSE;
  if (view->stage < MR_STAGE_ROUND_OVER)
    return TRUE;
  racks =
      mr_json_get_sized_array (object, "racks", G_TYPE_STRING, view->n_seats, view->n_seats, error);
  for (guint i = 0; racks != NULL && i < view->n_seats; i++)
    if (!mr_parse_rack (json_array_get_string_element (racks, i), &view->seats[i].rack, error))
      return FALSE;
  return racks != NULL;
}

static gboolean
read_result (JsonObject *object, guint n_seats, MrResult *result, GError **error)
{
  JsonArray *seats =
      mr_json_get_sized_array (object, "seats", JSON_TYPE_OBJECT, n_seats, n_seats, error);

  *result = (MrResult){ .n_seats = n_seats, .blocked = mr_wire_read_flag (object, "blocked") };
  for (guint i = 0; seats != NULL && i < n_seats; i++)
    {
      JsonObject *seat = json_array_get_object_element (seats, i);

      result->won[i] = mr_wire_read_flag (seat, "won");
      if (!mr_json_get_int (seat, "worth", -MOST_SCORE, MOST_SCORE, &result->worth[i], error)
          || !mr_json_get_int (seat, "score", -MOST_SCORE, MOST_SCORE, &result->scores[i], error))
        return FALSE;
    }
  return seats != NULL;
}

static gboolean
read_results (JsonObject *object, MrView *view, GError **error)
{
  guint finished = view->round - (view->round > 0 && view->stage < MR_STAGE_ROUND_OVER);
  JsonArray *results =
      mr_json_get_sized_array (object, "results", JSON_TYPE_OBJECT, finished, finished, error);

  if (results == NULL)
    return FALSE;
  g_array_set_size (view->results, finished);
  for (guint i = 0; i < finished; i++)
    if (!read_result (json_array_get_object_element (results, i), view->n_seats,
                      &g_array_index (view->results, MrResult, i), error))
      return FALSE;
  return TRUE;
}

/* @turn comes as a copy of the one before it. @n_laid counts the tiles on the table. */
static gboolean
read_logged_turn (
    JsonObject *object, const MrView *view, MrLoggedTurn *turn, guint *n_laid, GError **error)
{
  guint action;

  turn->drawn.len = 0;
  turn->opening = mr_wire_read_flag (object, "opening");
  if (!mr_wire_read_count (object, "seat", view->n_seats - 1, &turn->seat, error)
      || !mr_wire_read_word (object, "action", actions, &action, error)
      || !read_any_tiles (object, "played", &turn->played, error)
      || !mr_wire_read_count (object, "drew", MR_MAX_TILES, &turn->n_drawn, error)
      || !read_any_rack (object, "drawn", &turn->drawn, error))
    return FALSE;
  turn->action = action;
  *n_laid += turn->played.len;
  if (turn->played.len == 0)
    return TRUE;
  turn->table = (MrTable){ 0 };
  turn->has_table = mr_json_has (object, "table");
  return !turn->has_table
         || (mr_json_get_table (object, "table", &turn->table, error)
             && (turn->table.all.len == *n_laid || mr_fail_member (error, "table")));
}

static gboolean
read_log (JsonObject *object, MrView *view, GError **error)
{
  guint n_turns = MAX (view->turn, 1) - 1;
  JsonArray *log =
      mr_json_get_sized_array (object, "log", JSON_TYPE_OBJECT, n_turns, n_turns, error);
  MrLoggedTurn turn = { .has_table = TRUE };
  guint n_laid = 0;

  if (log == NULL)
    return FALSE;
  for (guint i = 0; i < n_turns; i++)
    {
      if (!read_logged_turn (json_array_get_object_element (log, i), view, &turn, &n_laid, error))
        return FALSE;
      g_ptr_array_add (view->log, g_memdup2 (&turn, sizeof turn));
    }
  return n_laid == view->position.table.all.len || mr_fail_member (error, "log");
}

static gboolean
read_clock (JsonObject *object, MrView *view, GError **error)
{
  JsonObject *clock = mr_json_get_object (object, "clock", error);

  if (clock == NULL)
    return FALSE;
  view->clock_runs = mr_wire_read_flag (clock, "runs");
  return mr_wire_read_count (clock, "turn-ms", MOST_MS, &view->turn_ms, error)
         && mr_wire_read_count (clock, "bank-ms", MOST_MS, &view->bank_ms, error)
         && mr_wire_read_count (clock, "left-ms", view->turn_ms + view->bank_ms, &view->left_ms,
                                error);
}

static gboolean
read_turn (JsonObject *object, MrView *view, GError **error)
{
  view->has_drawn = mr_wire_read_flag (object, "has-drawn");
  view->has_draft = mr_json_has (object, "draft");
  view->fault = mr_wire_dup_text (object, "fault", MR_MOST_SENTENCE);
  return mr_wire_read_count (object, "opening-minimum", G_MAXINT, &view->opening_minimum, error)
         && mr_wire_read_count (object, "draw-tiles", MR_MAX_TILES, &view->draw_tiles, error)
         && mr_wire_read_count (object, "giving-up-tiles", MR_MAX_TILES, &view->giving_up_tiles,
                                error)
         && read_any_rack (object, "just-drawn", &view->just_drawn, error)
         && (!view->has_draft || mr_json_get_table (object, "draft", &view->draft, error))
         && (!mr_json_has (object, "clock") || read_clock (object, view, error));
}

static gboolean
has_bare_joker (const MrTable *table)
{
  return mr_tiles_count (&table->all, MR_TILE_JOKER) > 0;
}

/* A board can show any tiles, as long as there are not too many and the table's jokers are read. */
static gboolean
read_position (JsonObject *object, MrView *view, GError **error)
{
  MrPosition *position = &view->position;
  guint seat;

  if (!mr_wire_read_count (object, "seat", view->n_seats - 1, &seat, error)
      || !mr_json_get_rack (object, "rack", &position->rack, error)
      || !mr_json_get_table (object, "table", &position->table, error))
    return FALSE;
  view->seat = mr_json_has (object, "seat") ? (int) seat : MR_NO_SEAT;
  position->opened = view->seat != MR_NO_SEAT && view->seats[seat].opened;
  return (MAX (position->table.all.len, view->draft.all.len) + position->rack.len < MR_MAX_TILES
          && !has_bare_joker (&position->table))
         || mr_fail_member (error, "table");
}

static gboolean
read_numbers (JsonObject *object, MrView *view, GError **error)
{
  JsonNode *serial = json_object_get_member (object, "serial");
  gboolean in_lobby = view->stage == MR_STAGE_LOBBY;

  if (serial == NULL || !JSON_NODE_HOLDS_VALUE (serial)
      || json_node_get_value_type (serial) != G_TYPE_INT64 || json_node_get_int (serial) <= 0)
    return mr_fail_member (error, "serial");
  view->serial = json_node_get_int (serial);
  view->hints_allowed = mr_wire_read_flag (object, "hints");
  return mr_wire_read_count (object, "to-move", view->n_seats - 1, &view->to_move, error)
         && mr_wire_read_count (object, "starter", view->n_seats - 1, &view->starter, error)
         && mr_wire_read_count (object, "match", G_MAXINT, &view->match, error)
         && mr_wire_read_count (object, "round", in_lobby ? 0 : G_MAXINT, &view->round, error)
         && mr_wire_read_count (object, "turn", in_lobby ? 0 : MOST_TURNS, &view->turn, error)
         && (in_lobby || (view->round > 0 && view->turn > 0) || mr_fail_member (error, "round"))
         && mr_wire_read_count (object, "pool", MR_MAX_TILES, &view->pool, error)
         && mr_wire_read_count (object, "rounds", G_MAXINT, &view->agreed_rounds, error)
         && mr_wire_read_count (object, "target", G_MAXINT, &view->target, error);
}

MrView *
mr_wire_read_view (JsonObject *object, GError **error)
{
  g_autoptr (MrView) view = mr_view_new ();
  guint stage;

  if (!mr_wire_read_word (object, "phase", stages, &stage, error))
    return NULL;
  view->stage = stage;
  view->has_guests = TRUE;
  if (!read_seats (object, view, error) || !read_numbers (object, view, error)
      || !read_results (object, view, error) || !read_turn (object, view, error)
      || !read_position (object, view, error) || !read_log (object, view, error)
      || (mr_json_has (object, "start-draws")
          && !mr_json_get_table (object, "start-draws", &view->start_draws, error)))
    return NULL;
  return g_steal_pointer (&view);
}

void
mr_wire_write_rules (GString *out, const MrView *view)
{
  mr_write_string (out, "name", view->rules_name);
  mr_write_open (out, "rules", '[');
  for (guint i = 0; i < view->rules->len; i++)
    {
      const MrRuleText *rule = view->rules->pdata[i];

      mr_write_open (out, NULL, '{');
      mr_write_string (out, "title", rule->title != NULL ? rule->title : "");
      mr_write_string (out, "text", rule->text != NULL ? rule->text : "");
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
}

gboolean
mr_wire_read_rules (JsonObject *object, MrView *view, GError **error)
{
  JsonArray *rules =
      mr_json_get_sized_array (object, "rules", JSON_TYPE_OBJECT, 0, MOST_RULES, error);

  if (rules == NULL)
    return FALSE;
  view->rules_name = mr_wire_dup_text (object, "name", MR_MOST_SHOWN_NAME);
  for (guint i = 0; i < json_array_get_length (rules); i++)
    {
      JsonObject *entry = json_array_get_object_element (rules, i);
      MrRuleText *rule = g_new0 (MrRuleText, 1);

      rule->title = mr_wire_dup_text (entry, "title", MR_MOST_SENTENCE);
      rule->text = mr_wire_dup_text (entry, "text", MR_MOST_SENTENCE);
      g_ptr_array_add (view->rules, rule);
      if (rule->title == NULL || rule->text == NULL)
        return mr_fail_member (error, "rules");
    }
  return TRUE;
}
