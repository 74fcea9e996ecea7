#include "config.h"

#include "mr-learn-private.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

void
mr_learn_push (GtkWidget *widget, MrPage *page)
{
  g_autoptr (MrPage) owned = g_object_ref_sink (page);

  if (mr_navigator_is_on_top (widget))
    mr_navigator_push (widget, owned);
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
  mr_navigator_toast (widget, _ ("Position copied"));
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
mr_learn_tiles_new (const MrTable *table)
{
  GtkWidget *row = mr_tile_row_new (MR_LEARN_TILE);

  mr_tile_row_set_table (MR_TILE_ROW (row), table);
  return row;
}

GtkWidget *
mr_learn_unavailable_new (const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic",
                       /* Translators: heads the reason why a page cannot be shown. */
                       "title", _ ("Not Available"), "description", markup, NULL);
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
