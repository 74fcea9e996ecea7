#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

static const MrBlock blocks[] = {
  { MR_BLOCK_HEADING, N_ ("Openings") },
  { MR_BLOCK_MOVE, N_ ("Sabra lets you use the table in the turn in which you open."),
    .move = { "B4 B5 B6",
              "R10 R11 R12 B7 K1",
              TRUE,
              "B4 B5 B6 B7 | R10 R11 R12",
              { { "standard", MR_FAULT_OPENING_TOUCHES_TABLE }, { "sabra" } } } },
  { MR_BLOCK_MOVE, N_ ("Your own sets must still reach the minimum. The added 7 does not count."),
    .move = { "B4 B5 B6",
              "R7 R8 R9 B7 K1",
              TRUE,
              "B4 B5 B6 B7 | R7 R8 R9",
              { { "sabra", MR_FAULT_OPENING_TOO_LOW } } } },
  { MR_BLOCK_MOVE, N_ ("Some tables ask for 25, 40 or 50 points to open, or for no minimum."),
    .move = { "",
              "R9 B9 K9 O2",
              TRUE,
              "R9 B9 K9",
              { { "standard", MR_FAULT_OPENING_TOO_LOW }, { "relaxed" } } } },

  { MR_BLOCK_HEADING, N_ ("Runs Past 13") },
  { MR_BLOCK_MOVE, N_ ("Some tables let 1 follow 13."),
    .move = { "K11 K12 K13",
              "K1 R6",
              FALSE,
              "K11 K12 K13 K1",
              { { "standard", MR_FAULT_INVALID_SET }, { "{\"wrap-around\": {}}" } } } },

  { MR_BLOCK_HEADING, N_ ("Where Published Editions Differ") },
  { MR_BLOCK_TEXT,
    N_ ("Our booklet and tournament styles follow second-hand accounts of printed rules, and are not official.") },
  { MR_BLOCK_MOVE,
    N_ ("The maker’s 2019 booklet frees a joker by any rearrangement. A turn lasts 60 seconds; after that you draw 1 tile, or 3 if you had moved the table. Whoever wins the most rounds wins the match."),
    .move = { "R5 B5 J=K5",
              "O5 K8 K9 R13",
              FALSE,
              "R5 B5 O5 | K8 K9 J=K10",
              { { "standard", MR_FAULT_JOKER_NOT_REPLACED }, { "booklet" } } } },
  { MR_BLOCK_SCORE,
    N_ ("New Zealand’s 2024 tournament rules allow 40 seconds. A joker on a rack costs 100. Never opening costs 100, or 200 if the rack could have opened."),
    .score = { "tournament",
               { "", "R2 J", "B1 K4 O9", "R11 B11 K11" },
               { FALSE, FALSE, TRUE, TRUE },
               { 402, -102, -100, -200 } } },
  { MR_BLOCK_TEXT, N_ ("The six-player edition has 160 tiles: three of each, and four jokers.") },

  { MR_BLOCK_HEADING, N_ ("Presets") },
  { MR_BLOCK_PRESETS },
  { MR_BLOCK_HEADING, N_ ("Variants") },
  { MR_BLOCK_PLUGINS, N_ ("Combine these in House Rules.") },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_variants = {
  N_ ("Variants"),
  N_ ("House rules and published editions"),
  "standard",
  blocks,
};
