#include "config.h"

#include "mr-history-private.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 30

typedef struct
{
  GtkListBox *list;
  GtkWidget *more;
  guint n_rows;
  guint n_shown;
  MrRowFunc make_row;
  gpointer owner;
} LongList;

static void
add_rows (LongList *self)
{
  for (guint i = 0; i < ROWS_AT_A_TIME && self->n_shown < self->n_rows; i++)
    gtk_list_box_append (self->list, self->make_row (self->owner, self->n_shown++));
  gtk_widget_set_visible (self->more, self->n_shown < self->n_rows);
}

static void
on_more_clicked (GtkButton *button, LongList *self)
{
  guint first_new = self->n_shown;

  add_rows (self);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, first_new)));
}

GtkWidget *
mr_long_list_new (guint n_rows, MrRowFunc make_row, gpointer owner)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  LongList *self = g_new (LongList, 1);

  *self = (LongList){
    .list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL),
    .more = mr_button_new (_ ("Show _More"), NULL, "pill"),
    .n_rows = n_rows,
    .make_row = make_row,
    .owner = owner,
  };
  g_object_set_data_full (G_OBJECT (box), "long-list", self, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_widget_set_halign (self->more, GTK_ALIGN_CENTER);
  g_signal_connect (self->more, "clicked", G_CALLBACK (on_more_clicked), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (box), self->more);
  add_rows (self);
  return box;
}
