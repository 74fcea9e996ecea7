/* An easier game for chosen seats. The referee gives each seat an object with its own settings. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int opening_discount;
  int fewer_tiles;
  int extra_seconds;
} MrHandicapRule;

MR_DEFINE_RULE (MrHandicapRule, handicap)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  const MrHandicapRule *self = (MrHandicapRule *) rule;
  int minimum = (int) mr_setup_get_opening_minimum (setup);
  int tiles = (int) mr_setup_get_rack_size (setup);

  mr_setup_set_opening_minimum (setup, MAX (minimum - self->opening_discount, 0));
  mr_setup_set_rack_size (setup, MAX (tiles - self->fewer_tiles, MIN (tiles, MR_MIN_SET_SIZE)));
  return TRUE;
}

static gboolean
time_turn (MrRule *rule, MrTurn *turn, MrTiming *timing)
{
  int seconds = mr_timing_get_seconds (timing);

  if (seconds > 0)
    mr_timing_set_seconds (timing, seconds + ((MrHandicapRule *) rule)->extra_seconds);
  return TRUE;
}

static char *
describe (MrRule *rule, const MrSetup *setup)
{
  const MrHandicapRule *self = (MrHandicapRule *) rule;
  guint minimum = mr_setup_get_opening_minimum (setup);
  guint tiles = mr_setup_get_rack_size (setup);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (self->opening_discount > 0 && minimum == 0)
    g_ptr_array_add (sentences, g_strdup (_ ("Any set is enough to open.")));
  else if (self->opening_discount > 0)
    g_ptr_array_add (sentences,
                     g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "An opening needs %u point.",
                                                   "An opening needs %u points.", minimum),
                                      minimum));
  if (self->fewer_tiles > 0)
    g_ptr_array_add (sentences,
                     g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The rack starts with %u tile.",
                                                   "The rack starts with %u tiles.", tiles),
                                      tiles));
  if (self->extra_seconds > 0)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A timed turn lasts %d second longer.",
                                      "A timed turn lasts %d seconds longer.", self->extra_seconds),
                         self->extra_seconds));
  return mr_join_sentences ((const char *const *) sentences->pdata);
}

static void
handicap_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->time_turn = time_turn;
  iface->describe = describe;
}

static void
handicap_class_init (GObjectClass *klass)
{
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrHandicapRule, opening_discount),
      g_param_spec_int ("opening-discount",
                        /* Translators: the setting is the amount that is taken off. */
                        N_ ("Fewer points to open"), NULL, 0, 100, 0, G_PARAM_READWRITE));
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrHandicapRule, fewer_tiles),
      g_param_spec_int ("fewer-tiles",
                        /* Translators: the setting is the amount that is taken off. */
                        N_ ("Fewer tiles dealt"), NULL, 0, 23, 0, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrHandicapRule, extra_seconds),
                        g_param_spec_int ("extra-seconds", N_ ("Extra seconds in a timed turn"),
                                          NULL, 0, 3600, 0, G_PARAM_READWRITE));
}
