/* Tiles dealt, the number of jokers, and who starts the later rounds. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int tiles;
  int jokers;
  int starter;
} MrDealRule;

MR_DEFINE_RULE (MrDealRule, deal)

/* Leaves the jokers to the deck in use, so that a larger deck keeps its four. */
#define USUAL_JOKERS (-1)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  const MrDealRule *self = (MrDealRule *) rule;

  mr_setup_set_rack_size (setup, self->tiles);
  mr_setup_set_starter (setup, self->starter);
  if (self->jokers != USUAL_JOKERS)
    mr_setup_set_jokers (setup, self->jokers);
  return TRUE;
}

static char *
describe (MrRule *rule, const MrSetup *setup)
{
  static const char *const starters[] = {
    [MR_STARTER_DRAW] = N_ ("Players draw for the start of every round."),
    [MR_STARTER_WINNER] = N_ ("The winner of a round starts the next."),
    [MR_STARTER_ROTATION] = N_ ("Players take it in turns to start a round."),
  };
  const MrDealRule *self = (MrDealRule *) rule;
  guint jokers = mr_setup_get_jokers (setup);
  g_autofree char *dealt =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Each player is dealt %d tile.",
                                    "Each player is dealt %d tiles.", self->tiles),
                       self->tiles);
  g_autofree char *in_deck = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The game has %u joker.", "The game has %u jokers.", jokers),
      jokers);

  return mr_join_sentences ((const char *[]){ dealt, in_deck, _ (starters[self->starter]), NULL });
}

static void
deal_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->describe = describe;
}

static void
deal_class_init (GObjectClass *klass)
{
  static const GEnumValue jokers[] = {
    { USUAL_JOKERS, N_ ("As usual"), "usual" },
    { 0, "0", "0" },
    { 1, "1", "1" },
    { 2, "2", "2" },
    { 3, "3", "3" },
    { 4, "4", "4" },
    { 0 },
  };
  static const GEnumValue starters[] = {
    { MR_STARTER_DRAW, N_ ("Highest tile drawn"), "draw" },
    { MR_STARTER_WINNER, N_ ("The last winner"), "winner" },
    { MR_STARTER_ROTATION, N_ ("Each in turn"), "rotation" },
    { 0 },
  };

  /* 26 each is the most that a full table can be dealt from the smallest deck. */
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrDealRule, tiles),
      g_param_spec_int ("tiles", N_ ("Tiles dealt"), NULL, 3, 26, 14, G_PARAM_READWRITE));
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrDealRule, jokers), "jokers",
                       N_ ("Number of jokers"), jokers);
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrDealRule, starter), "starter",
                       N_ ("Who starts later rounds"), starters);
}
