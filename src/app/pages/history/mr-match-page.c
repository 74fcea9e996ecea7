/* One match: its scores, and the ways into each round. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-learn.h"
#include "mr-rules-rows.h"
#include "mr-sheet.h"
#include "mr-text.h"
#include "mr-words.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrMatchPage, mr_match_page, MR, MATCH_PAGE, MrPage)

struct _MrMatchPage
{
  MrPage parent_instance;

  MrMatch *match;
  MrSummary *summary;
};

G_DEFINE_FINAL_TYPE (MrMatchPage, mr_match_page, MR_TYPE_PAGE)

static GtkWidget *
make_link (const char *title, const char *action, guint round)
{
  GtkWidget *row = mr_link_row_new (title, NULL, NULL);

  mr_history_set_action (row, action, round);
  return row;
}

static GtkWidget *
make_round_row (gpointer page, guint round)
{
  MrMatchPage *self = page;
  GArray *results = self->summary->results;
  gboolean over = round < results->len;
  g_autofree char *title = mr_history_tell_round (round);
  g_autofree char *scores =
      over ? mr_history_tell_scores (self->summary, g_array_index (results, MrResult, round).scores)
           : g_strdup (_ ("Unfinished"));
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", scores, "expanded", round == 0, NULL);
  adw_expander_row_add_row (row, make_link (_ ("Step Through"), "match.replay", round));
  if (over)
    {
      adw_expander_row_add_row (row, make_link (_ ("Review"), "match.review", round));
      adw_expander_row_add_row (row, make_link (_ ("The Deal"), "match.deal", round));
    }
  return GTK_WIDGET (row);
}

static GtkWidget *
make_seat_row (gpointer page, guint seat)
{
  MrMatchPage *self = page;
  guint n_won = mr_standings_get_rounds_won (mr_match_get_standings (self->match), seat);
  g_autofree char *name = mr_excerpt (self->summary->names[seat], -1);
  g_autofree char *wins =
      g_strdup_printf (ngettext ("%u round won", "%u rounds won", n_won), n_won);
  g_autofree char *subtitle =
      self->summary->won[seat] ? g_strjoin (" · ", _ ("Winner"), wins, NULL) : g_strdup (wins);
  g_autofree char *total = mr_format_score (mr_summary_get_total (self->summary, seat, G_MAXUINT));
  GtkWidget *row = mr_row_new (name, subtitle);
  GtkWidget *label = gtk_label_new (total);

  gtk_widget_add_css_class (label, "title-4");
  mr_widget_set_css_class (label, "accent", self->summary->won[seat]);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, total,
                                  -1);
  return row;
}

static void
add_outputs (GtkListBox *list)
{
  gtk_list_box_append (list, mr_link_row_new (_ ("Score Sheet"), NULL, "match.score-sheet"));
  gtk_list_box_append (list, mr_link_row_new (_ ("Export as CSV"), NULL, "match.export"));
}

void
mr_history_show_summary (GtkWidget *widget, MrMatch *match, MrSummary *summary, const char *warning)
{
  MrMatchPage *self = g_object_new (mr_match_page_get_type (), NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  g_autofree char *rules = mr_rules_dup_title (summary->rules);
  g_autofree char *date = summary->saved != 0 ? mr_history_tell_date (summary->saved) : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", rules, date, NULL);

  self->match = g_object_ref (match);
  self->summary = mr_summary_ref (summary);
  if (warning != NULL)
    gtk_box_append (GTK_BOX (column), mr_label_new (warning, "warning"));

  GtkBox *scores = mr_history_add_section (column, _ ("Scores"));

  gtk_box_append (scores, mr_long_list_new (summary->n_seats, make_seat_row, self));
  if (summary->results->len > 1)
    gtk_box_append (mr_history_add_section (column, _ ("Running Totals")), mr_chart_new (summary));
  gtk_box_append (mr_history_add_section (column, _ ("Rounds")),
                  mr_long_list_new (mr_match_get_n_rounds (match), make_round_row, self));
  add_outputs (mr_rules_append_list (GTK_BOX (column), NULL));
  mr_page_set_content (MR_PAGE (self), mr_column_new (column, MR_HISTORY_WIDTH));
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  mr_history_push (widget, self, C_ ("a series of rounds", "Match"));
}

void
mr_history_show_match (GtkWidget *widget, MrMatch *match)
{
  g_autoptr (MrSummary) summary = mr_summary_new_for_match (match);

  mr_history_show_summary (widget, match, summary, NULL);
}

static void
show_replay (GtkWidget *page, const char *action, GVariant *round)
{
  mr_history_show_replay (page, MR_MATCH_PAGE (page)->match, g_variant_get_uint32 (round));
}

static void
show_review (GtkWidget *page, const char *action, GVariant *round)
{
  mr_history_show_review (page, MR_MATCH_PAGE (page)->match, g_variant_get_uint32 (round));
}

static void
show_deal (GtkWidget *page, const char *action, GVariant *round)
{
  mr_history_show_deal (page, MR_MATCH_PAGE (page)->match, g_variant_get_uint32 (round));
}

static void
show_score_sheet (GtkWidget *page, const char *action, GVariant *parameter)
{
  mr_learn_show_score_sheet (GTK_WINDOW (mr_window_from_widget (page)),
                             MR_MATCH_PAGE (page)->match);
}

static void
export_scores (GtkWidget *page, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) summaries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mr_summary_unref);

  g_ptr_array_add (summaries, mr_summary_ref (MR_MATCH_PAGE (page)->summary));
  mr_history_export (page, summaries);
}

static void
mr_match_page_finalize (GObject *object)
{
  MrMatchPage *self = MR_MATCH_PAGE (object);

  g_object_unref (self->match);
  mr_summary_unref (self->summary);
  G_OBJECT_CLASS (mr_match_page_parent_class)->finalize (object);
}

static void
mr_match_page_class_init (MrMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_match_page_finalize;
  gtk_widget_class_install_action (widget_class, "match.replay", "u", show_replay);
  gtk_widget_class_install_action (widget_class, "match.review", "u", show_review);
  gtk_widget_class_install_action (widget_class, "match.deal", "u", show_deal);
  gtk_widget_class_install_action (widget_class, "match.score-sheet", NULL, show_score_sheet);
  gtk_widget_class_install_action (widget_class, "match.export", NULL, export_scores);
}

static void
mr_match_page_init (MrMatchPage *self)
{
}
