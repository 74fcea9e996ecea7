#include "mr-statistics.h"
#include "store-support.h"

/* Ann against @opponent. @scores are hers, and she wins a round unless it is negative. */
static MrSummary *
add_match (GPtrArray *matches,
           const char *preset,
           const char *opponent,
           const char *level,
           const char *scores,
           gboolean over)
{
  MrSummary *summary = mr_summary_new ();
  g_auto (GStrv) words = g_strsplit (scores, " ", -1);

  summary->rules = mr_rules_new_preset (preset);
  summary->started = summary->saved = (gint64) (matches->len + 1) * 3600 * G_USEC_PER_SEC;
  summary->n_seats = 2;
  summary->names[0] = g_strdup ("Ann");
  summary->names[1] = g_strdup (opponent);
  summary->levels[1] = g_strdup (level);
  for (guint i = 0; words[i] != NULL; i++)
    {
      int score = g_ascii_strtoll (words[i], NULL, 10);
      MrResult result = { 2, .scores = { score, -score }, .won = { score >= 0, score <= 0 } };

      g_array_append_val (summary->results, result);
    }
  summary->over = over;
  summary->won[0] = over && mr_summary_get_total (summary, 0, G_MAXUINT) >= 0;
  summary->won[1] = over && mr_summary_get_total (summary, 1, G_MAXUINT) >= 0;
  /* As the archive lists them: the latest first. */
  g_ptr_array_insert (matches, 0, summary);
  return summary;
}

static GPtrArray *
new_matches (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mr_summary_unref);
}

/* Each player as: name, rounds and matches as won/played (streak, longest), average. */
static void
assert_counted (GPtrArray *matches, const char *opponent, const char *preset, const char *expected)
{
  g_autoptr (MrRules) rules = preset != NULL ? mr_rules_new_preset (preset) : NULL;
  g_autoptr (GPtrArray) selection = mr_statistics_select (matches);
  g_autoptr (GPtrArray) players =
      mr_statistics_count (selection, &(MrStatisticsFilter){ opponent, rules });
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < players->len; i++)
    {
      const MrPlayerStatistics *p = players->pdata[i];

      g_string_append_printf (text, "%s %u/%u (%u,%u) %u/%u (%u,%u) %.1f; ", p->name, p->rounds.won,
                              p->rounds.played, p->rounds.streak, p->rounds.longest_streak,
                              p->matches.won, p->matches.played, p->matches.streak,
                              p->matches.longest_streak, mr_player_statistics_get_average (p));
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_filters (void)
{
  g_autoptr (GPtrArray) matches = new_matches ();

  assert_counted (matches, NULL, NULL, "");
  add_match (matches, "standard", "Max", "easy", "-5 10 20", TRUE);
  add_match (matches, "sabra", "Max", "hard", "7 -40", TRUE);
  add_match (matches, "standard", "Bo", NULL, "0 2", FALSE);
  add_match (matches, "standard", "Cy", NULL, "", FALSE);

  assert_counted (
      matches, NULL, NULL,
      "Ann 5/7 (2,3) 1/2 (0,1) -0.9; Bo 1/2 (0,1) 0/0 (0,0) -1.0; Max 2/5 (1,1) 1/2 (1,1) 1.6; ");
  assert_counted (matches, "easy", NULL, "Ann 2/3 (2,2) 1/1 (1,1) 8.3; ");
  assert_counted (matches, NULL, "sabra",
                  "Ann 1/2 (0,1) 0/1 (0,0) -16.5; Max 1/2 (1,1) 1/1 (1,1) 16.5; ");
  assert_counted (matches, "easy", "sabra", "");
  assert_counted (
      matches, MR_OPPONENT_PERSON, "standard",
      "Ann 2/2 (2,2) 0/0 (0,0) 1.0; Bo 1/2 (0,1) 0/0 (0,0) -1.0; Max 1/3 (0,1) 0/1 (0,0) -8.3; ");
}

static void
test_copies_count_once (void)
{
  g_autoptr (GPtrArray) matches = new_matches ();
  MrSummary *original = add_match (matches, "standard", "Max", "easy", "4 6", TRUE);

  add_match (matches, "standard", "Max", "easy", "4", FALSE)->started = original->started;
  assert_counted (matches, "easy", NULL, "Ann 2/2 (2,2) 1/1 (1,1) 5.0; ");
}

static void
test_names (void)
{
  g_autoptr (GPtrArray) matches = new_matches ();

  add_match (matches, "standard", "zoe\u0308 ", NULL, "-1", FALSE);
  add_match (matches, "standard", "Zoë", NULL, "-3", FALSE);
  add_match (matches, "standard", "Zoë", "easy", "1", FALSE);
  assert_counted (
      matches, NULL, NULL,
      "Ann 1/3 (1,1) 0/0 (0,0) -1.0; Zoë 2/2 (2,2) 0/0 (0,0) 2.0; Zoë 0/1 (0,0) 0/0 (0,0) -1.0; ");
}

static void
test_rules_of_version_1 (void)
{
  g_autoptr (GPtrArray) matches = new_matches ();
  g_autoptr (GFile) file = sample_file ("version-1.meldrack");
  g_autoptr (MrRules) preset = mr_rules_new_preset ("booklet");
  g_autoptr (MrRules) today = mr_rules_resolve (preset, NULL);

  g_ptr_array_add (matches, mr_summary_load (file, NULL));
  mr_statistics_update_rules (matches);

  g_autoptr (GPtrArray) passed =
      mr_statistics_filter (matches, &(MrStatisticsFilter){ NULL, today });

  g_assert_cmpuint (passed->len, ==, 1);
}

static char *
print_csv (GPtrArray *matches)
{
  g_autoptr (GBytes) csv = mr_statistics_print_csv (matches);

  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static void
test_csv (void)
{
  g_autoptr (GPtrArray) matches = new_matches ();

  mr_rules_set_name (
      add_match (matches, "standard", "Bo, \"the\nsecond\"", "hard", "24 -30", TRUE)->rules,
      "=Sunday");

  g_autofree char *csv = print_csv (matches);

  g_assert_cmpstr (
      csv, ==,
      "\uFEFFmatch,started,rules,round,player,level,score,total,won\r\n"
      "1,1970-01-01 01:00,\"'=Sunday\",1,\"Ann\",person,24,24,1\r\n"
      "1,1970-01-01 01:00,\"'=Sunday\",1,\"Bo, \"\"the\nsecond\"\"\",hard,-24,-24,0\r\n"
      "1,1970-01-01 01:00,\"'=Sunday\",2,\"Ann\",person,-30,-6,0\r\n"
      "1,1970-01-01 01:00,\"'=Sunday\",2,\"Bo, \"\"the\nsecond\"\"\",hard,30,6,1\r\n");
}

/* However a spreadsheet splits the lines, no cell of text may begin as a formula does. */
static void
test_csv_formulas (void)
{
  const char *formulas[] = { "=X", "+X", "-X", "@X(A1)", " =X", "＝X", "\u200B=X", "\"=X\"" };
  const char *leads[] = { "", "a;", "a\t", "a,", "a\n", "a\r", ";;" };

  for (guint i = 0; i < G_N_ELEMENTS (formulas) * G_N_ELEMENTS (leads); i++)
    {
      g_autoptr (GPtrArray) matches = new_matches ();
      g_autofree char *name = g_strconcat (leads[i % G_N_ELEMENTS (leads)],
                                           formulas[i / G_N_ELEMENTS (leads)], ";", NULL);

      mr_rules_set_name (add_match (matches, "standard", name, NULL, "1", TRUE)->rules, name);

      g_autofree char *csv = print_csv (matches);
      g_auto (GStrv) cells = g_strsplit_set (csv, ",;\t\r\n", -1);
      guint n_found = 0;

      for (guint cell = 0; cells[cell] != NULL; cell++)
        if (strchr (cells[cell], 'X') != NULL)
          {
            g_assert_cmpint ((guchar) cells[cell][cells[cell][0] == '"'], ==, '\'');
            n_found++;
          }
      g_assert_cmpuint (n_found, ==, 3);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/filters", test_filters);
  g_test_add_func ("/statistics/copies-count-once", test_copies_count_once);
  g_test_add_func ("/statistics/names", test_names);
  g_test_add_func ("/statistics/rules-of-version-1", test_rules_of_version_1);
  g_test_add_func ("/statistics/csv", test_csv);
  g_test_add_func ("/statistics/csv-formulas", test_csv_formulas);
  return g_test_run ();
}
