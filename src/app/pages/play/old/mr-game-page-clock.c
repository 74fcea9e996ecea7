/* The countdown in the header bar, which is also the pause button. */

#include "config.h"

#include "mr-announce.h"
#include "mr-game-page-private.h"
#include "mr-sound.h"
#include "mr-widgets.h"

#include <glib/gi18n.h>

#define LOW_SECONDS 10
#define WARNING_SECONDS 30

/* So that being killed gives back no more time than this. */
#define SAVE_EVERY_SECONDS 2

static void
on_tick (MrGamePage *self)
{
  guint seconds = mr_clock_get_seconds_left (self->clock);
  g_autofree char *digits = g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  g_autofree char *sentence =
      g_strdup_printf (ngettext ("%u second left", "%u seconds left", seconds), seconds);

  gtk_label_set_text (self->clock_label, digits);
  mr_widget_set_css_class (self->clock_button, "low", seconds <= LOW_SECONDS);
  if (!mr_clock_get_running (self->clock) || seconds == 0)
    return;
  if (seconds == LOW_SECONDS)
    mr_sound_play (MR_SOUND_TIME_LOW);
  if (seconds == WARNING_SECONDS || seconds == LOW_SECONDS || seconds == LOW_SECONDS / 3)
    mr_announce (GTK_WIDGET (self), sentence, seconds <= LOW_SECONDS);
  if (seconds % SAVE_EVERY_SECONDS == 0)
    mr_autosaver_queue (self->autosaver);
}

void
mr_game_page_add_clock (MrGamePage *self)
{
  self->clock = mr_clock_new ();
  self->clock_label = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->clock_label), "numeric");

  self->clock_button =
      g_object_new (GTK_TYPE_BUTTON, "child", self->clock_label, "action-name", "game.pause",
                    "tooltip-text", _ ("Pause"), "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->clock_button, "clock");
  mr_widget_set_label (self->clock_button, _ ("Pause"));

  g_signal_connect_swapped (self->clock, "notify::seconds-left", G_CALLBACK (on_tick), self);
}
