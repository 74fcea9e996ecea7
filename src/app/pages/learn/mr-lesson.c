#include "config.h"

#include "mr-lesson.h"

#include <glib/gi18n.h>

const MrLesson mr_lessons[] = {
  {
      N_ ("Lay a Group"),
      N_ ("A group is one number in three or four colours. Drag the three 10s from your rack to the table, side by side, and press End Turn."),
      { "", "R10 B10 K10 O2 B12", FALSE, "R10 B10 K10", { { "standard" } } },
      "R10 B10 K10",
  },
  {
      N_ ("Lay a Run"),
      N_ ("A run is three or more numbers in a row, in one colour. Find one on your rack and lay it."),
      { "R10 B10 K10", "O9 R5 O11 K12 O10", FALSE, "R10 B10 K10 | O9 O10 O11", { { "standard" } } },
      "O9 O10 O11",
  },
  {
      N_ ("Move Several Tiles"),
      N_ ("You need not carry tiles one by one. Double-click the blue run, or hold Shift and drag its first tile. On a touch screen, rest your finger on it first."),
      { "R10 B10 K10 | O9 O10 O11",
        "B6 B7 B8 B9 K2",
        FALSE,
        "R10 B10 K10 | O9 O10 O11 | B6 B7 B8 B9",
        { { "standard" } } },
      "B6 B7 B8 B9",
      .together = TRUE,
  },
  {
      N_ ("Draw a Tile"),
      N_ ("Nothing on your rack fits anywhere. When you cannot play, or would rather not, press Draw."),
      { "R10 B10 K10 | O9 O10 O11",
        "R5 R6 K2 B13",
        FALSE,
        "R10 B10 K10 | O9 O10 O11",
        { { "standard", "no-tile-played" } } },
      .drawn = "R7",
  },
  {
      N_ ("Open with 30"),
      N_ ("In a real round, your first play must add up to 30, from your own rack alone. This one takes two sets."),
      { "", "R3 R4 R5 B8 K8 O8 K1", TRUE, "R3 R4 R5 | B8 K8 O8", { { "standard" } } },
      "R3 R4 R5 B8 K8 O8",
  },
  {
      N_ ("Extend a Set"),
      N_ ("Once you have opened, you may add to any set. Find places for your 6 and your 8."),
      { "R3 R4 R5 | B8 K8 O8", "R6 R8 K1", FALSE, "R3 R4 R5 R6 | R8 B8 K8 O8", { { "standard" } } },
      "R6 R8",
  },
  {
      N_ ("Split a Run"),
      N_ ("You may rearrange the table, if every set ends up valid. Drop your blue 6 on the run to split it in two."),
      { "B4 B5 B6 B7 B8", "B6 K1", FALSE, "B4 B5 B6 | B6 B7 B8", { { "standard" } } },
      "B6",
  },
  {
      N_ ("Use a Joker"),
      N_ ("A joker stands for any tile. Use it to lay your black 9 and 11."),
      { "R2 B2 O2", "K9 K11 J O5", FALSE, "R2 B2 O2 | K9 J=K10 K11", { { "standard" } } },
      "K9 K11 J",
  },
  {
      N_ ("Free a Joker"),
      N_ ("You can take a joker from the table by putting the real tile in its place. Swap in your red 5, then lay the joker with your black 12 and 13."),
      { "R4 J=R5 R6", "R5 K12 K13 O2", FALSE, "R4 R5 R6 | J=K11 K12 K13", { { "standard" } } },
      "R5 K12 K13",
  },
  {
      N_ ("Go Out"),
      N_ ("Empty your rack to win the round. Borrow a 10 from the table to make a run."),
      { "R10 B10 K10 O10 | B1 B2 B3",
        "O11 O12 B4",
        FALSE,
        "R10 B10 K10 | B1 B2 B3 B4 | O10 O11 O12",
        { { "standard" } } },
      "O11 O12 B4",
  },
};

const guint mr_n_lessons = G_N_ELEMENTS (mr_lessons);

gboolean
mr_lesson_is_met (const MrLesson *self, const MrPosition *position, const MrTable *after)
{
  MrTable goal = mr_guide_read_tiles (self->goal);
  MrBag played = { 0 };
  MrTiles tiles;

  mr_position_list_played (position, after, &tiles);
  mr_bag_add (&played, &tiles);
  return mr_bag_take (&played, &goal.all) == MR_TILE_NONE;
}
