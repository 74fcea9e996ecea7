#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

#define GREEDY N_ ("Lay all that you can"), MR_LEVEL_GREEDY
#define JOKER_KEEPER N_ ("Save jokers for opening and going out"), MR_LEVEL_JOKER_KEEPER
#define HOARDER N_ ("Open, then draw until you can go out"), MR_LEVEL_HOARDER

/* `test-figures -m slow` measures these, as docs/testing.md describes. */
static const MrGuideFigures wins = {
  MR_MEASURE_WINS,
  2,
  { { GREEDY, { 50, 33, 25 } }, { JOKER_KEEPER, { 59, 37, 26 } }, { HOARDER, { 100, 94, 69 } } },
};

static const MrGuideFigures losses = {
  MR_MEASURE_LOSS,
  4,
  { { GREEDY, { -23 } }, { JOKER_KEEPER, { -24 } }, { HOARDER, { -115 } } },
};

static const MrBlock blocks[] = {
  { MR_BLOCK_HEADING, N_ ("Organising Your Rack") },
  { MR_BLOCK_RACK,
    N_ ("Keep finished sets first, then pairs that need one tile, then strays. Try sorting by runs and then by groups, to spot more of each."),
    .rack = "K9 K10 K11 | R5 R6 | B2 O2 | O13 | B8" },
  { MR_BLOCK_WAITS,
    N_ ("Some pairs have twice the chances of others. Break up the weaker ones first."),
    .waits = { { "R5 R6", "R4 R7" },
               { "B2 O2", "R2 K2" },
               { "O6 O8", "O7" },
               { "K12 K13", "K11" } } },

  { MR_BLOCK_HEADING, N_ ("Splitting Runs") },
  { MR_BLOCK_MOVE, N_ ("A run of five takes a second copy of its middle tile."),
    .move = { "R4 R5 R6 R7 R8", "R6 K13", FALSE, "R4 R5 R6 | R6 R7 R8", { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("A run of seven can spare its middle tile."),
    .move = { "B3 B4 B5 B6 B7 B8 B9",
              "R6 K6 O13",
              FALSE,
              "B3 B4 B5 | B7 B8 B9 | R6 B6 K6",
              { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("Add to one end of a short run to free the other end."),
    .move = { "O1 O2 O3", "O4 R1 B1 K9", FALSE, "O2 O3 O4 | R1 B1 O1", { { "standard" } } } },
  { MR_BLOCK_MOVE, N_ ("Three runs over the same numbers are also three groups."),
    .move = { "R5 R6 R7 | B5 B6 B7 | K5 K6 K7",
              "O5 O7 B12",
              FALSE,
              "R5 B5 K5 O5 | R6 B6 K6 | R7 B7 K7 O7",
              { { "standard" } } } },

  { MR_BLOCK_HEADING, N_ ("Holding Tiles Back") },
  { MR_BLOCK_FIGURES,
    N_ ("Every tile that you lay gives your opponents more to work with. These are the rounds won in our simulations, against opponents who always lay all that they can."),
    .figures = &wins },
  { MR_BLOCK_FIGURES,
    N_ ("The risk is that someone goes out first. This is the average score of a lost round."),
    .figures = &losses },
  { MR_BLOCK_SCORE, N_ ("So when an opponent has few tiles left, lay your jokers and high tiles."),
    .score = { "standard", { "K11 K12 K13 R4 J", "" }, .scores = { -70, 70 } } },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_strategy = {
  N_ ("Strategy"),
  N_ ("Your rack, splitting runs and holding tiles back"),
  "standard",
  blocks,
};
