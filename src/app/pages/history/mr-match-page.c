/* One match: its scores, and the ways into each round. */

#include "config.h"

#include "mr-history-private.h"
#include "mr-portrait.h"
#include "mr-rules-title.h"
#include "mr-words.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrMatchPage, mr_match_page, MR, MATCH_PAGE, MrPage)

struct _MrMatchPage
{
  MrPage parent_instance;

  MrMatch *match;
  MrSummary *summary;

  GtkLabel *warning;
  GtkLabel *outcome;
  GtkFlowBox *seats;
  MrLongList *rounds;
  GtkWidget *totals;
  AdwBin *chart;
  GtkWidget *rules;
};

G_DEFINE_FINAL_TYPE (MrMatchPage, mr_match_page, MR_TYPE_PAGE)

static char *
tell_result (const MrSummary *summary, guint round)
{
  if (round >= summary->results->len)
    return g_strdup (_ ("Unfinished"));

  const MrResult *result = &g_array_index (summary->results, MrResult, round);
  guint n_winners;
  g_autofree char *winners = mr_history_tell_names (summary, result->won, &n_winners);

  if (n_winners == 0)
    return NULL;
  if (n_winners > 1)
    return g_strdup_printf (_ ("%s shared the win"), winners);
  /* Translators: %s is a player's name. To go out is to lay one's last tile. */
  return g_strdup_printf (result->blocked ? _ ("%s won with the lowest rack") : _ ("%s went out"),
                          winners);
}

/* A line for each reason why the round is not rated, which names the people that it holds for
 * unless that is all of them. */
static char *
tell_unrated (const MrSummary *summary, guint round)
{
  guint own = mr_summary_get_own_seats (summary);
  GString *text = g_string_new (NULL);

  for (MrUnrated reason = MR_RATED + 1; reason < MR_N_UNRATED; reason++)
    {
      gboolean chosen[MR_MAX_SEATS] = { 0 };
      gboolean all = TRUE;
      guint n_names;

      for (guint seat = 0; seat < summary->n_seats; seat++)
        if ((own >> seat & 1) != 0)
          {
            chosen[seat] = mr_summary_check_rated (summary, round, seat) == reason;
            all &= chosen[seat];
          }

      g_autofree char *names = mr_history_tell_names (summary, chosen, &n_names);

      if (n_names == 0)
        continue;
      g_string_append (text, text->len > 0 ? "\n" : "");
      if (all)
        /* Translators: said of a round. %s is a sentence that gives the reason. */
        g_string_append_printf (text, _ ("Not rated. %s"), mr_history_get_reason (reason));
      else
        /* Translators: said of a round. %1$s is one or more names, and %2$s a sentence. */
        g_string_append_printf (text, _ ("Not rated for %1$s. %2$s"), names,
                                mr_history_get_reason (reason));
    }
  return g_string_free (text, text->len == 0);
}

static GtkWidget *
make_round_row (gpointer page, guint round)
{
  const MrSummary *summary = MR_MATCH_PAGE (page)->summary;
  const MrResult *result =
      round < summary->results->len ? &g_array_index (summary->results, MrResult, round) : NULL;
  g_autoptr (GtkBuilder) row = mr_row_builder_new ("round-row");
  g_autofree char *number = mr_history_tell_round (round);
  g_autofree char *outcome = tell_result (summary, round);
  g_autofree char *title = g_strjoin (" · ", number, outcome, NULL);
  g_autofree char *scores =
      result != NULL ? mr_history_tell_scores (summary, result->scores) : NULL;
  g_autofree char *note = tell_unrated (summary, round);
  g_autofree char *description = g_strjoin ("\n", scores != NULL ? scores : "", note, NULL);

  mr_row_builder_set_text (row, "title", title);
  mr_row_builder_set_text (row, "scores", scores);
  mr_row_builder_set_text (row, "note", note);
  for (guint seat = summary->n_seats; result != NULL && seat-- > 0;)
    if (result->won[seat])
      mr_portrait_set_id (mr_row_builder_get (row, "portrait"),
                          mr_history_get_portrait (summary, seat));
  mr_history_set_action (mr_row_builder_get (row, "replay"), "match.replay", round);
  mr_history_set_action (mr_row_builder_get (row, "review"), "match.review", round);
  mr_history_set_action (mr_row_builder_get (row, "deal"), "match.deal", round);
  gtk_widget_set_visible (mr_row_builder_get (row, "portrait"), result != NULL);
  gtk_widget_set_visible (mr_row_builder_get (row, "review"), result != NULL);
  gtk_widget_set_visible (mr_row_builder_get (row, "deal"), result != NULL);
  return mr_row_builder_finish (row, title, description);
}

static GtkWidget *
make_seat_card (gpointer page, guint seat)
{
  MrMatchPage *self = page;
  guint n_won = mr_standings_get_rounds_won (mr_match_get_standings (self->match), seat);
  g_autoptr (GtkBuilder) card = mr_row_builder_new ("seat-card");
  g_autofree char *name = mr_history_tell_name (self->summary->names[seat]);
  g_autofree char *wins =
      g_strdup_printf (ngettext ("%u round won", "%u rounds won", n_won), n_won);
  g_autofree char *total = mr_format_score (mr_summary_get_total (self->summary, seat, G_MAXUINT));
  g_autofree char *description =
      g_strjoin (" · ", total, wins, self->summary->won[seat] ? _ ("Winner") : NULL, NULL);

  mr_portrait_set_id (mr_row_builder_get (card, "portrait"),
                      mr_history_get_portrait (self->summary, seat));
  mr_row_builder_set_text (card, "name", name);
  mr_row_builder_set_text (card, "total", total);
  mr_row_builder_set_text (card, "wins", wins);
  mr_widget_set_css_class (mr_row_builder_get (card, "row"), "won", self->summary->won[seat]);
  return mr_row_builder_finish (card, name, description);
}

MrPage *
mr_match_page_new (MrMatch *match, MrSummary *summary, const char *warning)
{
  MrMatchPage *self = g_object_new (mr_match_page_get_type (), NULL);
  g_autofree char *rules = mr_rules_dup_title (summary->rules);
  g_autofree char *date = summary->saved != 0 ? mr_history_tell_date (summary->saved) : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", rules, date, NULL);
  g_autofree char *outcome = mr_history_tell_outcome (summary);

  self->match = g_object_ref (match);
  self->summary = mr_summary_ref (summary);
  if (warning != NULL)
    g_object_set (self->warning, "label", warning, "visible", TRUE, NULL);
  gtk_label_set_text (self->outcome, outcome);
  gtk_flow_box_set_max_children_per_line (self->seats, summary->n_seats > 4 ? 3 : summary->n_seats);
  mr_history_bind_flow (self->seats, summary->n_seats, make_seat_card, self);
  mr_long_list_bind (self->rounds, 0, summary->marks->len, make_round_row, self);
  gtk_widget_set_visible (self->totals, summary->results->len > 1);
  adw_bin_set_child (self->chart, mr_chart_new_for_totals (summary));
  gtk_widget_set_visible (self->rules, !summary->is_guest);
  mr_page_set_subtitle (MR_PAGE (self), subtitle);
  return MR_PAGE (self);
}

void
mr_history_show_match (GtkWidget *widget, MrMatch *match)
{
  g_autoptr (MrSummary) summary = mr_summary_new_for_match (match);

  mr_navigator_push (widget, mr_match_page_new (match, summary, NULL));
}

/* Each of the page's actions is the window's of the same name, about this match. */
static void
navigate (GtkWidget *page, const char *action, GVariant *round)
{
  if (!mr_navigator_is_on_top (page))
    return;

  MrMatch *match = MR_MATCH_PAGE (page)->match;
  g_autofree char *name = g_strconcat ("win", strchr (action, '.'), NULL);
  MrSubject subject = { match, round != NULL ? g_variant_get_uint32 (round) : 0 };

  if (g_str_equal (name, "win.rules"))
    subject.object = mr_match_get_referee (match);
  mr_navigate (page, name, &subject);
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
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-match-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, warning);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, seats);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, totals);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, chart);
  gtk_widget_class_bind_template_child (widget_class, MrMatchPage, rules);
  gtk_widget_class_install_action (widget_class, "match.replay", "u", navigate);
  gtk_widget_class_install_action (widget_class, "match.review", "u", navigate);
  gtk_widget_class_install_action (widget_class, "match.deal", "u", navigate);
  gtk_widget_class_install_action (widget_class, "match.score-sheet", NULL, navigate);
  gtk_widget_class_install_action (widget_class, "match.rules", NULL, navigate);
  gtk_widget_class_install_action (widget_class, "match.export", NULL, export_scores);
}

static void
mr_match_page_init (MrMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
