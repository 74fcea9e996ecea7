#include "config.h"

#include "mr-new-game-page.h"

#include "mr-navigator.h"
#include "mr-rules-chooser.h"
#include "mr-rules-io.h"
#include "mr-seat-row.h"

#include <glib/gi18n.h>

struct _MrNewGamePage
{
  MrPage parent_instance;

  MrLineup *lineup;

  GtkWidget *reassurance;
  GtkListBox *seats;
  GtkWidget *add_button;
  GtkWidget *even_group;
  AdwActionRow *even_row;
  GtkWidget *guests_group;
  GtkListBox *match_list;
  GtkWidget *rounds;
  GtkWidget *target;
  MrRulesChooser *chooser;
  GtkLabel *problem;
  GtkButton *start_button;
};

G_DEFINE_FINAL_TYPE (MrNewGamePage, mr_new_game_page, MR_TYPE_PAGE)

static MrMatch *
build_match (MrNewGamePage *self, GError **error)
{
  g_autoptr (MrRules) rules = mr_rules_chooser_dup_rules (self->chooser, error);

  return rules != NULL ? mr_lineup_new_usual_match (self->lineup, rules, error) : NULL;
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
  gtk_widget_set_sensitive (GTK_WIDGET (self->start_button), error == NULL);
}

static char *
describe_rating (const MrRating *rating)
{
  if (rating == NULL || !g_settings_get_boolean (mr_get_settings (), "even-match"))
    return g_strdup (_ ("Picks opponents who are about as strong as you"));
  if (mr_rating_is_provisional (rating))
    return g_strdup (_ ("The opponents will fit better as you play more rounds"));
  return g_strdup_printf (_ ("The opponents follow your rating of %d"),
                          (int) (rating->value + 0.5));
}

static void
name_seats_in_rules (MrNewGamePage *self)
{
  g_auto (GStrv) names = g_new0 (char *, MR_MAX_SEATS + 1);

  for (guint i = 0; i < mr_lineup_get_n_seats (self->lineup); i++)
    names[i] = mr_seat_choice_dup_name (mr_lineup_get_seat (self->lineup, i));
  mr_rules_chooser_set_seats (self->chooser, (const char *const *) names);
}

static void
on_seats_changed (MrNewGamePage *self, guint position, guint removed)
{
  if (removed > 0)
    mr_rules_chooser_remove_seat (self->chooser, position);
}

static void
on_lineup_changed (MrNewGamePage *self)
{
  gboolean has_guests = mr_lineup_has_guests (self->lineup);
  g_autofree char *rating = describe_rating (mr_lineup_get_rating (self->lineup));

  gtk_widget_set_sensitive (self->add_button, mr_lineup_get_n_seats (self->lineup) < MR_MAX_SEATS);
  gtk_widget_set_visible (self->even_group, mr_lineup_can_be_even (self->lineup));
  adw_action_row_set_subtitle (self->even_row, rating);
  gtk_widget_set_visible (self->guests_group, has_guests);
  gtk_button_set_label (self->start_button, has_guests ? _ ("Invite Guests") : _ ("Start Game"));
  name_seats_in_rules (self);
  check_choices (self);
}

/* Another player is most likely of the same kind as the last, and a new face is more fun. */
static void
add_seat (MrNewGamePage *self)
{
  guint n_seats = mr_lineup_get_n_seats (self->lineup);
  MrSeatChoice *last = mr_lineup_get_seat (self->lineup, n_seats - 1);
  const char *player = mr_seat_choice_get_player (last);
  MrLevel level;

  if (n_seats == MR_MAX_SEATS)
    return;
  if (mr_seat_choice_get_level (last, &level))
    player = mr_level_get_name (level > 0 ? level - 1 : 1);
  mr_lineup_add (self->lineup, player);
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->seats)));
}

static void
start (MrNewGamePage *self)
{
  g_autoptr (MrMatch) match = NULL;
  g_autoptr (MrHost) host = NULL;
  g_autofree char *rules = NULL;

  if (!mr_navigator_is_on_top (GTK_WIDGET (self)))
    return;
  /* A number that is being typed counts once its field loses the focus. */
  gtk_widget_grab_focus (GTK_WIDGET (self->start_button));
  match = build_match (self, NULL);
  if (match == NULL)
    {
      check_choices (self);
      return;
    }
  rules = mr_rules_to_text (mr_referee_get_rules (mr_match_get_referee (match)));
  g_settings_set_string (mr_get_settings (), "rules", rules);
  mr_lineup_remember (self->lineup);
  host = mr_lineup_new_host (self->lineup, match);
  mr_navigate (GTK_WIDGET (self), "win.play", &(MrSubject){ .object = host });
}

static gboolean
mr_new_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MR_NEW_GAME_PAGE (widget)->start_button))
         || GTK_WIDGET_CLASS (mr_new_game_page_parent_class)->grab_focus (widget);
}

static void
mr_new_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_new_game_page_parent_class)->map (widget);
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (widget)),
                                 GTK_WIDGET (MR_NEW_GAME_PAGE (widget)->start_button));
}

static void
mr_new_game_page_dispose (GObject *object)
{
  MrNewGamePage *self = MR_NEW_GAME_PAGE (object);

  if (self->lineup != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->lineup, self);
      g_signal_handlers_disconnect_by_data (self->chooser, self);
    }
  G_OBJECT_CLASS (mr_new_game_page_parent_class)->dispose (object);
  g_clear_object (&self->lineup);
}

static void
mr_new_game_page_class_init (MrNewGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_new_game_page_dispose;
  widget_class->map = mr_new_game_page_map;
  widget_class->grab_focus = mr_new_game_page_grab_focus;
  mr_load_css ("/meldrack/lobby/lobby.css");
  g_type_ensure (MR_TYPE_RULES_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, reassurance);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, seats);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, add_button);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, even_group);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, even_row);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, guests_group);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, match_list);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, rounds);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, target);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, chooser);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, problem);
  gtk_widget_class_bind_template_child (widget_class, MrNewGamePage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, add_seat);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static GtkWidget *
new_seat_row (gpointer seat, gpointer lineup)
{
  return mr_seat_row_new (seat, lineup);
}

static void
mr_new_game_page_init (MrNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_rules_chooser_add_clock_rows (self->chooser, self->match_list);
  self->lineup = mr_lineup_recall ();
  g_signal_connect_object (mr_lineup_get_seats (self->lineup), "items-changed",
                           G_CALLBACK (on_seats_changed), self, G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (self->seats, mr_lineup_get_seats (self->lineup), new_seat_row,
                           self->lineup, NULL);
  g_settings_bind (mr_get_settings (), "even-match", self->even_row, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (mr_get_settings (), "rounds", self->rounds, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (mr_get_settings (), "target", self->target, "value", G_SETTINGS_BIND_DEFAULT);
}

MrPage *
mr_new_game_page_new (const MrRules *rules, gboolean leaves_a_match)
{
  MrNewGamePage *self = g_object_new (MR_TYPE_NEW_GAME_PAGE, NULL);
  g_autoptr (MrRules) shown = rules != NULL ? mr_rules_copy (rules) : mr_rules_recall ();

  gtk_widget_set_visible (self->reassurance, leaves_a_match);
  if (shown != NULL)
    mr_rules_chooser_set_rules (self->chooser, shown);
  g_signal_connect_swapped (self->lineup, "changed", G_CALLBACK (on_lineup_changed), self);
  g_signal_connect_swapped (self->chooser, "changed", G_CALLBACK (check_choices), self);
  on_lineup_changed (self);
  return MR_PAGE (self);
}

void
mr_new_game_page_invite (MrNewGamePage *self)
{
  if (!mr_lineup_has_guests (self->lineup))
    g_object_set (mr_lineup_get_seat (self->lineup, 1), "player", MR_PLAYER_GUEST, "name", "",
                  NULL);
}
