/* A person's rating, each player's figures under a filter, and the chart of any match that passes it. */

#include "config.h"

#include "mr-archive.h"
#include "mr-avatar.h"
#include "mr-history-private.h"
#include "mr-portrait.h"
#include "mr-rules-rows.h"
#include "mr-rules-title.h"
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
  GPtrArray *careers;
  GPtrArray *rule_sets; /* borrowed from the selection, after a NULL for any */
  GPtrArray *matches;   /* those that pass the filter */
  GPtrArray *players;

  AdwComboRow *opponent_row;
  AdwComboRow *rules_row;
  AdwComboRow *match_row;

  GtkDropDown *person;
  MrCareerView *career;
  GtkListBox *filters;
  MrLongList *players_list;
  GtkWidget *nothing;
  GtkListBox *match_choice;
  AdwBin *chart;
};

G_DEFINE_FINAL_TYPE (MrStatisticsPage, mr_statistics_page, MR_TYPE_WAITING_PAGE)

/* Takes @value. */
static void
set_figure (GtkBuilder *row, GString *spoken, const char *id, char *value)
{
  g_autofree char *name_id = g_strconcat (id, "_name", NULL);

  mr_row_builder_set_text (row, id, value);
  g_string_append_printf (spoken, "%s · %s\n",
                          gtk_label_get_text (mr_row_builder_get (row, name_id)), value);
  g_free (value);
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
  g_autoptr (GtkBuilder) row = mr_row_builder_new ("player-row");
  g_autofree char *name = mr_history_tell_name (player->name);
  g_autofree char *title =
      g_strjoin (" · ", name, player->is_computer ? _ ("Computer") : NULL, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  mr_portrait_set_id (mr_row_builder_get (row, "portrait"),
                      mr_portrait_choose (NULL, player->portrait, player->name));
  mr_row_builder_set_text (row, "name", title);
  set_figure (row, spoken, "rounds",
              mr_history_tell_wins (player->rounds.won, player->rounds.played));
  set_figure (row, spoken, "matches",
              mr_history_tell_wins (player->matches.won, player->matches.played));
  set_figure (row, spoken, "round_streak", tell_streak (&player->rounds));
  set_figure (row, spoken, "match_streak", tell_streak (&player->matches));
  set_figure (row, spoken, "average", tell_average (mr_player_statistics_get_average (player)));
  return mr_row_builder_finish (row, title, g_strchomp (spoken->str));
}

/* Takes @choices. */
static AdwComboRow *
add_choice (MrStatisticsPage *self,
            GtkListBox *list,
            const char *title,
            GtkStringList *choices,
            void (*changed) (MrStatisticsPage *))
{
  g_autoptr (GtkStringList) owned = choices;
  GtkWidget *row = mr_rules_combo_row_new (title, owned);

  gtk_list_box_append (list, row);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (changed), self, G_CONNECT_SWAPPED);
  return ADW_COMBO_ROW (row);
}

static void
show_chart (MrStatisticsPage *self)
{
  guint from_last = adw_combo_row_get_selected (self->match_row);

  if (from_last < self->matches->len)
    adw_bin_set_child (self->chart, mr_chart_new_for_totals (
                                        self->matches->pdata[self->matches->len - 1 - from_last]));
}

static void
show_career (MrStatisticsPage *self)
{
  guint index = gtk_drop_down_get_selected (self->person);

  if (index < self->careers->len)
    mr_career_view_show (self->career, self->careers->pdata[index]);
}

static void
list_people (MrStatisticsPage *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->careers->len; i++)
    gtk_string_list_take (names,
                          mr_history_tell_name (((MrCareer *) self->careers->pdata[i])->name));
  gtk_drop_down_set_model (self->person, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->person), self->careers->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->career), self->careers->len > 0);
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
  g_autoptr (GtkStringList) dates = gtk_string_list_new (NULL);

  apply_filter (self);
  for (guint i = self->matches->len; i > 0; i--)
    gtk_string_list_take (
        dates, mr_history_tell_date (((MrSummary *) self->matches->pdata[i - 1])->saved));
  gtk_widget_set_visible (self->nothing, self->players->len == 0);
  mr_long_list_bind (self->players_list, 0, self->players->len, make_player_row, self);
  adw_combo_row_set_model (self->match_row, G_LIST_MODEL (dates));
  show_chart (self);
}

static GtkStringList *
list_opponents (void)
{
  GtkStringList *choices =
      gtk_string_list_new ((const char *[]){ C_ ("opponent", "Any"), _ ("Person"), NULL });

  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    gtk_string_list_append (choices, mr_level_get_full_name (level));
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

static void
show_content (MrStatisticsPage *self)
{
  mr_statistics_update_rules (self->selection);
  self->careers = mr_careers_count (self->selection);
  list_people (self);
  self->opponent_row =
      add_choice (self, self->filters, _ ("Opponent"), list_opponents (), show_figures);
  self->rules_row =
      add_choice (self, self->filters, _ ("Rules"), list_rule_sets (self), show_figures);
  self->match_row = add_choice (self, self->match_choice, C_ ("a series of rounds", "Match"),
                                gtk_string_list_new (NULL), show_chart);
  show_figures (self);
  mr_waiting_page_show_content (MR_WAITING_PAGE (self));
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
    show_content (self);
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
  g_clear_pointer (&self->careers, g_ptr_array_unref);
  g_ptr_array_unref (self->rule_sets);
  G_OBJECT_CLASS (mr_statistics_page_parent_class)->finalize (object);
}

static void
mr_statistics_page_class_init (MrStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_statistics_page_finalize;
  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-statistics-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, person);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, career);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, filters);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, players_list);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, match_choice);
  gtk_widget_class_bind_template_child (widget_class, MrStatisticsPage, chart);
  gtk_widget_class_bind_template_callback (widget_class, show_career);
  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, export_scores);
}

static void
mr_statistics_page_init (MrStatisticsPage *self)
{
  self->rule_sets = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_archive_list_async (mr_waiting_page_get_cancellable (MR_WAITING_PAGE (self)), on_listed, self);
}

MrPage *
mr_statistics_page_new (void)
{
  return g_object_new (mr_statistics_page_get_type (), NULL);
}
