/* The orders that a rack can be sorted in, and the sets that lie ready on it. */

#pragma once

#include "mr-ids.h"
#include "mr-referee.h"

G_BEGIN_DECLS

typedef enum
{
  MR_SORT_BY_COLOR,  /* for runs */
  MR_SORT_BY_NUMBER, /* for groups */
  MR_SORT_SETS_FIRST,
} MrRackSort;

/* Each gives indexes into @rack, and asks @referee what a set is. With NULL there are no sets. */

/* Every tile, in order, in clusters to be shown with a gap between them. */
void mr_rack_sort (MrReferee *referee, const MrTiles *rack, MrRackSort sort, MrIdSets *clusters);
/* The sets that use the most tiles. */
void mr_rack_find_sets (MrReferee *referee, const MrTiles *rack, MrIdSets *sets);
/* The valid sets among neighbours, from the left. A set may pass over a second copy of a tile. */
void mr_rack_list_ready_sets (MrReferee *referee, const MrTiles *rack, MrIdSets *sets);

G_END_DECLS
