/* The board with its bar: tools, the message line, and what is laid over the table. */

#include "config.h"

#include "mr-announce.h"
#include "mr-felt.h"
#include "mr-play-area-private.h"
#include "mr-reading.h"
#include "mr-turn-bar.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define HINT_ICON "dialog-information-symbolic"

G_DEFINE_FINAL_TYPE (MrPlayArea, mr_play_area, GTK_TYPE_WIDGET)

void
mr_play_area_update_controls (MrPlayArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean arrangeable =
      self->conceal == MR_CONCEAL_NOTHING && self->hint_stage != MR_HINT_STAGE_MOVES;
  gboolean movable = arrangeable && self->active;

  gtk_widget_action_set_enabled (widget, "turn.undo", movable && mr_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "turn.redo", movable && mr_draft_can_redo (self->draft));
  gtk_widget_action_set_enabled (widget, "turn.take-back",
                                 movable && mr_draft_is_modified (self->draft));
  gtk_widget_action_set_enabled (widget, "turn.sort-by-color", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.sort-by-number", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.sort-sets-first", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.tidy", arrangeable);
  mr_board_set_read_only (self->board, !arrangeable);
  mr_play_area_update_turn_controls (self, movable);
  mr_play_area_update_hint_controls (self);
}

static void
set_message (MrPlayArea *self, MrMessageKind kind, const char *text)
{
  self->message_kind = kind;
  gtk_label_set_text (self->message, text != NULL ? text : "");
  mr_widget_set_css_class (GTK_WIDGET (self->message), "refusal", kind == MR_MESSAGE_REFUSAL);
  mr_widget_set_css_class (GTK_WIDGET (self->message), "praise", kind == MR_MESSAGE_SUCCESS);
  if (gtk_widget_is_focus (GTK_WIDGET (self->offer_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), FALSE);
}

static void
step_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  mr_board_cancel_drag (self->board);
  if (g_str_equal (action, "turn.undo"))
    mr_draft_undo (self->draft);
  else if (g_str_equal (action, "turn.redo"))
    mr_draft_redo (self->draft);
  else
    mr_draft_take_back (self->draft);
}

static void
sort_rack (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrRackSort sort = g_str_equal (action, "turn.sort-by-color")    ? MR_SORT_BY_COLOR
                    : g_str_equal (action, "turn.sort-by-number") ? MR_SORT_BY_NUMBER
                                                                  : MR_SORT_SETS_FIRST;

  g_settings_set_enum (mr_get_settings (), "rack-sort", sort);
  mr_board_sort_rack (MR_PLAY_AREA (widget)->board, sort);
}

static void
on_rack_sort_changed (MrPlayArea *self)
{
  int sort;

  g_object_get (self->board, "rack-sort", &sort, NULL);
  mr_widget_set_css_class (self->runs_button, "in-force", sort == MR_SORT_BY_COLOR);
  mr_widget_set_css_class (self->groups_button, "in-force", sort == MR_SORT_BY_NUMBER);
}

static void
tidy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_board_tidy (MR_PLAY_AREA (widget)->board);
}

static void
cancel_turn_jobs (MrPlayArea *self)
{
  g_cancellable_cancel (self->turn_over);
  g_clear_object (&self->turn_over);
  self->turn_over = g_cancellable_new ();
  self->hint_pending = FALSE;
}

static gboolean
mr_play_area_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MR_PLAY_AREA (widget)->board));
}

static void
mr_play_area_dispose (GObject *object)
{
  MrPlayArea *self = MR_PLAY_AREA (object);

  g_cancellable_cancel (self->turn_over);
  g_clear_object (&self->turn_over);
  g_clear_object (&self->draft);
  g_clear_object (&self->session);
  g_clear_pointer (&self->hint, mr_hint_free);
  mr_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mr_play_area_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (MR_TYPE_BOARD);
  g_type_ensure (MR_TYPE_CELEBRATION);
  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_TURN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play-area/mr-play-area.ui");
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, overlay);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, board);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, celebration);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, turn_tools);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, runs_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, groups_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, tidy_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, hint_tools);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, step_label);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, opening_label);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, message);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, offer_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, turn_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, hint_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, draw_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, end_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, other_buttons);
}

static void
add_signal (const char *name, GType parameter)
{
  g_signal_new (name, MR_TYPE_PLAY_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                parameter != G_TYPE_NONE, parameter);
}

static void
mr_play_area_class_init (MrPlayAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_play_area_dispose;
  widget_class->grab_focus = mr_play_area_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  bind_template (widget_class);

  add_signal ("played", MR_TYPE_TABLE);
  add_signal ("refused", MR_TYPE_RULING);
  add_signal ("draw", G_TYPE_NONE);
  add_signal ("changed", G_TYPE_NONE);
  add_signal ("hinted", G_TYPE_NONE);

  gtk_widget_class_install_action (widget_class, "turn.undo", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.redo", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.take-back", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.sort-by-color", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.sort-by-number", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.sort-sets-first", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.tidy", NULL, tidy);
  mr_play_area_install_turn_actions (widget_class);
  mr_play_area_install_hint_actions (widget_class);
}

/* Words where there is room for them, else icons. */
static void
on_width_changed (GtkWidget *widget, gboolean wide)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  g_object_set (self->hint_button, wide ? "label" : "icon-name", wide ? _ ("Hint") : HINT_ICON,
                NULL);
  mr_widget_set_css_class (widget, "wide", wide);
  gtk_widget_set_visible (self->take_back_button, wide);
  gtk_widget_set_visible (self->tidy_button, wide);
}

static void
mr_play_area_init (MrPlayArea *self)
{
  static const MrKey keys[] = {
    { "<Control>Return|<Control>KP_Enter", "turn.end" },
    { "<Control>Return|<Control>KP_Enter", "hint.keep" },
    { "<Control>d", "turn.draw" },
    { "<Control>z", "turn.undo" },
    { "<Control><Shift>z|<Control>y", "turn.redo" },
    { "<Control>BackSpace", "turn.take-back" },
    { "c", "turn.sort-by-color" },
    { "n", "turn.sort-by-number" },
    { "s", "turn.sort-sets-first" },
    { "t", "turn.tidy" },
    { "h", "hint.more" },
    { "<Shift>h", "hint.previous" },
    { "Escape", "hint.close" },
  };

  mr_load_css ("/meldrack/play-area/play-area.css");
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_label_wrap (GTK_WIDGET (self->message));
  g_signal_connect_object (self->board, "notify::rack-sort", G_CALLBACK (on_rack_sort_changed),
                           self, G_CONNECT_SWAPPED);
  mr_widget_follow_width (GTK_WIDGET (self), on_width_changed);
  mr_widget_add_keys (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys));
  self->turn_over = g_cancellable_new ();
  self->hints_allowed = TRUE;
  mr_play_area_set_pool_size (self, -1);
}

GtkWidget *
mr_play_area_new (void)
{
  return g_object_new (MR_TYPE_PLAY_AREA, NULL);
}

void
mr_play_area_begin_turn (MrPlayArea *self,
                         MrReferee *referee,
                         const MrPosition *position,
                         guint seat)
{
  g_autoptr (MrDraft) draft = mr_draft_new (referee, position);

  cancel_turn_jobs (self);
  mr_celebration_stop (self->celebration);
  mr_play_area_forget_hint (self);
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_set_object (&self->draft, draft);
  self->seat = seat;
  self->active = TRUE;
  self->fix = (MrTable){ 0 };
  mr_board_set_draft (self->board, draft, seat);
  g_signal_connect_object (draft, "changed", G_CALLBACK (mr_play_area_on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  set_message (self, MR_MESSAGE_PLAIN, NULL);
  mr_play_area_update_controls (self);
}

void
mr_play_area_set_position (MrPlayArea *self, MrReferee *referee, const MrPosition *position)
{
  MrPosition sorted = *position;

  /* A typed set may be in any order. */
  mr_table_sort_sets (&sorted.table, mr_setup_get_wrap (mr_referee_get_setup (referee)));
  mr_board_reset (self->board);
  mr_play_area_begin_turn (self, referee, &sorted, 0);
}

MrBoard *
mr_play_area_get_board (MrPlayArea *self)
{
  return self->board;
}

MrDraft *
mr_play_area_get_draft (MrPlayArea *self)
{
  return self->draft;
}

void
mr_play_area_set_hints_allowed (MrPlayArea *self, gboolean allowed)
{
  self->hints_allowed = allowed;
  mr_play_area_update_controls (self);
}

void
mr_play_area_set_pool_size (MrPlayArea *self, int pool_size)
{
  self->pool_size = pool_size;
  mr_play_area_update_controls (self);
}

void
mr_play_area_set_active (MrPlayArea *self, gboolean active)
{
  MrTiles rack;

  if (self->draft == NULL || self->active == active)
    return;
  mr_play_area_close_hint (self);
  cancel_turn_jobs (self);
  self->active = active;
  mr_draft_get_rack (self->draft, &rack);
  if (active)
    mr_board_set_draft (self->board, self->draft, self->seat);
  else
    mr_board_show (self->board, mr_draft_get_table (self->draft), &rack, self->seat);
  mr_play_area_update_controls (self);
}

void
mr_play_area_conceal (MrPlayArea *self, MrConceal conceal)
{
  if (self->conceal == conceal)
    return;
  mr_board_cancel_drag (self->board);
  mr_play_area_close_hint (self);
  cancel_turn_jobs (self);
  self->conceal = conceal;
  mr_board_conceal (self->board, conceal);
  /* A message may name tiles. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->message)),
                          conceal != MR_CONCEAL_ALL);
  mr_play_area_update_controls (self);
}

void
mr_play_area_add_overlay (MrPlayArea *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (self->overlay, widget);
  gtk_widget_insert_before (widget, GTK_WIDGET (self->overlay), GTK_WIDGET (self->celebration));
}

void
mr_play_area_replace_buttons (MrPlayArea *self, GtkWidget *widget)
{
  if (adw_bin_get_child (self->other_buttons) == widget)
    return;
  adw_bin_set_child (self->other_buttons, widget);
  mr_play_area_update_controls (self);
}

void
mr_play_area_celebrate (MrPlayArea *self, const char *headline, MrSound sound)
{
  mr_sound_play (sound);
  mr_celebration_start (self->celebration, headline);
}

void
mr_play_area_show_message (MrPlayArea *self, MrMessageKind kind, const char *text)
{
  set_message (self, kind, text);
  if (text != NULL)
    mr_announce (GTK_WIDGET (self), text, kind == MR_MESSAGE_REFUSAL);
}

void
mr_play_area_show_note (MrPlayArea *self, const char *text)
{
  set_message (self, MR_MESSAGE_PLAIN, text);
}

void
mr_play_area_offer (MrPlayArea *self, const char *label, const char *action)
{
  gtk_button_set_label (self->offer_button, label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->offer_button), action);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), TRUE);
  if (!self->active && self->pool_size < 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->offer_button));
}
