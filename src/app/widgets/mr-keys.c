#include "mr-keys.h"

#include "mr-page.h"

#define FALLBACK_KEY "mr-key-fallback"

GArray *
mr_list_printed_keyvals (GtkWidget *widget, guint keyval, guint keycode)
{
  GArray *printed = g_array_new (FALSE, FALSE, sizeof (guint));
  gunichar typed = gdk_keyval_to_unicode (keyval);
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n = 0;

  if ((typed >= 0x80 || g_ascii_ispunct (typed)) && keyval != GDK_KEY_KP_Decimal
      && keyval != GDK_KEY_KP_Separator)
    gdk_display_map_keycode (gtk_widget_get_display (widget), keycode, &keys, &keyvals, &n);
  for (int i = 0; i < n; i++)
    if (keys[i].level <= 1)
      g_array_append_vals (printed, &(guint){ gdk_keyval_to_lower (keyvals[i]) }, 1);
  return printed;
}

static gboolean
is_triggered (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    {
      GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER (trigger);

      return is_triggered (gtk_alternative_trigger_get_first (either), keyval, modifiers)
             || is_triggered (gtk_alternative_trigger_get_second (either), keyval, modifiers);
    }
  return gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

/* GTK finds no small letter in a layout that has only the capitals, as Hebrew does. */
static gboolean
try_printed_keyvals (GListModel *shortcuts, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (shortcuts));
  g_autoptr (GArray) printed = mr_list_printed_keyvals (widget, keyval, keycode);

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      for (guint j = 0; j < printed->len; j++)
        if (is_triggered (gtk_shortcut_get_trigger (shortcut), g_array_index (printed, guint, j),
                          modifiers)
            && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget, NULL))
          return TRUE;
    }
  return FALSE;
}

static void
remove_controller (gpointer controller)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (controller), controller);
}

static void
start_fallback (GtkWidget *widget, GObject *shortcuts)
{
  GtkEventController *fallback = gtk_event_controller_key_new ();

  g_signal_connect_swapped (fallback, "key-pressed", G_CALLBACK (try_printed_keyvals), shortcuts);
  gtk_widget_add_controller (GTK_WIDGET (mr_page_from_widget (widget)), fallback);
  g_object_set_data_full (shortcuts, FALLBACK_KEY, fallback, remove_controller);
}

static void
stop_fallback (GtkWidget *widget, GObject *shortcuts)
{
  g_object_set_data (shortcuts, FALLBACK_KEY, NULL);
}

void
mr_widget_add_keys (GtkWidget *widget, const MrKey *keys, guint n_keys)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (guint i = 0; i < n_keys; i++)
    gtk_shortcut_controller_add_shortcut (
        controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                      gtk_named_action_new (keys[i].action)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
  g_signal_connect (widget, "map", G_CALLBACK (start_fallback), controller);
  g_signal_connect (widget, "unmap", G_CALLBACK (stop_fallback), controller);
}
