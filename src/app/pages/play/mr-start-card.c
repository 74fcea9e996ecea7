#include "mr-start-card.h"

#include "mr-narration.h"
#include "mr-tile-view.h"
#include "mr-widgets.h"

/* Ties can go on and on; the last draws are the ones that decide. */
#define MOST_DRAWS_SHOWN 3

static void
add_seat (GtkGrid *grid, const MrView *view, guint seat)
{
  guint n_draws = view->start_draws.n_sets;
  int width = n_draws > 1 || view->n_seats > 4 ? MR_TILE_SMALL : MR_TILE_MEDIUM;
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", view->seats[seat].name, "ellipsize",
                                  PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (name, seat == view->starter ? "caption-heading" : "caption");
  gtk_grid_attach (grid, name, seat, 0, 1, 1);
  for (guint draw = n_draws - MIN (n_draws, MOST_DRAWS_SHOWN); draw < n_draws; draw++)
    {
      MrTile tile = mr_view_get_start_tile (view, draw, seat);
      GtkWidget *picture;

      if (tile == MR_TILE_NONE)
        continue;
      picture = mr_tile_view_new (tile, width);
      gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
      mr_tile_view_set_marked (MR_TILE_VIEW (picture),
                               seat == view->starter && draw + 1 == n_draws);
      gtk_grid_attach (grid, picture, seat, draw + 1, 1, 1);
    }
}

GtkWidget *
mr_start_card_new (const MrView *view)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8, "row-spacing",
                    4, "halign", GTK_ALIGN_CENTER, "visible", view->start_draws.n_sets > 0, NULL);
  g_autofree char *sentence = mr_view_tell_starter (view);
  GtkWidget *label = mr_label_new (sentence, NULL);

  for (guint seat = 0; seat < view->n_seats; seat++)
    add_seat (grid, view, seat);
  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (card), label);
  gtk_widget_add_css_class (card, "felt-panel");
  return card;
}
