#include "config.h"

#include "mr-preferences.h"

#include "mr-dialogs.h"
#include "mr-look.h"
#include "mr-notation.h"
#include "mr-tile-row.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

/* The keys' choices, in the order of the labels below. */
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
add_choice (AdwPreferencesGroup *group,
            const char *title,
            const char *key,
            const char *const *choices,
            const char *const *labels)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", model, NULL);

  g_settings_bind_with_mapping (mr_get_settings (), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                read_choice, write_choice, (gpointer) choices, NULL);
  adw_preferences_group_add (group, row);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static GtkWidget *
new_sample (void)
{
  GtkWidget *sample = mr_tile_row_new (MR_TILE_MEDIUM);
  MrTiles tiles;

  mr_parse_tiles ("R7 B7 K7 O7 J", &tiles, NULL);
  mr_tile_row_set_tiles (MR_TILE_ROW (sample), &tiles);
  g_object_set (sample, "halign", GTK_ALIGN_CENTER, "margin-top", 12, NULL);
  return sample;
}

void
mr_preferences_show (GtkWidget *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *look = add_group (page, _ ("Appearance"));
  AdwPreferencesGroup *play = add_group (page, _ ("While Playing"));

  add_choice (look, _ ("Style"), "color-scheme", color_schemes,
              (const char *[]){ C_ ("style", "System"), C_ ("style", "Light"), C_ ("style", "Dark"),
                                NULL });
  add_choice (look, _ ("Table Colour"), "table-color", table_colors,
              (const char *[]){ C_ ("table colour", "Green"), C_ ("table colour", "Blue"),
                                C_ ("table colour", "Red"), C_ ("table colour", "Grey"), NULL });
  add_choice (look, _ ("Tile Style"), "tile-style", tile_styles,
              (const char *[]){ C_ ("tile style", "Ivory"), C_ ("tile style", "Bold"),
                                C_ ("tile style", "Night"), NULL });
  adw_preferences_group_add (look, new_sample ());

  add_choice (play, _ ("Computer Speed"), "speed", speeds,
              (const char *[]){ C_ ("speed", "Slow"), C_ ("speed", "Normal"), C_ ("speed", "Fast"),
                                C_ ("speed", "Instant"), NULL });
  if (HAVE_GSOUND)
    adw_preferences_group_add (play, mr_switch_row_new (_ ("Sounds"), "sound"));
  adw_preferences_group_add (play, mr_switch_row_new (_ ("Show Where Tiles Fit"), "assist-fits"));
  adw_preferences_group_add (play,
                             mr_switch_row_new (_ ("Mark Playable Rack Tiles"), "assist-playable"));
  mr_dialog_show_rows (parent, _ ("Preferences"), page);
}
