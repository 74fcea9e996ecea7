/* The chooser, the editor and the Rules page, worked through their own widgets.
 * A plugin cannot be unloaded, so the cases that need "manners" unloaded come first. */

#include "widget-search.h"

#include "mr-house-rules.h"
#include "mr-navigator.h"
#include "mr-plugin-trust.h"
#include "mr-rule-set-page.h"
#include "mr-rules-chooser.h"
#include "mr-rules-summary.h"
#include "mr-rules-trial.h"

#include <meldrack.h>

#define MANNERS "Tea & <manners>"
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  GtkWidget *window;
  MrRulesChooser *chooser;
  guint changes;
} Fixture;

static void
count_change (Fixture *fixture)
{
  fixture->changes++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->window = g_object_new (ADW_TYPE_WINDOW, "content", mr_navigator_new (), NULL);
  fixture->chooser = g_object_new (MR_TYPE_RULES_CHOOSER, NULL);
  g_signal_connect_swapped (fixture->chooser, "changed", G_CALLBACK (count_change), fixture);
  mr_navigator_push (fixture->window,
                     mr_page_new ("Test", mr_column_new (GTK_WIDGET (fixture->chooser), 600)));
  gtk_window_present (GTK_WINDOW (fixture->window));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  MrRuleSets *saved = mr_rule_sets_get_default ();
  GPtrArray *sets = mr_rule_sets_get_all (saved);

  gtk_window_destroy (GTK_WINDOW (fixture->window));
  while (!mr_rule_set_is_preset (sets->pdata[sets->len - 1]))
    g_assert_true (mr_rule_sets_delete (saved, sets->pdata[sets->len - 1], NULL));
}

static MrRules *
rules_of (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MrRules *rules = mr_rules_new_from_bytes (bytes, NULL, &error);

  g_assert_no_error (error);
  return rules;
}

static void
assert_rules (const MrRules *rules, const char *name, const char *expected)
{
  g_autoptr (MrRules) wanted = rules_of (expected);
  g_autoptr (MrRules) resolved = mr_rules_resolve (wanted, NULL);

  g_assert_nonnull (rules);
  g_assert_true (mr_rules_equal (rules, resolved));
  g_assert_cmpstr (mr_rules_get_name (rules), ==, name);
}

static void
assert_chosen (Fixture *fixture, const char *name, const char *expected)
{
  g_autoptr (MrRules) rules = mr_rules_chooser_dup_rules (fixture->chooser, NULL);
  GtkWidget *combo = find_row (fixture->chooser, "Rule Set");

  assert_rules (rules, name, expected);
  g_assert_cmpstr (adw_action_row_get_subtitle (ADW_ACTION_ROW (combo)), ==,
                   name != NULL ? name : "Custom");
}

static void
assert_explained (Fixture *fixture, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mr_rules_chooser_dup_rules (fixture->chooser, &error));
  g_assert_error (error, MR_ERROR, code);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_nonnull (find_label (fixture->chooser, error->message));
}

static void
show_rules (Fixture *fixture, const char *text)
{
  g_autoptr (MrRules) rules = rules_of (text);

  mr_rules_chooser_set_rules (fixture->chooser, rules);
}

static void
turn (gpointer root, const char *title, GType type, gboolean active)
{
  g_object_set (find_control (root, title, type), "active", active, NULL);
}

static void
unfold (Fixture *fixture)
{
  turn (fixture->chooser, "Variants", GTK_TYPE_TOGGLE_BUTTON, TRUE);
}

static MrPlugin *
get_manners (void)
{
  return mr_plugin_host_find (mr_plugin_host_get_default (), "manners");
}

static void
test_exclusive_choice_is_in_sight (Fixture *fixture, gconstpointer data)
{
  assert_chosen (fixture, "Standard", "[Rules]");
  g_assert_null (find_row (fixture->chooser, "Timed turns"));

  turn (fixture->chooser, "Move jokers freely", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, NULL, "[joker-rearrange]");
  g_assert_cmpuint (fixture->changes, ==, 1);
  turn (fixture->chooser, "Swap the exact tile", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, "Standard", "[Rules]");
}

static void
test_either_colour_is_a_third_choice (Fixture *fixture, gconstpointer data)
{
  turn (fixture->chooser, "Move jokers freely", GTK_TYPE_CHECK_BUTTON, TRUE);
  turn (fixture->chooser, "Either missing colour", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, NULL, "[joker-exact]\ngroup-joker=either");
  turn (fixture->chooser, "Swap the exact tile", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, "Standard", "[Rules]");

  show_rules (fixture, "[joker-exact]\ngroup-joker=either");
  g_assert_true (gtk_check_button_get_active (
      find_control (fixture->chooser, "Either missing colour", GTK_TYPE_CHECK_BUTTON)));
}

static void
set_number (gpointer root, const char *title, int number)
{
  gtk_spin_button_set_value (find_control (root, title, GTK_TYPE_SPIN_BUTTON), number);
}

static void
test_search (Fixture *fixture, gconstpointer data)
{
  unfold (fixture);

  GtkEditable *search = find_type (fixture->chooser, GTK_TYPE_SEARCH_ENTRY);

  g_assert_null (find_row (fixture->chooser, "Most tiles on a rack"));
  gtk_editable_set_text (search, " RÁCK limit");
  g_assert_null (find_row (fixture->chooser, "Sabra opening"));
  g_assert_null (find_label (fixture->chooser, "The Opening"));

  /* A setting that was found switches its plugin on, and a limit skips what it cannot be. */
  set_number (fixture->chooser, "Most tiles on a rack", 1);
  assert_chosen (fixture, NULL, "[drawing]\nrack-limit=14");
  set_number (fixture->chooser, "Most tiles on a rack", 13);
  assert_chosen (fixture, NULL, "[drawing]");

  gtk_editable_set_text (search, "locked");
  choose (fixture->chooser, "A set that holds a joker", "Locked completely");
  assert_chosen (fixture, NULL, "[drawing]\n[joker-exact]\njoker-set=closed");

  gtk_editable_set_text (search, "zebra");
  g_assert_nonnull (find_label (fixture->chooser, "No house rule matches"));
  gtk_editable_set_text (search, "");
  g_assert_nonnull (find_row (fixture->chooser, "Sabra opening"));
  g_assert_null (find_row (fixture->chooser, "Points to open"));
}

static void
test_settings_by_seat (Fixture *fixture, gconstpointer data)
{
  mr_rules_chooser_set_seats (fixture->chooser, (const char *[]){ "Ann", "Bo", "<Kid>", NULL });
  turn (fixture->chooser, "Handicaps", GTK_TYPE_SWITCH, TRUE);

  GtkWidget *kid = find_row (fixture->chooser, "<Kid>");

  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (kid), TRUE);
  set_number (kid, "Fewer tiles dealt", 4);
  assert_chosen (fixture, NULL, "[handicap]\nfewer-tiles@3=4");
  g_assert_nonnull (find_label (kid, "Fewer tiles dealt: 4"));

  mr_rules_chooser_remove_seat (fixture->chooser, 0);
  mr_rules_chooser_set_seats (fixture->chooser, (const char *[]){ "Bo", "<Kid>", NULL });
  assert_chosen (fixture, NULL, "[handicap]\nfewer-tiles@2=4");
  g_assert_null (find_row (fixture->chooser, "Ann"));
}

static void
test_clock_rows (Fixture *fixture, gconstpointer data)
{
  GtkWidget *list = gtk_list_box_new ();

  mr_rules_chooser_add_clock_rows (fixture->chooser, GTK_LIST_BOX (list));
  mr_navigator_push (fixture->window, mr_page_new ("Match", list));
  turn (list, "Timed turns", GTK_TYPE_SWITCH, TRUE);
  set_number (list, "Seconds for each turn", 45);
  assert_chosen (fixture, NULL, "[timed-turns]\nseconds=45");
  show_rules (fixture, "[Rules]");
  g_assert_null (find_row (list, "Seconds for each turn"));
}

static void
test_presets_and_settings (Fixture *fixture, gconstpointer data)
{
  GtkSpinButton *points;

  choose (fixture->chooser, "Rule Set", "Relaxed");
  assert_chosen (fixture, "Relaxed", "[sabra]\n[joker-rearrange]\n[opening-minimum]\npoints=25");
  unfold (fixture);
  points = find_control (fixture->chooser, "Points to open", GTK_TYPE_SPIN_BUTTON);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (points), ==, 25);

  gtk_spin_button_set_value (points, 500);
  turn (fixture->chooser, "Opening minimum", GTK_TYPE_SWITCH, FALSE);
  g_assert_null (find_row (fixture->chooser, "Points to open"));
  assert_chosen (fixture, NULL, "[sabra]\n[joker-rearrange]");
  turn (fixture->chooser, "Opening minimum", GTK_TYPE_SWITCH, TRUE);
  assert_chosen (fixture, NULL, "[sabra]\n[joker-rearrange]\n[opening-minimum]\npoints=100");

  show_rules (fixture, "[SABRA]");
  assert_chosen (fixture, "Sabra", "[sabra]");
}

static void
test_rules_from_a_file_keep_their_name (Fixture *fixture, gconstpointer data)
{
  show_rules (fixture, "Name=Club\n[must-play]");
  assert_chosen (fixture, "Club", "[must-play]");
  turn (fixture->chooser, "Move jokers freely", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, NULL, "[must-play]\n[joker-rearrange]");
  show_rules (fixture, "Name=Sabra\n[must-play]");
  assert_chosen (fixture, NULL, "[must-play]");
}

static void
test_unusable_plugins_can_be_dropped (Fixture *fixture, gconstpointer data)
{
  show_rules (fixture, "[sabre]\n[future]\n[must-play]");
  assert_explained (fixture, MR_ERROR_PLUGIN_MISSING, "sabre");
  click (find_row (fixture->chooser, "sabre"), "Remove");
  assert_explained (fixture, MR_ERROR_PLUGIN_MISSING, "ABI 99");
  click (find_row (fixture->chooser, "future"), "Remove");
  assert_chosen (fixture, NULL, "[must-play]");
}

static void
test_users_plugin_waits_to_be_switched_on (Fixture *fixture, gconstpointer data)
{
  unfold (fixture);
  show_rules (fixture, "[sabra]\n[manners]\nsips=7");
  assert_explained (fixture, MR_ERROR_PLUGIN_UNTRUSTED, "manners");
  show_rules (fixture, "[sabra]");
  g_assert_nonnull (find_label (fixture->chooser, "Drinks & <snacks>"));
  g_assert_nonnull (find_label (fixture->chooser, "Mind %s your <b>manners"));
  g_assert_null (find_row (fixture->chooser, "Elbows"));
  g_assert_false (mr_plugin_is_loaded (get_manners ()));

  turn (fixture->chooser, MANNERS, GTK_TYPE_CHECK_BUTTON, TRUE);
  g_assert_true (mr_plugin_trust_is_granted (get_manners ()));
  gtk_spin_button_set_value (find_control (fixture->chooser, "Sips <a turn", GTK_TYPE_SPIN_BUTTON),
                             -1);
  turn (fixture->chooser, "Elbows", GTK_TYPE_SWITCH, FALSE);
  choose (fixture->chooser, "Who <pours", "Loser & co");
  gtk_editable_set_text (find_control (fixture->chooser, "Toast", GTK_TYPE_ENTRY), "Santé");
  assert_chosen (fixture, NULL,
                 "[sabra]\n[manners]\nsips=-1\nelbows=no\npourer=loser\ntoast=Santé");

  turn (fixture->chooser, "None", GTK_TYPE_CHECK_BUTTON, TRUE);
  assert_chosen (fixture, "Sabra", "[sabra]");
}

static void
test_conflicts_are_explained (Fixture *fixture, gconstpointer data)
{
  unfold (fixture);
  turn (fixture->chooser, MANNERS, GTK_TYPE_CHECK_BUTTON, TRUE);
  g_assert_nonnull (
      find_label (fixture->chooser, "“" MANNERS "” only works together with “Sabra opening”."));
  click (fixture->chooser, "Switch It _On");
  turn (fixture->chooser, "Must play", GTK_TYPE_SWITCH, TRUE);
  assert_explained (fixture, MR_ERROR_RULES, "cannot both be on");
  turn (fixture->chooser, "Must play", GTK_TYPE_SWITCH, FALSE);
  assert_chosen (fixture, NULL, "[sabra]\n[manners]");
  g_assert_null (find_label (fixture->chooser, "cannot both be on"));
}

static void
test_editing_a_saved_set (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MrRules) rules = rules_of ("[must-play]");
  MrRuleSet *set = mr_rule_sets_add (mr_rule_sets_get_default (), "Pub <quiz> & co", rules, NULL);
  MrPage *page;

  choose (fixture->chooser, "Rule Set", "Pub <quiz> & co");
  mr_rule_set_open (GTK_WIDGET (fixture->chooser), set);
  page = mr_navigator_get_top_page (fixture->window);
  turn (page, "Six players", GTK_TYPE_SWITCH, TRUE);
  g_assert_nonnull (find_label (page, "160 tiles"));
  WAIT_UNTIL (mr_rules_has (mr_rule_set_get_rules (set), "six-players"));
  assert_chosen (fixture, "Pub <quiz> & co", "[must-play]\n[six-players]");

  /* Opening it again returns to its page. */
  mr_navigator_push (fixture->window, mr_page_new ("Above", adw_bin_new ()));
  WAIT_UNTIL (!gtk_widget_get_visible (GTK_WIDGET (page)));
  mr_rule_set_open (GTK_WIDGET (fixture->chooser), set);
  g_assert_true (mr_navigator_get_top_page (fixture->window) == page);

  /* Deleting keeps the edit that was still waiting to be saved. */
  turn (page, "Must play", GTK_TYPE_SWITCH, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (page), "rule-set.delete", NULL);
  g_assert_false (g_ptr_array_find (mr_rule_sets_get_all (mr_rule_sets_get_default ()), set, NULL));
  click (fixture->window, "_Undo");
  choose (fixture->chooser, "Rule Set", "Standard");
  choose (fixture->chooser, "Rule Set", "Pub <quiz> & co");
  assert_chosen (fixture, "Pub <quiz> & co", "[six-players]");
}

static void
test_broken_plugin_is_listed (Fixture *fixture, gconstpointer data)
{
  GtkWidget *editor = mr_house_rules_page_new ();

  mr_navigator_push (fixture->window, mr_page_new ("Editor", editor));
  WAIT_UNTIL (find_row (editor, "From the future") != NULL);
  g_assert_nonnull (find_label (find_row (editor, "From the future"), "ABI 99"));

  turn (editor, MANNERS, GTK_TYPE_SWITCH, TRUE);
  g_assert_true (mr_plugin_trust_is_granted (get_manners ()));
  turn (editor, MANNERS, GTK_TYPE_SWITCH, FALSE);
  g_assert_false (mr_plugin_trust_is_granted (get_manners ()));
}

static gboolean
is_marked (GtkWidget *page, const char *words)
{
  GtkWidget *row = gtk_widget_get_ancestor (find_label (page, words), GTK_TYPE_LIST_BOX_ROW);

  return find_label (row, "Differs") != NULL;
}

static void
test_rules_page_marks_differences (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MrRules) rules = rules_of (
      "[opening-minimum]\n[sabra]\n[manners]\npourer=loser\n[joker-exact]\nfreed-joker=any-set");
  g_autoptr (MrReferee) referee = NULL;
  GtkWidget *page;

  g_assert_true (mr_plugin_load (get_manners (), NULL));
  referee = mr_referee_new (rules, NULL);
  page = mr_rules_page_new (referee);
  mr_navigator_push (fixture->window, mr_page_new ("Rules", page));
  g_assert_false (is_marked (page, "at least 30 points"));
  g_assert_null (find_label (gtk_widget_get_parent (find_label (page, "Opening minimum")),
                             "Not in the standard game"));
  g_assert_false (is_marked (page, "is freed by playing"));
  g_assert_true (is_marked (page, "may go into any set"));
  g_assert_nonnull (find_label (page, "Who <pours: Loser & co"));
  g_assert_nonnull (
      find_label (gtk_widget_get_parent (find_label (page, MANNERS)), "Not in the standard game"));
}

static double
read_figure (GtkGrid *grid, int column, int row)
{
  return g_ascii_strtod (gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (grid, column, row))),
                         NULL);
}

static void
test_trial (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MrRules) rules = rules_of ("[opening-minimum]\npoints=0");
  MrRulesTrial *trial = g_object_new (MR_TYPE_RULES_TRIAL, NULL);
  GtkGrid *result;

  mr_navigator_push (fixture->window, mr_page_new ("Trial", GTK_WIDGET (trial)));
  mr_rules_trial_set_rules (trial, rules);
  gtk_spin_button_set_value (find_control (trial, "Players", GTK_TYPE_SPIN_BUTTON), 2);
  click (trial, "_Try These Rules");
  g_assert_nonnull (find_type (trial, GTK_TYPE_PROGRESS_BAR));
  click (trial, "_Cancel");
  g_assert_null (find_type (trial, GTK_TYPE_PROGRESS_BAR));

  click (trial, "_Try These Rules");
  WAIT_UNTIL (find_type (trial, GTK_TYPE_PROGRESS_BAR) == NULL);
  result = find_type (trial, GTK_TYPE_GRID);
  g_assert_cmpfloat (read_figure (result, 1, 1), >, 10);
  g_assert_cmpfloat (read_figure (result, 1, 2), >=, 1);
  g_assert_cmpfloat (read_figure (result, 1, 2), <, read_figure (result, 2, 2));

  mr_rules_trial_set_rules (trial, rules);
  g_assert_null (find_type (trial, GTK_TYPE_GRID));
}

static void
add_case (const char *name, void (*run) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/house-rules/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, run, tear_down);
}

int
main (int argc, char **argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would hide the system's data from GTK as well. */
  g_autofree char *home = g_dir_make_tmp ("meldrack-XXXXXX", NULL);
  const char *remove_home[] = { "rm", "-r", home, NULL };
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  mr_init ();
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  add_case ("exclusive-choice-is-in-sight", test_exclusive_choice_is_in_sight);
  add_case ("either-colour-is-a-third-choice", test_either_colour_is_a_third_choice);
  add_case ("search", test_search);
  add_case ("settings-by-seat", test_settings_by_seat);
  add_case ("clock-rows", test_clock_rows);
  add_case ("presets-and-settings", test_presets_and_settings);
  add_case ("rules-from-a-file-keep-their-name", test_rules_from_a_file_keep_their_name);
  add_case ("unusable-plugins-can-be-dropped", test_unusable_plugins_can_be_dropped);
  add_case ("users-plugin-waits-to-be-switched-on", test_users_plugin_waits_to_be_switched_on);
  add_case ("conflicts-are-explained", test_conflicts_are_explained);
  add_case ("editing-a-saved-set", test_editing_a_saved_set);
  add_case ("broken-plugin-is-listed", test_broken_plugin_is_listed);
  add_case ("rules-page-marks-differences", test_rules_page_marks_differences);
  add_case ("trial", test_trial);
  status = g_test_run ();
  g_spawn_sync (NULL, (char **) remove_home, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                NULL, NULL);
  return status;
}
