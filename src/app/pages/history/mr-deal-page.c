/* A finished round's deal, laid open. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-names.h"
#include "mr-portrait.h"
#include "mr-redeal.h"
#include "mr-tile-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrDealPage, mr_deal_page, MR, DEAL_PAGE, MrPage)

struct _MrDealPage
{
  MrPage parent_instance;

  MrMatch *match;
  MrSummary *summary;
  guint round;

  MrLongList *racks;
  GtkWidget *drawn;
  GtkWidget *left;
  GtkWidget *seed_section;
  GtkLabel *seed;
  GtkWidget *fair;
};

G_DEFINE_FINAL_TYPE (MrDealPage, mr_deal_page, MR_TYPE_PAGE)

static GtkWidget *
make_tiles (const MrTiles *tiles)
{
  GtkWidget *row = mr_tile_row_new (MR_TILE_SMALL + 6);

  mr_tile_row_set_tiles (MR_TILE_ROW (row), tiles);
  return row;
}

static void
describe (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static GtkWidget *
make_rack_row (gpointer page, guint seat)
{
  MrDealPage *self = page;
  const MrDeal *deal = mr_round_get_deal (mr_match_get_round (self->match, self->round));
  g_autoptr (GtkBuilder) row = mr_row_builder_new ("dealt-row");
  g_autofree char *name = mr_history_tell_seat (self->summary, seat,
                                                seat == deal->starter ? _ ("First to play") : NULL);
  MrTiles rack = deal->racks[seat];

  mr_tiles_sort_by_color (&rack);

  g_autofree char *names = mr_name_tiles (&rack);

  mr_portrait_set_id (mr_row_builder_get (row, "portrait"),
                      mr_history_get_portrait (self->summary, seat));
  mr_row_builder_set_text (row, "name", name);
  mr_history_set_action (mr_row_builder_get (row, "play"), "deal.play", seat);
  gtk_widget_set_visible (mr_row_builder_get (row, "play"), !self->summary->is_guest);
  gtk_box_append (mr_row_builder_get (row, "box"), make_tiles (&rack));
  return mr_row_builder_finish (row, name, names);
}

static void
show_pile (GtkWidget *section, const MrTiles *tiles)
{
  g_autofree char *names = mr_name_tiles (tiles);

  describe (section, names);
  gtk_box_append (GTK_BOX (section), make_tiles (tiles));
  gtk_widget_set_visible (section, tiles->len > 0);
}

void
mr_history_show_deal (GtkWidget *widget, MrMatch *match, guint round)
{
  MrRound *played = mr_match_get_round (match, round);

  g_return_if_fail (played != NULL && mr_round_get_result (played) != NULL);

  MrDealPage *self = g_object_new (mr_deal_page_get_type (), NULL);
  const MrTiles *left = &mr_round_get_state (played)->pool;
  MrTiles drawn = mr_round_get_deal (played)->pool;
  g_autofree char *subtitle = mr_history_tell_round (round);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, mr_round_get_deal (played)->seed);

  self->match = g_object_ref (match);
  self->summary = mr_summary_new_for_match (match);
  self->round = round;
  mr_long_list_bind (self->racks, 0, self->summary->n_seats, make_rack_row, self);
  drawn.len -= left->len;
  show_pile (self->drawn, &drawn);
  show_pile (self->left, left);
  describe (self->seed_section, seed);
  gtk_label_set_text (self->seed, seed);
  gtk_widget_set_visible (self->seed_section, !self->summary->is_guest);
  gtk_widget_set_visible (self->fair, mr_round_follows_seed (played));
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_navigator_push (widget, MR_PAGE (self));
}

static void
play_again (GtkWidget *page, const char *action, GVariant *seat)
{
  if (!mr_navigator_is_on_top (page))
    return;

  MrDealPage *self = MR_DEAL_PAGE (page);
  g_autoptr (GError) error = NULL;
  g_autoptr (MrMatch) again =
      mr_match_new_redeal (self->match, self->round, g_variant_get_uint32 (seat), &error);

  if (again != NULL)
    mr_navigate (page, "win.play", &(MrSubject){ .object = again });
  else
    mr_navigator_show_error (page, _ ("Could Not Start the Round"), error);
}

static void
mr_deal_page_finalize (GObject *object)
{
  g_object_unref (MR_DEAL_PAGE (object)->match);
  mr_summary_unref (MR_DEAL_PAGE (object)->summary);
  G_OBJECT_CLASS (mr_deal_page_parent_class)->finalize (object);
}

static void
mr_deal_page_class_init (MrDealPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_deal_page_finalize;
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-deal-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, racks);
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, drawn);
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, left);
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, seed_section);
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, seed);
  gtk_widget_class_bind_template_child (widget_class, MrDealPage, fair);
  gtk_widget_class_install_action (widget_class, "deal.play", "u", play_again);
}

static void
mr_deal_page_init (MrDealPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
