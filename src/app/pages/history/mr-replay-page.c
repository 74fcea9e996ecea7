/* A match on the table, turn by turn. */

#include "config.h"

#include "mr-announce.h"
#include "mr-board.h"
#include "mr-commentary.h"
#include "mr-history-private.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

#define RACK_MARGIN 6

G_DECLARE_FINAL_TYPE (MrReplayPage, mr_replay_page, MR, REPLAY_PAGE, MrPage)

struct _MrReplayPage
{
  MrPage parent_instance;

  MrMatch *match;
  guint round;

  GtkLabel *sentence;
  MrBoard *board;
  GtkAdjustment *turn; /* how many of the round's turns have been taken */
  GtkWidget *next_button;
  GtkScrolledWindow *racks_view;
  GtkLabel *seats[MR_MAX_SEATS];
  MrTileRow *racks[MR_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (MrReplayPage, mr_replay_page, MR_TYPE_PAGE)

static MrRound *
get_round (MrReplayPage *self)
{
  return mr_match_get_round (self->match, self->round);
}

static guint
get_turn (MrReplayPage *self)
{
  return (guint) (gtk_adjustment_get_value (self->turn) + 0.5);
}

/* @move is the last that was taken, or NULL. */
static void
show_racks (MrReplayPage *self, const MrState *state, const MrMove *move)
{
  gboolean revealed = mr_round_get_result (get_round (self)) != NULL;

  for (guint seat = 0; seat < state->n_seats; seat++)
    {
      gboolean moved = move != NULL && move->seat == seat;
      MrTiles rack = state->racks[seat];
      g_autofree char *count =
          g_strdup_printf (ngettext ("%u tile", "%u tiles", rack.len), rack.len);
      g_autofree char *label = mr_history_tell_seat (self->match, seat, count);

      gtk_label_set_text (self->seats[seat], label);
      mr_widget_set_label (
          gtk_widget_get_ancestor (GTK_WIDGET (self->seats[seat]), GTK_TYPE_FLOW_BOX_CHILD), label);
      mr_widget_set_css_class (GTK_WIDGET (self->seats[seat]), "dim-label", !moved);
      mr_widget_set_css_class (GTK_WIDGET (self->seats[seat]), "caption-heading", moved);
      mr_widget_set_css_class (GTK_WIDGET (self->seats[seat]), "caption", !moved);
      mr_tiles_sort_by_color (&rack);
      mr_tile_row_set_tiles (self->racks[seat], revealed ? &rack : &(MrTiles){ 0 });
      mr_tile_row_mark (self->racks[seat], revealed && moved ? &move->drawn : &(MrTiles){ 0 });
    }
}

static void
scroll_to_rack (MrReplayPage *self, guint seat)
{
  GtkWidget *rack = GTK_WIDGET (self->racks[seat]);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (gtk_widget_get_parent (rack),
                                 gtk_widget_get_ancestor (rack, GTK_TYPE_FLOW_BOX), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->racks_view),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + RACK_MARGIN);
}

static void
show_turn (MrReplayPage *self)
{
  MrRound *round = get_round (self);
  guint turn = get_turn (self);
  guint n_turns = mr_round_get_n_moves (round);
  const MrMove *move = turn > 0 ? mr_round_get_move (round, turn - 1) : NULL;
  g_autofree char *sentence = move != NULL ? mr_tell_move (self->match, round, turn - 1)
                                           : mr_tell_starter (self->match, round);
  g_autofree char *counter = g_strdup_printf (_ ("Turn %1$u of %2$u"), turn, n_turns);
  MrState state;

  mr_round_get_state_before (round, turn, &state);
  mr_board_clear_marks (self->board);
  mr_board_show (self->board, &state.table, NULL, 0);
  if (move != NULL)
    {
      mr_board_mark_played (self->board, &move->played);
      scroll_to_rack (self, move->seat);
    }
  show_racks (self, &state, move);
  gtk_label_set_text (self->sentence, sentence);
  mr_page_set_subtitle (MR_PAGE (self), counter);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mr_announce (GTK_WIDGET (self), sentence, FALSE);
}

static void
show_round (MrReplayPage *self, guint round, gboolean from_end)
{
  g_autofree char *title = mr_history_tell_round (round);
  guint n_turns = mr_round_get_n_moves (mr_match_get_round (self->match, round));

  self->round = round;
  mr_page_set_title (MR_PAGE (self), title);
  mr_board_reset (self->board);
  g_signal_handlers_block_by_func (self->turn, show_turn, self);
  gtk_adjustment_configure (self->turn, from_end ? n_turns : 0, 0, n_turns, 1,
                            mr_match_get_n_seats (self->match), 0);
  g_signal_handlers_unblock_by_func (self->turn, show_turn, self);
  show_turn (self);
}

/* From either end of a round, a step goes on into the one beside it. */
static void
step (MrReplayPage *self, int turns)
{
  int turn = (int) get_turn (self);
  int last = (int) gtk_adjustment_get_upper (self->turn);

  if (turns < 0 ? turn > 0 : turn < last)
    gtk_adjustment_set_value (self->turn, CLAMP (turn + turns, 0, last));
  else if (turns < 0 && self->round > 0)
    show_round (self, self->round - 1, turns == -1);
  else if (turns > 0 && self->round + 1 < mr_match_get_n_rounds (self->match))
    show_round (self, self->round + 1, FALSE);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static const struct
{
  const char *action;
  int turns;
  const char *icon;
  const char *name;
  const char *keys[2]; /* for left-to-right languages, and for the others */
} steps[] = {
  { "replay.first", -G_MAXINT16, "go-first-symbolic", N_ ("Start of Round"), { "Home", "Home" } },
  { "replay.previous",
    -1,
    "go-previous-symbolic",
    N_ ("Previous Turn"),
    { "Left|Page_Up", "Right|Page_Up" } },
  { "replay.next",
    1,
    "go-next-symbolic",
    N_ ("Next Turn"),
    { "Right|Page_Down", "Left|Page_Down" } },
  { "replay.last", G_MAXINT16, "go-last-symbolic", N_ ("End of Round"), { "End", "End" } },
};

static void
on_step (GtkWidget *page, const char *action, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (action, steps[i].action))
      step (MR_REPLAY_PAGE (page), steps[i].turns);
}

static GtkWidget *
make_controls (MrReplayPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *scale = g_object_new (GTK_TYPE_SCALE, "adjustment", self->turn, "round-digits", 0,
                                   "hexpand", TRUE, NULL);

  mr_widget_set_label (scale, C_ ("in a round", "Turn"));
  gtk_widget_add_css_class (box, "toolbar");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      GtkWidget *button = mr_icon_button_new (steps[i].icon, _ (steps[i].name), steps[i].action);

      if (steps[i].turns == 1)
        {
          gtk_box_append (GTK_BOX (box), scale);
          self->next_button = button;
        }
      gtk_box_append (GTK_BOX (box), button);
    }
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", MR_HISTORY_WIDTH, "child", box, NULL);
}

/* Its height is fixed, so that the table keeps still while the racks grow and shrink. */
static GtkWidget *
make_racks (MrReplayPage *self)
{
  GtkFlowBox *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 2, "column-spacing", 12, "valign", GTK_ALIGN_START,
                    "margin-start", 9, "margin-end", 9, "margin-top", RACK_MARGIN, NULL);
  guint n_seats = mr_match_get_n_seats (self->match);

  for (guint seat = 0; seat < n_seats; seat++)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 3, "width-request", 320, "hexpand", TRUE, NULL);

      self->seats[seat] =
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
      self->racks[seat] = MR_TILE_ROW (mr_tile_row_new (MR_TILE_SMALL));
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->seats[seat]));
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->racks[seat]));
      gtk_flow_box_append (flow, box);
    }
  self->racks_view = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
      n_seats > 2 ? 150 : 110, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", flow, NULL), NULL);
  return GTK_WIDGET (self->racks_view);
}

void
mr_history_show_replay (GtkWidget *widget, MrMatch *match, guint round)
{
  MrReplayPage *self = g_object_new (mr_replay_page_get_type (), NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->match = g_object_ref (match);
  mr_board_set_referee (self->board, mr_match_get_referee (match));
  gtk_box_append (box, GTK_WIDGET (self->sentence));
  gtk_box_append (box, GTK_WIDGET (self->board));
  gtk_box_append (box, make_racks (self));
  gtk_box_append (box, make_controls (self));
  mr_page_set_content (MR_PAGE (self), GTK_WIDGET (box));
  show_round (self, round, FALSE);
  mr_window_push_page (mr_window_from_widget (widget), MR_PAGE (self));
}

static gboolean
mr_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MR_REPLAY_PAGE (widget)->next_button);
}

static void
mr_replay_page_finalize (GObject *object)
{
  g_object_unref (MR_REPLAY_PAGE (object)->match);
  G_OBJECT_CLASS (mr_replay_page_parent_class)->finalize (object);
}

static void
mr_replay_page_class_init (MrReplayPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_replay_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = mr_replay_page_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), steps[i].action, NULL, on_step);
}

/* The page's own controller, since the window would take the arrows to move the focus. */
static void
add_keys (GtkWidget *page)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  gboolean rtl = gtk_widget_get_direction (page) == GTK_TEXT_DIR_RTL;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (steps[i].keys[rtl]),
                          gtk_named_action_new (steps[i].action)));
  gtk_widget_add_controller (page, controller);
}

static void
mr_replay_page_init (MrReplayPage *self)
{
  self->sentence = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "margin-top", 9,
                                 "margin-bottom", 9, "margin-start", 12, "margin-end", 12, NULL);
  mr_label_wrap (GTK_WIDGET (self->sentence));
  self->board =
      g_object_new (MR_TYPE_BOARD, "read-only", TRUE, "has-rack", FALSE, "assists", FALSE, NULL);
  self->turn = gtk_adjustment_new (0, 0, 0, 1, 1, 0);
  g_signal_connect_object (self->turn, "value-changed", G_CALLBACK (show_turn), self,
                           G_CONNECT_SWAPPED);
  add_keys (GTK_WIDGET (self));
}
