#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What the keys, the menu and assistive technology can ask of the board, about one tile. */
typedef enum
{
  MR_COMMAND_SELECT,
  MR_COMMAND_SELECT_ONWARD,
  MR_COMMAND_SELECT_SET,
  MR_COMMAND_DESELECT,
  MR_COMMAND_PLACE, /* the selection, at this tile */
  MR_COMMAND_SEND,  /* to where it fits */
  MR_COMMAND_NEW_SET,
  MR_COMMAND_TO_RACK,
  MR_COMMAND_SPLIT,
  MR_COMMAND_NEXT_FACE,
  MR_COMMAND_MENU,
} MrCommand;

/* The board's action, which takes a command and a tile's id or MR_NO_ID. */
#define MR_COMMAND_ACTION "board.run"
/* Takes the tile that a joker is to stand for, and the joker's id. */
#define MR_READ_JOKER_ACTION "board.read-joker"

G_END_DECLS
