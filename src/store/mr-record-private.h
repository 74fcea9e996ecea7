/* A match between its objects and its files. docs/file-formats.md describes the JSON. */

#pragma once

#include "mr-files.h"
#include "mr-json-private.h"
#include "mr-saved-match.h"
#include "mr-summary.h"

G_BEGIN_DECLS

#define MR_MATCH_FORMAT "meldrack-match"
#define MR_AUTOSAVE_FORMAT "meldrack-autosave"
#define MR_MATCH_VERSION 2
#define MR_MATCH_SUFFIX ".meldrack"
#define MR_ROUNDS_MEMBER "rounds"
#define MR_VIEW_MEMBER "view"
/* Only a guest's copy has these. */
#define MR_GUEST_SEAT_MEMBER "guest-seat"
#define MR_DIGEST_MEMBER "digest"

typedef struct
{
  MrDeal deal;
  GArray *moves;
  GArray *times; /* how many milliseconds of its turn had gone at each move, as guint */
  GBytes *view;  /* or NULL */
} MrRoundRecord;

void mr_round_record_clear (MrRoundRecord *self);
gboolean mr_round_record_read (MrRoundRecord *self,
                               JsonObject *object,
                               const MrSummary *summary,
                               GError **error);
/* Adds its members to the object that is open in @out. */
void mr_round_record_write (const MrRoundRecord *self, const MrSummary *summary, GString *out);

/* Everything but the rounds. Writing takes the results of @n_rounds rounds from @first_round on. */
gboolean mr_summary_read (MrSummary *self, JsonObject *object, guint n_rounds, GError **error);
gboolean mr_summary_check_totals (const MrSummary *self, GError **error);
void
mr_summary_write (const MrSummary *self, guint first_round, guint n_rounds, JsonObject *object);

/* A copy of a match from some round on, which another thread can write while play goes on. */
typedef struct
{
  MrSummary *summary;
  guint first_round;
  GArray *rounds;     /* of MrRoundRecord */
  JsonObject *digest; /* for a guest's copy, and otherwise NULL */
} MrSnapshot;

MrSnapshot *mr_snapshot_new (MrMatch *match, guint first_round);
/* Adds the views from @match's notes. */
void mr_snapshot_add_views (MrSnapshot *self, MrMatch *match);
void mr_snapshot_free (MrSnapshot *self);
/* One round, which counts from the start of the match, as a part of an autosave. */
GBytes *mr_snapshot_print_part (const MrSnapshot *self, guint round, GError **error);
/* A snapshot of the whole match as a .meldrack file. Errors in saving name @file. */
GBytes *mr_snapshot_print (const MrSnapshot *self, GError **error);
gboolean
mr_snapshot_save (const MrSnapshot *self, GFile *file, GCancellable *cancellable, GError **error);

/* A match as it was read, before any plugin has seen it. */
typedef struct
{
  MrSummary *summary;
  GPtrArray *documents; /* a file's one MrDocument, or one for each round of an autosave */
  GPtrArray *parts;     /* for an autosave, the name of each document's file; else empty */
  GPtrArray *damaged;   /* the names of the parts that were passed over */
  char *setback;        /* why the latest save could not be used, or NULL */
  guint64 last_serial;  /* of the autosave's latest part */
} MrRecord;

MrRecord *mr_record_new_from_bytes (GBytes *bytes, GError **error);
MrRecord *mr_record_load (GFile *file, GCancellable *cancellable, GError **error);
/* Reads an autosave again, doing without the part that held @round, for the reason in @cause. */
MrRecord *mr_record_fall_back (const MrRecord *self,
                               guint round,
                               const GError *cause,
                               GCancellable *cancellable);
void mr_record_free (MrRecord *self);

/* What became of playing a record through. */
typedef struct
{
  guint n_disputes;
  char *first_dispute;
  guint round; /* where it stopped */
} MrVerdict;

MrMatch *mr_record_replay (const MrRecord *self,
                           MrReferee *referee,
                           GCancellable *cancellable,
                           MrVerdict *verdict,
                           GError **error);

/* Takes @record, which is NULL after an error. Only a guest's copy can be given off the main thread. */
MrSavedMatch *mr_saved_match_new_for_record (MrRecord *record, GError **error);
const MrRecord *mr_saved_match_get_record (MrSavedMatch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MrRoundRecord, mr_round_record_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSnapshot, mr_snapshot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrRecord, mr_record_free)

G_END_DECLS
