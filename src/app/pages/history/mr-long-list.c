/* Lists of plain records: their models, and their rows. */

#include "mr-history-private.h"

#define ROWS_AT_A_TIME 30

G_DECLARE_FINAL_TYPE (MrListItem, mr_list_item, MR, LIST_ITEM, GObject)

struct _MrListItem
{
  GObject parent_instance;

  gpointer owner;
  guint index;
  MrRowFunc make_row;
};

G_DEFINE_FINAL_TYPE (MrListItem, mr_list_item, G_TYPE_OBJECT)

static void
mr_list_item_class_init (MrListItemClass *klass)
{
}

static void
mr_list_item_init (MrListItem *self)
{
}

static GListModel *
new_model (guint first, guint end, MrRowFunc make_row, gpointer owner)
{
  GListStore *store = g_list_store_new (mr_list_item_get_type ());

  for (guint index = first; index < end; index++)
    {
      g_autoptr (MrListItem) item = g_object_new (mr_list_item_get_type (), NULL);

      item->owner = owner;
      item->index = index;
      item->make_row = make_row;
      g_list_store_append (store, item);
    }
  return G_LIST_MODEL (store);
}

static GtkWidget *
create_row (gpointer data, gpointer unused)
{
  MrListItem *item = data;

  return item->make_row (item->owner, item->index);
}

void
mr_history_bind_flow (GtkFlowBox *flow, guint end, MrRowFunc make_row, gpointer owner)
{
  g_autoptr (GListModel) model = new_model (0, end, make_row, owner);

  gtk_flow_box_bind_model (flow, model, create_row, NULL, NULL);
}

struct _MrLongList
{
  GtkBox parent_instance;

  GtkListBox *list;
  GtkWidget *more;
  GtkSliceListModel *shown; /* held by the list */
};

G_DEFINE_FINAL_TYPE (MrLongList, mr_long_list, GTK_TYPE_BOX)

static void
set_size (MrLongList *self, guint size)
{
  gtk_slice_list_model_set_size (self->shown, size);
  gtk_widget_set_visible (
      self->more, size < g_list_model_get_n_items (gtk_slice_list_model_get_model (self->shown)));
}

static void
show_more (MrLongList *self)
{
  guint first_new = gtk_slice_list_model_get_size (self->shown);

  set_size (self, first_new + ROWS_AT_A_TIME);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, first_new)));
}

void
mr_long_list_bind (MrLongList *self, guint first, guint end, MrRowFunc make_row, gpointer owner)
{
  g_autoptr (GtkSliceListModel) shown =
      gtk_slice_list_model_new (new_model (first, end, make_row, owner), 0, ROWS_AT_A_TIME);

  self->shown = shown;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (shown), create_row, NULL, NULL);
  set_size (self, ROWS_AT_A_TIME);
  gtk_widget_set_visible (GTK_WIDGET (self), first < end);
}

static void
mr_long_list_class_init (MrLongListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-long-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrLongList, list);
  gtk_widget_class_bind_template_child (widget_class, MrLongList, more);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
mr_long_list_init (MrLongList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkBuilder *
mr_row_builder_new (const char *name)
{
  g_autofree char *path = g_strconcat (MR_HISTORY_RESOURCE (""), name, ".ui", NULL);

  return gtk_builder_new_from_resource (path);
}

gpointer
mr_row_builder_get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

void
mr_row_builder_set_text (GtkBuilder *builder, const char *id, const char *text)
{
  g_object_set (gtk_builder_get_object (builder, id), "label", text != NULL ? text : "", "visible",
                text != NULL, NULL);
}

GtkWidget *
mr_row_builder_finish (GtkBuilder *builder, const char *label, const char *description)
{
  GtkWidget *row = mr_row_builder_get (builder, "row");

  mr_widget_wrap_labels (row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
  return g_object_ref (row);
}
