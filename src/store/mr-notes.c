#include "mr-notes.h"

struct _MrNotes
{
  GObject parent_instance;

  GArray *marks;
  char *avatars[MR_MAX_SEATS];
  gint64 started;
  GHashTable *views; /* by round */
  MrRules *hosts_rules;
  guint guest_seat;
};

G_DEFINE_FINAL_TYPE (MrNotes, mr_notes, G_TYPE_OBJECT)

static guint changed_signal;

static void
mr_notes_finalize (GObject *object)
{
  MrNotes *self = MR_NOTES (object);

  g_array_unref (self->marks);
  g_hash_table_unref (self->views);
  g_clear_pointer (&self->hosts_rules, mr_rules_free);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    g_free (self->avatars[seat]);
  G_OBJECT_CLASS (mr_notes_parent_class)->finalize (object);
}

static void
mr_notes_class_init (MrNotesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_notes_finalize;
  changed_signal = g_signal_new ("changed", MR_TYPE_NOTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mr_notes_init (MrNotes *self)
{
  self->marks = g_array_new (FALSE, TRUE, sizeof (MrRoundMarks));
  self->views = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
}

MrNotes *
mr_match_get_notes (MrMatch *match)
{
  MrNotes *self = g_object_get_data (G_OBJECT (match), "mr-notes");

  if (self == NULL)
    {
      self = g_object_new (MR_TYPE_NOTES, NULL);
      g_object_set_data_full (G_OBJECT (match), "mr-notes", self, g_object_unref);
    }
  return self;
}

static void
add_marks (MrMatch *match, guint hinted, guint covered)
{
  g_return_if_fail (mr_match_get_n_rounds (match) > 0);

  MrNotes *self = mr_match_get_notes (match);
  guint round = mr_match_get_n_rounds (match) - 1;
  MrRoundMarks marks = mr_notes_get_marks (self, round);

  if ((hinted & ~marks.hinted) == 0 && (covered & ~marks.covered) == 0)
    return;
  marks.hinted |= hinted;
  marks.covered |= covered;
  mr_notes_set_marks (self, round, marks);
}

void
mr_match_note_hint (MrMatch *match, guint seat)
{
  g_return_if_fail (seat < mr_match_get_n_seats (match));

  add_marks (match, 1U << seat, 0);
}

void
mr_match_note_covered (MrMatch *match, guint seat)
{
  g_return_if_fail (seat < mr_match_get_n_seats (match));

  add_marks (match, 0, 1U << seat);
}

MrRoundMarks
mr_notes_get_marks (MrNotes *self, guint round)
{
  return round < self->marks->len ? g_array_index (self->marks, MrRoundMarks, round)
                                  : (MrRoundMarks){ 0 };
}

void
mr_notes_set_marks (MrNotes *self, guint round, MrRoundMarks marks)
{
  g_array_set_size (self->marks, MAX (self->marks->len, round + 1));
  g_array_index (self->marks, MrRoundMarks, round) = marks;
  g_signal_emit (self, changed_signal, 0);
}

const char *
mr_notes_get_avatar (MrNotes *self, guint seat)
{
  g_return_val_if_fail (seat < MR_MAX_SEATS, NULL);

  return self->avatars[seat];
}

void
mr_notes_set_avatar (MrNotes *self, guint seat, const char *avatar)
{
  g_return_if_fail (seat < MR_MAX_SEATS);

  if (g_strcmp0 (self->avatars[seat], avatar) == 0)
    return;
  g_free (self->avatars[seat]);
  self->avatars[seat] = avatar != NULL ? g_utf8_make_valid (avatar, -1) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

gint64
mr_notes_get_started (MrNotes *self)
{
  return self->started;
}

void
mr_notes_set_started (MrNotes *self, gint64 started)
{
  self->started = started;
}

GBytes *
mr_notes_get_view (MrNotes *self, guint round)
{
  return g_hash_table_lookup (self->views, GUINT_TO_POINTER (round));
}

void
mr_notes_set_view (MrNotes *self, guint round, GBytes *view)
{
  if (view != NULL)
    g_hash_table_insert (self->views, GUINT_TO_POINTER (round), g_bytes_ref (view));
  else
    g_hash_table_remove (self->views, GUINT_TO_POINTER (round));
}

const MrRules *
mr_notes_get_guest (MrNotes *self, guint *seat)
{
  if (seat != NULL)
    *seat = self->guest_seat;
  return self->hosts_rules;
}

void
mr_notes_set_guest (MrNotes *self, const MrRules *rules, guint seat)
{
  g_clear_pointer (&self->hosts_rules, mr_rules_free);
  self->hosts_rules = mr_rules_copy (rules);
  self->guest_seat = seat;
}
