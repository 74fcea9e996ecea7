#include "mr-board-private.h"
#include "mr-steps.h"

void
mr_board_set_pool (MrBoard *self, GtkWidget *pool)
{
}
void
mr_board_set_mover (MrBoard *self, GtkWidget *seat)
{
}
void
mr_board_deal (MrBoard *self)
{
}
void
mr_board_hand_out (MrBoard *self, GtkWidget *seat, guint n_tiles)
{
}
void
mr_board_recall (MrBoard *self, JsonNode *state)
{
}
void
mr_board_show_unfinished (MrBoard *self, const MrTable *table)
{
}

void
mr_board_show_step (MrBoard *self, const MrPosition *start, GPtrArray *steps, guint index)
{
  const MrStep *step = steps->pdata[index];

  mr_board_show (self, &step->table, &step->rack, self->seat);
  mr_board_highlight_table (self, step->moved);
}

void
mr_board_mark_changes (MrBoard *self, const MrTable *before)
{
  MrTable table;
  MrTiles played;

  mr_arrangement_get_table (&self->scene.arrangement, &table);
  mr_position_list_played (&(MrPosition){ *before }, &table, &played);
  mr_board_mark_played (self, &played);
}
