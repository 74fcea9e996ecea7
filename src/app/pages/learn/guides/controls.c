#include "config.h"

#include "mr-guide.h"

#include <glib/gi18n.h>

static const MrBlock blocks[] = {
  { MR_BLOCK_HEADING, N_ ("Pointer and Touch") },
  { MR_BLOCK_TEXT,
    N_ ("Drag a tile, or click it and then click where it should go. A double click sends it to the one place where it fits.") },
  { MR_BLOCK_TEXT,
    N_ ("To move several tiles, pick them with Ctrl or drag a box around them. Shift, or a resting finger, takes the rest of a set too. Right-click a joker, or tap its corner, to change what it stands for.") },
  { MR_BLOCK_MOVE,
    N_ ("A tile dropped on a set finds its own place. Taking a tile from the middle splits a run, and pushing two runs together joins them."),
    .move = { "R1 R2 R3 | R5 R6 R7",
              "R4 K11",
              FALSE,
              "R1 R2 R3 R4 R5 R6 R7",
              { { "standard" } } } },
  { MR_BLOCK_TEXT,
    N_ ("Nothing is judged until you press End Turn, and every move can be undone. Each press of Hint tells you a little more.") },

  { MR_BLOCK_HEADING, N_ ("Keyboard") },
  { MR_BLOCK_TEXT,
    N_ ("The arrow keys go from tile to tile, and Space selects. Enter puts the selection down, and Shift+Enter lays it as a new set. Ctrl+Enter ends the turn.") },
  { MR_BLOCK_LINK, .link = { N_ ("Keyboard Shortcuts"), "win.shortcuts" } },
  { MR_BLOCK_END },
};

const MrGuide mr_guide_controls = {
  N_ ("Controls"),
  N_ ("Pointer, touch and keyboard"),
  "standard",
  blocks,
};
