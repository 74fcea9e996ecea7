/* Each person's rating, worked out from saved matches. Nothing here is stored. */

#pragma once

#include "mr-rating.h"
#include "mr-summary.h"

G_BEGIN_DECLS

/* Why a round does not move a seat's rating. Of several reasons, the first here is given. */
typedef enum
{
  MR_RATED,
  MR_UNRATED_NO_RUNG, /* nobody at the table is on the ladder */
  MR_UNRATED_EARLIER_LEVELS,
  MR_UNRATED_KNOWN_DEAL,
  MR_UNRATED_HINTS,
  MR_UNRATED_COVERED,
  MR_N_UNRATED
} MrUnrated;

/* As far as @summary alone can say. @seat is a person's. */
MrUnrated mr_summary_check_rated (const MrSummary *summary, guint round, guint seat);

typedef struct
{
  char *name;
  char *avatar;    /* the one last used, or NULL */
  MrRating rating; /* after the last rated round */
  gint64 last_rated;
  GArray *values; /* a double for the rating after each rated round */
  guint n_rounds[MR_N_UNRATED];

  /* The rounds with each character at the table, and those of them that were won. Only rounds
   * without help, on a fresh deal and against today's characters count. */
  guint met[MR_N_OPPONENT_LEVELS];
  guint beaten[MR_N_OPPONENT_LEVELS];
} MrCareer;

/* An MrCareer for each person's name in a selection from mr_statistics_select(), whoever played
 * last first. Of a guest's copy, only the guest's own seat counts. */
GPtrArray *mr_careers_count (GPtrArray *selection);
/* NULL if that name has finished no round. */
const MrCareer *mr_careers_find (GPtrArray *careers, const char *name);

/* The rating of @name in the archive today: a newcomer's if there is none. Finishing fails only if
 * it was cancelled. */
void mr_archive_rate_async (const char *name,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean mr_archive_rate_finish (GAsyncResult *result, MrRating *rating, GError **error);

G_END_DECLS
