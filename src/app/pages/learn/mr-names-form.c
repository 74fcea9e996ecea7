#include "config.h"

#include "mr-names-form.h"

#include "mr-learn-private.h"

#include <glib/gi18n.h>

struct _MrNamesForm
{
  AdwBin parent_instance;

  GtkSpinButton *n_seats;
  GtkEditable *names[MR_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (MrNamesForm, mr_names_form, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (MrNamesForm *self)
{
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    gtk_widget_set_visible (GTK_WIDGET (self->names[seat]),
                            seat < mr_names_form_get_n_seats (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
mr_names_form_class_init (MrNamesFormClass *klass)
{
  changed_signal = g_signal_new ("changed", MR_TYPE_NAMES_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mr_names_form_init (MrNamesForm *self)
{
  GtkWidget *list = mr_learn_list_new ();

  self->n_seats = mr_learn_add_spin (list, _ ("Players"), NULL, MR_MIN_SEATS, MR_MAX_SEATS);
  g_signal_connect_swapped (self->n_seats, "value-changed", G_CALLBACK (on_changed), self);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), seat + 1);

      self->names[seat] = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
      g_object_set (gtk_editable_get_delegate (self->names[seat]), "max-length", MR_MAX_TYPED_NAME,
                    NULL);
      g_signal_connect_swapped (self->names[seat], "changed", G_CALLBACK (on_changed), self);
      gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->names[seat]));
    }
  adw_bin_set_child (ADW_BIN (self), list);
}

MrNamesForm *
mr_names_form_new (guint n_seats)
{
  MrNamesForm *self = g_object_new (MR_TYPE_NAMES_FORM, NULL);

  gtk_spin_button_set_value (self->n_seats, n_seats);
  on_changed (self);
  return self;
}

void
mr_names_form_lock_seats (MrNamesForm *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->n_seats), FALSE);
}

guint
mr_names_form_get_n_seats (MrNamesForm *self)
{
  return gtk_spin_button_get_value_as_int (self->n_seats);
}

const char *
mr_names_form_get_name (MrNamesForm *self, guint seat)
{
  return gtk_editable_get_text (self->names[seat]);
}

void
mr_names_form_set_name (MrNamesForm *self, guint seat, const char *name)
{
  gtk_editable_set_text (self->names[seat], name);
}
