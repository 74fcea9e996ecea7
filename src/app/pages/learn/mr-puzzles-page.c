/* The puzzles to choose from, and how far the player has come. */

#include "config.h"

#include "mr-learn-private.h"
#include "mr-progress.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrPuzzlesPage, mr_puzzles_page, MR, PUZZLES_PAGE, MrPage)

struct _MrPuzzlesPage
{
  MrPage parent_instance;

  MrProgress *progress;
  GtkWidget *problem;
  AdwActionRow *daily;
  GtkLabel *problem_text;
  GtkBox *grades;
};

G_DEFINE_FINAL_TYPE (MrPuzzlesPage, mr_puzzles_page, MR_TYPE_PAGE)

static void
update_daily (MrPuzzlesPage *self)
{
  GDate today = mr_puzzle_get_today ();
  g_autofree char *id = mr_puzzle_dup_daily_id (&today);
  guint streak = mr_progress_count_streak (self->progress, &today);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Solved %u day in a row", "Solved %u days in a row", streak), streak);

  if (mr_progress_get_solved (self->progress, id) == MR_UNSOLVED)
    adw_action_row_set_subtitle (self->daily, _ ("The same for everyone, each day"));
  else
    adw_action_row_set_subtitle (self->daily, streak > 1 ? text : _ ("Solved"));
}

static void
update (MrPuzzlesPage *self)
{
  const char *problem = mr_progress_get_problem (self->progress);

  gtk_widget_set_visible (self->problem, problem != NULL);
  gtk_label_set_text (self->problem_text, problem != NULL ? problem : "");
  update_daily (self);
}

static void
open_shipped (GtkWidget *widget, const char *action, GVariant *index)
{
  mr_learn_push (widget, mr_puzzle_page_new_shipped (g_variant_get_uint32 (index)));
}

static void
open_endless (GtkWidget *widget, const char *action, GVariant *grade)
{
  mr_learn_push (widget, mr_puzzle_page_new_endless (g_variant_get_uint32 (grade)));
}

static void
start_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPuzzlesPage *self = MR_PUZZLES_PAGE (widget);
  g_autoptr (GError) error = NULL;

  mr_progress_start_again (self->progress, &error);
  mr_learn_report_unsaved (widget, error);
  update (self);
}

static void
mr_puzzles_page_class_init (MrPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "puzzles.shipped", "u", open_shipped);
  gtk_widget_class_install_action (widget_class, "puzzles.endless", "u", open_endless);
  gtk_widget_class_install_action (widget_class, "puzzles.start-again", NULL, start_again);

  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_LINK_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-puzzles-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlesPage, problem);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlesPage, problem_text);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlesPage, daily);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlesPage, grades);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
mr_puzzles_page_init (MrPuzzlesPage *self)
{
  g_autoptr (MrRules) chosen = mr_puzzle_dup_rules ();
  g_autoptr (MrRules) rules = mr_rules_resolve (chosen, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->progress = mr_progress_get_default ();
  for (guint grade = 1; grade <= MR_PUZZLE_N_GRADES; grade++)
    gtk_box_append (self->grades, mr_puzzle_grade_new (grade));
  if (rules != NULL)
    mr_learn_name_rules (MR_PAGE (self), rules);
  update (self);
}

MrPage *
mr_puzzles_page_new (void)
{
  return g_object_new (mr_puzzles_page_get_type (), NULL);
}
