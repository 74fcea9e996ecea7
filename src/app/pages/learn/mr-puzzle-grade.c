/* The puzzles of one grade, and which of them are solved. */

#include "config.h"

#include "mr-learn-private.h"
#include "mr-progress.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrPuzzleGrade, mr_puzzle_grade, MR, PUZZLE_GRADE, GtkBox)

struct _MrPuzzleGrade
{
  GtkBox parent_instance;

  guint grade;
  GtkStringList *ids; /* owned by the flow box */
  GtkLabel *title;
  GtkLabel *count;
  GtkLabel *description;
  GtkFlowBox *puzzles;
  AdwActionRow *endless;
};

G_DEFINE_FINAL_TYPE (MrPuzzleGrade, mr_puzzle_grade, GTK_TYPE_BOX)

static void
update_button (GtkWidget *button, MrSolved solved)
{
  const char *states[] = {
    /* Translators: said of a puzzle, as are "Solved" and "Solved with hints". */
    [MR_UNSOLVED] = _ ("Not solved"),
    [MR_SOLVED_WITH_HINTS] = _ ("Solved with hints"),
    [MR_SOLVED] = _ ("Solved"),
  };
  GtkWidget *mark = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)));

  mr_widget_set_css_class (button, "solved", solved != MR_UNSOLVED);
  gtk_widget_set_visible (mark, solved != MR_UNSOLVED);
  gtk_image_set_from_icon_name (GTK_IMAGE (mark), solved == MR_SOLVED ? "starred-symbolic"
                                                                      : "object-select-symbolic");
  gtk_widget_set_tooltip_text (button, solved != MR_UNSOLVED ? states[solved] : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  states[solved], -1);
}

static void
update (MrPuzzleGrade *self)
{
  MrProgress *progress = mr_progress_get_default ();
  guint n_endless = mr_progress_get_endless (progress, self->grade);
  guint n_puzzles = g_list_model_get_n_items (G_LIST_MODEL (self->ids));
  guint n_solved = 0;

  for (guint i = 0; i < n_puzzles; i++)
    {
      MrSolved solved =
          mr_progress_get_solved (progress, gtk_string_list_get_string (self->ids, i));

      update_button (
          gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->puzzles, i)),
          solved);
      n_solved += solved != MR_UNSOLVED;
    }

  g_autofree char *count = g_strdup_printf (
      /* Translators: counts puzzles, as does "%u solved". */
      ngettext ("%1$u of %2$u solved", "%1$u of %2$u solved", n_solved), n_solved, n_puzzles);
  g_autofree char *endless =
      g_strdup_printf (ngettext ("%u solved", "%u solved", n_endless), n_endless);

  gtk_label_set_text (self->count, count);
  adw_action_row_set_subtitle (self->endless, n_endless > 0 ? endless : "");
}

static GtkWidget *
new_button (guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name = g_strdup_printf (_ ("Puzzle %u"), index + 1);
  GtkWidget *face = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, NULL);

  gtk_box_append (GTK_BOX (face), gtk_label_new (number));
  gtk_box_append (GTK_BOX (face), mr_learn_icon_new (NULL, NULL));
  gtk_widget_add_css_class (button, "puzzle");
  mr_widget_set_label (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "puzzles.shipped");
  return button;
}

static GtkWidget *
new_puzzle (gpointer id, gpointer unused)
{
  guint index = 0;

  while (!g_str_equal (mr_puzzle_get_shipped (index)->id, gtk_string_object_get_string (id)))
    index++;
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", new_button (index),
                       NULL);
}

static void
mr_puzzle_grade_class_init (MrPuzzleGradeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MR_TYPE_LINK_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-puzzle-grade.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPuzzleGrade, title);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzleGrade, count);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzleGrade, description);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzleGrade, puzzles);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzleGrade, endless);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
mr_puzzle_grade_init (MrPuzzleGrade *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mr_puzzle_grade_new (guint grade)
{
  MrPuzzleGrade *self = g_object_new (mr_puzzle_grade_get_type (), NULL);
  g_autoptr (GtkStringList) ids = gtk_string_list_new (NULL);

  for (guint i = 0; i < mr_puzzle_count_shipped (); i++)
    if (mr_puzzle_get_shipped (i)->grade == grade)
      gtk_string_list_append (ids, mr_puzzle_get_shipped (i)->id);

  self->grade = grade;
  self->ids = ids;
  gtk_label_set_text (self->title, mr_puzzle_grade_get_title (grade));
  gtk_label_set_text (self->description, mr_puzzle_grade_get_description (grade));
  gtk_flow_box_bind_model (self->puzzles, G_LIST_MODEL (ids), new_puzzle, NULL, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->endless), "u", grade);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->endless), "puzzles.endless");
  return GTK_WIDGET (self);
}
