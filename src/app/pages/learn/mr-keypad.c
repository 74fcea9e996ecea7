#include "config.h"

#include "mr-keypad.h"

#include "mr-learn-private.h"
#include "mr-tile-view.h"

#include <glib/gi18n.h>

#define KEY_WIDTH 30
#define MAX_WIDTH 500
#define WORD_KEY "word"
#define HOLDS_SETS_KEY "holds-sets"

struct _MrKeypad
{
  AdwBin parent_instance;

  MrTileField *field; /* weak */
  GtkWidget *declare;
  GtkWidget *new_set;
};

G_DEFINE_FINAL_TYPE (MrKeypad, mr_keypad, ADW_TYPE_BIN)

static void
on_key (GtkWidget *key, MrKeypad *self)
{
  if (self->field != NULL)
    mr_tile_field_press (self->field, g_object_get_data (G_OBJECT (key), WORD_KEY));
}

/* Keys never take the focus: whoever has a keyboard types. */
static GtkWidget *
new_key (MrKeypad *self, GtkWidget *face, const char *name, const char *word)
{
  GtkWidget *key = g_object_new (GTK_TYPE_BUTTON, "child", face, "can-focus", FALSE,
                                 "focus-on-click", FALSE, "tooltip-text", name, NULL);

  mr_widget_set_label (key, name);
  g_object_set_data_full (G_OBJECT (key), WORD_KEY, g_strdup (word), g_free);
  g_signal_connect (key, "clicked", G_CALLBACK (on_key), self);
  return key;
}

static GtkWidget *
new_tile_key (MrKeypad *self, MrTile tile)
{
  g_autofree char *name = mr_tile_dup_name (tile);
  g_autofree char *word = mr_tile_to_string (tile);
  GtkWidget *face = mr_tile_view_new (tile, KEY_WIDTH);
  GtkWidget *key = new_key (self, face, name, word);

  mr_tile_view_stretch (MR_TILE_VIEW (face));
  gtk_widget_add_css_class (key, "flat");
  return key;
}

static void
choose_field (MrKeypad *self, MrTileField *field)
{
  gboolean holds_sets = g_object_get_data (G_OBJECT (field), HOLDS_SETS_KEY) != NULL;

  if (self->field != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self->field), "current");
  g_set_weak_pointer (&self->field, field);
  gtk_widget_add_css_class (GTK_WIDGET (field), "current");
  gtk_widget_set_sensitive (self->declare, holds_sets);
  gtk_widget_set_sensitive (self->new_set, holds_sets);
}

static void
mr_keypad_dispose (GObject *object)
{
  g_clear_weak_pointer (&MR_KEYPAD (object)->field);
  G_OBJECT_CLASS (mr_keypad_parent_class)->dispose (object);
}

static void
mr_keypad_class_init (MrKeypadClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mr_keypad_dispose;
}

static void
mr_keypad_init (MrKeypad *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  GtkWidget *erase = mr_learn_icon_new ("edit-clear-symbolic", NULL);

  /* Numbers ascend from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (erase, GTK_TEXT_DIR_LTR);
  for (int color = 0; color < MR_N_COLORS; color++)
    for (int number = 1; number <= MR_N_NUMBERS; number++)
      gtk_grid_attach (grid, new_tile_key (self, mr_tile_new (color, number)), number - 1, color, 1,
                       1);

  self->declare =
      new_key (self, gtk_label_new ("J="), _ ("Joker That Stands for the Next Tile"), "J=");
  self->new_set = new_key (self, gtk_label_new ("|"), _ ("Start Another Set"), "|");
  gtk_grid_attach (grid, new_tile_key (self, MR_TILE_JOKER), MR_N_NUMBERS, 0, 1, 1);
  gtk_grid_attach (grid, self->declare, MR_N_NUMBERS, 1, 1, 1);
  gtk_grid_attach (grid, self->new_set, MR_N_NUMBERS, 2, 1, 1);
  /* Translators: a key that removes the last tile typed. */
  gtk_grid_attach (grid, new_key (self, erase, _ ("Erase"), NULL), MR_N_NUMBERS, 3, 1, 1);

  gtk_widget_add_css_class (GTK_WIDGET (self), "keypad");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (ADW_TYPE_CLAMP, "maximum-size", MAX_WIDTH,
                                   "tightening-threshold", MAX_WIDTH, "child", grid, NULL));
}

void
mr_keypad_add_field (MrKeypad *self, MrTileField *field, gboolean holds_sets)
{
  g_object_set_data (G_OBJECT (field), HOLDS_SETS_KEY, GINT_TO_POINTER (holds_sets));
  g_signal_connect_object (field, "chosen", G_CALLBACK (choose_field), self, G_CONNECT_SWAPPED);
  if (self->field == NULL)
    choose_field (self, field);
}
