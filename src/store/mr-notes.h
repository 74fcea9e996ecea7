/* What a match's record says beyond its rules, deals and turns. */

#pragma once

#include "mr-match.h"

G_BEGIN_DECLS

/* What keeps a round out of the ratings. */
typedef struct
{
  guint hinted;     /* a bit for each seat that was given a hint */
  guint covered;    /* and for each at which a computer took a person's turn */
  gboolean known;   /* the deal had been seen before */
  gboolean earlier; /* the round began before there was a ladder */
} MrRoundMarks;

#define MR_TYPE_NOTES (mr_notes_get_type ())

/* Signal: "changed", which an autosaver follows. */
G_DECLARE_FINAL_TYPE (MrNotes, mr_notes, MR, NOTES, GObject)

/* Every match has notes, which last as long as it does and are saved and loaded with it. */
MrNotes *mr_match_get_notes (MrMatch *match);

/* These mark the round in progress, and can be called for every hint and every such turn. */
void mr_match_note_hint (MrMatch *match, guint seat);
void mr_match_note_covered (MrMatch *match, guint seat);
MrRoundMarks mr_notes_get_marks (MrNotes *self, guint round);
void mr_notes_set_marks (MrNotes *self, guint round, MrRoundMarks marks);

/* The id of the picture that a person chose, or NULL. It may be one that this release lacks. */
const char *mr_notes_get_avatar (MrNotes *self, guint seat);
void mr_notes_set_avatar (MrNotes *self, guint seat, const char *avatar);

/* When the match began, as from g_get_real_time(), or 0. All copies of a match agree on it. */
gint64 mr_notes_get_started (MrNotes *self);
void mr_notes_set_started (MrNotes *self, gint64 started);

/* What the application last saved of its screen during @round, as JSON text, or NULL. */
GBytes *mr_notes_get_view (MrNotes *self, guint round);
void mr_notes_set_view (MrNotes *self, guint round, GBytes *view);

/* For a guest's copy of a match, whose referee only stands in: the host's rules, and the guest's
 * @seat unless that is NULL. For any other match, NULL. */
const MrRules *mr_notes_get_guest (MrNotes *self, guint *seat);
void mr_notes_set_guest (MrNotes *self, const MrRules *rules, guint seat);

G_END_DECLS
