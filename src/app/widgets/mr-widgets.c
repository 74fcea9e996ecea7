#include "config.h"

#include "mr-widgets.h"

#include "mr-install.h"
#include "mr-look.h"

#include <glib/gi18n.h>

#define WIDE_WINDOW 1000
#define FOLLOWER_KEY "mr-width-follower"

/* This install's own schema comes before any other version's on the system. */
static GSettings *
open_settings (void)
{
  g_autofree char *dir = mr_dup_schema_dir ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (dir, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

GSettings *
mr_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

void
mr_load_css (const char *resource_path)
{
  GdkDisplay *display = gdk_display_get_default ();
  GtkCssProvider *provider;

  if (g_object_get_data (G_OBJECT (display), resource_path) != NULL)
    return;
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (display), resource_path, provider, g_object_unref);
}

/* The hyphens that Pango adds to a broken word can overrun the line. GTK then finds two minimum
 * widths for one label, and logs a critical. */
void
mr_label_wrap (GtkWidget *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "attributes", attributes,
                NULL);
}

void
mr_widget_wrap_labels (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget))
      && gtk_label_get_attributes (GTK_LABEL (widget)) == NULL)
    mr_label_wrap (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mr_widget_wrap_labels (child);
}

GtkWidget *
mr_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  mr_label_wrap (label);
  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
mr_icon_button_new (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_set_tooltip_text (button, name);
  mr_widget_set_label (button, name);
  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
mr_button_new (const char *label, const char *action, const char *css_class)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  if (css_class != NULL)
    gtk_widget_add_css_class (button, css_class);
  return button;
}

typedef struct
{
  MrWidthFunc changed;
  gboolean wide;
} WidthFollower;

static void
on_surface_layout (GtkWidget *widget)
{
  WidthFollower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  gboolean wide = gtk_widget_get_width (window) >= WIDE_WINDOW * mr_look_get_values ()->text_scale;

  if (wide == follower->wide)
    return;
  follower->wide = wide;
  follower->changed (widget, wide);
}

static void
start_following_width (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_connect_data (surface, "layout", G_CALLBACK (on_surface_layout), widget, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
stop_following_width (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        on_surface_layout, widget);
}

void
mr_widget_follow_width (GtkWidget *widget, MrWidthFunc changed)
{
  WidthFollower *follower = g_new0 (WidthFollower, 1);

  follower->changed = changed;
  g_object_set_data_full (G_OBJECT (widget), FOLLOWER_KEY, follower, g_free);
  g_signal_connect (widget, "realize", G_CALLBACK (start_following_width), NULL);
  g_signal_connect (widget, "unrealize", G_CALLBACK (stop_following_width), NULL);
}

void
mr_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
mr_button_describe (GtkWidget *button, const char *name, const char *description)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

int
mr_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

void
mr_widget_place (GtkWidget *child, GdkRectangle box)
{
  /* GTK complains of a widget that is allocated without having been measured. */
  mr_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
  gtk_widget_size_allocate (child, &box, -1);
}

void
mr_widget_place_leading (GtkWidget *child, GdkRectangle box, int room)
{
  if (gtk_widget_get_direction (gtk_widget_get_parent (child)) == GTK_TEXT_DIR_RTL)
    box.x = room - box.x - box.width;
  mr_widget_place (child, box);
}

GdkTexture *
mr_texture_new_take_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

void
mr_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
mr_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/* On first use, which keeps the menu out of the time to the first frame. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/meldrack/widgets/mr-main-menu.ui");
  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

GtkWidget *
mr_main_menu_button_new (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                    "tooltip-text", _ ("Main Menu"), "primary", TRUE, NULL);

  mr_widget_set_label (button, _ ("Main Menu"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, NULL, NULL);
  return button;
}
