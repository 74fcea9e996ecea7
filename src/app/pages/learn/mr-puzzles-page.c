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
  GPtrArray *buttons; /* one for each shipped puzzle */
  GtkLabel *counts[MR_PUZZLE_N_GRADES];
  AdwActionRow *endless[MR_PUZZLE_N_GRADES];
};

G_DEFINE_FINAL_TYPE (MrPuzzlesPage, mr_puzzles_page, MR_TYPE_PAGE)

static GDate
get_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  return today;
}

static void
update_daily (MrPuzzlesPage *self)
{
  GDate today = get_today ();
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
update_grade (MrPuzzlesPage *self, guint grade)
{
  guint n_endless = mr_progress_get_endless (self->progress, grade);
  guint n_puzzles = 0, n_solved = 0;

  for (guint i = 0; i < self->buttons->len; i++)
    if (mr_puzzle_get_shipped (i)->grade == grade)
      {
        MrSolved solved = mr_progress_get_solved (self->progress, mr_puzzle_get_shipped (i)->id);

        update_button (self->buttons->pdata[i], solved);
        n_solved += solved != MR_UNSOLVED;
        n_puzzles++;
      }

  g_autofree char *count = g_strdup_printf (
      /* Translators: counts puzzles, as does "%u solved". */
      ngettext ("%1$u of %2$u solved", "%1$u of %2$u solved", n_solved), n_solved, n_puzzles);
  g_autofree char *endless =
      g_strdup_printf (ngettext ("%u solved", "%u solved", n_endless), n_endless);

  gtk_label_set_text (self->counts[grade - 1], count);
  adw_action_row_set_subtitle (self->endless[grade - 1], n_endless > 0 ? endless : "");
}

static void
update (MrPuzzlesPage *self)
{
  gtk_widget_set_visible (self->problem, mr_progress_get_problem (self->progress) != NULL);
  update_daily (self);
  for (guint grade = 1; grade <= MR_PUZZLE_N_GRADES; grade++)
    update_grade (self, grade);
}

static void
open_daily (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GDate today = get_today ();

  mr_learn_push (widget, mr_puzzle_page_new_daily (&today));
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

static GtkWidget *
new_problem (MrPuzzlesPage *self)
{
  GtkWidget *card = mr_learn_card_new ();
  GtkWidget *button = mr_button_new (_ ("Start Again"), "puzzles.start-again", NULL);

  gtk_widget_set_halign (button, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (card),
                  mr_learn_heading_new (_ ("Progress Is Not Being Saved"), "heading"));
  gtk_box_append (GTK_BOX (card), mr_learn_notice_new (mr_progress_get_problem (self->progress)));
  gtk_box_append (GTK_BOX (card), button);
  return card;
}

static GtkWidget *
new_daily (MrPuzzlesPage *self)
{
  GtkWidget *list = mr_learn_list_new ();

  self->daily = ADW_ACTION_ROW (mr_link_row_new (_ ("Daily Puzzle"), NULL, "puzzles.daily"));
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->daily));
  return list;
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
new_buttons (MrPuzzlesPage *self, guint grade)
{
  GtkWidget *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 3, "max-children-per-line", 9, NULL);

  gtk_widget_add_css_class (flow, "puzzles");
  for (guint i = 0; i < self->buttons->len; i++)
    if (mr_puzzle_get_shipped (i)->grade == grade)
      {
        self->buttons->pdata[i] = new_button (i);
        gtk_flow_box_append (GTK_FLOW_BOX (flow), self->buttons->pdata[i]);
        gtk_widget_set_focusable (gtk_widget_get_parent (self->buttons->pdata[i]), FALSE);
      }
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, "child",
                       flow, NULL);
}

static GtkWidget *
new_grade (MrPuzzlesPage *self, guint grade)
{
  g_autofree char *action = g_strdup_printf ("puzzles.endless(uint32 %u)", grade);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = mr_learn_heading_new (mr_puzzle_grade_get_title (grade), "heading");
  GtkWidget *count = mr_label_new ("", "dim-label");
  GtkWidget *endless = mr_link_row_new (_ ("Endless Puzzles"), NULL, action);
  GtkWidget *list = mr_learn_list_new ();

  self->counts[grade - 1] = GTK_LABEL (count);
  self->endless[grade - 1] = ADW_ACTION_ROW (endless);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (top), title);
  gtk_box_append (GTK_BOX (top), count);
  gtk_list_box_append (GTK_LIST_BOX (list), new_buttons (self, grade));
  gtk_list_box_append (GTK_LIST_BOX (list), endless);
  gtk_box_append (GTK_BOX (box), top);
  gtk_box_append (GTK_BOX (box),
                  mr_label_new (mr_puzzle_grade_get_description (grade), "dim-label"));
  gtk_box_append (GTK_BOX (box), list);
  return box;
}

static void
mr_puzzles_page_finalize (GObject *object)
{
  g_ptr_array_unref (MR_PUZZLES_PAGE (object)->buttons);
  G_OBJECT_CLASS (mr_puzzles_page_parent_class)->finalize (object);
}

static void
mr_puzzles_page_class_init (MrPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_puzzles_page_finalize;
  gtk_widget_class_install_action (widget_class, "puzzles.daily", NULL, open_daily);
  gtk_widget_class_install_action (widget_class, "puzzles.shipped", "u", open_shipped);
  gtk_widget_class_install_action (widget_class, "puzzles.endless", "u", open_endless);
  gtk_widget_class_install_action (widget_class, "puzzles.start-again", NULL, start_again);
}

static void
mr_puzzles_page_init (MrPuzzlesPage *self)
{
  g_autoptr (MrRules) chosen = mr_puzzle_dup_rules ();
  g_autoptr (MrRules) rules = mr_rules_resolve (chosen, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  self->progress = mr_progress_get_default ();
  self->buttons = g_ptr_array_new ();
  g_ptr_array_set_size (self->buttons, mr_puzzle_count_shipped ());
  self->problem = new_problem (self);
  gtk_box_append (GTK_BOX (box), self->problem);
  gtk_box_append (GTK_BOX (box), new_daily (self));
  for (guint grade = 1; grade <= MR_PUZZLE_N_GRADES; grade++)
    gtk_box_append (GTK_BOX (box), new_grade (self, grade));
  mr_page_set_title (MR_PAGE (self), _ ("Puzzles"));
  if (rules != NULL)
    mr_learn_name_rules (MR_PAGE (self), rules);
  mr_page_set_content (MR_PAGE (self), mr_column_new (box, MR_LEARN_WIDTH));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
}

MrPage *
mr_puzzles_page_new (void)
{
  return g_object_new (mr_puzzles_page_get_type (), NULL);
}
