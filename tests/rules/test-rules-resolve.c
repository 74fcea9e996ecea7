#include "test-support.h"

static char *
resolve_options (const char *preset, const char *with, GError **error)
{
  g_auto (GStrv) options = g_strsplit (with, " ", -1);
  g_autoptr (MrRules) rules = mr_rules_new_from_options (preset, (const char **) options, error);
  g_autoptr (MrRules) resolved = rules != NULL ? mr_rules_resolve (rules, error) : NULL;
  g_auto (GStrv) ids = resolved != NULL ? mr_rules_dup_plugin_ids (resolved) : NULL;

  return ids != NULL ? g_strjoinv (" ", ids) : NULL;
}

static void
test_chain_order_and_defaults (void)
{
  static const char *const cases[][3] = {
    { NULL, "", "standard joker-exact" },
    { "Sabra", "", "standard joker-exact sabra" },
    { "relaxed", "", "standard joker-rearrange sabra opening-minimum" },
    { "booklet", "joker-exact", "standard joker-exact timed-turns scoring" },
    { NULL, "opening-minimum.points=0 SABRA joker-rearrange",
      "standard joker-rearrange sabra opening-minimum" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *chain = resolve_options (cases[i][0], cases[i][1], NULL);

      g_assert_cmpstr (chain, ==, cases[i][2]);
    }
}

static void
test_bad_options (void)
{
  static const char *const cases[][3] = {
    { "sabre", "", "sabra" },
    { NULL, "joker-rearrange joker-exact", "cannot both" },
    { NULL, "timed-turns.seconds=4", "5 to 3600" },
    { NULL, "timed-turns.seconds", "PLUGIN.KEY=VALUE" },
    { NULL, "opening-minimum=25", "PLUGIN.KEY=VALUE" },
    { NULL, "timed-turns.legal-table-stands=maybe", "true or false" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (resolve_options (cases[i][0], cases[i][1], &error));
      assert_error_says (error, MR_ERROR_RULES, cases[i][2]);
    }
}

static void
test_json_has_every_setting (void)
{
  g_autoptr (MrReferee) referee =
      referee_of ("{'timed-turns': {'seconds': 30.0}, 'joker-rearrange': {}}");
  g_autoptr (JsonNode) node = mr_rules_to_json (mr_referee_get_rules (referee));
  g_autofree char *json = g_strdelimit (json_to_string (node, FALSE), "\"", '\'');

  g_assert_cmpstr (
      json, ==,
      "{'standard':{},'joker-rearrange':{},'timed-turns':{'seconds':30,'bank-seconds':0,"
      "'penalty-tiles':1,'moved-penalty-tiles':0,'legal-table-stands':false}}");
}

static void
test_every_preset_resolves (void)
{
  g_auto (GStrv) ids = mr_rules_dup_preset_ids ();

  g_assert_cmpuint (g_strv_length (ids), ==, 5);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MrRules) rules = mr_rules_new_preset (ids[i]);
      g_autoptr (MrReferee) referee = mr_referee_new (rules, NULL);

      g_assert_nonnull (mr_rules_get_name (mr_referee_get_rules (referee)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules-resolve/chain-order-and-defaults", test_chain_order_and_defaults);
  g_test_add_func ("/rules-resolve/bad-options", test_bad_options);
  g_test_add_func ("/rules-resolve/json-has-every-setting", test_json_has_every_setting);
  g_test_add_func ("/rules-resolve/every-preset-resolves", test_every_preset_resolves);
  return g_test_run ();
}
