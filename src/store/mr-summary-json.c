/* A match's rules, seats and results in JSON. */

#include "mr-level.h"
#include "mr-record-private.h"
#include "mr-rules-io.h"

/* So that the difference of any two totals fits an int. */
#define MAX_TOTAL (G_MAXINT / 2)

static void
write_time (JsonObject *object, const char *name, gint64 time)
{
  if (time == 0)
    return;

  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) moment = g_date_time_add (epoch, time);
  g_autofree char *text = moment == NULL ? NULL : g_date_time_format_iso8601 (moment);

  json_object_set_string_member (object, name, text);
}

static gboolean
read_time (JsonObject *object, const char *name, gint64 *time, GError **error)
{
  if (!mr_json_has (object, name))
    return TRUE;

  const char *text = mr_json_get_string (object, name, NULL);
  g_autoptr (GDateTime) moment = text == NULL ? NULL : g_date_time_new_from_iso8601 (text, NULL);

  if (moment == NULL)
    return mr_fail_member (error, name);
  *time = g_date_time_to_unix (moment) * G_USEC_PER_SEC + g_date_time_get_microsecond (moment);
  return TRUE;
}

static void
write_numbers (JsonObject *object, const char *name, const int *numbers, guint n_seats)
{
  JsonArray *array = json_array_sized_new (n_seats);

  for (guint seat = 0; seat < n_seats; seat++)
    json_array_add_int_element (array, numbers[seat]);
  json_object_set_array_member (object, name, array);
}

static gboolean
read_numbers (JsonObject *object, const char *name, int *numbers, guint n_seats, GError **error)
{
  JsonArray *array = mr_json_get_array (object, name, G_TYPE_INT64, error);

  if (array == NULL)
    return FALSE;
  if (json_array_get_length (array) != n_seats)
    return mr_fail_member (error, name);
  for (guint seat = 0; seat < n_seats; seat++)
    {
      gint64 number = json_array_get_int_element (array, seat);

      if (number < -MAX_TOTAL || number > MAX_TOTAL)
        return mr_fail_member (error, name);
      numbers[seat] = number;
    }
  return TRUE;
}

static void
write_seat_list (JsonObject *object, const char *name, guint seats)
{
  JsonArray *array = json_array_new ();

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    if ((seats >> seat & 1) != 0)
      json_array_add_int_element (array, seat);
  json_object_set_array_member (object, name, array);
}

static gboolean
read_seat_list (JsonObject *object, const char *name, guint n_seats, guint *seats, GError **error)
{
  JsonArray *array = mr_json_get_array (object, name, G_TYPE_INT64, error);

  if (array == NULL)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      gint64 seat = json_array_get_int_element (array, i);

      if (seat < 0 || seat >= n_seats)
        return mr_fail_member (error, name);
      *seats |= 1U << seat;
    }
  return TRUE;
}

static void
write_winners (JsonObject *object, const gboolean *won, guint n_seats)
{
  guint seats = 0;

  for (guint seat = 0; seat < n_seats; seat++)
    seats |= won[seat] ? 1U << seat : 0;
  write_seat_list (object, "winners", seats);
}

static gboolean
read_winners (JsonObject *object, gboolean *won, guint n_seats, GError **error)
{
  guint seats = 0;

  if (!read_seat_list (object, "winners", n_seats, &seats, error))
    return FALSE;
  for (guint seat = 0; seat < n_seats; seat++)
    won[seat] = (seats >> seat & 1) != 0;
  return TRUE;
}

static JsonObject *
write_marks (const MrRoundMarks *marks)
{
  JsonObject *object = json_object_new ();

  if (marks->hinted != 0)
    write_seat_list (object, "hinted", marks->hinted);
  if (marks->covered != 0)
    write_seat_list (object, "covered", marks->covered);
  if (marks->known)
    json_object_set_boolean_member (object, "known-deal", TRUE);
  if (marks->earlier)
    json_object_set_boolean_member (object, "earlier-levels", TRUE);
  return object;
}

static gboolean
read_marks (MrRoundMarks *marks, JsonObject *object, guint n_seats, GError **error)
{
  return (!mr_json_has (object, "hinted")
          || read_seat_list (object, "hinted", n_seats, &marks->hinted, error))
         && (!mr_json_has (object, "covered")
             || read_seat_list (object, "covered", n_seats, &marks->covered, error))
         && (!mr_json_has (object, "known-deal")
             || mr_json_get_boolean (object, "known-deal", &marks->known, error))
         && (!mr_json_has (object, "earlier-levels")
             || mr_json_get_boolean (object, "earlier-levels", &marks->earlier, error));
}

static gboolean
read_all_marks (MrSummary *self, JsonObject *object, guint n_rounds, GError **error)
{
  JsonArray *array = NULL;
  int ladder = 1;

  if ((mr_json_has (object, "ladder")
       && !mr_json_get_int (object, "ladder", 1, G_MAXINT, &ladder, error))
      || (mr_json_has (object, "marks")
          && (array = mr_json_get_array (object, "marks", JSON_TYPE_OBJECT, error)) == NULL))
    return FALSE;
  for (guint i = 0; i < MIN (n_rounds, self->results->len + 1); i++)
    {
      MrRoundMarks marks = { 0 };

      if (array != NULL && i < json_array_get_length (array)
          && !read_marks (&marks, json_array_get_object_element (array, i), self->n_seats, error))
        return FALSE;
      marks.earlier |= ladder != MR_LADDER_VERSION;
      g_array_append_val (self->marks, marks);
    }
  return TRUE;
}

static JsonObject *
write_result (const MrResult *result)
{
  JsonObject *object = json_object_new ();

  json_object_set_boolean_member (object, "blocked", result->blocked);
  write_numbers (object, "worth", result->worth, result->n_seats);
  write_numbers (object, "scores", result->scores, result->n_seats);
  write_winners (object, result->won, result->n_seats);
  return object;
}

static gboolean
read_result (MrResult *result, JsonObject *object, GError **error)
{
  return mr_json_get_boolean (object, "blocked", &result->blocked, error)
         && read_numbers (object, "worth", result->worth, result->n_seats, error)
         && read_numbers (object, "scores", result->scores, result->n_seats, error)
         && read_winners (object, result->won, result->n_seats, error);
}

static gboolean
read_results (MrSummary *self, JsonObject *object, GError **error)
{
  JsonArray *array = mr_json_get_array (object, "results", JSON_TYPE_OBJECT, error);

  if (array == NULL)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      MrResult result = { self->n_seats };

      if (!read_result (&result, json_array_get_object_element (array, i), error))
        return FALSE;
      g_array_append_val (self->results, result);
    }
  return TRUE;
}

gboolean
mr_summary_check_totals (const MrSummary *self, GError **error)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      int total = 0;

      for (guint i = 0; i < self->results->len; i++)
        {
          total += g_array_index (self->results, MrResult, i).scores[seat];
          if (ABS (total) > MAX_TOTAL)
            return mr_fail_member (error, "scores");
        }
    }
  return TRUE;
}

static JsonArray *
write_seats (const MrSummary *self)
{
  JsonArray *array = json_array_new ();

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "name", self->names[seat]);
      json_object_set_string_member (object, "level", self->levels[seat]);
      if (self->avatars[seat] != NULL)
        json_object_set_string_member (object, "avatar", self->avatars[seat]);
      json_array_add_object_element (array, object);
    }
  return array;
}

static gboolean
read_seat (MrSummary *self, guint seat, JsonObject *object, GError **error)
{
  const char *name = mr_json_get_string (object, "name", error);
  MrLevel level = MR_LEVEL_DEFAULT;

  if (name == NULL)
    return FALSE;
  self->names[seat] = mr_json_dup_name (object, "name");
  self->avatars[seat] = mr_json_dup_name (object, "avatar");
  if (!mr_json_has (object, "level"))
    return TRUE;
  name = mr_json_get_string (object, "level", error);
  if (name == NULL || !mr_level_parse (name, MR_N_LEVELS, &level, error))
    return FALSE;
  self->levels[seat] = g_strdup (mr_level_get_name (level));
  return TRUE;
}

static gboolean
read_seats (MrSummary *self, JsonObject *object, GError **error)
{
  JsonArray *array = mr_json_get_array (object, "seats", JSON_TYPE_OBJECT, error);

  if (array == NULL)
    return FALSE;
  if (json_array_get_length (array) < MR_MIN_SEATS || json_array_get_length (array) > MR_MAX_SEATS)
    return mr_fail_member (error, "seats");
  self->n_seats = json_array_get_length (array);
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (!read_seat (self, seat, json_array_get_object_element (array, seat), error))
      return FALSE;
  return TRUE;
}

/* A preset's name is translated, so its id is written in its place. */
static void
write_rules (const MrRules *rules, JsonObject *object)
{
  const char *name = mr_rules_get_name (rules);
  g_auto (GStrv) presets = mr_rules_dup_preset_ids ();

  json_object_set_member (object, "rules", mr_rules_to_json (rules));
  for (guint i = 0; name != NULL && presets[i] != NULL; i++)
    {
      g_autoptr (MrRules) preset = mr_rules_new_preset (presets[i]);

      if (g_str_equal (name, mr_rules_get_name (preset)))
        {
          json_object_set_string_member (object, "preset", presets[i]);
          return;
        }
    }
  if (name != NULL)
    json_object_set_string_member (object, "rules-name", name);
}

static gboolean
read_rules (MrSummary *self, JsonObject *object, GError **error)
{
  const char *id = mr_json_get_string (object, "preset", NULL);
  g_autoptr (MrRules) preset = id != NULL ? mr_rules_new_preset (id) : NULL;

  self->rules = mr_json_dup_rules (object, error);
  if (self->rules != NULL && preset != NULL)
    mr_rules_set_name (self->rules, mr_rules_get_name (preset));
  return self->rules != NULL;
}

static gboolean
read_terms (MrSummary *self, JsonObject *object, GError **error)
{
  int agreed_rounds = 0;
  int target = 0;
  int guest_seat = 0;

  if (!mr_json_get_int (object, "agreed-rounds", 0, G_MAXINT, &agreed_rounds, error)
      || !mr_json_get_int (object, "target", 0, G_MAXINT, &target, error))
    return FALSE;
  self->agreed_rounds = agreed_rounds;
  self->target = target;
  self->is_guest = mr_json_has (object, MR_GUEST_SEAT_MEMBER);
  if (self->is_guest
      && !mr_json_get_int (object, MR_GUEST_SEAT_MEMBER, 0, self->n_seats - 1, &guest_seat, error))
    return FALSE;
  self->guest_seat = guest_seat;
  return mr_json_get_boolean (object, "hints-allowed", &self->hints_allowed, error)
         && (self->is_guest || mr_json_get_seed (object, "seed", &self->seed, error));
}

gboolean
mr_summary_read (MrSummary *self, JsonObject *object, guint n_rounds, GError **error)
{
  self->over = mr_json_has (object, "winners");
  return read_time (object, "started", &self->started, error)
         && read_time (object, "saved", &self->saved, error) && read_rules (self, object, error)
         && read_seats (self, object, error) && read_terms (self, object, error)
         && read_results (self, object, error) && read_all_marks (self, object, n_rounds, error)
         && (!self->over || read_winners (object, self->won, self->n_seats, error));
}

void
mr_summary_write (const MrSummary *self, guint first_round, guint n_rounds, JsonObject *object)
{
  JsonArray *results = json_array_new ();
  JsonArray *marks = json_array_new ();
  guint end = MIN (first_round + n_rounds, self->results->len);

  for (guint i = first_round; i < end; i++)
    json_array_add_object_element (results,
                                   write_result (&g_array_index (self->results, MrResult, i)));
  for (guint i = first_round; i < first_round + n_rounds; i++)
    json_array_add_object_element (marks,
                                   write_marks (&g_array_index (self->marks, MrRoundMarks, i)));

  write_time (object, "started", self->started);
  write_time (object, "saved", self->saved);
  write_rules (self->rules, object);
  json_object_set_array_member (object, "seats", write_seats (self));
  json_object_set_int_member (object, "agreed-rounds", self->agreed_rounds);
  json_object_set_int_member (object, "target", self->target);
  json_object_set_boolean_member (object, "hints-allowed", self->hints_allowed);
  if (self->is_guest)
    json_object_set_int_member (object, MR_GUEST_SEAT_MEMBER, self->guest_seat);
  else
    mr_json_set_seed (object, "seed", self->seed);
  json_object_set_int_member (object, "ladder", MR_LADDER_VERSION);
  json_object_set_array_member (object, "marks", marks);
  json_object_set_array_member (object, "results", results);
  if (self->over && end == self->results->len)
    write_winners (object, self->won, self->n_seats);
}
