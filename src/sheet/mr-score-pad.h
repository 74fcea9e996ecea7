/* Keeps score for a game with real tiles: people enter the racks, and the rules do the sums. */

#pragma once

#include "mr-sheet.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MR_SCORE_PAD_MAX_TARGET 100000
/* In characters. The largest deck is shorter than this in notation. */
#define MR_MAX_TYPED_TILES 2000
#define MR_MAX_TYPED_NAME 100

/* How a round ended, as it was typed. An empty rack went out. A rack is tile notation, in which a
 * plain number will do wherever the colour cannot change the score, and one number above 13 is
 * the rack's total. */
typedef struct
{
  const char *racks[MR_MAX_SEATS];
  gboolean unopened[MR_MAX_SEATS];
  guint starter;
} MrPadEntry;

/* Whatever returns FALSE has changed nothing. */
typedef struct _MrScorePad MrScorePad;

MrScorePad *mr_score_pad_new (MrReferee *referee, guint n_seats);
void mr_score_pad_free (MrScorePad *self);

guint mr_score_pad_get_n_seats (const MrScorePad *self);
const char *mr_score_pad_get_name (const MrScorePad *self, guint seat);
/* The name, or "Player 2" for a seat that has none. */
char *mr_score_pad_dup_label (const MrScorePad *self, guint seat);
void mr_score_pad_set_name (MrScorePad *self, guint seat, const char *name);
guint mr_score_pad_get_agreed_rounds (const MrScorePad *self);
guint mr_score_pad_get_target (const MrScorePad *self);
void mr_score_pad_set_length (MrScorePad *self, guint agreed_rounds, guint target);
MrReferee *mr_score_pad_get_referee (const MrScorePad *self);
/* Scores every round again. */
gboolean mr_score_pad_set_referee (MrScorePad *self, MrReferee *referee, GError **error);

guint mr_score_pad_get_n_rounds (const MrScorePad *self);
const MrPadEntry *mr_score_pad_get_entry (const MrScorePad *self, guint index);
const MrResult *mr_score_pad_get_result (const MrScorePad *self, guint index);
gboolean mr_score_pad_preview (const MrScorePad *self,
                               const MrPadEntry *entry,
                               MrResult *result,
                               GError **error);
/* Corrects round @index, or adds a round if @index is just past the last. */
gboolean
mr_score_pad_set_round (MrScorePad *self, guint index, const MrPadEntry *entry, GError **error);
void mr_score_pad_remove_round (MrScorePad *self, guint index);

MrStandings *mr_score_pad_dup_standings (const MrScorePad *self, GError **error);
MrSheet *mr_score_pad_dup_sheet (const MrScorePad *self, GError **error);

/* Reading scores every round again, so it needs the pad's plugins. */
JsonObject *mr_score_pad_to_json (const MrScorePad *self);
MrScorePad *mr_score_pad_new_from_json (JsonObject *object, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrScorePad, mr_score_pad_free)

G_END_DECLS
