#include "mr-history-private.h"

struct _MrHistorySection
{
  GtkBox parent_instance;

  char *title;
};

G_DEFINE_FINAL_TYPE (MrHistorySection, mr_history_section, GTK_TYPE_BOX)

static void
mr_history_section_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, MR_HISTORY_SECTION (object)->title);
}

static void
mr_history_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrHistorySection *self = MR_HISTORY_SECTION (object);

  g_free (self->title);
  self->title = g_value_dup_string (value);
  mr_widget_set_label (GTK_WIDGET (self), self->title);
}

static void
mr_history_section_finalize (GObject *object)
{
  g_free (MR_HISTORY_SECTION (object)->title);
  G_OBJECT_CLASS (mr_history_section_parent_class)->finalize (object);
}

static void
mr_history_section_class_init (MrHistorySectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_history_section_get_property;
  object_class->set_property = mr_history_section_set_property;
  object_class->finalize = mr_history_section_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-history-section.ui"));
}

static void
mr_history_section_init (MrHistorySection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
