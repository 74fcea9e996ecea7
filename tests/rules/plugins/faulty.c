/* A plugin that misbehaves in the way that its setting says. */

#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int fault;
  guint n_decisions;
} Faulty;

MR_DEFINE_RULE (Faulty, faulty)

enum
{
  NONE,
  BAD_SETUP,
  SET_FAILS,
  EMPTY_REFUSAL,
  NULL_REFUSAL,
  MISSING_SEAT,
  NEGATIVE_TIME,
  MATCH_FAILS,
  MATCH_FAILS_ONCE,
  REFUSES_ALL,
  ACCEPTS_ALL,
};

#define HAS_FAULT(rule, which) (((Faulty *) (rule))->fault == (which))

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  if (HAS_FAULT (rule, BAD_SETUP))
    mr_setup_set_copies (setup, 40);
  return TRUE;
}

static gboolean
check_set (MrRule *rule, const MrTiles *set, MrRuling *ruling)
{
  return !HAS_FAULT (rule, SET_FAILS);
}

static gboolean
check_turn (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  if (HAS_FAULT (rule, EMPTY_REFUSAL))
    mr_ruling_refuse (ruling, "", "");
  if (HAS_FAULT (rule, NULL_REFUSAL))
    mr_ruling_refuse (ruling, "never", NULL);
  if (HAS_FAULT (rule, REFUSES_ALL))
    mr_ruling_refuse (ruling, "never", "No.");
  if (HAS_FAULT (rule, ACCEPTS_ALL))
    mr_ruling_accept (ruling);
  return TRUE;
}

static gboolean
time_turn (MrRule *rule, MrTurn *turn, MrTiming *timing)
{
  if (HAS_FAULT (rule, NEGATIVE_TIME))
    mr_timing_set_seconds (timing, -1);
  return TRUE;
}

static gboolean
score_round (MrRule *rule, MrScoring *scoring)
{
  if (HAS_FAULT (rule, MISSING_SEAT))
    mr_scoring_set_score (scoring, mr_scoring_get_n_seats (scoring), 10);
  return TRUE;
}

static gboolean
decide_match (MrRule *rule, MrStandings *standings)
{
  if (HAS_FAULT (rule, MATCH_FAILS_ONCE))
    return ((Faulty *) rule)->n_decisions++ > 0;
  return !HAS_FAULT (rule, MATCH_FAILS);
}

static void
faulty_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_set = check_set;
  iface->check_turn = check_turn;
  iface->time_turn = time_turn;
  iface->score_round = score_round;
  iface->decide_match = decide_match;
}

static void
faulty_class_init (GObjectClass *klass)
{
  static const GEnumValue faults[] = {
    { NONE, "", "none" },
    { BAD_SETUP, "", "bad-setup" },
    { SET_FAILS, "", "set-fails" },
    { EMPTY_REFUSAL, "", "empty-refusal" },
    { NULL_REFUSAL, "", "null-refusal" },
    { MISSING_SEAT, "", "missing-seat" },
    { NEGATIVE_TIME, "", "negative-time" },
    { MATCH_FAILS, "", "match-fails" },
    { MATCH_FAILS_ONCE, "", "match-fails-once" },
    { REFUSES_ALL, "", "refuses-all" },
    { ACCEPTS_ALL, "", "accepts-all" },
    { 0 },
  };

  mr_class_add_choice (klass, G_STRUCT_OFFSET (Faulty, fault), "fault", "Fault", faults);
}
