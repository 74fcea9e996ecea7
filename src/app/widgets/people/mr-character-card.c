#include "config.h"

#include "mr-character-card.h"

#include "mr-portrait.h"

#include <glib/gi18n.h>

struct _MrCharacterCard
{
  AdwBin parent_instance;

  MrLevel level;
  gboolean beaten;

  MrPortrait *portrait;
  GtkLabel *name;
  GtkLabel *standing;
  GtkLabel *description;
};

enum
{
  PROP_LEVEL = 1,
  PROP_BEATEN,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (MrCharacterCard, mr_character_card, ADW_TYPE_BIN)

static void
show_level (MrCharacterCard *self, MrLevel level)
{
  const char *title = mr_level_get_title (level);
  g_autofree char *rated =
      /* Translators: a computer level and its rating: "Medium, rated 1160". */
      g_strdup_printf (_ ("%1$s, rated %2$d"), title, mr_level_get_rating (level));

  self->level = level;
  mr_portrait_set_id (self->portrait, mr_level_get_name (level));
  gtk_label_set_text (self->name, mr_level_get_full_name (level));
  gtk_label_set_text (self->standing, level < MR_N_RUNGS ? rated : title);
  gtk_label_set_text (self->description, mr_level_get_description (level));
}

static void
mr_character_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrCharacterCard *self = MR_CHARACTER_CARD (object);

  if (id == PROP_LEVEL)
    g_value_set_uint (value, self->level);
  else
    g_value_set_boolean (value, self->beaten);
}

static void
mr_character_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrCharacterCard *self = MR_CHARACTER_CARD (object);

  if (id == PROP_LEVEL)
    show_level (self, g_value_get_uint (value));
  else
    self->beaten = g_value_get_boolean (value);
}

static void
mr_character_card_class_init (MrCharacterCardClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_LEVEL] = g_param_spec_uint ("level", NULL, NULL, 0, MR_N_OPPONENT_LEVELS - 1,
                                      MR_LEVEL_DEFAULT, flags | G_PARAM_CONSTRUCT),
    [PROP_BEATEN] = g_param_spec_boolean ("beaten", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = mr_character_card_get_property;
  object_class->set_property = mr_character_card_set_property;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (MR_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/meldrack/people/mr-character-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MrCharacterCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrCharacterCard, name);
  gtk_widget_class_bind_template_child (widget_class, MrCharacterCard, standing);
  gtk_widget_class_bind_template_child (widget_class, MrCharacterCard, description);
}

static void
mr_character_card_init (MrCharacterCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mr_character_card_new (MrLevel level)
{
  return g_object_new (MR_TYPE_CHARACTER_CARD, "level", level, NULL);
}
