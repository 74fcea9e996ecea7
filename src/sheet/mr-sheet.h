/* A score sheet: names across, a row for each round, on as many pages as it takes. */

#pragma once

#include "mr-rules-title.h"
#include "mr-summary.h"

G_BEGIN_DECLS

#define MR_SHEET_MAX_ROWS 1000
#define MR_SHEET_USUAL_SEATS 4

typedef enum
{
  MR_PAPER_A4,
  MR_PAPER_LETTER,
} MrPaper;

/* In points. */
void mr_paper_get_size (MrPaper paper, double *width, double *height);

typedef struct
{
  guint n_seats;
  char *names[MR_MAX_SEATS]; /* an empty one leaves room to write */
  char *rules;               /* from mr_rules_dup_title(), or NULL */
  GArray *results;           /* an MrResult for each finished round */
  guint n_rows;              /* the rounds to leave room for until it is over; 0 fills the page */
  gboolean over;
  gboolean winners[MR_MAX_SEATS];
  MrPaper paper;
} MrSheet;

MrSheet *mr_sheet_new (guint n_seats);
MrSheet *mr_sheet_new_for_summary (const MrSummary *match);
MrSheet *mr_sheet_copy (const MrSheet *self);
void mr_sheet_free (MrSheet *self);

void mr_sheet_set_name (MrSheet *self, guint seat, const char *name);

guint mr_sheet_count_pages (const MrSheet *self);
/* Replaces @file atomically. Any thread may call it. */
gboolean mr_sheet_save_pdf (const MrSheet *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSheet, mr_sheet_free)

G_END_DECLS
