#include "config.h"

#include "mr-home-page.h"

#include "mr-archive.h"
#include "mr-avatar.h"
#include "mr-felt.h"
#include "mr-lineup.h"
#include "mr-logo.h"
#include "mr-navigator.h"
#include "mr-notation.h"
#include "mr-portrait.h"
#include "mr-progress.h"
#include "mr-tile-row.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define FACE_SIZE 42
#define WIDE_FACE_SIZE 72
#define WIDTH 460
#define WIDE_WIDTH 860

struct _MrHomePage
{
  MrPage parent_instance;

  /* Exactly one of these says what the large button leads to, once the page has been mapped. */
  MrView *view;
  MrSummary *unfinished;
  MrLineup *lineup;

  gboolean wide;

  GtkBox *body;
  GtkWidget *faces;
  GtkLabel *company;
  GtkButton *play_button;
  GtkWidget *cards;
  AdwBin *puzzle_art;
  GtkLabel *puzzle_note;
  MrPortrait *friend0;
  MrPortrait *friend1;
  MrPortrait *friend2;
  GtkWidget *learn;
  AdwBin *learn_art;
  GtkLabel *learn_title;
  GtkLabel *learn_note;
};

G_DEFINE_FINAL_TYPE (MrHomePage, mr_home_page, MR_TYPE_PAGE)

static void
add_face (MrHomePage *self, GStrvBuilder *names, const char *name, const char *portrait)
{
  g_strv_builder_add (names, name);
  gtk_box_append (GTK_BOX (self->faces),
                  mr_portrait_new (portrait, self->wide ? WIDE_FACE_SIZE : FACE_SIZE));
}

/* Returns the round that is to be continued, or 0. */
static guint
add_faces (MrHomePage *self, GStrvBuilder *names)
{
  const MrSummary *summary = self->unfinished;

  for (guint i = 0; self->view != NULL && i < self->view->n_seats; i++)
    {
      const MrSeatInfo *seat = &self->view->seats[i];

      add_face (self, names, seat->name,
                mr_portrait_choose (seat->level, seat->avatar, seat->name));
    }
  for (guint i = 0; summary != NULL && i < summary->n_seats; i++)
    add_face (self, names, summary->names[i],
              mr_portrait_choose (summary->levels[i], summary->avatars[i], summary->names[i]));
  for (guint i = 0; self->lineup != NULL && i < mr_lineup_get_n_seats (self->lineup); i++)
    {
      MrSeatChoice *seat = mr_lineup_get_seat (self->lineup, i);
      g_autofree char *name = mr_seat_choice_dup_name (seat);

      add_face (self, names, name, mr_seat_choice_get_portrait (seat));
    }
  if (summary != NULL)
    return summary->results->len + 1;
  return self->view != NULL ? self->view->round : 0;
}

static void
show_company (MrHomePage *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  g_autofree char *list = NULL;
  g_autofree char *with_round = NULL;
  guint round;

  mr_widget_remove_children (self->faces);
  round = add_faces (self, builder);
  names = g_strv_builder_end (builder);
  list = mr_format_list ((const char *const *) names);
  /* Translators: the match that Continue leads to: "Round 2, with Ann and Hazel". */
  with_round = g_strdup_printf (_ ("Round %1$u, with %2$s"), round, list);
  gtk_label_set_text (self->company, round > 0 ? with_round : list);
  if (self->lineup == NULL)
    gtk_button_set_label (self->play_button, _ ("Continue"));
  else
    gtk_button_set_label (self->play_button,
                          mr_lineup_has_guests (self->lineup)
                              ? _ ("Invite Guests")
                              /* Translators: a verb, on the button that starts a game. */
                              : C_ ("start a game", "Play"));
}

static void
find_company (MrHomePage *self)
{
  g_autoptr (GFile) folder = self->view == NULL ? mr_archive_find_unfinished () : NULL;

  g_clear_pointer (&self->unfinished, mr_summary_unref);
  g_clear_object (&self->lineup);
  if (folder != NULL)
    self->unfinished = mr_summary_load (folder, NULL);
  if (self->unfinished != NULL && self->unfinished->problem != NULL)
    g_clear_pointer (&self->unfinished, mr_summary_unref);
  if (self->view != NULL || self->unfinished != NULL)
    return;
  self->lineup = mr_lineup_recall ();
  g_signal_connect_swapped (self->lineup, "changed", G_CALLBACK (show_company), self);
}

static void
deal_as_last_time (MrHomePage *self)
{
  g_autoptr (MrRules) rules = mr_rules_recall ();
  g_autoptr (MrMatch) match =
      rules != NULL ? mr_lineup_new_usual_match (self->lineup, rules, NULL) : NULL;
  g_autoptr (MrHost) host = match != NULL ? mr_lineup_new_host (self->lineup, match) : NULL;

  /* The form says what is wrong, where it can be put right. */
  mr_navigate (GTK_WIDGET (self), host != NULL ? "win.play" : "win.new-game",
               &(MrSubject){ .object = host });
}

static void
play (MrHomePage *self)
{
  GtkWidget *page = GTK_WIDGET (self);

  if (!mr_navigator_is_on_top (page))
    return;
  if (self->view != NULL)
    mr_navigator_pop_to (page, mr_navigator_get_root_page (page));
  else if (self->unfinished != NULL)
    mr_navigate (page, "win.open", &(MrSubject){ .object = self->unfinished->file });
  else
    deal_as_last_time (self);
}

static char *
describe_puzzle (MrProgress *progress)
{
  g_autofree char *id = NULL;
  GDate today = mr_puzzle_get_today ();
  guint streak;

  id = mr_puzzle_dup_daily_id (&today);
  streak = mr_progress_count_streak (progress, &today);
  if (mr_progress_get_solved (progress, id) != MR_UNSOLVED)
    return g_strdup_printf (
        ngettext ("Solved! Your streak is %u day", "Solved! Your streak is %u days", streak),
        streak);
  if (streak == 0)
    return g_strdup (_ ("Solve it to start a streak"));
  return g_strdup_printf (
      ngettext ("Keep up your streak of %u day", "Keep up your streak of %u days", streak), streak);
}

/* A card holds its picture, its title and a note. */
static void
describe_card (GtkWidget *card)
{
  GtkWidget *note = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (card)));

  mr_button_describe (card, gtk_label_get_text (GTK_LABEL (gtk_widget_get_prev_sibling (note))),
                      gtk_label_get_text (GTK_LABEL (note)));
}

static void
show_progress (MrHomePage *self)
{
  MrProgress *progress = mr_progress_get_default ();
  gboolean is_new = !mr_progress_get_tutorial_seen (progress);
  g_autofree char *puzzle = describe_puzzle (progress);

  gtk_label_set_text (self->puzzle_note, puzzle);
  gtk_label_set_text (self->learn_title, is_new ? _ ("Start Tutorial") : _ ("Guides"));
  gtk_label_set_text (self->learn_note, is_new ? _ ("Learn the game by playing, in five minutes")
                                               : _ ("The rules, jokers and how to win"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->learn),
                                  is_new ? "learn.tutorial" : "learn.guides");
  mr_widget_set_css_class (self->learn, "suggested", is_new);
  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    describe_card (card);
}

static void
arrange_cards (MrHomePage *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (self->cards);
  int columns = self->wide ? 4 : 2;
  int i = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card != NULL;
       card = gtk_widget_get_next_sibling (card), i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, card), "column", i % columns, "row",
                  i / columns, NULL);
}

static void
on_width_changed (GtkWidget *page, gboolean wide)
{
  MrHomePage *self = MR_HOME_PAGE (page);

  self->wide = wide;
  mr_widget_set_css_class (page, "wide", wide);
  gtk_box_set_spacing (self->body, wide ? 28 : 10);
  g_object_set (mr_page_get_content (MR_PAGE (self)), "maximum-size", wide ? WIDE_WIDTH : WIDTH,
                NULL);
  /* The wide layout must not hold the window wide. */
  g_object_set (gtk_widget_get_ancestor (self->cards, GTK_TYPE_SCROLLED_WINDOW),
                "hscrollbar-policy", wide ? GTK_POLICY_EXTERNAL : GTK_POLICY_NEVER, NULL);
  arrange_cards (self);
  show_company (self);
}

static void
mr_home_page_map (GtkWidget *widget)
{
  MrHomePage *self = MR_HOME_PAGE (widget);

  find_company (self);
  show_company (self);
  show_progress (self);
  GTK_WIDGET_CLASS (mr_home_page_parent_class)->map (widget);
}

static gboolean
mr_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MR_HOME_PAGE (widget)->play_button));
}

static void
mr_home_page_dispose (GObject *object)
{
  MrHomePage *self = MR_HOME_PAGE (object);

  g_clear_pointer (&self->view, mr_view_unref);
  g_clear_pointer (&self->unfinished, mr_summary_unref);
  g_clear_object (&self->lineup);
  G_OBJECT_CLASS (mr_home_page_parent_class)->dispose (object);
}

static void
mr_home_page_class_init (MrHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_home_page_dispose;
  widget_class->map = mr_home_page_map;
  widget_class->grab_focus = mr_home_page_grab_focus;
  mr_load_css ("/meldrack/lobby/lobby.css");
  g_type_ensure (MR_TYPE_FELT);
  g_type_ensure (MR_TYPE_LOGO);
  g_type_ensure (MR_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, body);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, faces);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, company);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, play_button);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, cards);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, puzzle_art);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, puzzle_note);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, friend0);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, friend1);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, friend2);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, learn);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, learn_art);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, learn_title);
  gtk_widget_class_bind_template_child (widget_class, MrHomePage, learn_note);
  gtk_widget_class_bind_template_callback (widget_class, play);
}

static void
show_tiles (AdwBin *holder, const char *notation)
{
  GtkWidget *row = mr_tile_row_new (MR_TILE_SMALL + 4);
  MrTiles tiles;

  mr_parse_tiles (notation, &tiles, NULL);
  mr_tile_row_set_tiles (MR_TILE_ROW (row), &tiles);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  adw_bin_set_child (holder, row);
}

static void
mr_home_page_init (MrHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (mr_page_get_content (MR_PAGE (self)), "maximum-size", WIDTH, NULL);
  /* The logo says it better. */
  gtk_widget_set_opacity (adw_header_bar_get_title_widget (mr_page_get_header_bar (MR_PAGE (self))),
                          0);
  show_tiles (self->puzzle_art, "R7 J R9");
  show_tiles (self->learn_art, "B1 B2 B3");
  mr_portrait_set_id (self->friend0, mr_avatar_get_id (1));
  mr_portrait_set_id (self->friend1, mr_avatar_get_id (2));
  mr_portrait_set_id (self->friend2, mr_avatar_get_id (3));
  arrange_cards (self);
  mr_widget_follow_width (GTK_WIDGET (self), on_width_changed);
}

MrPage *
mr_home_page_new (MrView *view)
{
  MrHomePage *self = g_object_new (MR_TYPE_HOME_PAGE, NULL);

  self->view = view != NULL ? mr_view_ref (view) : NULL;
  return MR_PAGE (self);
}
