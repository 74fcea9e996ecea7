#include "config.h"

#include "mr-rows.h"

#include "mr-widgets.h"

static GtkWidget *
set_titles (GtkWidget *row, const char *title, const char *subtitle)
{
  g_object_set (row, "use-markup", FALSE, NULL);
  g_object_set (row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
  return row;
}

GtkWidget *
mr_row_new (const char *title, const char *subtitle)
{
  return set_titles (adw_action_row_new (), title, subtitle);
}

/* Setting "use-markup" while a row is being made would be heard only after its title is set. */
static void
show_plain_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_use_markup (GTK_LABEL (widget), FALSE);
  if (ADW_IS_PREFERENCES_ROW (widget))
    adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (widget), FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_plain_text (child);
}

struct _MrLinkRow
{
  AdwActionRow parent_instance;
};

G_DEFINE_FINAL_TYPE (MrLinkRow, mr_link_row, ADW_TYPE_ACTION_ROW)

static void
mr_link_row_class_init (MrLinkRowClass *klass)
{
}

static void
mr_link_row_init (MrLinkRow *self)
{
  show_plain_text (GTK_WIDGET (self));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
}

GtkWidget *
mr_link_row_new (const char *title, const char *subtitle, const char *action)
{
  GtkWidget *row = set_titles (g_object_new (MR_TYPE_LINK_ROW, NULL), title, subtitle);

  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), action);
  return row;
}

struct _MrSwitchRow
{
  AdwActionRow parent_instance;

  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE (MrSwitchRow, mr_switch_row, ADW_TYPE_ACTION_ROW)

enum
{
  PROP_ACTIVE = 1,
  PROP_KEY,
};

static void
mr_switch_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gtk_switch_get_active (MR_SWITCH_ROW (object)->toggle));
}

static void
mr_switch_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkSwitch *toggle = MR_SWITCH_ROW (object)->toggle;

  if (id == PROP_ACTIVE)
    gtk_switch_set_active (toggle, g_value_get_boolean (value));
  else
    g_settings_bind (mr_get_settings (), g_value_get_string (value), toggle, "active",
                     G_SETTINGS_BIND_DEFAULT);
}

static void
notify_active (GObject *row)
{
  g_object_notify (row, "active");
}

static void
mr_switch_row_class_init (MrSwitchRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_switch_row_get_property;
  object_class->set_property = mr_switch_row_set_property;
  g_object_class_install_property (
      object_class, PROP_ACTIVE,
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_KEY,
      g_param_spec_string ("key", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
mr_switch_row_init (MrSwitchRow *self)
{
  show_plain_text (GTK_WIDGET (self));
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (notify_active), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->toggle));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), GTK_WIDGET (self->toggle));
}
