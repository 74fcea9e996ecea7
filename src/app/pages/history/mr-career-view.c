#include "config.h"

#include "mr-avatar.h"
#include "mr-history-private.h"
#include "mr-portrait.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MrCareerView
{
  GtkBox parent_instance;

  const MrCareer *career;
  MrUnrated unrated_reasons[MR_N_UNRATED];

  GtkWidget *summary;
  MrPortrait *portrait;
  GtkLabel *name;
  GtkLabel *rating;
  GtkLabel *standing;
  GtkLabel *tally;
  GtkFlowBox *characters;
  GtkWidget *history;
  AdwBin *chart;
  GtkWidget *unrated;
  MrLongList *reasons;
};

G_DEFINE_FINAL_TYPE (MrCareerView, mr_career_view, GTK_TYPE_BOX)

static GtkWidget *
make_badge (gpointer view, guint level)
{
  const MrCareer *career = MR_CAREER_VIEW (view)->career;
  guint met = career->met[level];
  guint beaten = career->beaten[level];
  g_autoptr (GtkBuilder) badge = mr_row_builder_new ("character-badge");
  GtkWidget *row = mr_row_builder_get (badge, "row");
  g_autofree char *wins = met > 0 ? mr_history_tell_wins (beaten, met) : g_strdup ("–");
  g_autofree char *sentence = met == 0
                                  ? g_strdup (_ ("You have not met yet."))
                                  : g_strdup_printf (ngettext ("You won %1$u of %2$u round.",
                                                               "You won %1$u of %2$u rounds.", met),
                                                     beaten, met);
  g_autofree char *tooltip = g_strjoin ("\n", mr_level_get_full_name (level), sentence, NULL);

  mr_portrait_set_id (mr_row_builder_get (badge, "portrait"), mr_level_get_name (level));
  mr_row_builder_set_text (badge, "name", mr_level_get_character_name (level));
  mr_row_builder_set_text (badge, "wins", wins);
  gtk_widget_set_visible (mr_row_builder_get (badge, "tick"), beaten > 0);
  mr_widget_set_css_class (row, "won", beaten > 0);
  gtk_widget_set_tooltip_text (row, tooltip);
  return mr_row_builder_finish (badge, mr_level_get_full_name (level), sentence);
}

static GtkWidget *
make_reason_row (gpointer view, guint index)
{
  MrCareerView *self = view;
  MrUnrated reason = self->unrated_reasons[index];
  guint n_rounds = self->career->n_rounds[reason];
  g_autofree char *rounds =
      g_strdup_printf (ngettext ("%u round", "%u rounds", n_rounds), n_rounds);

  return mr_row_new (rounds, mr_history_get_reason (reason));
}

static char *
tell_standing (const MrCareer *career)
{
  const char *rival = mr_level_get_full_name (mr_rating_get_nearest_rung (&career->rating));

  if (career->values->len == 0)
    return g_strdup (_ ("Play a round against a character, without hints, to get a rating."));
  if (mr_rating_is_provisional (&career->rating))
    /* Translators: %s is a character, such as "Hazel the Squirrel". */
    return g_strdup_printf (_ ("It is early days, but so far you play about as well as %s."),
                            rival);
  /* Translators: %s is a character, such as "Hazel the Squirrel". */
  return g_strdup_printf (_ ("You play about as well as %s."), rival);
}

static void
show_summary (MrCareerView *self, const MrCareer *career)
{
  g_autofree char *name = mr_history_tell_name (career->name);
  g_autofree char *rating =
      career->values->len > 0
          /* Translators: a player's strength as a number, as in chess. */
          ? g_strdup_printf (_ ("Rating %d"), (int) lround (career->rating.value))
          : g_strdup (_ ("Not Rated Yet"));
  g_autofree char *standing = tell_standing (career);
  g_autofree char *label = g_strjoin (" · ", name, rating, NULL);

  mr_portrait_set_id (self->portrait, mr_portrait_choose (NULL, career->avatar, career->name));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->rating, rating);
  gtk_label_set_text (self->standing, standing);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->summary), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, standing, -1);
}

void
mr_career_view_show (MrCareerView *self, const MrCareer *career)
{
  guint n_beaten = 0;
  guint n_reasons = 0;

  self->career = career;
  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    n_beaten += career->beaten[level] > 0;
  for (MrUnrated reason = MR_RATED + 1; reason < MR_N_UNRATED; reason++)
    if (career->n_rounds[reason] > 0)
      self->unrated_reasons[n_reasons++] = reason;

  g_autofree char *tally =
      g_strdup_printf (_ ("Characters beaten: %1$u of %2$u"), n_beaten, MR_N_OPPONENT_LEVELS);

  show_summary (self, career);
  gtk_label_set_text (self->tally, tally);
  mr_history_bind_flow (self->characters, MR_N_OPPONENT_LEVELS, make_badge, self);
  gtk_widget_set_visible (self->history, career->values->len > 0);
  adw_bin_set_child (self->chart, mr_chart_new_for_rating (career));
  gtk_widget_set_visible (self->unrated, n_reasons > 0);
  mr_long_list_bind (self->reasons, 0, n_reasons, make_reason_row, self);
}

static void
mr_career_view_class_init (MrCareerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  mr_history_set_template (klass, MR_HISTORY_RESOURCE ("mr-career-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, summary);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, portrait);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, name);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, rating);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, standing);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, tally);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, characters);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, history);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, chart);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, unrated);
  gtk_widget_class_bind_template_child (widget_class, MrCareerView, reasons);
}

static void
mr_career_view_init (MrCareerView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
