/* Saved rule sets, and their files. */

#include "mr-rule-sets.h"

#include "mr-install.h"

#include <glib/gstdio.h>

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "rules", NULL);
}

static MrRuleSets *
open_sets (void)
{
  g_autofree char *folder = dup_folder ();

  return mr_rule_sets_new (folder);
}

static char *
write_file (const char *basename, const char *text)
{
  g_autofree char *folder = dup_folder ();
  char *path = g_build_filename (folder, basename, NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static guint
count_files (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static MrRuleSet *
add (MrRuleSets *saved, const char *name, const char *plugin)
{
  g_autoptr (MrRules) rules = mr_rules_new ();
  g_autoptr (GError) error = NULL;
  MrRuleSet *set;

  mr_rules_add (rules, plugin);
  set = mr_rule_sets_add (saved, name, rules, &error);
  g_assert_no_error (error);
  return set;
}

static MrRuleSet *
find (MrRuleSets *saved, const char *name)
{
  GPtrArray *sets = mr_rule_sets_get_all (saved);

  for (guint i = 0; i < sets->len; i++)
    if (g_str_equal (mr_rule_set_get_name (sets->pdata[i]), name))
      return sets->pdata[i];
  return NULL;
}

static void
assert_names (MrRuleSets *saved, const char *expected)
{
  GPtrArray *sets = mr_rule_sets_get_all (saved);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < sets->len; i++)
    if (!mr_rule_set_is_preset (sets->pdata[i]))
      g_string_append_printf (names, "[%s]", mr_rule_set_get_name (sets->pdata[i]));
  g_assert_cmpstr (names->str, ==, expected);
}

/* As the next start of the game would find them. */
static void
assert_saved_names (const char *expected)
{
  g_autoptr (MrRuleSets) saved = open_sets ();

  assert_names (saved, expected);
}

static void
test_changes_last (void)
{
  g_autoptr (MrRuleSets) saved = open_sets ();
  g_autoptr (MrRuleSets) reopened = NULL;
  g_autoptr (MrRules) rules = mr_rules_new_preset ("tournament");
  g_autoptr (MrRules) expected = mr_rules_resolve (rules, NULL);
  g_autoptr (MrRules) found = NULL;
  MrRuleSet *set = add (saved, "Sunday", "sabra");

  add (saved, "Pub", "sabra");
  assert_names (saved, "[Pub][Sunday]");
  g_assert_true (mr_rule_set_is_preset (mr_rule_sets_get_all (saved)->pdata[0]));
  g_assert_true (mr_rule_sets_update (saved, set, rules, NULL));
  g_assert_true (mr_rule_sets_rename (saved, set, "Club", NULL));

  reopened = open_sets ();
  assert_names (reopened, "[Club][Pub]");
  found = mr_rules_resolve (mr_rule_set_get_rules (find (reopened, "Club")), NULL);
  g_assert_true (mr_rules_equal (found, expected));
}

static void
test_names_are_not_paths (void)
{
  const char *names[] = { "../escape",  "/etc/rules", ".",       "..",
                          "a/b\\c",     "שבת",        "루미",    "100% <b>",
                          "\"quoted\"", "a # b ; c",  "[sabra]", "back\\slash\\n" };
  g_autoptr (MrRuleSets) saved = open_sets ();
  g_autoptr (MrRuleSets) reopened = NULL;
  g_autofree char *folder = dup_folder ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    add (saved, names[i], "sabra");
  g_assert_cmpuint (count_files (folder), ==, G_N_ELEMENTS (names));
  g_assert_cmpuint (count_files (g_get_user_data_dir ()), ==, 1);

  reopened = open_sets ();
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_test_message ("%s", names[i]);
      g_assert_nonnull (find (reopened, names[i]));
    }
}

static void
test_names_are_tidied (void)
{
  g_autoptr (MrRuleSets) saved = open_sets ();
  g_autofree char *endless = g_strnfill (5000, 'z');
  MrRuleSet *second;

  add (saved, " Two\nlines ", "sabra");
  second = add (saved, "Two lines", "sabra");
  add (saved, " ", "sabra");
  add (saved, "Standard", "sabra");
  assert_saved_names ("[House Rules][Standard (2)][Two lines][Two lines (2)]");

  g_assert_true (mr_rule_sets_rename (saved, second, "Two lines (2)", NULL));
  g_assert_cmpstr (mr_rule_set_get_name (second), ==, "Two lines (2)");
  g_assert_true (mr_rule_sets_rename (saved, second, endless, NULL));
  g_assert_cmpuint (strlen (mr_rule_set_get_name (second)), ==, MR_RULE_SET_NAME_LENGTH);
}

static void
test_delete_and_restore (void)
{
  const char *text = "# Gran's way\n[sabra]\n";
  g_autofree char *path = write_file ("gran.meldrules", text);
  g_autofree char *folder = dup_folder ();
  g_autofree char *restored = NULL;
  g_autoptr (MrRuleSets) saved = open_sets ();
  g_autoptr (MrRuleSet) set = g_object_ref (find (saved, "gran"));

  g_assert_true (mr_rule_sets_delete (saved, set, NULL));
  assert_saved_names ("");
  g_assert_true (mr_rule_sets_restore (saved, set, NULL));
  g_assert_true (g_file_get_contents (path, &restored, NULL, NULL));
  g_assert_cmpstr (restored, ==, text);

  /* Restoring never overwrites a set that has taken the name meanwhile. */
  g_assert_true (mr_rule_sets_delete (saved, set, NULL));
  add (saved, "gran", "timed-turns");
  g_assert_true (mr_rule_sets_restore (saved, set, NULL));
  assert_names (saved, "[gran][gran (2)]");
  g_assert_cmpuint (count_files (folder), ==, 2);

  g_assert_true (mr_rule_sets_delete (saved, set, NULL));
  g_clear_object (&set);
  g_assert_cmpuint (count_files (folder), ==, 1);
}

static void
test_damaged_file (void)
{
  g_autofree char *damaged = write_file ("future.meldrules", "[Rules]\nVersion=99\n");
  g_autofree char *other = write_file ("notes.txt", "[sabra]\n");
  g_autoptr (MrRuleSets) saved = open_sets ();
  MrRuleSet *set = find (saved, "future");

  assert_names (saved, "[future]");
  g_assert_null (mr_rule_set_get_rules (set));
  g_assert_nonnull (strstr (mr_rule_set_get_fault (set), "future.meldrules"));

  add (saved, "Future", "sabra");
  assert_saved_names ("[Future][future]");
}

static void
test_unwritable_folder (void)
{
  g_autofree char *blocker = write_file ("blocker", "");
  g_autoptr (MrRuleSets) saved = mr_rule_sets_new (blocker);
  g_autoptr (MrRules) rules = mr_rules_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (mr_rule_sets_add (saved, "Sunday", rules, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
  assert_names (saved, "");
}

static void
test_natural_order (void)
{
  g_autoptr (MrRuleSets) saved = open_sets ();

  add (saved, "Set 10", "sabra");
  add (saved, "Set 100", "sabra");
  add (saved, "Set 2", "sabra");
  assert_names (saved, "[Set 2][Set 10][Set 100]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  mr_init ();
  g_test_add_func ("/rule-sets/changes-last", test_changes_last);
  g_test_add_func ("/rule-sets/names-are-not-paths", test_names_are_not_paths);
  g_test_add_func ("/rule-sets/names-are-tidied", test_names_are_tidied);
  g_test_add_func ("/rule-sets/delete-and-restore", test_delete_and_restore);
  g_test_add_func ("/rule-sets/damaged-file", test_damaged_file);
  g_test_add_func ("/rule-sets/unwritable-folder", test_unwritable_folder);
  g_test_add_func ("/rule-sets/natural-order", test_natural_order);
  return g_test_run ();
}
