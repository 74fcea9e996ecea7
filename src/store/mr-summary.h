#pragma once

#include "mr-notes.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A match without its deals and turns. Reading one needs no plugin. Treat it as read-only. */
typedef struct
{
  GFile *file;    /* where it was read from, or NULL */
  char *problem;  /* why it cannot be read, in which case only @file and @saved are set; or NULL */
  gint64 started; /* as from g_get_real_time(), or 0 if it is not known */
  gint64 saved;
  gboolean in_play; /* some game has its autosave open; set only by mr_archive_list() */

  /* A guest's copy has the finished rounds of a match that was hosted elsewhere, and no seed. */
  gboolean is_guest;
  guint guest_seat;

  MrRules *rules;
  guint64 seed;
  guint agreed_rounds;
  guint target;
  gboolean hints_allowed;

  guint n_seats;
  char *names[MR_MAX_SEATS];
  char *levels[MR_MAX_SEATS];  /* NULL for a person */
  char *avatars[MR_MAX_SEATS]; /* or NULL */

  GArray *results; /* an MrResult for each finished round */
  GArray *marks;   /* an MrRoundMarks for each round, the unfinished one too */
  gboolean over;
  gboolean won[MR_MAX_SEATS];
} MrSummary;

MrSummary *mr_summary_new (void);
MrSummary *mr_summary_new_for_match (MrMatch *match);
/* A .meldrack file or an autosave's folder. Never NULL: see @problem. Any thread may call it. */
MrSummary *mr_summary_load (GFile *file, GCancellable *cancellable);
MrSummary *mr_summary_ref (MrSummary *self);
void mr_summary_unref (MrSummary *self);

/* A seat's total after the first @n_rounds, or after all if there are fewer. */
int mr_summary_get_total (const MrSummary *self, guint seat, guint n_rounds);

/* A bit for each seat that is a person at this computer. */
guint mr_summary_get_own_seats (const MrSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSummary, mr_summary_unref)

G_END_DECLS
