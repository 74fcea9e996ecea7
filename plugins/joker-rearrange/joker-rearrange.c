/* A table joker may come to stand for any tile. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef GObject MrJokerRearrangeRule;

MR_DEFINE_RULE (MrJokerRearrangeRule, joker_rearrange)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  mr_setup_set_replacement (setup, MR_REPLACEMENT_NOT_NEEDED);
  mr_setup_set_freed_joker_needs_new_set (setup, FALSE);
  return TRUE;
}

/* That the joker is still on the table, in a valid set, has been settled by now. */
static gboolean
check_jokers (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  mr_ruling_accept (ruling);
  return TRUE;
}

static char *
describe (MrRule *rule, const MrSetup *setup)
{
  return g_strdup (_ (
      "A joker on the table can change into any tile, as long as it ends the turn in a valid set."));
}

static void
joker_rearrange_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_jokers = check_jokers;
  iface->describe = describe;
}

static void
joker_rearrange_class_init (GObjectClass *klass)
{
}
