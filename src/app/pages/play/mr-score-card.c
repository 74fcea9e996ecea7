#include "config.h"

#include "mr-score-card.h"

#include "mr-look.h"
#include "mr-narration.h"
#include "mr-score-row.h"
#include "mr-sound.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define REVEAL_MS 2200
#define N_CLICKS 10

/* The shares of that time in which the card fades in, and after which the racks begin to turn. */
#define FADED_IN 0.12
#define TURNING_BEGINS 0.2

struct _MrScoreCard
{
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkLabel *round;
  GtkWidget *blocked_note;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkGrid *rounds;
  AdwAnimation *reveal;
  guint n_clicks;
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (MrScoreCard, mr_score_card, ADW_TYPE_BIN)

static void
add_cell (GtkGrid *grid, guint column, guint row, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "hexpand",
                    column > 0, "justify", column > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  /* Only the captions may wrap: never a number, nor the one word beside the totals. */
  if (g_str_has_prefix (css_class, "caption"))
    mr_label_wrap (label);
  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, (int) column, (int) row, 1, 1);
}

static void
add_score_column (GtkGrid *grid, const MrView *view, guint seat)
{
  guint n_rounds = view->results->len;
  g_autofree char *total = mr_format_score (view->seats[seat].total);
  g_autofree char *won = g_strdup_printf ("%u", view->seats[seat].rounds_won);

  add_cell (grid, seat + 1, 0, view->seats[seat].name, "caption-heading");
  for (guint i = 0; i < n_rounds; i++)
    {
      g_autofree char *score =
          mr_format_score (g_array_index (view->results, MrResult, i).scores[seat]);

      add_cell (grid, seat + 1, i + 1, score, "numeric");
    }
  add_cell (grid, seat + 1, n_rounds + 1, total, "heading");
  add_cell (grid, seat + 1, n_rounds + 2, won, "numeric");
}

static void
fill_rounds (GtkGrid *grid, const MrView *view)
{
  guint n_rounds = view->results->len;

  add_cell (grid, 0, 0, _ ("Round"), "caption-heading");
  for (guint i = 1; i <= n_rounds; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);

      add_cell (grid, 0, i, number, "numeric");
    }
  add_cell (grid, 0, n_rounds + 1, _ ("Total"), "heading");
  add_cell (grid, 0, n_rounds + 2, _ ("Rounds won"), "caption");
  for (guint seat = 0; seat < view->n_seats; seat++)
    add_score_column (grid, view, seat);
  gtk_widget_set_visible (GTK_WIDGET (grid), TRUE);
}

static void
show_progress (double progress, gpointer user_data)
{
  MrScoreCard *self = user_data;
  double revealed = CLAMP ((progress - TURNING_BEGINS) / (1 - TURNING_BEGINS), 0, 1);
  guint n_clicks = (guint) (revealed * N_CLICKS);
  GtkListBoxRow *row;

  if (n_clicks > self->n_clicks && n_clicks < N_CLICKS)
    mr_sound_play (MR_SOUND_COUNT);
  self->n_clicks = n_clicks;
  gtk_widget_set_opacity (GTK_WIDGET (self), MIN (1, progress / FADED_IN));
  gtk_widget_set_opacity (GTK_WIDGET (self->rounds), progress < 1 ? 0 : 1);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    g_object_set (row, "revealed", revealed, NULL);
}

static void
fill_height (gpointer user_data)
{
  MrScoreCard *self = user_data;

  self->fill_source = 0;
  gtk_widget_set_valign (adw_bin_get_child (ADW_BIN (self)), GTK_ALIGN_FILL);
}

/* A scrolled window measures its rows as if nothing in them wrapped, and so may ask for too little. */
static void
on_extent_changed (MrScoreCard *self, GtkAdjustment *adjustment)
{
  if (self->fill_source == 0
      && gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment))
    self->fill_source = g_idle_add_once (fill_height, self);
}

static GtkWidget *
new_row (gpointer item, gpointer user_data)
{
  return g_object_new (MR_TYPE_SCORE_ROW, "item", item, "revealed", 1.0, NULL);
}

static void
mr_score_card_dispose (GObject *object)
{
  g_clear_object (&MR_SCORE_CARD (object)->reveal);
  g_clear_handle_id (&MR_SCORE_CARD (object)->fill_source, g_source_remove);
  G_OBJECT_CLASS (mr_score_card_parent_class)->dispose (object);
}

static void
mr_score_card_class_init (MrScoreCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_score_card_dispose;
  gtk_widget_class_set_css_name (widget_class, "scorecard");
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play/mr-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, headline);
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, round);
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, blocked_note);
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, rows);
  gtk_widget_class_bind_template_child (widget_class, MrScoreCard, rounds);
  gtk_widget_class_bind_template_callback (widget_class, mr_score_card_skip);
}

static void
mr_score_card_init (MrScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_extent_changed), self, G_CONNECT_SWAPPED);
  self->reveal =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, REVEAL_MS,
                               adw_callback_animation_target_new (show_progress, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->reveal), ADW_LINEAR);
}

GtkWidget *
mr_score_card_new (const MrView *view, GListModel *seats, const char *headline, gboolean happy)
{
  MrScoreCard *self = g_object_new (MR_TYPE_SCORE_CARD, NULL);
  g_autofree char *round = mr_view_tell_round (view);

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->round, round);
  gtk_widget_set_visible (self->blocked_note, mr_view_get_result (view)->blocked);
  gtk_list_box_bind_model (self->rows, seats, new_row, NULL, NULL);
  mr_widget_set_css_class (GTK_WIDGET (self), "happy", happy);
  if (view->results->len > 1)
    fill_rounds (self->rounds, view);
  return GTK_WIDGET (self);
}

void
mr_score_card_reveal (MrScoreCard *self)
{
  if (!mr_look_get_values ()->animate)
    return;
  show_progress (0, self);
  adw_animation_play (self->reveal);
}

void
mr_score_card_skip (MrScoreCard *self)
{
  adw_animation_skip (self->reveal);
}
