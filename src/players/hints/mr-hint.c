#include "config.h"

#include "mr-hint.h"

#include "mr-words.h"

#include <glib/gi18n-lib.h>

static char *
dup_summary (const MrPosition *position, guint n_played, gboolean exact)
{
  if (n_played == 0 && !exact)
    return g_strdup (_ ("Hint found no play, but with these house rules it can miss one."));
  if (n_played == 0)
    return g_strdup (position->opened ? _ ("There is no play this turn.")
                                      : _ ("You cannot open yet."));
  if (n_played == position->rack.len)
    return g_strdup (_ ("You can go out this turn."));
  if (!exact)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "You can lay %u tile, and with these house rules maybe more.",
                     "You can lay %u tiles, and with these house rules maybe more.", n_played),
        n_played);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "You can lay %u tile.", "You can lay %u tiles.", n_played),
      n_played);
}

MrHint *
mr_hint_new_for_play (const MrPosition *position, const MrTable *after, MrWrap wrap, gboolean exact)
{
  MrHint *self = g_new0 (MrHint, 1);

  self->after = after != NULL ? *after : position->table;
  mr_position_list_played (position, &self->after, &self->played);
  self->has_play = self->played.len > 0;
  self->exact = exact;
  self->summary = dup_summary (position, self->played.len, exact);
  self->steps = mr_steps_new (position, &self->after, wrap);
  return self;
}

char *
mr_hint_dup_advice (const MrHint *self, const MrTiles *laid, gboolean legal, gboolean names_tiles)
{
  guint more = self->played.len - MIN (laid->len, self->played.len);
  MrTiles rest = self->played;
  g_autofree char *names = NULL;

  for (guint i = 0; i < laid->len; i++)
    mr_tiles_remove (&rest, laid->tiles[i]);
  if (legal && more == 0)
    return g_strdup (self->exact ? _ ("No play lays more tiles than yours.")
                                 : _ ("Hint found no play that lays more tiles than yours."));
  if (self->has_play && rest.len == 0)
    return g_strdup (_ ("You have laid the right tiles. Now make every set valid."));
  if (self->has_play && names_tiles)
    {
      names = mr_tiles_dup_phrase (&rest);
      /* Translators: %s is one or more tiles: "red 5 and blue 7". */
      return g_strdup_printf (_ ("From your rack, play %s."), names);
    }
  if (laid->len == 0 || more == 0 || rest.len != more)
    return g_strdup (self->summary);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "You can lay %u more tile.",
                                       "You can lay %u more tiles.", more),
                          more);
}

MrHint *
mr_hint_new (MrReferee *referee,
             const MrPosition *position,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GError) failure = NULL;
  MrPlay best;
  gboolean exact = FALSE;
  gboolean found =
      mr_referee_find_best_play (referee, position, cancellable, &best, &exact, &failure);

  if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return mr_hint_new_for_play (position, found ? &best.after : NULL,
                               mr_setup_get_wrap (mr_referee_get_setup (referee)), exact);
}

void
mr_hint_free (MrHint *self)
{
  g_free (self->summary);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

/* The task's source object is its own copy of the referee. */
static void
find_in_thread (GTask *task, gpointer referee, gpointer position, GCancellable *cancellable)
{
  GError *error = NULL;
  MrHint *hint = mr_hint_new (referee, position, cancellable, &error);

  if (hint != NULL)
    g_task_return_pointer (task, hint, (GDestroyNotify) mr_hint_free);
  else
    g_task_return_error (task, error);
}

void
mr_hint_new_async (MrReferee *referee,
                   const MrPosition *position,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (MrReferee) copy = mr_referee_copy (referee);
  g_autoptr (GTask) task = g_task_new (copy, cancellable, callback, user_data);

  g_task_set_source_tag (task, mr_hint_new_async);
  g_task_set_task_data (task, mr_position_copy (position), (GDestroyNotify) mr_position_free);
  g_task_run_in_thread (task, find_in_thread);
}

MrHint *
mr_hint_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
