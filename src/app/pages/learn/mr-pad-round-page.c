#include "config.h"

#include "mr-announce.h"
#include "mr-keypad.h"
#include "mr-pad-page.h"
#include "mr-words.h"

#include <glib/gi18n.h>

typedef struct
{
  MrTileField *rack;
  GtkCheckButton *unopened;
  GtkLabel *score;
} Seat;

G_DECLARE_FINAL_TYPE (MrPadRoundPage, mr_pad_round_page, MR, PAD_ROUND_PAGE, MrPage)

struct _MrPadRoundPage
{
  MrPage parent_instance;

  MrPadPage *owner; /* lies below this page, so outlives it */
  MrScorePad *pad;
  guint index;
  guint n_seats;
  Seat seats[MR_MAX_SEATS];
  GtkWidget *starter_list;
  AdwComboRow *starter;
  GtkLabel *status;
  GtkBox *racks;
  GtkWidget *delete_button;
  MrKeypad *keypad;
};

G_DEFINE_FINAL_TYPE (MrPadRoundPage, mr_pad_round_page, MR_TYPE_PAGE)

static MrPadEntry
get_entry (MrPadRoundPage *self)
{
  MrPadEntry entry = { .starter = adw_combo_row_get_selected (self->starter) };

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      entry.racks[seat] = mr_tile_field_get_text (self->seats[seat].rack);
      entry.unopened[seat] = gtk_check_button_get_active (self->seats[seat].unopened);
    }
  return entry;
}

static void
show_status (MrPadRoundPage *self, const char *text, gboolean refused)
{
  gtk_label_set_text (self->status, text);
  mr_widget_set_css_class (GTK_WIDGET (self->status), "error", refused);
  mr_widget_set_css_class (GTK_WIDGET (self->status), "dim-label", !refused);
}

static void
update (MrPadRoundPage *self)
{
  MrPadEntry entry = get_entry (self);
  MrResult result;
  gboolean scored = mr_score_pad_preview (self->pad, &entry, &result, NULL);
  gboolean blocked = scored && result.blocked;

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      g_autofree char *score = scored ? mr_format_score (result.scores[seat]) : NULL;

      gtk_label_set_text (self->seats[seat].score, scored ? score : "");
    }
  /* Who started matters only to the odd points of a blocked round. */
  gtk_widget_set_visible (self->starter_list, blocked);
  show_status (
      self,
      blocked ? _ ("Nobody went out, so this is a blocked round.")
              /* Translators: the tiles' colours may be left out. J is a joker in every language. */
              : _ ("Enter what is left on each rack. Numbers and J will do, or just the total."),
      FALSE);
}

static void
finish (MrPadRoundPage *self)
{
  mr_pad_page_commit (self->owner, self->pad);
  mr_navigator_pop (GTK_WIDGET (self));
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrPadRoundPage *self = MR_PAD_ROUND_PAGE (widget);
  MrPadEntry entry = get_entry (self);
  g_autoptr (GError) error = NULL;

  if (!mr_navigator_is_on_top (widget))
    return;
  if (mr_score_pad_set_round (self->pad, self->index, &entry, &error))
    {
      finish (self);
      return;
    }
  show_status (self, error->message, TRUE);
  mr_announce (widget, error->message, TRUE);
}

static void
on_delete_answered (GtkWidget *page, gboolean accepted, gpointer user_data)
{
  MrPadRoundPage *self = MR_PAD_ROUND_PAGE (page);

  if (!accepted || !mr_navigator_is_on_top (page))
    return;
  mr_score_pad_remove_round (self->pad, self->index);
  finish (self);
}

static void
ask_to_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MrQuestion question = { .heading = _ ("Delete This Round?"),
                                .accept = _ ("_Delete"),
                                .destructive = TRUE };

  mr_dialog_ask (widget, &question, on_delete_answered, NULL, NULL);
}

static void
mr_pad_round_page_class_init (MrPadRoundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "round.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "round.delete", NULL, ask_to_delete);

  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_KEYPAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-pad-round-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, racks);
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, starter_list);
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, starter);
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, delete_button);
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, status);
  gtk_widget_class_bind_template_child (widget_class, MrPadRoundPage, keypad);
}

static void
mr_pad_round_page_init (MrPadRoundPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_entered (MrPadRoundPage *self, MrTileField *rack)
{
  for (guint seat = 1; seat < self->n_seats; seat++)
    if (self->seats[seat - 1].rack == rack)
      {
        gtk_widget_grab_focus (GTK_WIDGET (self->seats[seat].rack));
        return;
      }
  gtk_widget_activate_action (GTK_WIDGET (self), "round.save", NULL);
}

static GtkWidget *
new_seat (MrPadRoundPage *self, guint index, const MrPadEntry *entry)
{
  g_autofree char *name = mr_score_pad_dup_label (self->pad, index);
  Seat *seat = &self->seats[index];

  seat->rack =
      g_object_new (MR_TYPE_TILE_FIELD, "title", name, "placeholder", _ ("Went out"), NULL);
  seat->unopened = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("Never opened")));
  seat->score = g_object_new (GTK_TYPE_LABEL, "width-chars", 4, "xalign", 1.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (seat->score), "heading");
  mr_tile_field_add_suffix (seat->rack, GTK_WIDGET (seat->unopened));
  mr_tile_field_add_suffix (seat->rack, GTK_WIDGET (seat->score));
  if (entry != NULL)
    {
      mr_tile_field_set_text (seat->rack, entry->racks[index]);
      gtk_check_button_set_active (seat->unopened, entry->unopened[index]);
    }
  g_signal_connect_object (seat->rack, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (seat->rack, "entered", G_CALLBACK (on_entered), self);
  g_signal_connect_object (seat->unopened, "toggled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (seat->rack);
}

static void
list_starters (MrPadRoundPage *self, const MrPadEntry *entry)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint seat = 0; seat < self->n_seats; seat++)
    gtk_string_list_take (names, mr_score_pad_dup_label (self->pad, seat));
  adw_combo_row_set_model (self->starter, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->starter, entry != NULL ? entry->starter : 0);
  g_signal_connect_object (self->starter, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

MrPage *
mr_pad_round_page_new (MrPadPage *owner, guint index)
{
  MrPadRoundPage *self = g_object_new (mr_pad_round_page_get_type (), NULL);
  MrScorePad *pad = mr_pad_page_get_pad (owner);
  const MrPadEntry *entry =
      index < mr_score_pad_get_n_rounds (pad) ? mr_score_pad_get_entry (pad, index) : NULL;
  g_autofree char *title = g_strdup_printf (_ ("Round %u"), index + 1);

  self->owner = owner;
  self->pad = pad;
  self->index = index;
  self->n_seats = mr_score_pad_get_n_seats (pad);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      gtk_box_append (self->racks, new_seat (self, seat, entry));
      mr_keypad_add_field (self->keypad, self->seats[seat].rack, FALSE);
    }
  list_starters (self, entry);
  gtk_widget_set_visible (self->delete_button, entry != NULL);
  mr_page_set_title (MR_PAGE (self), title);
  update (self);
  return MR_PAGE (self);
}
