/* The solver's speed beside an integer programme and, if MELDRACK_PEER names one, another program;
 * and its memory. Every figure is CPU time from this one run. See docs/solver.md. */

#include "mr-referee-search.h"
#include "positions.h"
#include "test-support.h"

#if HAVE_GLPK
#include "integer-programme.h"
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Each side's time for a position is the least of so many passes over all the positions. Solving
 * one position over and over would let the processor learn its branches. */
#define PASSES 3
#define N_RANDOM 100
#define MEMORY_TARGET_MB 16

typedef struct
{
  MrSetup *setup;
  MrPosition position;
  MrPlay play;
  MrReferee *referee; /* borrowed, where the set-up is not enough */
} Sample;

/* In microseconds. */
typedef struct
{
  double median;
  double mean;
  double slowest;
} Summary;

typedef double (*Timer) (Sample *sample, guint mode);

static double
get_cpu_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e6 + (double) time.tv_nsec / 1e3;
}

/* Reading this clock is a system call, which is a tenth of a typical solve. */
static double
get_time_since (double start)
{
  double end = get_cpu_time ();
  double overhead = G_MAXDOUBLE;

  for (guint i = 0; i < 3; i++)
    {
      double before = get_cpu_time ();
      double after = get_cpu_time ();

      overhead = MIN (overhead, after - before);
    }
  return MAX (end - start - overhead, 0);
}

static void
clear_sample (gpointer sample)
{
  mr_setup_unref (((Sample *) sample)->setup);
}

static GArray *
new_samples (void)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  g_array_set_clear_func (samples, clear_sample);
  return samples;
}

static GArray *
load_samples (gboolean only_free_jokers)
{
  g_autoptr (GPtrArray) cases = load_cases ("best-plays.jsonl");
  GArray *samples = new_samples ();

  for (guint i = 0; i < cases->len; i++)
    {
      g_autoptr (MrReferee) referee = referee_of_case (cases->pdata[i]);
      const MrSetup *setup = mr_referee_get_setup (referee);
      MrPosition position = position_of_case (cases->pdata[i]);

      if (!only_free_jokers
          || (position.opened && mr_setup_get_replacement (setup) == MR_REPLACEMENT_NOT_NEEDED))
        g_array_append_vals (samples, &(Sample){ mr_setup_copy (setup), position }, 1);
    }
  return samples;
}

static GArray *
deal_samples (const char *rules, guint table_tiles, guint rack_tiles)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  const MrSetup *setup = mr_referee_get_setup (referee);
  Recipe recipe = { table_tiles, rack_tiles, MR_N_NUMBERS, MR_N_COLORS, 50 };
  GArray *samples = new_samples ();
  MrRandom random = { table_tiles };

  while (samples->len < N_RANDOM)
    {
      MrPosition position = deal_position (setup, recipe, &random);

      if (position.table.all.len == table_tiles && position.rack.len == rack_tiles)
        g_array_append_vals (samples, &(Sample){ mr_setup_copy (setup), position }, 1);
    }
  return samples;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static Summary
summarize (double *times, guint count)
{
  double total = 0;

  qsort (times, count, sizeof *times, compare_times);
  for (guint i = 0; i < count; i++)
    total += times[i];
  return (Summary){ times[count / 2], total / count, times[count - 1] };
}

static Summary
print_summary (const char *name, Summary summary)
{
  printf ("  %-42s %10.1f %10.1f %10.1f\n", name, summary.median, summary.mean, summary.slowest);
  return summary;
}

static Summary
measure (const char *name, GArray *samples, Timer timer, guint mode)
{
  g_autofree double *times = g_new (double, samples->len);

  for (guint pass = 0; pass < PASSES; pass++)
    for (guint i = 0; i < samples->len; i++)
      {
        double time = timer (&g_array_index (samples, Sample, i), mode);

        times[i] = pass == 0 ? time : MIN (times[i], time);
      }
  return print_summary (name, summarize (times, samples->len));
}

static void
print_heading (const char *title)
{
  printf ("\n%-44s  median µs    mean µs slowest µs\n", title);
}

static void
print_ratio (const char *name, double ratio, double target)
{
  printf ("  %-42s %9.1f× (target %g×%s)\n", name, ratio, target, ratio < target ? ": MISSED" : "");
}

static double
time_solver (Sample *sample, guint flags)
{
  double start = get_cpu_time ();

  mr_solve_full (sample->setup, &sample->position, flags, NULL, NULL, &sample->play);
  return get_time_since (start);
}

#if HAVE_GLPK
/* Building the model is not counted. */
static double
time_programme (Sample *sample, guint presolve)
{
  g_autoptr (Programme) programme = programme_new (sample->setup, &sample->position);
  double start = get_cpu_time ();
  guint tiles;
  guint points;

  programme_solve (programme, presolve, &tiles, &points);

  double time = get_time_since (start);

  g_assert_cmpuint (tiles, ==, sample->play.played.len);
  g_assert_cmpuint (points, ==, sample->play.points);
  return time;
}

/* For each figure, GLPK gets the better of its two ways. Returns its mean. */
static double
compare_with_programme (GArray *samples, Summary quick, Summary whole)
{
  Summary plain = measure ("GLPK", samples, time_programme, FALSE);
  Summary presolved = measure ("GLPK with its presolver", samples, time_programme, TRUE);
  double mean = MIN (plain.mean, presolved.mean);

  print_ratio ("faster at the median", MIN (plain.median, presolved.median) / quick.median, 50);
  print_ratio ("faster in total", mean / quick.mean, 20);
  print_ratio ("faster on each side's slowest",
               MIN (plain.slowest, presolved.slowest) / quick.slowest, 5);
  print_ratio ("faster: whole answer, mean of all cases", mean / whole.mean, 1);
  return mean;
}
#endif

static double
time_referee (Sample *sample, guint flags)
{
  double start = get_cpu_time ();
  gboolean exact;

  mr_referee_search (sample->referee, &sample->position, NULL, NULL, &sample->play, &exact, NULL);

  double time = get_time_since (start);

  g_assert_true (exact);
  return time;
}

static MrReferee *
prepare (const char *name, const char *rules)
{
  MrReferee *referee = referee_of (rules);
  double start = get_cpu_time ();

  g_assert_true (mr_referee_prepare (referee, NULL, NULL));
  printf ("  %-42s %10.0f ms\n", name, get_time_since (start) / 1000);
  return referee;
}

/* The time includes the whole chain's ruling on the play, in Python. */
static void
bench_long_runs (double baseline)
{
  g_autoptr (GPtrArray) cases = load_cases ("house-rule-plays.jsonl");
  g_autoptr (GArray) samples = new_samples ();

  print_heading ("Under long-runs, a Python plugin");
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());

  g_autoptr (MrReferee) referee = prepare ("preparing", "{'long-runs': {}, 'joker-rearrange': {}}");

  g_object_unref (prepare ("preparing, six players, runs right round",
                           "{'long-runs': {}, 'six-players': {},"
                           " 'wrap-around': {'runs': 'right-round'}}"));
  for (guint i = 0; i < cases->len; i++)
    if (json_object_has_member (json_object_get_object_member (cases->pdata[i], "rules"),
                                "long-runs"))
      g_array_append_vals (samples,
                           &(Sample){ mr_setup_copy (mr_referee_get_setup (referee)),
                                      position_of_case (cases->pdata[i]), .referee = referee },
                           1);

  double mean = measure ("whole answer", samples, time_referee, 0).mean;

  if (baseline > 0)
    printf ("  %-42s %9.2f× (target at most 3×%s)\n", "mean, against GLPK's above", mean / baseline,
            mean > 3 * baseline ? ": MISSED" : "");
}

static void
bench_cases (void)
{
  g_autoptr (GArray) all = load_samples (FALSE);
  g_autoptr (GArray) free_jokers = load_samples (TRUE);

  print_heading ("All cases");
  G_GNUC_UNUSED Summary whole = measure ("whole answer", all, time_solver, MR_SOLVE_DEFAULT);

  print_heading ("Opened joker-rearrange cases");
  measure ("whole answer", free_jokers, time_solver, MR_SOLVE_DEFAULT);
  G_GNUC_UNUSED Summary quick =
      measure ("tiles and points", free_jokers, time_solver, MR_SOLVE_ANY_TABLE);

#if HAVE_GLPK
  bench_long_runs (compare_with_programme (free_jokers, quick, whole));
#else
  printf ("  Built without GLPK (libglpk-dev), so there is no baseline.\n");
  bench_long_runs (0);
#endif
}

static char *
run_peer (const char *program, GArray *samples)
{
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) peer = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, program, NULL);
  char *output = NULL;

  g_assert_no_error (error);
  for (guint i = 0; i < samples->len * PASSES; i++)
    {
      const MrPosition *position = &g_array_index (samples, Sample, i % samples->len).position;
      g_autofree char *table = mr_tiles_to_string (&position->table.all);
      g_autofree char *rack = mr_tiles_to_string (&position->rack);

      g_string_append_printf (input, "%s ; %s\n", table, rack);
    }
  g_subprocess_communicate_utf8 (peer, input->str, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  return output;
}

static Summary
measure_peer (const char *program, GArray *samples)
{
  g_autofree char *output = run_peer (program, samples);
  g_autofree double *times = g_new (double, samples->len);
  char *rest = output;

  for (guint pass = 0; pass < PASSES; pass++)
    for (guint i = 0; i < samples->len; i++)
      {
        guint64 points = g_ascii_strtoull (rest, &rest, 10);
        double time = g_ascii_strtod (rest, &rest);

        g_assert_cmpuint (points, ==, g_array_index (samples, Sample, i).play.points);
        times[i] = pass == 0 ? time : MIN (times[i], time);
      }
  return print_summary ("peer", summarize (times, samples->len));
}

static void
bench_without_jokers (guint table_tiles)
{
  g_autoptr (GArray) samples = deal_samples ("{'deal': {'jokers': '0'}}", table_tiles, 14);
  g_autofree char *title = g_strdup_printf ("No jokers, table of %u, rack of 14", table_tiles);
  const char *program = g_getenv ("MELDRACK_PEER");

  print_heading (title);

  Summary ours =
      measure ("most points", samples, time_solver, MR_SOLVE_ANY_TABLE | MR_SOLVE_POINTS_FIRST);

  if (program == NULL)
    printf ("  MELDRACK_PEER is not set, so there is no peer.\n");
  else
    {
      Summary peer = measure_peer (program, samples);

      print_ratio ("faster at the median", peer.median / ours.median, 3);
      print_ratio ("faster in total", peer.mean / ours.mean, 3);
    }
}

/* getrusage() would start from the peak of the program that launched this one. */
static double
get_peak_megabytes (void)
{
  static const char field[] = "VmHWM:";
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));

  const char *line = strstr (status, field);

  g_assert_nonnull (line);
  return g_ascii_strtod (line + strlen (field), NULL) / 1024;
}

/* These are the hungriest positions, and come first so that nothing else has raised the peak. */
static void
bench_large_positions (void)
{
  static const struct
  {
    const char *name;
    const char *rules;
    guint table_tiles;
    guint rack_tiles;
  } kinds[] = {
    { "standard, table 50, rack 50", "{}", 50, 50 },
    { "standard, table 80, rack 14", "{}", 80, 14 },
    { "right round, table 80, rack 14", "{'wrap-around': {'runs': 'right-round'}}", 80, 14 },
    { "six players, table 100, rack 50", "{'six-players': {}}", 100, 50 },
    { "six players, table 120, rack 14", "{'six-players': {}}", 120, 14 },
  };
  double before = get_peak_megabytes ();

  print_heading ("Large positions, whole answer");
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GArray) samples =
          deal_samples (kinds[i].rules, kinds[i].table_tiles, kinds[i].rack_tiles);

      measure (kinds[i].name, samples, time_solver, MR_SOLVE_DEFAULT);
    }

  double growth = get_peak_megabytes () - before;

  printf ("  Peak memory grew by %.1f MB (target under %d MB%s)\n", growth, MEMORY_TARGET_MB,
          growth >= MEMORY_TARGET_MB ? ": MISSED" : "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  bench_large_positions ();
  bench_cases ();
  bench_without_jokers (50);
  bench_without_jokers (80);
  return 0;
}
