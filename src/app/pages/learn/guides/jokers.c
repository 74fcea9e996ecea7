#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

#define EXACT "{\"joker-exact\": {}}"
#define REARRANGE "{\"joker-rearrange\": {}}"

static const MrBlock blocks[] = {
  { MR_BLOCK_SETS,
    N_ ("A joker stands for one tile, chosen by whoever lays it. A set may hold both jokers."),
    .sets = { "R9 R10 J=R11 | B6 J=K6 O6 | J=K1 J=K2 K3" } },
  { MR_BLOCK_MOVE, N_ ("In an opening, a joker counts as the number that it stands for."),
    .move = { "", "R10 B10 J K2", TRUE, "R10 B10 J=K10", { { "standard" } } } },

  { MR_BLOCK_HEADING, N_ ("Replacing and Reusing") },
  { MR_BLOCK_MOVE,
    N_ ("To free a joker, replace it with its exact tile from your rack. Then use it in a new set in the same turn."),
    .move = { "B7 J=B8 B9", "B8 R3 R4 K12", FALSE, "B7 B8 B9 | R3 R4 J=R5", { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("A joker that keeps its meaning moves like any other tile."),
    .move = { "B5 B6 B7 J=B8", "R8 K8 O1", FALSE, "B5 B6 B7 | R8 J=B8 K8", { { "standard" } } } },
  { MR_BLOCK_MOVE,
    N_ ("When a group of three grows to four, its joker takes the colour that is left."),
    .move = { "R5 B5 J=K5", "K5 O12", FALSE, "R5 B5 K5 J=O5", { { "standard" } } } },

  { MR_BLOCK_HEADING, N_ ("Common Mistakes") },
  { MR_BLOCK_MOVE, N_ ("You cannot keep a freed joker for a later turn."),
    .move = { "B7 J=B8 B9",
              "B8 K12",
              FALSE,
              "B7 B8 B9",
              { { "standard", MR_FAULT_TABLE_TILE_REMOVED } } } },
  { MR_BLOCK_MOVE, N_ ("You cannot free a joker as part of your opening."),
    .move = { "B7 J=B8 B9",
              "B8 R10 R11 R12 K3 K4",
              TRUE,
              "B7 B8 B9 | R10 R11 R12 | K3 K4 J=K5",
              { { "standard", MR_FAULT_OPENING_TOUCHES_TABLE } } } },

  { MR_BLOCK_HEADING, N_ ("Swapping or Rearranging") },
  { MR_BLOCK_TEXT,
    N_ ("Tables argue about this, so agree before you deal. With rearrangement, a joker can change into any tile, as long as it ends the turn in a valid set.") },
  { MR_BLOCK_MOVE,
    N_ ("Here the run can spare its joker, but nobody plays the tile that it stood for."),
    .move = { "B5 B6 B7 J=B8",
              "R3 R4 K12",
              FALSE,
              "B5 B6 B7 | R3 R4 J=R5",
              { { EXACT, MR_FAULT_JOKER_NOT_REPLACED }, { REARRANGE } } } },
  { MR_BLOCK_MOVE, N_ ("Here the replacement comes from the table, not from the rack."),
    .move = { "B7 J=B8 B9 | R8 B8 K8 O8",
              "R3 R4 K12",
              FALSE,
              "B7 B8 B9 | R8 K8 O8 | R3 R4 J=R5",
              { { EXACT, MR_FAULT_JOKER_NOT_REPLACED }, { REARRANGE } } } },
  { MR_BLOCK_MOVE, N_ ("Here the freed joker only makes an old set longer."),
    .move = { "B7 J=B8 B9 | K1 K2 K3",
              "B8 O12",
              FALSE,
              "B7 B8 B9 | K1 K2 K3 J=K4",
              { { EXACT, MR_FAULT_JOKER_NEEDS_NEW_SET }, { REARRANGE } } } },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_jokers = {
  N_ ("Jokers"),
  N_ ("Replacing them, reusing them, and common mistakes"),
  "standard",
  blocks,
};
