/* A game in a process of its own plays through full disks, deleted folders, kills and a second
 * game. Every turn that it reported saved must open, and it must have reported any other. */

#include "mr-files.h"
#include "store-support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum
{
  ORDER_TURN,
  ORDER_LIMIT, /* the size at which writing a file fails */
  ORDER_QUIT,
} OrderKind;

typedef struct
{
  OrderKind kind;
  rlim_t limit;
} Order;

typedef struct
{
  guint turns;
  gboolean saved;  /* as a network host would be told */
  gboolean notice; /* as the player would be told */
} Report;

typedef struct
{
  GRand *random;
  guint64 seed;
  MrMatch *reference;
  pid_t game;
  int orders;
  int reports;

  guint played;
  guint promised;   /* the turns that were reported saved */
  gboolean deleted; /* since that report */
  guint n_unsaved, n_rewritten, n_refused, n_finished;
} Storm;

static MrMatch *
new_match (guint64 seed)
{
  return match_new ("booklet", 2, 3, seed);
}

G_NORETURN static void
run_game (guint64 seed, int orders, int reports)
{
  g_autoptr (GFile) folder = mr_archive_find_unfinished ();
  MrSavedMatch *saved = folder != NULL ? load_file (folder) : NULL;
  MrMatch *match = saved != NULL ? mr_saved_match_get_match (saved) : new_match (seed);
  MrAutosaver *autosaver = saved != NULL ? resume (saved) : mr_autosaver_new (match);
  Order order = { ORDER_LIMIT, RLIM_INFINITY };

  (void) signal (SIGXFSZ, SIG_IGN);
  do
    {
      Report report = { 0 };

      if (order.kind == ORDER_LIMIT)
        g_assert_no_errno (
            setrlimit (RLIMIT_FSIZE, &(struct rlimit){ order.limit, RLIM_INFINITY }));
      if (order.kind == ORDER_TURN)
        take_turns (match, 1);
      mr_autosaver_queue (autosaver);
      report.saved = order.kind == ORDER_QUIT ? mr_autosaver_flush (autosaver, NULL)
                                              : wait_for_disk (autosaver, NULL);
      report.turns = count_turns (match);
      report.notice = mr_autosaver_get_problem (autosaver) != NULL;
      g_assert_true (write (reports, &report, sizeof report) == sizeof report);
    }
  while (order.kind != ORDER_QUIT && read (orders, &order, sizeof order) == sizeof order);
  _exit (0);
}

static MrSavedMatch *
load_latest (void)
{
  g_autoptr (GPtrArray) listed = mr_archive_list (NULL);

  g_assert_cmpuint (listed->len, <=, 1);
  return listed->len == 0 ? NULL : load_file (((MrSummary *) listed->pdata[0])->file);
}

/* Returns how many turns are on the disk. */
static guint
check_disk (Storm *self)
{
  g_autoptr (MrSavedMatch) saved = load_latest ();
  guint turns = saved != NULL ? count_turns (mr_saved_match_get_match (saved)) : 0;

  g_assert_cmpuint (turns, >=, self->promised);
  if (saved != NULL)
    {
      g_assert_null (mr_saved_match_dup_warning (saved));
      assert_match_begins (self->reference, mr_saved_match_get_match (saved));
    }
  return turns;
}

static void
give_order (Storm *self, OrderKind kind, rlim_t limit)
{
  g_assert_true (write (self->orders, &(Order){ kind, limit }, sizeof (Order)) == sizeof (Order));
}

static Report
read_report (Storm *self)
{
  Report report;

  g_assert_true (read (self->reports, &report, sizeof report) == sizeof report);
  self->played = report.turns;
  return report;
}

static void
check_report (Storm *self)
{
  Report report = read_report (self);

  g_assert_false (report.saved && report.notice);
  self->n_unsaved += report.notice;
  if (!report.notice)
    {
      self->n_rewritten += self->deleted;
      self->promised = report.turns;
      self->deleted = FALSE;
    }
  if (!self->deleted)
    check_disk (self);
}

static void
start_game (Storm *self)
{
  int orders[2], reports[2];

  g_assert_no_errno (pipe (orders));
  g_assert_no_errno (pipe (reports));
  self->game = fork ();
  g_assert_no_errno (self->game);
  if (self->game == 0)
    {
      close (orders[1]);
      run_game (self->seed, orders[0], reports[1]);
    }
  close (orders[0]);
  close (reports[1]);
  self->orders = orders[1];
  self->reports = reports[0];
  check_report (self);
}

static void
start_afresh (Storm *self)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();

  delete_tree (archive, TRUE);
  g_clear_object (&self->reference);
  self->reference = new_match (++self->seed);
  take_turns (self->reference, G_MAXUINT);
  self->promised = 0;
  self->deleted = FALSE;
  start_game (self);
}

static void
end_game (Storm *self)
{
  int status;

  kill (self->game, SIGKILL);
  waitpid (self->game, &status, 0);
  g_assert_true (WIFSIGNALED (status) ? WTERMSIG (status) == SIGKILL : WEXITSTATUS (status) == 0);
  close (self->orders);
  close (self->reports);
}

/* A match that was deleted, and could not be written again, is beyond help. */
static void
restart_game (Storm *self)
{
  end_game (self);
  if (self->deleted || check_disk (self) == count_turns (self->reference))
    start_afresh (self);
  else
    start_game (self);
}

static void
delete_something (Storm *self)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autoptr (GFile) data = g_file_get_parent (archive);
  g_autoptr (GFile) folder = mr_archive_find_unfinished ();
  int what = g_rand_int_range (self->random, 0, 3);
  gboolean during_a_save = g_rand_boolean (self->random);

  /* A finished match may be thrown away for good. */
  if (folder == NULL || self->played + 1 >= count_turns (self->reference))
    return;
  if (during_a_save)
    {
      give_order (self, ORDER_TURN, 0);
      g_usleep (g_rand_int_range (self->random, 0, 1500));
    }
  delete_tree (what == 0 ? data : folder, what != 1);
  if (during_a_save)
    read_report (self);
  self->deleted = TRUE;
}

static void
be_second_game (Storm *self)
{
  g_autoptr (GFile) folder = self->deleted ? NULL : mr_archive_find_unfinished ();
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    return;

  g_autoptr (MrSavedMatch) saved = load_file (folder);

  g_assert_null (mr_autosaver_resume (saved, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  self->n_refused++;
}

static void
blow (Storm *self)
{
  int event = g_rand_int_range (self->random, 0, 20);

  if (event < 12)
    {
      give_order (self, ORDER_TURN, 0);
      check_report (self);
    }
  else if (event < 15)
    {
      give_order (self, ORDER_LIMIT,
                  event == 12 ? (rlim_t) g_rand_int_range (self->random, 0, 6000) : RLIM_INFINITY);
      check_report (self);
    }
  else if (event == 15)
    delete_something (self);
  else if (event == 16)
    be_second_game (self);
  else if (event == 17)
    {
      give_order (self, ORDER_QUIT, 0);
      check_report (self);
      restart_game (self);
    }
  else if (!self->deleted)
    {
      give_order (self, ORDER_TURN, 0);
      g_usleep (g_rand_int_range (self->random, 0, 2000));
      restart_game (self);
    }
  if (self->promised == count_turns (self->reference))
    {
      self->n_finished++;
      restart_game (self);
    }
}

static void
test_storm (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  Storm self = { random };
  guint n_events = g_test_thorough () ? 20000 : 400;

  start_afresh (&self);
  for (guint i = 0; i < n_events; i++)
    blow (&self);
  end_game (&self);
  g_object_unref (self.reference);
  g_test_message ("%u events: %u notices of unsaved turns, %u matches written again, %u second "
                  "games refused, %u matches finished",
                  n_events, self.n_unsaved, self.n_rewritten, self.n_refused, self.n_finished);
  g_assert_cmpuint (self.n_unsaved, >, 0);
  g_assert_cmpuint (self.n_rewritten, >, 0);
  g_assert_cmpuint (self.n_refused, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/autosave/storm", test_storm);
  return g_test_run ();
}
