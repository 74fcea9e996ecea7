/* The flow of a round: whose turn begins, what ends it, and what is shown in between. */

#include "config.h"

#include "mr-announce.h"
#include "mr-commentary.h"
#include "mr-game-page-private.h"
#include "mr-look.h"
#include "mr-names.h"
#include "mr-score-view.h"
#include "mr-sound.h"
#include "mr-start-card.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

/* The pause before a round's first turn and after its last, in ordinary pauses. */
#define LONG_PAUSE 3

static MrRound *
get_round (MrGamePage *self)
{
  return mr_match_get_current_round (self->match);
}

static const MrState *
get_state (MrGamePage *self)
{
  return mr_round_get_state (get_round (self));
}

static void
show_state (MrGamePage *self)
{
  const MrState *state = get_state (self);

  mr_play_area_set_active (self->area, FALSE);
  mr_board_show (self->board, &state->table, &state->racks[self->viewer], self->viewer);
}

static void
hide_start_card (MrGamePage *self)
{
  adw_bin_set_child (self->start_card, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->start_card), FALSE);
}

void
mr_game_page_stop_turn (MrGamePage *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_handle_id (&self->pace_source, g_source_remove);
  self->decided = FALSE;
  self->curtain = FALSE;
}

static void
show_fault (MrGamePage *self, const GError *error)
{
  mr_game_page_stop_turn (self);
  self->phase = MR_PHASE_FAULT;
  mr_game_page_update (self);
  show_state (self);
  mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL, error->message);
  mr_play_area_offer (self->area, _ ("Try Again"), "game.retry");
}

static void
on_pause_over (gpointer user_data)
{
  MrGamePage *self = user_data;

  self->pace_source = 0;
  mr_game_page_go_on (self);
}

/* However quickly a computer decides, the eye needs a moment to see whose turn it is. */
static void
start_pause (MrGamePage *self, guint length)
{
  static const guint milliseconds[] = {
    [MR_SPEED_SLOW] = 1200,
    [MR_SPEED_NORMAL] = 600,
    [MR_SPEED_FAST] = 250,
    [MR_SPEED_INSTANT] = 0,
  };

  self->pace_source =
      g_timeout_add_once (length * milliseconds[mr_look_get_values ()->speed], on_pause_over, self);
}

static void
show_scores (MrGamePage *self)
{
  g_autofree char *headline = mr_score_view_dup_headline (self->match);

  self->phase = MR_PHASE_SCORES;
  self->paused = FALSE;
  adw_bin_set_child (self->score_view, mr_score_view_new (self->match));
  mr_game_page_update (self);
  mr_game_page_focus (self);
  mr_announce (GTK_WIDGET (self), headline, FALSE);
}

/* The index of the viewer's last turn, or -1. */
static int
find_own_move (MrGamePage *self)
{
  int index = (int) mr_round_get_n_moves (get_round (self)) - 1;

  while (index >= 0 && mr_round_get_move (get_round (self), index)->seat != self->viewer)
    index--;
  return index;
}

/* Marks and tells what the viewer drew on their last turn. NULL if they drew nothing. */
static char *
reveal_own_draw (MrGamePage *self)
{
  int index = find_own_move (self);
  const MrMove *move = index >= 0 ? mr_round_get_move (get_round (self), index) : NULL;
  g_autofree char *names = NULL;

  mr_board_mark_drawn (self->board, move != NULL ? &move->drawn : NULL);
  if (move == NULL || move->drawn.len == 0)
    return NULL;
  names = mr_name_tiles (&move->drawn);
  /* Translators: %s is a list of tiles, such as "Red 5, Joker". */
  return g_strdup_printf (move->action == MR_ACTION_TIME_OUT ? _ ("Time ran out. You drew: %s.")
                                                             : _ ("You drew: %s."),
                          names);
}

/* The last turn, and before it the viewer's own draw once their rack is showing. */
static char *
dup_recap (MrGamePage *self)
{
  guint n_moves = mr_round_get_n_moves (get_round (self));
  gboolean sees_rack = self->n_people == 1 || (self->phase == MR_PHASE_PERSON && !self->curtain);
  g_autofree char *drawn = sees_rack ? reveal_own_draw (self) : NULL;
  g_autofree char *last =
      n_moves > 0 ? mr_tell_move (self->match, get_round (self), n_moves - 1) : NULL;

  if (drawn == NULL)
    return g_steal_pointer (&last);
  if (find_own_move (self) == (int) n_moves - 1)
    return g_steal_pointer (&drawn);
  return g_strjoin (" ", drawn, last, NULL);
}

static void
show_recap (MrGamePage *self)
{
  g_autofree char *recap = dup_recap (self);
  gboolean can_show_again;

  g_object_get (self->board, "can-show-again", &can_show_again, NULL);
  mr_play_area_show_note (self->area, recap);
  if (self->phase == MR_PHASE_PLAYBACK)
    mr_play_area_offer (self->area, _ ("Skip"), "game.skip");
  else if (self->phase == MR_PHASE_PERSON && can_show_again)
    mr_play_area_offer (self->area, _ ("Show Again"), "game.show-again");
}

static void
announce_last_move (MrGamePage *self)
{
  guint index = mr_round_get_n_moves (get_round (self)) - 1;
  const MrMove *move = mr_round_get_move (get_round (self), index);
  g_autofree char *drawn =
      self->n_people == 1 && move->seat == self->viewer ? reveal_own_draw (self) : NULL;
  g_autofree char *sentence = mr_tell_move (self->match, get_round (self), index);
  g_autofree char *names = mr_name_tiles (&move->played);

  mr_announce (GTK_WIDGET (self), drawn != NULL ? drawn : sentence,
               move->action == MR_ACTION_TIME_OUT);
  if (move->played.len > 0 && mr_match_get_seat_level (self->match, move->seat) != NULL)
    mr_announce (GTK_WIDGET (self), names, FALSE);
}

void
mr_game_page_greet_person (MrGamePage *self)
{
  g_autofree char *drawn = reveal_own_draw (self);

  show_recap (self);
  if (drawn != NULL)
    mr_announce (GTK_WIDGET (self), drawn, FALSE);
}

static void
sort_dealt_rack (MrGamePage *self)
{
  mr_board_sort_rack (self->board, g_settings_get_enum (mr_get_settings (), "rack-sort"));
}

static void
begin_person_turn (MrGamePage *self)
{
  MrReferee *referee = mr_match_get_referee (self->match);
  g_autoptr (MrTiming) timing = NULL;
  g_autoptr (GError) error = NULL;
  MrPosition position;

  mr_state_get_position (get_state (self), get_state (self)->seat, &position);
  timing = mr_referee_time_turn (referee, &position, NULL, &error);
  if (timing == NULL)
    {
      show_fault (self, error);
      return;
    }
  self->phase = MR_PHASE_PERSON;
  self->viewer = get_state (self)->seat;
  self->curtain = self->n_people > 1;
  self->timed = mr_timing_get_seconds (timing) > 0;
  mr_clock_reset (self->clock, mr_timing_get_seconds (timing) * 1000);

  /* The curtain must be down before the board is given the next person's rack. */
  mr_game_page_update (self);
  mr_play_area_begin_turn (self->area, referee, &position, self->viewer);
  if (self->curtain && find_own_move (self) < 0)
    sort_dealt_rack (self);
  show_recap (self);
  mr_game_page_focus (self);
  mr_announce (GTK_WIDGET (self), mr_page_get_title (MR_PAGE (self)), FALSE);
  if (mr_round_get_n_moves (get_round (self)) > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    mr_sound_play (MR_SOUND_YOUR_TURN);
}

typedef struct
{
  MrGamePage *page; /* alive unless the job was cancelled */
  GCancellable *cancellable;
} Thought;

static void
on_decided (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Thought *thought = user_data;
  g_autoptr (GCancellable) cancellable = thought->cancellable;
  g_autoptr (GError) error = NULL;
  MrGamePage *self = thought->page;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  self->decided = mr_player_decide_finish (result, &self->decision, &error);
  if (self->decided)
    mr_game_page_go_on (self);
  else
    show_fault (self, error);
}

static void
begin_computer_turn (MrGamePage *self, const char *level_name)
{
  g_autoptr (GError) error = NULL;
  Thought *thought;
  MrLevel level;

  if (!mr_level_parse (level_name, MR_N_LEVELS, &level, &error))
    {
      show_fault (self, error);
      return;
    }
  self->phase = MR_PHASE_COMPUTER;
  mr_game_page_update (self);
  show_recap (self);
  self->thinking = g_cancellable_new ();
  thought = g_new (Thought, 1);
  *thought = (Thought){ self, g_object_ref (self->thinking) };
  mr_player_decide_async (level, get_round (self), self->thinking, on_decided, thought);
  start_pause (self, mr_round_get_n_moves (get_round (self)) == 0 ? LONG_PAUSE : 1);
}

void
mr_game_page_begin_turn (MrGamePage *self)
{
  const MrState *state = get_state (self);
  const char *level = mr_match_get_seat_level (self->match, state->seat);

  mr_game_page_stop_turn (self);
  if (state->over)
    show_scores (self);
  else if (level != NULL)
    begin_computer_turn (self, level);
  else
    begin_person_turn (self);
}

/* For a round that is resumed: what the others have laid since the next person's last turn. */
static void
mark_recent_plays (MrGamePage *self)
{
  for (guint i = find_own_move (self) + 1; i < mr_round_get_n_moves (get_round (self)); i++)
    mr_board_mark_played (self->board, &mr_round_get_move (get_round (self), i)->played);
}

void
mr_game_page_announce_starter (MrGamePage *self)
{
  g_autofree char *starter = mr_tell_starter (self->match, get_round (self));

  if (mr_round_get_n_moves (get_round (self)) == 0)
    mr_announce (GTK_WIDGET (self), starter, FALSE);
}

void
mr_game_page_begin_round (MrGamePage *self)
{
  gboolean fresh = mr_round_get_n_moves (get_round (self)) == 0;

  self->phase = MR_PHASE_COMPUTER;
  adw_bin_set_child (self->score_view, NULL);
  adw_bin_set_child (self->start_card, fresh ? mr_old_card_new (self->match) : NULL);
  mr_game_page_update (self);
  mr_play_area_set_active (self->area, FALSE);
  mr_board_reset (self->board);
  mr_board_set_referee (self->board, mr_match_get_referee (self->match));
  show_state (self);
  sort_dealt_rack (self);
  mr_game_page_announce_starter (self);
  mr_game_page_begin_turn (self);
  mark_recent_plays (self);
  mr_game_page_focus (self);
}

static void
finish_computer_turn (MrGamePage *self)
{
  if (!get_state (self)->over)
    {
      mr_game_page_begin_turn (self);
      return;
    }
  self->phase = MR_PHASE_LAST_LOOK;
  mr_game_page_update (self);
  show_recap (self);
  start_pause (self, LONG_PAUSE);
}

static void
on_playback_finished (MrGamePage *self)
{
  if (self->phase != MR_PHASE_PLAYBACK)
    return;
  /* The board has found places for the new sets since the turn was saved. */
  mr_autosaver_queue (self->autosaver);
  finish_computer_turn (self);
}

static void
make_computer_move (MrGamePage *self)
{
  g_autoptr (GError) error = NULL;

  mr_game_page_stop_turn (self);
  if (!mr_decision_apply (&self->decision, get_round (self), &error))
    {
      show_fault (self, error);
      return;
    }
  announce_last_move (self);
  if (self->decision.action != MR_ACTION_PLAY)
    {
      finish_computer_turn (self);
      return;
    }
  hide_start_card (self);
  self->phase = MR_PHASE_PLAYBACK;
  mr_game_page_update (self);
  show_recap (self);
  mr_board_play (self->board, &get_state (self)->table, FALSE);
}

/* Takes the next step that needs no person, if nothing stands in its way. */
void
mr_game_page_go_on (MrGamePage *self)
{
  if (self->pace_source != 0 || mr_game_page_is_held (self))
    return;
  if (self->phase == MR_PHASE_LAST_LOOK)
    show_scores (self);
  else if (self->phase == MR_PHASE_COMPUTER && self->decided
           && !mr_autosaver_is_busy (self->autosaver))
    make_computer_move (self);
}

void
mr_game_page_skip (MrGamePage *self)
{
  g_clear_handle_id (&self->pace_source, g_source_remove);
  if (self->phase == MR_PHASE_PLAYBACK)
    mr_board_skip (self->board);
  else
    mr_game_page_go_on (self);
}

static void
finish_person_turn (MrGamePage *self)
{
  const MrMove *move =
      mr_round_get_move (get_round (self), mr_round_get_n_moves (get_round (self)) - 1);

  hide_start_card (self);
  if (move->played.len == 0)
    mr_draft_take_back (mr_play_area_get_draft (self->area));
  mr_board_clear_marks (self->board);
  show_state (self);
  if (self->n_people > 1)
    mr_board_mark_played (self->board, &move->played);
  announce_last_move (self);
  mr_game_page_begin_turn (self);
}

static void
on_played (MrGamePage *self, const MrTable *after)
{
  g_autoptr (GError) error = NULL;

  if (mr_round_play (get_round (self), after, &error))
    finish_person_turn (self);
  else
    mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL, error->message);
}

static void
on_draw (MrGamePage *self)
{
  g_autoptr (GError) error = NULL;

  if (mr_round_draw (get_round (self), &error))
    finish_person_turn (self);
  else
    mr_play_area_show_message (self->area, MR_MESSAGE_REFUSAL, error->message);
}

static void
on_time_out (MrGamePage *self)
{
  g_autoptr (GError) error = NULL;

  mr_board_cancel_drag (self->board);
  mr_play_area_close_hint (self->area);
  if (mr_round_time_out (get_round (self), mr_draft_get_table (mr_play_area_get_draft (self->area)),
                         &error))
    finish_person_turn (self);
  else
    show_fault (self, error);
}

void
mr_game_page_follow_turns (MrGamePage *self)
{
  g_signal_connect_swapped (self->area, "played", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (self->area, "draw", G_CALLBACK (on_draw), self);
  g_signal_connect_swapped (self->area, "changed", G_CALLBACK (hide_start_card), self);
  g_signal_connect_swapped (self->area, "hinted", G_CALLBACK (hide_start_card), self);
  g_signal_connect_swapped (self->board, "finished", G_CALLBACK (on_playback_finished), self);
  g_signal_connect_swapped (self->clock, "expired", G_CALLBACK (on_time_out), self);
  g_signal_connect_swapped (self->autosaver, "notify::busy", G_CALLBACK (mr_game_page_go_on), self);
}
