#include "config.h"

#include "mr-new-game-page.h"

#include "mr-house-rules.h"
#include "mr-learn.h"
#include "mr-notation.h"
#include "mr-random.h"
#include "mr-rules-io.h"
#include "mr-seat-list.h"
#include "mr-tile-row.h"
#include "mr-window-private.h"

#include <glib/gi18n.h>

struct _MrNewGamePage
{
  MrPage parent_instance;

  MrSeatList *seats;
  MrRulesChooser *chooser;
  GtkWidget *columns;
  GtkWidget *offer;
  GtkWidget *match_group;
  GtkWidget *reassurance;
  GtkLabel *problem;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (MrNewGamePage, mr_new_game_page, MR_TYPE_PAGE)

static MrMatch *
build_match (MrNewGamePage *self, GError **error)
{
  GSettings *settings = mr_get_settings ();
  g_autoptr (MrRules) rules = mr_rules_chooser_dup_rules (self->chooser, error);
  g_autoptr (MrReferee) referee = rules != NULL ? mr_referee_new (rules, error) : NULL;
  MrLineup lineup;
  MrMatch *match;

  if (referee == NULL)
    return NULL;
  mr_seat_list_set_max_seats (self->seats, mr_setup_get_max_seats (mr_referee_get_setup (referee)));
  mr_seat_list_get_lineup (self->seats, &lineup);
  match = mr_lineup_new_match (&lineup, referee, mr_seed_new (), error);
  if (match == NULL)
    return NULL;
  if (g_settings_get_boolean (settings, "play-to-target"))
    mr_match_set_length (match, 0, g_settings_get_uint (settings, "target"));
  else
    mr_match_set_length (match, g_settings_get_uint (settings, "rounds"), 0);
  mr_match_set_hints_allowed (match, g_settings_get_boolean (settings, "hints-allowed"));
  return match;
}

static void
check_choices (MrNewGamePage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrMatch) match = build_match (self, &error);

  /* Dealing is what shows whether there are tiles enough for everyone. */
  if (match != NULL)
    mr_match_start_round (match, NULL, &error);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
start (MrNewGamePage *self)
{
  MrWindow *window = mr_window_from_widget (GTK_WIDGET (self));
  g_autoptr (MrMatch) match = NULL;
  g_autofree char *rules = NULL;

  if (window == NULL || mr_window_get_top_page (window) != MR_PAGE (self))
    return;
  /* A number that is being typed counts once its field loses the focus. */
  gtk_widget_grab_focus (self->start_button);
  match = build_match (self, NULL);
  if (match == NULL)
    {
      check_choices (self);
      return;
    }
  rules = mr_rules_to_text (mr_referee_get_rules (mr_match_get_referee (match)));
  g_settings_set_string (mr_get_settings (), "rules", rules);
  mr_seat_list_remember (self->seats);
  mr_window_play_match (window, match);
}

/* Rules that name a plugin which has since gone give way to the standard game. */
static MrRules *
recall_rules (void)
{
  g_autofree char *text = g_settings_get_string (mr_get_settings (), "rules");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MrRules) rules = *text != '\0' ? mr_rules_new_from_bytes (bytes, "", NULL) : NULL;

  return rules != NULL ? mr_rules_resolve (rules, NULL) : NULL;
}

static GtkWidget *
new_number_row (const char *title, const char *key, guint highest, guint step)
{
  GtkWidget *row = mr_row_new (title, NULL);
  GtkWidget *spin = gtk_spin_button_new_with_range (1, highest, step);

  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  mr_widget_set_label (spin, title);
  g_settings_bind (mr_get_settings (), key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  return row;
}

static GtkWidget *
new_match_group (void)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Match"), NULL);
  GtkWidget *rounds = new_number_row (_ ("Rounds"), "rounds", MR_MAX_NEW_ROUNDS, 1);
  GtkWidget *target = new_number_row (_ ("Target Score"), "target", 9999, 10);

  g_settings_bind (mr_get_settings (), "play-to-target", rounds, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_settings_bind (mr_get_settings (), "play-to-target", target, "visible", G_SETTINGS_BIND_GET);
  adw_preferences_group_add (group, rounds);
  adw_preferences_group_add (group, target);
  adw_preferences_group_add (group,
                             mr_switch_row_new (_ ("Play to a Target Score"), "play-to-target"));
  adw_preferences_group_add (group, mr_switch_row_new (_ ("Allow Hints"), "hints-allowed"));
  return GTK_WIDGET (group);
}

static gboolean
mr_new_game_page_grab_focus (GtkWidget *widget)
{
  MrNewGamePage *self = MR_NEW_GAME_PAGE (widget);

  return gtk_widget_grab_focus (self->start_button)
         || GTK_WIDGET_CLASS (mr_new_game_page_parent_class)->grab_focus (widget);
}

static void
mr_new_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_new_game_page_parent_class)->map (widget);
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (widget)),
                                 MR_NEW_GAME_PAGE (widget)->start_button);
}

static void
mr_new_game_page_class_init (MrNewGamePageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = mr_new_game_page_map;
  GTK_WIDGET_CLASS (klass)->grab_focus = mr_new_game_page_grab_focus;
}

static GtkWidget *
new_footer (MrNewGamePage *self)
{
  GtkBox *footer = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "margin-start", 12, "margin-end", 12, "margin-top", 8,
                                 "margin-bottom", 8, NULL);

  self->problem = GTK_LABEL (mr_label_new (NULL, "error"));
  g_object_set (self->problem, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->start_button = mr_button_new (_ ("Start Game"), NULL, "pill");
  gtk_widget_add_css_class (self->start_button, "suggested-action");
  gtk_widget_set_halign (self->start_button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (self->start_button, "clicked", G_CALLBACK (start), self);
  gtk_box_append (footer, GTK_WIDGET (self->problem));
  gtk_box_append (footer, self->start_button);
  return GTK_WIDGET (footer);
}

static GtkWidget *
new_heading (void)
{
  GtkWidget *heading = mr_tile_row_new (MR_TILE_MEDIUM);
  MrTable sets;

  mr_parse_table ("R7 R8 J=R9 | B12 K12 O12", &sets, NULL);
  mr_tile_row_set_table (MR_TILE_ROW (heading), &sets);
  gtk_widget_set_halign (heading, GTK_ALIGN_CENTER);
  gtk_accessible_update_state (GTK_ACCESSIBLE (heading), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  return heading;
}

static void
move_to_column (GtkWidget *widget, GtkWidget *column, void (*add) (GtkBox *, GtkWidget *))
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (held)), held);
  add (GTK_BOX (column), held);
}

/* In one column the tutorial comes first, and the joker rule before the match's length. */
static void
on_width_changed (GtkWidget *widget, gboolean wide)
{
  MrNewGamePage *self = MR_NEW_GAME_PAGE (widget);
  GtkWidget *first = gtk_widget_get_first_child (self->columns);
  GtkWidget *second = gtk_widget_get_last_child (self->columns);

  move_to_column (self->offer, wide ? second : first, gtk_box_prepend);
  move_to_column (self->match_group, wide ? first : second, gtk_box_append);
}

static void
mr_new_game_page_init (MrNewGamePage *self)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *form = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkBox *first = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkBox *second = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  self->seats = MR_SEAT_LIST (mr_seat_list_new ());
  self->chooser = MR_RULES_CHOOSER (mr_rules_chooser_new ());
  self->offer = mr_learn_offer_new ();
  self->match_group = new_match_group ();
  gtk_box_append (first, self->offer);
  gtk_box_append (first, GTK_WIDGET (self->seats));
  gtk_box_append (second, GTK_WIDGET (self->chooser));
  gtk_box_append (second, self->match_group);
  self->columns = mr_columns_new (GTK_WIDGET (first), GTK_WIDGET (second));
  mr_widget_follow_width (GTK_WIDGET (self), on_width_changed);

  self->reassurance =
      mr_label_new (_ ("Your unfinished match is kept under Past Matches."), "dim-label");
  g_object_set (self->reassurance, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (form, new_heading ());
  gtk_box_append (form, self->reassurance);
  gtk_box_append (form, self->columns);
  gtk_box_append (content, mr_column_new (GTK_WIDGET (form), MR_COLUMN_WIDTH));
  gtk_box_append (content, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (content, new_footer (self));

  mr_page_set_title (MR_PAGE (self), _ ("New Game"));
  mr_page_set_content (MR_PAGE (self), GTK_WIDGET (content));
  adw_header_bar_pack_end (mr_page_get_header_bar (MR_PAGE (self)), mr_main_menu_button_new ());

  adw_header_bar_pack_start (mr_page_get_header_bar (MR_PAGE (self)), mr_learn_menu_button_new ());
}

MrPage *
mr_new_game_page_new (const MrRules *rules, gboolean leaves_a_match)
{
  MrNewGamePage *self = g_object_new (MR_TYPE_NEW_GAME_PAGE, NULL);
  g_autoptr (MrRules) shown = rules != NULL ? mr_rules_copy (rules) : recall_rules ();

  gtk_widget_set_visible (self->reassurance, leaves_a_match);
  if (shown != NULL)
    mr_rules_chooser_set_rules (self->chooser, shown);
  g_signal_connect_swapped (self->seats, "changed", G_CALLBACK (check_choices), self);
  g_signal_connect_swapped (self->chooser, "changed", G_CALLBACK (check_choices), self);
  check_choices (self);
  return MR_PAGE (self);
}
