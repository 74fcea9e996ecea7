/* The chances of a round, each of which opens as a position. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-names.h"
#include "mr-play-area.h"
#include "mr-portrait.h"
#include "mr-review.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrReviewPage, mr_review_page, MR, REVIEW_PAGE, MrWaitingPage)

struct _MrReviewPage
{
  MrWaitingPage parent_instance;

  MrMatch *match;
  MrSummary *summary;
  guint round;
  MrReview *review;

  GtkBox *lead;
  MrPortrait *portrait;
  GtkLabel *sentence;
  GtkLabel *turns;
  GtkWidget *room;
  GtkWidget *table;
  MrBoard *board;
  GtkLabel *cost;
  GtkWidget *doubt;
  GtkWidget *others;
  MrLongList *list;
};

G_DEFINE_FINAL_TYPE (MrReviewPage, mr_review_page, MR_TYPE_WAITING_PAGE)

static const MrChance *
get_chance (MrReviewPage *self, guint index)
{
  return &g_array_index (self->review->chances, MrChance, index);
}

static char *
tell_turn (MrReviewPage *self, const MrChance *chance)
{
  MrRound *round = mr_match_get_round (self->match, self->round);
  g_autofree char *turn =
      g_strdup_printf (_ ("Turn %u"), mr_round_count_turns (round, chance->move + 1));

  return mr_history_tell_seat (self->summary, chance->seat, turn);
}

static char *
tell_turns (MrReviewPage *self, const MrChance *chance)
{
  if (chance->n_turns == 1)
    return tell_turn (self, chance);

  g_autofree char *turns = g_strdup_printf (
      /* Translators: how often the same chance came. It is never just once. */
      ngettext ("%1$u time, from turn %2$u to turn %3$u", "%1$u times, from turn %2$u to turn %3$u",
                chance->n_turns),
      chance->n_turns, chance->first_turn, chance->last_turn);

  return mr_history_tell_seat (self->summary, chance->seat, turns);
}

static char *
tell_chance (const MrChance *chance)
{
  guint more = chance->best.played.len - chance->n_played;

  if (chance->kind == MR_CHANCE_TO_GO_OUT)
    return g_strdup (_ ("There was a way to go out."));
  if (chance->kind == MR_CHANCE_TO_PLAY)
    return g_strdup_printf (
        ngettext ("%u tile could have gone down.", "%u tiles could have gone down.", more), more);
  return g_strdup_printf (
      ngettext ("%u more tile could have gone down.", "%u more tiles could have gone down.", more),
      more);
}

static char *
tell_cost (const MrChance *chance)
{
  if (chance->kind == MR_CHANCE_TO_GO_OUT)
    return g_strdup (_ ("That would have won the round on the spot."));
  if (chance->cost == 0)
    return g_strdup (_ ("The marked tiles all went down later."));
  return g_strdup_printf (ngettext ("The marked tiles that never went down were worth %u point.",
                                    "The marked tiles that never went down were worth %u points.",
                                    chance->cost),
                          chance->cost);
}

static GtkWidget *
make_tiles (const MrChance *chance, int width)
{
  GtkWidget *tiles = mr_tile_row_new (width);

  mr_tile_row_set_table (MR_TILE_ROW (tiles), &chance->sets);
  mr_tile_row_mark (MR_TILE_ROW (tiles), &chance->missed);
  return tiles;
}

static GtkWidget *
make_row (gpointer page, guint index)
{
  const MrChance *chance = get_chance (page, index);
  g_autoptr (GtkBuilder) row = mr_row_builder_new ("chance-row");
  g_autofree char *title = tell_chance (chance);
  g_autofree char *turns = tell_turns (page, chance);
  g_autofree char *names = mr_name_tiles (&chance->missed);
  g_autofree char *description = g_strjoin ("\n", turns, names, NULL);

  mr_row_builder_set_text (row, "title", title);
  mr_row_builder_set_text (row, "turns", turns);
  gtk_box_append (mr_row_builder_get (row, "box"), make_tiles (chance, MR_TILE_SMALL + 4));
  mr_history_set_action (mr_row_builder_get (row, "row"), "review.try", index);
  return mr_row_builder_finish (row, title, description);
}

static MrReferee *
dup_referee (MrReviewPage *self, const MrChance *chance)
{
  return mr_round_dup_referee_before (mr_match_get_round (self->match, self->round), chance->move);
}

static void
lay_table (MrReviewPage *self, MrBoard *board, const MrChance *chance)
{
  mr_history_recall_layout (board, self->match, self->round);
  mr_board_show (board, &chance->position.table, NULL, chance->seat);
}

/* A narrow window has no room for a whole table in a card. */
static void
fit_table (GtkWidget *page, gboolean wide)
{
  gtk_widget_set_visible (MR_REVIEW_PAGE (page)->room, wide);
}

static void
show_lead (MrReviewPage *self, const MrChance *chance)
{
  g_autofree char *sentence = tell_chance (chance);
  g_autofree char *turns = tell_turns (self, chance);
  g_autofree char *cost = tell_cost (chance);

  mr_portrait_set_id (self->portrait, mr_history_get_portrait (self->summary, chance->seat));
  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->turns, turns);
  gtk_label_set_text (self->cost, cost);
  gtk_box_append (self->lead, make_tiles (chance, MR_TILE_MEDIUM));
  mr_board_set_referee (self->board, mr_match_get_referee (self->match));
  lay_table (self, self->board, chance);
  gtk_widget_set_visible (self->table, chance->position.table.n_sets > 0);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  MrReview *review = mr_review_round_finish (result, &error);
  MrReviewPage *self = page;

  if (review == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        mr_waiting_page_show_status (page, "dialog-warning-symbolic", _ ("Review"), error->message);
      return;
    }
  self->review = review;
  if (review->chances->len > 0)
    {
      show_lead (self, get_chance (self, 0));
      mr_long_list_bind (self->list, 1, review->chances->len, make_row, self);
      gtk_widget_set_visible (self->others, review->chances->len > 1);
      gtk_widget_set_visible (self->doubt, !review->exact);
      mr_waiting_page_show_content (page);
    }
  else if (review->exact)
    mr_waiting_page_show_status (page, "starred-symbolic", _ ("Nothing Missed"),
                                 _ ("Every turn laid as many tiles as it could."));
  else
    mr_waiting_page_show_status (
        page, "starred-symbolic", _ ("No Chances Found"),
        _ ("Under these rules Meldrack cannot check every play, so it may have overlooked one."));
}

void
mr_history_show_review (GtkWidget *widget, MrMatch *match, guint round)
{
  MrReviewPage *self = g_object_new (mr_review_page_get_type (), NULL);
  g_autofree char *subtitle = mr_history_tell_round (round);

  self->match = g_object_ref (match);
  self->summary = mr_summary_new_for_match (match);
  self->round = round;

  guint people = mr_summary_get_own_seats (self->summary);

  mr_review_round_async (mr_match_get_round (match, round), people != 0 ? people : G_MAXUINT,
                         mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self)), on_reviewed,
                         self);
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_navigator_push (widget, MR_PAGE (self));
}

static void
show_best_play (GSimpleAction *action, GVariant *parameter, gpointer area)
{
  mr_play_area_show_play (area, NULL);
}

static void
try_again (GtkWidget *page, const char *action, GVariant *index)
{
  if (!mr_navigator_is_on_top (page))
    return;

  MrReviewPage *self = MR_REVIEW_PAGE (page);
  const MrChance *chance = get_chance (self, g_variant_get_uint32 (index));
  g_autofree char *title = tell_turn (self, chance);
  g_autofree char *sentence = tell_chance (chance);
  g_autoptr (MrReferee) referee = dup_referee (self, chance);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  MrSubject subject = { .object = referee, .position = &chance->position, .title = title };
  MrPlayArea *area =
      MR_PLAY_AREA (mr_page_get_content (mr_navigate (page, "win.position", &subject)));

  lay_table (self, mr_play_area_get_board (area), chance);
  mr_play_area_begin_turn (area, referee, &chance->position, chance->seat);
  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "best-play", show_best_play }, 1, area);
  gtk_widget_insert_action_group (GTK_WIDGET (area), "chance", G_ACTION_GROUP (actions));
  mr_play_area_show_message (area, MR_MESSAGE_PLAIN, sentence);
  /* Translators: a button that shows a play which may not be the best there is. */
  mr_play_area_offer (area, self->review->exact ? _ ("Best Play") : _ ("Show the Play"),
                      "chance.best-play");
}

static void
mr_review_page_finalize (GObject *object)
{
  MrReviewPage *self = MR_REVIEW_PAGE (object);

  g_object_unref (self->match);
  mr_summary_unref (self->summary);
  g_clear_pointer (&self->review, mr_review_free);
  G_OBJECT_CLASS (mr_review_page_parent_class)->finalize (object);
}

static void
mr_review_page_class_init (MrReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_review_page_finalize;
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, lead);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, turns);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, room);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, table);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, cost);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, doubt);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, others);
  gtk_widget_class_bind_template_child (widget_class, MrReviewPage, list);
  gtk_widget_class_install_action (widget_class, "review.try", "u", try_again);
}

static void
mr_review_page_init (MrReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_follow_width (GTK_WIDGET (self), fit_table);
}
