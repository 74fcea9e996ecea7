#include "mr-ratings.h"

#include "mr-archive.h"
#include "mr-statistics.h"

/* MR_N_LEVELS for a person. */
static MrLevel
get_level (const MrSummary *summary, guint seat)
{
  MrLevel level = MR_N_LEVELS;

  if (summary->levels[seat] != NULL)
    mr_level_parse (summary->levels[seat], MR_N_LEVELS, &level, NULL);
  return level;
}

static MrUnrated
check_marks (const MrSummary *summary, guint round, guint seat)
{
  const MrRoundMarks *marks = &g_array_index (summary->marks, MrRoundMarks, round);

  if (marks->earlier)
    return MR_UNRATED_EARLIER_LEVELS;
  if (marks->known)
    return MR_UNRATED_KNOWN_DEAL;
  if ((marks->hinted >> seat & 1) != 0)
    return MR_UNRATED_HINTS;
  return (marks->covered >> seat & 1) != 0 ? MR_UNRATED_COVERED : MR_RATED;
}

MrUnrated
mr_summary_check_rated (const MrSummary *summary, guint round, guint seat)
{
  for (guint other = 0; other < summary->n_seats; other++)
    if (get_level (summary, other) < MR_N_RUNGS)
      return check_marks (summary, round, seat);
  return MR_UNRATED_NO_RUNG;
}

static void
free_career (gpointer data)
{
  MrCareer *self = data;

  g_free (self->name);
  g_free (self->avatar);
  g_array_unref (self->values);
  g_free (self);
}

static gboolean
has_name (gconstpointer career, gconstpointer name)
{
  g_autofree char *own = mr_player_name_dup_key (((const MrCareer *) career)->name);

  return g_str_equal (own, name);
}

static gboolean
find_index (GPtrArray *careers, const char *name, guint *index)
{
  g_autofree char *key = mr_player_name_dup_key (name);

  return g_ptr_array_find_with_equal_func (careers, key, has_name, index);
}

const MrCareer *
mr_careers_find (GPtrArray *careers, const char *name)
{
  guint index;

  return find_index (careers, name, &index) ? careers->pdata[index] : NULL;
}

/* Finds or makes the seat's career, and puts it first. */
static MrCareer *
take_seat (GPtrArray *careers, const MrSummary *summary, guint seat)
{
  MrCareer *self;
  guint index;

  if (find_index (careers, summary->names[seat], &index))
    self = g_ptr_array_steal_index (careers, index);
  else
    {
      self = g_new0 (MrCareer, 1);
      self->rating = mr_rating_for_newcomer ();
      self->values = g_array_new (FALSE, FALSE, sizeof (double));
    }
  g_ptr_array_insert (careers, 0, self);
  g_free (self->name);
  self->name = g_strdup (summary->names[seat]);
  if (summary->avatars[seat] != NULL)
    {
      g_free (self->avatar);
      self->avatar = g_strdup (summary->avatars[seat]);
    }
  return self;
}

static MrRating
get_rating_at (const MrCareer *self, gint64 time)
{
  MrRating rating = self->rating;

  if (self->values->len > 0 && time > self->last_rated)
    mr_rating_rest (&rating, (double) (time - self->last_rated) / G_TIME_SPAN_DAY);
  return rating;
}

static void
meet_characters (MrCareer *self, const MrSummary *summary, gboolean won)
{
  gboolean present[MR_N_LEVELS + 1] = { 0 };

  for (guint seat = 0; seat < summary->n_seats; seat++)
    present[get_level (summary, seat)] = TRUE;
  for (MrLevel level = 0; level < MR_N_OPPONENT_LEVELS; level++)
    {
      self->met[level] += present[level];
      self->beaten[level] += present[level] && won;
    }
}

/* @seated has NULL for whoever has no career here. Off the ladder, they count as newcomers. */
static void
add_round (MrCareer **seated, const MrSummary *summary, guint round)
{
  const MrResult *result = &g_array_index (summary->results, MrResult, round);
  MrRating ratings[MR_MAX_SEATS];

  for (guint seat = 0; seat < summary->n_seats; seat++)
    if (seated[seat] != NULL)
      ratings[seat] = get_rating_at (seated[seat], summary->saved);
    else if (get_level (summary, seat) < MR_N_RUNGS)
      ratings[seat] = mr_rating_for_rung (get_level (summary, seat));
    else
      ratings[seat] = mr_rating_for_newcomer ();
  mr_rating_record_round (ratings, result->won, summary->n_seats);
  for (guint seat = 0; seat < summary->n_seats; seat++)
    {
      MrCareer *career = seated[seat];
      MrUnrated reason = mr_summary_check_rated (summary, round, seat);

      if (career == NULL)
        continue;
      career->n_rounds[reason]++;
      if (check_marks (summary, round, seat) == MR_RATED)
        meet_characters (career, summary, result->won[seat]);
      if (reason != MR_RATED)
        continue;
      career->rating = ratings[seat];
      career->last_rated = summary->saved;
      g_array_append_val (career->values, career->rating.value);
    }
}

GPtrArray *
mr_careers_count (GPtrArray *selection)
{
  GPtrArray *careers = g_ptr_array_new_with_free_func (free_career);

  for (guint i = 0; i < selection->len; i++)
    {
      const MrSummary *summary = selection->pdata[i];
      guint own = mr_summary_get_own_seats (summary);
      MrCareer *seated[MR_MAX_SEATS] = { 0 };

      for (guint seat = summary->n_seats; seat-- > 0;)
        if ((own >> seat & 1) != 0)
          seated[seat] = take_seat (careers, summary, seat);
      /* A name that sits twice is rated once. */
      for (guint seat = 0; seat < summary->n_seats; seat++)
        for (guint other = seat + 1; other < summary->n_seats; other++)
          if (seated[other] == seated[seat])
            seated[other] = NULL;
      for (guint round = 0; round < summary->results->len; round++)
        add_round (seated, summary, round);
    }
  return careers;
}

static void
rate_in_thread (GTask *task, gpointer source, gpointer name, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) summaries = mr_archive_list (cancellable);
  g_autoptr (GPtrArray) selection = mr_statistics_select (summaries);
  g_autoptr (GPtrArray) careers = mr_careers_count (selection);
  const MrCareer *career = mr_careers_find (careers, name);
  MrRating rating =
      career != NULL ? get_rating_at (career, g_get_real_time ()) : mr_rating_for_newcomer ();

  g_task_return_pointer (task, g_memdup2 (&rating, sizeof rating), g_free);
}

void
mr_archive_rate_async (const char *name,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_utf8_make_valid (name, -1), g_free);
  g_task_run_in_thread (task, rate_in_thread);
}

gboolean
mr_archive_rate_finish (GAsyncResult *result, MrRating *rating, GError **error)
{
  g_autofree MrRating *found = g_task_propagate_pointer (G_TASK (result), error);

  if (found != NULL)
    *rating = *found;
  return found != NULL;
}
