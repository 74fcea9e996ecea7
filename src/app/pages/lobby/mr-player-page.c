#include "config.h"

#include "mr-player-page.h"

#include "mr-archive.h"
#include "mr-character-card.h"
#include "mr-navigator.h"
#include "mr-ratings.h"
#include "mr-statistics.h"

struct _MrPlayerPage
{
  MrPage parent_instance;

  MrSeatChoice *seat;
  GtkFlowBox *cards;
  GtkWidget *characters[MR_N_OPPONENT_LEVELS];
  GtkWidget *current_card;
};

G_DEFINE_FINAL_TYPE (MrPlayerPage, mr_player_page, MR_TYPE_PAGE)

static void
choose (GtkWidget *page, const char *action, GVariant *parameter)
{
  MrSeatChoice *seat = MR_PLAYER_PAGE (page)->seat;
  const char *player = g_variant_get_string (parameter, NULL);
  MrLevel level;

  if (!mr_navigator_is_on_top (page))
    return;
  if (mr_level_parse (player, MR_N_OPPONENT_LEVELS, &level, NULL))
    g_settings_set_boolean (mr_get_settings (), "even-match", FALSE);
  if (!g_str_equal (player, mr_seat_choice_get_player (seat)))
    g_object_set (seat, "player", player, "name", "", NULL);
  mr_navigator_pop (page);
}

static gboolean
mr_player_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *card = MR_PLAYER_PAGE (widget)->current_card;

  return card != NULL ? gtk_widget_grab_focus (card)
                      : GTK_WIDGET_CLASS (mr_player_page_parent_class)->grab_focus (widget);
}

static void
mr_player_page_finalize (GObject *object)
{
  g_clear_object (&MR_PLAYER_PAGE (object)->seat);
  G_OBJECT_CLASS (mr_player_page_parent_class)->finalize (object);
}

static void
mr_player_page_class_init (MrPlayerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_player_page_finalize;
  widget_class->grab_focus = mr_player_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "player.choose", "s", choose);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/lobby/mr-player-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MrPlayerPage, cards);
}

static void
mr_player_page_init (MrPlayerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_card (MrPlayerPage *self, MrLevel level)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", mr_character_card_new (level), NULL);
  GtkWidget *holder =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);

  self->characters[level] = gtk_button_get_child (GTK_BUTTON (button));
  gtk_widget_add_css_class (button, "card");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", mr_level_get_name (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "player.choose");
  mr_button_describe (button, mr_level_get_full_name (level), mr_level_get_description (level));
  gtk_flow_box_insert (self->cards, holder, -1);
  if (g_str_equal (mr_seat_choice_get_player (self->seat), mr_level_get_name (level)))
    {
      self->current_card = button;
      gtk_widget_add_css_class (button, "current");
    }
}

/* Returns a bit for each level. */
static void
find_beaten (GTask *task, gpointer source, gpointer person, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) summaries = mr_archive_list (cancellable);
  g_autoptr (GPtrArray) selection = mr_statistics_select (summaries);
  g_autoptr (GPtrArray) careers = mr_careers_count (selection);
  const MrCareer *career = mr_careers_find (careers, person);
  gssize beaten = 0;

  for (MrLevel level = 0; career != NULL && level < MR_N_OPPONENT_LEVELS; level++)
    beaten |= (career->beaten[level] > 0) << level;
  g_task_return_int (task, beaten);
}

static void
mark_beaten (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MrPlayerPage) self = user_data;
  gssize beaten = g_task_propagate_int (G_TASK (result), NULL);

  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    g_object_set (self->characters[level], "beaten", (beaten >> level & 1) != 0, NULL);
}

MrPage *
mr_player_page_new (MrSeatChoice *seat, const char *person)
{
  MrPlayerPage *self = g_object_new (MR_TYPE_PLAYER_PAGE, NULL);

  self->seat = g_object_ref (seat);
  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    add_card (self, level);
  mr_widget_wrap_labels (GTK_WIDGET (self->cards));
  if (person != NULL)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, mark_beaten, g_object_ref (self));

      g_task_set_task_data (task, g_strdup (person), g_free);
      g_task_run_in_thread (task, find_beaten);
    }
  return MR_PAGE (self);
}
