#include "config.h"

#include "mr-turn-log.h"

#include "mr-commentary.h"
#include "mr-names.h"
#include "mr-tile-row.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 300
#define MAX_HEIGHT 420

static void
add_entry (GtkListBox *list, const char *sentence, const MrTiles *tiles)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  g_autofree char *names = mr_name_tiles (tiles);
  g_autofree char *spoken = g_strjoin (" ", sentence, names, NULL);

  gtk_box_append (GTK_BOX (box), mr_label_new (sentence, NULL));
  if (tiles->len > 0)
    {
      GtkWidget *tile_row = mr_tile_row_new (MR_TILE_SMALL);

      mr_tile_row_set_tiles (MR_TILE_ROW (tile_row), tiles);
      gtk_box_append (GTK_BOX (box), tile_row);
    }
  mr_widget_set_label (row, g_strchomp (spoken));
  gtk_list_box_prepend (list, row);
}

static void
add_move (GtkListBox *list, MrRound *round, guint index, MrMatch *match)
{
  g_autofree char *sentence = mr_tell_move (match, round, index);

  add_entry (list, sentence, &mr_round_get_move (round, index)->played);
}

static void
on_moved (GtkListBox *list, MrRound *round, guint index, MrMatch *match)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (list)))
    add_move (list, round, index, match);
}

/* Built each time that it opens, so that a closed log costs nothing. */
static void
create_popover (GtkMenuButton *button, gpointer user_data)
{
  MrMatch *match = user_data;
  MrRound *round = mr_match_get_current_round (match);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                                      GTK_SCROLL_NATURAL, "child", list, NULL);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
      TRUE, "max-content-height", MAX_HEIGHT, "width-request", WIDTH, "child", viewport, NULL);
  g_autofree char *start = mr_tell_starter (match, round);
  int height;

  gtk_widget_add_css_class (GTK_WIDGET (list), "turn-log");
  mr_widget_set_label (GTK_WIDGET (list), gtk_widget_get_tooltip_text (GTK_WIDGET (button)));
  add_entry (list, start, &(MrTiles){ 0 });
  for (guint i = 0; i < mr_round_get_n_moves (round); i++)
    add_move (list, round, i, match);
  g_signal_connect_object (match, "moved", G_CALLBACK (on_moved), list, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));

  /* A scrolled window measures its text as if none of it wrapped. */
  gtk_widget_measure (GTK_WIDGET (list), GTK_ORIENTATION_VERTICAL, WIDTH, NULL, &height, NULL,
                      NULL);
  g_object_set (scroller, "min-content-height", MIN (height, MAX_HEIGHT), NULL);
}

GtkWidget *
mr_turn_log_button_new (MrMatch *match)
{
  GtkWidget *button = mr_menu_button_new ("view-list-bullet-symbolic", _ ("Turn Log"));

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popover,
                                         g_object_ref (match), g_object_unref);
  return button;
}
