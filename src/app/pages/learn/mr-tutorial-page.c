#include "config.h"

#include "mr-announce.h"
#include "mr-felt.h"
#include "mr-learn-private.h"
#include "mr-lesson.h"
#include "mr-play-area.h"
#include "mr-progress.h"

#include <glib/gi18n.h>

#define POOL_SIZE 40

G_DECLARE_FINAL_TYPE (MrTutorialPage, mr_tutorial_page, MR, TUTORIAL_PAGE, MrPage)

struct _MrTutorialPage
{
  MrPage parent_instance;

  guint lesson;
  MrPosition position;
  MrReferee *referee;
  guint n_played;
  gboolean moved_several;
  GtkProgressBar *progress;
  GtkLabel *task;
  MrPlayArea *area;
  GtkWidget *skip;
};

G_DEFINE_FINAL_TYPE (MrTutorialPage, mr_tutorial_page, MR_TYPE_PAGE)

static void
show_end (MrTutorialPage *self)
{
  gtk_widget_set_visible (self->skip, FALSE);
  gtk_progress_bar_set_fraction (self->progress, 1);
  mr_page_set_title (MR_PAGE (self), _ ("You Are Ready to Play"));
  mr_page_set_subtitle (MR_PAGE (self), NULL);
  gtk_label_set_text (self->task,
                      _ ("Press F1 at any time for the guides to jokers, strategy and scoring."));
  mr_play_area_set_active (self->area, FALSE);
  mr_play_area_show_message (self->area, MR_MESSAGE_SUCCESS, _ ("Well done!"));
  mr_play_area_celebrate (self->area, _ ("You Are Ready to Play"), MR_SOUND_SOLVED);
  mr_play_area_offer (self->area, _ ("Done"), "win.back");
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
      self->lesson = mr_n_lessons;
      gtk_widget_set_visible (self->skip, FALSE);
      mr_page_set_content (MR_PAGE (self), mr_learn_unavailable_new (error));
      return;
    }
  mr_guide_move_read (&lesson->move, &self->position, &solution);
  mr_page_set_title (MR_PAGE (self), _ (lesson->title));
  mr_page_set_subtitle (MR_PAGE (self), place);
  gtk_label_set_text (self->task, _ (lesson->task));
  gtk_progress_bar_set_fraction (self->progress, (double) self->lesson / mr_n_lessons);
  g_set_object (&self->referee, referee);
  self->n_played = 0;
  self->moved_several = FALSE;
  mr_play_area_set_position (self->area, referee, &self->position);
  mr_play_area_set_pool_size (self->area, lesson->drawn != NULL ? POOL_SIZE : -1);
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
pass_lesson (MrTutorialPage *self, const char *praise)
{
  gtk_progress_bar_set_fraction (self->progress, (self->lesson + 1.0) / mr_n_lessons);
  mr_play_area_set_active (self->area, FALSE);
  mr_play_area_show_message (self->area, MR_MESSAGE_SUCCESS, praise);
  mr_play_area_offer (self->area, _ ("Continue"), "tutorial.next");
}

static void
on_changed (MrTutorialPage *self)
{
  guint n_played = mr_draft_get_n_played (mr_play_area_get_draft (self->area));

  self->moved_several |= n_played > self->n_played + 1;
  self->n_played = n_played;
}

static void
on_played (MrTutorialPage *self, const MrTable *after)
{
  const MrLesson *lesson = &mr_lessons[self->lesson];

  if (!mr_lesson_is_met (lesson, &self->position, after))
    mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL,
                               _ ("That is legal, but you can lay more."));
  else if (lesson->together && !self->moved_several)
    {
      mr_draft_take_back (mr_play_area_get_draft (self->area));
      self->n_played = 0;
      mr_play_area_show_message (
          self->area, MR_MESSAGE_PLAIN,
          _ ("That is the right set. Now try moving its tiles all at once."));
    }
  else if (self->lesson + 1 == mr_n_lessons)
    next_lesson (GTK_WIDGET (self), NULL, NULL);
  else
    pass_lesson (self, _ ("Well done!"));
}

static void
on_draw (MrTutorialPage *self)
{
  MrTiles drawn = mr_guide_read_tiles (mr_lessons[self->lesson].drawn).all;
  g_autofree char *phrase = mr_tiles_dup_phrase (&drawn);
  g_autofree char *praise = g_strdup_printf (
      /* Translators: %s is a tile, such as "red 7". */
      _ ("You drew %s, and that ends your turn. Next time you can lay it."), phrase);

  mr_tiles_append (&self->position.rack, drawn.tiles[0]);
  mr_play_area_begin_turn (self->area, self->referee, &self->position, 0);
  mr_board_mark_drawn (mr_play_area_get_board (self->area), &drawn);
  pass_lesson (self, praise);
}

static void
mr_tutorial_page_finalize (GObject *object)
{
  g_clear_object (&MR_TUTORIAL_PAGE (object)->referee);
  G_OBJECT_CLASS (mr_tutorial_page_parent_class)->finalize (object);
}

static void
mr_tutorial_page_class_init (MrTutorialPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_tutorial_page_finalize;
  gtk_widget_class_install_action (widget_class, "tutorial.next", NULL, next_lesson);

  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-tutorial-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrTutorialPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MrTutorialPage, task);
  gtk_widget_class_bind_template_child (widget_class, MrTutorialPage, area);
  gtk_widget_class_bind_template_child (widget_class, MrTutorialPage, skip);
  gtk_widget_class_bind_template_callback (widget_class, on_played);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
mr_tutorial_page_init (MrTutorialPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
