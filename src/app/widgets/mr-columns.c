#include "config.h"

#include "mr-columns.h"

#include "mr-widgets.h"

#define TWO_COLUMN_WIDTH 960

struct _MrColumn
{
  AdwBin parent_instance;

  AdwClamp *clamp;
};

static void
set_child (MrColumn *self, GtkWidget *child)
{
  g_object_set (child, "margin-top", 18, "margin-bottom", 18, "margin-start", 12, "margin-end", 12,
                NULL);
  adw_clamp_set_child (self->clamp, child);
}

static void
add_only_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  set_child (MR_COLUMN (buildable), GTK_WIDGET (child));
}

static void
column_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_only_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MrColumn,
                               mr_column,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, column_buildable_init))

static void
set_width (MrColumn *self, int width)
{
  g_object_set (self->clamp, "maximum-size", width, "tightening-threshold", width * 2 / 3, NULL);
}

static void
mr_column_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_width (MR_COLUMN (object), g_value_get_int (value));
}

static void
mr_column_class_init (MrColumnClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = mr_column_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_int ("maximum-size", NULL, NULL, 0, G_MAXSHORT,
                                                     MR_COLUMN_WIDTH,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
mr_column_init (MrColumn *self)
{
  GtkWidget *viewport;

  self->clamp = ADW_CLAMP (adw_clamp_new ());
  set_width (self, MR_COLUMN_WIDTH);
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->clamp, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "child", viewport, NULL));
}

GtkWidget *
mr_column_new (GtkWidget *child, int max_width)
{
  MrColumn *self = g_object_new (MR_TYPE_COLUMN, "maximum-size", max_width, NULL);

  set_child (self, child);
  return GTK_WIDGET (self);
}

/* A box would ask for a width to fit a height, which GTK's grids of wrapping text cannot give. */
struct _MrColumns
{
  GtkGrid parent_instance;
};

static void
add_next_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  gtk_grid_attach_next_to (GTK_GRID (buildable), GTK_WIDGET (child), NULL, GTK_POS_BOTTOM, 1, 1);
}

static void
columns_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_next_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MrColumns,
                               mr_columns,
                               GTK_TYPE_GRID,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, columns_buildable_init))

static void
arrange_columns (GtkWidget *columns, gboolean wide)
{
  int width = wide ? TWO_COLUMN_WIDTH : MR_COLUMN_WIDTH;
  GtkLayoutChild *second = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (columns), gtk_widget_get_last_child (columns));

  g_object_set (second, "column", wide ? 1 : 0, "row", wide ? 0 : 1, NULL);
  g_object_set (gtk_widget_get_ancestor (columns, ADW_TYPE_CLAMP), "maximum-size", width,
                "tightening-threshold", width, NULL);
  /* Two columns must not hold the window wide. */
  g_object_set (gtk_widget_get_ancestor (columns, GTK_TYPE_SCROLLED_WINDOW), "hscrollbar-policy",
                wide ? GTK_POLICY_EXTERNAL : GTK_POLICY_NEVER, NULL);
}

static void
mr_columns_class_init (MrColumnsClass *klass)
{
}

static void
mr_columns_init (MrColumns *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 24, "row-spacing", 24, NULL);
  mr_widget_follow_width (GTK_WIDGET (self), arrange_columns);
}
