#include "mr-announce.h"
#include "mr-history-private.h"

typedef struct
{
  GCancellable *cancellable;
  GtkWidget *content;
} MrWaitingPagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MrWaitingPage, mr_waiting_page, MR_TYPE_PAGE)

GCancellable *
mr_waiting_page_get_cancellable (MrWaitingPage *self)
{
  MrWaitingPagePrivate *priv = mr_waiting_page_get_instance_private (self);

  return priv->cancellable;
}

static void
show (MrWaitingPage *self, GtkWidget *content)
{
  mr_page_set_content (MR_PAGE (self), content);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
mr_waiting_page_show_content (MrWaitingPage *self)
{
  MrWaitingPagePrivate *priv = mr_waiting_page_get_instance_private (self);

  show (self, priv->content);
}

void
mr_waiting_page_show_status (MrWaitingPage *self,
                             const char *icon,
                             const char *title,
                             const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  show (self, g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title, "description",
                            markup, NULL));
  mr_announce (GTK_WIDGET (self), text, FALSE);
}

static void
mr_waiting_page_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (mr_waiting_page_get_cancellable (MR_WAITING_PAGE (widget)));
  GTK_WIDGET_CLASS (mr_waiting_page_parent_class)->unroot (widget);
}

static void
mr_waiting_page_constructed (GObject *object)
{
  MrWaitingPagePrivate *priv = mr_waiting_page_get_instance_private (MR_WAITING_PAGE (object));

  G_OBJECT_CLASS (mr_waiting_page_parent_class)->constructed (object);
  priv->content = g_object_ref (mr_page_get_content (MR_PAGE (object)));
  mr_widget_wrap_labels (priv->content);
  mr_page_set_content (MR_PAGE (object),
                       g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER,
                                     "valign", GTK_ALIGN_CENTER, "width-request", 32,
                                     "height-request", 32, NULL));
}

static void
mr_waiting_page_dispose (GObject *object)
{
  MrWaitingPagePrivate *priv = mr_waiting_page_get_instance_private (MR_WAITING_PAGE (object));

  g_cancellable_cancel (priv->cancellable);
  g_clear_object (&priv->cancellable);
  g_clear_object (&priv->content);
  G_OBJECT_CLASS (mr_waiting_page_parent_class)->dispose (object);
}

static void
mr_waiting_page_class_init (MrWaitingPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = mr_waiting_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = mr_waiting_page_dispose;
  GTK_WIDGET_CLASS (klass)->unroot = mr_waiting_page_unroot;
}

static void
mr_waiting_page_init (MrWaitingPage *self)
{
  MrWaitingPagePrivate *priv = mr_waiting_page_get_instance_private (self);

  priv->cancellable = g_cancellable_new ();
}
