/* Who sits in the guests' seats, and what the table does while they are away. */

#include "config.h"

#include "mr-avatar.h"
#include "mr-host-private.h"
#include "mr-time.h"

#include <glib/gi18n-lib.h>

static gboolean
is_guest (MrHost *self, guint seat)
{
  return seat < mr_match_get_n_seats (self->match) && self->seats[seat].kind == MR_SEAT_GUEST;
}

gboolean
mr_host_is_anyone_here (MrHost *self)
{
  for (guint seat = 0; seat < mr_match_get_n_seats (self->match); seat++)
    if (self->seats[seat].kind != MR_SEAT_COMPUTER
        && self->seats[seat].presence == MR_PRESENCE_HERE)
      return TRUE;
  return FALSE;
}

gboolean
mr_host_is_deserted (MrHost *self)
{
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    if (is_guest (self, seat) && self->seats[seat].presence != MR_PRESENCE_VACANT)
      return FALSE;
  return mr_host_has_guests (self);
}

/* The others may have been waiting for this seat alone. */
static void
publish_absence (MrHost *self)
{
  mr_host_deal_if_ready (self, NULL);
  mr_host_publish (self);
}

static void
on_patience_over (gpointer data)
{
  MrHostSeat *seat = data;

  seat->patience_alarm = 0;
  seat->stand_in = TRUE;
  publish_absence (seat->host);
}

void
mr_host_update_patience (MrHost *self)
{
  gboolean counts = self->patience > 0 && !self->stopped
                    && mr_host_get_stage (self) != MR_STAGE_LOBBY && mr_host_is_anyone_here (self);

  for (guint i = 0; i < MR_MAX_SEATS; i++)
    {
      MrHostSeat *seat = &self->seats[i];

      if (!counts || seat->presence == MR_PRESENCE_HERE || seat->stand_in)
        g_clear_handle_id (&seat->patience_alarm, g_source_remove);
      else if (seat->patience_alarm == 0)
        seat->patience_alarm =
            mr_time_after ((gint64) self->patience * 1000, on_patience_over, seat);
    }
}

void
mr_host_set_patience (MrHost *self, guint seconds)
{
  self->patience = seconds;
  mr_host_update_patience (self);
}

MrPresence
mr_host_get_presence (MrHost *self, guint seat)
{
  g_return_val_if_fail (seat < MR_MAX_SEATS, MR_PRESENCE_VACANT);

  return self->seats[seat].presence;
}

void
mr_host_set_presence (MrHost *self, guint seat, MrPresence presence)
{
  g_return_if_fail (is_guest (self, seat));

  if (self->seats[seat].presence == presence)
    return;
  self->seats[seat].presence = presence;
  if (presence == MR_PRESENCE_HERE)
    self->seats[seat].stand_in = FALSE;
  else
    self->seats[seat].holds = FALSE;
  if (presence == MR_PRESENCE_VACANT)
    self->seats[seat].ready = FALSE;
  publish_absence (self);
}

void
mr_host_open_seat (MrHost *self, guint seat)
{
  g_return_if_fail (mr_host_get_seat_kind (self, seat) != MR_SEAT_COMPUTER);

  self->seats[seat].kind = MR_SEAT_GUEST;
  mr_host_set_presence (self, seat, MR_PRESENCE_VACANT);
}

void
mr_host_decide_absence (MrHost *self, guint seat, MrAbsenceChoice choice)
{
  if (!is_guest (self, seat))
    return;
  if (choice == MR_ABSENCE_GIVE_AWAY)
    {
      mr_host_set_presence (self, seat, MR_PRESENCE_VACANT);
      return;
    }
  self->seats[seat].stand_in =
      choice == MR_ABSENCE_STAND_IN && self->seats[seat].presence != MR_PRESENCE_HERE;
  publish_absence (self);
}

int
mr_host_find_free_seat (MrHost *self)
{
  int found = MR_NO_SEAT;

  for (int i = (int) mr_match_get_n_seats (self->match) - 1; i >= 0; i--)
    if (self->seats[i].presence == MR_PRESENCE_VACANT)
      found = i;
  for (guint i = 0; found == MR_NO_SEAT && i < mr_match_get_n_seats (self->match); i++)
    if (self->patience > 0 && self->seats[i].presence == MR_PRESENCE_LEFT
        && self->seats[i].stand_in)
      found = (int) i;
  return found;
}

/* Joiners are kept, since emoji and some scripts need them. */
static gboolean
is_unfit (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR
         || (type == G_UNICODE_FORMAT && character != 0x200C && character != 0x200D);
}

char *
mr_name_tidy (const char *name, guint most)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  GString *tidy = g_string_new (NULL);
  guint length = 0;

  for (const char *p = g_strstrip (valid); *p != '\0' && length < most; p = g_utf8_next_char (p))
    if (!is_unfit (g_utf8_get_char (p)))
      {
        g_string_append_unichar (tidy, g_utf8_get_char (p));
        length++;
      }
  if (*g_strstrip (tidy->str) == '\0')
    /* Translators: the name of a player who gave none. */
    g_string_assign (tidy, _ ("Guest"));
  return g_string_free (tidy, FALSE);
}

/* A vacant seat in the lobby will have a new name before anyone sees its old one. */
static gboolean
is_name_taken (MrHost *self, guint own_seat, const char *name)
{
  gboolean in_lobby = mr_host_get_stage (self) == MR_STAGE_LOBBY;

  for (guint seat = 0; seat < mr_match_get_n_seats (self->match); seat++)
    if (seat != own_seat && !(in_lobby && self->seats[seat].presence == MR_PRESENCE_VACANT)
        && g_str_equal (name, mr_match_get_seat_name (self->match, seat)))
      return TRUE;
  return FALSE;
}

void
mr_host_seat_guest (MrHost *self, guint seat, const char *name, const char *avatar)
{
  g_return_if_fail (is_guest (self, seat));

  g_autofree char *tidy = mr_name_tidy (name, MR_MOST_GUEST_NAME);
  g_autofree char *unique = g_strdup (tidy);

  for (guint number = 2; is_name_taken (self, seat, unique); number++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s %u", tidy, number);
    }
  mr_match_rename_seat (self->match, seat, unique);
  mr_notes_set_avatar (mr_match_get_notes (self->match), seat,
                       mr_avatar_find (avatar) >= 0 ? avatar : NULL);
  self->seats[seat].presence = MR_PRESENCE_DROPPED;
  mr_host_queue_save (self);
  mr_host_publish (self);
}
