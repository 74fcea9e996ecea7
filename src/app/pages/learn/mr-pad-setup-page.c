#include "config.h"

#include "mr-house-rules.h"
#include "mr-names-form.h"
#include "mr-pad-page.h"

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
  MrScorePad *pad = accepted && mr_learn_is_on_top (page) ? make_pad (self, &error) : NULL;

  mr_learn_report_unsaved (page, error);
  if (pad == NULL)
    return;
  mr_pad_page_commit (self->owner, pad);
  mr_window_pop (mr_window_from_widget (page));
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

  if (!mr_learn_is_on_top (widget))
    return;
  if (self->anew && has_rounds (mr_pad_page_get_pad (self->owner)))
    mr_dialog_ask (widget, &question, on_confirmed, NULL, NULL);
  else
    on_confirmed (widget, TRUE, NULL);
}

static void
mr_pad_setup_page_class_init (MrPadSetupPageClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "setup.save", NULL, save);
}

static void
mr_pad_setup_page_init (MrPadSetupPage *self)
{
  adw_header_bar_pack_end (mr_page_get_header_bar (MR_PAGE (self)),
                           mr_button_new (_ ("_Save"), "setup.save", "suggested-action"));
}

static void
fill_in (MrPadSetupPage *self, const MrScorePad *pad)
{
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
  GtkBox *form = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkWidget *length = mr_learn_list_new ();
  const char *open_ended = _ ("0 for no limit");

  self->owner = owner;
  self->anew = anew;
  self->names =
      mr_names_form_new (pad != NULL ? mr_score_pad_get_n_seats (pad) : MR_SHEET_USUAL_SEATS);
  self->rounds = mr_learn_add_spin (length, _ ("Rounds"), open_ended, 0, MR_SHEET_MAX_ROWS);
  self->target =
      mr_learn_add_spin (length, _ ("Target Score"), open_ended, 0, MR_SCORE_PAD_MAX_TARGET);
  self->chooser = MR_RULES_CHOOSER (mr_rules_chooser_new ());
  if (pad != NULL)
    fill_in (self, pad);

  gtk_box_append (form, GTK_WIDGET (self->names));
  gtk_box_append (form, length);
  gtk_box_append (form, GTK_WIDGET (self->chooser));
  mr_page_set_title (MR_PAGE (self), anew ? _ ("New Score Pad") : _ ("Players and Rules"));
  mr_page_set_content (MR_PAGE (self), mr_column_new (GTK_WIDGET (form), MR_LEARN_WIDTH));
  return MR_PAGE (self);
}
