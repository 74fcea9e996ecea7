#include "config.h"

#include "mr-seat-list.h"

#include "mr-level.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 24

/* A seat's choices are a person, and then the levels in order. */
#define CHOICE_PERSON 0
#define CHOICE_FOR_LEVEL(level) ((level) + 1)

typedef struct
{
  GtkWidget *row;
  GtkEntry *name;
  GtkDropDown *choice;
  GtkWidget *remove_button;
} Seat;

struct _MrSeatList
{
  AdwPreferencesGroup parent_instance;

  Seat seats[MR_MAX_SEATS];
  guint n_seats;
  guint max_seats;
  GtkWidget *add_button;
};

G_DEFINE_FINAL_TYPE (MrSeatList, mr_seat_list, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

void
mr_seat_list_get_lineup (MrSeatList *self, MrLineup *lineup)
{
  lineup->n_seats = self->n_seats;
  for (guint i = 0; i < self->n_seats; i++)
    {
      guint choice = gtk_drop_down_get_selected (self->seats[i].choice);

      lineup->names[i] = gtk_editable_get_text (GTK_EDITABLE (self->seats[i].name));
      lineup->levels[i] = choice == CHOICE_PERSON ? NULL : mr_level_get_name (choice - 1);
    }
}

static void
update_rows (MrSeatList *self)
{
  MrLineup lineup;

  mr_seat_list_get_lineup (self, &lineup);
  for (guint i = 0; i < self->n_seats; i++)
    {
      Seat *seat = &self->seats[i];
      guint choice = gtk_drop_down_get_selected (seat->choice);
      g_autofree char *name = mr_lineup_dup_default_name (&lineup, i);
      g_autofree char *place = g_strdup_printf (_ ("Seat %u"), i + 1);

      gtk_entry_set_placeholder_text (seat->name, name);
      gtk_widget_set_tooltip_text (GTK_WIDGET (seat->choice),
                                   choice == CHOICE_PERSON ? NULL
                                                           : mr_level_get_description (choice - 1));
      gtk_widget_set_sensitive (seat->remove_button, self->n_seats > MR_MIN_SEATS);
      mr_widget_set_label (seat->row, place);
      /* The button inside takes the focus, and has no name of its own. */
      mr_widget_set_label (
          gtk_widget_get_first_child (GTK_WIDGET (seat->choice)),
          gtk_string_object_get_string (gtk_drop_down_get_selected_item (seat->choice)));
    }
  gtk_widget_set_sensitive (self->add_button, self->n_seats < self->max_seats);
}

static void
on_changed (MrSeatList *self)
{
  update_rows (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
remove_seat (MrSeatList *self, GtkWidget *button)
{
  guint index = 0;

  while (self->seats[index].remove_button != button)
    index++;
  gtk_widget_grab_focus (GTK_WIDGET (self->seats[index > 0 ? index - 1 : 1].choice));
  adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->seats[index].row);
  self->n_seats--;
  memmove (&self->seats[index], &self->seats[index + 1], (self->n_seats - index) * sizeof (Seat));
  on_changed (self);
}

static GtkDropDown *
new_choice (guint selected)
{
  const char *titles[CHOICE_FOR_LEVEL (MR_N_OPPONENT_LEVELS) + 1] = { _ ("Person") };
  GtkDropDown *choice;

  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    titles[CHOICE_FOR_LEVEL (level)] = mr_level_get_title (level);
  choice = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (titles));
  gtk_drop_down_set_selected (choice, selected);
  gtk_widget_set_size_request (GTK_WIDGET (choice), 116, -1);
  mr_widget_set_label (GTK_WIDGET (choice), _ ("Played By"));
  return choice;
}

static void
add_seat (MrSeatList *self, const char *name, guint choice)
{
  Seat *seat = &self->seats[self->n_seats++];
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 6, "margin-end", 6,
                              "margin-top", 6, "margin-bottom", 6, NULL);

  seat->name = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_NAME_LENGTH, "text", name, "hexpand",
                             TRUE, "width-chars", 6, "activates-default", TRUE, "input-purpose",
                             GTK_INPUT_PURPOSE_NAME, "truncate-multiline", TRUE, NULL);
  mr_widget_set_label (GTK_WIDGET (seat->name), _ ("Name"));
  seat->choice = new_choice (choice);
  seat->remove_button = mr_icon_button_new ("list-remove-symbolic", _ ("Remove Player"), NULL);
  gtk_widget_add_css_class (seat->remove_button, "flat");
  gtk_box_append (box, GTK_WIDGET (seat->name));
  gtk_box_append (box, GTK_WIDGET (seat->choice));
  gtk_box_append (box, seat->remove_button);
  seat->row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "focusable", FALSE,
                            "child", box, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), seat->row);

  g_signal_connect_swapped (seat->name, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (seat->choice, "notify::selected", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (seat->remove_button, "clicked", G_CALLBACK (remove_seat), self);
}

/* Another player is most likely of the same kind as the last. */
static void
add_another_seat (MrSeatList *self)
{
  add_seat (self, "", gtk_drop_down_get_selected (self->seats[self->n_seats - 1].choice));
  gtk_widget_grab_focus (GTK_WIDGET (self->seats[self->n_seats - 1].name));
  on_changed (self);
}

static void
recall_seats (MrSeatList *self)
{
  g_autoptr (GVariantIter) seats = NULL;
  const char *name;
  const char *level_name;

  g_settings_get (mr_get_settings (), "seats", "a(ss)", &seats);
  while (self->n_seats < MR_MAX_SEATS && g_variant_iter_next (seats, "(&s&s)", &name, &level_name))
    {
      MrLevel level;

      add_seat (self, name,
                mr_level_parse (level_name, MR_N_OPPONENT_LEVELS, &level, NULL)
                    ? CHOICE_FOR_LEVEL (level)
                    : CHOICE_PERSON);
    }
  if (self->n_seats == 0)
    add_seat (self, "", CHOICE_PERSON);
  if (self->n_seats == 1)
    add_seat (self, "", CHOICE_FOR_LEVEL (MR_LEVEL_DEFAULT));
}

void
mr_seat_list_remember (MrSeatList *self)
{
  GVariantBuilder seats = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  MrLineup lineup;

  mr_seat_list_get_lineup (self, &lineup);
  for (guint i = 0; i < lineup.n_seats; i++)
    g_variant_builder_add (&seats, "(ss)", lineup.names[i],
                           lineup.levels[i] != NULL ? lineup.levels[i] : "");
  g_settings_set_value (mr_get_settings (), "seats", g_variant_builder_end (&seats));
}

void
mr_seat_list_set_max_seats (MrSeatList *self, guint max_seats)
{
  self->max_seats = max_seats;
  update_rows (self);
}

static void
mr_seat_list_class_init (MrSeatListClass *klass)
{
  changed_signal = g_signal_new ("changed", MR_TYPE_SEAT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mr_seat_list_init (MrSeatList *self)
{
  self->add_button = mr_icon_button_new ("list-add-symbolic", _ ("Add Player"), NULL);
  gtk_widget_add_css_class (self->add_button, "flat");
  g_signal_connect_swapped (self->add_button, "clicked", G_CALLBACK (add_another_seat), self);
  g_object_set (self, "title", _ ("Players"), "header-suffix", self->add_button, NULL);
  recall_seats (self);
  update_rows (self);
}

GtkWidget *
mr_seat_list_new (void)
{
  return g_object_new (MR_TYPE_SEAT_LIST, NULL);
}
