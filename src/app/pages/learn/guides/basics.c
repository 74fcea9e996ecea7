#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

static const MrBlock blocks[] = {
  { MR_BLOCK_TEXT,
    N_ ("Be the first to lay all your tiles on the table in sets. There are 106 tiles: 1 to 13 in four colours, twice over, and two jokers.") },

  { MR_BLOCK_HEADING, N_ ("Groups and Runs") },
  { MR_BLOCK_SETS, N_ ("A group is three or four tiles of one number, each in a different colour."),
    .sets = { "R7 B7 K7 | R12 B12 K12 O12", "R7 B7 B7 | K4 O4" } },
  { MR_BLOCK_SETS,
    N_ ("A run is three or more numbers in a row, in one colour. 1 does not follow 13."),
    .sets = { "B3 B4 B5 | O8 O9 O10 O11", "R3 R4 K5 | K12 K13 K1" } },

  { MR_BLOCK_HEADING, N_ ("A Turn") },
  { MR_BLOCK_TEXT,
    N_ ("Whoever draws the highest tile starts. Everyone takes 14 tiles for their rack, and the rest are the pool. On your turn, either lay at least one tile or draw one. If the pool is empty, pass instead of drawing.") },

  { MR_BLOCK_HEADING, N_ ("Your Opening") },
  { MR_BLOCK_MOVE,
    N_ ("Your first play must be new sets from your own rack whose numbers add up to 30 or more. These make 33."),
    .move = { "", "R4 R5 R6 B6 K6 O6 K13", TRUE, "R4 R5 R6 | B6 K6 O6", { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("Three 9s are not enough."),
    .move = { "", "R9 B9 K9 O2", TRUE, "R9 B9 K9", { { "standard", MR_FAULT_OPENING_TOO_LOW } } } },

  { MR_BLOCK_HEADING, N_ ("Using the Table") },
  { MR_BLOCK_MOVE, N_ ("From your next turn on, you may add to any set, whoever laid it."),
    .move = { "B4 B5 B6 | R8 K8 O8",
              "B3 B8 K1",
              FALSE,
              "B3 B4 B5 B6 | R8 B8 K8 O8",
              { { "standard" } } } },
  { MR_BLOCK_MOVE,
    N_ ("You may also move tiles from set to set, as long as every set is valid when your turn ends."),
    .move = { "R4 B4 K4 O4", "B3 B5 O11", FALSE, "R4 K4 O4 | B3 B4 B5", { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("No tile may be left stranded, or go back to a rack."),
    .move = { "R4 B4 K4",
              "B3 B5 O11",
              FALSE,
              "R4 K4 | B3 B4 B5",
              { { "standard", MR_FAULT_INVALID_SET } } } },

  { MR_BLOCK_HEADING, N_ ("The End of a Round") },
  { MR_BLOCK_TEXT,
    N_ ("The round ends when someone goes out by laying their last tile. It is blocked if the pool is empty and everyone passes in a row.") },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_basics = {
  N_ ("How to Play"),
  N_ ("Sets, turns and the opening"),
  "standard",
  blocks,
};
