/* The tutorial, as data. A test has the referee confirm every lesson. */

#pragma once

#include "mr-guide.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;
  const char *task;
  MrGuideMove move;  /* one way to do it */
  const char *goal;  /* any legal play that lays these tiles will do */
  gboolean together; /* but some of them must be moved at once */
  const char
      *drawn; /* the tile on top of the pool, where there is no play and the task is to draw */
} MrLesson;

extern const MrLesson mr_lessons[];
extern const guint mr_n_lessons;

gboolean mr_lesson_is_met (const MrLesson *self, const MrPosition *position, const MrTable *after);

G_END_DECLS
