/* Plays out other players' turns, a move at a time. */

#include "mr-board-private.h"
#include "mr-sound.h"
#include "mr-steps.h"

/* From one move to the next, at a pace of 1. */
#define BEAT_MS 340

typedef struct
{
  MrPosition before;
  MrTable after;
  gboolean from_rack;
} Play;

void
mr_board_init_playback (MrBoard *self)
{
  self->playback.plays = g_array_new (FALSE, FALSE, sizeof (Play));
  self->playback.frames = g_array_new (FALSE, FALSE, sizeof (MrPosition));
}

gboolean
mr_board_is_playing (MrBoard *self)
{
  return self->playback.frames->len > 0;
}

/* How many times longer than the player's own a move takes. */
double
mr_board_get_pace (MrBoard *self)
{
  switch (mr_board_is_playing (self) ? mr_look_get_values ()->speed : MR_SPEED_INSTANT)
    {
    case MR_SPEED_SLOW:
      return 4;
    case MR_SPEED_NORMAL:
      return 2.3;
    case MR_SPEED_FAST:
    case MR_SPEED_INSTANT:
    default:
      return 1;
    }
}

/* The board as it would be shown with no draft. */
static void
get_position (MrBoard *self, MrPosition *position)
{
  MrIds rack;

  mr_arrangement_get_table (&self->scene.arrangement, &position->table);
  mr_arrangement_list_rack (&self->scene.arrangement, &rack);
  mr_arrangement_get_tiles (&self->scene.arrangement, &rack, &position->rack);
}

static void
add_frame (MrBoard *self, const Play *play, const MrTiles *rack, const MrTable *table)
{
  MrPosition frame = { *table, play->from_rack ? play->before.rack : *rack };
  MrTiles played;

  mr_position_list_played (&play->before, table, &played);
  for (guint i = 0; play->from_rack && i < played.len; i++)
    mr_tiles_remove (&frame.rack, played.tiles[i]);
  g_array_append_val (self->playback.frames, frame);
}

static void
add_frames (MrBoard *self, const Play *play, const MrTiles *rack)
{
  MrWrap wrap = self->referee != NULL ? mr_setup_get_wrap (mr_referee_get_setup (self->referee))
                                      : MR_WRAP_ROUND;
  MrPosition before = { play->before.table, .opened = TRUE };

  mr_position_list_played (&before, &play->after, &before.rack);

  /* A table that has lost tiles cannot be reached by moves. */
  if (before.table.all.len + before.rack.len == play->after.all.len)
    {
      g_autoptr (GPtrArray) steps = mr_steps_new (&before, &play->after, wrap);

      for (guint i = 0; i + 1 < steps->len; i++)
        add_frame (self, play, rack, &((const MrStep *) steps->pdata[i])->table);
    }
  add_frame (self, play, rack, &play->after);
}

static void
show_frame (MrBoard *self)
{
  MrPlayback *playback = &self->playback;

  mr_board_present_position (
      self, &g_array_index (playback->frames, MrPosition, playback->next_frame++), NULL);
}

static void
clear_frames (MrBoard *self)
{
  g_clear_handle_id (&self->playback.timer, g_source_remove);
  g_array_set_size (self->playback.frames, 0);
  self->playback.next_frame = 0;
}

/* Jumps to where the playback leads. Returns whether "finished" is owed. */
static gboolean
wind_forward (MrBoard *self)
{
  MrPlayback *playback = &self->playback;
  gboolean owed = playback->owes_finish;

  if (!mr_board_is_playing (self))
    return FALSE;
  /* Every frame is laid out, so that the sets end up where they would have. */
  while (playback->next_frame < playback->frames->len)
    show_frame (self);
  clear_frames (self);
  playback->owes_finish = FALSE;

  if (playback->is_repeat && self->draft != NULL)
    mr_board_present_draft (self, &playback->end_layout);
  else if (playback->is_repeat)
    mr_board_present_position (self, &playback->end, &playback->end_layout);
  playback->is_repeat = FALSE;
  return owed;
}

void
mr_board_stop_playback (MrBoard *self)
{
  if (!mr_board_is_playing (self))
    return;
  wind_forward (self);
  g_object_notify (G_OBJECT (self), "playing");
}

void
mr_board_skip (MrBoard *self)
{
  g_autoptr (MrBoard) alive = g_object_ref (self);

  if (!mr_board_is_playing (self))
    return;

  gboolean owed = wind_forward (self);

  g_object_notify (G_OBJECT (alive), "playing");
  if (owed)
    g_signal_emit_by_name (alive, "finished");
}

static void advance (gpointer data);

static void
wait_beats (MrBoard *self, double beats)
{
  self->playback.timer =
      g_timeout_add_once ((guint) (BEAT_MS * beats * mr_board_get_pace (self)), advance, self);
}

static void
reveal_gliding (MrBoard *self)
{
  for (guint i = 0; i < self->gliding->len; i++)
    if (MR_PIECE (self->gliding->pdata[i])->on_table)
      mr_area_scroll_to (self->table, &MR_PIECE (self->gliding->pdata[i])->box);
}

static void
advance (gpointer data)
{
  MrBoard *self = data;
  MrPlayback *playback = &self->playback;

  playback->timer = 0;
  /* Asking to see a play again overrules the wish not to wait for it. */
  if (playback->next_frame == playback->frames->len
      || (mr_look_get_values ()->speed == MR_SPEED_INSTANT && !playback->is_repeat))
    {
      mr_board_skip (self);
      return;
    }
  show_frame (self);
  reveal_gliding (self);
  mr_sound_play (MR_SOUND_TILE);
  wait_beats (self, 1);
}

void
mr_board_play (MrBoard *self, const MrTable *after, gboolean from_rack)
{
  MrPlayback *playback = &self->playback;
  Play play = { .after = *after, .from_rack = from_rack };

  wind_forward (self);
  mr_board_attach_draft (self, NULL);
  get_position (self, &play.before);
  g_return_if_fail (after->all.len + (from_rack ? 0 : play.before.rack.len) <= MR_MAX_TILES);

  mr_board_present_position (self, &play.before, NULL);
  if (playback->plays->len == 0)
    mr_placed_table_init (&playback->start, &self->scene.arrangement, &self->scene.layout);
  g_array_append_val (playback->plays, play);
  add_frames (self, &play, &play.before.rack);
  playback->owes_finish = TRUE;
  wait_beats (self, 0);

  g_object_notify (G_OBJECT (self), "draft");
  g_object_notify (G_OBJECT (self), "playing");
  g_object_notify (G_OBJECT (self), "can-show-again");
}

void
mr_board_show_again (MrBoard *self)
{
  MrPlayback *playback = &self->playback;

  if (playback->plays->len == 0)
    return;

  const Play *first = &g_array_index (playback->plays, Play, 0);
  MrPosition start = first->before;

  playback->owes_finish = wind_forward (self);
  get_position (self, &playback->end);
  mr_placed_table_init (&playback->end_layout, &self->scene.arrangement, &self->scene.layout);

  MrPosition shown = self->draft != NULL ? *mr_draft_get_position (self->draft) : playback->end;

  for (guint i = 0; i < playback->plays->len; i++)
    add_frames (self, &g_array_index (playback->plays, Play, i), &shown.rack);
  if (!first->from_rack)
    start.rack = shown.rack;
  playback->is_repeat = TRUE;
  mr_board_present_position (self, &shown, NULL);
  mr_board_present_position (self, &start, &playback->start);
  mr_board_mark_all (self, MR_MARK_PLAYED, FALSE);
  wait_beats (self, 0.7);
  g_object_notify (G_OBJECT (self), "playing");
}

void
mr_board_forget_plays (MrBoard *self)
{
  g_array_set_size (self->playback.plays, 0);
  g_object_notify (G_OBJECT (self), "can-show-again");
}
