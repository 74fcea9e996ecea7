#include "config.h"

#include "mr-lineup.h"

#include "mr-avatar.h"
#include "mr-error.h"
#include "mr-notes.h"
#include "mr-random.h"
#include "mr-ratings.h"
#include "mr-rules-io.h"
#include "mr-text.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

struct _MrLineup
{
  GObject parent_instance;

  GListStore *seats;
  gboolean updating;
  gboolean follows_rating;
  char *rated_name;
  GCancellable *rating_request;
  gboolean has_rating;
  MrRating rating;
};

G_DEFINE_FINAL_TYPE (MrLineup, mr_lineup, G_TYPE_OBJECT)

static guint changed_signal;

static void update (MrLineup *self);

GListModel *
mr_lineup_get_seats (MrLineup *self)
{
  return G_LIST_MODEL (self->seats);
}

guint
mr_lineup_get_n_seats (MrLineup *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->seats));
}

MrSeatChoice *
mr_lineup_get_seat (MrLineup *self, guint index)
{
  g_autoptr (MrSeatChoice) seat = g_list_model_get_item (G_LIST_MODEL (self->seats), index);

  return seat;
}

static gboolean
is_computer (MrSeatChoice *seat)
{
  return mr_seat_choice_get_level (seat, NULL);
}

/* Those of the seats that pass @test. */
static GPtrArray *
select_seats (MrLineup *self, gboolean (*test) (MrSeatChoice *))
{
  GPtrArray *seats = g_ptr_array_new ();

  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    if (test (mr_lineup_get_seat (self, i)))
      g_ptr_array_add (seats, mr_lineup_get_seat (self, i));
  return seats;
}

gboolean
mr_lineup_has_guests (MrLineup *self)
{
  g_autoptr (GPtrArray) guests = select_seats (self, mr_seat_choice_is_guest);

  return guests->len > 0;
}

gboolean
mr_lineup_can_be_even (MrLineup *self)
{
  g_autoptr (GPtrArray) people = select_seats (self, mr_seat_choice_is_person);
  g_autoptr (GPtrArray) computers = select_seats (self, is_computer);

  return people->len > 0 && computers->len > 0;
}

char *
mr_lineup_dup_first_name (MrLineup *self)
{
  g_autoptr (GPtrArray) people = select_seats (self, mr_seat_choice_is_person);

  return people->len > 0 ? mr_seat_choice_dup_name (people->pdata[0]) : NULL;
}

const MrRating *
mr_lineup_get_rating (MrLineup *self)
{
  return self->has_rating ? &self->rating : NULL;
}

static char *
dup_default_name (MrLineup *self, guint index)
{
  MrSeatChoice *seat = mr_lineup_get_seat (self, index);
  guint number = 0;
  MrLevel level;

  for (guint i = 0; i <= index; i++)
    number += g_str_equal (mr_seat_choice_get_player (mr_lineup_get_seat (self, i)),
                           mr_seat_choice_get_player (seat));
  if (mr_seat_choice_is_guest (seat))
    return g_strdup_printf (_ ("Guest %u"), number);
  if (!mr_seat_choice_get_level (seat, &level))
    return g_strdup_printf (_ ("Player %u"), number);
  if (number == 1)
    return g_strdup (mr_level_get_character_name (level));
  /* Translators: the second of two computer players with one name: "Hazel 2". */
  return g_strdup_printf (C_ ("namesake", "%1$s %2$u"), mr_level_get_character_name (level),
                          number);
}

static void
name_seats (MrLineup *self)
{
  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    {
      g_autofree char *name = dup_default_name (self, i);

      g_object_set (mr_lineup_get_seat (self, i), "default-name", name, NULL);
    }
}

static void
on_rated (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MrLineup *self = user_data;
  MrRating rating;

  /* It fails only when cancelled, and then the lineup may have gone. */
  if (!mr_archive_rate_finish (result, &rating, NULL))
    return;
  self->rating = rating;
  self->has_rating = TRUE;
  update (self);
}

static void
ask_for_rating (MrLineup *self)
{
  g_autofree char *name = mr_lineup_dup_first_name (self);

  if (g_strcmp0 (name, self->rated_name) == 0)
    return;
  g_free (self->rated_name);
  self->rated_name = g_steal_pointer (&name);
  self->has_rating = FALSE;
  g_cancellable_cancel (self->rating_request);
  g_clear_object (&self->rating_request);
  self->rating_request = g_cancellable_new ();
  mr_archive_rate_async (self->rated_name, self->rating_request, on_rated, self);
}

static void
even_out (MrLineup *self)
{
  g_autoptr (GPtrArray) computers = select_seats (self, is_computer);
  MrLevel levels[MR_MAX_SEATS];

  ask_for_rating (self);
  if (!self->has_rating)
    return;
  mr_rating_choose_opponents (&self->rating, computers->len, levels);
  for (guint i = 0; i < computers->len; i++)
    g_object_set (computers->pdata[i], "player", mr_level_get_name (levels[i]), NULL);
  name_seats (self);
}

static void
update (MrLineup *self)
{
  if (self->updating)
    return;
  self->updating = TRUE;
  name_seats (self);
  if (self->follows_rating && mr_lineup_can_be_even (self)
      && g_settings_get_boolean (mr_get_settings (), "even-match"))
    even_out (self);
  self->updating = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

/* The first that nobody has, so that people are told apart before they choose. */
static const char *
find_free_avatar (MrLineup *self)
{
  guint taken = 0;

  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    {
      g_autofree char *avatar = NULL;

      g_object_get (mr_lineup_get_seat (self, i), "avatar", &avatar, NULL);
      taken |= 1U << MAX (mr_avatar_find (avatar), 0);
    }
  return mr_avatar_get_id (g_bit_nth_lsf (~taken, -1));
}

MrSeatChoice *
mr_lineup_add (MrLineup *self, const char *player)
{
  g_autoptr (MrSeatChoice) seat =
      g_object_new (MR_TYPE_SEAT_CHOICE, "player", player, "avatar", find_free_avatar (self), NULL);

  g_signal_connect_object (seat, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_list_store_append (self->seats, seat);
  update (self);
  return seat;
}

void
mr_lineup_remove (MrLineup *self, MrSeatChoice *seat)
{
  guint index;

  if (g_list_store_find (self->seats, seat, &index))
    g_list_store_remove (self->seats, index);
  update (self);
}

static void
mr_lineup_finalize (GObject *object)
{
  MrLineup *self = MR_LINEUP (object);

  g_cancellable_cancel (self->rating_request);
  g_clear_object (&self->rating_request);
  g_clear_object (&self->seats);
  g_free (self->rated_name);
  G_OBJECT_CLASS (mr_lineup_parent_class)->finalize (object);
}

static void
mr_lineup_class_init (MrLineupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_lineup_finalize;
  changed_signal = g_signal_new ("changed", MR_TYPE_LINEUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mr_lineup_init (MrLineup *self)
{
  self->seats = g_list_store_new (MR_TYPE_SEAT_CHOICE);
}

MrLineup *
mr_lineup_new (void)
{
  return g_object_new (MR_TYPE_LINEUP, NULL);
}

MrLineup *
mr_lineup_recall (void)
{
  MrLineup *self = mr_lineup_new ();
  g_auto (GStrv) avatars = g_settings_get_strv (mr_get_settings (), "avatars");
  g_autoptr (GVariantIter) seats = NULL;
  const char *name;
  const char *player;

  g_settings_get (mr_get_settings (), "seats", "a(ss)", &seats);
  for (guint i = 0; i < MR_MAX_SEATS && g_variant_iter_next (seats, "(&s&s)", &name, &player); i++)
    {
      MrSeatChoice *seat = mr_lineup_add (self, player);

      g_object_set (seat, "name", name, NULL);
      if (mr_seat_choice_is_person (seat))
        g_object_set (seat, "player", MR_PLAYER_PERSON, NULL);
      if (i < g_strv_length (avatars) && mr_avatar_find (avatars[i]) >= 0)
        g_object_set (seat, "avatar", avatars[i], NULL);
    }
  if (mr_lineup_get_n_seats (self) == 0)
    mr_lineup_add (self, MR_PLAYER_PERSON);
  if (mr_lineup_get_n_seats (self) == 1)
    mr_lineup_add (self, mr_level_get_name (MR_LEVEL_DEFAULT));
  self->follows_rating = TRUE;
  g_signal_connect_object (mr_get_settings (), "changed::even-match", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
mr_lineup_remember (MrLineup *self)
{
  GVariantBuilder seats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  GVariantBuilder avatars = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    {
      MrSeatChoice *seat = mr_lineup_get_seat (self, i);
      g_autofree char *name = NULL;
      g_autofree char *avatar = NULL;

      g_object_get (seat, "name", &name, "avatar", &avatar, NULL);
      g_variant_builder_add (&seats, "(ss)", name, mr_seat_choice_get_player (seat));
      g_variant_builder_add (&avatars, "s", avatar);
    }
  g_settings_set_value (mr_get_settings (), "seats", g_variant_builder_end (&seats));
  g_settings_set_value (mr_get_settings (), "avatars", g_variant_builder_end (&avatars));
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
mr_lineup_new_match (MrLineup *self, MrReferee *referee, guint64 seed, GError **error)
{
  g_autoptr (MrMatch) match = mr_match_new (referee, seed);

  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    {
      MrSeatChoice *seat = mr_lineup_get_seat (self, i);
      g_autofree char *name = mr_seat_choice_dup_name (seat);

      if (!check_name_is_free (match, name, error)
          || !mr_match_add_seat (
              match, name, is_computer (seat) ? mr_seat_choice_get_player (seat) : NULL, error))
        return NULL;
      if (mr_seat_choice_is_person (seat))
        mr_notes_set_avatar (mr_match_get_notes (match), i, mr_seat_choice_get_portrait (seat));
    }
  return g_steal_pointer (&match);
}

MrMatch *
mr_lineup_new_usual_match (MrLineup *self, const MrRules *rules, GError **error)
{
  GSettings *settings = mr_get_settings ();
  g_autoptr (MrReferee) referee = mr_referee_new (rules, error);
  MrMatch *match =
      referee != NULL ? mr_lineup_new_match (self, referee, mr_seed_new (), error) : NULL;

  if (match == NULL)
    return NULL;
  if (g_settings_get_boolean (settings, "play-to-target"))
    mr_match_set_length (match, 0, g_settings_get_uint (settings, "target"));
  else
    mr_match_set_length (match, g_settings_get_uint (settings, "rounds"), 0);
  mr_match_set_hints_allowed (match, g_settings_get_boolean (settings, "hints-allowed"));
  return match;
}

MrHost *
mr_lineup_new_host (MrLineup *self, MrMatch *match)
{
  MrHost *host = mr_host_new (match);

  for (guint i = 0; i < mr_lineup_get_n_seats (self); i++)
    if (mr_seat_choice_is_guest (mr_lineup_get_seat (self, i)))
      mr_host_open_seat (host, i);
  mr_host_set_shows_drafts (host, g_settings_get_boolean (mr_get_settings (), "show-drafts"));
  return host;
}

MrRules *
mr_rules_recall (void)
{
  g_autofree char *text = g_settings_get_string (mr_get_settings (), "rules");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MrRules) rules = *text != '\0' ? mr_rules_new_from_bytes (bytes, "", NULL) : NULL;
  MrRules *resolved = rules != NULL ? mr_rules_resolve (rules, NULL) : NULL;

  return resolved != NULL ? resolved : mr_rules_new_from_options (NULL, NULL, NULL);
}
