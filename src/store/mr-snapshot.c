/* Writing matches. */

#include "config.h"

#include "mr-record-private.h"

#include <glib/gi18n-lib.h>

MrSnapshot *
mr_snapshot_new (MrMatch *match, guint first_round)
{
  MrSnapshot *self = g_new0 (MrSnapshot, 1);

  self->summary = mr_summary_new_for_match (match);
  self->first_round = first_round;
  self->rounds = g_array_new (FALSE, FALSE, sizeof (MrRoundRecord));
  g_array_set_clear_func (self->rounds, (GDestroyNotify) mr_round_record_clear);
  for (guint i = first_round; i < mr_match_get_n_rounds (match); i++)
    {
      MrRound *round = mr_match_get_round (match, i);
      guint n_moves = mr_round_get_n_moves (round);
      MrRoundRecord record = { *mr_round_get_deal (round),
                               g_array_sized_new (FALSE, FALSE, sizeof (MrMove), n_moves),
                               g_array_sized_new (FALSE, FALSE, sizeof (guint), n_moves) };

      for (guint move = 0; move < n_moves; move++)
        {
          g_array_append_vals (record.moves, mr_round_get_move (round, move), 1);
          g_array_append_vals (record.times, &(guint){ mr_round_get_move_time (round, move) }, 1);
        }
      g_array_append_val (self->rounds, record);
    }
  return self;
}

void
mr_snapshot_add_views (MrSnapshot *self, MrMatch *match)
{
  for (guint i = 0; i < self->rounds->len; i++)
    {
      GBytes *view = mr_notes_get_view (mr_match_get_notes (match), self->first_round + i);

      if (view != NULL)
        g_array_index (self->rounds, MrRoundRecord, i).view = g_bytes_ref (view);
    }
}

void
mr_snapshot_free (MrSnapshot *self)
{
  mr_summary_unref (self->summary);
  g_array_unref (self->rounds);
  g_clear_pointer (&self->digest, json_object_unref);
  g_free (self);
}

static void
add_view (JsonObject *object, GBytes *text)
{
  JsonObject *view = text == NULL ? NULL : mr_json_parse_bytes (text, NULL);

  if (view != NULL)
    json_object_set_object_member (object, MR_VIEW_MEMBER, view);
}

/* The last round's view stands at the top level. */
static GBytes *
print_rounds (
    const MrSnapshot *self, JsonObject *object, guint first_round, guint n_rounds, GError **error)
{
  JsonArray *rounds = json_array_sized_new (n_rounds);

  mr_summary_write (self->summary, first_round, n_rounds, object);
  if (self->digest != NULL)
    json_object_set_object_member (object, MR_DIGEST_MEMBER, json_object_ref (self->digest));
  json_object_set_array_member (object, MR_ROUNDS_MEMBER, rounds);
  for (guint i = 0; i < n_rounds; i++)
    {
      const MrRoundRecord *record =
          &g_array_index (self->rounds, MrRoundRecord, first_round - self->first_round + i);
      JsonObject *round = mr_round_record_write (record, self->summary);

      add_view (i + 1 == n_rounds ? object : round, record->view);
      json_array_add_object_element (rounds, round);
    }

  GBytes *with_views = mr_json_print (object, MR_ROUNDS_MEMBER, NULL);

  if (with_views != NULL)
    return with_views;
  /* Views that could not be read again must not take the match with them. */
  json_object_remove_member (object, MR_VIEW_MEMBER);
  for (guint i = 0; i < n_rounds; i++)
    json_object_remove_member (json_array_get_object_element (rounds, i), MR_VIEW_MEMBER);
  return mr_json_print (object, MR_ROUNDS_MEMBER, error);
}

GBytes *
mr_snapshot_print_part (const MrSnapshot *self, guint round, GError **error)
{
  g_autoptr (JsonObject) object = mr_json_new_format (MR_AUTOSAVE_FORMAT, MR_MATCH_VERSION);

  return print_rounds (self, object, round, 1, error);
}

GBytes *
mr_snapshot_print (const MrSnapshot *self, GError **error)
{
  g_return_val_if_fail (self->first_round == 0 && self->rounds->len > 0, NULL);

  g_autoptr (JsonObject) object = mr_json_new_format (MR_MATCH_FORMAT, MR_MATCH_VERSION);

  return print_rounds (self, object, 0, self->rounds->len, error);
}

gboolean
mr_snapshot_save (const MrSnapshot *self, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = mr_snapshot_print (self, error);

  if (bytes != NULL && mr_file_replace (file, bytes, cancellable, error))
    return TRUE;

  g_autofree char *title = mr_file_dup_title (file);

  mr_error_introduce (error, _ ("“%s” cannot be saved."), title);
  return FALSE;
}

gboolean
mr_match_save (MrMatch *match, GFile *file, GError **error)
{
  g_autoptr (MrSnapshot) snapshot = mr_snapshot_new (match, 0);

  return mr_snapshot_save (snapshot, file, NULL, error);
}
