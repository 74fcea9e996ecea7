#include "config.h"

#include "mr-seat-row.h"

#include "mr-avatar-picker.h"
#include "mr-navigator.h"
#include "mr-player-page.h"
#include "mr-portrait.h"

#include <glib/gi18n.h>

struct _MrSeatRow
{
  GtkListBoxRow parent_instance;

  MrLineup *lineup;
  MrSeatChoice *seat;

  GtkWidget *picker;
  MrPortrait *portrait;
  GtkWidget *name;
  GtkLabel *player;
  GtkWidget *player_button;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (MrSeatRow, mr_seat_row, GTK_TYPE_LIST_BOX_ROW)

static const char *
get_player_title (MrSeatChoice *seat)
{
  MrLevel level;

  if (mr_seat_choice_get_level (seat, &level))
    return mr_level_get_title (level);
  return mr_seat_choice_is_guest (seat) ? _ ("Guest") : _ ("Person");
}

static void
update (MrSeatRow *self)
{
  gboolean is_person = mr_seat_choice_is_person (self->seat);
  int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self));
  g_autofree char *place = g_strdup_printf (_ ("Seat %u"), (guint) index + 1);

  gtk_widget_set_visible (self->picker, is_person);
  gtk_widget_set_visible (GTK_WIDGET (self->portrait), !is_person);
  mr_portrait_set_id (self->portrait, mr_seat_choice_get_portrait (self->seat));
  gtk_widget_set_sensitive (self->name, !mr_seat_choice_is_guest (self->seat));
  gtk_label_set_text (self->player, get_player_title (self->seat));
  mr_widget_set_label (self->player_button, get_player_title (self->seat));
  gtk_widget_set_sensitive (self->remove_button,
                            mr_lineup_get_n_seats (self->lineup) > MR_MIN_SEATS);
  mr_widget_set_label (GTK_WIDGET (self), place);
}

static void
choose_player (GtkWidget *row)
{
  g_autofree char *person = mr_lineup_dup_first_name (MR_SEAT_ROW (row)->lineup);

  if (mr_navigator_is_on_top (row))
    mr_navigator_push (row, mr_player_page_new (MR_SEAT_ROW (row)->seat, person));
}

static void
remove_seat (MrSeatRow *self)
{
  GtkWidget *row = GTK_WIDGET (self);
  GtkWidget *previous = gtk_widget_get_prev_sibling (row);

  if (mr_lineup_get_n_seats (self->lineup) <= MR_MIN_SEATS)
    return;
  gtk_widget_grab_focus (previous != NULL ? previous : gtk_widget_get_next_sibling (row));
  mr_lineup_remove (self->lineup, self->seat);
}

static gboolean
mr_seat_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MR_SEAT_ROW (widget)->player_button);
}

static void
mr_seat_row_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_seat_row_parent_class)->root (widget);
  update (MR_SEAT_ROW (widget));
}

static void
mr_seat_row_dispose (GObject *object)
{
  MrSeatRow *self = MR_SEAT_ROW (object);

  if (self->lineup != NULL)
    g_signal_handlers_disconnect_by_data (self->lineup, self);
  g_clear_object (&self->lineup);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (mr_seat_row_parent_class)->dispose (object);
}

static void
mr_seat_row_class_init (MrSeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_seat_row_dispose;
  widget_class->grab_focus = mr_seat_row_grab_focus;
  widget_class->root = mr_seat_row_root;
  g_type_ensure (MR_TYPE_AVATAR_PICKER);
  g_type_ensure (MR_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-seat-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, picker);
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, name);
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, player);
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, player_button);
  gtk_widget_class_bind_template_child (widget_class, MrSeatRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_player);
  gtk_widget_class_bind_template_callback (widget_class, remove_seat);
}

static void
mr_seat_row_init (MrSeatRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mr_seat_row_new (MrSeatChoice *seat, MrLineup *lineup)
{
  const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  MrSeatRow *self = g_object_new (MR_TYPE_SEAT_ROW, NULL);

  self->seat = g_object_ref (seat);
  self->lineup = g_object_ref (lineup);
  g_object_bind_property (seat, "name", self->name, "text", both_ways);
  g_object_bind_property (seat, "avatar", self->picker, "avatar", both_ways);
  g_object_bind_property (seat, "default-name", self->name, "placeholder-text",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (lineup, "changed", G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
