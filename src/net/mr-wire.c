/* Requests, refusals and the small things that both ends share. Views are in mr-wire-view.c. */

#include "mr-wire.h"

#include "mr-json.h"
#include "mr-wire-private.h"

#include <unistd.h>

#define SECRET_BYTES 16
#define MOST_CODE 64

static const char *const routes[MR_N_REQUESTS] = {
  [MR_REQUEST_PLAY] = "turn", [MR_REQUEST_DRAW] = "turn",   [MR_REQUEST_DRAFT] = "draft",
  [MR_REQUEST_HINT] = "hint", [MR_REQUEST_READY] = "ready", [MR_REQUEST_PAUSE] = "pause",
  [MR_REQUEST_HOLD] = "hold", [MR_REQUEST_RETRY] = "retry", [MR_REQUEST_REACT] = "react",
};

const char *const mr_wire_reactions[] = { "none",     "well-played", "wow", "oh-no",
                                          "thinking", "thanks",      NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (mr_wire_reactions) == MR_N_REACTIONS + 1);

static const char *const turn_actions[] = { "play", "draw", NULL };

gboolean
mr_wire_read_word (
    JsonObject *object, const char *name, const char *const *words, guint *index, GError **error)
{
  const char *word = mr_json_get_string (object, name, error);

  if (word == NULL)
    return FALSE;
  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (word, words[i]))
      {
        *index = i;
        return TRUE;
      }
  return mr_fail_member (error, name);
}

gboolean
mr_wire_read_flag (JsonObject *object, const char *name)
{
  gboolean flag = FALSE;

  return mr_json_has (object, name) && mr_json_get_boolean (object, name, &flag, NULL) && flag;
}

char *
mr_wire_dup_text (JsonObject *object, const char *name, glong most)
{
  const char *text = mr_json_has (object, name) ? mr_json_get_string (object, name, NULL) : NULL;

  return text != NULL ? g_utf8_substring (text, 0, MIN (most, g_utf8_strlen (text, -1))) : NULL;
}

gboolean
mr_wire_read_count (JsonObject *object, const char *name, guint most, guint *count, GError **error)
{
  int value = 0;

  if (mr_json_has (object, name) && !mr_json_get_int (object, name, 0, (int) most, &value, error))
    return FALSE;
  *count = value;
  return TRUE;
}

const char *
mr_wire_get_route (MrRequestKind kind)
{
  return routes[kind];
}

gboolean
mr_wire_find_route (const char *route, MrRequestKind *kind)
{
  for (guint i = 0; i < MR_N_REQUESTS; i++)
    if (g_strcmp0 (route, routes[i]) == 0)
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

void
mr_wire_write_request (GString *out, const MrRequest *request)
{
  if (request->round != 0)
    {
      mr_write_int (out, "match", request->match);
      mr_write_int (out, "round", request->round);
      mr_write_int (out, "turn", request->turn);
    }
  if (request->kind <= MR_REQUEST_DRAW)
    mr_write_string (out, "action", turn_actions[request->kind]);
  if (request->has_table || request->kind == MR_REQUEST_PLAY || request->kind == MR_REQUEST_DRAFT)
    mr_write_table (out, "table", &request->table);
  if (request->kind == MR_REQUEST_REACT)
    mr_write_string (out, "reaction", mr_wire_reactions[request->reaction]);
  else if (request->kind == MR_REQUEST_READY)
    mr_write_boolean (out, "rematch", request->on);
  else if (request->kind == MR_REQUEST_PAUSE || request->kind == MR_REQUEST_HOLD)
    mr_write_boolean (out, "on", request->on);
}

static gboolean
read_turn_number (JsonObject *object, MrRequest *request, GError **error)
{
  int round;
  int turn;

  if (!mr_json_get_int (object, "round", G_MININT, G_MAXINT, &round, error)
      || !mr_json_get_int (object, "turn", G_MININT, G_MAXINT, &turn, error))
    return FALSE;
  request->round = MAX (round, 0);
  request->turn = MAX (turn, 0);
  return TRUE;
}

gboolean
mr_wire_read_request (JsonObject *object, MrRequest *request, GError **error)
{
  guint word;

  if (!mr_wire_read_count (object, "match", G_MAXINT, &request->match, error)
      || (request->kind <= MR_REQUEST_HINT && !read_turn_number (object, request, error)))
    return FALSE;
  if (request->kind <= MR_REQUEST_DRAW)
    {
      if (!mr_wire_read_word (object, "action", turn_actions, &word, error))
        return FALSE;
      request->kind = word;
    }
  if (request->kind <= MR_REQUEST_DRAFT)
    {
      request->has_table = request->kind != MR_REQUEST_DRAW || mr_json_has (object, "table");
      return !request->has_table || mr_json_get_table (object, "table", &request->table, error);
    }
  if (request->kind == MR_REQUEST_READY)
    {
      request->on = mr_wire_read_flag (object, "rematch");
      return mr_wire_read_count (object, "round", G_MAXINT, &request->round, error);
    }
  if (request->kind == MR_REQUEST_PAUSE || request->kind == MR_REQUEST_HOLD)
    return mr_json_get_boolean (object, "on", &request->on, error);
  if (request->kind != MR_REQUEST_REACT)
    return TRUE;
  if (!mr_wire_read_word (object, "reaction", mr_wire_reactions, &word, error))
    return FALSE;
  request->reaction = word;
  return TRUE;
}

void
mr_wire_write_refusal (GString *out, const MrRefusal *refusal, const MrTable *table)
{
  mr_write_string (out, "reason", mr_ruling_get_code (refusal->ruling));
  mr_write_string (out, "message", mr_ruling_get_message (refusal->ruling));
  mr_write_open (out, "marks", '[');
  for (guint i = 0; i < table->all.len; i++)
    if (mr_ruling_is_marked (refusal->ruling, i))
      mr_write_int (out, NULL, i);
  mr_write_close (out, ']');
  if (refusal->fix.n_sets > 0)
    mr_write_table (out, "fix", &refusal->fix);
}

gboolean
mr_wire_read_refusal (JsonObject *object, const MrTable *table, MrRefusal *refusal, GError **error)
{
  g_autofree char *code = mr_wire_dup_text (object, "reason", MOST_CODE);
  g_autofree char *message = mr_wire_dup_text (object, "message", MR_MOST_SENTENCE);
  JsonArray *marks = mr_json_get_array (object, "marks", G_TYPE_INT64, NULL);

  if (code == NULL || message == NULL || *code == '\0' || *message == '\0')
    return mr_fail_member (error, "reason");
  if (mr_json_has (object, "fix") && !mr_json_get_table (object, "fix", &refusal->fix, error))
    return FALSE;
  refusal->ruling = mr_ruling_new ();
  mr_ruling_refuse (refusal->ruling, code, message);
  for (guint i = 0; marks != NULL && i < json_array_get_length (marks); i++)
    {
      gint64 mark = json_array_get_int_element (marks, i);

      if (mark >= 0 && mark < table->all.len)
        mr_ruling_mark_tile (refusal->ruling, mark);
    }
  return TRUE;
}

char *
mr_secret_new (void)
{
  GString *secret = g_string_new (NULL);
  guint8 bytes[SECRET_BYTES];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The operating system gives no random numbers");
  for (guint i = 0; i < sizeof bytes; i++)
    g_string_append_printf (secret, "%02x", bytes[i]);
  return g_string_free (secret, FALSE);
}

gboolean
mr_secret_equal (const char *a, const char *b)
{
  guint8 difference = 0;

  if (a == NULL || b == NULL || strlen (a) != strlen (b))
    return FALSE;
  for (gsize i = 0; a[i] != '\0'; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}
