#include "config.h"

#include "mr-preferences.h"

#include "mr-dialogs.h"
#include "mr-look.h"
#include "mr-notation.h"
#include "mr-tile-row.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

/* The keys' choices, in the order of their labels in the template. */
static const char *const color_schemes[] = { "system", "light", "dark", NULL };
static const char *const tile_styles[] = { "ivory", "bold", "night", NULL };
static const char *const table_colors[] = { "green", "blue", "red", "gray", NULL };
static const char *const speeds[] = { "slow", "normal", "fast", "instant", NULL };

static guint
find_choice (const char *const *choices, GVariant *value)
{
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (value, NULL)))
      return i;
  return 0;
}

static gboolean
read_color_scheme (GValue *value, GVariant *variant, gpointer user_data)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  g_value_set_enum (value, schemes[find_choice (color_schemes, variant)]);
  return TRUE;
}

void
mr_preferences_apply (void)
{
  static const char *const look_keys[] = { "tile-style", "table-color", "speed",
                                           "sound",      "assist-fits", "assist-playable" };

  g_settings_bind_with_mapping (mr_get_settings (), "color-scheme",
                                adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_GET, read_color_scheme, NULL, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (look_keys); i++)
    g_settings_bind (mr_get_settings (), look_keys[i], mr_look_get_default (), look_keys[i],
                     G_SETTINGS_BIND_GET);
}

static gboolean
read_choice (GValue *value, GVariant *variant, gpointer choices)
{
  g_value_set_uint (value, find_choice (choices, variant));
  return TRUE;
}

static GVariant *
write_choice (const GValue *value, const GVariantType *type, gpointer user_data)
{
  char **choices = user_data;
  guint index = g_value_get_uint (value);

  return index < g_strv_length (choices) ? g_variant_new_string (choices[index]) : NULL;
}

static void
bind_choice (AdwComboRow *row, const char *key, const char *const *choices)
{
  g_settings_bind_with_mapping (mr_get_settings (), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                read_choice, write_choice, (gpointer) choices, NULL);
}

#define MR_TYPE_PREFERENCES (mr_preferences_get_type ())

G_DECLARE_FINAL_TYPE (MrPreferences, mr_preferences, MR, PREFERENCES, AdwPreferencesPage)

struct _MrPreferences
{
  AdwPreferencesPage parent_instance;

  AdwComboRow *color_scheme;
  AdwComboRow *table_color;
  AdwComboRow *tile_style;
  AdwBin *sample;
  AdwComboRow *speed;
  GtkWidget *sound;
};

G_DEFINE_FINAL_TYPE (MrPreferences, mr_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
mr_preferences_class_init (MrPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MR_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/shell/mr-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, table_color);
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, tile_style);
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, sample);
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, speed);
  gtk_widget_class_bind_template_child (widget_class, MrPreferences, sound);
}

static void
mr_preferences_init (MrPreferences *self)
{
  GtkWidget *sample = mr_tile_row_new (MR_TILE_MEDIUM);
  MrTiles tiles;

  gtk_widget_init_template (GTK_WIDGET (self));
  bind_choice (self->color_scheme, "color-scheme", color_schemes);
  bind_choice (self->table_color, "table-color", table_colors);
  bind_choice (self->tile_style, "tile-style", tile_styles);
  bind_choice (self->speed, "speed", speeds);
  gtk_widget_set_visible (self->sound, HAVE_GSOUND);
  mr_parse_tiles ("R7 B7 K7 O7 J", &tiles, NULL);
  mr_tile_row_set_tiles (MR_TILE_ROW (sample), &tiles);
  adw_bin_set_child (self->sample, sample);
}

void
mr_preferences_show (GtkWidget *parent)
{
  mr_dialog_show_rows (parent, _ ("Preferences"), g_object_new (MR_TYPE_PREFERENCES, NULL));
}
