#include "config.h"

#include "mr-pad-page.h"

#include "mr-pad-rows.h"
#include "mr-plugin-trust.h"
#include "mr-user-file.h"

#include <glib/gi18n.h>

struct _MrPadPage
{
  MrPage parent_instance;

  GFile *file;
  MrScorePad *pad;
  GError *unreadable;

  GtkWidget *welcome;
  AdwStatusPage *unreadable_page;
  GtkWidget *scores;
  GtkLabel *problem;
  GtkListBox *standings_list;
  GtkWidget *rounds_box;
  GtkListBox *rounds_list;
};

G_DEFINE_FINAL_TYPE (MrPadPage, mr_pad_page, MR_TYPE_PAGE)

static void
update (MrPadPage *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (self->scores, self->pad != NULL);
  gtk_widget_set_visible (self->welcome, self->pad == NULL && self->unreadable == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->unreadable_page),
                          self->pad == NULL && self->unreadable != NULL);
  if (self->unreadable != NULL)
    {
      g_autofree char *text = mr_user_file_explain (self->file, self->unreadable);
      g_autofree char *markup = g_markup_escape_text (text, -1);

      adw_status_page_set_description (self->unreadable_page, markup);
    }
  if (self->pad == NULL)
    return;

  mr_learn_name_rules (MR_PAGE (self), mr_referee_get_rules (mr_score_pad_get_referee (self->pad)));
  if (!mr_pad_list_standings (self->pad, self->standings_list, &error))
    gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->standings_list), error == NULL);
  mr_pad_list_rounds (self->pad, self->rounds_list);
  gtk_widget_set_visible (self->rounds_box, mr_score_pad_get_n_rounds (self->pad) > 0);
}

static void
load (MrPadPage *self)
{
  g_autoptr (JsonObject) object = NULL;

  g_clear_error (&self->unreadable);
  if (mr_user_file_load (self->file, &object, &self->unreadable) && object != NULL)
    self->pad = mr_score_pad_new_from_json (object, &self->unreadable);
  update (self);
}

static void ask_about_plugin (GtkWidget *page);

static void
on_trust_answered (GtkWidget *page, gboolean allowed, gpointer data)
{
  if (!allowed)
    return;
  load (MR_PAD_PAGE (page));
  ask_about_plugin (page);
}

static void
ask_about_plugin (GtkWidget *page)
{
  if (MR_PAD_PAGE (page)->unreadable != NULL)
    mr_plugin_trust_ask (page, MR_PAD_PAGE (page)->unreadable, on_trust_answered, NULL, NULL);
}

MrScorePad *
mr_pad_page_get_pad (MrPadPage *self)
{
  return self->pad;
}

void
mr_pad_page_commit (MrPadPage *self, MrScorePad *pad)
{
  g_autoptr (JsonObject) object = mr_score_pad_to_json (pad);
  g_autoptr (GError) error = NULL;

  if (pad != self->pad)
    g_clear_pointer (&self->pad, mr_score_pad_free);
  self->pad = pad;
  if (self->unreadable != NULL && mr_user_file_set_aside (self->file, &error))
    g_clear_error (&self->unreadable);
  if (self->unreadable == NULL)
    mr_user_file_save (self->file, object, &error);
  update (self);
  mr_learn_report_unsaved (GTK_WIDGET (self), error);
}

static void
edit_round (GtkWidget *widget, const char *action, GVariant *index)
{
  MrPadPage *self = MR_PAD_PAGE (widget);

  mr_learn_push (widget, mr_pad_round_page_new (self, index != NULL
                                                          ? g_variant_get_uint32 (index)
                                                          : mr_score_pad_get_n_rounds (self->pad)));
}

static void
set_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mr_learn_push (widget,
                 mr_pad_setup_page_new (MR_PAD_PAGE (widget), g_str_equal (action, "pad.new")));
}

static void
show_sheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  MrSheet *sheet = mr_score_pad_dup_sheet (MR_PAD_PAGE (widget)->pad, &error);

  if (sheet != NULL)
    mr_learn_push (widget, mr_sheet_page_new (sheet));
  else
    mr_dialog_tell (widget, _ ("Not Available"), error->message);
}

static void
mr_pad_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mr_pad_page_parent_class)->root (widget);
  ask_about_plugin (widget);
}

static void
mr_pad_page_finalize (GObject *object)
{
  MrPadPage *self = MR_PAD_PAGE (object);

  g_object_unref (self->file);
  g_clear_pointer (&self->pad, mr_score_pad_free);
  g_clear_error (&self->unreadable);
  G_OBJECT_CLASS (mr_pad_page_parent_class)->finalize (object);
}

static void
mr_pad_page_class_init (MrPadPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_pad_page_finalize;
  widget_class->root = mr_pad_page_root;
  gtk_widget_class_install_action (widget_class, "pad.add", NULL, edit_round);
  gtk_widget_class_install_action (widget_class, "pad.correct", "u", edit_round);
  gtk_widget_class_install_action (widget_class, "pad.new", NULL, set_up);
  gtk_widget_class_install_action (widget_class, "pad.change", NULL, set_up);
  gtk_widget_class_install_action (widget_class, "pad.sheet", NULL, show_sheet);

  g_type_ensure (MR_TYPE_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class, MR_LEARN_RESOURCE ("mr-pad-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, unreadable_page);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, scores);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, problem);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, standings_list);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, rounds_box);
  gtk_widget_class_bind_template_child (widget_class, MrPadPage, rounds_list);
}

static void
mr_pad_page_init (MrPadPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->file = mr_user_file_new ("score-pad.json");
  load (self);
}

MrPage *
mr_pad_page_new (void)
{
  return g_object_new (MR_TYPE_PAD_PAGE, NULL);
}
