#include "config.h"

#include "mr-lineup.h"

#include "mr-error.h"
#include "mr-text.h"

#include <glib/gi18n.h>

char *
mr_lineup_dup_default_name (const MrLineup *self, guint seat)
{
  gboolean computer = self->levels[seat] != NULL;
  guint number = 0;
  guint alike = 0;

  for (guint i = 0; i < self->n_seats; i++)
    if ((self->levels[i] != NULL) == computer)
      {
        alike++;
        number += i <= seat;
      }
  if (!computer)
    return g_strdup_printf (_ ("Player %u"), number);
  return alike == 1 ? g_strdup (_ ("Computer")) : g_strdup_printf (_ ("Computer %u"), number);
}

static char *
dup_name (const MrLineup *self, guint seat)
{
  g_autofree char *name =
      g_strstrip (g_strdup (self->names[seat] != NULL ? self->names[seat] : ""));

  return *name != '\0' ? g_steal_pointer (&name) : mr_lineup_dup_default_name (self, seat);
}

static gboolean
check_name_is_free (MrMatch *match, const char *name, GError **error)
{
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (g_str_equal (name, mr_match_get_seat_name (match, seat)))
      {
        g_autofree char *quoted = mr_excerpt (name, -1);

        g_set_error (error, MR_ERROR, MR_ERROR_MATCH, _ ("Two players are named “%s”."), quoted);
        return FALSE;
      }
  return TRUE;
}

MrMatch *
mr_lineup_new_match (const MrLineup *self, MrReferee *referee, guint64 seed, GError **error)
{
  g_autoptr (MrMatch) match = mr_match_new (referee, seed);

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      g_autofree char *name = dup_name (self, seat);

      if (!check_name_is_free (match, name, error)
          || !mr_match_add_seat (match, name, self->levels[seat], error))
        return NULL;
    }
  return g_steal_pointer (&match);
}
