#include "config.h"

#include "mr-rules-trial.h"

#include "mr-rules-rows.h"
#include "mr-simulation.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define ROUNDS 200
#define STANDARD_SEATS 4
/* Fixed, so that a change in the figures comes from a change in the rules. */
#define SEED 1
#define PROGRESS_INTERVAL_MS 100

enum
{
  THESE_RULES,
  STANDARD_RULES,
  N_SIDES
};

typedef struct
{
  MrReferee *referees[N_SIDES];
  MrTally tallies[N_SIDES];
  guint n_seats;
  int rounds_played; /* atomic */
} Job;

struct _MrRulesTrial
{
  GtkBox parent_instance;

  MrRules *rules;
  GTask *task; /* the trial under way, or NULL */
  guint progress_source;

  GtkLabel *explanation;
  GtkWidget *seats_row;
  GtkWidget *seats;
  GtkWidget *button;
  GtkWidget *progress;
  AdwBin *result;
};

G_DEFINE_FINAL_TYPE (MrRulesTrial, mr_rules_trial, GTK_TYPE_BOX)

static void
job_free (Job *job)
{
  for (guint side = 0; side < N_SIDES; side++)
    g_clear_object (&job->referees[side]);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
count_round (MrRound *round, guint index, const guint *players, gpointer user_data)
{
  g_atomic_int_inc (&((Job *) user_data)->rounds_played);
}

static void
play_rounds (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MrSimulation simulation = { .n_seats = job->n_seats,
                              .rounds = ROUNDS,
                              .seed = SEED,
                              .on_round = count_round,
                              .user_data = job };
  GError *error = NULL;

  for (guint seat = 0; seat < job->n_seats; seat++)
    simulation.levels[seat] = MR_LEVEL_DEFAULT;
  for (guint side = 0; side < N_SIDES; side++)
    if (!mr_simulation_run (&simulation, job->referees[side], cancellable, &job->tallies[side],
                            &error))
      {
        g_task_return_error (task, error);
        return;
      }
  g_task_return_boolean (task, TRUE);
}

static void
attach_label (GtkGrid *grid, const char *text, const char *css_class, int column, int row)
{
  GtkWidget *label = mr_label_new (text, css_class);

  if (column == 0)
    gtk_widget_set_hexpand (label, TRUE);
  else
    g_object_set (label, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "wrap-mode", PANGO_WRAP_WORD,
                  NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
attach_side (GtkGrid *grid, int column, const char *title, const MrTally *tally)
{
  g_autofree char *length = g_strdup_printf ("%.1f", mr_tally_get_round_length (tally));
  g_autofree char *opening = g_strdup_printf ("%.1f", mr_tally_get_turns_to_open (tally));
  /* Translators: a percentage. Write %% for the percent sign. */
  g_autofree char *blocked =
      g_strdup_printf (_ ("%.0f%%"), 100 * mr_tally_get_blocked_share (tally));

  attach_label (grid, title, "heading", column, 0);
  attach_label (grid, length, "numeric", column, 1);
  attach_label (grid, tally->openings > 0 ? opening : "–", "numeric", column, 2);
  attach_label (grid, blocked, "numeric", column, 3);
}

static GtkWidget *
build_result (const Job *job)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 18, "margin-start", 12,
                    "margin-end", 12, "margin-top", 12, "margin-bottom", 12, NULL);
  GtkWidget *card = g_object_new (ADW_TYPE_BIN, "child", grid, NULL);

  attach_label (grid, _ ("Turns in a round"), NULL, 0, 1);
  attach_label (grid, _ ("A player’s turns until opening"), NULL, 0, 2);
  attach_label (grid, _ ("Blocked rounds"), NULL, 0, 3);
  attach_side (grid, 1, _ ("These Rules"), &job->tallies[THESE_RULES]);
  /* Translators: a column heading, for the standard rules. */
  attach_side (grid, 2, C_ ("rules", "Standard"), &job->tallies[STANDARD_RULES]);
  gtk_widget_add_css_class (card, "card");
  return card;
}

static void
show_state (MrRulesTrial *self)
{
  gboolean running = self->task != NULL;

  gtk_button_set_label (GTK_BUTTON (self->button),
                        running ? _ ("_Cancel") : _ ("_Try These Rules"));
  mr_widget_set_css_class (self->button, "suggested-action", !running);
  gtk_widget_set_sensitive (self->seats, !running);
  gtk_widget_set_visible (self->progress, running);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
}

static void
stop (MrRulesTrial *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  adw_bin_set_child (self->result, NULL);
  show_state (self);
}

static gboolean
show_progress (gpointer user_data)
{
  MrRulesTrial *self = user_data;
  Job *job = g_task_get_task_data (self->task);

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 g_atomic_int_get (&job->rounds_played)
                                     / (double) (N_SIDES * ROUNDS));
  return G_SOURCE_CONTINUE;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GtkWidget *outcome;

  /* Then the widget may have gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  outcome = g_task_propagate_boolean (G_TASK (result), &error)
                ? build_result (g_task_get_task_data (G_TASK (result)))
                : mr_label_new (error->message, "error");
  stop (user_data);
  adw_bin_set_child (MR_RULES_TRIAL (user_data)->result, outcome);
}

static gboolean
start (MrRulesTrial *self, GError **error)
{
  g_autoptr (MrRules) standard = mr_rules_new ();
  const MrRules *rules[N_SIDES] = { self->rules, standard };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (Job) job = g_new0 (Job, 1);

  job->n_seats = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->seats));
  for (guint side = 0; side < N_SIDES; side++)
    {
      job->referees[side] = mr_referee_new (rules[side], error);
      if (job->referees[side] == NULL)
        return FALSE;
    }
  self->task = g_task_new (NULL, cancellable, on_finished, self);
  g_task_set_task_data (self->task, g_steal_pointer (&job), (GDestroyNotify) job_free);
  g_task_run_in_thread (self->task, play_rounds);
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_state (self);
  return TRUE;
}

static void
on_clicked (MrRulesTrial *self)
{
  gboolean was_running = self->task != NULL;
  g_autoptr (GError) error = NULL;

  stop (self);
  if (!was_running && !start (self, &error))
    adw_bin_set_child (self->result, mr_label_new (error->message, "error"));
}

static void
mr_rules_trial_unroot (GtkWidget *widget)
{
  stop (MR_RULES_TRIAL (widget));
  GTK_WIDGET_CLASS (mr_rules_trial_parent_class)->unroot (widget);
}

static void
mr_rules_trial_finalize (GObject *object)
{
  mr_rules_free (MR_RULES_TRIAL (object)->rules);
  G_OBJECT_CLASS (mr_rules_trial_parent_class)->finalize (object);
}

static void
mr_rules_trial_class_init (MrRulesTrialClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_rules_trial_finalize;
  widget_class->unroot = mr_rules_trial_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/rules/mr-rules-trial.ui");
  gtk_widget_class_bind_template_child (widget_class, MrRulesTrial, explanation);
  gtk_widget_class_bind_template_child (widget_class, MrRulesTrial, seats_row);
  gtk_widget_class_bind_template_child (widget_class, MrRulesTrial, button);
  gtk_widget_class_bind_template_child (widget_class, MrRulesTrial, progress);
  gtk_widget_class_bind_template_child (widget_class, MrRulesTrial, result);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
mr_rules_trial_init (MrRulesTrial *self)
{
  g_autofree char *explanation = g_strdup_printf (
      g_dngettext (
          GETTEXT_PACKAGE,
          "The computer plays %u round by these rules and as many by the standard ones, and compares the averages.",
          "The computer plays %u rounds by these rules and as many by the standard ones, and compares the averages.",
          ROUNDS),
      ROUNDS);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->explanation, explanation);
  self->rules = mr_rules_new ();
  self->seats = mr_rules_row_add_control (self->seats_row,
                                          mr_rules_spin_button_new (MR_MIN_SEATS, STANDARD_SEATS));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->seats), STANDARD_SEATS);
  g_signal_connect_swapped (self->seats, "value-changed", G_CALLBACK (stop), self);
  show_state (self);
}

void
mr_rules_trial_set_rules (MrRulesTrial *self, const MrRules *rules)
{
  stop (self);
  mr_rules_free (self->rules);
  self->rules = mr_rules_copy (rules);
}
