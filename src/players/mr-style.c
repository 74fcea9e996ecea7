/* After changing a rung, run the strength benchmark and renew the ratings in mr-level.c. */

#include "mr-style-private.h"

#define THRIFTY .jokers = MR_JOKERS_KEPT, .sheds = TRUE
#define SHREWD .jokers = MR_JOKERS_KEPT_LONGER, .sheds = TRUE, .wary = TRUE
#define KEEPS(tiles, at_a_time, which)                                                             \
  .reserve = (tiles), .patience = 4, .portion = (at_a_time), .spares = MR_SPARES_##which
#define HOARDS .reserve = MR_NO_LIMIT, .patience = MR_NO_LIMIT

static const MrStyle styles[MR_N_LEVELS] = {
  [MR_LEVEL_BEGINNER] = { .depth = 1, .glances = 1, .overlooks = 20 },
  [MR_LEVEL_EASY] = { .depth = 4, .glances = 4, .overlooks = 20, .fancy = MR_FANCY_RUNS },
  [MR_LEVEL_CASUAL] = { .depth = 2, .glances = 2, .overlooks = 12, .fancy = MR_FANCY_GROUPS },
  [MR_LEVEL_MEDIUM] = { .depth = 2, .glances = 5, .overlooks = 5, THRIFTY },
  [MR_LEVEL_SKILLED] = { .depth = 4, .glances = 8, .fancy = MR_FANCY_JOKERS, THRIFTY },
  [MR_LEVEL_HARD] = { SHREWD },
  [MR_LEVEL_SHARP] = { SHREWD, KEEPS (12, 1, ANY) },
  [MR_LEVEL_MASTER] = { SHREWD, KEEPS (15, 1, LOW) },
  [MR_LEVEL_EXPERT] = { SHREWD, KEEPS (19, 1, HELPFUL), .matches = TRUE },
  /* It thinks in its own way, and uses this only to open, and where it may not draw. */
  [MR_LEVEL_COLLECTOR] = { THRIFTY, HOARDS, .portion = 2, .spares = MR_SPARES_LOW },

  [MR_LEVEL_GREEDY] = { 0 },
  [MR_LEVEL_JOKER_KEEPER] = { .jokers = MR_JOKERS_KEPT },
  [MR_LEVEL_HOARDER] = { HOARDS, .holds_from = 1 },
  [MR_LEVEL_LURKER] = { HOARDS, .spares = MR_SPARES_HELPFUL },
  [MR_LEVEL_DUMPER] = { HOARDS, .spares = MR_SPARES_HELPFUL, .holds_from = 20 },
  [MR_LEVEL_SITTER] = { .jokers = MR_JOKERS_KEPT_LONGER, KEEPS (21, 3, HELPFUL) },
  [MR_LEVEL_CREEPER] = { .jokers = MR_JOKERS_KEPT_LONGER, KEEPS (MR_NO_LIMIT, 1, HELPFUL) },
  [MR_LEVEL_MIMIC] = { SHREWD, KEEPS (MR_NO_LIMIT, 1, HELPFUL) },
};

const MrStyle *
mr_level_get_style (MrLevel level)
{
  return &styles[level];
}
