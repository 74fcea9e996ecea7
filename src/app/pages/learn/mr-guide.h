/* The guides, as data. A test has the referee confirm every claim made here.
 *
 * Prose is marked with N_(). Tiles are in notation. Rules are a preset's id or a JSON object. */

#pragma once

#include "meldrack.h"
#include "mr-level.h"

G_BEGIN_DECLS

#define MR_GUIDE_MAX_ITEMS 4

typedef enum
{
  MR_BLOCK_END,
  MR_BLOCK_HEADING,
  MR_BLOCK_TEXT,
  MR_BLOCK_SETS,    /* sets, valid or not */
  MR_BLOCK_RACK,    /* a rack, with gaps */
  MR_BLOCK_WAITS,   /* pairs, and the tiles that complete them */
  MR_BLOCK_MOVE,    /* a worked move */
  MR_BLOCK_SCORE,   /* the racks at the end of a round */
  MR_BLOCK_FIGURES, /* how strategies fared against greedy opponents */
  MR_BLOCK_LINK,    /* a title, and the action that it leads to */
  MR_BLOCK_PRESETS, /* every preset, as its plugins describe it */
  MR_BLOCK_PLUGINS, /* every plugin that is installed */
} MrBlockKind;

typedef struct
{
  const char *rules;
  const char *fault; /* NULL: these rules allow the move */
} MrClaim;

typedef struct
{
  const char *table;
  const char *rack;
  gboolean unopened;
  const char *after;
  MrClaim claims[MR_GUIDE_MAX_ITEMS];
} MrGuideMove;

typedef struct
{
  const char *rules;
  const char *racks[MR_GUIDE_MAX_ITEMS];
  gboolean unopened[MR_GUIDE_MAX_ITEMS];
  int scores[MR_GUIDE_MAX_ITEMS];
} MrGuideScore;

typedef struct
{
  const char *first;
  const char *second;
} MrGuidePair;

#define MR_GUIDE_MOST_SEATS 4

typedef enum
{
  MR_MEASURE_WINS, /* the percentage of rounds won */
  MR_MEASURE_LOSS, /* the mean score of the rounds that were lost */
} MrMeasure;

typedef struct
{
  MrMeasure measure;
  guint fewest_seats; /* there is a column for each number from here to MR_GUIDE_MOST_SEATS */
  struct
  {
    const char *title;
    MrLevel level;
    int values[MR_GUIDE_MOST_SEATS];
  } rows[MR_GUIDE_MAX_ITEMS];
} MrGuideFigures;

typedef struct
{
  MrBlockKind kind;
  const char *text;
  union
  {
    struct
    {
      const char *valid;
      const char *invalid;
    } sets;
    const char *rack;
    MrGuidePair waits[MR_GUIDE_MAX_ITEMS];
    MrGuideMove move;
    MrGuideScore score;
    const MrGuideFigures *figures;
    MrGuidePair link;
  };
} MrBlock;

typedef struct
{
  const char *title;
  const char *summary;
  const char *rules;
  const MrBlock *blocks;
} MrGuide;

/* Ends with NULL. */
extern const MrGuide *const mr_guides[];

extern const MrGuide mr_guide_basics;
extern const MrGuide mr_guide_controls;
extern const MrGuide mr_guide_jokers;
extern const MrGuide mr_guide_strategy;
extern const MrGuide mr_guide_scoring;
extern const MrGuide mr_guide_variants;

/* Both fail, with the reason, once a preset or a plugin has been deleted. */
MrRules *mr_guide_new_rules (const char *rules, GError **error);
MrReferee *mr_guide_new_referee (const char *rules, GError **error);

/* The guides' own notation is known to be good, and is read without any plugin. */
MrTable mr_guide_read_tiles (const char *notation);
void mr_guide_move_read (const MrGuideMove *self, MrPosition *position, MrTable *after);

gboolean mr_guide_score_judge (const MrGuideScore *self, MrResult *result, GError **error);

G_END_DECLS
