/* Early warnings, and the house rule that a refused player may have had in mind. */

#include "config.h"

#include "mr-advice.h"

#include "mr-plugin-private.h"
#include "mr-referee-private.h"
#include "mr-rules-private.h"

#include <glib/gi18n-lib.h>

MrRuling *
mr_referee_judge_move_so_far (MrReferee *self,
                              const MrPosition *position,
                              const MrTable *table,
                              GError **error)
{
  g_autoptr (MrOpenTurn) turn = mr_turn_new (self, MR_ACTION_PLAY, position, table);
  g_autoptr (MrRuling) ruling = mr_ruling_new ();

  if (!mr_referee_run_hook (self, mr_rule_check_move, "check_move", turn, ruling, error)
      || (mr_ruling_is_legal (ruling) && !mr_referee_check_holds (self, turn, ruling, error)))
    return NULL;
  return g_steal_pointer (&ruling);
}

typedef struct
{
  MrReferee *referee;
  const MrPosition *position;
  const MrTable *after;
} Refusal;

static gboolean
would_stand (const Refusal *refusal, const MrRules *rules)
{
  g_autoptr (MrReferee) other = mr_referee_new (rules, NULL);

  if (other == NULL)
    return FALSE;

  const MrTurnFacts *facts = &refusal->referee->facts;
  g_autoptr (MrReferee) referee =
      facts->seat >= 0 ? mr_referee_new_for_turn (other, facts) : g_object_ref (other);
  g_autoptr (MrRuling) ruling =
      mr_referee_judge_play (referee, refusal->position, refusal->after, NULL);

  return ruling != NULL && mr_ruling_is_legal (ruling);
}

/* Takes @value, which is floating. */
static gboolean
would_stand_with (const Refusal *refusal, MrPlugin *plugin, MrSetting *setting, GVariant *value)
{
  g_autoptr (MrRules) rules = mr_rules_copy (mr_referee_get_rules (refusal->referee));

  mr_rules_set_value (rules, mr_plugin_get_id (plugin), mr_setting_get_key (setting), value);
  return !mr_rules_equal (rules, mr_referee_get_rules (refusal->referee))
         && would_stand (refusal, rules);
}

static char *
dup_sentence (MrSetting *setting, const char *value)
{
  /* Translators: %1$s is the title of a house rule, and %2$s is one of its choices, or a number. */
  return g_strdup_printf (
      _ ("This play would be allowed with the house rule “%1$s” set to “%2$s”."),
      mr_setting_get_title (setting), value);
}

static char *
dup_switch_sentence (const char *title, gboolean on)
{
  /* Translators: %s is the title of a house rule. */
  return g_strdup_printf (on ? _ ("This play would be allowed with the house rule “%s”.")
                             /* Translators: %s is the title of a house rule. */
                             : _ ("This play would be allowed without the house rule “%s”."),
                          title);
}

static char *
try_setting (const Refusal *refusal, MrPlugin *plugin, MrSetting *setting)
{
  MrSettingKind kind = mr_setting_get_kind (setting);

  for (const char *const *choice = mr_setting_get_choices (setting);
       choice != NULL && *choice != NULL; choice++)
    if (would_stand_with (refusal, plugin, setting, g_variant_new_string (*choice)))
      return dup_sentence (setting, mr_setting_get_choice_title (setting, *choice));
  for (int on = 0; kind == MR_SETTING_SWITCH && on <= 1; on++)
    if (would_stand_with (refusal, plugin, setting, g_variant_new_boolean (on)))
      return dup_switch_sentence (mr_setting_get_title (setting), on);
  for (int number = mr_setting_get_minimum (setting);
       kind == MR_SETTING_NUMBER && number <= MIN (mr_setting_get_maximum (setting), MR_MAX_JOKERS);
       number++)
    if (would_stand_with (refusal, plugin, setting, g_variant_new_int32 (number)))
      {
        g_autofree char *text = g_strdup_printf ("%d", number);

        return dup_sentence (setting, text);
      }
  return NULL;
}

static char *
try_plugin (const Refusal *refusal, MrPlugin *plugin, gboolean on)
{
  GPtrArray *settings = mr_plugin_get_settings (plugin);
  char *sentence = NULL;

  for (guint i = 0; on && sentence == NULL && i < settings->len; i++)
    sentence = try_setting (refusal, plugin, g_ptr_array_index (settings, i));
  if (on)
    return sentence;

  g_autoptr (MrRules) rules = mr_rules_copy (mr_referee_get_rules (refusal->referee));
  g_autofree char *name = mr_plugin_dup_name (plugin);

  mr_rules_choose (rules, mr_plugin_get_id (plugin));
  return would_stand (refusal, rules) ? dup_switch_sentence (name, TRUE) : NULL;
}

char *
mr_referee_dup_allowing_setting (MrReferee *self, const MrPosition *position, const MrTable *after)
{
  const Refusal refusal = { self, position, after };
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  g_autoptr (MrRuling) ruling = mr_referee_judge_play (self, position, after, NULL);
  char *sentence = NULL;

  if (ruling == NULL || mr_ruling_is_legal (ruling) || mr_tiles_count_jokers (&after->all) == 0)
    return NULL;

  /* A setting of a plugin that is on is a smaller change than another plugin. */
  for (int on = 1; on >= 0; on--)
    for (guint i = 0; sentence == NULL && i < plugins->len; i++)
      {
        MrPlugin *plugin = g_ptr_array_index (plugins, i);

        if (mr_plugin_is_shipped (plugin)
            && mr_plugin_get_subject (plugin) == MR_PLUGIN_SUBJECT_JOKERS
            && mr_rules_has (*self->rules, mr_plugin_get_id (plugin)) == on)
          sentence = try_plugin (&refusal, plugin, on);
      }
  return sentence;
}
