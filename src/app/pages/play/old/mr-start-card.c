#include "mr-start-card.h"

#include "mr-commentary.h"
#include "mr-tile-view.h"
#include "mr-widgets.h"

/* Ties can go on and on; the last draws are the ones that decide. */
#define MOST_DRAWS_SHOWN 3

static void
add_seat (GtkGrid *grid, MrMatch *match, const MrDeal *deal, guint seat)
{
  guint n_draws = deal->start_draws.n_sets;
  int width = n_draws > 1 || deal->n_seats > 4 ? MR_TILE_SMALL : MR_TILE_MEDIUM;
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", mr_match_get_seat_name (match, seat),
                                  "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (name, seat == deal->starter ? "caption-heading" : "caption");
  gtk_grid_attach (grid, name, seat, 0, 1, 1);
  for (guint draw = n_draws - MIN (n_draws, MOST_DRAWS_SHOWN); draw < n_draws; draw++)
    {
      MrTile tile = mr_deal_get_start_tile (deal, draw, seat);
      GtkWidget *view;

      if (tile == MR_TILE_NONE)
        continue;
      view = mr_tile_view_new (tile, width);
      gtk_widget_set_halign (view, GTK_ALIGN_CENTER);
      mr_tile_view_set_marked (MR_TILE_VIEW (view), seat == deal->starter && draw + 1 == n_draws);
      gtk_grid_attach (grid, view, seat, draw + 1, 1, 1);
    }
}

GtkWidget *
mr_old_card_new (MrMatch *match)
{
  const MrDeal *deal = mr_round_get_deal (mr_match_get_current_round (match));
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8, "row-spacing",
                    4, "halign", GTK_ALIGN_CENTER, "visible", deal->start_draws.n_sets > 0, NULL);
  g_autofree char *sentence = mr_tell_starter (match, mr_match_get_current_round (match));
  GtkWidget *label = mr_label_new (sentence, NULL);

  for (guint seat = 0; seat < deal->n_seats; seat++)
    add_seat (grid, match, deal, seat);
  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (card), label);
  gtk_widget_add_css_class (card, "over-board");
  return card;
}
