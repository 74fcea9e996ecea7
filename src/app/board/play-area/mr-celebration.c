#include "mr-celebration.h"

#include "mr-palette.h"
#include "mr-widgets.h"

#include <math.h>

#define DURATION_MS 3000
#define N_FLAKES 140

/* Lengths are in heights of the widget, and times in seconds. */
#define GRAVITY 1.1
#define AIR_DRAG 2.1

struct _MrCelebration
{
  GtkWidget parent_instance;

  GtkWidget *headline;
  AdwAnimation *animation;
  GtkEventController *skipper; /* on the window, while this shows */
  guint still_source;
};

G_DEFINE_FINAL_TYPE (MrCelebration, mr_celebration, GTK_TYPE_WIDGET)

/* A steady number from 0 to 1 for each trait of each flake, so that flakes need no state. */
static double
get_trait (guint flake, guint trait)
{
  double noise = sin (flake * 12.9898 + trait * 78.233) * 43758.5453;

  return noise - floor (noise);
}

/* Flakes are shot up from the two lower corners, are slowed by the air, and flutter down. */
static void
snapshot_flake (GtkSnapshot *snapshot, guint flake, double progress, double width, double height)
{
  static const guint32 colors[] = { 0xf5404f, 0x3d9bff, 0xffa62b, 0xffd75e, 0xfff6e0 };
  double time = progress * DURATION_MS / 1000 - 0.45 * get_trait (flake, 0);
  double reach = (1 - exp (-AIR_DRAG * time)) / AIR_DRAG;
  double across = (0.1 + 1.5 * get_trait (flake, 1)) * reach + 0.012 * sin (time * 5 + flake);
  double up = (1.5 + 1.9 * get_trait (flake, 2)) * reach - GRAVITY * (time - reach) / AIR_DRAG;
  double size = MIN (width, height) * (0.014 + 0.014 * get_trait (flake, 3));
  double tall = size * (0.15 + fabs (cos (time * (3 + 6 * get_trait (flake, 4)))));
  GdkRGBA color =
      mr_color_to_rgba (colors[flake % G_N_ELEMENTS (colors)], CLAMP ((1 - progress) * 5, 0, 1));

  if (time < 0)
    return;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width * (flake % 2 ? 1 - across : across),
                                                          height * (1 - up)));
  gtk_snapshot_rotate (snapshot, (float) (360 * (get_trait (flake, 5) - 0.5) * (time + 1)));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (-size / 2, -tall / 2, size, tall));
  gtk_snapshot_restore (snapshot);
}

/* The headline springs up, stays, and fades. */
static void
snapshot_headline (MrCelebration *self, GtkSnapshot *snapshot, double progress)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float x = (float) gtk_widget_get_width (widget) / 2;
  float y = (float) gtk_widget_get_height (widget) / 2;
  float scale = (float) adw_easing_ease (ADW_EASE_OUT_BACK, CLAMP (progress * 7, 0.01, 1));

  gtk_snapshot_push_opacity (snapshot, CLAMP ((1 - progress) * 8, 0, 1));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-x, -y));
  gtk_widget_snapshot_child (widget, self->headline, snapshot);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
mr_celebration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrCelebration *self = MR_CELEBRATION (widget);
  double progress = adw_animation_get_value (self->animation);

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    {
      gtk_widget_snapshot_child (widget, self->headline, snapshot);
      return;
    }
  for (guint flake = 0; flake < N_FLAKES; flake++)
    snapshot_flake (snapshot, flake, progress, gtk_widget_get_width (widget),
                    gtk_widget_get_height (widget));
  snapshot_headline (self, snapshot, progress);
}

static gboolean
on_window_event (MrCelebration *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    mr_celebration_stop (self);
  return GDK_EVENT_PROPAGATE;
}

static void
mr_celebration_root (GtkWidget *widget)
{
  MrCelebration *self = MR_CELEBRATION (widget);

  GTK_WIDGET_CLASS (mr_celebration_parent_class)->root (widget);
  self->skipper = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->skipper, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->skipper, "event", G_CALLBACK (on_window_event), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->skipper);
}

static void
mr_celebration_unroot (GtkWidget *widget)
{
  MrCelebration *self = MR_CELEBRATION (widget);

  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&self->skipper));
  GTK_WIDGET_CLASS (mr_celebration_parent_class)->unroot (widget);
}

static void
mr_celebration_dispose (GObject *object)
{
  MrCelebration *self = MR_CELEBRATION (object);

  g_clear_handle_id (&self->still_source, g_source_remove);
  g_clear_object (&self->animation);
  g_clear_pointer (&self->headline, gtk_widget_unparent);
  G_OBJECT_CLASS (mr_celebration_parent_class)->dispose (object);
}

static void
mr_celebration_class_init (MrCelebrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mr_celebration_dispose;
  widget_class->snapshot = mr_celebration_snapshot;
  widget_class->root = mr_celebration_root;
  widget_class->unroot = mr_celebration_unroot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "celebration");
}

static void
redraw (double progress, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
mr_celebration_init (MrCelebration *self)
{
  self->headline = mr_label_new (NULL, "title-1");
  g_object_set (self->headline, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "halign",
                GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent (self->headline, GTK_WIDGET (self));
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, DURATION_MS, adw_callback_animation_target_new (redraw, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (mr_celebration_stop), self);
  g_object_set (self, "visible", FALSE, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

static void
on_still_over (gpointer user_data)
{
  MrCelebration *self = user_data;

  self->still_source = 0;
  mr_celebration_stop (self);
}

void
mr_celebration_start (MrCelebration *self, const char *headline)
{
  mr_celebration_stop (self);
  gtk_label_set_text (GTK_LABEL (self->headline), headline);
  gtk_widget_set_visible (self->headline, headline != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (mr_look_get_values ()->animate)
    adw_animation_play (self->animation);
  else
    self->still_source = g_timeout_add_once (DURATION_MS, on_still_over, self);
}

void
mr_celebration_stop (MrCelebration *self)
{
  g_clear_handle_id (&self->still_source, g_source_remove);
  adw_animation_reset (self->animation);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
