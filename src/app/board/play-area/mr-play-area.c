/* The controls of one turn: ending it, drawing, and saying what went wrong. */

#include "config.h"

#include "mr-announce.h"
#include "mr-dialogs.h"
#include "mr-play-area-private.h"
#include "mr-reading.h"
#include "mr-turn-bar.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define SORT_ICON "view-sort-ascending-symbolic"
#define HINT_ICON "dialog-information-symbolic"

G_DEFINE_FINAL_TYPE (MrPlayArea, mr_play_area, GTK_TYPE_WIDGET)

enum
{
  PLAYED,
  REFUSED,
  DRAW,
  CHANGED,
  HINTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
draft_is_legal (MrPlayArea *self)
{
  g_autoptr (MrRuling) ruling = NULL;

  if (mr_draft_get_n_played (self->draft) == 0)
    return FALSE;
  ruling = mr_draft_judge (self->draft, NULL);
  return ruling != NULL && mr_ruling_is_legal (ruling);
}

static gboolean
is_opening (MrPlayArea *self, guint *minimum)
{
  *minimum =
      mr_setup_get_opening_minimum (mr_referee_get_setup (mr_draft_get_referee (self->draft)));
  return *minimum > 0 && !mr_draft_get_position (self->draft)->opened;
}

static char *
dup_opening_progress (MrPlayArea *self, guint minimum)
{
  /* Translators: points laid toward the opening, as in "24 of 30". */
  return g_strdup_printf (C_ ("opening points", "%1$u of %2$u"),
                          mr_draft_get_opening_points (self->draft), minimum);
}

static void
update_opening (MrPlayArea *self, gboolean movable)
{
  g_autofree char *progress = NULL;
  g_autofree char *markup = NULL;
  guint minimum = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->opening_label), movable && is_opening (self, &minimum));
  if (!gtk_widget_get_visible (GTK_WIDGET (self->opening_label)))
    return;
  progress = dup_opening_progress (self, minimum);
  /* Translators: a player's first play, which must reach a number of points. */
  markup = g_markup_printf_escaped ("<small>%s</small>\n<b>%s</b>", _ ("Opening"), progress);
  gtk_label_set_markup (self->opening_label, markup);
  mr_widget_set_css_class (GTK_WIDGET (self->opening_label), "reached",
                           mr_draft_get_opening_points (self->draft) >= minimum);
}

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
  gtk_widget_action_set_enabled (widget, "turn.end", movable);
  gtk_widget_action_set_enabled (widget, "turn.draw", movable && self->pool_size >= 0);
  gtk_widget_action_set_enabled (widget, "turn.fix", movable && self->fix.n_sets > 0);
  gtk_widget_action_set_enabled (widget, "turn.sort-by-color", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.sort-by-number", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.sort-sets-first", arrangeable);
  gtk_widget_action_set_enabled (widget, "turn.tidy", arrangeable);
  mr_widget_set_css_class (self->end_button, "suggested-action", movable && draft_is_legal (self));
  mr_board_set_read_only (self->board, !arrangeable);
  update_opening (self, movable);
  mr_play_area_update_hint_controls (self);
}

static void
set_message (MrPlayArea *self, MrMessageKind kind, const char *text)
{
  self->message_kind = kind;
  gtk_label_set_text (self->message, text != NULL ? text : "");
  mr_widget_set_css_class (GTK_WIDGET (self->message), "error", kind == MR_MESSAGE_REFUSAL);
  mr_widget_set_css_class (GTK_WIDGET (self->message), "success", kind == MR_MESSAGE_SUCCESS);
  if (gtk_widget_is_focus (GTK_WIDGET (self->offer_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), FALSE);
}

static void
on_draft_changed (MrPlayArea *self)
{
  guint minimum;

  self->fix = (MrTable){ 0 };
  if (self->message_kind == MR_MESSAGE_REFUSAL)
    set_message (self, MR_MESSAGE_PLAIN, NULL);
  mr_play_area_update_controls (self);
  if (is_opening (self, &minimum) && mr_draft_get_opening_points (self->draft) > 0)
    {
      g_autofree char *progress = dup_opening_progress (self, minimum);

      mr_announce (GTK_WIDGET (self), progress, FALSE);
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
refuse (MrPlayArea *self, MrRuling *ruling)
{
  const MrTable *table = mr_draft_get_table (self->draft);

  mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, mr_ruling_get_message (ruling));
  mr_board_point_at (self->board, ruling);
  if (mr_referee_find_fix (mr_draft_get_referee (self->draft), mr_draft_get_position (self->draft),
                           table, &self->fix, NULL))
    {
      const char *label =
          self->fix.n_sets > table->n_sets ? _ ("Split the Run") : _ ("Change the Joker");

      mr_play_area_offer (self, label, "turn.fix");
      mr_announce (GTK_WIDGET (self), label, FALSE);
    }
  else
    self->fix = (MrTable){ 0 };
  mr_play_area_update_controls (self);
  if (self->fix.n_sets > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->offer_button));
  g_signal_emit (self, signals[REFUSED], 0, ruling);
}

static void
end_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRuling) ruling = NULL;
  MrTable after; /* a copy, since a handler may start the next turn */

  mr_board_cancel_drag (self->board);
  after = *mr_draft_get_table (self->draft);
  ruling = mr_draft_judge (self->draft, &error);
  if (ruling == NULL)
    mr_play_area_show_message (self, MR_MESSAGE_REFUSAL, error->message);
  else if (mr_ruling_is_legal (ruling))
    g_signal_emit (self, signals[PLAYED], 0, &after);
  else
    refuse (self, ruling);
}

static void
apply_fix (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  MrTable fix = self->fix;

  mr_draft_adopt (self->draft, &fix);
}

static const char *
get_draw_label (MrPlayArea *self)
{
  /* Translators: verbs. One draws a tile from the pool, or passes when it is empty. */
  return self->pool_size == 0 ? _ ("Pass") : _ ("Draw");
}

static void
on_draw_confirmed (GtkWidget *widget, gboolean accepted, gpointer user_data)
{
  if (accepted)
    g_signal_emit (widget, signals[DRAW], 0);
}

static void
draw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);
  MrQuestion question = {
    .heading = _ ("Give Up This Play?"),
    .body = _ (
        "You could end the turn with the tiles that you have laid. They will go back to your rack."),
    .accept = get_draw_label (self),
    .destructive = TRUE,
    .cancellable = self->turn_over,
  };

  mr_board_cancel_drag (self->board);
  if (draft_is_legal (self))
    mr_dialog_ask (widget, &question, on_draw_confirmed, NULL, NULL);
  else
    g_signal_emit (self, signals[DRAW], 0);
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
  g_clear_pointer (&self->hint, mr_hint_free);
  mr_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mr_play_area_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (MR_TYPE_BOARD);
  g_type_ensure (MR_TYPE_TURN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play-area/mr-play-area.ui");
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, overlay);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, board);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, turn_tools);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, hint_tools);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, opening_label);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, message);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, offer_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, turn_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, hint_buttons);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, draw_button);
  gtk_widget_class_bind_template_child (widget_class, MrPlayArea, end_button);
  gtk_widget_class_bind_template_child_full (widget_class, "arrange_menu", FALSE, 0);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, MR_TYPE_PLAY_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE, parameter);
}

static void
mr_play_area_class_init (MrPlayAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_play_area_dispose;
  widget_class->grab_focus = mr_play_area_grab_focus;
  bind_template (widget_class);

  signals[PLAYED] = add_signal ("played", MR_TYPE_TABLE);
  signals[REFUSED] = add_signal ("refused", MR_TYPE_RULING);
  signals[DRAW] = add_signal ("draw", G_TYPE_NONE);
  signals[CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[HINTED] = add_signal ("hinted", G_TYPE_NONE);

  gtk_widget_class_install_action (widget_class, "turn.end", NULL, end_turn);
  gtk_widget_class_install_action (widget_class, "turn.draw", NULL, draw);
  gtk_widget_class_install_action (widget_class, "turn.fix", NULL, apply_fix);
  gtk_widget_class_install_action (widget_class, "turn.undo", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.redo", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.take-back", NULL, step_draft);
  gtk_widget_class_install_action (widget_class, "turn.sort-by-color", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.sort-by-number", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.sort-sets-first", NULL, sort_rack);
  gtk_widget_class_install_action (widget_class, "turn.tidy", NULL, tidy);
  mr_play_area_install_hint_actions (widget_class);
}

static GtkWidget *
add_tool (GtkWidget *box, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = mr_icon_button_new (icon, name, action);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static void
add_tools (MrPlayArea *self)
{
  GObject *menu =
      gtk_widget_get_template_child (GTK_WIDGET (self), MR_TYPE_PLAY_AREA, "arrange_menu");

  add_tool (self->turn_tools, "edit-undo-symbolic", _ ("Undo"), "turn.undo");
  add_tool (self->turn_tools, "edit-redo-symbolic", _ ("Redo"), "turn.redo");
  add_tool (self->turn_tools, "go-first-symbolic", _ ("Take Back Turn"), "turn.take-back");
  self->sort_button = mr_menu_button_new (SORT_ICON, _ ("Sort"));
  g_object_set (self->sort_button, "menu-model", menu, "direction", GTK_ARROW_UP, "has-frame",
                FALSE, NULL);
  gtk_box_append (GTK_BOX (self->turn_tools), self->sort_button);
  self->tidy_button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Tidy Table"), "action-name", "turn.tidy",
                    "has-frame", FALSE, "focus-on-click", FALSE, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->turn_tools), self->tidy_button);
  self->hint_button = add_tool (self->turn_tools, HINT_ICON, _ ("Hint"), "hint.more");

  add_tool (self->hint_tools, "go-previous-symbolic", _ ("Previous Move"), "hint.previous");
  self->step_label = g_object_new (GTK_TYPE_LABEL, "margin-start", 4, "margin-end", 4, NULL);
  gtk_box_append (GTK_BOX (self->hint_tools), GTK_WIDGET (self->step_label));
  add_tool (self->hint_tools, "go-next-symbolic", _ ("Next Move"), "hint.more");
}

/* Words where there is room for them, else icons. */
static void
on_width_changed (GtkWidget *widget, gboolean wide)
{
  MrPlayArea *self = MR_PLAY_AREA (widget);

  g_object_set (self->sort_button, wide ? "label" : "icon-name", wide ? _ ("Sort") : SORT_ICON,
                NULL);
  g_object_set (self->hint_button, wide ? "label" : "icon-name", wide ? _ ("Hint") : HINT_ICON,
                NULL);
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
  add_tools (self);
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
  mr_play_area_forget_hint (self);
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_set_object (&self->draft, draft);
  self->seat = seat;
  self->active = TRUE;
  self->fix = (MrTable){ 0 };
  mr_board_set_draft (self->board, draft, seat);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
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
  gtk_button_set_label (self->draw_button, get_draw_label (self));
  gtk_widget_set_visible (GTK_WIDGET (self->draw_button), pool_size >= 0);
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
