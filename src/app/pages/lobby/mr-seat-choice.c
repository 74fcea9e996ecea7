#include "config.h"

#include "mr-seat-choice.h"

enum
{
  PROP_PLAYER = 1,
  PROP_NAME,
  PROP_DEFAULT_NAME,
  PROP_AVATAR,
  N_PROPS,
};

struct _MrSeatChoice
{
  GObject parent_instance;

  char *values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (MrSeatChoice, mr_seat_choice, G_TYPE_OBJECT)

static void
mr_seat_choice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, MR_SEAT_CHOICE (object)->values[id]);
}

static void
mr_seat_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrSeatChoice *self = MR_SEAT_CHOICE (object);

  if (g_strcmp0 (self->values[id], g_value_get_string (value)) == 0)
    return;
  g_free (self->values[id]);
  self->values[id] = g_value_dup_string (value);
  g_object_notify_by_pspec (object, pspec);
}

static void
mr_seat_choice_finalize (GObject *object)
{
  for (guint id = 0; id < N_PROPS; id++)
    g_free (MR_SEAT_CHOICE (object)->values[id]);
  G_OBJECT_CLASS (mr_seat_choice_parent_class)->finalize (object);
}

static void
mr_seat_choice_class_init (MrSeatChoiceClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "player", "name", "default-name", "avatar" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_seat_choice_get_property;
  object_class->set_property = mr_seat_choice_set_property;
  object_class->finalize = mr_seat_choice_finalize;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id,
                                     g_param_spec_string (names[id], NULL, NULL, "",
                                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT
                                                              | G_PARAM_EXPLICIT_NOTIFY
                                                              | G_PARAM_STATIC_STRINGS));
}

static void
mr_seat_choice_init (MrSeatChoice *self)
{
}

const char *
mr_seat_choice_get_player (MrSeatChoice *self)
{
  return self->values[PROP_PLAYER];
}

gboolean
mr_seat_choice_is_person (MrSeatChoice *self)
{
  return !mr_seat_choice_is_guest (self) && !mr_seat_choice_get_level (self, NULL);
}

gboolean
mr_seat_choice_is_guest (MrSeatChoice *self)
{
  return g_str_equal (self->values[PROP_PLAYER], MR_PLAYER_GUEST);
}

gboolean
mr_seat_choice_get_level (MrSeatChoice *self, MrLevel *level)
{
  MrLevel unused;

  return mr_level_parse (self->values[PROP_PLAYER], MR_N_OPPONENT_LEVELS,
                         level != NULL ? level : &unused, NULL);
}

char *
mr_seat_choice_dup_name (MrSeatChoice *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (self->values[PROP_NAME]));

  return g_strdup (
      *typed != '\0' && !mr_seat_choice_is_guest (self) ? typed : self->values[PROP_DEFAULT_NAME]);
}

const char *
mr_seat_choice_get_portrait (MrSeatChoice *self)
{
  if (mr_seat_choice_is_guest (self))
    return NULL;
  return self->values[mr_seat_choice_is_person (self) ? PROP_AVATAR : PROP_PLAYER];
}
