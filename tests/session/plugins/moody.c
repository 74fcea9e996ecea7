/* A plugin whose hooks fail while the cache folder holds a file of their name. */

#include <meldrack.h>

typedef struct
{
  GObject parent_instance;
} Moody;

MR_DEFINE_RULE (Moody, moody)

static gboolean
works (const char *hook)
{
  g_autofree char *marker = g_build_filename (g_get_user_cache_dir (), hook, NULL);

  return !g_file_test (marker, G_FILE_TEST_EXISTS);
}

static gboolean
check_turn (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  return works ("check_turn");
}

static gboolean
time_turn (MrRule *rule, MrTurn *turn, MrTiming *timing)
{
  return works ("time_turn");
}

static gboolean
decide_match (MrRule *rule, MrStandings *standings)
{
  return works ("decide_match");
}

static void
moody_rule_init (MrRuleInterface *iface)
{
  iface->check_turn = check_turn;
  iface->time_turn = time_turn;
  iface->decide_match = decide_match;
}

static void
moody_class_init (GObjectClass *klass)
{
}
