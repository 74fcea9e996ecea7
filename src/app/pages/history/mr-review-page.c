/* The chances of a round, each of which opens as a position. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-review.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrReviewPage, mr_review_page, MR, REVIEW_PAGE, MrWaitingPage)

struct _MrReviewPage
{
  MrWaitingPage parent_instance;

  MrMatch *match;
  GArray *chances;
};

G_DEFINE_FINAL_TYPE (MrReviewPage, mr_review_page, MR_TYPE_WAITING_PAGE)

static char *
tell_turn (MrReviewPage *self, const MrChance *chance)
{
  g_autofree char *turn = g_strdup_printf (_ ("Turn %u"), chance->move + 1);

  return mr_history_tell_seat (self->match, chance->seat, turn);
}

static char *
tell_chance (const MrChance *chance)
{
  guint more = chance->best.played.len - chance->n_played;

  if (chance->kind == MR_CHANCE_TO_GO_OUT)
    return g_strdup (_ ("There was a way to go out."));
  if (chance->kind == MR_CHANCE_TO_PLAY)
    return g_strdup_printf (
        ngettext ("There was a play of %u tile.", "There was a play of %u tiles.", more), more);
  return g_strdup_printf (
      ngettext ("%u more tile could have gone down.", "%u more tiles could have gone down.", more),
      more);
}

static GtkWidget *
make_row (gpointer page, guint index)
{
  static const char *const icons[] = {
    [MR_CHANCE_TO_PLAY] = "media-playback-start-symbolic",
    [MR_CHANCE_TO_PLAY_MORE] = "list-add-symbolic",
    [MR_CHANCE_TO_GO_OUT] = "starred-symbolic",
  };
  MrReviewPage *self = page;
  const MrChance *chance = &g_array_index (self->chances, MrChance, index);
  g_autofree char *title = tell_chance (chance);
  g_autofree char *turn = tell_turn (self, chance);
  GtkWidget *row = mr_link_row_new (title, turn, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), mr_history_icon_new (icons[chance->kind]));
  mr_history_set_action (row, "review.try", index);
  return row;
}

static void
show_chances (MrReviewPage *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  gtk_box_append (
      GTK_BOX (column),
      mr_label_new (
          _ ("These are chances, not mistakes: holding tiles back can be right. Choose a turn to try it again."),
          NULL));
  gtk_box_append (GTK_BOX (column), mr_long_list_new (self->chances->len, make_row, self));
  mr_waiting_page_show (MR_WAITING_PAGE (self), mr_column_new (column, MR_HISTORY_WIDTH));
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  GArray *chances = mr_review_round_finish (result, &error);

  if (chances == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        mr_waiting_page_show_status (page, "dialog-warning-symbolic", _ ("Review"), error->message);
      return;
    }
  MR_REVIEW_PAGE (page)->chances = chances;
  if (chances->len > 0)
    show_chances (page);
  else
    mr_waiting_page_show_status (page, "starred-symbolic", _ ("Nothing Missed"),
                                 _ ("Every turn laid as many tiles as it could."));
}

/* The people, or everyone where only computers played. */
static guint
choose_seats (MrMatch *match)
{
  guint people = 0;

  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (mr_match_get_seat_level (match, seat) == NULL)
      people |= 1U << seat;
  return people != 0 ? people : G_MAXUINT;
}

void
mr_history_show_review (GtkWidget *widget, MrMatch *match, guint round)
{
  MrReviewPage *self = g_object_new (mr_review_page_get_type (), NULL);
  g_autofree char *subtitle = mr_history_tell_round (round);

  self->match = g_object_ref (match);
  mr_review_round_async (mr_match_get_round (match, round), choose_seats (match),
                         mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self)), on_reviewed,
                         self);
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_history_push (widget, self, _ ("Review"));
}

static void
show_best_play (GSimpleAction *action, GVariant *parameter, gpointer area)
{
  mr_play_area_show_play (area, NULL);
}

static void
try_again (GtkWidget *page, const char *action, GVariant *index)
{
  MrReviewPage *self = MR_REVIEW_PAGE (page);
  const MrChance *chance = &g_array_index (self->chances, MrChance, g_variant_get_uint32 (index));
  g_autofree char *title = tell_turn (self, chance);
  MrPlayArea *area = mr_window_open_position (
      mr_window_from_widget (page), title, mr_match_get_referee (self->match), &chance->position);
  g_autofree char *sentence = tell_chance (chance);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "best-play", show_best_play }, 1, area);
  gtk_widget_insert_action_group (GTK_WIDGET (area), "chance", G_ACTION_GROUP (actions));
  mr_play_area_show_message (area, MR_MESSAGE_PLAIN, sentence);
  mr_play_area_offer (area, _ ("Best Play"), "chance.best-play");
}

static void
mr_review_page_finalize (GObject *object)
{
  MrReviewPage *self = MR_REVIEW_PAGE (object);

  g_object_unref (self->match);
  g_clear_pointer (&self->chances, g_array_unref);
  G_OBJECT_CLASS (mr_review_page_parent_class)->finalize (object);
}

static void
mr_review_page_class_init (MrReviewPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_review_page_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "review.try", "u", try_again);
}

static void
mr_review_page_init (MrReviewPage *self)
{
}
