#include "mr-playback.h"

#include "mr-look.h"
#include "mr-steps.h"

/* From one move to the next, at a pace of 1. */
#define BEAT_MS 340

typedef struct
{
  MrFrame before;
  MrTable after;
} Play;

struct _MrPlayback
{
  MrScene *scene;
  MrPlaybackFunc func;
  gpointer data;

  GArray *plays;  /* of Play: those that can be shown again */
  GArray *frames; /* of MrFrame */
  guint next_frame;
  guint timer;
  gboolean owes_finish;
  gboolean is_repeat;
  gboolean is_unfinished;
  MrFrame resting; /* what either of those goes back to */
};

MrPlayback *
mr_playback_new (MrScene *scene, MrPlaybackFunc func, gpointer data)
{
  MrPlayback *self = g_new (MrPlayback, 1);

  *self = (MrPlayback){ scene, func, data, g_array_new (FALSE, FALSE, sizeof (Play)),
                        g_array_new (FALSE, FALSE, sizeof (MrFrame)) };
  return self;
}

void
mr_playback_cancel (MrPlayback *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_set_size (self->frames, 0);
  self->next_frame = 0;
  self->owes_finish = FALSE;
}

void
mr_playback_free (MrPlayback *self)
{
  mr_playback_cancel (self);
  g_array_unref (self->plays);
  g_array_unref (self->frames);
  g_free (self);
}

gboolean
mr_playback_is_playing (MrPlayback *self)
{
  return self->frames->len > 0;
}

gboolean
mr_playback_can_repeat (MrPlayback *self)
{
  return self->plays->len > 0;
}

double
mr_playback_get_pace (MrPlayback *self)
{
  MrSpeed speed = mr_playback_is_playing (self) ? mr_look_get_values ()->speed : MR_SPEED_INSTANT;

  return speed == MR_SPEED_SLOW ? 4 : speed == MR_SPEED_NORMAL ? 2.3 : 1;
}

const MrTable *
mr_playback_get_first_table (MrPlayback *self)
{
  if (self->plays->len > 0)
    return &g_array_index (self->plays, Play, 0).before.position.table;
  return self->is_unfinished ? &self->resting.position.table : NULL;
}

const MrPlacedTable *
mr_playback_get_resting (MrPlayback *self)
{
  return self->is_repeat || self->is_unfinished ? &self->resting.placed : NULL;
}

/* The scene as it would be shown with no draft. */
static MrFrame
capture (MrPlayback *self)
{
  MrFrame frame = { mr_arrangement_get_position (&self->scene->now.arrangement) };

  mr_scene_get_placed (self->scene, &frame.placed);
  return frame;
}

static void
add_frame (MrPlayback *self, const MrTiles *rack, const MrTable *table, const MrPlacedTable *placed)
{
  MrFrame frame = { { *table, *rack }, *placed };

  g_array_append_val (self->frames, frame);
}

static void
add_moves (MrPlayback *self, const Play *play, const MrTiles *rack)
{
  MrReferee *referee = self->scene->referee;
  MrWrap wrap =
      referee != NULL ? mr_setup_get_wrap (mr_referee_get_setup (referee)) : MR_WRAP_ROUND;
  MrPosition mover = { play->before.position.table, .opened = TRUE };
  MrPlacedTable placed = play->before.placed;

  mr_position_list_played (&mover, &play->after, &mover.rack);

  /* A table that has lost tiles cannot be reached by moves. */
  if (mover.table.all.len + mover.rack.len == play->after.all.len)
    {
      g_autoptr (GPtrArray) steps = mr_steps_new (&mover, &play->after, wrap);
      g_autoptr (GArray) plan = mr_scene_plan (self->scene, &placed, &mover, steps);

      for (guint i = 1; i < plan->len; i++)
        {
          const MrPlannedStep *step = &g_array_index (plan, MrPlannedStep, i);

          mr_placed_table_init (&placed, &step->arrangement, &step->layout);
          if (i + 1 < plan->len)
            add_frame (self, rack, &placed.table, &placed);
        }
    }
  add_frame (self, rack, &play->after, &placed);
}

static void
show_next (MrPlayback *self, MrPlaybackEvent event)
{
  self->func (self->data, event, &g_array_index (self->frames, MrFrame, self->next_frame++));
}

/* Jumps to where the playback leads. Returns whether the finish is owed. */
static gboolean
wind_forward (MrPlayback *self)
{
  gboolean owed = self->owes_finish;

  if (!mr_playback_is_playing (self))
    return FALSE;
  /* Every frame is shown, so that each copy of a tile is followed to where it went. */
  while (self->next_frame < self->frames->len)
    show_next (self, MR_PLAYBACK_JUMPED);
  mr_playback_cancel (self);
  if (self->is_repeat)
    self->func (self->data, MR_PLAYBACK_RETURNED, &self->resting);
  self->is_repeat = FALSE;
  mr_scene_end_passing (self->scene);
  return owed;
}

void
mr_playback_stop (MrPlayback *self)
{
  self->owes_finish = FALSE;
  mr_playback_skip (self);
  mr_playback_show_unfinished (self, NULL);
}

void
mr_playback_skip (MrPlayback *self)
{
  if (wind_forward (self))
    self->func (self->data, MR_PLAYBACK_FINISHED, NULL);
}

static void advance (gpointer data);

static void
wait_beats (MrPlayback *self, double beats)
{
  self->timer =
      g_timeout_add_once ((guint) (BEAT_MS * beats * mr_playback_get_pace (self)), advance, self);
}

static void
advance (gpointer data)
{
  MrPlayback *self = data;

  self->timer = 0;
  /* Asking to see a play again overrules the wish not to wait for it. */
  if (self->next_frame == self->frames->len
      || (mr_look_get_values ()->speed == MR_SPEED_INSTANT && !self->is_repeat))
    {
      mr_playback_skip (self);
      return;
    }
  show_next (self, MR_PLAYBACK_MOVED);
  wait_beats (self, 1);
}

void
mr_playback_play (MrPlayback *self, const MrTable *after)
{
  wind_forward (self);

  const MrFrame shown = capture (self);
  Play play = { self->is_unfinished ? self->resting : shown, *after };

  g_array_append_val (self->plays, play);
  if (self->is_unfinished)
    add_frame (self, &shown.position.rack, after, &shown.placed);
  else
    add_moves (self, &play, &shown.position.rack);
  self->is_unfinished = FALSE;
  self->owes_finish = TRUE;
  wait_beats (self, 0);
}

void
mr_playback_repeat (MrPlayback *self, const MrPosition *turn)
{
  if (!mr_playback_can_repeat (self) || self->is_unfinished)
    return;

  MrFrame start = g_array_index (self->plays, Play, 0).before;

  self->owes_finish = wind_forward (self);
  self->resting = capture (self);

  MrFrame shown = { turn != NULL ? *turn : self->resting.position, self->resting.placed };

  for (guint i = 0; i < self->plays->len; i++)
    add_moves (self, &g_array_index (self->plays, Play, i), &shown.position.rack);

  start.position.rack = shown.position.rack;
  self->is_repeat = TRUE;
  self->func (self->data, MR_PLAYBACK_JUMPED, &shown);
  self->func (self->data, MR_PLAYBACK_JUMPED, &start);
  wait_beats (self, 0.7);
}

void
mr_playback_show_unfinished (MrPlayback *self, const MrTable *table)
{
  if (table == NULL && !self->is_unfinished)
    return;

  MrFrame frame = capture (self);

  if (!self->is_unfinished)
    self->resting = frame;
  self->is_unfinished = TRUE;
  mr_scene_begin_passing (self->scene);
  if (table != NULL)
    {
      frame.position.table = *table;
      self->func (self->data, MR_PLAYBACK_MOVED, &frame);
      return;
    }
  self->func (self->data, MR_PLAYBACK_JUMPED, &self->resting);
  self->is_unfinished = FALSE;
  mr_scene_end_passing (self->scene);
}

void
mr_playback_forget (MrPlayback *self)
{
  g_array_set_size (self->plays, 0);
}
