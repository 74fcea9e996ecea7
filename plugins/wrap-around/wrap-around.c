/* Runs that go past 13. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int runs;
  int high_one;
} MrWrapAroundRule;

MR_DEFINE_RULE (MrWrapAroundRule, wrap_around)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_wrap (setup, ((MrWrapAroundRule *) rule)->runs);
  mr_setup_set_high_one (setup, ((MrWrapAroundRule *) rule)->high_one);
  return TRUE;
}

static gboolean
check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  if (mr_set_is_run (set, MR_WRAP_NONE) || !mr_set_is_run (set, MR_WRAP_ROUND))
    return TRUE;
  if (mr_set_is_run (set, ((MrWrapAroundRule *) rule)->runs))
    mr_ruling_accept (ruling);
  else
    mr_ruling_refuse (ruling, MR_FAULT_INVALID_SET,
                      _ ("A 1 may follow 13, but the run ends there."));
  return TRUE;
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  const MrWrapAroundRule *self = (MrWrapAroundRule *) rule;
  g_autofree char *high_one = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "A 1 after 13 counts %d point toward the opening.",
                   "A 1 after 13 counts %d points toward the opening.", self->high_one),
      self->high_one);

  mr_sentences_set (sentences, "wrap",
                    self->runs == MR_WRAP_ROUND
                        ? _ ("A run may go right round, as in 12, 13, 1, 2.")
                        : _ ("A 1 may follow 13, but the run ends there."));
  if (self->high_one > 1)
    mr_sentences_set (sentences, "high-one", high_one);
  return TRUE;
}

static void
wrap_around_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_set = check_set;
  iface->explain = explain;
}

static void
wrap_around_class_init (GObjectClass *klass)
{
  static const GEnumValue runs[] = {
    { MR_WRAP_HIGH_ONE, N_ ("1 may follow 13"), "one-after-13" },
    { MR_WRAP_ROUND, N_ ("Runs may go on past 1"), "right-round" },
    { 0 },
  };

  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrWrapAroundRule, runs), "runs",
                       N_ ("How far runs go"), runs);
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrWrapAroundRule, high_one),
                        g_param_spec_int ("high-one",
                                          N_ ("What a 1 after 13 counts toward the opening"), NULL,
                                          1, MR_N_NUMBERS + 1, 1, G_PARAM_READWRITE));
}
