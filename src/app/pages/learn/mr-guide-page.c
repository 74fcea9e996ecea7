/* The list of guides, and a guide's blocks as widgets. */

#include "config.h"

#include "mr-learn-private.h"
#include "mr-words.h"

#include <glib/gi18n.h>

static GtkWidget *
new_tiles (const char *notation)
{
  MrTable table = mr_guide_read_tiles (notation);

  return mr_learn_tiles_new (&table);
}

static GtkWidget *
new_judged_sets (const char *notation, gboolean valid)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *tiles = new_tiles (notation);

  gtk_widget_set_hexpand (tiles, TRUE);
  mr_widget_set_label (tiles, valid ? _ ("Valid sets") : _ ("Not valid sets"));
  gtk_box_append (GTK_BOX (box), mr_verdict_icon_new (valid));
  gtk_box_append (GTK_BOX (box), tiles);
  return box;
}

static GtkWidget *
new_sets (const MrBlock *block)
{
  GtkWidget *card = mr_learn_card_new ();

  gtk_box_append (GTK_BOX (card), new_judged_sets (block->sets.valid, TRUE));
  if (block->sets.invalid != NULL)
    gtk_box_append (GTK_BOX (card), new_judged_sets (block->sets.invalid, FALSE));
  return card;
}

static GtkWidget *
in_card (GtkWidget *child)
{
  GtkWidget *card = mr_learn_card_new ();

  gtk_box_append (GTK_BOX (card), child);
  return card;
}

static GtkGrid *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 20, NULL);
}

static void
attach_title (GtkGrid *grid, int column, const char *title, float xalign)
{
  GtkWidget *label = mr_label_new (title, "caption-heading");

  gtk_widget_add_css_class (label, "dim-label");
  g_object_set (label, "xalign", xalign, "wrap-mode", PANGO_WRAP_WORD, NULL);
  gtk_grid_attach (grid, label, column, 0, 1, 1);
}

static void
attach_figure (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "numeric");
  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static GtkWidget *
new_waits (const MrGuidePair *waits)
{
  GtkGrid *grid = new_grid ();

  /* Translators: two tiles that need a third to make a set. */
  attach_title (grid, 0, _ ("Pair"), 0);
  /* Translators: heads the tiles that would make a pair into a set. */
  attach_title (grid, 1, _ ("Completed By"), 0);
  for (int i = 0; i < MR_GUIDE_MAX_ITEMS && waits[i].first != NULL; i++)
    {
      gtk_grid_attach (grid, new_tiles (waits[i].first), 0, i + 1, 1, 1);
      gtk_grid_attach (grid, new_tiles (waits[i].second), 1, i + 1, 1, 1);
    }
  return in_card (GTK_WIDGET (grid));
}

static GtkWidget *
new_scored_rack (const MrGuideScore *score, guint seat)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (box),
                  *score->racks[seat] != '\0'
                      ? new_tiles (score->racks[seat])
                      /* Translators: said of a player, of any gender, who laid their last tile. */
                      : mr_label_new (_ ("Went out"), NULL));
  if (score->unopened[seat])
    /* Translators: said of a player, of any gender, who made no opening in the round. */
    gtk_box_append (GTK_BOX (box), mr_label_new (_ ("Never opened"), "caption"));
  return box;
}

static GtkWidget *
new_score (const MrGuideScore *score)
{
  g_autoptr (GError) error = NULL;
  MrResult result;

  if (!mr_guide_score_judge (score, &result, &error))
    return in_card (mr_learn_notice_new (error->message));

  GtkGrid *grid = new_grid ();

  attach_title (grid, 0, _ ("Rack"), 0);
  attach_title (grid, 1, C_ ("what a rack counts as", "Worth"), 1);
  attach_title (grid, 2, _ ("Score"), 1);
  for (guint seat = 0; seat < result.n_seats; seat++)
    {
      g_autofree char *worth = g_strdup_printf ("%d", result.worth[seat]);
      g_autofree char *points = mr_format_score (result.scores[seat]);

      gtk_grid_attach (grid, new_scored_rack (score, seat), 0, seat + 1, 1, 1);
      attach_figure (grid, 1, seat + 1, worth, NULL);
      attach_figure (grid, 2, seat + 1, points, result.won[seat] ? "heading" : NULL);
    }
  return in_card (GTK_WIDGET (grid));
}

static char *
format_figure (MrMeasure measure, int value)
{
  /* Translators: a percentage. */
  return measure == MR_MEASURE_WINS ? g_strdup_printf (_ ("%d%%"), value) : mr_format_score (value);
}

static GtkWidget *
new_figures (const MrGuideFigures *figures)
{
  GtkGrid *grid = new_grid ();

  attach_title (grid, 0, _ ("Players"), 1);
  for (int row = 0; row < MR_GUIDE_MAX_ITEMS && figures->rows[row].title != NULL; row++)
    {
      GtkWidget *title = mr_label_new (_ (figures->rows[row].title), NULL);

      gtk_grid_attach (grid, title, 0, row + 1, 1, 1);
      for (guint i = 0; figures->fewest_seats + i <= MR_GUIDE_MOST_SEATS; i++)
        {
          g_autofree char *seats = g_strdup_printf ("%u", figures->fewest_seats + i);
          g_autofree char *value = format_figure (figures->measure, figures->rows[row].values[i]);

          if (row == 0)
            attach_title (grid, i + 1, seats, 1);
          attach_figure (grid, i + 1, row + 1, value, "heading");
        }
    }
  return in_card (GTK_WIDGET (grid));
}

static GtkWidget *
new_link (const MrGuidePair *link)
{
  GtkWidget *list = mr_learn_list_new ();

  gtk_list_box_append (GTK_LIST_BOX (list), mr_link_row_new (_ (link->first), NULL, link->second));
  return list;
}

static void
show_preset (GtkWidget *row, const char *id)
{
  if (!mr_navigator_is_on_top (row))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (MrReferee) referee = mr_guide_new_referee (id, &error);

  if (referee == NULL)
    mr_dialog_tell (row, _ ("Not Available"), error->message);
  else
    mr_navigate (row, "win.rules",
                 &(MrSubject){
                     referee, .title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)) });
}

static GtkWidget *
new_presets (void)
{
  GtkWidget *list = mr_learn_list_new ();
  g_auto (GStrv) ids = mr_rules_dup_preset_ids ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MrRules) rules = mr_rules_new_preset (ids[i]);

      if (rules == NULL)
        continue;

      g_autofree char *title = mr_rules_dup_title (rules);
      GtkWidget *row = mr_link_row_new (title, mr_rules_get_description (rules), NULL);

      g_signal_connect (row, "activated", G_CALLBACK (show_preset),
                        (gpointer) g_intern_string (ids[i]));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  return list;
}

static GtkWidget *
new_plugins (void)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());
  GtkWidget *list = mr_learn_list_new ();

  for (guint i = 0; i < plugins->len; i++)
    {
      MrPlugin *plugin = plugins->pdata[i];

      if (mr_plugin_get_error (plugin) != NULL)
        continue;

      GtkWidget *row = mr_row_new (mr_plugin_get_name (plugin), mr_plugin_get_description (plugin));

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  return list;
}

static GtkWidget *
new_illustration (const MrGuide *guide, const MrBlock *block)
{
  switch (block->kind)
    {
    case MR_BLOCK_SETS:
      return new_sets (block);
    case MR_BLOCK_RACK:
      return in_card (new_tiles (block->rack));
    case MR_BLOCK_WAITS:
      return new_waits (block->waits);
    case MR_BLOCK_MOVE:
      return mr_move_card_new (&block->move, guide->rules);
    case MR_BLOCK_SCORE:
      return new_score (&block->score);
    case MR_BLOCK_FIGURES:
      return new_figures (block->figures);
    case MR_BLOCK_LINK:
      return new_link (&block->link);
    case MR_BLOCK_PRESETS:
      return new_presets ();
    case MR_BLOCK_PLUGINS:
      return new_plugins ();
    default:
      return NULL;
    }
}

/* Prose takes the focus, so that a keyboard scrolls through it and a screen reader reads it. A label
 * cannot, so it lies in the plainest container that can. */
static GtkWidget *
new_prose (const MrBlock *block)
{
  gboolean heading = block->kind == MR_BLOCK_HEADING;
  GtkWidget *label = mr_label_new (_ (block->text), heading ? "title-3" : "body");
  GtkWidget *prose =
      g_object_new (GTK_TYPE_OVERLAY, "accessible-role",
                    heading ? GTK_ACCESSIBLE_ROLE_HEADING : GTK_ACCESSIBLE_ROLE_LABEL, "focusable",
                    TRUE, "child", label, NULL);

  mr_widget_set_label (prose, _ (block->text));
  gtk_accessible_update_state (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_add_css_class (prose, heading ? "guide-heading" : "guide-text");
  return prose;
}

static GtkWidget *
new_guide (const MrGuide *guide)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  for (const MrBlock *block = guide->blocks; block->kind != MR_BLOCK_END; block++)
    {
      GtkWidget *illustration = new_illustration (guide, block);

      if (block->text != NULL)
        gtk_box_append (GTK_BOX (box), new_prose (block));
      if (illustration != NULL)
        gtk_box_append (GTK_BOX (box), illustration);
    }
  return mr_column_new (box, MR_LEARN_WIDTH);
}

static void
show_guide (GtkWidget *row, const MrGuide *guide)
{
  MrPage *page = mr_page_new (_ (guide->title), new_guide (guide));
  g_autoptr (MrRules) rules = mr_guide_new_rules (guide->rules, NULL);

  if (rules != NULL)
    mr_learn_name_rules (page, rules);
  mr_learn_push (row, page);
}

MrPage *
mr_guides_page_new (void)
{
  GtkWidget *list = mr_learn_list_new ();

  for (const MrGuide *const *guide = mr_guides; *guide != NULL; guide++)
    {
      GtkWidget *row = mr_link_row_new (_ ((*guide)->title), _ ((*guide)->summary), NULL);

      g_signal_connect (row, "activated", G_CALLBACK (show_guide), (gpointer) *guide);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  gtk_widget_set_valign (list, GTK_ALIGN_START);
  return mr_page_new (_ ("Guides"), mr_column_new (list, MR_LEARN_WIDTH));
}
