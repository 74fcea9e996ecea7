#include "mr-portrait.h"

#include "mr-avatar.h"
#include "mr-plain-svg.h"
#include "mr-widgets.h"

struct _MrPortrait
{
  GtkWidget parent_instance;

  char *id;
  int size;
  GdkTexture *texture; /* as last drawn, or NULL */
};

enum
{
  PROP_PORTRAIT_ID = 1,
  PROP_SIZE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MrPortrait, mr_portrait, GTK_TYPE_WIDGET)

static GdkTexture *
render (const char *id, int pixels)
{
  g_autoptr (GBytes) svg = mr_portrait_load_svg (id);
  g_autoptr (GError) error = NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);

  if (!mr_plain_svg_draw (svg, cr, pixels, &error))
    g_critical ("%s", error->message);
  cairo_destroy (cr);
  return mr_texture_new_take_surface (surface);
}

static void
mr_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrPortrait *self = MR_PORTRAIT (widget);
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int pixels = MAX (1, size) * gtk_widget_get_scale_factor (widget);
  int x = (gtk_widget_get_width (widget) - size) / 2;
  int y = (gtk_widget_get_height (widget) - size) / 2;

  if (self->texture != NULL && gdk_texture_get_width (self->texture) != pixels)
    g_clear_object (&self->texture);
  if (self->texture == NULL)
    self->texture = render (self->id, pixels);
  gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (x, y, size, size));
}

static void
mr_portrait_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = *natural = MR_PORTRAIT (widget)->size;
}

static void
mr_portrait_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrPortrait *self = MR_PORTRAIT (object);

  if (id == PROP_PORTRAIT_ID)
    g_value_set_string (value, self->id);
  else
    g_value_set_int (value, self->size);
}

static void
mr_portrait_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PORTRAIT_ID)
    mr_portrait_set_id (MR_PORTRAIT (object), g_value_get_string (value));
  else
    {
      MR_PORTRAIT (object)->size = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (object));
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
mr_portrait_finalize (GObject *object)
{
  MrPortrait *self = MR_PORTRAIT (object);

  g_free (self->id);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (mr_portrait_parent_class)->finalize (object);
}

static void
mr_portrait_class_init (MrPortraitClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_portrait_get_property;
  object_class->set_property = mr_portrait_set_property;
  object_class->finalize = mr_portrait_finalize;
  widget_class->measure = mr_portrait_measure;
  widget_class->snapshot = mr_portrait_snapshot;

  properties[PROP_PORTRAIT_ID] = g_param_spec_string ("portrait-id", NULL, NULL, NULL, flags);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, 1024, 48, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "portrait");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mr_portrait_init (MrPortrait *self)
{
  self->size = 48;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
mr_portrait_new (const char *id, int size)
{
  return g_object_new (MR_TYPE_PORTRAIT, "portrait-id", id, "size", size, NULL);
}

void
mr_portrait_set_id (MrPortrait *self, const char *id)
{
  if (g_strcmp0 (id, self->id) == 0)
    return;
  g_free (self->id);
  self->id = g_strdup (id);
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PORTRAIT_ID]);
}
