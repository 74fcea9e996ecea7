/* The standard game, which every other plugin builds on. */

#include "config.h"

#include "standard.h"

#include <glib/gi18n-lib.h>

typedef GObject MrStandardRule;

MR_DEFINE_RULE (MrStandardRule, standard)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_copies (setup, 2);
  mr_setup_set_jokers (setup, 2);
  mr_setup_set_rack_size (setup, 14);
  mr_setup_set_max_seats (setup, 4);
  mr_setup_set_opening_minimum (setup, 30);
  mr_setup_set_opening_uses_jokers (setup, TRUE);
  mr_setup_set_joker_value (setup, 30);
  return TRUE;
}

/* Other plugins change these numbers, so they come from the finished set-up. */
static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  guint minimum = mr_setup_get_opening_minimum (setup);
  guint value = mr_setup_get_joker_value (setup);
  g_autofree char *opening = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Open with sets from your own rack worth at least %u point.",
                   "Open with sets from your own rack worth at least %u points.", minimum),
      minimum);
  g_autofree char *joker =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A joker left on a rack costs %d point.",
                                    "A joker left on a rack costs %d points.", value),
                       (int) value);

  mr_sentences_set (
      sentences, "sets",
      _ ("Lay groups (one number in three or four colours) and runs (three or more numbers in a row, in one colour), or draw a tile."));
  mr_sentences_set (sentences, "opening", opening);
  mr_sentences_set (sentences, "rack-cost", _ ("Tiles left on a rack cost their numbers."));
  mr_sentences_set (sentences, "joker-cost", joker);
  mr_sentences_set (sentences, "match-winner", _ ("The highest total wins the match."));
  return TRUE;
}

static void
standard_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_set = standard_check_set;
  iface->check_opening = standard_check_opening;
  iface->check_turn = standard_check_turn;
  iface->value_racks = standard_value_racks;
  iface->score_round = standard_score_round;
  iface->decide_match = standard_decide_match;
  iface->check_move = standard_check_move;
  iface->explain = explain;
}

static void
standard_class_init (GObjectClass *klass)
{
}
