/* Ending a turn, drawing, and saying what is wrong with the table. */

#include "config.h"

#include "mr-advice.h"
#include "mr-announce.h"
#include "mr-dialogs.h"
#include "mr-play-area-private.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

/* Some rules let a player draw, and then still play. */
static gboolean
has_drawn (MrPlayArea *self)
{
  return self->session != NULL && mr_session_get_view (self->session)->has_drawn;
}

/* 0 once the player has opened. */
static guint
get_opening_minimum (MrPlayArea *self)
{
  if (mr_draft_get_position (self->draft)->opened)
    return 0;
  if (self->session != NULL)
    return mr_session_get_view (self->session)->opening_minimum;
  return mr_setup_get_opening_minimum (mr_referee_get_setup (mr_draft_get_referee (self->draft)));
}

gboolean
mr_play_area_is_draft_legal (MrPlayArea *self)
{
  gboolean is_guest = self->session != NULL && mr_session_get_host (self->session) == NULL;
  g_autoptr (MrRuling) ruling = NULL;

  if (mr_draft_get_n_played (self->draft) == 0)
    return FALSE;
  /* A guest's referee knows only which sets are valid. */
  if (is_guest
      && (self->message_kind == MR_MESSAGE_REFUSAL
          || mr_draft_get_opening_points (self->draft) < get_opening_minimum (self)))
    return FALSE;
  ruling = mr_draft_judge (self->draft, NULL);
  return ruling != NULL && mr_ruling_is_legal (ruling);
}

static char *
dup_opening_progress (MrPlayArea *self)
{
  /* Translators: points laid toward the opening, as in "24 of 30". */
  return g_strdup_printf (C_ ("opening points", "%1$u of %2$u"),
                          mr_draft_get_opening_points (self->draft), get_opening_minimum (self));
}

static void
update_opening (MrPlayArea *self, gboolean movable)
{
  guint minimum = movable ? get_opening_minimum (self) : 0;
  g_autofree char *progress = NULL;
  g_autofree char *markup = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->opening_label), minimum > 0);
  if (minimum == 0)
    return;
  progress = dup_opening_progress (self);
  /* Translators: a player's first play, which must reach a number of points. */
  markup = g_markup_printf_escaped ("<small>%s</small>\n<b>%s</b>", _ ("Opening"), progress);
  gtk_label_set_markup (self->opening_label, markup);
  mr_widget_set_css_class (GTK_WIDGET (self->opening_label), "reached",
                           mr_draft_get_opening_points (self->draft) >= minimum);
}

static const char *
get_draw_label (MrPlayArea *self)
{
  if (self->pool_size == 0)
    /* Translators: a verb: to let the turn go by, when there is no tile to draw. */
    return _ ("Pass");
  /* Translators: a verb: to take a tile from the pool. Not a tie, and not a picture. */
  return _ ("Draw");
}

void
mr_play_area_update_turn_controls (MrPlayArea *self, gboolean movable)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean can_end = movable && (self->session == NULL || !mr_session_get_sending (self->session));
  gboolean is_ready = movable
                      && (mr_play_area_is_draft_legal (self)
                          || (has_drawn (self) && !mr_draft_is_modified (self->draft)));

  gtk_widget_action_set_enabled (widget, "turn.end", can_end);
  gtk_widget_action_set_enabled (widget, "turn.draw",
                                 can_end && self->pool_size >= 0 && !has_drawn (self));
  gtk_widget_action_set_enabled (widget, "turn.fix", movable && self->fix.n_sets > 0);
  gtk_button_set_label (self->draw_button, get_draw_label (self));
  gtk_widget_set_visible (GTK_WIDGET (self->draw_button), self->pool_size >= 0);
  mr_widget_set_css_class (self->end_button, "suggested-action", is_ready);
  update_opening (self, movable);
}

/* Says at once that the table can never stand as it is. */
static void
flag_move (MrPlayArea *self, MrRuling *ruling)
{
  if (!self->active || self->hint_stage == MR_HINT_STAGE_MOVES)
    return;
  mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, mr_ruling_get_message (ruling));
  mr_play_area_offer (self, _ ("Take Back Turn"), "turn.take-back");
  mr_board_point_at (self->board, ruling);
  mr_play_area_update_controls (self);
}

void
mr_play_area_on_draft_changed (MrPlayArea *self)
{
  const MrTable *table = mr_draft_get_table (self->draft);

  self->fix = (MrTable){ 0 };
  if (self->message_kind == MR_MESSAGE_REFUSAL)
    mr_play_area_show_note (self, NULL);
  mr_play_area_update_controls (self);
  mr_play_area_follow_draft_with_hint (self);
  if (get_opening_minimum (self) > 0 && mr_draft_get_opening_points (self->draft) > 0)
    {
      g_autofree char *progress = dup_opening_progress (self);

      mr_announce (GTK_WIDGET (self), progress, FALSE);
    }
  if (self->session != NULL)
    mr_session_set_draft (self->session, table);
  else
    {
      g_autoptr (MrRuling) ruling = mr_referee_judge_move_so_far (
          mr_draft_get_referee (self->draft), mr_draft_get_position (self->draft), table, NULL);

      if (ruling != NULL && !mr_ruling_is_legal (ruling))
        flag_move (self, ruling);
    }
  g_signal_emit_by_name (self, "changed");
}

static void
show_refusal (MrPlayArea *self, const MrRefusal *refusal, const char *message)
{
  mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, message);
  if (!self->active)
    return;
  mr_board_point_at (self->board, refusal->ruling);
  self->fix = refusal->fix;
  mr_play_area_update_controls (self);
  if (self->fix.n_sets > 0)
    {
      const char *label = self->fix.n_sets > mr_draft_get_table (self->draft)->n_sets
                              ? _ ("Split the Run")
                              : _ ("Change the Joker");

      mr_play_area_offer (self, label, "turn.fix");
      mr_announce (GTK_WIDGET (self), label, FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self->offer_button));
    }
  g_signal_emit_by_name (self, "refused", refusal->ruling);
}

static void
on_host_refused (MrPlayArea *self, const MrRefusal *refusal)
{
  show_refusal (self, refusal, mr_ruling_get_message (refusal->ruling));
}

static void
judge_here (MrPlayArea *self, const MrTable *after)
{
  MrReferee *referee = mr_draft_get_referee (self->draft);
  const MrPosition *position = mr_draft_get_position (self->draft);
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRuling) ruling = mr_draft_judge (self->draft, &error);

  if (ruling == NULL)
    mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, error->message);
  else if (mr_ruling_is_legal (ruling))
    g_signal_emit_by_name (self, "played", after);
  else
    {
      g_autofree char *setting = mr_referee_dup_allowing_setting (referee, position, after);
      g_autofree char *message =
          mr_join_sentences ((const char *[]){ mr_ruling_get_message (ruling), setting, NULL });
      MrRefusal refusal = { ruling };

      if (!mr_referee_find_fix (referee, position, after, &refusal.fix, NULL))
        refusal.fix = (MrTable){ 0 };
      show_refusal (self, &refusal, message);
    }
}

static void
end_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  MrTable after; /* a copy, since a handler may start the next turn */

  mr_board_cancel_drag (self->board);
  after = *mr_draft_get_table (self->draft);
  if (self->session == NULL)
    judge_here (self, &after);
  else if (has_drawn (self) && mr_draft_get_n_played (self->draft) == 0)
    mr_session_draw (self->session);
  else
    mr_session_play (self->session, &after);
}

static void
apply_fix (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  MrTable fix = self->fix;

  mr_draft_adopt (self->draft, &fix);
}

static void
on_draw_confirmed (GtkWidget *widget, gboolean accepted, gpointer user_data)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  if (accepted && self->session != NULL)
    mr_session_draw (self->session);
  else if (accepted)
    g_signal_emit_by_name (self, "draw");
}

/* What the player would lose by drawing now, or NULL if there is nothing to think twice about. */
static char *
dup_draw_warning (MrPlayArea *self)
{
  const MrView *view = self->session != NULL ? mr_session_get_view (self->session) : NULL;

  if (mr_play_area_is_draft_legal (self))
    return g_strdup (_ ("You could end the turn with the tiles that you have laid. "
                        "They will go back to your rack."));
  if (view == NULL || view->giving_up_tiles <= view->draw_tiles)
    return NULL;
  return g_strdup_printf (
      ngettext ("You have changed a set on the table, so you will draw %u tile.",
                "You have changed a set on the table, so you will draw %u tiles.",
                view->giving_up_tiles),
      view->giving_up_tiles);
}

static void
draw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  g_autofree char *warning = NULL;

  mr_board_cancel_drag (self->board);
  warning = dup_draw_warning (self);
  if (warning != NULL)
    mr_dialog_ask (widget,
                   &(MrQuestion){ .heading = _ ("Give Up This Play?"),
                                  .body = warning,
                                  .accept = get_draw_label (self),
                                  .destructive = TRUE,
                                  .cancellable = self->turn_over },
                   on_draw_confirmed, NULL, NULL);
  else
    on_draw_confirmed (widget, TRUE, NULL);
}

void
mr_play_area_install_turn_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "turn.end", NULL, end_turn);
  gtk_widget_class_install_action (widget_class, "turn.draw", NULL, draw);
  gtk_widget_class_install_action (widget_class, "turn.fix", NULL, apply_fix);
}

void
mr_play_area_set_session (MrPlayArea *self, MrSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "refused", G_CALLBACK (on_host_refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draft-flagged", G_CALLBACK (flag_move), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::sending", G_CALLBACK (mr_play_area_update_controls),
                           self, G_CONNECT_SWAPPED);
}
