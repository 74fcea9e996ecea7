/* Playing a record through the referee. What does not add up is damage. What the referee refuses is
 * only a dispute, since it may have been corrected after the match was played. A guest's copy
 * has only a stand-in for a referee, which is not asked. */

#include "config.h"

#include "mr-error.h"
#include "mr-reading.h"
#include "mr-record-private.h"
#include "mr-review.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const MrSummary *summary;
  MrMatch *match;
  MrVerdict *verdict;
  guint n_rounds;
} Replay;

static void dispute (Replay *replay, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
dispute (Replay *replay, const char *format, ...)
{
  va_list arguments;

  if (replay->verdict->n_disputes++ > 0)
    return;
  va_start (arguments, format);
  replay->verdict->first_dispute = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

/* @turn counts from 1, and is 0 for the round as a whole. */
static gboolean
locate_damage (Replay *replay, guint turn, GError **error)
{
  guint round = replay->verdict->round + 1;

  if (g_error_matches (*error, MR_ERROR, MR_ERROR_PLUGIN_FAILED))
    return FALSE;
  (*error)->domain = MR_ERROR;
  (*error)->code = MR_ERROR_FILE_DAMAGED;
  if (turn == 0)
    mr_error_introduce (error, _ ("Round %u is missing or damaged."), round);
  else
    mr_error_introduce (error, _ ("Turn %1$u of round %2$u is damaged."), turn, round);
  return FALSE;
}

static gboolean
replay_move (Replay *replay, MrRound *round, MrMove *move, GError **error)
{
  const MrState *state = mr_round_get_state (round);
  MrWrap wrap = mr_setup_get_wrap (mr_referee_get_setup (mr_round_get_referee (round)));
  guint turn = mr_round_count_turns (round, mr_round_get_n_moves (round))
               + (mr_round_get_drawn (round)->len == 0);
  g_autoptr (GError) refusal = NULL;
  MrState next;

  if (move->action == MR_ACTION_PLAY)
    mr_table_read_jokers (&move->after, &state->table, wrap);
  if (!mr_state_apply (state, move, &next, error))
    return locate_damage (replay, turn, error);
  if (!replay->summary->is_guest && !mr_round_judge_move (round, move, &refusal))
    {
      if (g_error_matches (refusal, MR_ERROR, MR_ERROR_PLUGIN_FAILED))
        {
          g_propagate_error (error, g_steal_pointer (&refusal));
          return FALSE;
        }
      /* Translators: %3$s is a sentence that gives the reason. */
      dispute (replay, _ ("The referee disputes turn %1$u of round %2$u. %3$s"), turn,
               replay->verdict->round + 1, refusal->message);
    }
  return mr_round_restore_move (round, move, error) || locate_damage (replay, turn, error);
}

static gboolean
same_result (const MrResult *a, const MrResult *b)
{
  for (guint seat = 0; seat < a->n_seats; seat++)
    if (a->scores[seat] != b->scores[seat] || a->worth[seat] != b->worth[seat]
        || !a->won[seat] != !b->won[seat])
      return FALSE;
  return !a->blocked == !b->blocked;
}

static gboolean
replay_result (Replay *replay, MrRound *round, GError **error)
{
  GArray *results = replay->summary->results;
  guint index = replay->verdict->round;
  MrResult judged;

  if (!mr_round_get_state (round)->over != (index >= results->len))
    {
      mr_fail_damaged (error, _ ("The scores do not fit the rounds that were played."));
      return locate_damage (replay, 0, error);
    }
  if (index >= results->len)
    return TRUE;
  if (replay->summary->is_guest)
    judged = g_array_index (results, MrResult, index);
  else if (!mr_round_judge_result (round, &judged, error))
    return FALSE;
  if (!same_result (&judged, &g_array_index (results, MrResult, index)))
    dispute (replay, _ ("The referee disputes the scores of round %u."), index + 1);
  mr_round_restore_result (round, &g_array_index (results, MrResult, index));
  return TRUE;
}

/* Whether the match was over at this point, and who had won, also stand as recorded. */
static gboolean
replay_decision (Replay *replay, GError **error)
{
  const MrSummary *summary = replay->summary;
  MrStandings *standings = mr_match_get_standings (replay->match);
  gboolean over =
      summary->over && mr_standings_get_rounds_played (standings) == summary->results->len;

  if (!summary->is_guest && !mr_match_check_decided (replay->match, error))
    return FALSE;

  /* A record that stops here may have been saved when no plugin could decide. */
  if (!summary->is_guest && !summary->over && replay->verdict->round + 1 == replay->n_rounds)
    return TRUE;

  gboolean agreed = !over == !mr_standings_get_over (standings);

  mr_standings_set_over (standings, over);
  for (guint seat = 0; over && seat < summary->n_seats; seat++)
    {
      agreed &= !summary->won[seat] == !mr_standings_get_leads (standings, seat);
      mr_standings_set_leads (standings, seat, summary->won[seat]);
    }
  if (!agreed && !summary->is_guest)
    dispute (replay, _ ("The referee disputes how the match stood after round %u."),
             replay->verdict->round + 1);
  return TRUE;
}

static void
restore_view (Replay *replay, JsonObject *holder)
{
  g_autoptr (GBytes) view = mr_json_pack (mr_json_get_object (holder, MR_VIEW_MEMBER, NULL));

  mr_notes_set_view (mr_match_get_notes (replay->match), replay->verdict->round, view);
}

static void
restore_notes (MrNotes *notes, const MrSummary *summary)
{
  mr_notes_set_started (notes, summary->started);
  for (guint seat = 0; seat < summary->n_seats; seat++)
    mr_notes_set_avatar (notes, seat, summary->avatars[seat]);
  for (guint i = 0; i < summary->marks->len; i++)
    mr_notes_set_marks (notes, i, g_array_index (summary->marks, MrRoundMarks, i));
  if (summary->is_guest)
    mr_notes_set_guest (notes, summary->rules, summary->guest_seat);
}

static gboolean
replay_round (Replay *replay, MrDocument *document, guint item, GError **error)
{
  g_autoptr (JsonObject) object = mr_document_parse_item (document, item, error);
  g_auto (MrRoundRecord) record = { 0 };

  if (object == NULL)
    return locate_damage (replay, 0, error);
  if (!mr_round_record_read (&record, object, replay->summary, error))
    return locate_damage (replay, record.moves->len, error);

  MrRound *round = mr_match_start_round (replay->match, &record.deal, error);

  if (round == NULL)
    return locate_damage (replay, 0, error);
  for (guint i = 0; i < record.moves->len; i++)
    {
      mr_round_set_time_used (round, g_array_index (record.times, guint, i));
      if (!replay_move (replay, round, &g_array_index (record.moves, MrMove, i), error))
        return FALSE;
    }
  restore_view (replay, item + 1 == document->items->len ? document->head : object);
  return replay_result (replay, round, error)
         && (mr_round_get_result (round) == NULL || replay_decision (replay, error));
}

static gboolean
replay_match (Replay *replay, GPtrArray *documents, GCancellable *cancellable, GError **error)
{
  const MrSummary *summary = replay->summary;

  for (guint seat = 0; seat < summary->n_seats; seat++)
    if (!mr_match_add_seat (replay->match, summary->names[seat], summary->levels[seat], error))
      return FALSE;
  mr_match_set_length (replay->match, summary->agreed_rounds, summary->target);
  mr_match_set_hints_allowed (replay->match, summary->hints_allowed);
  restore_notes (mr_match_get_notes (replay->match), summary);
  for (guint i = 0; i < documents->len; i++)
    {
      MrDocument *document = documents->pdata[i];

      for (guint item = 0; item < document->items->len; item++, replay->verdict->round++)
        if (g_cancellable_set_error_if_cancelled (cancellable, error)
            || !replay_round (replay, document, item, error))
          return FALSE;
    }
  return TRUE;
}

MrMatch *
mr_record_replay (const MrRecord *self,
                  MrReferee *referee,
                  GCancellable *cancellable,
                  MrVerdict *verdict,
                  GError **error)
{
  g_autoptr (MrMatch) match = mr_match_new (referee, self->summary->seed);
  Replay replay = { self->summary, match, verdict };
  GError *cause = NULL;

  for (guint i = 0; i < self->documents->len; i++)
    replay.n_rounds += ((MrDocument *) self->documents->pdata[i])->items->len;
  if (replay_match (&replay, self->documents, cancellable, &cause))
    return g_steal_pointer (&match);
  g_propagate_error (error, cause);
  return NULL;
}
