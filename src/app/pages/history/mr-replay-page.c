/* A match on the table, turn by turn. */

#include "config.h"

#include "mr-announce.h"
#include "mr-history-private.h"
#include "mr-look.h"
#include "mr-narration.h"
#include "mr-portrait.h"
#include "mr-review.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrReplayPage, mr_replay_page, MR, REPLAY_PAGE, MrPage)

struct _MrReplayPage
{
  MrPage parent_instance;

  MrMatch *match;
  MrSummary *summary;
  guint round;
  guint shown; /* how many of the round's moves have been made */
  gboolean playing;
  guint timer;

  MrPortrait *portrait;
  GtkLabel *sentence;
  GtkLabel *time;
  MrBoard *board;
  GtkScrolledWindow *racks_view;
  GtkFlowBox *racks;
  GtkButton *play;
  GtkAdjustment *position;
  GtkLabel *names[MR_MAX_SEATS];
  MrTileRow *tiles[MR_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (MrReplayPage, mr_replay_page, MR_TYPE_PAGE)

static MrRound *
get_round (MrReplayPage *self)
{
  return mr_match_get_round (self->match, self->round);
}

static GtkWidget *
make_rack (gpointer page, guint seat)
{
  MrReplayPage *self = page;
  g_autoptr (GtkBuilder) rack = mr_row_builder_new ("replay-rack");

  mr_portrait_set_id (mr_row_builder_get (rack, "portrait"),
                      mr_history_get_portrait (self->summary, seat));
  self->names[seat] = mr_row_builder_get (rack, "name");
  self->tiles[seat] = MR_TILE_ROW (mr_tile_row_new (MR_TILE_SMALL - 2));
  gtk_box_append (mr_row_builder_get (rack, "box"), GTK_WIDGET (self->tiles[seat]));
  return mr_row_builder_finish (rack, "", NULL);
}

/* @move is the last that was made, or NULL. */
static void
show_racks (MrReplayPage *self, const MrState *state, const MrMove *move)
{
  gboolean revealed = mr_round_get_result (get_round (self)) != NULL;

  for (guint seat = 0; seat < state->n_seats; seat++)
    {
      GtkWidget *child = GTK_WIDGET (gtk_flow_box_get_child_at_index (self->racks, seat));
      gboolean moved = move != NULL && move->seat == seat;
      MrTiles rack = state->racks[seat];
      g_autofree char *count =
          g_strdup_printf (ngettext ("%u tile", "%u tiles", rack.len), rack.len);
      g_autofree char *label = mr_history_tell_seat (self->summary, seat, count);
      graphene_rect_t bounds;

      gtk_label_set_text (self->names[seat], label);
      mr_widget_set_label (child, label);
      mr_widget_set_css_class (child, "moved", moved);
      mr_tiles_sort_by_color (&rack);
      mr_tile_row_set_tiles (self->tiles[seat], revealed ? &rack : &(MrTiles){ 0 });
      mr_tile_row_mark (self->tiles[seat], revealed && moved ? &move->drawn : &(MrTiles){ 0 });
      if (moved && gtk_widget_compute_bounds (child, GTK_WIDGET (self->racks), &bounds))
        gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->racks_view),
                                   bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
}

static char *
tell_start (MrReplayPage *self)
{
  const MrDeal *deal = mr_round_get_deal (get_round (self));
  g_autofree char *name = mr_history_tell_name (self->summary->names[deal->starter]);

  return g_strdup_printf (deal->start_draws.n_sets > 0 ? _ ("%s drew the highest tile and starts.")
                                                       : _ ("%s starts."),
                          name);
}

static char *
tell_move (MrReplayPage *self, const MrState *before, const MrMove *move)
{
  MrLoggedTurn turn = { .seat = move->seat,
                        .action = move->action,
                        .opening = move->played.len > 0 && !before->opened[move->seat],
                        .played = move->played,
                        .n_drawn = move->drawn.len };

  return mr_logged_turn_tell (&turn, self->summary->names[move->seat]);
}

/* NULL unless the turn was on the clock. */
static char *
tell_time (MrReplayPage *self, const MrState *before, guint index)
{
  guint used = (mr_round_get_move_time (get_round (self), index) + 500) / 1000;
  g_autoptr (MrReferee) referee = mr_round_dup_referee_before (get_round (self), index);
  MrPosition position;

  mr_state_get_position (before, before->seat, &position);

  g_autoptr (MrTiming) timing = mr_referee_time_turn (referee, &position, NULL, NULL);
  guint allowed = timing != NULL ? mr_timing_get_seconds (timing) : 0;

  if (used == 0 || allowed == 0)
    return NULL;
  if (used <= allowed)
    return g_strdup_printf (
        ngettext ("The turn took %u second.", "The turn took %u seconds.", used), used);
  /* Translators: the reserve is spare time that a player can spend over a whole round. */
  return g_strdup_printf (ngettext ("The turn took %1$u second, with %2$u from the reserve.",
                                    "The turn took %1$u seconds, with %2$u from the reserve.",
                                    used),
                          used, used - allowed);
}

static void step (MrReplayPage *self, int moves);

static gboolean
go_on (gpointer page)
{
  MR_REPLAY_PAGE (page)->timer = 0;
  step (page, 1);
  return G_SOURCE_REMOVE;
}

/* Long enough to read the sentence, at the speed that other players' turns are shown. */
static void
wait_to_go_on (MrReplayPage *self)
{
  static const guint pauses[] = {
    [MR_SPEED_SLOW] = 2000,
    [MR_SPEED_NORMAL] = 1100,
    [MR_SPEED_FAST] = 600,
    [MR_SPEED_INSTANT] = 350,
  };

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->playing && !mr_board_is_playing (self->board))
    self->timer = g_timeout_add (pauses[mr_look_get_values ()->speed], go_on, self);
}

static void
set_playing (MrReplayPage *self, gboolean playing)
{
  /* Translators: a button that shows a round's turns one after another, like a film. */
  const char *name = playing ? C_ ("replay", "Pause") : C_ ("replay", "Play");

  self->playing = playing;
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  mr_widget_set_label (GTK_WIDGET (self->play), name);
}

static void
show_table (MrReplayPage *self, const MrState *before, const MrState *after, gboolean play_out)
{
  mr_board_clear_marks (self->board);
  if (play_out)
    {
      mr_board_set_mover (self->board, GTK_WIDGET (self->tiles[before->seat]));
      mr_board_show (self->board, &before->table, NULL, 0);
      mr_board_play (self->board, &after->table);
      return;
    }
  mr_board_show (self->board, &after->table, NULL, 0);
  mr_board_mark_changes (self->board, &before->table);
}

static void
show_position (MrReplayPage *self)
{
  MrRound *round = get_round (self);
  guint n_moves = mr_round_get_n_moves (round);
  const MrMove *move = self->shown > 0 ? mr_round_get_move (round, self->shown - 1) : NULL;
  MrState before, after;

  mr_round_get_state_before (round, self->shown - (move != NULL), &before);
  mr_round_get_state_before (round, self->shown, &after);

  g_autofree char *sentence = move != NULL ? tell_move (self, &before, move) : tell_start (self);
  g_autofree char *time = move != NULL ? tell_time (self, &before, self->shown - 1) : NULL;
  g_autofree char *counter =
      g_strdup_printf (_ ("Turn %1$u of %2$u"), mr_round_count_turns (round, self->shown),
                       mr_round_count_turns (round, n_moves));

  show_table (self, &before, &after, self->playing && move != NULL && move->played.len > 0);
  show_racks (self, &after, move);
  mr_portrait_set_id (self->portrait, mr_history_get_portrait (self->summary, before.seat));
  gtk_label_set_text (self->sentence, sentence);
  g_object_set (self->time, "label", time != NULL ? time : "", "visible", time != NULL, NULL);
  mr_page_set_subtitle (MR_PAGE (self), counter);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mr_announce (GTK_WIDGET (self), sentence, FALSE);
  if (self->shown == n_moves)
    set_playing (self, FALSE);
  wait_to_go_on (self);
}

static void
go_to (MrReplayPage *self, guint n_moves)
{
  self->shown = n_moves;
  gtk_adjustment_configure (self->position, n_moves, 0, mr_round_get_n_moves (get_round (self)), 1,
                            self->summary->n_seats, 0);
  show_position (self);
}

static void
on_position_changed (MrReplayPage *self)
{
  guint n_moves = (guint) (gtk_adjustment_get_value (self->position) + 0.5);

  if (n_moves == self->shown)
    return;
  set_playing (self, FALSE);
  go_to (self, n_moves);
}

static void
show_round (MrReplayPage *self, guint round, gboolean from_end)
{
  g_autofree char *title = mr_history_tell_round (round);

  self->round = round;
  mr_page_set_title (MR_PAGE (self), title);
  mr_history_recall_layout (self->board, self->match, round);
  go_to (self, from_end ? mr_round_get_n_moves (get_round (self)) : 0);
}

/* From either end of a round, a step goes on into the one beside it. */
static void
step (MrReplayPage *self, int moves)
{
  int shown = (int) self->shown;
  int last = (int) mr_round_get_n_moves (get_round (self));

  if (moves < 0 ? shown > 0 : shown < last)
    go_to (self, CLAMP (shown + moves, 0, last));
  else if (moves < 0 && self->round > 0)
    show_round (self, self->round - 1, moves == -1);
  else if (moves > 0 && self->round + 1 < mr_match_get_n_rounds (self->match))
    show_round (self, self->round + 1, FALSE);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static const struct
{
  const char *action;
  int moves;
  const char *keys[2]; /* for left-to-right languages, and for the others */
} steps[] = {
  { "replay.first", -G_MAXINT16, { "Home", "Home" } },
  { "replay.previous", -1, { "Left|Page_Up", "Right|Page_Up" } },
  { "replay.next", 1, { "Right|Page_Down", "Left|Page_Down" } },
  { "replay.last", G_MAXINT16, { "End", "End" } },
};

static void
on_step (GtkWidget *page, const char *action, GVariant *parameter)
{
  set_playing (MR_REPLAY_PAGE (page), FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (action, steps[i].action))
      step (MR_REPLAY_PAGE (page), steps[i].moves);
}

/* At the end of a round, it plays that round again. */
static void
on_play (GtkWidget *page, const char *action, GVariant *parameter)
{
  MrReplayPage *self = MR_REPLAY_PAGE (page);

  set_playing (self, !self->playing);
  if (self->playing)
    go_to (self, self->shown < mr_round_get_n_moves (get_round (self)) ? self->shown + 1 : 0);
}

/* A fixed height keeps the table still while the racks grow and shrink. */
static void
fit_racks (GtkWidget *page, gboolean wide)
{
  MrReplayPage *self = MR_REPLAY_PAGE (page);

  gtk_flow_box_set_homogeneous (self->racks, wide);
  gtk_scrolled_window_set_min_content_height (self->racks_view,
                                              wide && self->summary->n_seats > 2 ? 156 : 116);
}

void
mr_history_show_replay (GtkWidget *widget, MrMatch *match, guint round)
{
  MrReplayPage *self = g_object_new (mr_replay_page_get_type (), NULL);

  self->match = g_object_ref (match);
  self->summary = mr_summary_new_for_match (match);
  mr_board_set_referee (self->board, mr_match_get_referee (match));
  mr_history_bind_flow (self->racks, self->summary->n_seats, make_rack, self);
  fit_racks (GTK_WIDGET (self), FALSE);
  mr_widget_follow_width (GTK_WIDGET (self), fit_racks);
  set_playing (self, FALSE);
  show_round (self, round, FALSE);
  mr_navigator_push (widget, MR_PAGE (self));
}

static gboolean
mr_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MR_REPLAY_PAGE (widget)->play));
}

static void
mr_replay_page_unmap (GtkWidget *widget)
{
  set_playing (MR_REPLAY_PAGE (widget), FALSE);
  GTK_WIDGET_CLASS (mr_replay_page_parent_class)->unmap (widget);
}

static void
mr_replay_page_finalize (GObject *object)
{
  MrReplayPage *self = MR_REPLAY_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->match);
  mr_summary_unref (self->summary);
  G_OBJECT_CLASS (mr_replay_page_parent_class)->finalize (object);
}

static void
mr_replay_page_class_init (MrReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_replay_page_finalize;
  widget_class->grab_focus = mr_replay_page_grab_focus;
  widget_class->unmap = mr_replay_page_unmap;
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-replay-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, time);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, racks_view);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, racks);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, play);
  gtk_widget_class_bind_template_child (widget_class, MrReplayPage, position);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback (widget_class, wait_to_go_on);
  gtk_widget_class_install_action (widget_class, "replay.play", NULL, on_play);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_install_action (widget_class, steps[i].action, NULL, on_step);
}

/* The page has its own controller, since the window would take the arrows to move the focus. */
static void
mr_replay_page_init (MrReplayPage *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (steps[i].keys[rtl]),
                          gtk_named_action_new (steps[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}
