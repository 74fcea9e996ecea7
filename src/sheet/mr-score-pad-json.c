/* The score pad's stored form: what was typed, never the sums. */

#include "config.h"

#include "mr-json.h"
#include "mr-rules-io.h"
#include "mr-score-pad.h"

#include <glib/gi18n-lib.h>

#define FORMAT "meldrack-score-pad"
#define VERSION 1

static JsonObject *
write_entry (const MrPadEntry *entry, guint n_seats)
{
  JsonObject *object = json_object_new ();
  JsonArray *racks = json_array_new ();
  JsonArray *opened = json_array_new ();

  for (guint seat = 0; seat < n_seats; seat++)
    {
      json_array_add_string_element (racks, entry->racks[seat]);
      json_array_add_boolean_element (opened, !entry->unopened[seat]);
    }
  json_object_set_array_member (object, "racks", racks);
  json_object_set_array_member (object, "opened", opened);
  json_object_set_int_member (object, "starter", entry->starter);
  return object;
}

JsonObject *
mr_score_pad_to_json (const MrScorePad *self)
{
  const MrRules *rules = mr_referee_get_rules (mr_score_pad_get_referee (self));
  guint n_seats = mr_score_pad_get_n_seats (self);
  g_autofree char *preset = mr_rules_dup_preset_name (rules);
  JsonObject *object = mr_json_new_format (FORMAT, VERSION);
  JsonArray *names = json_array_new ();
  JsonArray *rounds = json_array_new ();

  for (guint seat = 0; seat < n_seats; seat++)
    json_array_add_string_element (names, mr_score_pad_get_name (self, seat));
  for (guint i = 0; i < mr_score_pad_get_n_rounds (self); i++)
    json_array_add_object_element (rounds, write_entry (mr_score_pad_get_entry (self, i), n_seats));

  json_object_set_member (object, "rules", mr_rules_to_json (rules));
  /* A preset's name is translated, and the file is the same in every language. */
  if (mr_rules_get_name (rules) != NULL && g_strcmp0 (mr_rules_get_name (rules), preset) != 0)
    json_object_set_string_member (object, "rules-name", mr_rules_get_name (rules));
  json_object_set_array_member (object, "names", names);
  json_object_set_int_member (object, "agreed-rounds", mr_score_pad_get_agreed_rounds (self));
  json_object_set_int_member (object, "target", mr_score_pad_get_target (self));
  json_object_set_array_member (object, "rounds", rounds);
  return object;
}

static JsonArray *
get_texts (
    JsonObject *object, const char *name, guint fewest, guint most, glong longest, GError **error)
{
  JsonArray *texts = mr_json_get_sized_array (object, name, G_TYPE_STRING, fewest, most, error);

  for (guint i = 0; texts != NULL && i < json_array_get_length (texts); i++)
    if (g_utf8_strlen (json_array_get_string_element (texts, i), -1) > longest)
      {
        mr_fail_member (error, name);
        return NULL;
      }
  return texts;
}

static gboolean
read_round (MrScorePad *self, JsonObject *object, GError **error)
{
  guint n_seats = mr_score_pad_get_n_seats (self);
  JsonArray *racks = get_texts (object, "racks", n_seats, n_seats, MR_MAX_TYPED_TILES, error);
  JsonArray *opened = racks != NULL ? mr_json_get_sized_array (object, "opened", G_TYPE_BOOLEAN,
                                                               n_seats, n_seats, error)
                                    : NULL;
  MrPadEntry entry = { 0 };
  int starter;

  if (opened == NULL || !mr_json_get_int (object, "starter", 0, n_seats - 1, &starter, error))
    return FALSE;
  entry.starter = starter;
  for (guint seat = 0; seat < n_seats; seat++)
    {
      entry.racks[seat] = json_array_get_string_element (racks, seat);
      entry.unopened[seat] = !json_array_get_boolean_element (opened, seat);
    }
  return mr_score_pad_set_round (self, mr_score_pad_get_n_rounds (self), &entry, error);
}

static gboolean
read_rounds (MrScorePad *self, JsonObject *object, GError **error)
{
  JsonArray *rounds = mr_json_get_array (object, "rounds", JSON_TYPE_OBJECT, error);

  for (guint i = 0; rounds != NULL && i < json_array_get_length (rounds); i++)
    if (!read_round (self, json_array_get_object_element (rounds, i), error))
      {
        g_prefix_error (error, _ ("Round %u: "), i + 1);
        return FALSE;
      }
  return rounds != NULL;
}

MrScorePad *
mr_score_pad_new_from_json (JsonObject *object, GError **error)
{
  int agreed_rounds, target;

  if (!mr_json_check_format (object, FORMAT, VERSION, error)
      || !mr_json_get_int (object, "agreed-rounds", 0, MR_SHEET_MAX_ROWS, &agreed_rounds, error)
      || !mr_json_get_int (object, "target", 0, MR_SCORE_PAD_MAX_TARGET, &target, error))
    return NULL;

  JsonArray *names =
      get_texts (object, "names", MR_MIN_SEATS, MR_MAX_SEATS, MR_MAX_TYPED_NAME, error);
  g_autoptr (MrRules) rules = names != NULL ? mr_json_dup_rules (object, error) : NULL;
  g_autoptr (MrReferee) referee = rules != NULL ? mr_referee_new (rules, error) : NULL;

  if (referee == NULL)
    return NULL;

  g_autoptr (MrScorePad) self = mr_score_pad_new (referee, json_array_get_length (names));

  for (guint seat = 0; seat < json_array_get_length (names); seat++)
    mr_score_pad_set_name (self, seat, json_array_get_string_element (names, seat));
  mr_score_pad_set_length (self, agreed_rounds, target);
  return read_rounds (self, object, error) ? g_steal_pointer (&self) : NULL;
}
