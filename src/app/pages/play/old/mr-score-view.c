#include "config.h"

#include "mr-score-view.h"

#include "mr-commentary.h"
#include "mr-history.h"
#include "mr-text.h"
#include "mr-tile-row.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

static char *
tell_winners (MrMatch *match, const gboolean *won, gboolean of_match)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_winners = 0;

  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    if (won[seat])
      {
        g_autofree char *name = mr_isolate (mr_match_get_seat_name (match, seat));

        g_string_append_printf (names, "%s%s", n_winners++ > 0 ? ", " : "", name);
      }
  if (n_winners == 0)
    return g_strdup (_ ("Nobody wins"));
  if (n_winners > 1)
    /* Translators: %s is a list of names. */
    return g_strdup_printf (_ ("A shared win: %s"), names->str);
  return g_strdup_printf (of_match ? _ ("%s wins the match") : _ ("%s wins the round"), names->str);
}

char *
mr_score_view_dup_headline (MrMatch *match)
{
  gboolean leads[MR_MAX_SEATS] = { 0 };

  if (!mr_match_is_over (match))
    return tell_winners (match, mr_round_get_result (mr_match_get_current_round (match))->won,
                         FALSE);
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    leads[seat] = mr_standings_get_leads (mr_match_get_standings (match), seat);
  return tell_winners (match, leads, TRUE);
}

static void
append_term (GString *sum, int term)
{
  g_string_append_printf (sum, "%s%d", sum->len > 0 ? " + " : "", term);
}

static void
add_line (GtkBox *card, const char *format, GString *sum, int total)
{
  GString *line = g_string_new (format);
  g_autofree char *text = NULL;

  if (strchr (sum->str, ' ') != NULL)
    g_string_append_printf (sum, " = %d", total);
  /* Sums read left to right in any language. */
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    g_string_append (g_string_prepend (sum, "\u2066"), "\u2069");
  g_string_replace (line, "%s", sum->str, 1);
  text = g_string_free (line, FALSE);
  gtk_box_append (card, mr_label_new (text, "caption"));
}

static void
add_rack_sum (GtkBox *card, const MrSetup *setup, const MrTiles *rack, int worth)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  int total = mr_setup_get_worth (setup, rack);

  for (guint i = 0; i < rack->len; i++)
    append_term (sum, mr_setup_get_worth (setup, &(MrTiles){ 1, { rack->tiles[i] } }));
  /* Translators: %s is a sum, such as "5 + 11 = 16". */
  add_line (card, _ ("Rack: %s"), sum, total);
  if (worth != total)
    {
      g_autofree char *text = g_strdup_printf (_ ("These rules count it as %d."), worth);

      gtk_box_append (card, mr_label_new (text, "caption"));
    }
}

/* A plugin may score in a way of its own, so a sum is shown only if it gives the score. */
static void
add_score_sum (GtkBox *card, const MrResult *result, guint seat)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  int lowest = G_MAXINT;
  int lost = 0;

  for (guint i = 0; i < result->n_seats; i++)
    {
      lowest = MIN (lowest, result->worth[i]);
      if (result->scores[i] < 0)
        {
          lost -= result->scores[i];
          append_term (sum, -result->scores[i]);
        }
    }
  if (result->won[seat] && lost > 0 && result->scores[seat] == lost)
    /* Translators: %s is a sum of what the other players lost. */
    add_line (card, _ ("Gains what the others lose: %s"), sum, lost);
  else if (result->blocked && result->scores[seat] < 0
           && result->scores[seat] == lowest - result->worth[seat])
    {
      g_string_printf (sum, "%d − %d", result->worth[seat], lowest);
      /* Translators: %s is a subtraction, such as "16 − 5 = 11". */
      add_line (card, _ ("Loses the difference to the lowest rack: %s"), sum,
                -result->scores[seat]);
    }
}

static GtkWidget *
new_seat_row (MrMatch *match, MrRound *round, guint seat)
{
  const MrResult *result = mr_round_get_result (round);
  MrTiles rack = mr_round_get_state (round)->racks[seat];
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *name = mr_label_new (mr_match_get_seat_name (match, seat), "heading");
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", card, NULL);
  g_autofree char *score = mr_format_score (result->scores[seat]);
  g_autofree char *spoken = g_strjoin (", ", mr_match_get_seat_name (match, seat), score, NULL);
  GtkWidget *score_label = gtk_label_new (score);

  gtk_widget_set_hexpand (name, TRUE);
  gtk_widget_add_css_class (score_label, "title-3");
  mr_widget_set_css_class (score_label, "success", result->won[seat]);
  gtk_box_append (line, name);
  gtk_box_append (line, score_label);
  gtk_box_append (card, GTK_WIDGET (line));
  if (rack.len > 0)
    {
      GtkWidget *tiles = mr_tile_row_new (MR_TILE_SMALL);

      mr_tiles_sort_by_number (&rack);
      mr_tile_row_set_tiles (MR_TILE_ROW (tiles), &rack);
      gtk_box_append (card, tiles);
      add_rack_sum (card, mr_referee_get_setup (mr_match_get_referee (match)), &rack,
                    result->worth[seat]);
    }
  else
    /* Translators: said of the player who laid their last tile. */
    gtk_box_append (card, mr_label_new (_ ("Went out"), "caption"));
  add_score_sum (card, result, seat);
  gtk_widget_add_css_class (GTK_WIDGET (card), "score-card");
  mr_widget_set_label (row, spoken);
  return row;
}

static GtkListBox *
new_boxed_list (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  return GTK_LIST_BOX (list);
}

static GtkWidget *
new_round_group (MrMatch *match)
{
  MrRound *round = mr_match_get_current_round (match);
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkListBox *list = new_boxed_list ();
  g_autofree char *title = mr_tell_round_number (match);

  gtk_box_append (GTK_BOX (group), mr_label_new (title, "heading"));
  if (mr_round_get_result (round)->blocked)
    gtk_box_append (
        GTK_BOX (group),
        mr_label_new (_ ("The round is blocked: the pool is empty and everyone has passed."),
                      NULL));
  for (guint seat = 0; seat < mr_match_get_n_seats (match); seat++)
    gtk_list_box_append (list, new_seat_row (match, round, seat));
  gtk_box_append (GTK_BOX (group), GTK_WIDGET (list));
  return group;
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "hexpand",
                    column > 0, "justify", column > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  /* Only the captions may wrap: never a number, nor the one word beside the totals. */
  if (g_str_has_prefix (css_class, "caption"))
    mr_label_wrap (label);
  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_score_column (GtkGrid *grid, MrMatch *match, guint seat)
{
  MrStandings *standings = mr_match_get_standings (match);
  guint n_rounds = mr_match_get_n_rounds (match);
  g_autofree char *total = mr_format_score (mr_standings_get_total (standings, seat));
  g_autofree char *won = g_strdup_printf ("%u", mr_standings_get_rounds_won (standings, seat));

  add_cell (grid, seat + 1, 0, mr_match_get_seat_name (match, seat), "caption-heading");
  for (guint i = 0; i < n_rounds; i++)
    {
      g_autofree char *score =
          mr_format_score (mr_round_get_result (mr_match_get_round (match, i))->scores[seat]);

      add_cell (grid, seat + 1, i + 1, score, "numeric");
    }
  add_cell (grid, seat + 1, n_rounds + 2, total, "heading");
  add_cell (grid, seat + 1, n_rounds + 3, won, "numeric");
}

static GtkWidget *
new_score_table (MrMatch *match)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 6, NULL);
  guint n_rounds = mr_match_get_n_rounds (match);
  guint n_seats = mr_match_get_n_seats (match);

  add_cell (grid, 0, 0, _ ("Round"), "caption-heading");
  for (guint i = 1; i <= n_rounds; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);

      add_cell (grid, 0, i, number, "numeric");
    }
  gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, n_rounds + 1,
                   n_seats + 1, 1);
  add_cell (grid, 0, n_rounds + 2, _ ("Total"), "heading");
  add_cell (grid, 0, n_rounds + 3, _ ("Rounds won"), "caption");
  for (guint seat = 0; seat < n_seats; seat++)
    add_score_column (grid, match, seat);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "card");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "score-card");
  return GTK_WIDGET (grid);
}

static GtkWidget *
new_match_group (MrMatch *match)
{
  GtkBox *group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));

  gtk_box_append (group, mr_label_new (_ ("Scores"), "heading"));
  gtk_box_append (group, new_score_table (match));
  if (mr_match_get_n_rounds (match) > 1)
    gtk_box_append (group, mr_history_chart_new (match));
  return GTK_WIDGET (group);
}

static GtkWidget *
new_buttons (MrMatch *match)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, "margin-top",
                              8, "margin-bottom", 8, NULL);
  gboolean over = mr_match_is_over (match);
  GtkWidget *onward = over ? mr_button_new (_ ("Rematch"), "game.rematch", "pill")
                           : mr_button_new (_ ("Next Round"), "game.next-round", "pill");

  if (over)
    gtk_box_append (box, mr_button_new (_ ("New Game"), "win.new-game", "pill"));
  gtk_widget_add_css_class (onward, "suggested-action");
  gtk_box_append (box, onward);
  return GTK_WIDGET (box);
}

static GtkWidget *
new_links (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "max-children-per-line", 3, NULL);
  GtkWidget *buttons[] = {
    mr_button_new (_ ("Review"), "game.review", NULL),
    mr_button_new (_ ("This Deal"), "game.deal", NULL),
    mr_button_new (_ ("Score Sheet"), "game.score-sheet", NULL),
  };

  gtk_widget_add_css_class (box, "score-links");
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gtk_flow_box_append (GTK_FLOW_BOX (box), buttons[i]);
      gtk_widget_set_focusable (gtk_widget_get_parent (buttons[i]), FALSE);
    }
  return box;
}

GtkWidget *
mr_score_view_new (MrMatch *match)
{
  GtkBox *view = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  g_autofree char *headline = mr_score_view_dup_headline (match);
  GtkWidget *title = mr_label_new (headline, "title-1");
  GtkWidget *round = new_round_group (match);
  GtkWidget *standing = new_match_group (match);

  g_object_set (title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (column, title);
  gtk_box_append (column, new_links ());
  gtk_box_append (column, mr_match_is_over (match) ? mr_columns_new (standing, round)
                                                   : mr_columns_new (round, standing));
  gtk_box_append (view, mr_column_new (GTK_WIDGET (column), MR_COLUMN_WIDTH));
  gtk_box_append (view, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (view, new_buttons (match));
  return GTK_WIDGET (view);
}
