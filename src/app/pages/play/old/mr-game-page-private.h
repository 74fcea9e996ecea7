#pragma once

#include "mr-clock.h"
#include "mr-game-page.h"
#include "mr-play-area.h"
#include "mr-player.h"
#include "mr-seat-bar.h"

G_BEGIN_DECLS

typedef enum
{
  MR_PHASE_PERSON,    /* a person's turn, perhaps still behind the curtain */
  MR_PHASE_COMPUTER,  /* a computer is deciding */
  MR_PHASE_PLAYBACK,  /* its play is being shown */
  MR_PHASE_LAST_LOOK, /* a computer has ended the round, and the table stays a moment */
  MR_PHASE_SCORES,
  MR_PHASE_FAULT, /* a plugin failed, and the turn can be tried again */
} MrPhase;

struct _MrGamePage
{
  MrPage parent_instance;

  MrMatch *match;
  MrAutosaver *autosaver;
  MrClock *clock;

  GtkWidget *table_view;
  MrOldBar *seat_bar;
  MrPlayArea *area;
  MrBoard *board;
  AdwBin *start_card;
  AdwBin *score_view;
  GtkWidget *cover;
  GtkLabel *cover_label;
  GtkButton *cover_button;
  GtkWidget *clock_button;
  GtkLabel *clock_label;
  GtkWidget *log_button;

  MrPhase phase;
  guint n_people;
  guint viewer; /* the seat whose rack the board holds */
  gboolean paused;
  gboolean curtain;
  gboolean timed;

  GCancellable *thinking;
  MrDecision decision;
  gboolean decided;
  guint pace_source;
};

/* mr-game-page.c */
void mr_game_page_update (MrGamePage *self);
gboolean mr_game_page_is_held (MrGamePage *self);
void mr_game_page_focus (MrGamePage *self);

/* mr-game-page-turns.c */
void mr_game_page_follow_turns (MrGamePage *self);
void mr_game_page_announce_starter (MrGamePage *self);
void mr_game_page_begin_round (MrGamePage *self);
void mr_game_page_begin_turn (MrGamePage *self);
void mr_game_page_greet_person (MrGamePage *self);
void mr_game_page_go_on (MrGamePage *self);
void mr_game_page_skip (MrGamePage *self);
void mr_game_page_stop_turn (MrGamePage *self);

/* mr-game-page-clock.c */
void mr_game_page_add_clock (MrGamePage *self);

/* mr-game-page-saving.c */
void mr_game_page_follow_autosaver (MrGamePage *self);
void mr_game_page_restore_view (MrGamePage *self, JsonObject *view);

G_END_DECLS
