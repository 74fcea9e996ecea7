#include "mr-look.h"

#include <adwaita.h>

#define NORMAL_DPI (96 * 1024)
#define DEFAULT_ACCENT 0x1c71d8

struct _MrLook
{
  GObject parent_instance;

  MrLookValues values;
};

G_DEFINE_FINAL_TYPE (MrLook, mr_look, G_TYPE_OBJECT)

enum
{
  PROP_TILE_STYLE = 1,
  PROP_TABLE_COLOR,
  PROP_SPEED,
  PROP_SOUND,
  PROP_ASSIST_FITS,
  PROP_ASSIST_PLAYABLE,
  N_PROPS,
};

static guint changed_signal;

static const GEnumValue tile_styles[] = {
  G_DEFINE_ENUM_VALUE (MR_TILE_STYLE_IVORY, "ivory"),
  G_DEFINE_ENUM_VALUE (MR_TILE_STYLE_BOLD, "bold"),
  G_DEFINE_ENUM_VALUE (MR_TILE_STYLE_NIGHT, "night"),
  { 0 },
};

static const GEnumValue table_colors[] = {
  G_DEFINE_ENUM_VALUE (MR_TABLE_COLOR_GREEN, "green"),
  G_DEFINE_ENUM_VALUE (MR_TABLE_COLOR_BLUE, "blue"),
  G_DEFINE_ENUM_VALUE (MR_TABLE_COLOR_RED, "red"),
  G_DEFINE_ENUM_VALUE (MR_TABLE_COLOR_GRAY, "gray"),
  { 0 },
};

static const GEnumValue speeds[] = {
  G_DEFINE_ENUM_VALUE (MR_SPEED_SLOW, "slow"),
  G_DEFINE_ENUM_VALUE (MR_SPEED_NORMAL, "normal"),
  G_DEFINE_ENUM_VALUE (MR_SPEED_FAST, "fast"),
  G_DEFINE_ENUM_VALUE (MR_SPEED_INSTANT, "instant"),
  { 0 },
};

static int *
get_field (MrLook *self, guint id)
{
  int *const fields[N_PROPS] = {
    [PROP_TILE_STYLE] = (int *) &self->values.tile_style,
    [PROP_TABLE_COLOR] = (int *) &self->values.table_color,
    [PROP_SPEED] = (int *) &self->values.speed,
    [PROP_SOUND] = &self->values.sound,
    [PROP_ASSIST_FITS] = &self->values.assist_fits,
    [PROP_ASSIST_PLAYABLE] = &self->values.assist_playable,
  };

  return fields[id];
}

static void
mr_look_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  int field = *get_field (MR_LOOK (object), id);

  if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, field);
  else
    g_value_set_boolean (value, field);
}

static void
mr_look_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *get_field (MR_LOOK (object), id) =
      G_VALUE_HOLDS_ENUM (value) ? g_value_get_enum (value) : g_value_get_boolean (value);
  g_signal_emit (object, changed_signal, 0);
}

static void
mr_look_class_init (MrLookClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = mr_look_get_property;
  object_class->set_property = mr_look_set_property;

  properties[PROP_TILE_STYLE] = g_param_spec_enum (
      "tile-style", NULL, NULL, g_enum_register_static ("MrTileStyle", tile_styles),
      MR_TILE_STYLE_IVORY, flags);
  properties[PROP_TABLE_COLOR] = g_param_spec_enum (
      "table-color", NULL, NULL, g_enum_register_static ("MrTableColor", table_colors),
      MR_TABLE_COLOR_GREEN, flags);
  properties[PROP_SPEED] = g_param_spec_enum (
      "speed", NULL, NULL, g_enum_register_static ("MrSpeed", speeds), MR_SPEED_NORMAL, flags);
  properties[PROP_SOUND] = g_param_spec_boolean ("sound", NULL, NULL, TRUE, flags);
  properties[PROP_ASSIST_FITS] = g_param_spec_boolean ("assist-fits", NULL, NULL, TRUE, flags);
  properties[PROP_ASSIST_PLAYABLE] =
      g_param_spec_boolean ("assist-playable", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MR_TYPE_LOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

/* Leaves @value alone where the library is too old to have the property. */
static void
get_if_known (gpointer object, const char *name, gpointer value)
{
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (object), name) != NULL)
    g_object_get (object, name, value, NULL);
}

static guint32
get_accent (AdwStyleManager *style)
{
  GdkRGBA *color = NULL;
  guint32 accent;

  get_if_known (style, "accent-color-rgba", &color);
  if (color == NULL)
    return DEFAULT_ACCENT;
  accent = (guint32) (color->red * 255) << 16 | (guint32) (color->green * 255) << 8
           | (guint32) (color->blue * 255);
  gdk_rgba_free (color);
  return accent;
}

static void
follow_system (MrLook *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  int reduced_motion = 0;
  int dpi = 0;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &self->values.animate,
                "gtk-xft-dpi", &dpi, NULL);
  get_if_known (gtk_settings_get_default (), "gtk-interface-reduced-motion", &reduced_motion);
  self->values.animate &= reduced_motion == 0;
  self->values.accent = get_accent (style);
  self->values.text_scale = CLAMP ((double) dpi / NORMAL_DPI, 1, 2);
  self->values.dark = adw_style_manager_get_dark (style);
  self->values.high_contrast = adw_style_manager_get_high_contrast (style);
  g_signal_emit (self, changed_signal, 0);
}

static void
watch (MrLook *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (follow_system), self, G_CONNECT_SWAPPED);
}

static void
mr_look_init (MrLook *self)
{
  watch (self, adw_style_manager_get_default (), "notify::dark");
  watch (self, adw_style_manager_get_default (), "notify::high-contrast");
  watch (self, gtk_settings_get_default (), "notify::gtk-enable-animations");
  watch (self, gtk_settings_get_default (), "notify::gtk-xft-dpi");
  watch (self, gtk_settings_get_default (), "notify::gtk-interface-reduced-motion");
  watch (self, adw_style_manager_get_default (), "notify::accent-color-rgba");
  follow_system (self);
}

MrLook *
mr_look_get_default (void)
{
  static MrLook *look;

  if (look == NULL)
    look = g_object_new (MR_TYPE_LOOK, NULL);
  return look;
}

const MrLookValues *
mr_look_get_values (void)
{
  return &mr_look_get_default ()->values;
}
