/* Keys that work in any keyboard layout. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *trigger; /* as for gtk_shortcut_trigger_parse_string() */
  const char *action;
} MrKey;

/* Keys that work wherever the focus is on @widget's page, unless the focus wants them. */
void mr_widget_add_keys (GtkWidget *widget, const MrKey *keys, guint n_keys);

/* What else is printed on a key that has typed neither a Latin letter nor a digit, as in Hebrew or on
 * the French digits. The keyvals are in lower case. */
GArray *mr_list_printed_keyvals (GtkWidget *widget, guint keyval, guint keycode);

G_END_DECLS
