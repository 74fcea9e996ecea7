/* A table that has not dealt yet, as JSON: there is no saved match to go on from. It comes back as
 * foreign input. */

#include "mr-host-private.h"
#include "mr-json.h"
#include "mr-rules-io.h"

JsonObject *
mr_host_save_lobby (MrHost *self)
{
  MrMatch *match = self->match;
  const MrRules *rules = mr_referee_get_rules (mr_match_get_referee (match));
  JsonObject *lobby = json_object_new ();
  JsonArray *seats = json_array_new ();

  for (guint i = 0; i < mr_match_get_n_seats (match); i++)
    {
      JsonObject *seat = json_object_new ();

      json_object_set_string_member (seat, "name", mr_match_get_seat_name (match, i));
      json_object_set_string_member (seat, "level", mr_match_get_seat_level (match, i));
      json_object_set_string_member (seat, "avatar",
                                     mr_notes_get_avatar (mr_match_get_notes (match), i));
      json_object_set_boolean_member (seat, "guest", self->seats[i].kind == MR_SEAT_GUEST);
      json_array_add_object_element (seats, seat);
    }
  json_object_set_array_member (lobby, "seats", seats);
  json_object_set_member (lobby, "rules", mr_rules_to_json (rules));
  json_object_set_string_member (lobby, "rules-name", mr_rules_get_name (rules));
  mr_json_set_seed (lobby, "seed", mr_match_get_seed (match));
  json_object_set_int_member (lobby, "rounds", mr_match_get_agreed_rounds (match));
  json_object_set_int_member (lobby, "target", mr_match_get_target (match));
  json_object_set_boolean_member (lobby, "hints", mr_match_get_hints_allowed (match));
  json_object_set_boolean_member (lobby, "shows-drafts", self->shows_drafts);
  return lobby;
}

static gboolean
read_seat (JsonObject *seat, MrMatch *match)
{
  const char *name = mr_json_get_string (seat, "name", NULL);

  if (name == NULL
      || !mr_match_add_seat (match, name, mr_json_get_string (seat, "level", NULL), NULL))
    return FALSE;
  mr_notes_set_avatar (mr_match_get_notes (match), mr_match_get_n_seats (match) - 1,
                       mr_json_get_string (seat, "avatar", NULL));
  return TRUE;
}

static MrMatch *
read_match (JsonObject *lobby)
{
  JsonArray *seats =
      mr_json_get_sized_array (lobby, "seats", JSON_TYPE_OBJECT, MR_MIN_SEATS, MR_MAX_SEATS, NULL);
  g_autoptr (MrRules) rules = mr_json_dup_rules (lobby, NULL);
  g_autoptr (MrReferee) referee = rules != NULL ? mr_referee_new (rules, NULL) : NULL;
  g_autoptr (MrMatch) match = NULL;
  gboolean hints;
  guint64 seed;
  int rounds;
  int target;

  if (referee == NULL || seats == NULL || !mr_json_get_seed (lobby, "seed", &seed, NULL)
      || !mr_json_get_int (lobby, "rounds", 0, G_MAXINT, &rounds, NULL)
      || !mr_json_get_int (lobby, "target", 0, G_MAXINT, &target, NULL)
      || !mr_json_get_boolean (lobby, "hints", &hints, NULL))
    return NULL;
  match = mr_match_new (referee, seed);
  for (guint i = 0; i < json_array_get_length (seats); i++)
    if (!read_seat (json_array_get_object_element (seats, i), match))
      return NULL;
  mr_match_set_length (match, rounds, target);
  mr_match_set_hints_allowed (match, hints);
  return g_steal_pointer (&match);
}

MrHost *
mr_host_new_for_lobby (JsonObject *lobby)
{
  g_autoptr (MrMatch) match = read_match (lobby);
  g_autoptr (MrHost) self = match != NULL ? mr_host_new (match) : NULL;

  if (self == NULL)
    return NULL;
  mr_host_restore_seats (self, lobby);
  return mr_host_has_guests (self) ? g_steal_pointer (&self) : NULL;
}
