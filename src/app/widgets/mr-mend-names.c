#include "mr-mend-names.h"

#include "mr-widgets.h"

/* Before 4.12, GTK joins a button's own label to its child's, and a screen reader says both. */
static void
name_button (GtkButton *button)
{
  GtkWidget *label = gtk_button_get_child (button);

  if (GTK_IS_IMAGE (label) && gtk_widget_get_tooltip_text (GTK_WIDGET (button)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (gtk_button_get_label (button) == NULL || !GTK_IS_LABEL (label))
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (!g_str_equal (gtk_button_get_label (button), gtk_label_get_text (GTK_LABEL (label))))
    mr_widget_set_label (GTK_WIDGET (button), gtk_label_get_text (GTK_LABEL (label)));
}

static gboolean
on_any_realize (GSignalInvocationHint *hint,
                guint n_values,
                const GValue *values,
                gpointer user_data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (GTK_IS_BUTTON (widget))
    {
      name_button (GTK_BUTTON (widget));
      g_signal_handlers_disconnect_by_func (widget, name_button, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (name_button), NULL);
    }
  return TRUE;
}

/* In GTK 4.18, a menu item is named after a label that is hidden from screen readers. */
static void
name_menu_item (GtkWidget *item)
{
  GtkWidget *label = gtk_widget_get_first_child (item);

  while (label != NULL && !GTK_IS_LABEL (label))
    label = gtk_widget_get_next_sibling (label);
  if (label == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mr_widget_set_label (item, gtk_label_get_text (GTK_LABEL (label)));
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (GTK_WIDGET (widget));
  return TRUE;
}

void
mr_mend_names (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  gboolean is_old = gtk_check_version (4, 12, 0) != NULL;

  g_signal_add_emission_hook (g_signal_lookup (is_old ? "realize" : "map", GTK_TYPE_WIDGET), 0,
                              is_old ? on_any_realize : on_any_map, NULL, NULL);
}
