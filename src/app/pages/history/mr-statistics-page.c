/* Each player's figures, under a filter, and the chart of any match that passes it. */

#include "config.h"

#include "mr-archive.h"
#include "mr-history-private.h"
#include "mr-level.h"
#include "mr-rules-rows.h"
#include "mr-sheet.h"
#include "mr-statistics.h"
#include "mr-text.h"

#include <glib/gi18n.h>

/* The choices of opponent: anyone, a person, and then the levels. */
#define FIRST_LEVEL 2

G_DECLARE_FINAL_TYPE (MrStatisticsPage, mr_statistics_page, MR, STATISTICS_PAGE, MrWaitingPage)

struct _MrStatisticsPage
{
  MrWaitingPage parent_instance;

  GPtrArray *selection;
  GPtrArray *rule_sets; /* borrowed from the selection, after a NULL for any */
  GPtrArray *matches;   /* those that pass the filter */
  GPtrArray *players;

  AdwComboRow *opponent_row;
  AdwComboRow *rules_row;
  AdwBin *figures;
  AdwBin *chart;
};

G_DEFINE_FINAL_TYPE (MrStatisticsPage, mr_statistics_page, MR_TYPE_WAITING_PAGE)

/* Takes @value. */
static void
add_figure (GtkFlowBox *figures, GString *spoken, const char *name, char *value)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "width-request", 120, NULL);

  gtk_box_append (GTK_BOX (box), mr_label_new (value, "title-4"));
  gtk_box_append (GTK_BOX (box), mr_label_new (name, "caption"));
  gtk_flow_box_append (figures, box);
  g_string_append_printf (spoken, "%s · %s\n", name, value);
  g_free (value);
}

static char *
tell_wins (const MrWins *wins)
{
  /* Translators: how many were won, of how many were played. */
  return g_strdup_printf (C_ ("wins", "%1$u of %2$u"), wins->won, wins->played);
}

static char *
tell_streak (const MrWins *wins)
{
  /* Translators: how many wins in a row there are now, and the most there have been. */
  return g_strdup_printf (_ ("%1$u, best %2$u"), wins->streak, wins->longest_streak);
}

static char *
tell_average (double average)
{
  const char *sign = average >= 0.05 ? "+" : average <= -0.05 ? "−" : "";

  return g_strdup_printf ("\u200E%s%.1f", sign, ABS (average));
}

static GtkWidget *
make_player_row (gpointer page, guint index)
{
  const MrPlayerStatistics *player = MR_STATISTICS_PAGE (page)->players->pdata[index];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  GtkFlowBox *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "can-focus", FALSE, "can-target", FALSE, NULL);
  g_autofree char *excerpt = mr_excerpt (player->name, -1);
  g_autofree char *name = mr_isolate (excerpt);
  g_autofree char *title =
      g_strjoin (" · ", name, player->is_computer ? _ ("Computer") : NULL, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  add_figure (figures, spoken, _ ("Rounds won"), tell_wins (&player->rounds));
  add_figure (figures, spoken, _ ("Matches won"), tell_wins (&player->matches));
  add_figure (figures, spoken, _ ("Rounds won in a row"), tell_streak (&player->rounds));
  add_figure (figures, spoken, _ ("Matches won in a row"), tell_streak (&player->matches));
  add_figure (figures, spoken, _ ("Average a round"),
              tell_average (mr_player_statistics_get_average (player)));
  gtk_box_append (GTK_BOX (box), mr_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (figures));
  gtk_widget_add_css_class (row, "player-figures");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, g_strchomp (spoken->str),
                                  -1);
  return row;
}

/* Takes @choices. */
static AdwComboRow *
add_choice (GtkListBox *list, const char *title, GtkStringList *choices)
{
  g_autoptr (GtkStringList) owned = choices;
  GtkWidget *row = mr_rules_combo_row_new (title, owned);

  gtk_list_box_append (list, row);
  return ADW_COMBO_ROW (row);
}

static void
show_chart (AdwComboRow *row, GParamSpec *pspec, MrStatisticsPage *self)
{
  guint from_last = adw_combo_row_get_selected (row);

  if (from_last < self->matches->len)
    adw_bin_set_child (self->chart,
                       mr_chart_new (self->matches->pdata[self->matches->len - 1 - from_last]));
}

static void
add_chart (MrStatisticsPage *self, GtkBox *section)
{
  GtkStringList *dates = gtk_string_list_new (NULL);
  GtkListBox *list = mr_rules_append_list (section, NULL);

  for (guint i = self->matches->len; i > 0; i--)
    gtk_string_list_take (
        dates, mr_history_tell_date (((MrSummary *) self->matches->pdata[i - 1])->saved));

  AdwComboRow *row = add_choice (list, C_ ("a series of rounds", "Match"), dates);

  self->chart = ADW_BIN (adw_bin_new ());
  gtk_box_append (section, GTK_WIDGET (self->chart));
  g_signal_connect (row, "notify::selected", G_CALLBACK (show_chart), self);
  show_chart (row, NULL, self);
}

static void
apply_filter (MrStatisticsPage *self)
{
  guint opponent = adw_combo_row_get_selected (self->opponent_row);
  MrStatisticsFilter filter = {
    .rules = self->rule_sets->pdata[adw_combo_row_get_selected (self->rules_row)]
  };

  if (opponent > 0)
    filter.opponent =
        opponent < FIRST_LEVEL ? MR_OPPONENT_PERSON : mr_level_get_name (opponent - FIRST_LEVEL);
  g_clear_pointer (&self->matches, g_ptr_array_unref);
  g_clear_pointer (&self->players, g_ptr_array_unref);
  self->matches = mr_statistics_filter (self->selection, &filter);
  self->players = mr_statistics_count (self->matches, &filter);
}

static void
show_figures (MrStatisticsPage *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  adw_bin_set_child (self->figures, column);
  apply_filter (self);
  if (self->players->len == 0)
    {
      gtk_box_append (GTK_BOX (column),
                      mr_label_new (_ ("No such round has been finished yet."), "dim-label"));
      return;
    }
  gtk_box_append (mr_history_add_section (column, _ ("Players")),
                  mr_long_list_new (self->players->len, make_player_row, self));
  add_chart (self, mr_history_add_section (column, _ ("Running Totals")));
  gtk_list_box_append (mr_rules_append_list (GTK_BOX (column), NULL),
                       mr_link_row_new (_ ("Export as CSV"), NULL, "statistics.export"));
}

static GtkStringList *
list_opponents (void)
{
  GtkStringList *choices =
      gtk_string_list_new ((const char *[]){ C_ ("opponent", "Any"), _ ("Person"), NULL });

  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    gtk_string_list_append (choices, mr_level_get_title (level));
  return choices;
}

static gboolean
same_rules (gconstpointer known, gconstpointer rules)
{
  return known != NULL && mr_rules_equal (known, rules);
}

/* Two rule sets of one name, as after an edit, are told apart by a number. */
static GtkStringList *
list_rule_sets (MrStatisticsPage *self)
{
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ C_ ("rules", "Any"), NULL });
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_add (self->rule_sets, NULL);
  for (guint i = self->selection->len; i > 0; i--)
    {
      MrRules *rules = ((MrSummary *) self->selection->pdata[i - 1])->rules;

      if (g_ptr_array_find_with_equal_func (self->rule_sets, rules, same_rules, NULL))
        continue;

      g_autofree char *whole = mr_rules_dup_title (rules);
      char *title = mr_excerpt (whole, -1);
      guint number = GPOINTER_TO_UINT (g_hash_table_lookup (uses, title)) + 1;

      g_ptr_array_add (self->rule_sets, rules);
      gtk_string_list_take (choices, number > 1 ? g_strdup_printf ("%s (%u)", title, number)
                                                : g_strdup (title));
      g_hash_table_insert (uses, title, GUINT_TO_POINTER (number));
    }
  return choices;
}

static GtkWidget *
make_content (MrStatisticsPage *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  GtkListBox *filters = mr_rules_append_list (GTK_BOX (column), NULL);

  self->opponent_row = add_choice (filters, _ ("Opponent"), list_opponents ());
  self->rules_row = add_choice (filters, _ ("Rules"), list_rule_sets (self));
  self->figures = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->figures));
  g_signal_connect_object (self->opponent_row, "notify::selected", G_CALLBACK (show_figures), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rules_row, "notify::selected", G_CALLBACK (show_figures), self,
                           G_CONNECT_SWAPPED);
  show_figures (self);
  return mr_column_new (column, MR_HISTORY_WIDTH);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (GPtrArray) summaries = mr_archive_list_finish (result, NULL);
  MrStatisticsPage *self = page;

  if (summaries == NULL)
    return;
  self->selection = mr_statistics_select (summaries);
  if (self->selection->len > 0)
    mr_waiting_page_show (page, make_content (self));
  else
    mr_waiting_page_show_status (page, "document-open-recent-symbolic", _ ("No Matches Yet"),
                                 _ ("Finish a round, and its scores are counted here."));
}

static void
export_scores (GtkWidget *page, const char *action, GVariant *parameter)
{
  mr_history_export (page, MR_STATISTICS_PAGE (page)->matches);
}

static void
mr_statistics_page_finalize (GObject *object)
{
  MrStatisticsPage *self = MR_STATISTICS_PAGE (object);

  g_clear_pointer (&self->selection, g_ptr_array_unref);
  g_clear_pointer (&self->matches, g_ptr_array_unref);
  g_clear_pointer (&self->players, g_ptr_array_unref);
  g_ptr_array_unref (self->rule_sets);
  G_OBJECT_CLASS (mr_statistics_page_parent_class)->finalize (object);
}

static void
mr_statistics_page_class_init (MrStatisticsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_statistics_page_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "statistics.export", NULL,
                                   export_scores);
}

static void
mr_statistics_page_init (MrStatisticsPage *self)
{
  self->rule_sets = g_ptr_array_new ();
  mr_load_css (MR_HISTORY_CSS);
  mr_archive_list_async (mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self)), on_listed, self);
}

GtkWidget *
mr_statistics_page_new (void)
{
  return g_object_new (mr_statistics_page_get_type (), NULL);
}
