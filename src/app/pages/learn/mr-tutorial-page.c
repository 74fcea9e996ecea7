#include "config.h"

#include "mr-announce.h"
#include "mr-learn-private.h"
#include "mr-lesson.h"
#include "mr-play-area.h"
#include "mr-progress.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrTutorialPage, mr_tutorial_page, MR, TUTORIAL_PAGE, MrPage)

struct _MrTutorialPage
{
  MrPage parent_instance;

  guint lesson;
  MrPosition position;
  GtkProgressBar *progress;
  GtkLabel *task;
  MrPlayArea *area;
  GtkWidget *skip;
};

G_DEFINE_FINAL_TYPE (MrTutorialPage, mr_tutorial_page, MR_TYPE_PAGE)

static void
show_status (MrTutorialPage *self, GtkWidget *status)
{
  self->lesson = mr_n_lessons;
  gtk_widget_set_visible (self->skip, FALSE);
  mr_page_set_title (MR_PAGE (self), _ ("Tutorial"));
  mr_page_set_subtitle (MR_PAGE (self), NULL);
  mr_page_set_content (MR_PAGE (self), status);
}

static void
show_end (MrTutorialPage *self)
{
  const char *text = _ ("Press F1 at any time for the guides to jokers, strategy and scoring.");
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (buttons), mr_learn_pill_new (_ ("Done"), "win.back", TRUE));
  gtk_box_append (GTK_BOX (buttons), mr_learn_pill_new (_ ("Puzzles"), "learn.puzzles", FALSE));
  show_status (
      self, mr_learn_status_new ("emblem-ok-symbolic", _ ("You Are Ready to Play"), text, buttons));
  gtk_widget_grab_focus (gtk_widget_get_first_child (buttons));
  mr_announce (GTK_WIDGET (self), _ ("You Are Ready to Play"), FALSE);
}

static void
show_lesson (MrTutorialPage *self)
{
  const MrLesson *lesson = &mr_lessons[self->lesson];
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReferee) referee = mr_guide_new_referee (lesson->move.claims[0].rules, &error);
  g_autofree char *place =
      g_strdup_printf (_ ("Lesson %1$u of %2$u"), self->lesson + 1, mr_n_lessons);
  MrTable solution;

  if (referee == NULL)
    {
      show_status (self, mr_learn_unavailable_new (error));
      return;
    }
  mr_guide_move_read (&lesson->move, &self->position, &solution);
  mr_page_set_title (MR_PAGE (self), _ (lesson->title));
  mr_page_set_subtitle (MR_PAGE (self), place);
  gtk_label_set_text (self->task, _ (lesson->task));
  gtk_progress_bar_set_fraction (self->progress, (double) self->lesson / mr_n_lessons);
  mr_play_area_set_position (self->area, referee, &self->position);
}

static void
start_lesson (MrTutorialPage *self)
{
  if (self->lesson == mr_n_lessons)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (mr_play_area_get_board (self->area)));
  mr_announce (GTK_WIDGET (self), gtk_label_get_text (self->task), FALSE);
}

static void
next_lesson (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrTutorialPage *self = MR_TUTORIAL_PAGE (widget);

  if (self->lesson == mr_n_lessons)
    return;
  if (++self->lesson == mr_n_lessons)
    show_end (self);
  else
    show_lesson (self);
  start_lesson (self);
}

static void
on_played (MrTutorialPage *self, const MrTable *after)
{
  if (!mr_lesson_is_met (&mr_lessons[self->lesson], &self->position, after))
    {
      mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL,
                                 _ ("That is legal, but you can lay more."));
      return;
    }
  gtk_progress_bar_set_fraction (self->progress, (self->lesson + 1.0) / mr_n_lessons);
  mr_play_area_set_active (self->area, FALSE);
  mr_play_area_show_message (self->area, MR_MESSAGE_SUCCESS, _ ("Well done!"));
  mr_play_area_offer (self->area, _ ("Continue"), "tutorial.next");
}

static void
mr_tutorial_page_class_init (MrTutorialPageClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "tutorial.next", NULL, next_lesson);
}

static void
mr_tutorial_page_init (MrTutorialPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->progress = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->progress), "osd");
  mr_widget_set_label (GTK_WIDGET (self->progress), _ ("Tutorial"));
  self->task = GTK_LABEL (mr_label_new ("", "lesson-task"));
  g_object_set (self->task, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->area = MR_PLAY_AREA (mr_play_area_new ());
  gtk_widget_set_vexpand (GTK_WIDGET (self->area), TRUE);
  g_signal_connect_swapped (self->area, "played", G_CALLBACK (on_played), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->progress));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->task));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->area));
  mr_page_set_content (MR_PAGE (self), box);

  self->skip = mr_icon_button_new ("media-skip-forward-symbolic", _ ("Skip"), "tutorial.next");
  adw_header_bar_pack_end (mr_page_get_header_bar (MR_PAGE (self)), self->skip);
  g_signal_connect_after (self, "map", G_CALLBACK (start_lesson), NULL);
}

MrPage *
mr_tutorial_page_new (void)
{
  MrTutorialPage *self = g_object_new (mr_tutorial_page_get_type (), NULL);

  mr_progress_set_tutorial_seen (mr_progress_get_default (), NULL);
  show_lesson (self);
  return MR_PAGE (self);
}
