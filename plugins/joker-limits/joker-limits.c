/* How many jokers a set may hold, and when one may be laid. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int per_set;
  gboolean in_opening;
  gboolean to_go_out;
} MrJokerLimitsRule;

MR_DEFINE_RULE (MrJokerLimitsRule, joker_limits)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  const MrJokerLimitsRule *self = (MrJokerLimitsRule *) rule;

  mr_setup_set_jokers_per_set (setup, self->per_set);
  if (!self->in_opening)
    mr_setup_set_opening_uses_jokers (setup, FALSE);
  if (!self->to_go_out)
    mr_setup_set_joker_goes_out (setup, FALSE);
  return TRUE;
}

static char *
dup_limit (int per_set)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A set may hold no more than %d joker.",
                                       "A set may hold no more than %d jokers.", per_set),
                          per_set);
}

static gboolean
check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  const MrJokerLimitsRule *self = (MrJokerLimitsRule *) rule;

  if (mr_ruling_is_legal (ruling) && mr_tiles_count_jokers (set) > (guint) self->per_set)
    {
      g_autofree char *message = dup_limit (self->per_set);

      mr_ruling_refuse (ruling, "too-many-jokers", message);
    }
  return TRUE;
}

static void
refuse_rack_jokers (MrTurn *turn, MrRuling *ruling, const char *code, const char *message)
{
  const MrTiles *tiles = &mr_turn_get_after (turn)->all;

  if (!mr_ruling_is_legal (ruling) || mr_tiles_count_jokers (mr_turn_get_played (turn)) == 0)
    return;
  mr_ruling_refuse (ruling, code, message);
  for (guint i = 0; i < tiles->len; i++)
    if (mr_tile_is_joker (tiles->tiles[i])
        && mr_tiles_count (mr_turn_get_played (turn), tiles->tiles[i]) > 0)
      mr_ruling_mark_tile (ruling, i);
}

static gboolean
check_move (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  if (!((MrJokerLimitsRule *) rule)->in_opening && !mr_turn_get_opened (turn))
    refuse_rack_jokers (turn, ruling, "joker-in-opening",
                        _ ("You may not lay a joker in the turn of your opening."));
  return TRUE;
}

static gboolean
check_jokers (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  check_move (rule, turn, ruling);
  if (!((MrJokerLimitsRule *) rule)->to_go_out
      && mr_turn_get_played (turn)->len == mr_turn_get_rack (turn)->len)
    refuse_rack_jokers (turn, ruling, "joker-to-go-out",
                        _ ("You may not lay a joker in the turn in which you go out."));
  return TRUE;
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  const MrJokerLimitsRule *self = (MrJokerLimitsRule *) rule;
  g_autofree char *limit = dup_limit (self->per_set);

  if (self->per_set < MR_MAX_JOKERS)
    mr_sentences_set (sentences, "jokers-per-set", limit);
  if (!self->in_opening)
    mr_sentences_set (sentences, "joker-in-opening",
                      _ ("You may not lay a joker in the turn of your opening."));
  if (!self->to_go_out)
    mr_sentences_set (sentences, "joker-to-go-out",
                      _ ("You may not lay a joker in the turn in which you go out."));
  return TRUE;
}

static void
joker_limits_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_set = check_set;
  iface->check_jokers = check_jokers;
  iface->check_move = check_move;
  iface->explain = explain;
}

static void
joker_limits_class_init (GObjectClass *klass)
{
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrJokerLimitsRule, per_set),
                        g_param_spec_int ("per-set", N_ ("Most jokers in one set"), NULL, 1,
                                          MR_MAX_JOKERS, MR_MAX_JOKERS, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrJokerLimitsRule, in_opening),
                        g_param_spec_boolean ("in-opening", N_ ("A joker may help you open"), NULL,
                                              TRUE, G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrJokerLimitsRule, to_go_out),
                        g_param_spec_boolean ("to-go-out", N_ ("A joker may help you go out"), NULL,
                                              TRUE, G_PARAM_READWRITE));
}
