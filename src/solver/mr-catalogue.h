#pragma once

/* Every set that some rules allow, with its jokers in every place, and what it counts toward the
 * opening. A catalogue never changes, so threads can share it. */

#include "mr-meld.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MR_MAX_PATTERN_SIZE 15

/* One allowed way to put jokers in a pattern. */
typedef struct
{
  guint16 jokers; /* a bit for each place that has one */
  guint16 value;
  guint16 cuts;       /* a bit for each place before which a run parts into two allowed sets */
  guint16 cut_value;  /* the most that two such parts count together, */
  guint16 part_value; /* and that one counts alone */
  guint8 n_jokers;
} MrPlacing;

/* A set with its jokers read as their tiles. */
typedef struct
{
  guint8 len;
  MrTile faces[MR_MAX_PATTERN_SIZE]; /* in the order in which they are laid */
  MrFaces mask;
  gboolean is_run;
  gboolean is_group;
  guint n_placings; /* none, if the rules forbid it altogether */
  MrPlacing *placings;
} MrPattern;

typedef struct
{
  GPtrArray *patterns;
  GHashTable *by_faces;
  guint most_jokers;
  gboolean has_further_sets; /* that are no groups or runs of the set-up */
  gboolean raises_values;    /* above the sum of a set's numbers */
  gboolean lacks_sets;       /* the rules may allow sets that are not here */
} MrCatalogue;

#define MR_SET_REFUSED (-1)
#define MR_SET_UNANSWERED (-2)

/* Returns what @set counts toward the opening, or one of the two above. */
typedef int (*MrSetJudge) (const MrTiles *set, gpointer user_data);

MrCatalogue *
mr_catalogue_new (const MrSetup *setup, GArray *further_sets, MrSetJudge judge, gpointer user_data);
MrCatalogue *mr_catalogue_ref (MrCatalogue *self);
void mr_catalogue_unref (MrCatalogue *self);
const MrCatalogue *mr_catalogue_get_for_setup (const MrSetup *setup);
int mr_setup_judge_set (const MrSetup *setup, const MrTiles *set);

const MrPattern *
mr_catalogue_find (const MrCatalogue *self, const MrTile *tiles, guint n_tiles, guint *jokers);
int mr_catalogue_judge (const MrCatalogue *self, const MrTiles *set);
GArray *mr_catalogue_list_sets (const MrCatalogue *self, const MrTiles *tiles);

int mr_pattern_next_jokers (const MrPattern *self, guint most_jokers, int jokers);
const MrPlacing *mr_pattern_find_placing (const MrPattern *self, guint jokers);
gboolean mr_pattern_holds (const MrPattern *self, const MrPattern *part);
void mr_pattern_write (const MrPattern *self, guint jokers, MrTiles *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrCatalogue, mr_catalogue_unref)

G_END_DECLS
