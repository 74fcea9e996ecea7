#include "config.h"

#include "mr-names-form.h"
#include "mr-pad-page.h"
#include "mr-rules-chooser.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MrPadSetupPage, mr_pad_setup_page, MR, PAD_SETUP_PAGE, MrPage)

struct _MrPadSetupPage
{
  MrPage parent_instance;

  MrPadPage *owner; /* lies below this page, so outlives it */
  gboolean anew;
  MrNamesForm *names;
  GtkSpinButton *rounds;
  GtkSpinButton *target;
  MrRulesChooser *chooser;
};

G_DEFINE_FINAL_TYPE (MrPadSetupPage, mr_pad_setup_page, MR_TYPE_PAGE)

static gboolean
has_rounds (const MrScorePad *pad)
{
  return pad != NULL && mr_score_pad_get_n_rounds (pad) > 0;
}

/* A pad with rounds is changed in place, unless it is to be replaced. */
static MrScorePad *
make_pad (MrPadSetupPage *self, GError **error)
{
  g_autoptr (MrRules) rules = mr_rules_chooser_dup_rules (self->chooser, error);
  g_autoptr (MrReferee) referee = rules != NULL ? mr_referee_new (rules, error) : NULL;
  MrScorePad *pad = mr_pad_page_get_pad (self->owner);

  if (referee == NULL)
    return NULL;
  if (self->anew || !has_rounds (pad))
    pad = mr_score_pad_new (referee, mr_names_form_get_n_seats (self->names));
  else if (!mr_score_pad_set_referee (pad, referee, error))
    return NULL;

  for (guint seat = 0; seat < mr_score_pad_get_n_seats (pad); seat++)
    mr_score_pad_set_name (pad, seat, mr_names_form_get_name (self->names, seat));
  gtk_spin_button_update (self->rounds);
  gtk_spin_button_update (self->target);
  mr_score_pad_set_length (pad, gtk_spin_button_get_value_as_int (self->rounds),
                           gtk_spin_button_get_value_as_int (self->target));
  return pad;
}

static void
on_confirmed (GtkWidget *page, gboolean accepted, gpointer user_data)
{
  MrPadSetupPage *self = MR_PAD_SETUP_PAGE (page);
  g_autoptr (GError) error = NULL;
  MrScorePad *pad = accepted && mr_navigator_is_on_top (page) ? make_pad (self, &error) : NULL;

  mr_learn_report_unsaved (page, error);
  if (pad == NULL)
    return;
  mr_pad_page_commit (self->owner, pad);
  mr_navigator_pop (page);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPadSetupPage *self = MR_PAD_SETUP_PAGE (widget);
  const MrQuestion question = {
    .heading = _ ("Replace the Score Pad?"),
    .body = _ ("Its rounds will be lost."),
    .accept = _ ("_Replace"),
    .destructive = TRUE,
  };

  if (!mr_navigator_is_on_top (widget))
    return;
  if (self->anew && has_rounds (mr_pad_page_get_pad (self->owner)))
    mr_dialog_ask (widget, &question, on_confirmed, NULL, NULL);
  else
    on_confirmed (widget, TRUE, NULL);
}

static void
mr_pad_setup_page_class_init (MrPadSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "setup.save", NULL, save);

  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_NAMES_FORM);
  g_type_ensure (MR_TYPE_RULES_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-pad-setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPadSetupPage, names);
  gtk_widget_class_bind_template_child (widget_class, MrPadSetupPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, MrPadSetupPage, target);
  gtk_widget_class_bind_template_child (widget_class, MrPadSetupPage, chooser);
}

static void
mr_pad_setup_page_init (MrPadSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->rounds, 0, MR_SHEET_MAX_ROWS);
  gtk_spin_button_set_range (self->target, 0, MR_SCORE_PAD_MAX_TARGET);
}

static void
fill_in (MrPadSetupPage *self, const MrScorePad *pad)
{
  mr_names_form_set_n_seats (self->names, mr_score_pad_get_n_seats (pad));
  for (guint seat = 0; seat < mr_score_pad_get_n_seats (pad); seat++)
    mr_names_form_set_name (self->names, seat, mr_score_pad_get_name (pad, seat));
  gtk_spin_button_set_value (self->rounds, mr_score_pad_get_agreed_rounds (pad));
  gtk_spin_button_set_value (self->target, mr_score_pad_get_target (pad));
  mr_rules_chooser_set_rules (self->chooser, mr_referee_get_rules (mr_score_pad_get_referee (pad)));
  if (!self->anew && has_rounds (pad))
    mr_names_form_lock_seats (self->names);
}

MrPage *
mr_pad_setup_page_new (MrPadPage *owner, gboolean anew)
{
  MrPadSetupPage *self = g_object_new (mr_pad_setup_page_get_type (), NULL);
  const MrScorePad *pad = mr_pad_page_get_pad (owner);

  self->owner = owner;
  self->anew = anew;
  if (pad != NULL)
    fill_in (self, pad);
  mr_page_set_title (MR_PAGE (self), anew ? _ ("New Score Pad") : _ ("Players and Rules"));
  return MR_PAGE (self);
}
