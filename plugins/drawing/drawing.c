/* What a draw does. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

#define LOWEST_RACK_LIMIT 14

typedef struct
{
  GObject parent_instance;

  gboolean then_play;
  int until_play;
  int moved_penalty_tiles;
  int rack_limit;
} MrDrawingRule;

MR_DEFINE_RULE (MrDrawingRule, drawing)

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  const MrDrawingRule *self = (MrDrawingRule *) rule;

  mr_setup_set_play_needs_drawn_tile (setup, self->then_play);
  mr_setup_set_rack_limit (setup, self->rack_limit);
  return TRUE;
}

/* How many more tiles the rack takes. */
static guint
measure_room (MrTurn *turn)
{
  guint limit = mr_setup_get_rack_limit (mr_turn_get_setup (turn));

  return limit == 0 ? MR_MAX_TILES : limit - MIN (limit, mr_turn_get_rack (turn)->len);
}

static gboolean
has_changed_old_set (MrTurn *turn)
{
  MrTable changed;

  mr_table_subtract (mr_turn_get_before (turn), mr_turn_get_after (turn), &changed);
  return changed.n_sets > 0;
}

static gboolean
decide_draw (MrRule *rule, MrTurn *turn, MrDraw *draw)
{
  const MrDrawingRule *self = (MrDrawingRule *) rule;
  int n_drawn = mr_turn_get_drawn (turn)->len;

  if (self->moved_penalty_tiles > 0 && has_changed_old_set (turn))
    mr_draw_set_tiles (draw, self->moved_penalty_tiles);
  else
    {
      if (self->until_play > 1 && n_drawn > 0 && mr_turn_could_play (turn))
        mr_draw_set_tiles (draw, 0);
      mr_draw_set_again (draw, n_drawn + 1 < self->until_play);
      mr_draw_set_then_play (draw, self->then_play);
    }
  mr_draw_set_tiles (draw, MIN (mr_draw_get_tiles (draw), measure_room (turn)));
  return TRUE;
}

static gboolean
time_turn (MrRule *rule, MrTurn *turn, MrTiming *timing)
{
  mr_timing_set_penalty (timing, MIN (mr_timing_get_penalty (timing), (int) measure_room (turn)));
  return TRUE;
}

static gboolean
lacks_drawn_tile (MrTurn *turn)
{
  const MrTiles *played = mr_turn_get_played (turn);

  for (guint i = 0; i < played->len; i++)
    if (mr_tiles_count (mr_turn_get_drawn (turn), mr_tile_get_bare (played->tiles[i])) > 0)
      return FALSE;
  return mr_turn_get_drawn (turn)->len > 0;
}

static gboolean
check_turn (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  gboolean draws = mr_turn_get_action (turn) == MR_ACTION_DRAW;

  if (!mr_ruling_is_legal (ruling))
    return TRUE;
  if (draws && measure_room (turn) == 0 && mr_turn_could_play (turn))
    mr_ruling_refuse (ruling, "rack-full",
                      _ ("Your rack is full and you have a play, so you must make one."));
  if (!draws && mr_setup_get_play_needs_drawn_tile (mr_turn_get_setup (turn))
      && lacks_drawn_tile (turn))
    mr_ruling_refuse (ruling, "drawn-tile-not-played",
                      _ ("After drawing, your play must use a tile that you have just drawn."));
  return TRUE;
}

static void
say (MrSentences *sentences, const char *topic, char *text)
{
  mr_sentences_set (sentences, topic, text);
  g_free (text);
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  const MrDrawingRule *self = (MrDrawingRule *) rule;

  if (self->until_play > 1)
    say (sentences, "draw",
         g_strdup_printf (
             g_dngettext (GETTEXT_PACKAGE,
                          "If you have no play, you draw until you have one, up to %d tile.",
                          "If you have no play, you draw until you have one, up to %d tiles.",
                          self->until_play),
             self->until_play));
  if (self->then_play)
    mr_sentences_set (
        sentences, "after-draw",
        _ ("After drawing, you may still make a play that uses a tile that you have just drawn."));
  if (self->moved_penalty_tiles > 0)
    say (sentences, "moved-penalty",
         g_strdup_printf (
             g_dngettext (GETTEXT_PACKAGE,
                          "If you change a set on the table and then give up, you draw %d tile.",
                          "If you change a set on the table and then give up, you draw %d tiles.",
                          self->moved_penalty_tiles),
             self->moved_penalty_tiles));
  if (self->rack_limit > 0)
    say (
        sentences, "rack-limit",
        g_strdup_printf (
            g_dngettext (
                GETTEXT_PACKAGE,
                "A rack of %d tile takes no more: you then play if you can, and pass if you cannot.",
                "A rack of %d tiles takes no more: you then play if you can, and pass if you cannot.",
                self->rack_limit),
            self->rack_limit));
  return TRUE;
}

static void
drawing_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->decide_draw = decide_draw;
  iface->time_turn = time_turn;
  iface->check_turn = check_turn;
  iface->explain = explain;
}

static void
drawing_class_init (GObjectClass *klass)
{
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrDrawingRule, then_play),
                        g_param_spec_boolean ("then-play", N_ ("Play after drawing"),
                                              N_ ("The play must use a tile just drawn"), FALSE,
                                              G_PARAM_READWRITE));
  mr_class_add_setting (klass, G_STRUCT_OFFSET (MrDrawingRule, until_play),
                        g_param_spec_int ("until-play", N_ ("Tiles to draw at most"),
                                          N_ ("Drawing stops as soon as there is a play"), 1, 10, 1,
                                          G_PARAM_READWRITE));
  mr_class_add_setting (
      klass, G_STRUCT_OFFSET (MrDrawingRule, moved_penalty_tiles),
      g_param_spec_int ("moved-penalty-tiles", N_ ("Tiles to draw after a failed rearrangement"),
                        N_ ("0 keeps the usual draw"), 0, 10, 0, G_PARAM_READWRITE));
  mr_class_add_limit (klass, G_STRUCT_OFFSET (MrDrawingRule, rack_limit),
                      g_param_spec_int ("rack-limit", N_ ("Most tiles on a rack"),
                                        N_ ("0 for no limit"), 0, 60, 0, G_PARAM_READWRITE),
                      LOWEST_RACK_LIMIT);
}
