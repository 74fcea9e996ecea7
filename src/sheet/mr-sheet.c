#include "config.h"

#include "mr-sheet.h"

#include <langinfo.h>

#define LETTER_WIDTH_MM 216

static MrPaper
get_local_paper (void)
{
#ifdef __GLIBC__
  /* glibc answers with a number in the bytes of the pointer. */
  union
  {
    const char *text;
    guint millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return MR_PAPER_LETTER;
#endif
  return MR_PAPER_A4;
}

void
mr_paper_get_size (MrPaper paper, double *width, double *height)
{
  *width = paper == MR_PAPER_LETTER ? 612 : 595.276;
  *height = paper == MR_PAPER_LETTER ? 792 : 841.89;
}

MrSheet *
mr_sheet_new (guint n_seats)
{
  g_return_val_if_fail (n_seats >= MR_MIN_SEATS && n_seats <= MR_MAX_SEATS, NULL);

  MrSheet *self = g_new0 (MrSheet, 1);

  self->n_seats = n_seats;
  self->results = g_array_new (FALSE, FALSE, sizeof (MrResult));
  self->paper = get_local_paper ();
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    self->names[seat] = g_strdup ("");
  return self;
}

MrSheet *
mr_sheet_new_for_summary (const MrSummary *match)
{
  MrSheet *self = mr_sheet_new (match->n_seats);

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      mr_sheet_set_name (self, seat, match->names[seat]);
      self->winners[seat] = match->over && match->won[seat];
    }
  g_array_append_vals (self->results, match->results->data, match->results->len);
  self->rules = mr_rules_dup_title (match->rules);
  self->n_rows = MIN (match->agreed_rounds, MR_SHEET_MAX_ROWS);
  self->over = match->over;
  return self;
}

MrSheet *
mr_sheet_copy (const MrSheet *self)
{
  MrSheet *copy = g_memdup2 (self, sizeof *self);

  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    copy->names[seat] = g_strdup (self->names[seat]);
  copy->rules = g_strdup (self->rules);
  copy->results = g_array_copy (self->results);
  return copy;
}

void
mr_sheet_free (MrSheet *self)
{
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    g_free (self->names[seat]);
  g_free (self->rules);
  g_array_unref (self->results);
  g_free (self);
}

void
mr_sheet_set_name (MrSheet *self, guint seat, const char *name)
{
  g_return_if_fail (seat < MR_MAX_SEATS);

  g_free (self->names[seat]);
  self->names[seat] = g_strstrip (g_utf8_make_valid (name, -1));
}
