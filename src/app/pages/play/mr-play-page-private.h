#pragma once

#include "mr-play-area.h"
#include "mr-play-page.h"
#include "mr-pool.h"
#include "mr-seat-bar.h"

G_BEGIN_DECLS

struct _MrPlayPage
{
  MrPage parent_instance;

  MrSession *session;
  GListStore *seats; /* of MrSeatItem */

  MrSeatBar *seat_bar;
  MrPool *pool;
  MrPlayArea *area;
  MrBoard *board;
  GtkMenuButton *log_button;
  GtkMenuButton *reaction_button;
  GtkMenuButton *guests_button;
  GtkWidget *pause_button;
  GtkLabel *unsaved_label;

  /* What is laid over the table. */
  AdwBin *start_card;
  AdwBin *score_card;
  GtkWidget *cover;
  GtkWidget *cover_button;
  GtkWidget *absence_card;
  GtkLabel *absence_label;
  GtkWidget *absence_buttons;

  /* What stands in for the turn's buttons. */
  GtkWidget *no_buttons;
  GtkWidget *end_buttons;
  GtkToggleButton *table_button;
  GtkButton *onward_button;

  GSignalGroup *autosaver;
  gboolean wide;
  gboolean saw_a_turn; /* of this round, so that its end is news */
  guint flight_source; /* while tiles that someone drew are on their way */
  guint waited_for;    /* a bit for each absent seat that the host has chosen to wait for */

  /* For telling a player in another window that their turn has come. */
  MrLink *link;
  guint notifier_watch;
  gboolean can_notify;
  guint notified_turn;
};

/* mr-play-page.c */
void mr_play_page_update_seats (MrPlayPage *self);
void mr_play_page_focus (MrPlayPage *self);

/* mr-play-page-table.c */
void mr_play_page_follow_turns (MrPlayPage *self);
void mr_play_page_greet_viewer (MrPlayPage *self);

/* mr-play-page-guests.c */
void mr_play_page_install_guest_actions (GtkWidgetClass *widget_class);
void mr_play_page_follow_guests (MrPlayPage *self);
void mr_play_page_forget_guests (MrPlayPage *self);

G_END_DECLS
