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

  GtkBox *top;
  GtkEditable *entry;
  MrTileRow *tiles;
  GtkLabel *problem_label;
  char *problem;
  gboolean tiles_are_stale;
  guint pause_source;
};

G_DEFINE_FINAL_TYPE (MrTileField, mr_tile_field, ADW_TYPE_BIN)

static guint changed_signal;
static guint chosen_signal;
static guint entered_signal;

void
mr_tile_field_show_tiles (MrTileField *self, const MrTable *table)
{
  self->tiles_are_stale = FALSE;
  mr_tile_row_set_table (self->tiles, table);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), table->n_sets > 0);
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

static guint
add_signal (const char *name)
{
  return g_signal_new (name, MR_TYPE_TILE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
mr_tile_field_class_init (MrTileFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mr_tile_field_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = mr_tile_field_grab_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  changed_signal = add_signal ("changed");
  chosen_signal = add_signal ("chosen");
  entered_signal = add_signal ("entered");
}

static void
mr_tile_field_init (MrTileField *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  self->entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MR_MAX_TYPED_TILES, "input-hints",
                              GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_INHIBIT_OSK, NULL);
  self->tiles = MR_TILE_ROW (mr_tile_row_new (MR_LEARN_TILE));
  self->problem_label = GTK_LABEL (mr_label_new ("", "error"));
  gtk_box_append (box, GTK_WIDGET (self->top));
  gtk_box_append (box, GTK_WIDGET (self->entry));
  gtk_box_append (box, GTK_WIDGET (self->tiles));
  gtk_box_append (box, GTK_WIDGET (self->problem_label));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile-field");

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  self->tiles_are_stale = TRUE;
  settle (self);
}

MrTileField *
mr_tile_field_new (const char *title, const char *placeholder)
{
  MrTileField *self = g_object_new (MR_TYPE_TILE_FIELD, NULL);
  GtkWidget *label = mr_label_new (title, "heading");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (self->top, label);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), placeholder);
  mr_widget_set_label (GTK_WIDGET (self), title);
  mr_widget_set_label (GTK_WIDGET (self->entry), title);
  return self;
}

void
mr_tile_field_add_suffix (MrTileField *self, GtkWidget *widget)
{
  gtk_box_append (self->top, widget);
}

void
mr_tile_field_append (MrTileField *self, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), widget);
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
