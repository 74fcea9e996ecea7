/* What the host adds to a saved match: who sits where, the clock, and the screen's board.
 * It comes back as foreign input, and no part of it is needed: what cannot be used is left out. */

#include "mr-host-private.h"
#include "mr-json.h"

#define FORMAT "meldrack-view"
#define VERSION 1

void
mr_host_collect_state (MrHost *self, JsonObject *state)
{
  JsonArray *seats = json_array_new ();

  json_object_set_string_member (state, "format", FORMAT);
  json_object_set_int_member (state, "version", VERSION);
  if (self->board != NULL)
    json_object_set_member (state, "board", json_node_ref (self->board));
  if (self->clock.turn > 0)
    json_object_set_int_member (state, "milliseconds-left",
                                self->clock.turn + self->clock.bank - mr_host_get_ms_used (self));
  for (guint i = 0; i < mr_match_get_n_seats (self->match); i++)
    {
      JsonObject *seat = json_object_new ();

      if (self->seats[i].kind == MR_SEAT_GUEST)
        json_object_set_boolean_member (seat, "guest", TRUE);
      if (self->seats[i].ready)
        json_object_set_boolean_member (seat, "ready", TRUE);
      json_array_add_object_element (seats, seat);
    }
  json_object_set_array_member (state, "seats", seats);
  if (!mr_host_has_guests (self))
    return;
  json_object_set_int_member (state, "match", self->match_number);
  json_object_set_boolean_member (state, "shows-drafts", self->shows_drafts);
  json_object_set_boolean_member (state, "paused", self->paused);
}

static gboolean
is_usable (JsonObject *state)
{
  return state != NULL && mr_json_check_format (state, FORMAT, VERSION, NULL);
}

static gboolean
is_guests (JsonObject *seat)
{
  gboolean guest = FALSE;

  return mr_json_get_boolean (seat, "guest", &guest, NULL) && guest;
}

gboolean
mr_saved_match_awaits_guests (MrSavedMatch *saved)
{
  JsonObject *state = mr_saved_match_get_view (saved);
  JsonArray *seats =
      is_usable (state) ? mr_json_get_array (state, "seats", JSON_TYPE_OBJECT, NULL) : NULL;

  for (guint i = 0; seats != NULL && i < json_array_get_length (seats); i++)
    if (is_guests (json_array_get_object_element (seats, i)))
      return !mr_match_is_over (mr_saved_match_get_match (saved));
  return FALSE;
}

static void
restore_seat (MrHostSeat *seat, JsonObject *state)
{
  if (seat->kind != MR_SEAT_LOCAL || !is_guests (state))
    return;
  seat->kind = MR_SEAT_GUEST;
  seat->presence = MR_PRESENCE_VACANT;
  mr_json_get_boolean (state, "ready", &seat->ready, NULL);
}

void
mr_host_restore_seats (MrHost *self, JsonObject *state)
{
  guint n_seats = mr_match_get_n_seats (self->match);
  JsonArray *seats =
      mr_json_get_sized_array (state, "seats", JSON_TYPE_OBJECT, n_seats, n_seats, NULL);

  for (guint i = 0; seats != NULL && i < n_seats; i++)
    restore_seat (&self->seats[i], json_array_get_object_element (seats, i));
  mr_json_get_boolean (state, "shows-drafts", &self->shows_drafts, NULL);
}

void
mr_host_restore_table (MrHost *self, JsonObject *state)
{
  int number;

  if (!is_usable (state))
    return;
  if (mr_json_has (state, "board"))
    self->board = json_object_dup_member (state, "board");
  mr_host_restore_seats (self, state);
  if (mr_json_get_int (state, "match", 1, G_MAXINT, &number, NULL))
    self->match_number = number;
  mr_json_get_boolean (state, "paused", &self->paused, NULL);
}

void
mr_host_restore_clock (MrHost *self, JsonObject *state)
{
  int whole = (int) (self->clock.turn + self->clock.bank);
  int left;

  if (is_usable (state) && self->clock.turn > 0
      && mr_json_get_int (state, "milliseconds-left", 1, whole, &left, NULL))
    self->clock.used = whole - left;
}
