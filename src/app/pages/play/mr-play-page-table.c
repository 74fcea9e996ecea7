/* What happens on the table, as the session tells of it: the deal, each turn, and the round's end. */

#include "config.h"

#include "mr-announce.h"
#include "mr-names.h"
#include "mr-narration.h"
#include "mr-play-page-private.h"
#include "mr-score-card.h"
#include "mr-start-card.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

static const MrView *
get_view (MrPlayPage *self)
{
  return mr_session_get_view (self->session);
}

/* A watcher's board has no rack, but it must name a seat all the same. */
static guint
get_board_seat (MrPlayPage *self)
{
  return MAX (0, get_view (self)->seat);
}

static void
show_view (MrPlayPage *self)
{
  const MrPosition *position = &get_view (self)->position;

  mr_play_area_set_active (self->area, FALSE);
  mr_board_show (self->board, &position->table, &position->rack, get_board_seat (self));
}

static void
set_card (AdwBin *place, GtkWidget *card)
{
  adw_bin_set_child (place, card);
  gtk_widget_set_visible (GTK_WIDGET (place), card != NULL);
}

static void
hide_start_card (MrPlayPage *self)
{
  set_card (self->start_card, NULL);
}

static void
play_sound (MrPlayPage *self, MrSound sound)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mr_sound_play (sound);
}

static const MrLoggedTurn *
get_own_last_turn (MrPlayPage *self)
{
  int index = mr_view_find_last_turn (get_view (self), get_view (self)->seat);

  return index >= 0 ? mr_view_get_turn (get_view (self), index) : NULL;
}

/* What the viewer should know of the rules just now, or NULL. */
static const char *
get_reminder (MrPlayPage *self)
{
  const MrView *view = get_view (self);

  if (view->has_drawn)
    return _ ("You may still make a play that uses what you drew, or end your turn.");
  if (view->draw_tiles == 0 && view->pool > 0)
    return _ ("Your rack is full. Play if you can, and pass if you cannot.");
  return NULL;
}

/* Everything since the viewer's last turn, and what they drew on it once their rack is showing. */
static void
show_recap (MrPlayPage *self)
{
  MrSessionPhase phase = mr_session_get_phase (self->session);
  gboolean sees_rack = mr_session_get_rack_shown (self->session);
  const MrLoggedTurn *own = get_own_last_turn (self);
  g_autofree char *recap = mr_view_tell_recap (get_view (self), sees_rack);
  const char *reminder = phase == MR_SESSION_TURN && sees_rack ? get_reminder (self) : NULL;
  g_autofree char *both =
      mr_join_sentences ((const char *[]){ recap != NULL ? recap : "", reminder, NULL });

  if (sees_rack)
    mr_board_mark_drawn (self->board, own != NULL ? &own->drawn : NULL);
  mr_play_area_show_note (self->area, both);
  if (mr_board_is_playing (self->board))
    mr_play_area_offer (self->area, _ ("Skip"), "game.skip");
  else if (phase == MR_SESSION_HANDOVER)
    /* Translators: the player has seen their new tile, and the next player may have the screen. */
    mr_play_area_offer (self->area, _ ("Hide My Rack"), "game.skip");
  else if (phase == MR_SESSION_TURN && mr_board_can_show_again (self->board))
    mr_play_area_offer (self->area, _ ("Show Again"), "game.show-again");
}

static void
sort_dealt_rack (MrPlayPage *self)
{
  mr_board_sort_rack (self->board, g_settings_get_enum (mr_get_settings (), "rack-sort"));
}

void
mr_play_page_greet_viewer (MrPlayPage *self)
{
  g_autofree char *drawn = mr_view_tell_own_draw (get_view (self));

  show_recap (self);
  mr_play_page_focus (self);
  if (drawn != NULL)
    mr_announce (GTK_WIDGET (self), drawn, FALSE);
}

static void
deal (MrPlayPage *self)
{
  const MrView *view = get_view (self);
  gboolean sees_rack = mr_session_get_n_people (self->session) == 1;
  g_autofree char *starter = mr_view_tell_starter (view);

  set_card (self->start_card, mr_start_card_new (view));
  gtk_widget_set_visible (GTK_WIDGET (self->start_card), !mr_session_get_paused (self->session));
  mr_announce (GTK_WIDGET (self), starter, FALSE);
  play_sound (self, MR_SOUND_DEAL);
  for (guint seat = 0; seat < view->n_seats; seat++)
    if (sees_rack && (int) seat == view->seat)
      mr_board_deal (self->board);
    else
      mr_board_hand_out (self->board, mr_seat_bar_get_rack (self->seat_bar, seat),
                         view->seats[seat].n_tiles);
}

static void
on_round_begun (MrPlayPage *self)
{
  const MrLoggedTurn *own = get_own_last_turn (self);

  self->saw_a_turn = FALSE;
  g_clear_handle_id (&self->flight_source, g_source_remove);
  gtk_menu_button_popdown (self->log_button);
  hide_start_card (self);
  set_card (self->score_card, NULL);
  mr_play_area_set_active (self->area, FALSE);
  mr_board_reset (self->board);
  mr_board_set_referee (self->board, mr_session_get_referee (self->session));
  show_view (self);
  sort_dealt_rack (self);
  if (get_view (self)->log->len == 0)
    deal (self);
  show_recap (self);
  if (own == NULL || own->has_table)
    mr_board_mark_changes (self->board, own != NULL ? &own->table : &(MrTable){ 0 });
  mr_play_page_focus (self);
}

static void
on_turn_begun (MrPlayPage *self)
{
  const MrView *view = get_view (self);

  mr_play_area_begin_turn (self->area, mr_session_get_referee (self->session), &view->position,
                           view->seat);
  if (mr_session_get_curtain (self->session) && get_own_last_turn (self) == NULL)
    sort_dealt_rack (self);
  mr_play_page_update_seats (self);
  show_recap (self);
  mr_play_page_focus (self);
  if (!view->has_drawn)
    mr_announce (GTK_WIDGET (self), mr_page_get_title (MR_PAGE (self)), FALSE);
  if (get_reminder (self) != NULL)
    mr_announce (GTK_WIDGET (self), get_reminder (self), FALSE);
  if (view->log->len > 0 && !view->has_drawn)
    play_sound (self, MR_SOUND_YOUR_TURN);
}

static void
show_own_turn (MrPlayPage *self, const MrLoggedTurn *turn)
{
  MrDraft *draft = mr_play_area_get_draft (self->area);

  mr_board_cancel_drag (self->board);
  mr_play_area_close_hint (self->area);
  if (turn->played.len == 0)
    mr_draft_take_back (draft);
  mr_board_clear_marks (self->board);
  show_view (self);
  if (mr_session_get_n_people (self->session) > 1)
    mr_board_mark_changes (self->board, &mr_draft_get_position (draft)->table);
}

static void
on_flight_over (gpointer user_data)
{
  MrPlayPage *self = user_data;

  self->flight_source = 0;
  mr_session_end_playback (self->session);
}

static void
show_other_turn (MrPlayPage *self, const MrLoggedTurn *turn)
{
  GtkWidget *rack = mr_seat_bar_get_rack (self->seat_bar, turn->seat);
  guint pace;

  mr_play_area_set_active (self->area, FALSE);
  /* A computer may have stood in for the viewer. */
  if (turn->played.len > 0 && (int) turn->seat != get_view (self)->seat)
    {
      /* A watcher has no turn of their own to clear the marks. */
      if (get_view (self)->seat == MR_NO_SEAT)
        mr_board_clear_marks (self->board);
      mr_board_set_mover (self->board, rack);
      mr_board_play (self->board, &turn->table);
      return;
    }
  mr_board_show_unfinished (self->board, NULL);
  if ((int) turn->seat == get_view (self)->seat)
    show_view (self);
  else
    mr_board_hand_out (self->board, rack, turn->n_drawn);
  g_object_get (self->session, "pace", &pace, NULL);
  g_clear_handle_id (&self->flight_source, g_source_remove);
  self->flight_source = g_timeout_add_once (pace / 2, on_flight_over, self);
}

static void
on_turn_shown (MrPlayPage *self, const MrLoggedTurn *turn, gboolean own)
{
  const MrView *view = get_view (self);
  g_autofree char *drawn = own ? mr_view_tell_own_draw (view) : NULL;
  g_autofree char *sentence = mr_logged_turn_tell (turn, view->seats[turn->seat].name);
  g_autofree char *names = mr_name_tiles (&turn->played);

  self->saw_a_turn = TRUE;
  if (own || turn->played.len > 0 || view->log->len >= view->n_seats)
    hide_start_card (self);
  if (own)
    show_own_turn (self, turn);
  else
    show_other_turn (self, turn);
  if (turn->n_drawn > 0)
    play_sound (self, MR_SOUND_DRAW);
  show_recap (self);
  mr_announce (GTK_WIDGET (self), drawn != NULL ? drawn : sentence,
               own && turn->action == MR_ACTION_TIME_OUT);
  if (!own && turn->played.len > 0)
    mr_announce (GTK_WIDGET (self), names, FALSE);
}

static void
on_playback_finished (MrPlayPage *self)
{
  show_recap (self);
  mr_session_end_playback (self->session);
}

static void
on_live_draft_changed (MrPlayPage *self)
{
  const MrView *view = get_view (self);

  hide_start_card (self);
  mr_board_set_mover (self->board, mr_seat_bar_get_rack (self->seat_bar, view->to_move));
  mr_board_show_unfinished (self->board, view->has_draft ? &view->draft : NULL);
}

static void
on_own_draft_changed (MrPlayPage *self)
{
  hide_start_card (self);
  mr_play_page_update_seats (self);
}

/* A screen with no player of its own is glad for anyone. */
static gboolean
is_happy_end (MrPlayPage *self)
{
  for (guint seat = 0; seat < get_view (self)->n_seats; seat++)
    if (mr_view_has_won (get_view (self), seat)
        && (mr_session_is_here (self->session, seat)
            || mr_session_get_n_people (self->session) == 0))
      return TRUE;
  return FALSE;
}

static void
show_scores (MrPlayPage *self)
{
  const MrView *view = get_view (self);
  g_autofree char *headline = mr_view_tell_winners (
      view, mr_session_get_n_people (self->session) == 1 ? view->seat : MR_NO_SEAT);
  GtkWidget *card;

  mr_play_page_update_seats (self);
  card = mr_score_card_new (view, G_LIST_MODEL (self->seats), headline, is_happy_end (self));
  hide_start_card (self);
  gtk_toggle_button_set_active (self->table_button, FALSE);
  set_card (self->score_card, card);
  mr_play_page_focus (self);
  mr_announce (GTK_WIDGET (self), headline, FALSE);
  if (!self->saw_a_turn || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  mr_score_card_reveal (MR_SCORE_CARD (card));
  if (is_happy_end (self))
    mr_play_area_celebrate (self->area, NULL, MR_SOUND_WIN);
  else
    mr_sound_play (MR_SOUND_LOSS);
}

static void
on_table_button_toggled (MrPlayPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->score_card),
                          !gtk_toggle_button_get_active (self->table_button));
}

static void
on_phase_changed (MrPlayPage *self)
{
  switch (mr_session_get_phase (self->session))
    {
    case MR_SESSION_SCORES:
      show_scores (self);
      break;
    case MR_SESSION_FAULT:
      show_view (self);
      mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL, get_view (self)->fault);
      mr_play_area_offer (self->area, _ ("Try Again"), "game.retry");
      break;
    case MR_SESSION_WAITING:
      /* Takes a fault's message away, or a drawn tile that the next player must not read of. */
      show_recap (self);
      break;
    default:
      break;
    }
}

static JsonNode *
collect_board (MrPlayPage *self)
{
  return mr_board_save (self->board, mr_session_get_phase (self->session) == MR_SESSION_TURN);
}

void
mr_play_page_follow_turns (MrPlayPage *self)
{
  MrSession *session = self->session;
  g_autoptr (JsonNode) saved = NULL;

  g_signal_connect_swapped (session, "round-begun", G_CALLBACK (on_round_begun), self);
  g_signal_connect_swapped (session, "turn-begun", G_CALLBACK (on_turn_begun), self);
  g_signal_connect_swapped (session, "turn-shown", G_CALLBACK (on_turn_shown), self);
  g_signal_connect_swapped (session, "draft-changed", G_CALLBACK (on_live_draft_changed), self);
  g_signal_connect_swapped (session, "notify::phase", G_CALLBACK (on_phase_changed), self);
  g_signal_connect_swapped (self->area, "changed", G_CALLBACK (on_own_draft_changed), self);
  g_signal_connect_swapped (self->area, "hinted", G_CALLBACK (hide_start_card), self);
  g_signal_connect_swapped (self->board, "finished", G_CALLBACK (on_playback_finished), self);
  g_signal_connect_swapped (self->table_button, "toggled", G_CALLBACK (on_table_button_toggled),
                            self);

  if (mr_session_get_saved_board (session) != NULL)
    saved = json_node_ref (mr_session_get_saved_board (session));
  mr_session_begin (session);
  if (saved != NULL)
    mr_board_restore (self->board, saved);
  g_signal_connect_swapped (session, "collect-board", G_CALLBACK (collect_board), self);
  g_signal_connect_object (self->board, "rearranged", G_CALLBACK (mr_session_save_board), session,
                           G_CONNECT_SWAPPED);
}
