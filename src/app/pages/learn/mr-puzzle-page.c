/* One puzzle after another: shipped, endless or the day's. */

#include "config.h"

#include "mr-felt.h"
#include "mr-learn-private.h"
#include "mr-play-area.h"
#include "mr-progress.h"

#include <glib/gi18n.h>

typedef enum
{
  SOURCE_SHIPPED,
  SOURCE_ENDLESS,
  SOURCE_DAILY,
} Source;

typedef struct
{
  Source source;
  guint index;
  guint grade;
  GDate date;
} Order;

G_DECLARE_FINAL_TYPE (MrPuzzlePage, mr_puzzle_page, MR, PUZZLE_PAGE, MrPage)

struct _MrPuzzlePage
{
  MrPage parent_instance;

  Order order;
  MrPuzzle puzzle;
  gboolean hinted;
  MrReferee *referee;
  GCancellable *cancellable;
  GtkWidget *next;
  GtkWidget *spinner;
  MrPlayArea *area;
};

G_DEFINE_FINAL_TYPE (MrPuzzlePage, mr_puzzle_page, MR_TYPE_PAGE)

static gboolean
has_next (MrPuzzlePage *self)
{
  return self->order.source == SOURCE_ENDLESS
         || (self->order.source == SOURCE_SHIPPED
             && self->order.index + 1 < mr_puzzle_count_shipped ());
}

static void
set_waiting (MrPuzzlePage *self, gboolean waiting)
{
  gtk_widget_set_visible (self->spinner, waiting);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.copy", !waiting);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.next", !waiting && has_next (self));
}

static void
show_puzzle (MrPuzzlePage *self, const MrPuzzle *puzzle)
{
  self->puzzle = *puzzle;
  self->hinted = FALSE;
  mr_page_set_subtitle (MR_PAGE (self), mr_puzzle_grade_get_title (puzzle->grade));
  set_waiting (self, FALSE);
  mr_play_area_set_position (self->area, self->referee, &puzzle->position);
  mr_play_area_show_message (self->area, MR_MESSAGE_PLAIN, _ ("Play every tile on the rack"));
  gtk_widget_grab_focus (GTK_WIDGET (mr_play_area_get_board (self->area)));
}

static void
generate (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  g_autofree MrPuzzle *puzzle = g_new0 (MrPuzzle, 1);

  if (order->source == SOURCE_DAILY)
    mr_puzzle_generate_daily (puzzle, &order->date, cancellable);
  else
    mr_puzzle_generate (puzzle, mr_seed_new (), order->grade, cancellable);
  g_task_return_pointer (task, g_steal_pointer (&puzzle), g_free);
}

/* The task holds no reference to the page, and gives no puzzle once the page has cancelled it. */
static void
on_generated (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autofree MrPuzzle *puzzle = g_task_propagate_pointer (G_TASK (result), NULL);

  if (puzzle != NULL)
    show_puzzle (page, puzzle);
}

static void
fetch_puzzle (MrPuzzlePage *self)
{
  if (self->order.source == SOURCE_SHIPPED)
    {
      g_autofree char *title = g_strdup_printf (_ ("Puzzle %u"), self->order.index + 1);

      mr_page_set_title (MR_PAGE (self), title);
      show_puzzle (self, mr_puzzle_get_shipped (self->order.index));
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_generated, self);

  set_waiting (self, TRUE);
  g_task_set_task_data (task, g_memdup2 (&self->order, sizeof self->order), g_free);
  g_task_run_in_thread (task, generate);
}

static void
next_puzzle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPuzzlePage *self = MR_PUZZLE_PAGE (widget);

  self->order.index++;
  fetch_puzzle (self);
}

static void
copy_puzzle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MrPosition *position = &MR_PUZZLE_PAGE (widget)->puzzle.position;
  g_autofree char *table = mr_table_to_string (&position->table);
  g_autofree char *rack = mr_tiles_to_string (&position->rack);

  mr_learn_copy_position (widget, &(MrPositionText){ .table = table, .rack = rack });
}

static void
record_solved (MrPuzzlePage *self)
{
  MrProgress *progress = mr_progress_get_default ();
  g_autoptr (GError) error = NULL;

  if (self->order.source == SOURCE_ENDLESS)
    mr_progress_add_endless (progress, self->puzzle.grade, &error);
  else
    mr_progress_set_solved (progress, self->puzzle.id,
                            self->hinted ? MR_SOLVED_WITH_HINTS : MR_SOLVED, &error);
  mr_learn_report_unsaved (GTK_WIDGET (self), error);
}

static void
on_played (MrPuzzlePage *self, const MrTable *after)
{
  const MrPosition *position = &self->puzzle.position;
  guint left = position->table.all.len + position->rack.len - after->all.len;

  if (left > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("That is legal, but %u tile is still on the rack.",
                                     "That is legal, but %u tiles are still on the rack.", left),
                           left);

      mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL, text);
      return;
    }
  mr_play_area_set_active (self->area, FALSE);
  mr_play_area_show_message (self->area, MR_MESSAGE_SUCCESS,
                             self->hinted ? _ ("Solved with hints") : _ ("Solved"));
  if (has_next (self))
    mr_play_area_offer (self->area, _ ("Continue"), "puzzle.next");
  else
    mr_play_area_offer (self->area, _ ("Done"), "win.back");
  mr_play_area_celebrate (self->area, _ ("You solved it!"), MR_SOUND_SOLVED);
  record_solved (self);
}

static void
on_hinted (MrPuzzlePage *self)
{
  self->hinted = TRUE;
}

static void
mr_puzzle_page_dispose (GObject *object)
{
  MrPuzzlePage *self = MR_PUZZLE_PAGE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->referee);
  G_OBJECT_CLASS (mr_puzzle_page_parent_class)->dispose (object);
}

static void
mr_puzzle_page_class_init (MrPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_puzzle_page_dispose;
  gtk_widget_class_install_action (widget_class, "puzzle.next", NULL, next_puzzle);
  gtk_widget_class_install_action (widget_class, "puzzle.copy", NULL, copy_puzzle);

  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlePage, next);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, MrPuzzlePage, area);
  gtk_widget_class_bind_template_callback (widget_class, on_played);
  gtk_widget_class_bind_template_callback (widget_class, on_hinted);
}

static void
mr_puzzle_page_init (MrPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

static MrPage *
new_page (const Order *order, const char *title)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRules) rules = mr_puzzle_dup_rules ();
  MrReferee *referee = mr_referee_new (rules, &error);

  if (referee == NULL)
    return mr_page_new (title, mr_learn_unavailable_new (error));

  MrPuzzlePage *self = g_object_new (mr_puzzle_page_get_type (), NULL);

  self->order = *order;
  self->referee = referee;
  mr_page_set_title (MR_PAGE (self), title);
  gtk_widget_set_visible (self->next, order->source != SOURCE_DAILY);
  fetch_puzzle (self);
  return MR_PAGE (self);
}

MrPage *
mr_puzzle_page_new_shipped (guint index)
{
  return new_page (&(Order){ SOURCE_SHIPPED, .index = index }, _ ("Puzzles"));
}

MrPage *
mr_puzzle_page_new_endless (guint grade)
{
  return new_page (&(Order){ SOURCE_ENDLESS, .grade = grade }, _ ("Endless Puzzles"));
}

MrPage *
mr_puzzle_page_new_daily (void)
{
  return new_page (&(Order){ SOURCE_DAILY, .date = mr_puzzle_get_today () }, _ ("Daily Puzzle"));
}
