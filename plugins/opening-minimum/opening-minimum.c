/* Replaces the 30. Whichever plugin judges the opening holds it to the set-up's minimum. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int points;
  gboolean single_set;
} MrOpeningMinimumRule;

MR_DEFINE_RULE (MrOpeningMinimumRule, opening_minimum)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_opening_minimum (setup, ((MrOpeningMinimumRule *) rule)->points);
  mr_setup_set_opening_single_set (setup, ((MrOpeningMinimumRule *) rule)->single_set);
  return TRUE;
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  guint points = mr_setup_get_opening_minimum (setup);
  g_autofree char *text = g_strdup_printf (
      mr_setup_get_opening_single_set (setup)
          ? g_dngettext (
              GETTEXT_PACKAGE,
              "Open with one set from your own rack that is worth at least %u point by itself.",
              "Open with one set from your own rack that is worth at least %u points by itself.",
              points)
          : g_dngettext (GETTEXT_PACKAGE,
                         "Open with sets from your own rack worth at least %u point.",
                         "Open with sets from your own rack worth at least %u points.", points),
      points);

  mr_sentences_set (sentences, "opening", points > 0 ? text : _ ("Any set is enough to open."));
  return TRUE;
}

static void
opening_minimum_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->explain = explain;
}

static void
opening_minimum_class_init (GObjectClass *klass)
{
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrOpeningMinimumRule, points),
      g_param_spec_int ("points", N_ ("Points to open"), NULL, 0, 100, 30, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrOpeningMinimumRule, single_set),
                        g_param_spec_boolean ("single-set", N_ ("One set must reach it alone"),
                                              NULL, FALSE, G_PARAM_READWRITE));
}
