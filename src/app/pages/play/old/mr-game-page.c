/* The match's screen: its widgets and actions, and keeping them in step with the phase. */

#include "config.h"

#include "mr-announce.h"
#include "mr-commentary.h"
#include "mr-game-page-private.h"
#include "mr-history.h"
#include "mr-house-rules.h"
#include "mr-learn.h"
#include "mr-random.h"
#include "mr-turn-log.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MrGamePage, mr_game_page, MR_TYPE_PAGE)

gboolean
mr_game_page_is_held (MrGamePage *self)
{
  return self->paused || !gtk_widget_get_mapped (GTK_WIDGET (self));
}

static guint
get_shown_seat (MrGamePage *self)
{
  MrRound *round = mr_match_get_current_round (self->match);

  if (self->phase == MR_PHASE_PLAYBACK)
    return mr_round_get_move (round, mr_round_get_n_moves (round) - 1)->seat;
  return mr_round_get_state (round)->seat;
}

static char *
dup_title (MrGamePage *self)
{
  if (self->phase == MR_PHASE_SCORES || self->phase == MR_PHASE_LAST_LOOK)
    return g_strdup (mr_match_is_over (self->match) ? _ ("Match Over") : _ ("Round Over"));
  if (self->phase == MR_PHASE_PERSON && self->n_people == 1)
    return g_strdup (_ ("Your Turn"));
  return mr_tell_of_seat (self->match, get_shown_seat (self), _ ("%s’s Turn"));
}

static void
update_titles (MrGamePage *self)
{
  const MrState *state = mr_round_get_state (mr_match_get_current_round (self->match));
  g_autofree char *title = dup_title (self);
  g_autofree char *round = mr_tell_round_number (self->match);
  /* Translators: how many tiles are left to draw. */
  g_autofree char *pool = g_strdup_printf (_ ("Pool: %u"), state->pool.len);
  g_autofree char *subtitle = g_strjoin (" · ", pool, round, NULL);

  mr_page_set_title (MR_PAGE (self), title);
  mr_page_set_subtitle (MR_PAGE (self), self->phase != MR_PHASE_SCORES ? subtitle : NULL);
  mr_old_bar_set_seat_to_move (self->seat_bar, get_shown_seat (self));
  mr_play_area_set_pool_size (self->area, state->pool.len);
}

static void
update_cover (MrGamePage *self)
{
  gboolean rack_is_private =
      self->curtain || (self->n_people != 1 && self->phase != MR_PHASE_PERSON);

  mr_play_area_conceal (self->area, self->paused      ? MR_CONCEAL_ALL
                                    : rack_is_private ? MR_CONCEAL_RACK
                                                      : MR_CONCEAL_NOTHING);
  gtk_label_set_text (self->cover_label,
                      self->paused ? _ ("Paused") : mr_page_get_title (MR_PAGE (self)));
  gtk_button_set_label (self->cover_button, self->paused ? _ ("Resume") : _ ("Show My Rack"));
  gtk_widget_set_valign (self->cover, self->paused ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
  gtk_widget_set_visible (self->cover, self->paused || self->curtain);
  gtk_widget_set_visible (GTK_WIDGET (self->start_card),
                          !self->paused && adw_bin_get_child (self->start_card) != NULL);
}

static void
update_actions (MrGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean scored = self->phase == MR_PHASE_SCORES;
  gboolean over = mr_match_is_over (self->match);
  gboolean can_show_again;

  g_object_get (self->board, "can-show-again", &can_show_again, NULL);
  gtk_widget_action_set_enabled (widget, "game.pause", !scored);
  gtk_widget_action_set_enabled (widget, "game.turn-log", !scored && !self->paused);
  gtk_widget_action_set_enabled (widget, "game.status", !scored);
  gtk_widget_action_set_enabled (widget, "game.skip", !scored && self->phase != MR_PHASE_PERSON);
  gtk_widget_action_set_enabled (widget, "game.show-again",
                                 can_show_again && self->phase == MR_PHASE_PERSON && !self->paused);
  gtk_widget_action_set_enabled (widget, "game.retry", self->phase == MR_PHASE_FAULT);
  gtk_widget_action_set_enabled (widget, "game.next-round", scored && !over);
  gtk_widget_action_set_enabled (widget, "game.rematch", scored && over);
  gtk_widget_action_set_enabled (widget, "game.review", scored);
  gtk_widget_action_set_enabled (widget, "game.deal", scored);
  gtk_widget_set_sensitive (self->log_button, !self->paused);
}

void
mr_game_page_update (MrGamePage *self)
{
  gboolean scored = self->phase == MR_PHASE_SCORES;
  gboolean counting = self->timed && self->phase == MR_PHASE_PERSON;

  update_titles (self);
  update_cover (self);
  update_actions (self);
  gtk_widget_set_visible (self->table_view, !scored);
  gtk_widget_set_visible (GTK_WIDGET (self->score_view), scored);
  gtk_widget_set_visible (self->clock_button, counting);
  mr_clock_set_running (self->clock, counting && !self->curtain && !mr_game_page_is_held (self));
}

static gboolean
mr_game_page_grab_focus (GtkWidget *widget)
{
  MrGamePage *self = MR_GAME_PAGE (widget);

  if (self->phase == MR_PHASE_SCORES)
    return gtk_widget_child_focus (GTK_WIDGET (self->score_view), GTK_DIR_TAB_BACKWARD);
  if (gtk_widget_get_visible (self->cover))
    return gtk_widget_grab_focus (GTK_WIDGET (self->cover_button));
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* Puts the focus where the next key should go, unless the player is in a menu or on a tile. */
void
mr_game_page_focus (MrGamePage *self)
{
  MrWindow *window = mr_window_from_widget (GTK_WIDGET (self));
  GtkWidget *focus;

  if (window == NULL || mr_window_get_top_page (window) != MR_PAGE (self))
    return;
  focus = gtk_window_get_focus (GTK_WINDOW (window));
  if (focus != NULL && gtk_widget_get_mapped (focus)
      && (!gtk_widget_is_ancestor (focus, GTK_WIDGET (self))
          || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
          || (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board))
              && !gtk_widget_get_visible (self->cover))))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_paused (MrGamePage *self, gboolean paused)
{
  self->paused = paused;
  mr_game_page_update (self);
  if (paused)
    {
      mr_board_skip (self->board);
      mr_autosaver_queue (self->autosaver);
      mr_announce (GTK_WIDGET (self), _ ("Paused"), TRUE);
    }
  mr_game_page_focus (self);
  mr_game_page_go_on (self);
}

static void
toggle_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_paused (MR_GAME_PAGE (widget), !MR_GAME_PAGE (widget)->paused);
}

static void
lift_cover (MrGamePage *self)
{
  if (self->paused)
    set_paused (self, FALSE);
  else if (self->curtain)
    {
      self->curtain = FALSE;
      mr_game_page_update (self);
      mr_game_page_greet_person (self);
      mr_game_page_focus (self);
    }
}

static void
show_turn_log (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (MR_GAME_PAGE (widget)->log_button));
}

/* What a sighted player takes in at a glance. */
static void
announce_status (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrGamePage *self = MR_GAME_PAGE (widget);

  mr_announce (widget, mr_page_get_title (MR_PAGE (self)), TRUE);
  mr_announce (widget, mr_page_get_subtitle (MR_PAGE (self)), FALSE);
  if (gtk_widget_get_visible (self->clock_button))
    mr_announce (widget, gtk_label_get_text (self->clock_label), FALSE);
  for (GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (self->seat_bar)); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    mr_announce (widget, gtk_widget_get_tooltip_text (chip), FALSE);
}

static void
skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_game_page_skip (MR_GAME_PAGE (widget));
}

static void
show_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_play_area_close_hint (MR_GAME_PAGE (widget)->area);
  mr_board_show_again (MR_GAME_PAGE (widget)->board);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_game_page_begin_turn (MR_GAME_PAGE (widget));
}

static void
start_next_round (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrGamePage *self = MR_GAME_PAGE (widget);
  g_autoptr (GError) error = NULL;
  gboolean decided = mr_match_check_decided (self->match, &error);

  if (decided && mr_match_is_over (self->match))
    mr_game_page_begin_turn (self);
  else if (decided && mr_match_start_round (self->match, NULL, &error) != NULL)
    mr_game_page_begin_round (self);
  else
    mr_dialog_tell (widget, _ ("Could Not Start the Round"), error->message);
}

static void
start_rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrMatch *last = MR_GAME_PAGE (widget)->match;
  g_autoptr (MrReferee) referee = mr_referee_copy (mr_match_get_referee (last));
  g_autoptr (MrMatch) match = mr_match_new (referee, mr_seed_new ());

  for (guint seat = 0; seat < mr_match_get_n_seats (last); seat++)
    mr_match_add_seat (match, mr_match_get_seat_name (last, seat),
                       mr_match_get_seat_level (last, seat), NULL);
  mr_match_set_length (match, mr_match_get_agreed_rounds (last), mr_match_get_target (last));
  mr_match_set_hints_allowed (match, mr_match_get_hints_allowed (last));
  mr_window_play_match (mr_window_from_widget (widget), match);
}

static void
show_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrMatch *match = MR_GAME_PAGE (widget)->match;
  MrWindow *window = mr_window_from_widget (widget);
  guint round = mr_match_get_n_rounds (match) - 1;

  if (g_str_equal (action, "game.review"))
    mr_history_show_review (widget, match, round);
  else if (g_str_equal (action, "game.deal"))
    mr_history_show_deal (widget, match, round);
  else if (g_str_equal (action, "game.scores"))
    mr_history_show_match (widget, match);
  else if (g_str_equal (action, "game.score-sheet"))
    mr_learn_show_score_sheet (GTK_WINDOW (window), match);
  else
    mr_window_push (window, _ ("Rules"), mr_rules_page_new (mr_match_get_referee (match)));
}

static void
mr_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_game_page_parent_class)->map (widget);
  mr_game_page_update (MR_GAME_PAGE (widget));
  mr_game_page_announce_starter (MR_GAME_PAGE (widget));
  mr_announce (widget, mr_page_get_title (MR_PAGE (widget)), FALSE);
  mr_game_page_go_on (MR_GAME_PAGE (widget));
}

static void
mr_game_page_unmap (GtkWidget *widget)
{
  mr_clock_set_running (MR_GAME_PAGE (widget)->clock, FALSE);
  GTK_WIDGET_CLASS (mr_game_page_parent_class)->unmap (widget);
}

static void
mr_game_page_dispose (GObject *object)
{
  MrGamePage *self = MR_GAME_PAGE (object);

  mr_game_page_stop_turn (self);
  if (self->autosaver != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->autosaver, self);
      g_signal_handlers_disconnect_by_data (self->board, self);
    }
  G_OBJECT_CLASS (mr_game_page_parent_class)->dispose (object);
  g_clear_object (&self->autosaver);
  g_clear_object (&self->clock);
  g_clear_object (&self->match);
}

static void
mr_game_page_class_init (MrGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_game_page_dispose;
  widget_class->map = mr_game_page_map;
  widget_class->unmap = mr_game_page_unmap;
  widget_class->grab_focus = mr_game_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "game.pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "game.turn-log", NULL, show_turn_log);
  gtk_widget_class_install_action (widget_class, "game.status", NULL, announce_status);
  gtk_widget_class_install_action (widget_class, "game.skip", NULL, skip);
  gtk_widget_class_install_action (widget_class, "game.show-again", NULL, show_again);
  gtk_widget_class_install_action (widget_class, "game.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "game.next-round", NULL, start_next_round);
  gtk_widget_class_install_action (widget_class, "game.rematch", NULL, start_rematch);
  gtk_widget_class_install_action (widget_class, "game.review", NULL, show_page);
  gtk_widget_class_install_action (widget_class, "game.deal", NULL, show_page);
  gtk_widget_class_install_action (widget_class, "game.scores", NULL, show_page);
  gtk_widget_class_install_action (widget_class, "game.score-sheet", NULL, show_page);
  gtk_widget_class_install_action (widget_class, "game.rules", NULL, show_page);
}

static void
add_overlays (MrGamePage *self)
{
  self->start_card = g_object_new (ADW_TYPE_BIN, "halign", GTK_ALIGN_CENTER, "valign",
                                   GTK_ALIGN_START, "can-target", FALSE, NULL);
  mr_play_area_add_overlay (self->area, GTK_WIDGET (self->start_card));

  self->cover_label = GTK_LABEL (mr_label_new (NULL, "title-2"));
  g_object_set (self->cover_label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->cover_button = GTK_BUTTON (mr_button_new ("", NULL, "pill"));
  gtk_widget_add_css_class (GTK_WIDGET (self->cover_button), "suggested-action");
  g_signal_connect_swapped (self->cover_button, "clicked", G_CALLBACK (lift_cover), self);
  self->cover = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                              "halign", GTK_ALIGN_CENTER, "width-request", 260, NULL);
  gtk_widget_add_css_class (self->cover, "over-board");
  gtk_box_append (GTK_BOX (self->cover), GTK_WIDGET (self->cover_label));
  gtk_box_append (GTK_BOX (self->cover), GTK_WIDGET (self->cover_button));
  mr_play_area_add_overlay (self->area, self->cover);
}

static void
mr_game_page_init (MrGamePage *self)
{
  static const MrKey keys[] = {
    { "p|Pause", "game.pause" }, { "l", "game.turn-log" },  { "a", "game.show-again" },
    { "i", "game.status" },      { "Escape", "game.skip" },
  };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->area = MR_PLAY_AREA (mr_play_area_new ());
  self->board = mr_play_area_get_board (self->area);
  self->table_view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->score_view = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (self->table_view), GTK_WIDGET (self->area));
  gtk_box_append (GTK_BOX (content), self->table_view);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->score_view));
  mr_page_set_content (MR_PAGE (self), content);
  gtk_widget_add_css_class (GTK_WIDGET (self), "game");
  add_overlays (self);
  mr_game_page_add_clock (self);
  mr_widget_add_keys (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys));
}

MrGamePage *
mr_game_page_new (MrMatch *match, MrAutosaver *autosaver, JsonObject *view)
{
  MrGamePage *self = g_object_new (MR_TYPE_GAME_PAGE, NULL);
  AdwHeaderBar *header_bar = mr_page_get_header_bar (MR_PAGE (self));

  self->match = g_object_ref (match);
  self->autosaver = g_object_ref (autosaver);
  for (guint seat = mr_match_get_n_seats (match); seat-- > 0;)
    if (mr_match_get_seat_level (match, seat) == NULL)
      {
        self->n_people++;
        self->viewer = seat;
      }

  self->seat_bar = MR_OLD_BAR (mr_old_bar_new (match));
  gtk_box_prepend (GTK_BOX (self->table_view), GTK_WIDGET (self->seat_bar));
  self->log_button = mr_turn_log_button_new (match);
  adw_header_bar_pack_end (header_bar, mr_main_menu_button_new ());
  adw_header_bar_pack_start (header_bar, self->log_button);
  adw_header_bar_pack_start (header_bar, self->clock_button);
  mr_board_set_has_rack (self->board, self->n_people > 0);
  mr_play_area_set_hints_allowed (self->area, mr_match_get_hints_allowed (match));

  mr_game_page_follow_turns (self);
  mr_game_page_follow_autosaver (self);
  mr_game_page_begin_round (self);
  if (view != NULL)
    mr_game_page_restore_view (self, view);
  return self;
}

MrMatch *
mr_game_page_get_match (MrGamePage *self)
{
  return self->match;
}

MrAutosaver *
mr_game_page_get_autosaver (MrGamePage *self)
{
  return self->autosaver;
}

void
mr_game_page_stop_clock (MrGamePage *self)
{
  if (mr_clock_get_running (self->clock))
    set_paused (self, TRUE);
}
