/* Small pieces that every screen is built from. All text is plain, never markup. */

#pragma once

#include "mr-columns.h"
#include "mr-keys.h"
#include "mr-rows.h"

G_BEGIN_DECLS

/* The application's settings; not a new reference. Without them the program does not start. */
GSettings *mr_get_settings (void);

/* Adds a style sheet from a resource to the display, the first time that it is asked for. */
void mr_load_css (const char *resource_path);

/* Makes @label wrap between words, or within one that is too long for the line. */
void mr_label_wrap (GtkWidget *label);

/* The same for each label of a template that has "wrap" set. A page does this by itself. */
void mr_widget_wrap_labels (GtkWidget *widget);

/* A label that wraps and starts at the leading edge. @css_class may be NULL. */
GtkWidget *mr_label_new (const char *text, const char *css_class);

/* @name is the tooltip and the accessible name. @action may be NULL. */
GtkWidget *mr_icon_button_new (const char *icon, const char *name, const char *action);

GtkWidget *mr_main_menu_button_new (void);

/* @label may have a mnemonic. @action and @css_class may be NULL. */
GtkWidget *mr_button_new (const char *label, const char *action, const char *css_class);

typedef void (*MrWidthFunc) (GtkWidget *widget, gboolean wide);

/* Calls @changed when the window becomes wide enough for a roomier layout, and when it no longer
 * is. It is narrow at first. The wide layout must still be able to shrink to the narrowest window. */
void mr_widget_follow_width (GtkWidget *widget, MrWidthFunc changed);

/* Sets the accessible name. */
void mr_widget_set_label (GtkWidget *widget, const char *label);

/* Names a button that holds more than a label, and says the rest after its name. */
void mr_button_describe (GtkWidget *button, const char *name, const char *description);

/* For widgets that lay out their own children. The last counts @box from the leading edge of a
 * parent that is @room wide. */
int mr_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);
void mr_widget_place (GtkWidget *child, GdkRectangle box);
void mr_widget_place_leading (GtkWidget *child, GdkRectangle box, int room);

/* @surface is an ARGB32 image. */
GdkTexture *mr_texture_new_take_surface (cairo_surface_t *surface);

/* Unparents every child of a box or a custom widget. */
void mr_widget_remove_children (GtkWidget *widget);

void mr_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set);

G_END_DECLS
