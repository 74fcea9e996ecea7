#include "mr-turn-log.h"

#include "mr-names.h"
#include "mr-narration.h"
#include "mr-tile-row.h"
#include "mr-widgets.h"

#define MR_TYPE_LOG_ENTRY (mr_log_entry_get_type ())

G_DECLARE_FINAL_TYPE (MrLogEntry, mr_log_entry, MR, LOG_ENTRY, GObject)

struct _MrLogEntry
{
  GObject parent_instance;

  char *sentence;
  MrTiles tiles;
};

struct _MrTurnLog
{
  GtkPopover parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GListStore *entries;
};

G_DEFINE_FINAL_TYPE (MrLogEntry, mr_log_entry, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (MrTurnLog, mr_turn_log, GTK_TYPE_POPOVER)

static void
mr_log_entry_finalize (GObject *object)
{
  g_free (MR_LOG_ENTRY (object)->sentence);
  G_OBJECT_CLASS (mr_log_entry_parent_class)->finalize (object);
}

static void
mr_log_entry_class_init (MrLogEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_log_entry_finalize;
}

static void
mr_log_entry_init (MrLogEntry *self)
{
}

static GtkWidget *
new_row (gpointer item, gpointer user_data)
{
  MrLogEntry *entry = item;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  g_autofree char *names = mr_name_tiles (&entry->tiles);
  g_autofree char *spoken = g_strjoin (" ", entry->sentence, names, NULL);

  gtk_box_append (GTK_BOX (box), mr_label_new (entry->sentence, NULL));
  if (entry->tiles.len > 0)
    {
      GtkWidget *tile_row = mr_tile_row_new (MR_TILE_SMALL);

      mr_tile_row_set_tiles (MR_TILE_ROW (tile_row), &entry->tiles);
      gtk_box_append (GTK_BOX (box), tile_row);
    }
  mr_widget_set_label (row, g_strchomp (spoken));
  return row;
}

/* Takes @sentence. */
static void
add_entry (MrTurnLog *self, char *sentence, const MrTiles *tiles)
{
  g_autoptr (MrLogEntry) entry = g_object_new (MR_TYPE_LOG_ENTRY, NULL);

  entry->sentence = sentence;
  entry->tiles = *tiles;
  g_list_store_insert (self->entries, 0, entry);
}

static void
mr_turn_log_class_init (MrTurnLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play/mr-turn-log.ui");
  gtk_widget_class_bind_template_child (widget_class, MrTurnLog, scroller);
  gtk_widget_class_bind_template_child (widget_class, MrTurnLog, list);
}

static void
mr_turn_log_init (MrTurnLog *self)
{
  g_autoptr (GListStore) entries = g_list_store_new (MR_TYPE_LOG_ENTRY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (entries), new_row, NULL, NULL);
  self->entries = entries;
}

GtkWidget *
mr_turn_log_new (const MrView *view)
{
  MrTurnLog *self = g_object_new (MR_TYPE_TURN_LOG, NULL);
  int width;
  int height;

  add_entry (self, mr_view_tell_starter (view), &(MrTiles){ 0 });
  mr_turn_log_catch_up (self, view);

  /* A scrolled window measures its text as if none of it wrapped. */
  gtk_widget_get_size_request (GTK_WIDGET (self->scroller), &width, NULL);
  gtk_widget_measure (GTK_WIDGET (self->list), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);
  gtk_scrolled_window_set_min_content_height (
      self->scroller, MIN (height, gtk_scrolled_window_get_max_content_height (self->scroller)));
  return GTK_WIDGET (self);
}

void
mr_turn_log_catch_up (MrTurnLog *self, const MrView *view)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->entries)) - 1; i < view->log->len;
       i++)
    {
      const MrLoggedTurn *turn = mr_view_get_turn (view, i);

      add_entry (self, mr_logged_turn_tell (turn, view->seats[turn->seat].name), &turn->played);
    }
}
