#include "config.h"

#include "mr-avatar-picker.h"

#include "mr-avatar.h"
#include "mr-portrait.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 4

struct _MrAvatarPicker
{
  AdwBin parent_instance;

  guint chosen;
  GtkWidget *button;
  GtkWidget *portrait;
};

enum
{
  PROP_AVATAR = 1,
};

static GParamSpec *avatar_property;

G_DEFINE_FINAL_TYPE (MrAvatarPicker, mr_avatar_picker, ADW_TYPE_BIN)

static void
show_chosen (MrAvatarPicker *self)
{
  /* Translators: the button for choosing a player's picture. %s is an animal: "Panda". */
  g_autofree char *label = g_strdup_printf (_ ("Picture: %s"), mr_avatar_get_title (self->chosen));

  mr_portrait_set_id (MR_PORTRAIT (self->portrait), mr_avatar_get_id (self->chosen));
  mr_widget_set_label (self->button, label);
}

static void
on_chosen (MrAvatarPicker *self, GtkWidget *choice)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  mr_avatar_picker_set_avatar (self, gtk_widget_get_name (choice));
}

static void
create_popover (GtkMenuButton *button, gpointer user_data)
{
  MrAvatarPicker *self = user_data;
  GtkWidget *grid = gtk_grid_new ();
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);

  for (guint i = 0; i < MR_N_AVATARS; i++)
    {
      GtkWidget *choice =
          g_object_new (GTK_TYPE_BUTTON, "name", mr_avatar_get_id (i), "child",
                        mr_portrait_new (mr_avatar_get_id (i), 56), "has-frame", i == self->chosen,
                        "tooltip-text", mr_avatar_get_title (i), NULL);

      gtk_widget_add_css_class (choice, "image-button");
      mr_widget_set_label (choice, mr_avatar_get_title (i));
      g_signal_connect_swapped (choice, "clicked", G_CALLBACK (on_chosen), self);
      gtk_grid_attach (GTK_GRID (grid), choice, (int) i % COLUMNS, (int) i / COLUMNS, 1, 1);
    }
  gtk_menu_button_set_popover (button, popover);
}

static void
mr_avatar_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, mr_avatar_picker_get_avatar (MR_AVATAR_PICKER (object)));
}

static void
mr_avatar_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  mr_avatar_picker_set_avatar (MR_AVATAR_PICKER (object), g_value_get_string (value));
}

static void
mr_avatar_picker_class_init (MrAvatarPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mr_avatar_picker_get_property;
  object_class->set_property = mr_avatar_picker_set_property;
  avatar_property =
      g_param_spec_string ("avatar", NULL, NULL, mr_avatar_get_id (0),
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_AVATAR, avatar_property);
}

static void
mr_avatar_picker_init (MrAvatarPicker *self)
{
  self->portrait = mr_portrait_new (NULL, 40);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->portrait, "has-frame", FALSE,
                               "tooltip-text", _ ("Choose a Picture"), NULL);
  gtk_widget_add_css_class (self->button, "circular");
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), create_popover, self,
                                         NULL);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self), self->button);
  show_chosen (self);
}

const char *
mr_avatar_picker_get_avatar (MrAvatarPicker *self)
{
  return mr_avatar_get_id (self->chosen);
}

/* An unknown id changes nothing. */
void
mr_avatar_picker_set_avatar (MrAvatarPicker *self, const char *avatar)
{
  int index = mr_avatar_find (avatar);

  if (index < 0 || (guint) index == self->chosen)
    return;
  self->chosen = index;
  show_chosen (self);
  g_object_notify_by_pspec (G_OBJECT (self), avatar_property);
}
