#include "config.h"

#include "mr-names-form.h"

#include "mr-learn-private.h"

#include <glib/gi18n.h>

struct _MrNamesForm
{
  AdwBin parent_instance;

  GtkListBox *list;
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", MR_TYPE_NAMES_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-names-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrNamesForm, list);
  gtk_widget_class_bind_template_child (widget_class, MrNamesForm, n_seats);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
mr_names_form_init (MrNamesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), seat + 1);

      self->names[seat] = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
      g_object_set (gtk_editable_get_delegate (self->names[seat]), "max-length", MR_MAX_TYPED_NAME,
                    NULL);
      g_signal_connect_swapped (self->names[seat], "changed", G_CALLBACK (on_changed), self);
      gtk_list_box_append (self->list, GTK_WIDGET (self->names[seat]));
    }
  mr_names_form_set_n_seats (self, MR_SHEET_USUAL_SEATS);
}

void
mr_names_form_set_n_seats (MrNamesForm *self, guint n_seats)
{
  gtk_spin_button_set_value (self->n_seats, n_seats);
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
