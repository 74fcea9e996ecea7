#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Counts steps rather than time, so that a search that is cut short ends the same everywhere. */
typedef struct
{
  guint64 steps;
  guint64 limit;
  guint64 next_check;
  GCancellable *cancellable;
  gboolean stopped;
} MrEffort;

#define MR_STEPS_BETWEEN_CHECKS 1024

/* Returns FALSE once the search must stop. */
static inline gboolean
mr_effort_spend (MrEffort *self, guint steps)
{
  self->steps += steps;
  if (G_UNLIKELY (self->steps >= self->next_check))
    {
      self->next_check = self->steps + MR_STEPS_BETWEEN_CHECKS;
      self->stopped |= self->steps >= self->limit || g_cancellable_is_cancelled (self->cancellable);
    }
  return !self->stopped;
}

G_END_DECLS
