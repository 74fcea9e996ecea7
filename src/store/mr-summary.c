#include "mr-summary.h"

#include "mr-record-private.h"

MrSummary *
mr_summary_new (void)
{
  MrSummary *self = g_atomic_rc_box_new0 (MrSummary);

  self->results = g_array_new (FALSE, TRUE, sizeof (MrResult));
  self->marks = g_array_new (FALSE, TRUE, sizeof (MrRoundMarks));
  return self;
}

MrSummary *
mr_summary_new_for_match (MrMatch *match)
{
  MrSummary *self = mr_summary_new ();
  MrNotes *notes = mr_match_get_notes (match);
  const MrRules *hosts_rules = mr_notes_get_guest (notes, &self->guest_seat);

  self->is_guest = hosts_rules != NULL;
  self->rules = mr_rules_copy (
      self->is_guest ? hosts_rules : mr_referee_get_rules (mr_match_get_referee (match)));
  self->started = mr_notes_get_started (notes);
  self->seed = mr_match_get_seed (match);
  self->agreed_rounds = mr_match_get_agreed_rounds (match);
  self->target = mr_match_get_target (match);
  self->hints_allowed = mr_match_get_hints_allowed (match);
  self->n_seats = mr_match_get_n_seats (match);
  self->over = mr_match_is_over (match);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      self->names[seat] = g_strdup (mr_match_get_seat_name (match, seat));
      self->levels[seat] = g_strdup (mr_match_get_seat_level (match, seat));
      self->avatars[seat] = g_strdup (mr_notes_get_avatar (notes, seat));
      self->won[seat] = self->over && mr_standings_get_leads (mr_match_get_standings (match), seat);
    }
  for (guint i = 0; i < mr_match_get_n_rounds (match); i++)
    {
      const MrResult *result = mr_round_get_result (mr_match_get_round (match, i));
      MrRoundMarks marks = mr_notes_get_marks (notes, i);

      g_array_append_val (self->marks, marks);
      if (result != NULL)
        g_array_append_vals (self->results, result, 1);
    }
  return self;
}

static gint64
query_modified (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL)
    return 0;
  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC;
}

MrSummary *
mr_summary_load (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrRecord) record = mr_record_load (file, cancellable, &error);
  MrSummary *self = record != NULL ? mr_summary_ref (record->summary) : mr_summary_new ();

  if (record == NULL)
    {
      self->file = g_object_ref (file);
      self->problem = g_strdup (error->message);
    }
  if (self->saved == 0)
    self->saved = query_modified (file, cancellable);
  return self;
}

MrSummary *
mr_summary_ref (MrSummary *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_summary (gpointer data)
{
  MrSummary *self = data;

  g_clear_object (&self->file);
  g_free (self->problem);
  g_clear_pointer (&self->rules, mr_rules_free);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    {
      g_free (self->names[seat]);
      g_free (self->levels[seat]);
      g_free (self->avatars[seat]);
    }
  g_array_unref (self->marks);
  g_array_unref (self->results);
}

void
mr_summary_unref (MrSummary *self)
{
  g_atomic_rc_box_release_full (self, clear_summary);
}

int
mr_summary_get_total (const MrSummary *self, guint seat, guint n_rounds)
{
  int total = 0;

  for (guint i = 0; i < MIN (n_rounds, self->results->len); i++)
    total += g_array_index (self->results, MrResult, i).scores[seat];
  return total;
}

guint
mr_summary_get_own_seats (const MrSummary *self)
{
  guint seats = 0;

  if (self->is_guest)
    return 1U << self->guest_seat;
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->levels[seat] == NULL)
      seats |= 1U << seat;
  return seats;
}
