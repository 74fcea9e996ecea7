#pragma once

#include "mr-draft.h"

G_BEGIN_DECLS

/* An arrangement that is being changed, with what is needed to judge its sets. */
typedef struct
{
  MrArrangement *arrangement;
  MrReferee *referee;
  const MrTiles *old_tiles; /* the table at the start of the turn, by id */
} MrEdit;

gboolean mr_edit_is_valid (const MrEdit *self, const MrIds *set);

/* If the tiles can be a valid set, these read its jokers and put it in order. The first never
 * changes what a joker from the old table stands for; the second reads every joker by its place. */
gboolean mr_edit_arrange_keeping (MrEdit *self, MrIds *set);
gboolean mr_edit_arrange_freely (MrEdit *self, MrIds *set);
/* Arranges any tiles as well as they can be. In an invalid set the jokers are bare. */
void mr_edit_arrange (MrEdit *self, MrIds *set);

/* Whether more tiles could make these a run, or a group. */
gboolean mr_tiles_could_be_run (const MrTiles *tiles);
gboolean mr_tiles_could_be_group (const MrTiles *tiles);

/* After FALSE the arrangement is half changed, and must be thrown away. */
gboolean mr_edit_move (MrEdit *self, const MrIds *ids, MrTarget target);
gboolean mr_edit_split (MrEdit *self, guint id);

G_END_DECLS
