/* The draft and the rack's sorts under rules that change what a set is. */

#include "draft-support.h"
#include "draft/mr-rack-sort.h"
#include "mr-plugin-host.h"

#define PAIRS "{'whims': {'pairs': 1}}"
#define LONG_RUNS "{'whims': {'shortest-run': 4}}"

static void
assert_laid (const char *rules,
             const char *table,
             const char *rack,
             int set,
             const char *after,
             gboolean legal)
{
  g_autoptr (MrDraft) draft = draft_of (rules, table, rack, TRUE);
  MrTable expected = table_of (after);

  g_assert_true (move (draft, rack, set, MR_ANY_PLACE));
  g_assert_true (mr_table_same (mr_draft_get_table (draft), &expected));

  g_autoptr (MrRuling) ruling = mr_draft_judge (draft, NULL);

  g_assert_cmpint (mr_ruling_is_legal (ruling), ==, legal);
}

static void
test_pairs (void)
{
  assert_laid (PAIRS, "", "R8 R8", MR_TO_NEW_SET, "R8 R8", TRUE);
  assert_laid (PAIRS, "", "R8 J", MR_TO_NEW_SET, "R8 J=R8", TRUE);
  assert_laid (PAIRS, "", "R8 B2 K8 B2", MR_TO_NEW_SET, "B2 B2 | R8 K8", TRUE);
  assert_laid (PAIRS, "R8 B8 K8 O8", "R8", 0, "R8 B8 K8 | R8 O8", TRUE);
  assert_laid ("{}", "", "R8 J", MR_TO_NEW_SET, "R8 J", FALSE);
}

static void
test_long_runs (void)
{
  g_autoptr (MrDraft) draft = draft_of (LONG_RUNS, "R3 R4 R5 R6 R7 R8 R9", "R5 R6", TRUE);
  MrIds fits;

  assert_laid (LONG_RUNS, "", "R1 R2 R3", MR_TO_NEW_SET, "R1 R2 R3", FALSE);
  assert_laid (LONG_RUNS, "", "R1 R2 R3 R4 B4 K4 O4", MR_TO_NEW_SET, "R1 R2 R3 R4 | B4 K4 O4",
               TRUE);
  assert_laid (LONG_RUNS, "", "R5 J J", MR_TO_NEW_SET, "R5 J=B5 J=K5", TRUE);
  mr_draft_list_fits (draft, &(MrIds){ 1, { 7 } }, &fits);
  g_assert_cmpuint (fits.len, ==, 0);
  mr_draft_list_fits (draft, &(MrIds){ 1, { 8 } }, &fits);
  g_assert_cmpuint (fits.len, ==, 1);
}

/* The sets that lie ready, or else the rack sorted with its sets first. */
static void
assert_found (const char *rules, const char *rack, gboolean ready, const char *expected)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  MrArrangement found = { tiles_of (rack) };
  MrTable table;

  if (ready)
    mr_rack_list_ready_sets (referee, &found.tiles, &found.sets);
  else
    mr_rack_sort (referee, &found.tiles, MR_SORT_SETS_FIRST, &found.sets);
  mr_arrangement_get_table (&found, &table);
  assert_table (&table, expected);
}

static void
test_rack (void)
{
  const char *rack = "B3 B7 B8 B9 B12 B12 K1 K2 K2 K3 K4";

  assert_found ("{}", rack, TRUE, "B7 B8 B9 | K1 K2 K3 K4");
  assert_found (PAIRS, rack, TRUE, "B7 B8 B9 | B12 B12 | K1 K2 K3 K4");
  assert_found (LONG_RUNS, rack, TRUE, "K1 K2 K3 K4");
  assert_found (PAIRS, "K9 R1 B5 O9", FALSE, "K9 O9 | R1 B5");
  assert_found (LONG_RUNS, "R3 R1 R2 B5", FALSE, "R1 R2 R3 B5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  g_test_add_func ("/any-sets/pairs", test_pairs);
  g_test_add_func ("/any-sets/long-runs", test_long_runs);
  g_test_add_func ("/any-sets/rack", test_rack);
  return g_test_run ();
}
