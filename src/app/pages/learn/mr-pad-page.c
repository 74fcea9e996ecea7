#include "config.h"

#include "mr-pad-page.h"
#include "mr-words.h"

#include "mr-house-rules.h"
#include "mr-user-file.h"

#include <glib/gi18n.h>

#define NUMBER_WIDTH 26

struct _MrPadPage
{
  MrPage parent_instance;

  GFile *file;
  MrScorePad *pad;
  GError *unreadable;
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (MrPadPage, mr_pad_page, MR_TYPE_PAGE)

static GtkWidget *
new_standing (const MrScorePad *pad, MrStandings *standings, guint seat)
{
  guint won = mr_standings_get_rounds_won (standings, seat);
  g_autofree char *name = mr_score_pad_dup_label (pad, seat);
  g_autofree char *wins = g_strdup_printf (ngettext ("%u round won", "%u rounds won", won), won);
  g_autofree char *total = mr_format_score (mr_standings_get_total (standings, seat));
  GtkWidget *row = mr_row_new (name, wins);
  GtkWidget *figure = gtk_label_new (total);

  if (mr_standings_get_over (standings) && mr_standings_get_leads (standings, seat))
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

static GtkWidget *
new_standings (const MrScorePad *pad)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrStandings) standings = mr_score_pad_dup_standings (pad, &error);

  if (standings == NULL)
    return mr_learn_notice_new (error->message);

  GtkWidget *list = mr_learn_list_new ();

  for (guint seat = 0; seat < mr_score_pad_get_n_seats (pad); seat++)
    gtk_list_box_append (GTK_LIST_BOX (list), new_standing (pad, standings, seat));
  return list;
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
new_round_line (const MrScorePad *pad, guint index)
{
  const MrResult *result = mr_score_pad_get_result (pad, index);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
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
new_table (const MrScorePad *pad)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  gtk_box_append (box, new_standings (pad));
  gtk_box_append (box, mr_learn_pill_new (_ ("Add Round"), "pad.add", TRUE));
  if (mr_score_pad_get_n_rounds (pad) > 0)
    {
      GtkWidget *rounds = mr_learn_list_new ();
      GtkWidget *hint = mr_label_new (_ ("Choose a round to correct it."), "dim-label");

      gtk_list_box_append (GTK_LIST_BOX (rounds), new_names_line (pad));
      for (guint i = 0; i < mr_score_pad_get_n_rounds (pad); i++)
        gtk_list_box_append (GTK_LIST_BOX (rounds), new_round_line (pad, i));
      gtk_label_set_xalign (GTK_LABEL (hint), 0.5F);
      gtk_box_append (box, rounds);
      gtk_box_append (box, hint);
    }
  return mr_column_new (GTK_WIDGET (box), MR_LEARN_WIDTH);
}

static GtkWidget *
new_content (MrPadPage *self)
{
  if (self->pad != NULL)
    return new_table (self->pad);
  if (self->unreadable == NULL)
    return mr_learn_status_new ("accessories-calculator-symbolic", _ ("Score Pad"),
                                _ ("Enter the racks, and the rules do the sums"),
                                mr_learn_pill_new (_ ("New Score Pad"), "pad.new", TRUE));

  g_autofree char *text = mr_user_file_explain (self->file, self->unreadable);

  return mr_learn_status_new ("dialog-warning-symbolic", _ ("Not Available"), text,
                              mr_learn_pill_new (_ ("Start Again"), "pad.new", FALSE));
}

static void
update (MrPadPage *self)
{
  if (self->pad != NULL)
    mr_learn_name_rules (MR_PAGE (self),
                         mr_referee_get_rules (mr_score_pad_get_referee (self->pad)));
  gtk_widget_set_visible (self->menu, self->pad != NULL);
  mr_page_set_content (MR_PAGE (self), new_content (self));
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
}

static void
mr_pad_page_init (MrPadPage *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Score Sheet"), "pad.sheet");
  g_menu_append (menu, _ ("Players and Rules"), "pad.change");
  g_menu_append (menu, _ ("New Score Pad"), "pad.new");
  self->menu = mr_learn_add_menu (MR_PAGE (self), menu);
  self->file = mr_user_file_new ("score-pad.json");
  mr_page_set_title (MR_PAGE (self), _ ("Score Pad"));
  load (self);
}

MrPage *
mr_pad_page_new (void)
{
  return g_object_new (MR_TYPE_PAD_PAGE, NULL);
}
