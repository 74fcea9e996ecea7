#pragma once

#include "mr-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  MR_UNSOLVED,
  MR_SOLVED_WITH_HINTS,
  MR_SOLVED,
} MrSolved;

#define MR_TYPE_PROGRESS (mr_progress_get_type ())

/* Whether the tutorial has been offered, and which puzzles are solved. Every change is saved at
 * once, unless the file could not be read: then it is left alone, and changes last for this run. */
G_DECLARE_FINAL_TYPE (MrProgress, mr_progress, MR, PROGRESS, GObject)

MrProgress *mr_progress_new (GFile *file);
MrProgress *mr_progress_get_default (void);

/* Why the file could not be read, or NULL. */
const char *mr_progress_get_problem (MrProgress *self);
/* Sets the unreadable file aside, and saves from now on. */
gboolean mr_progress_start_again (MrProgress *self, GError **error);

gboolean mr_progress_get_tutorial_seen (MrProgress *self);
MrSolved mr_progress_get_solved (MrProgress *self, const char *id);
guint mr_progress_get_endless (MrProgress *self, guint grade);
/* The days in a row with the daily puzzle solved. An unsolved @today does not yet break it. */
guint mr_progress_count_streak (MrProgress *self, const GDate *today);

/* These fail only to save. A puzzle keeps its best result. */
gboolean mr_progress_set_tutorial_seen (MrProgress *self, GError **error);
gboolean mr_progress_set_solved (MrProgress *self, const char *id, MrSolved solved, GError **error);
gboolean mr_progress_add_endless (MrProgress *self, guint grade, GError **error);

G_END_DECLS
