/* The learning pages, and the small pieces that they share. */

#pragma once

#include "mr-guide.h"
#include "mr-navigator.h"
#include "mr-position-text.h"
#include "mr-puzzle.h"
#include "mr-score-pad.h"

G_BEGIN_DECLS

#define MR_LEARN_WIDTH 680
#define MR_LEARN_TILE 32
#define MR_LEARN_RESOURCE(name) "/meldrack/learn/" name

MrPage *mr_tutorial_page_new (void);
MrPage *mr_guides_page_new (void);
MrPage *mr_puzzles_page_new (void);
MrPage *mr_puzzle_page_new_shipped (guint index);
MrPage *mr_puzzle_page_new_endless (guint grade);
MrPage *mr_puzzle_page_new_daily (void);
MrPage *mr_position_editor_new (void);
MrPage *mr_pad_page_new (void);
/* Takes @sheet. With NULL, the page asks for the players of a blank one. */
MrPage *mr_sheet_page_new (MrSheet *sheet);

GtkWidget *mr_puzzle_grade_new (guint grade);
/* A worked move. @rules are those of its guide, which need not be named again. */
GtkWidget *mr_move_card_new (const MrGuideMove *move, const char *rules);

/* Pushes @page over @widget's page, unless something else already lies there. */
void mr_learn_push (GtkWidget *widget, MrPage *page);
/* If @error is set, tells the player that something could not be saved. */
void mr_learn_report_unsaved (GtkWidget *widget, const GError *error);
void mr_learn_copy_position (GtkWidget *widget, const MrPositionText *position);
/* Says in the subtitle which rules @page follows. */
void mr_learn_name_rules (MrPage *page, const MrRules *rules);

GtkWidget *mr_learn_icon_new (const char *icon, const char *css_class);
GtkWidget *mr_learn_list_new (void);
/* A vertical box that looks like a card. */
GtkWidget *mr_learn_card_new (void);
GtkWidget *mr_learn_tiles_new (const MrTable *table);

/* A whole page's content that gives @error as the reason why there is nothing else. */
GtkWidget *mr_learn_unavailable_new (const GError *error);
/* A warning sign beside @text. */
GtkWidget *mr_learn_notice_new (const char *text);

GtkWidget *mr_verdict_icon_new (gboolean good);
/* A box with a tick or a cross, and the referee's words under @title, which may be NULL. */
GtkWidget *mr_verdict_new (const MrRuling *ruling, const char *title);
const char *mr_verdict_get_text (const MrRuling *ruling);

G_END_DECLS
