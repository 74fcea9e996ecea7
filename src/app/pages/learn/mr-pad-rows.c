#include "config.h"

#include "mr-pad-rows.h"

#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define NUMBER_WIDTH 26

G_DECLARE_FINAL_TYPE (MrPadPlayer, mr_pad_player, MR, PAD_PLAYER, GObject)

struct _MrPadPlayer
{
  GObject parent_instance;

  guint seat;
  int total;
  guint rounds_won;
  gboolean is_winner;
};

G_DEFINE_FINAL_TYPE (MrPadPlayer, mr_pad_player, G_TYPE_OBJECT)

static void
mr_pad_player_class_init (MrPadPlayerClass *klass)
{
}

static void
mr_pad_player_init (MrPadPlayer *self)
{
}

static GtkWidget *
new_standing (gpointer item, gpointer pad)
{
  const MrPadPlayer *player = item;
  guint won = player->rounds_won;
  g_autofree char *name = mr_score_pad_dup_label (pad, player->seat);
  g_autofree char *wins = g_strdup_printf (ngettext ("%u round won", "%u rounds won", won), won);
  g_autofree char *total = mr_format_score (player->total);
  GtkWidget *row = mr_row_new (name, wins);
  GtkWidget *figure = gtk_label_new (total);

  if (player->is_winner)
    {
      GtkWidget *winner = gtk_label_new (_ ("Winner"));

      gtk_widget_add_css_class (winner, "success");
      gtk_widget_add_css_class (winner, "heading");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), winner);
    }
  gtk_widget_add_css_class (figure, "title-3");
  gtk_widget_add_css_class (figure, "numeric");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), figure);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, total,
                                  -1);
  return row;
}

static GtkListBoxRow *
new_line (const char *number, GtkBox **cells)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", number, "width-request", NUMBER_WIDTH, NULL);

  *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "spacing", 2, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  gtk_widget_add_css_class (line, "pad-row");
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (*cells));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
}

static void
add_cell (GtkBox *cells, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (cells, label);
}

static GtkWidget *
new_names_line (const MrScorePad *pad)
{
  GtkBox *cells;
  GtkListBoxRow *row = new_line ("", &cells);

  for (guint seat = 0; seat < mr_score_pad_get_n_seats (pad); seat++)
    {
      g_autofree char *name = mr_score_pad_dup_label (pad, seat);

      add_cell (cells, name, "caption-heading");
    }
  g_object_set (row, "activatable", FALSE, "focusable", FALSE, NULL);
  return GTK_WIDGET (row);
}

static GtkWidget *
new_round_line (const MrScorePad *pad, const char *number)
{
  guint index = g_ascii_strtoull (number, NULL, 10) - 1;
  const MrResult *result = mr_score_pad_get_result (pad, index);
  g_autofree char *name = g_strdup_printf (_ ("Round %u"), index + 1);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkBox *cells;
  GtkListBoxRow *row = new_line (number, &cells);

  for (guint seat = 0; seat < result->n_seats; seat++)
    {
      g_autofree char *score = mr_format_score (result->scores[seat]);
      g_autofree char *player = mr_score_pad_dup_label (pad, seat);

      add_cell (cells, score, result->won[seat] ? "heading" : "numeric");
      g_string_append_printf (spoken, "%s %s\n", player, score);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "pad.correct");
  return GTK_WIDGET (row);
}

static GtkWidget *
new_any_line (gpointer item, gpointer pad)
{
  const char *number = gtk_string_object_get_string (item);

  return *number == '\0' ? new_names_line (pad) : new_round_line (pad, number);
}

gboolean
mr_pad_list_standings (MrScorePad *pad, GtkListBox *list, GError **error)
{
  g_autoptr (MrStandings) standings = mr_score_pad_dup_standings (pad, error);
  g_autoptr (GListStore) players = g_list_store_new (mr_pad_player_get_type ());

  for (guint seat = 0; standings != NULL && seat < mr_score_pad_get_n_seats (pad); seat++)
    {
      g_autoptr (MrPadPlayer) player = g_object_new (mr_pad_player_get_type (), NULL);

      player->seat = seat;
      player->total = mr_standings_get_total (standings, seat);
      player->rounds_won = mr_standings_get_rounds_won (standings, seat);
      player->is_winner =
          mr_standings_get_over (standings) && mr_standings_get_leads (standings, seat);
      g_list_store_append (players, player);
    }
  gtk_list_box_bind_model (list, G_LIST_MODEL (players), new_standing, pad, NULL);
  return standings != NULL;
}

/* The model is the first column: nothing beside the names, and then each round's number. */
void
mr_pad_list_rounds (MrScorePad *pad, GtkListBox *list)
{
  g_autoptr (GtkStringList) numbers = gtk_string_list_new ((const char *[]){ "", NULL });

  for (guint i = 0; i < mr_score_pad_get_n_rounds (pad); i++)
    gtk_string_list_take (numbers, g_strdup_printf ("%u", i + 1));
  gtk_list_box_bind_model (list, G_LIST_MODEL (numbers), new_any_line, pad, NULL);
}
