/* The ways into the tutorial, guides, puzzles, position editor, score pad and score sheet. */

#pragma once

#include "meldrack.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the main window the action group "learn". Each action pushes a page: "learn.tutorial",
 * "learn.guides", "learn.puzzles", "learn.daily-puzzle", "learn.position", "learn.score-pad" and
 * "learn.score-sheet" (a blank one). */
void mr_learn_add_actions (GtkWindow *window);

/* Pushes the page that prints @match's score sheet or saves it as PDF. */
void mr_learn_show_score_sheet (GtkWindow *window, MrMatch *match);

G_END_DECLS
