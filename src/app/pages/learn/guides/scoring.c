#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

static const MrBlock blocks[] = {
  { MR_BLOCK_HEADING, N_ ("Going Out") },
  { MR_BLOCK_SCORE,
    N_ ("A rack is worth the sum of its numbers. Everyone else loses their rack’s worth, and the winner gains it all."),
    .score = { "standard", { "", "R5", "B7 K9", "O3" }, .scores = { 24, -5, -16, -3 } } },

  { MR_BLOCK_HEADING, N_ ("A Joker on the Rack") },
  { MR_BLOCK_SCORE, N_ ("A joker left on a rack is worth 30."),
    .score = { "standard", { "R2 J", "K13", "" }, .scores = { -32, -13, 45 } } },

  { MR_BLOCK_HEADING, N_ ("A Blocked Round") },
  { MR_BLOCK_SCORE,
    N_ ("The lowest rack wins. Everyone else loses only the difference between their rack and the winner’s."),
    .score = { "standard", { "R7 R8", "B8", "K9 K13" }, .scores = { -7, 21, -14 } } },
  { MR_BLOCK_SCORE,
    N_ ("Equal lowest racks share the win. An odd point goes to whoever is first in turn order."),
    .score = { "standard", { "R10", "B5", "K2 K3" }, .scores = { -5, 3, 2 } } },

  { MR_BLOCK_HEADING, N_ ("A Match") },
  { MR_BLOCK_TEXT,
    N_ ("Play an agreed number of rounds, or until someone reaches a target. The highest total wins, and rounds won break a tie.") },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_scoring = {
  N_ ("Scoring"),
  N_ ("Going out, jokers and blocked rounds"),
  "standard",
  blocks,
};
