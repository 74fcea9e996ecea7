/* The page's fixed parts, kept in step with the session's properties, and its actions. */

#include "config.h"

#include "mr-announce.h"
#include "mr-felt.h"
#include "mr-look.h"
#include "mr-narration.h"
#include "mr-navigator.h"
#include "mr-play-page-private.h"
#include "mr-score-card.h"
#include "mr-seat-item.h"
#include "mr-turn-log.h"

#include <glib/gi18n.h>

#define WARNING_SECONDS 30

enum
{
  PROP_SESSION = 1,
};

G_DEFINE_FINAL_TYPE (MrPlayPage, mr_play_page, MR_TYPE_PAGE)

static char *
dup_title (MrPlayPage *self, MrSessionPhase phase, const MrView *view)
{
  guint seat = view->to_move;

  if (phase == MR_SESSION_SCORES || phase == MR_SESSION_LAST_LOOK)
    return g_strdup (view->stage == MR_STAGE_MATCH_OVER ? _ ("Match Over") : _ ("Round Over"));
  if (phase == MR_SESSION_TURN && mr_session_get_n_people (self->session) == 1)
    return g_strdup (_ ("Your Turn"));
  if ((phase == MR_SESSION_PLAYBACK || phase == MR_SESSION_HANDOVER) && view->log->len > 0)
    seat = mr_view_get_turn (view, view->log->len - 1)->seat;
  return mr_view_tell_of_seat (view, seat, _ ("%s’s Turn"));
}

static char *
dup_subtitle (const MrView *view)
{
  g_autofree char *round = mr_view_tell_round (view);
  /* Translators: how many tiles are left to draw. */
  g_autofree char *pool = g_strdup_printf (_ ("Pool: %u"), view->pool);

  return g_strjoin (" · ", round, pool, NULL);
}

static char *
dup_cover_text (MrPlayPage *self, gboolean paused, const char *title)
{
  return g_strdup (paused ? _ ("Paused") : title);
}

static char *
dup_cover_action (MrPlayPage *self, gboolean paused)
{
  return g_strdup (paused ? _ ("Resume") : _ ("Show My Rack"));
}

static gboolean
has_text (MrPlayPage *self, const char *text)
{
  return text != NULL && *text != '\0';
}

/* How many of @seat's tiles lie on the table in a turn that is not over. */
static guint
count_laid (MrPlayPage *self, guint seat)
{
  const MrView *view = mr_session_get_view (self->session);
  MrSessionPhase phase = mr_session_get_phase (self->session);
  MrDraft *draft = mr_play_area_get_draft (self->area);

  if (seat != view->to_move)
    return 0;
  if (phase == MR_SESSION_TURN && draft != NULL)
    return mr_draft_get_n_played (draft);
  if (phase == MR_SESSION_WAITING && view->has_draft)
    return MAX (0, view->draft.all.len - view->position.table.all.len);
  return 0;
}

void
mr_play_page_update_seats (MrPlayPage *self)
{
  for (guint seat = 0; seat < g_list_model_get_n_items (G_LIST_MODEL (self->seats)); seat++)
    {
      g_autoptr (MrSeatItem) item = g_list_model_get_item (G_LIST_MODEL (self->seats), seat);

      mr_seat_item_update (item, self->session, count_laid (self, seat));
    }
}

static void
update_cover (MrPlayPage *self)
{
  gboolean paused = mr_session_get_paused (self->session);
  gboolean rack_shown = mr_session_get_rack_shown (self->session);

  mr_play_area_conceal (self->area, paused       ? MR_CONCEAL_ALL
                                    : rack_shown ? MR_CONCEAL_NOTHING
                                                 : MR_CONCEAL_RACK);
  if (paused)
    mr_board_skip (self->board);
  gtk_widget_set_valign (self->cover, paused ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
  gtk_widget_set_visible (self->cover, paused || mr_session_get_curtain (self->session));
  gtk_widget_set_visible (GTK_WIDGET (self->start_card),
                          !paused && adw_bin_get_child (self->start_card) != NULL);
}

static void
update_buttons (MrPlayPage *self, const MrView *view, gboolean scored)
{
  gboolean watching = mr_session_get_n_people (self->session) == 0;
  gboolean can_go_on = !watching || view->manages;
  gboolean ready = !watching && view->seats[view->seat].ready;

  mr_play_area_replace_buttons (self->area, scored     ? self->end_buttons
                                            : watching ? self->no_buttons
                                                       : NULL);
  gtk_button_set_label (self->onward_button,
                        view->stage == MR_STAGE_MATCH_OVER ? _ ("Rematch") : _ ("Next Round"));
  gtk_widget_set_visible (GTK_WIDGET (self->onward_button), can_go_on);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.go-on",
                                 scored && can_go_on && !(ready && view->has_guests));
  gtk_widget_set_visible (self->pause_button, self->wide && view->turn_ms > 0 && !scored);
}

static void
update (MrPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (MrView) view = mr_view_ref (mr_session_get_view (self->session));
  MrSessionPhase phase = mr_session_get_phase (self->session);
  gboolean scored = phase == MR_SESSION_SCORES;
  gboolean paused = mr_session_get_paused (self->session);
  gboolean in_turn = phase == MR_SESSION_TURN && !paused;
  GtkPopover *log = gtk_menu_button_get_popover (self->log_button);
  g_autofree char *title = dup_title (self, phase, view);
  g_autofree char *subtitle = dup_subtitle (view);

  mr_page_set_title (MR_PAGE (self), title);
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_play_page_update_seats (self);
  mr_pool_set_n_tiles (self->pool, view->pool);
  /* A full rack passes, however many tiles the pool has. */
  mr_play_area_set_pool_size (
      self->area, in_turn && !view->has_drawn && view->draw_tiles == 0 ? 0 : (int) view->pool);
  update_buttons (self, view, scored);
  if (log != NULL && gtk_widget_get_visible (GTK_WIDGET (log)))
    mr_turn_log_catch_up (MR_TURN_LOG (log), view);
  gtk_widget_set_sensitive (GTK_WIDGET (self->log_button), !paused);
  gtk_widget_action_set_enabled (widget, "game.pause", !scored);
  gtk_widget_action_set_enabled (widget, "game.turn-log", !paused);
  gtk_widget_action_set_enabled (
      widget, "game.draw", in_turn && !view->has_drawn && !mr_session_get_curtain (self->session));
  gtk_widget_action_set_enabled (widget, "game.skip", phase != MR_SESSION_TURN);
  gtk_widget_action_set_enabled (widget, "game.show-again", in_turn);
  gtk_widget_action_set_enabled (widget, "game.retry", phase == MR_SESSION_FAULT);
  update_cover (self);
}

/* A narrow header bar has no room for Pause, which is in the main menu too. */
static void
on_width_changed (GtkWidget *widget, gboolean wide)
{
  MR_PLAY_PAGE (widget)->wide = wide;
  update (MR_PLAY_PAGE (widget));
}

static char *
dup_time_left (MrPlayPage *self)
{
  guint seconds = mr_session_get_seconds_left (self->session);

  return g_strdup_printf (ngettext ("%u second left", "%u seconds left", seconds), seconds);
}

static void
on_tick (MrPlayPage *self)
{
  guint seconds = mr_session_get_seconds_left (self->session);
  g_autofree char *sentence = dup_time_left (self);

  if (!mr_session_get_clock_runs (self->session)
      || mr_session_get_phase (self->session) != MR_SESSION_TURN)
    return;
  if (seconds == MR_LOW_SECONDS)
    mr_sound_play (MR_SOUND_TIME_LOW);
  if (seconds == WARNING_SECONDS || seconds == MR_LOW_SECONDS || seconds == MR_LOW_SECONDS / 3)
    mr_announce (GTK_WIDGET (self), sentence, seconds <= MR_LOW_SECONDS);
}

static void
announce_reserve (MrPlayPage *self)
{
  if (mr_session_get_in_bank (self->session)
      && mr_session_get_phase (self->session) == MR_SESSION_TURN)
    mr_announce (GTK_WIDGET (self), _ ("Using reserve"), TRUE);
}

static void
on_paused_changed (MrPlayPage *self)
{
  if (mr_session_get_paused (self->session))
    {
      mr_session_save_board (self->session);
      mr_announce (GTK_WIDGET (self), _ ("Paused"), TRUE);
    }
  mr_play_page_focus (self);
}

static void
on_saving_changed (MrPlayPage *self)
{
  g_autoptr (MrAutosaver) autosaver = g_signal_group_dup_target (self->autosaver);
  const GError *problem = autosaver != NULL ? mr_autosaver_get_problem (autosaver) : NULL;
  g_autofree char *notice = NULL;

  if (problem != NULL)
    /* Translators: %s is the cause, such as "No space left on device". */
    notice = g_strdup_printf (_ ("Your latest turns are not saved. %s"), problem->message);
  if (notice != NULL && !has_text (self, gtk_label_get_text (self->unsaved_label)))
    mr_announce (GTK_WIDGET (self), notice, TRUE);
  gtk_label_set_text (self->unsaved_label, notice != NULL ? notice : "");
}

static void
on_look_changed (MrPlayPage *self)
{
  static const guint milliseconds[] = {
    [MR_SPEED_SLOW] = 1200,
    [MR_SPEED_NORMAL] = 600,
    [MR_SPEED_FAST] = 250,
    [MR_SPEED_INSTANT] = 0,
  };

  mr_session_set_pace (self->session, milliseconds[mr_look_get_values ()->speed]);
}

static gboolean
mr_play_page_grab_focus (GtkWidget *widget)
{
  MrPlayPage *self = MR_PLAY_PAGE (widget);

  if (mr_session_get_phase (self->session) == MR_SESSION_SCORES)
    return gtk_widget_child_focus (self->end_buttons, GTK_DIR_TAB_BACKWARD);
  if (gtk_widget_get_visible (self->cover))
    return gtk_widget_grab_focus (self->cover_button);
  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* Puts the focus where the next key should go, unless the player is in a menu or on a tile. */
void
mr_play_page_focus (MrPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus;

  if (!mr_navigator_is_on_top (widget))
    return;
  focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus != NULL && gtk_widget_get_mapped (focus)
      && (!gtk_widget_is_ancestor (focus, widget)
          || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
          || (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board))
              && !gtk_widget_get_visible (self->cover)
              && mr_session_get_phase (self->session) != MR_SESSION_SCORES)))
    return;
  gtk_widget_grab_focus (widget);
}

static void
toggle_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrSession *session = MR_PLAY_PAGE (widget)->session;

  mr_session_set_paused (session, !mr_session_get_paused (session));
}

static void
lift_cover (MrPlayPage *self)
{
  if (mr_session_get_paused (self->session))
    mr_session_set_paused (self->session, FALSE);
  else if (mr_session_get_curtain (self->session))
    {
      mr_session_lift_curtain (self->session);
      mr_play_page_greet_viewer (self);
    }
}

/* Built each time that it opens, so that a closed log costs nothing. */
static void
create_turn_log (GtkMenuButton *button, gpointer page)
{
  gtk_menu_button_set_popover (
      button, mr_turn_log_new (mr_session_get_view (MR_PLAY_PAGE (page)->session)));
}

static void
show_turn_log (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (MR_PLAY_PAGE (widget)->log_button);
}

/* What a sighted player takes in at a glance. */
static void
announce_status (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayPage *self = MR_PLAY_PAGE (widget);
  g_autofree char *time_left = dup_time_left (self);

  mr_announce (widget, mr_page_get_title (MR_PAGE (self)), TRUE);
  mr_announce (widget, mr_page_get_subtitle (MR_PAGE (self)), FALSE);
  if (mr_session_get_timed (self->session))
    mr_announce (widget, time_left, FALSE);
  for (guint seat = 0; seat < g_list_model_get_n_items (G_LIST_MODEL (self->seats)); seat++)
    {
      g_autoptr (MrSeatItem) item = g_list_model_get_item (G_LIST_MODEL (self->seats), seat);
      g_autofree char *summary = NULL;

      g_object_get (item, "summary", &summary, NULL);
      mr_announce (widget, summary, FALSE);
    }
}

static void
draw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (MR_PLAY_PAGE (widget)->area), "turn.draw", NULL);
}

static void
skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayPage *self = MR_PLAY_PAGE (widget);
  GtkWidget *card = adw_bin_get_child (self->score_card);

  if (card != NULL)
    mr_score_card_skip (MR_SCORE_CARD (card));
  else if (mr_board_is_playing (self->board))
    mr_board_skip (self->board);
  else
    mr_session_skip (self->session);
}

static void
show_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_play_area_close_hint (MR_PLAY_PAGE (widget)->area);
  mr_board_show_again (MR_PLAY_PAGE (widget)->board);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_session_retry (MR_PLAY_PAGE (widget)->session);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_session_set_ready (MR_PLAY_PAGE (widget)->session);
}

static void
mr_play_page_map (GtkWidget *widget)
{
  MrPlayPage *self = MR_PLAY_PAGE (widget);
  const MrView *view = mr_session_get_view (self->session);
  g_autofree char *starter = view->log->len == 0 ? mr_view_tell_starter (view) : NULL;

  GTK_WIDGET_CLASS (mr_play_page_parent_class)->map (widget);
  if (starter != NULL)
    mr_announce (widget, starter, FALSE);
  mr_announce (widget, mr_page_get_title (MR_PAGE (widget)), FALSE);
  mr_session_set_on_screen (self->session, TRUE);
}

static void
mr_play_page_unmap (GtkWidget *widget)
{
  mr_session_set_on_screen (MR_PLAY_PAGE (widget)->session, FALSE);
  GTK_WIDGET_CLASS (mr_play_page_parent_class)->unmap (widget);
}

static void
mr_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, MR_PLAY_PAGE (object)->session);
}

static void
mr_play_page_dispose (GObject *object)
{
  MrPlayPage *self = MR_PLAY_PAGE (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->board, self);
      mr_play_page_forget_guests (self);
    }
  g_clear_handle_id (&self->flight_source, g_source_remove);
  g_clear_object (&self->autosaver);
  G_OBJECT_CLASS (mr_play_page_parent_class)->dispose (object);
  g_clear_object (&self->seats);
  g_clear_object (&self->session);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_PLAY_AREA);
  g_type_ensure (MR_TYPE_POOL);
  g_type_ensure (MR_TYPE_SEAT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play/mr-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, seat_bar);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, pool);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, area);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, log_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, reaction_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, guests_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, unsaved_label);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, start_card);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, score_card);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, cover);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, cover_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, absence_card);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, absence_label);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, absence_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, no_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, end_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, table_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayPage, onward_button);
  gtk_widget_class_bind_template_callback (widget_class, dup_cover_text);
  gtk_widget_class_bind_template_callback (widget_class, dup_cover_action);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, lift_cover);
}

static void
mr_play_page_class_init (MrPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_play_page_get_property;
  object_class->dispose = mr_play_page_dispose;
  widget_class->map = mr_play_page_map;
  widget_class->unmap = mr_play_page_unmap;
  widget_class->grab_focus = mr_play_page_grab_focus;
  g_object_class_install_property (object_class, PROP_SESSION,
                                   g_param_spec_object ("session", NULL, NULL, MR_TYPE_SESSION,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  bind_template (widget_class);

  gtk_widget_class_install_action (widget_class, "game.pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "game.turn-log", NULL, show_turn_log);
  gtk_widget_class_install_action (widget_class, "game.status", NULL, announce_status);
  gtk_widget_class_install_action (widget_class, "game.draw", NULL, draw);
  gtk_widget_class_install_action (widget_class, "game.skip", NULL, skip);
  gtk_widget_class_install_action (widget_class, "game.show-again", NULL, show_again);
  gtk_widget_class_install_action (widget_class, "game.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "game.go-on", NULL, go_on);
  mr_play_page_install_guest_actions (widget_class);
}

static void
mr_play_page_init (MrPlayPage *self)
{
  static const MrKey keys[] = {
    { "p|Pause", "game.pause" }, { "l", "game.turn-log" },  { "a", "game.show-again" },
    { "i", "game.status" },      { "Escape", "game.skip" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  /* After the felt's own style sheet, which it overrules. */
  mr_load_css ("/meldrack/play/play.css");
  self->seats = g_list_store_new (MR_TYPE_SEAT_ITEM);
  self->board = mr_play_area_get_board (self->area);
  self->autosaver = g_signal_group_new (MR_TYPE_AUTOSAVER);
  g_signal_group_connect_swapped (self->autosaver, "notify::problem",
                                  G_CALLBACK (on_saving_changed), self);
  g_signal_connect_swapped (self->autosaver, "notify::target", G_CALLBACK (on_saving_changed),
                            self);
  mr_play_area_add_overlay (self->area, GTK_WIDGET (self->start_card));
  mr_play_area_add_overlay (self->area, GTK_WIDGET (self->score_card));
  mr_play_area_add_overlay (self->area, self->absence_card);
  mr_play_area_add_overlay (self->area, self->cover);
  mr_board_set_pool (self->board, GTK_WIDGET (self->pool));
  gtk_menu_button_set_create_popup_func (self->log_button, create_turn_log, self, NULL);
  mr_widget_follow_width (GTK_WIDGET (self), on_width_changed);
  mr_widget_add_keys (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys));
}

MrPlayPage *
mr_play_page_new (MrSession *session)
{
  MrPlayPage *self = g_object_new (MR_TYPE_PLAY_PAGE, NULL);
  MrHost *host = mr_session_get_host (session);

  self->session = g_object_ref (session);
  g_object_notify (G_OBJECT (self), "session");
  for (guint seat = 0; seat < mr_session_get_view (session)->n_seats; seat++)
    {
      g_autoptr (MrSeatItem) item = mr_seat_item_new (seat);

      g_list_store_append (self->seats, item);
    }
  mr_seat_bar_set_model (self->seat_bar, G_LIST_MODEL (self->seats));
  mr_board_set_has_rack (self->board, mr_session_get_n_people (session) > 0);
  mr_widget_set_css_class (GTK_WIDGET (self), "watching", mr_session_get_n_people (session) == 0);
  mr_play_area_set_session (self->area, session);
  mr_play_area_set_hints_allowed (self->area, mr_session_get_view (session)->hints_allowed);
  if (host != NULL)
    g_object_bind_property (host, "autosaver", self->autosaver, "target", G_BINDING_SYNC_CREATE);

  g_signal_connect_swapped (session, "notify", G_CALLBACK (update), self);
  g_signal_connect_swapped (session, "notify::seconds-left", G_CALLBACK (on_tick), self);
  g_signal_connect_swapped (session, "notify::in-bank", G_CALLBACK (announce_reserve), self);
  g_signal_connect_swapped (session, "notify::paused", G_CALLBACK (on_paused_changed), self);
  g_signal_connect_object (mr_look_get_default (), "changed", G_CALLBACK (on_look_changed), self,
                           G_CONNECT_SWAPPED);
  on_look_changed (self);
  update (self);
  mr_play_page_follow_turns (self);
  mr_play_page_follow_guests (self);
  return self;
}

void
mr_play_page_save (MrPlayPage *self)
{
  mr_board_cancel_drag (self->board);
  mr_play_area_close_hint (self->area);
  mr_board_skip (self->board);
  mr_session_save_board (self->session);
}
