/* `solve` under the Python plugins that were written for the first release. */

#include "cli-support.h"

static void
test_rule_on_sets (void)
{
  assert_cli ("solve --with long-runs --table 'R8 B8 K8 O8' --rack 'K9 K10 K11' --json", NULL, 0,
              "{'tiles':3,'points':30,'after':'R8 B8 O8 | K8 K9 K10 K11','exact':true}", NULL);
  assert_cli ("solve --with long-runs --rack 'K9 K10 K11'", NULL, 0, "There is no play.", NULL);
}

static void
test_rule_on_openings (void)
{
  assert_cli ("solve --with wrap-around --with high-one --unopened --rack 'R12 R13 R1' --json",
              NULL, 0, "{'tiles':3,'points':26,'after':'R12 R13 R1','exact':true}", NULL);
  assert_cli ("solve --with wrap-around --with high-one --unopened --rack 'R1 R2 R3'", NULL, 0,
              "No play was found, but there may be one.", NULL);
}

static void
test_rule_on_turns (void)
{
  assert_cli ("solve --with no-rearranging --batch",
              "{'table': 'R8 B8 K8 O8 | B1 B2 B3', 'rack': 'K9 K10 B4'}\n"
              "{'table': 'B1 B2 B3', 'rack': 'K9 K10 B4'}\n"
              "{'table': 'B1 B2 B3', 'rack': 'K9 K10'}\n",
              0,
              "{'tiles':1,'points':4,'after':'R8 B8 K8 O8 | B1 B2 B3 B4','exact':false}\n"
              "{'tiles':1,'points':4,'after':'B1 B2 B3 B4','exact':true}\n"
              "{'tiles':0,'points':0,'after':null,'exact':true}",
              NULL);
  assert_cli ("solve --with no-rearranging --table 'R8 B8 K8 O8 | B1 B2 B3' --rack 'K9 K10 B4'",
              NULL, 0, "*There may be a better play, but this one lays 1 tile*", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/rule-on-sets", test_rule_on_sets);
  g_test_add_func ("/solve/rule-on-openings", test_rule_on_openings);
  g_test_add_func ("/solve/rule-on-turns", test_rule_on_turns);
  return g_test_run ();
}
