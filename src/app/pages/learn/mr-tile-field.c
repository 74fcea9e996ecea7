#include "config.h"

#include "mr-tile-field.h"

#include "mr-announce.h"
#include "mr-learn-private.h"
#include "mr-tile-row.h"

/* Half a tile is not yet a mistake. */
#define TYPING_PAUSE_MS 900

struct _MrTileField
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkBox *top;
  GtkLabel *title;
  AdwBin *tiles_bin;
  GtkEditable *entry;
  MrTileRow *tiles;
  GtkLabel *problem_label;
  char *problem;
  gboolean tiles_are_stale;
  guint pause_source;
};

enum
{
  PROP_TITLE = 1,
  PROP_PLACEHOLDER,
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MrTileField,
                               mr_tile_field,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static GtkBuildableIface *parent_buildable;

static guint changed_signal;
static guint chosen_signal;
static guint entered_signal;

void
mr_tile_field_show_tiles (MrTileField *self, const MrTable *table)
{
  self->tiles_are_stale = FALSE;
  mr_tile_row_set_table (self->tiles, table);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles_bin), table->n_sets > 0);
}

static void
show_problem (MrTileField *self)
{
  const char *text = self->problem != NULL ? self->problem : "";

  gtk_label_set_text (self->problem_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), self->problem != NULL);
  mr_widget_set_css_class (GTK_WIDGET (self->entry), "error", self->problem != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
settle (MrTileField *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  if (self->tiles_are_stale)
    mr_tile_field_show_tiles (self, &(MrTable){ 0 });
  show_problem (self);
}

static void
on_changed (MrTileField *self)
{
  MrTable table;

  self->tiles_are_stale = TRUE;
  if (mr_parse_table (mr_tile_field_get_text (self), &table, NULL))
    mr_tile_field_show_tiles (self, &table);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once (TYPING_PAUSE_MS, (GSourceOnceFunc) settle, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_chosen (MrTileField *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_entered (MrTileField *self)
{
  g_signal_emit (self, entered_signal, 0);
}

static gboolean
mr_tile_field_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (MR_TILE_FIELD (widget)->entry));
}

static void
mr_tile_field_dispose (GObject *object)
{
  MrTileField *self = MR_TILE_FIELD (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->problem, g_free);
  G_OBJECT_CLASS (mr_tile_field_parent_class)->dispose (object);
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  MrTileField *self = MR_TILE_FIELD (buildable);

  if (g_strcmp0 (type, "suffix") == 0)
    mr_tile_field_add_suffix (self, GTK_WIDGET (child));
  else if (GTK_IS_WIDGET (child))
    gtk_box_append (self->box, GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static void
mr_tile_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrTileField *self = MR_TILE_FIELD (object);
  const char *text = g_value_get_string (value);

  if (id == PROP_PLACEHOLDER)
    {
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), text);
      return;
    }
  gtk_label_set_text (self->title, text);
  mr_widget_set_label (GTK_WIDGET (self), text);
  mr_widget_set_label (GTK_WIDGET (self->entry), text);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, MR_TYPE_TILE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
mr_tile_field_class_init (MrTileFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_tile_field_dispose;
  widget_class->grab_focus = mr_tile_field_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  G_OBJECT_CLASS (klass)->set_property = mr_tile_field_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, NULL, G_PARAM_WRITABLE));
  changed_signal = add_signal ("changed");
  chosen_signal = add_signal ("chosen");
  entered_signal = add_signal ("entered");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-tile-field.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrTileField, box);
  gtk_widget_class_bind_template_child (widget_class, MrTileField, top);
  gtk_widget_class_bind_template_child (widget_class, MrTileField, title);
  gtk_widget_class_bind_template_child (widget_class, MrTileField, entry);
  gtk_widget_class_bind_template_child (widget_class, MrTileField, tiles_bin);
  gtk_widget_class_bind_template_child (widget_class, MrTileField, problem_label);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
mr_tile_field_init (MrTileField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), MR_MAX_TYPED_TILES);
  self->tiles = MR_TILE_ROW (mr_tile_row_new (MR_LEARN_TILE));
  adw_bin_set_child (self->tiles_bin, GTK_WIDGET (self->tiles));
  self->tiles_are_stale = TRUE;
  settle (self);
}

void
mr_tile_field_add_suffix (MrTileField *self, GtkWidget *widget)
{
  gtk_box_append (self->top, widget);
}

const char *
mr_tile_field_get_text (MrTileField *self)
{
  return gtk_editable_get_text (self->entry);
}

static void
replace_text (MrTileField *self, const char *text, int cursor)
{
  gtk_editable_set_text (self->entry, text);
  gtk_editable_set_position (self->entry, cursor);
}

void
mr_tile_field_set_text (MrTileField *self, const char *text)
{
  replace_text (self, text, -1);
  settle (self);
}

void
mr_tile_field_press (MrTileField *self, const char *word)
{
  g_autoptr (GString) text = g_string_new (mr_tile_field_get_text (self));
  const char *at = g_utf8_offset_to_pointer (text->str, gtk_editable_get_position (self->entry));
  gsize cursor = mr_notation_press (text, at - text->str, word);

  replace_text (self, text->str, g_utf8_strlen (text->str, cursor));
}

void
mr_tile_field_set_problem (MrTileField *self, const char *problem)
{
  g_free (self->problem);
  self->problem = g_strdup (problem);
  if (problem == NULL || self->pause_source == 0)
    show_problem (self);
}

gboolean
mr_tile_field_complain (MrTileField *self)
{
  if (self->problem == NULL)
    return FALSE;
  settle (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  mr_announce (GTK_WIDGET (self), self->problem, TRUE);
  return TRUE;
}
