#pragma once

#include "mr-celebration.h"
#include "mr-hint.h"
#include "mr-play-area.h"

G_BEGIN_DECLS

typedef enum
{
  MR_HINT_STAGE_NONE,
  MR_HINT_STAGE_SUMMARY,
  MR_HINT_STAGE_TILES,
  MR_HINT_STAGE_MOVES,
} MrHintStage;

struct _MrPlayArea
{
  GtkWidget parent_instance;

  GtkOverlay *overlay;
  MrBoard *board;
  MrCelebration *celebration;
  GtkWidget *turn_tools;
  GtkWidget *hint_tools;
  GtkWidget *take_back_button;
  GtkWidget *runs_button;
  GtkWidget *groups_button;
  GtkWidget *tidy_button;
  GtkWidget *hint_button;
  GtkLabel *step_label;
  GtkLabel *opening_label;
  GtkLabel *message;
  GtkButton *offer_button;
  GtkWidget *turn_buttons;
  GtkWidget *hint_buttons;
  GtkButton *draw_button;
  GtkWidget *end_button;
  AdwBin *other_buttons;

  MrSession *session; /* NULL outside a match */
  MrDraft *draft;
  guint seat;
  int pool_size;
  gboolean active;
  gboolean hints_allowed;
  MrConceal conceal;
  MrMessageKind message_kind;
  MrTable fix;
  GCancellable *turn_over; /* for the jobs and questions that belong to this turn */

  MrHint *hint;
  gboolean hint_pending;
  MrHintStage hint_stage;
  guint hint_step;
};

void mr_play_area_update_controls (MrPlayArea *self);

/* mr-play-area-turn.c */
void mr_play_area_install_turn_actions (GtkWidgetClass *widget_class);
void mr_play_area_update_turn_controls (MrPlayArea *self, gboolean movable);
void mr_play_area_on_draft_changed (MrPlayArea *self);
gboolean mr_play_area_is_draft_legal (MrPlayArea *self);

/* mr-play-area-hints.c */
void mr_play_area_install_hint_actions (GtkWidgetClass *widget_class);
void mr_play_area_update_hint_controls (MrPlayArea *self);
void mr_play_area_follow_draft_with_hint (MrPlayArea *self);
void mr_play_area_forget_hint (MrPlayArea *self);

G_END_DECLS
