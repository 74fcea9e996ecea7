#include "cli-support.h"

static void
test_check (void)
{
  assert_cli ("check --table 'r5,r6,r7' --rack 'y1 R8' --after 'R5 R6 R7 r8' --json", NULL, 0,
              "{'legal':true}", NULL);
  assert_cli ("--json check --unopened --table '' --rack 'R9 R10 J' --after 'J R9 R10'", NULL, 1,
              "{'legal':false,'reason':'opening-too-low','message':'*27.','fix':'R9 R10 J=R11'}",
              NULL);
  assert_cli ("check --unopened --rack 'R8 R9 R10' --after 'R8 R9 R10' --rules relaxed", NULL, 0,
              "The play is legal.", NULL);
  assert_cli ("check --table 'B1 K1 O1' --rack R5-7 --after 'B1 K1 O1\nR5 R6 R7'", NULL, 0,
              "The play is legal.", NULL);
}

static void
test_check_says_which_reading_it_assumed (void)
{
  assert_cli ("check --table 'J K8 O8' --rack 'B8 R1 R2' --after 'B8 K8 O8 | R1 R2 J'", NULL, 1,
              "The play is not legal.*read as “J=R8 K8 O8”. If you meant “J=B8 K8 O8”*", NULL);
  assert_cli ("check --table 'J=B8 K8 O8' --rack 'B8 R1 R2' --after 'B8 K8 O8 | R1 R2 J'", NULL, 0,
              "The play is legal.", NULL);
}

static void
test_solve (void)
{
  assert_cli ("solve --table 'R11 R12 R13' --rack 'R9 J' --json", NULL, 0,
              "{'tiles':2,'points':39,'after':'R9 J=R10 R11 R12 R13','exact':true}", NULL);
  assert_cli ("solve --rack 'R9 K1' --json", NULL, 0,
              "{'tiles':0,'points':0,'after':null,'exact':true}", NULL);
}

static void
test_score (void)
{
  assert_cli ("score '' R5 'B7 K9' O3 --json", NULL, 0, "{'scores':[24,-5,-16,-3]}", NULL);
  assert_cli ("score '' R5 'R10 B10 K10' --unopened 2,3 --rules tournament", NULL, 0,
              "Player 1: +300\nPlayer 2: -100\nPlayer 3: -200", NULL);
}

static void
test_rules_and_plugins (void)
{
  assert_cli (
      "rules --json --with joker-rearrange --with opening-minimum.points=50", NULL, 0,
      "{'standard':{},'joker-rearrange':{},'opening-minimum':{'points':50,'single-set':false}}",
      NULL);
  assert_cli ("plugins --json", NULL, 0,
              "[{'id':'standard',*'id':'opening-minimum',*'loaded':true,'settings':{'points':{*"
              "'default':30,'minimum':0,'maximum':100*}},'error':null}*]",
              NULL);
}

static void
test_bad_input_names_the_cause (void)
{
  static const char *const cases[][2] = {
    { "solve --rack 'R1 G7'", "“G7”" },
    { "solve --table 'R5 B5 K5' --rack 'R5 R5'", "R5" },
    { "solve --table 'R1 R2' --rack R3", "“R1 R2”" },
    { "solve --rack R1 --with opening-minimum.points=101", "“points”" },
    { "solve --rack R1 --with sabre", "“sabra”" },
    { "solve --rack R1 R2", "“R2”" },
    { "solve", "--rack" },
    { "solve --batch --rack R1", "standard input" },
    { "check --rack R1 --after R99", "“R99”" },
    { "score R1", "not 1" },
    { "score '' ''", "only one" },
    { "score R1 R1 R1", "R1" },
    { "score R1 R2 --unopened 3", "“3”" },
    { "rules --rules /no/such/file", "/no/such/file" },
    { "sovle", "“solve”" },
    { "", "Usage" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_cli (cases[i][0], NULL, 2, "", cases[i][1]);
}

static void
test_batch_goes_on_past_a_bad_line (void)
{
  assert_cli ("check --batch",
              "\uFEFF{'table': '', 'rack': 'R1 R2', 'after': 'R1 R2', 'name': 5}\r\n\r\n", 0,
              "{'legal':false,'reason':'invalid-set',*}", NULL);
  assert_cli ("score --batch",
              "{'racks': ['', 'J']}\n"
              "not json\n"
              "{'racks': [1, 2]}\n"
              "{'racks': ['', 'J'], 'rules': {'scoring': []}}\n"
              "{'racks': ['', 'J'], 'rules': {'scoring': {'never-opened': 7}},"
              " 'opened': [true, false]}",
              2,
              "{'scores':[30,-30]}\n{'error':*}\n{'error':*racks*}\n{'error':*}\n{'scores':[7,-7]}",
              "line 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/check", test_check);
  g_test_add_func ("/commands/solve", test_solve);
  g_test_add_func ("/commands/score", test_score);
  g_test_add_func ("/commands/rules-and-plugins", test_rules_and_plugins);
  g_test_add_func ("/commands/bad-input-names-the-cause", test_bad_input_names_the_cause);
  g_test_add_func ("/commands/batch-goes-on-past-a-bad-line", test_batch_goes_on_past_a_bad_line);
  g_test_add_func ("/cli/check-says-which-reading-it-assumed",
                   test_check_says_which_reading_it_assumed);
  return g_test_run ();
}
