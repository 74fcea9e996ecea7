#include "config.h"

#include "mr-learn-private.h"
#include "mr-tile-row.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

gboolean
mr_learn_is_on_top (GtkWidget *widget)
{
  MrWindow *window = mr_window_from_widget (widget);

  return window != NULL && mr_window_get_top_page (window) == mr_page_from_widget (widget);
}

void
mr_learn_push (GtkWidget *widget, MrPage *page)
{
  g_autoptr (MrPage) owned = g_object_ref_sink (page);

  if (mr_learn_is_on_top (widget))
    mr_window_push_page (mr_window_from_widget (widget), owned);
}

void
mr_learn_report_unsaved (GtkWidget *widget, const GError *error)
{
  if (error != NULL)
    mr_dialog_tell (widget, _ ("Could Not Save"), error->message);
}

void
mr_learn_copy_position (GtkWidget *widget, const MrPositionText *position)
{
  g_autofree char *text = mr_position_text_format (position);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  mr_window_toast (mr_window_from_widget (widget), _ ("Position copied"));
}

void
mr_learn_name_rules (MrPage *page, const MrRules *rules)
{
  g_autofree char *title = mr_rules_dup_title (rules);
  g_autofree char *name = mr_isolate (title);
  g_autofree char *subtitle = g_strdup_printf (_ ("Rules: %s"), name);

  mr_page_set_subtitle (page, subtitle);
}

GtkWidget *
mr_learn_heading_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING,
                                   "label", text, "xalign", 0.0, NULL);

  mr_label_wrap (label);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
mr_learn_icon_new (const char *icon, const char *css_class)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (image, css_class);
  return image;
}

GtkWidget *
mr_learn_list_new (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  return list;
}

GtkWidget *
mr_learn_card_new (void)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "learn-card");
  return card;
}

GtkWidget *
mr_learn_status_new (const char *icon, const char *title, const char *text, GtkWidget *child)
{
  g_autofree char *markup = text != NULL ? g_markup_escape_text (text, -1) : NULL;

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title, "description",
                       markup, "child", child, NULL);
}

GtkWidget *
mr_learn_pill_new (const char *label, const char *action, gboolean suggested)
{
  GtkWidget *button = mr_button_new (label, action, "pill");

  mr_widget_set_css_class (button, "suggested-action", suggested);
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  return button;
}

GtkWidget *
mr_learn_button_pair_new (const char *first,
                          const char *first_action,
                          const char *second,
                          const char *second_action)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

  gtk_box_append (GTK_BOX (box), mr_button_new (first, first_action, "suggested-action"));
  gtk_box_append (GTK_BOX (box), mr_button_new (second, second_action, NULL));
  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
  return box;
}

GtkWidget *
mr_learn_tiles_new (const MrTable *table)
{
  GtkWidget *row = mr_tile_row_new (MR_LEARN_TILE);

  mr_tile_row_set_table (MR_TILE_ROW (row), table);
  return row;
}

GtkWidget *
mr_learn_add_menu (MrPage *page, GMenu *menu)
{
  GtkWidget *button = mr_menu_button_new ("view-more-symbolic", _ ("Menu"));

  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  adw_header_bar_pack_end (mr_page_get_header_bar (page), button);
  return button;
}

GtkSpinButton *
mr_learn_add_spin (
    GtkWidget *list, const char *title, const char *subtitle, int lowest, int highest)
{
  GtkWidget *row = mr_row_new (title, subtitle);
  GtkWidget *spin = gtk_spin_button_new_with_range (lowest, highest, 1);

  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  mr_widget_set_label (spin, title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return GTK_SPIN_BUTTON (spin);
}

GtkWidget *
mr_learn_unavailable_new (const GError *error)
{
  /* Translators: heads the reason why a page cannot be shown. */
  return mr_learn_status_new ("dialog-warning-symbolic", _ ("Not Available"), error->message, NULL);
}

static GtkWidget *
new_remark (GtkWidget *icon, const char *title, const char *text)
{
  GtkWidget *remark = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (title != NULL)
    gtk_box_append (GTK_BOX (words), mr_label_new (title, "caption-heading"));
  gtk_box_append (GTK_BOX (words), mr_label_new (text, NULL));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (remark), icon);
  gtk_box_append (GTK_BOX (remark), words);
  return remark;
}

GtkWidget *
mr_learn_notice_new (const char *text)
{
  return new_remark (mr_learn_icon_new ("dialog-warning-symbolic", "warning"), NULL, text);
}

GtkWidget *
mr_verdict_icon_new (gboolean good)
{
  return good ? mr_learn_icon_new ("object-select-symbolic", "success")
              : mr_learn_icon_new ("window-close-symbolic", "error");
}

GtkWidget *
mr_verdict_new (const MrRuling *ruling, const char *title)
{
  return new_remark (mr_verdict_icon_new (mr_ruling_is_legal (ruling)), title,
                     mr_verdict_get_text (ruling));
}

const char *
mr_verdict_get_text (const MrRuling *ruling)
{
  return mr_ruling_is_legal (ruling) ? _ ("That play is legal.") : mr_ruling_get_message (ruling);
}
