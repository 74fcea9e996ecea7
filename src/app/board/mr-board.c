/* The board as an object and a widget. What it does is in the mr-board-*.c files. */

#include "mr-announce.h"
#include "mr-board-private.h"
#include "mr-felt.h"

#include "mr-widgets.h"

#define MIN_WIDTH 300
#define MIN_HEIGHT 240
#define NATURAL_WIDTH 720
#define NATURAL_HEIGHT 420
#define NOTICE_MARGIN 8
#define NOTICE_SECONDS 4

G_DEFINE_FINAL_TYPE (MrBoard, mr_board, GTK_TYPE_WIDGET)

enum
{
  PROP_READ_ONLY = 1,
  PROP_HAS_RACK,
  PROP_RACK_SORT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint rearranged_signal;

void
mr_board_emit_rearranged (MrBoard *self)
{
  g_signal_emit (self, rearranged_signal, 0);
}

gboolean
mr_board_shows_area (MrBoard *self, MrArea *area)
{
  if (area == self->table)
    return self->conceal != MR_CONCEAL_ALL;
  return self->has_rack && self->conceal == MR_CONCEAL_NOTHING;
}

gboolean
mr_board_can_edit_table (MrBoard *self)
{
  return self->draft != NULL && !self->read_only && self->conceal == MR_CONCEAL_NOTHING
         && !mr_board_is_playing (self);
}

gboolean
mr_board_can_move (MrBoard *self, MrPiece *piece)
{
  if (piece->on_table)
    return mr_board_can_edit_table (self);
  return !self->read_only && mr_board_shows_area (self, self->rack);
}

MrArea *
mr_board_get_area (MrBoard *self, MrPiece *piece)
{
  return piece->on_table ? self->table : self->rack;
}

MrDraft *
mr_board_get_open_draft (MrBoard *self)
{
  return mr_board_can_edit_table (self) ? self->draft : NULL;
}

static void
end_notice (gpointer data)
{
  MrBoard *self = data;

  self->notice_timer = 0;
  mr_board_tell (self, NULL);
}

void
mr_board_tell (MrBoard *self, const char *message)
{
  g_clear_handle_id (&self->notice_timer, g_source_remove);
  gtk_widget_set_visible (self->notice, message != NULL);
  if (message == NULL)
    return;
  gtk_label_set_text (GTK_LABEL (self->notice), message);
  self->notice_timer = g_timeout_add_once (NOTICE_SECONDS * 1000, end_notice, self);
  mr_announce (GTK_WIDGET (self), message, FALSE);
}

static void
mr_board_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

static GtkWidget *
get_scroller (MrArea *area)
{
  return gtk_widget_get_parent (GTK_WIDGET (area));
}

static void
allocate_area (MrArea *area, int width)
{
  mr_widget_place (get_scroller (area),
                   (GdkRectangle){ 0, area->top, width, area->metrics.height });
}

static void
allocate_notice (MrBoard *self, int room)
{
  int width;
  int height;

  gtk_widget_measure (self->notice, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  width = MIN (width, room - 2 * NOTICE_MARGIN);
  gtk_widget_measure (self->notice, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_widget_size_allocate (self->notice,
                            &(GdkRectangle){ (room - width) / 2,
                                             self->rack->top - height - NOTICE_MARGIN, width,
                                             height },
                            -1);
}

static void
mr_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MrBoard *self = MR_BOARD (widget);

  if (width != self->scene->space.width || height != self->scene->space.height)
    mr_board_fit (self, width, height);
  allocate_area (self->table, width);
  if (self->has_rack)
    allocate_area (self->rack, width);
  if (gtk_widget_get_visible (self->notice))
    allocate_notice (self, width);
  if (self->menu != NULL)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
mr_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrBoard *self = MR_BOARD (widget);

  mr_felt_snapshot_behind (widget, snapshot);
  gtk_widget_snapshot_child (widget, get_scroller (self->table), snapshot);
  gtk_widget_snapshot_child (widget, get_scroller (self->rack), snapshot);
  gtk_widget_snapshot_child (widget, self->notice, snapshot);
  mr_board_snapshot_overlay (self, snapshot);
}

static void
mr_board_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_board_parent_class)->map (widget);
  if (MR_BOARD (widget)->flights.deals_when_mapped)
    mr_board_deal (MR_BOARD (widget));
}

static void
mr_board_unmap (GtkWidget *widget)
{
  mr_board_cancel_drag (MR_BOARD (widget));
  mr_board_stop_glides (MR_BOARD (widget));
  mr_board_close_menu (MR_BOARD (widget));
  GTK_WIDGET_CLASS (mr_board_parent_class)->unmap (widget);
}

static gboolean
mr_board_grab_focus (GtkWidget *widget)
{
  MrBoard *self = MR_BOARD (widget);

  return mr_board_focus_area (self, self->has_rack ? self->rack : self->table);
}

static MrPiece *
get_piece (MrBoard *self, guint id)
{
  return id < self->n_pieces ? self->pieces[id] : NULL;
}

static void
run_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint command;
  guint id;

  g_variant_get (parameter, "(uu)", &command, &id);
  mr_board_run (MR_BOARD (widget), command, get_piece (MR_BOARD (widget), id));
}

/* For assistive technology. Each is about the tile that was selected last. */
static const struct
{
  const char *name;
  MrCommand command;
} selection_actions[] = {
  { "selection.send", MR_COMMAND_SEND },
  { "selection.clear", MR_COMMAND_DESELECT },
  { "selection.menu", MR_COMMAND_MENU },
};

static void
run_on_selection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MrPiece *last = mr_selection_get_last (MR_BOARD (widget)->selection);

  for (guint i = 0; i < G_N_ELEMENTS (selection_actions) && last != NULL; i++)
    if (g_str_equal (name, selection_actions[i].name))
      mr_board_run (MR_BOARD (widget), selection_actions[i].command, last);
}

static void
read_joker (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint face;
  guint id;

  g_variant_get (parameter, "(uu)", &face, &id);
  if (get_piece (MR_BOARD (widget), id) != NULL)
    mr_board_read_joker (MR_BOARD (widget), get_piece (MR_BOARD (widget), id), face);
}

/* After a change to what may be seen or done. */
static void
settle (MrBoard *self)
{
  mr_board_cancel_drag (self);
  mr_board_deselect (self);
  mr_board_begin_change (self);
  gtk_widget_set_visible (get_scroller (self->rack), self->has_rack);
  if (self->has_rack != self->scene->has_rack)
    mr_scene_set_space (self->scene, self->scene->space, self->has_rack);
  mr_board_end_change (self);
  mr_board_stop_glides (self);
}

static void
redraw_all (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw_all (child);
}

static void
follow_look (MrBoard *self)
{
  mr_board_fit (self, self->scene->space.width, self->scene->space.height);
  redraw_all (GTK_WIDGET (self));
}

static void
mr_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrBoard *self = MR_BOARD (object);

  switch (id)
    {
    case PROP_READ_ONLY:
      g_value_set_boolean (value, self->read_only);
      break;
    case PROP_HAS_RACK:
      g_value_set_boolean (value, self->has_rack);
      break;
    case PROP_RACK_SORT:
      g_value_set_int (value,
                       self->scene->now.rack.is_sorted ? (int) self->scene->now.rack.sort : -1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mr_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrBoard *self = MR_BOARD (object);
  gboolean *field = id == PROP_READ_ONLY ? &self->read_only : &self->has_rack;

  if (*field == g_value_get_boolean (value))
    return;
  *field = g_value_get_boolean (value);
  settle (self);
}

static void
mr_board_dispose (GObject *object)
{
  MrBoard *self = MR_BOARD (object);

  mr_playback_cancel (self->playback);
  g_signal_handlers_disconnect_by_data (mr_look_get_default (), self);
  g_clear_handle_id (&self->notice_timer, g_source_remove);

  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);
  g_clear_object (&self->last_draft);
  g_clear_pointer (&self->hint, mr_shown_hint_free);
  mr_board_forget_pieces (self);
  self->menu = NULL;
  mr_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mr_board_parent_class)->dispose (object);
}

static void
mr_board_finalize (GObject *object)
{
  MrBoard *self = MR_BOARD (object);

  g_array_unref (self->preview.plates);
  g_array_unref (self->preview.tiles);
  g_ptr_array_unref (self->pointer.carried);
  mr_flights_clear (&self->flights);
  mr_playback_free (self->playback);
  mr_selection_free (self->selection);
  mr_scene_free (self->scene);
  G_OBJECT_CLASS (mr_board_parent_class)->finalize (object);
}

static void
mr_board_class_init (MrBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE;

  object_class->get_property = mr_board_get_property;
  object_class->set_property = mr_board_set_property;
  object_class->dispose = mr_board_dispose;
  object_class->finalize = mr_board_finalize;
  widget_class->measure = mr_board_measure;
  widget_class->size_allocate = mr_board_size_allocate;
  widget_class->snapshot = mr_board_snapshot;
  widget_class->map = mr_board_map;
  widget_class->unmap = mr_board_unmap;
  widget_class->focus = mr_board_move_focus;
  widget_class->grab_focus = mr_board_grab_focus;

  properties[PROP_READ_ONLY] = g_param_spec_boolean ("read-only", NULL, NULL, FALSE, writable);
  properties[PROP_HAS_RACK] = g_param_spec_boolean ("has-rack", NULL, NULL, TRUE, writable);
  properties[PROP_RACK_SORT] =
      g_param_spec_int ("rack-sort", NULL, NULL, -1, G_MAXINT, -1, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("finished", MR_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  rearranged_signal = g_signal_new ("rearranged", MR_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_install_action (widget_class, MR_COMMAND_ACTION, "(uu)", run_command);
  gtk_widget_class_install_action (widget_class, MR_READ_JOKER_ACTION, "(uu)", read_joker);
  for (guint i = 0; i < G_N_ELEMENTS (selection_actions); i++)
    gtk_widget_class_install_action (widget_class, selection_actions[i].name, NULL,
                                     run_on_selection);
}

static MrArea *
add_area (MrBoard *self, gboolean is_table)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  MrArea *area = mr_area_new (is_table);

  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scroller), GTK_POLICY_NEVER,
                                  GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (area));
  gtk_widget_set_parent (scroller, GTK_WIDGET (self));
  return area;
}

static void
mr_board_init (MrBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->has_rack = TRUE;
  self->scene = mr_scene_new ();
  self->selection = mr_selection_new ();
  self->playback = mr_playback_new (self->scene, mr_board_follow_playback, self);
  self->table = add_area (self, TRUE);
  self->rack = add_area (self, FALSE);
  self->notice = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "justify",
                               GTK_JUSTIFY_CENTER, "css-classes",
                               (const char *[]){ "osd", "toolbar", NULL }, NULL);
  mr_label_wrap (self->notice);
  gtk_widget_set_parent (self->notice, widget);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);

  mr_board_init_overlay (self);
  mr_flights_init (&self->flights);
  mr_board_init_pointer (self);
  mr_board_init_keys (self);
  mr_board_fit (self, 0, 0);
  g_signal_connect_swapped (mr_look_get_default (), "changed", G_CALLBACK (follow_look), self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw_all), NULL);
}

void
mr_board_set_read_only (MrBoard *self, gboolean read_only)
{
  g_object_set (self, "read-only", read_only != FALSE, NULL);
}

void
mr_board_set_has_rack (MrBoard *self, gboolean has_rack)
{
  g_object_set (self, "has-rack", has_rack != FALSE, NULL);
}

void
mr_board_set_referee (MrBoard *self, MrReferee *referee)
{
  mr_scene_set_referee (self->scene, referee);
}

void
mr_board_conceal (MrBoard *self, MrConceal conceal)
{
  if (self->conceal == conceal)
    return;
  self->conceal = conceal;
  settle (self);
}
