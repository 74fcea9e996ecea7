/* Hints, a stage at a time. The moves are only shown: the draft changes when they are kept. */

#include "config.h"

#include "mr-play-area-private.h"

#include <glib/gi18n.h>

static gboolean
has_more (MrPlayArea *self)
{
  return self->hint_stage != MR_HINT_STAGE_MOVES || self->hint_step + 1 < self->hint->steps->len;
}

void
mr_play_area_update_hint_controls (MrPlayArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean walking = self->hint_stage == MR_HINT_STAGE_MOVES;
  gboolean replaced = adw_bin_get_child (self->other_buttons) != NULL;
  gboolean available =
      self->active && self->conceal == MR_CONCEAL_NOTHING && (self->hints_allowed || walking);

  gtk_widget_action_set_enabled (widget, "hint.more", available && has_more (self));
  gtk_widget_action_set_enabled (widget, "hint.previous", walking && self->hint_step > 0);
  gtk_widget_action_set_enabled (widget, "hint.keep", walking);
  gtk_widget_action_set_enabled (widget, "hint.close", self->hint_stage != MR_HINT_STAGE_NONE);
  gtk_widget_set_visible (self->hint_button, self->hints_allowed);
  gtk_widget_set_visible (self->turn_tools, !walking && !replaced);
  gtk_widget_set_visible (self->turn_buttons, !walking && !replaced);
  gtk_widget_set_visible (self->hint_tools, walking);
  gtk_widget_set_visible (self->hint_buttons, walking);
}

static void
show_move (MrPlayArea *self)
{
  const MrStep *step = self->hint->steps->pdata[self->hint_step];
  g_autofree char *count = g_strdup_printf (C_ ("move of a hint", "%1$u of %2$u"),
                                            self->hint_step + 1, self->hint->steps->len);

  mr_board_show_step (self->board, mr_draft_get_position (self->draft), self->hint->steps,
                      self->hint_step);
  gtk_label_set_text (self->step_label, count);
  mr_play_area_show_message (self, MR_MESSAGE_PLAIN, step->text);
}

/* The first two stages speak of what is left to do, given the tiles that the player has laid. */
static void
show_advice (MrPlayArea *self)
{
  gboolean names_tiles = self->hint_stage == MR_HINT_STAGE_TILES;
  g_autofree char *advice = NULL;
  MrTiles laid;

  mr_position_list_played (mr_draft_get_position (self->draft), mr_draft_get_table (self->draft),
                           &laid);
  advice = mr_hint_dup_advice (self->hint, &laid, mr_play_area_is_draft_legal (self), names_tiles);
  mr_play_area_show_message (self, MR_MESSAGE_PLAIN, advice);
  if (self->hint->has_play)
    mr_play_area_offer (self, names_tiles ? _ ("Show Moves") : _ ("Show Tiles"), "hint.more");
  if (names_tiles)
    mr_board_highlight (self->board, &self->hint->played);
}

void
mr_play_area_follow_draft_with_hint (MrPlayArea *self)
{
  if (self->hint_stage == MR_HINT_STAGE_SUMMARY || self->hint_stage == MR_HINT_STAGE_TILES)
    show_advice (self);
}

static void
show_stage (MrPlayArea *self, MrHintStage stage)
{
  gboolean starts_walking;

  if (!self->hint->has_play || self->hint->steps->len == 0)
    stage = MR_HINT_STAGE_SUMMARY;
  starts_walking = stage == MR_HINT_STAGE_MOVES && self->hint_stage != stage;
  self->hint_stage = stage;
  mr_play_area_update_controls (self);
  if (stage == MR_HINT_STAGE_MOVES)
    show_move (self);
  else
    show_advice (self);
  if (starts_walking)
    gtk_widget_child_focus (has_more (self) ? self->hint_tools : self->hint_buttons,
                            GTK_DIR_TAB_BACKWARD);
  g_signal_emit_by_name (self, "hinted");
}

typedef struct
{
  MrPlayArea *area; /* alive unless the job was cancelled */
  GCancellable *cancellable;
  MrHintStage stage;
  MrSession *session;
} HintRequest;

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree HintRequest *request = user_data;
  g_autoptr (GCancellable) cancellable = request->cancellable;
  g_autoptr (GError) error = NULL;
  g_autoptr (MrSession) session = request->session;
  g_autoptr (MrHint) hint = session != NULL ? mr_session_hint_finish (session, result, &error)
                                            : mr_hint_new_finish (result, &error);
  MrPlayArea *self = request->area;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  self->hint_pending = FALSE;
  if (hint == NULL)
    {
      mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, error->message);
      return;
    }
  if (self->hint == NULL)
    self->hint = g_steal_pointer (&hint);
  show_stage (self, request->stage);
}

static void
request_stage (MrPlayArea *self, MrHintStage stage)
{
  HintRequest *request;

  if (self->hint != NULL)
    {
      show_stage (self, stage);
      return;
    }
  if (self->hint_pending)
    return;
  self->hint_pending = TRUE;
  request = g_new (HintRequest, 1);
  *request = (HintRequest){ self, g_object_ref (self->turn_over), stage };
  if (g_set_object (&request->session, self->session))
    mr_session_hint_async (self->session, self->turn_over, on_hint_found, request);
  else
    mr_hint_new_async (mr_draft_get_referee (self->draft), mr_draft_get_position (self->draft),
                       self->turn_over, on_hint_found, request);
}

static void
show_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  if (self->hint_stage == MR_HINT_STAGE_MOVES)
    self->hint_step++;
  request_stage (self, MIN (self->hint_stage + 1, MR_HINT_STAGE_MOVES));
  if (!has_more (self))
    gtk_widget_grab_focus (gtk_widget_get_last_child (self->hint_buttons));
}

static void
show_previous (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  self->hint_step--;
  show_stage (self, MR_HINT_STAGE_MOVES);
  if (self->hint_step == 0)
    gtk_widget_grab_focus (gtk_widget_get_last_child (self->hint_tools));
}

static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  mr_draft_adopt (self->draft, &self->hint->after);
  mr_play_area_close_hint (self);
}

static void
close_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_play_area_close_hint (MR_PLAY_AREA (widget));
}

void
mr_play_area_install_hint_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "hint.more", NULL, show_more);
  gtk_widget_class_install_action (widget_class, "hint.previous", NULL, show_previous);
  gtk_widget_class_install_action (widget_class, "hint.keep", NULL, keep);
  gtk_widget_class_install_action (widget_class, "hint.close", NULL, close_hint);
}

void
mr_play_area_forget_hint (MrPlayArea *self)
{
  g_clear_pointer (&self->hint, mr_hint_free);
  self->hint_stage = MR_HINT_STAGE_NONE;
  self->hint_step = 0;
}

void
mr_play_area_close_hint (MrPlayArea *self)
{
  gboolean was_walking = self->hint_stage == MR_HINT_STAGE_MOVES;

  if (self->hint_stage == MR_HINT_STAGE_NONE)
    return;
  self->hint_stage = MR_HINT_STAGE_NONE;
  self->hint_step = 0;
  if (was_walking)
    mr_board_set_draft (self->board, self->draft, self->seat);
  mr_board_highlight (self->board, NULL);
  mr_play_area_show_note (self, NULL);
  mr_play_area_update_controls (self);
  if (was_walking)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

void
mr_play_area_show_play (MrPlayArea *self, const MrTable *after)
{
  const MrSetup *setup = mr_referee_get_setup (mr_draft_get_referee (self->draft));

  mr_play_area_set_active (self, TRUE);
  mr_play_area_close_hint (self);
  mr_play_area_forget_hint (self);
  if (after != NULL)
    self->hint = mr_hint_new_for_play (mr_draft_get_position (self->draft), after,
                                       mr_setup_get_wrap (setup), TRUE);
  request_stage (self, MR_HINT_STAGE_MOVES);
}
