#include "config.h"

#include "mr-seat-bar.h"

#include "mr-commentary.h"
#include "mr-level.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <glib/gi18n.h>

#define GAP 4
#define LEAST_CHIP_WIDTH 78
#define COMPACT_BELOW 150
#define WIDEST_CHIP 230

typedef struct
{
  GtkWidget *box;
  GtkWidget *top_line;
  GtkLabel *score;
  GtkLabel *count;
  GtkLabel *opening;
  GtkWidget *opened_icon;
} Chip;

struct _MrOldBar
{
  GtkWidget parent_instance;

  MrMatch *match;
  Chip chips[MR_MAX_SEATS];
  guint n_seats;
  gboolean compact;
  guint restyle_source;
};

G_DEFINE_FINAL_TYPE (MrOldBar, mr_old_bar, GTK_TYPE_WIDGET)

static void
describe_chip (MrOldBar *self, guint seat, int total)
{
  Chip *chip = &self->chips[seat];
  const char *level_name = mr_match_get_seat_level (self->match, seat);
  g_autofree char *score = g_strdup_printf (_ ("Score: %d"), total);
  MrLevel level;
  gboolean has_level = level_name != NULL && mr_level_parse (level_name, MR_N_LEVELS, &level, NULL);
  g_autofree char *summary =
      g_strjoin (", ", mr_match_get_seat_name (self->match, seat), gtk_label_get_text (chip->count),
                 gtk_label_get_text (chip->opening), score,
                 has_level ? mr_level_get_title (level) : NULL, NULL);

  mr_widget_set_label (chip->box, summary);
  gtk_widget_set_tooltip_text (chip->box, summary);
}

static void
update (MrOldBar *self)
{
  MrRound *round = mr_match_get_current_round (self->match);

  for (guint seat = 0; round != NULL && seat < self->n_seats; seat++)
    {
      const MrState *state = mr_round_get_state (round);
      Chip *chip = &self->chips[seat];
      guint n_tiles = state->racks[seat].len;
      int total = mr_standings_get_total (mr_match_get_standings (self->match), seat);
      g_autofree char *count = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
      g_autofree char *score = mr_format_score (total);

      gtk_label_set_text (chip->count, count);
      gtk_label_set_text (chip->score, score);
      /* Translators: whether a player has made their opening play. */
      gtk_label_set_text (chip->opening, state->opened[seat] ? _ ("Opened") : _ ("Not opened"));
      gtk_widget_set_visible (chip->opened_icon, state->opened[seat]);
      describe_chip (self, seat, total);
    }
}

static void
restyle (gpointer user_data)
{
  MrOldBar *self = user_data;

  self->restyle_source = 0;
  mr_widget_set_css_class (GTK_WIDGET (self), "compact", self->compact);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      Chip *chip = &self->chips[seat];

      gtk_orientable_set_orientation (GTK_ORIENTABLE (chip->top_line),
                                      self->compact ? GTK_ORIENTATION_VERTICAL
                                                    : GTK_ORIENTATION_HORIZONTAL);
      gtk_widget_set_visible (GTK_WIDGET (chip->opening), !self->compact);
    }
}

static int
measure_chips (MrOldBar *self, GtkOrientation orientation)
{
  int largest = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      int minimum;

      gtk_widget_measure (self->chips[seat].box, orientation, -1, &minimum, NULL, NULL, NULL);
      largest = MAX (largest, minimum);
    }
  return largest;
}

static int
count_rows (MrOldBar *self, int width)
{
  int least = MAX (LEAST_CHIP_WIDTH, measure_chips (self, GTK_ORIENTATION_HORIZONTAL));
  int columns = MAX (1, (width + GAP) / (least + GAP));

  return ((int) self->n_seats + columns - 1) / columns;
}

static GtkSizeRequestMode
mr_old_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mr_old_bar_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  MrOldBar *self = MR_OLD_BAR (widget);
  int rows =
      orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? count_rows (self, for_size) : 1;

  *minimum = *natural = rows * (measure_chips (self, orientation) + GAP) - GAP;
}

static void
mr_old_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MrOldBar *self = MR_OLD_BAR (widget);
  int rows = count_rows (self, width);
  int columns = ((int) self->n_seats + rows - 1) / rows;
  int widest = MAX (WIDEST_CHIP, measure_chips (self, GTK_ORIENTATION_HORIZONTAL));
  int chip_width = MIN (widest, (width + GAP) / columns - GAP);
  int chip_height = measure_chips (self, GTK_ORIENTATION_VERTICAL);
  int left = (width + GAP - columns * (chip_width + GAP)) / 2;
  gboolean compact = (width + GAP) / (int) self->n_seats < COMPACT_BELOW;

  for (int seat = 0; seat < (int) self->n_seats; seat++)
    {
      int column = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                       ? columns - 1 - seat % columns
                       : seat % columns;
      GtkAllocation place = { left + column * (chip_width + GAP),
                              seat / columns * (chip_height + GAP), chip_width, chip_height };

      gtk_widget_size_allocate (self->chips[seat].box, &place, -1);
    }

  /* The chips cannot change their contents in the middle of a layout. */
  if (compact != self->compact && self->restyle_source == 0)
    self->restyle_source = g_idle_add_once (restyle, self);
  self->compact = compact;
}

static void
mr_old_bar_dispose (GObject *object)
{
  MrOldBar *self = MR_OLD_BAR (object);

  g_clear_handle_id (&self->restyle_source, g_source_remove);
  g_clear_object (&self->match);
  mr_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mr_old_bar_parent_class)->dispose (object);
}

static void
mr_old_bar_class_init (MrOldBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_old_bar_dispose;
  widget_class->get_request_mode = mr_old_bar_get_request_mode;
  widget_class->measure = mr_old_bar_measure;
  widget_class->size_allocate = mr_old_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "seatbar");
}

static void
mr_old_bar_init (MrOldBar *self)
{
}

static GtkLabel *
add_label (GtkWidget *line, const char *css_class, PangoEllipsizeMode ellipsize, gboolean expand)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", ellipsize, "hexpand", expand, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (line), label);
  return GTK_LABEL (label);
}

static void
add_chip (MrOldBar *self, guint seat)
{
  Chip *chip = &self->chips[seat];
  GtkWidget *bottom_line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  chip->top_line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_label_set_text (add_label (chip->top_line, "heading", PANGO_ELLIPSIZE_MIDDLE, TRUE),
                      mr_match_get_seat_name (self->match, seat));
  chip->score = add_label (chip->top_line, "numeric", PANGO_ELLIPSIZE_NONE, FALSE);
  chip->count = add_label (bottom_line, "caption", PANGO_ELLIPSIZE_NONE, TRUE);
  gtk_widget_set_margin_end (GTK_WIDGET (chip->count), 4);
  chip->opened_icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (bottom_line), chip->opened_icon);
  chip->opening = add_label (bottom_line, "caption", PANGO_ELLIPSIZE_END, FALSE);

  chip->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_box_append (GTK_BOX (chip->box), chip->top_line);
  gtk_box_append (GTK_BOX (chip->box), bottom_line);
  gtk_widget_set_parent (chip->box, GTK_WIDGET (self));
}

GtkWidget *
mr_old_bar_new (MrMatch *match)
{
  static const char *const signals[] = { "round-started", "moved", "round-ended" };
  MrOldBar *self = g_object_new (MR_TYPE_OLD_BAR, NULL);

  self->match = g_object_ref (match);
  self->n_seats = mr_match_get_n_seats (match);
  for (guint seat = 0; seat < self->n_seats; seat++)
    add_chip (self, seat);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (match, signals[i], G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
mr_old_bar_set_seat_to_move (MrOldBar *self, guint seat)
{
  for (guint i = 0; i < self->n_seats; i++)
    mr_widget_set_css_class (self->chips[i].box, "to-move", i == seat);
}
