/* A finished round's deal, laid open. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-names.h"
#include "mr-redeal.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrDealPage, mr_deal_page, MR, DEAL_PAGE, MrPage)

struct _MrDealPage
{
  MrPage parent_instance;

  MrMatch *match;
  guint round;
};

G_DEFINE_FINAL_TYPE (MrDealPage, mr_deal_page, MR_TYPE_PAGE)

static GtkWidget *
make_tiles (const MrTiles *tiles)
{
  GtkWidget *row = mr_tile_row_new (MR_TILE_SMALL + 6);

  mr_tile_row_set_tiles (MR_TILE_ROW (row), tiles);
  return row;
}

/* It holds no control, but the keyboard must be able to scroll to it, and have it read out. */
static GtkBox *
add_stop (GtkWidget *column, const char *heading, const char *spoken)
{
  GtkBox *section = mr_history_add_section (column, heading);

  mr_load_css (MR_HISTORY_CSS);
  gtk_widget_set_focusable (GTK_WIDGET (section), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (section), "focus-stop");
  gtk_accessible_update_property (GTK_ACCESSIBLE (section), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
  return section;
}

static void
add_seed (GtkWidget *column, MrRound *round)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, mr_round_get_deal (round)->seed);
  GtkBox *section = add_stop (column, C_ ("of a shuffle", "Seed"), seed);
  GtkWidget *label = mr_label_new (seed, "title-3");

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  gtk_widget_set_can_focus (label, FALSE);
  gtk_box_append (section, label);
  gtk_box_append (
      section,
      mr_round_follows_seed (round) ? mr_label_new (
          _ ("This number alone fixed the racks and the pool before the first turn. It tells nothing of other rounds."),
          "dim-label")
                                    : mr_label_new (
                                        _ ("This seed does not give the recorded deal."),
                                        "warning"));
}

static void
add_rack (MrDealPage *self, GtkWidget *column, const MrDeal *deal, guint seat)
{
  g_autofree char *name =
      mr_history_tell_seat (self->match, seat, seat == deal->starter ? _ ("First to play") : NULL);
  GtkBox *section = mr_history_add_section (column, name);
  GtkWidget *button = mr_button_new (_ ("Play This Rack"), NULL, NULL);
  MrTiles rack = deal->racks[seat];

  mr_tiles_sort_by_color (&rack);

  g_autofree char *names = mr_name_tiles (&rack);

  mr_history_set_action (button, "deal.play", seat);
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  names, -1);
  gtk_box_append (section, make_tiles (&rack));
  gtk_box_append (section, button);
}

static void
add_pile (GtkWidget *column, const char *heading, const MrTiles *tiles)
{
  g_autofree char *names = mr_name_tiles (tiles);

  if (tiles->len > 0)
    gtk_box_append (add_stop (column, heading, names), make_tiles (tiles));
}

static void
add_pool (GtkWidget *column, MrRound *round)
{
  const MrTiles *left = &mr_round_get_state (round)->pool;
  MrTiles drawn = mr_round_get_deal (round)->pool;

  drawn.len -= left->len;
  add_pile (column, _ ("Drawn from the Pool, in Order"), &drawn);
  add_pile (column, _ ("Left in the Pool, in Order"), left);
}

void
mr_history_show_deal (GtkWidget *widget, MrMatch *match, guint round)
{
  MrRound *played = mr_match_get_round (match, round);

  g_return_if_fail (played != NULL && mr_round_get_result (played) != NULL);

  MrDealPage *self = g_object_new (mr_deal_page_get_type (), NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  g_autofree char *subtitle = mr_history_tell_round (round);

  self->match = g_object_ref (match);
  self->round = round;
  add_seed (column, played);
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    add_rack (self, column, mr_round_get_deal (played), seat);
  add_pool (column, played);
  mr_page_set_content (MR_PAGE (self), mr_column_new (column, MR_HISTORY_WIDTH));
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_history_push (widget, self, _ ("The Deal"));
}

static void
play_again (GtkWidget *page, const char *action, GVariant *seat)
{
  MrDealPage *self = MR_DEAL_PAGE (page);
  g_autoptr (GError) error = NULL;
  g_autoptr (MrMatch) again =
      mr_match_new_redeal (self->match, self->round, g_variant_get_uint32 (seat), &error);

  if (again != NULL)
    mr_window_play_match (mr_window_from_widget (page), again);
  else
    mr_window_show_error (mr_window_from_widget (page), _ ("Could Not Start the Round"), error);
}

static void
mr_deal_page_finalize (GObject *object)
{
  g_object_unref (MR_DEAL_PAGE (object)->match);
  G_OBJECT_CLASS (mr_deal_page_parent_class)->finalize (object);
}

static void
mr_deal_page_class_init (MrDealPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_deal_page_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "deal.play", "u", play_again);
}

static void
mr_deal_page_init (MrDealPage *self)
{
}
