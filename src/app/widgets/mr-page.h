#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_PAGE (mr_page_get_type ())

/* One screen of the window: a header bar over some content. A page is mapped only while it is the
 * one on top, and is disposed of once it has been popped.
 *
 * Properties: "title", "subtitle", and "main-menu", which adds its button. In a template, a child of
 * type "start" or "end" goes into the header bar, and one of type "footer" below the content, clear
 * of the toasts. One of type "backdrop", such as the felt, is an AdwBin that holds the whole page.
 * Any other is the content. */
G_DECLARE_DERIVABLE_TYPE (MrPage, mr_page, MR, PAGE, GtkWidget)

struct _MrPageClass
{
  GtkWidgetClass parent_class;
};

MrPage *mr_page_new (const char *title, GtkWidget *content);
MrPage *mr_page_from_widget (GtkWidget *descendant);

/* Titles are plain text. */
const char *mr_page_get_title (MrPage *self);
void mr_page_set_title (MrPage *self, const char *title);
const char *mr_page_get_subtitle (MrPage *self);
void mr_page_set_subtitle (MrPage *self, const char *subtitle);
void mr_page_set_content (MrPage *self, GtkWidget *content);
GtkWidget *mr_page_get_content (MrPage *self);
/* Puts the whole page, header bar and all, inside @backdrop, such as the felt. */
void mr_page_set_backdrop (MrPage *self, AdwBin *backdrop);

/* For the navigator. Back on a page, the focus returns to where it was. */
void mr_page_set_can_go_back (MrPage *self, gboolean can_go_back);
gboolean mr_page_has_footer (MrPage *self);
void mr_page_remember_focus (MrPage *self);
void mr_page_restore_focus (MrPage *self);

/* For packing buttons of the page's own. */
AdwHeaderBar *mr_page_get_header_bar (MrPage *self);

G_END_DECLS
