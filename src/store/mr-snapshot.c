/* Writing matches. */

#include "config.h"

#include "mr-json-writer.h"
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
write_view (GString *out, GBytes *view, guint depth)
{
  gsize length = 0;
  const char *text = view != NULL ? g_bytes_get_data (view, &length) : NULL;

  if (text == NULL || !mr_json_scan (text, length, NULL, NULL, NULL))
    return;
  mr_write_line (out, depth);
  mr_write_raw (out, MR_VIEW_MEMBER, "");
  g_string_append_len (out, text, (gssize) length);
}

/* Rounds are most of a file and are printed after every turn, for which json-glib is too slow.
 * The last round's view stands at the top level. */
static GBytes *
print_after_head (const MrSnapshot *self,
                  JsonObject *head,
                  guint first_round,
                  guint n_rounds,
                  gboolean with_views,
                  GError **error)
{
  const MrRoundRecord *rounds =
      &g_array_index (self->rounds, MrRoundRecord, first_round - self->first_round);
  GString *out = mr_json_begin_print (head);

  mr_write_line (out, 1);
  mr_write_open (out, MR_ROUNDS_MEMBER, '[');
  for (guint i = 0; i < n_rounds; i++)
    {
      mr_write_line (out, 2);
      mr_write_open (out, NULL, '{');
      mr_round_record_write (&rounds[i], self->summary, out);
      if (with_views && i + 1 < n_rounds)
        write_view (out, rounds[i].view, 2);
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
  if (with_views)
    write_view (out, rounds[n_rounds - 1].view, 1);
  return mr_json_end_print (out, MR_ROUNDS_MEMBER, error);
}

static GBytes *
print_rounds (
    const MrSnapshot *self, JsonObject *head, guint first_round, guint n_rounds, GError **error)
{
  mr_summary_write (self->summary, first_round, n_rounds, head);
  if (self->digest != NULL)
    json_object_set_object_member (head, MR_DIGEST_MEMBER, json_object_ref (self->digest));

  GBytes *text = print_after_head (self, head, first_round, n_rounds, TRUE, NULL);

  /* Views that could not be read again must not take the match with them. */
  return text != NULL ? text : print_after_head (self, head, first_round, n_rounds, FALSE, error);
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
