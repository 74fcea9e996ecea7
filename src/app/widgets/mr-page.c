#include "config.h"

#include "mr-page.h"

#include "mr-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkBox *box;
  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
  GtkWidget *back_button;
  AdwBin *content;
  GtkWidget *footer;
  GtkWidget *last_focus; /* weak */
} MrPagePrivate;

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_MAIN_MENU,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE (MrPage,
                         mr_page,
                         GTK_TYPE_WIDGET,
                         G_ADD_PRIVATE (MrPage)
                             G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

void
mr_page_set_backdrop (MrPage *self, AdwBin *backdrop)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);
  g_autoptr (GtkWidget) box = g_object_ref (GTK_WIDGET (priv->box));

  gtk_widget_unparent (box);
  adw_bin_set_child (backdrop, box);
  gtk_widget_set_parent (GTK_WIDGET (backdrop), GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (priv->header_bar), "flat");
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  MrPagePrivate *priv = mr_page_get_instance_private (MR_PAGE (buildable));

  if (!GTK_IS_WIDGET (child))
    parent_buildable->add_child (buildable, builder, child, type);
  else if (g_strcmp0 (type, "start") == 0)
    adw_header_bar_pack_start (priv->header_bar, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "end") == 0)
    adw_header_bar_pack_end (priv->header_bar, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "backdrop") == 0)
    mr_page_set_backdrop (MR_PAGE (buildable), ADW_BIN (child));
  else if (g_strcmp0 (type, "footer") == 0)
    {
      priv->footer = GTK_WIDGET (child);
      gtk_box_append (priv->box, priv->footer);
    }
  else
    mr_page_set_content (MR_PAGE (buildable), GTK_WIDGET (child));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static void
mr_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrPage *self = MR_PAGE (object);

  g_value_set_string (value,
                      id == PROP_TITLE ? mr_page_get_title (self) : mr_page_get_subtitle (self));
}

static void
mr_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrPage *self = MR_PAGE (object);

  if (id == PROP_TITLE)
    mr_page_set_title (self, g_value_get_string (value));
  else if (id == PROP_SUBTITLE)
    mr_page_set_subtitle (self, g_value_get_string (value));
  else if (g_value_get_boolean (value))
    adw_header_bar_pack_end (mr_page_get_header_bar (self), mr_main_menu_button_new ());
}

static void
mr_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (mr_page_parent_class)->constructed (object);
  mr_widget_wrap_labels (GTK_WIDGET (object));
}

static gboolean
mr_page_grab_focus (GtkWidget *widget)
{
  MrPagePrivate *priv = mr_page_get_instance_private (MR_PAGE (widget));
  GtkWidget *content = adw_bin_get_child (priv->content);

  if (content != NULL)
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
  /* Not by the result above, which is TRUE for a selectable label that refuses the focus. */
  return gtk_widget_get_focus_child (widget) != NULL
         || gtk_widget_child_focus (GTK_WIDGET (priv->header_bar), GTK_DIR_TAB_FORWARD);
}

static void
mr_page_dispose (GObject *object)
{
  MrPagePrivate *priv = mr_page_get_instance_private (MR_PAGE (object));

  g_clear_weak_pointer (&priv->last_focus);
  mr_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mr_page_parent_class)->dispose (object);
}

static void
mr_page_class_init (MrPageClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_page_get_property;
  object_class->set_property = mr_page_set_property;
  object_class->constructed = mr_page_constructed;
  object_class->dispose = mr_page_dispose;
  widget_class->grab_focus = mr_page_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", flags);
  properties[PROP_MAIN_MENU] = g_param_spec_boolean ("main-menu", NULL, NULL, FALSE,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /* So that any page's template can name them. */
  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_COLUMNS);
  g_type_ensure (MR_TYPE_LINK_ROW);
  g_type_ensure (MR_TYPE_SWITCH_ROW);
}

static void
mr_page_init (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  priv->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_set_parent (GTK_WIDGET (priv->box), GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "background");

  priv->title = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  priv->back_button = mr_icon_button_new ("go-previous-symbolic", _ ("Back"), "win.back");
  priv->header_bar = ADW_HEADER_BAR (adw_header_bar_new ());
  adw_header_bar_set_title_widget (priv->header_bar, GTK_WIDGET (priv->title));
  adw_header_bar_pack_start (priv->header_bar, priv->back_button);
  gtk_box_append (priv->box, GTK_WIDGET (priv->header_bar));

  priv->content = ADW_BIN (adw_bin_new ());
  gtk_widget_set_vexpand (GTK_WIDGET (priv->content), TRUE);
  gtk_box_append (priv->box, GTK_WIDGET (priv->content));
}

MrPage *
mr_page_new (const char *title, GtkWidget *content)
{
  MrPage *self = g_object_new (MR_TYPE_PAGE, NULL);

  mr_page_set_title (self, title);
  mr_page_set_content (self, content);
  return self;
}

MrPage *
mr_page_from_widget (GtkWidget *descendant)
{
  return MR_PAGE (gtk_widget_get_ancestor (descendant, MR_TYPE_PAGE));
}

const char *
mr_page_get_title (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  return adw_window_title_get_title (priv->title);
}

void
mr_page_set_title (MrPage *self, const char *title)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  adw_window_title_set_title (priv->title, title != NULL ? title : "");
  mr_widget_set_label (GTK_WIDGET (self), mr_page_get_title (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}

const char *
mr_page_get_subtitle (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  return adw_window_title_get_subtitle (priv->title);
}

void
mr_page_set_subtitle (MrPage *self, const char *subtitle)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  adw_window_title_set_subtitle (priv->title, subtitle != NULL ? subtitle : "");
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBTITLE]);
}

void
mr_page_set_content (MrPage *self, GtkWidget *content)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  adw_bin_set_child (priv->content, content);
}

GtkWidget *
mr_page_get_content (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  return adw_bin_get_child (priv->content);
}

gboolean
mr_page_has_footer (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  return priv->footer != NULL;
}

void
mr_page_set_can_go_back (MrPage *self, gboolean can_go_back)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  gtk_widget_set_visible (priv->back_button, can_go_back);
}

AdwHeaderBar *
mr_page_get_header_bar (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);

  return priv->header_bar;
}

void
mr_page_remember_focus (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  g_set_weak_pointer (&priv->last_focus, focus);
}

void
mr_page_restore_focus (MrPage *self)
{
  MrPagePrivate *priv = mr_page_get_instance_private (self);
  GtkWidget *last = priv->last_focus;

  if (last == NULL || !gtk_widget_is_ancestor (last, GTK_WIDGET (priv->content))
      || !gtk_widget_is_visible (last) || !gtk_widget_grab_focus (last))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}
