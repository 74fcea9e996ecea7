#include "config.h"

#include "mr-progress.h"

#include "mr-user-file.h"

#define FORMAT "meldrack-progress"
#define VERSION 1

struct _MrProgress
{
  GObject parent_instance;

  GFile *file;
  char *problem;
  gboolean tutorial_seen;
  GHashTable *solved; /* from a puzzle's id to its MrSolved */
  int endless[MR_PUZZLE_N_GRADES];
};

G_DEFINE_FINAL_TYPE (MrProgress, mr_progress, G_TYPE_OBJECT)

static const char *const list_names[] = {
  [MR_SOLVED_WITH_HINTS] = "solved-with-hints",
  [MR_SOLVED] = "solved",
};

static void
mr_progress_finalize (GObject *object)
{
  MrProgress *self = MR_PROGRESS (object);

  g_object_unref (self->file);
  g_free (self->problem);
  g_hash_table_unref (self->solved);
  G_OBJECT_CLASS (mr_progress_parent_class)->finalize (object);
}

static void
mr_progress_class_init (MrProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_progress_finalize;
}

static void
mr_progress_init (MrProgress *self)
{
  self->solved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static gboolean
read_solved (MrProgress *self, JsonObject *object, MrSolved solved, GError **error)
{
  JsonArray *ids = mr_json_get_array (object, list_names[solved], G_TYPE_STRING, error);

  for (guint i = 0; ids != NULL && i < json_array_get_length (ids); i++)
    g_hash_table_insert (self->solved, g_strdup (json_array_get_string_element (ids, i)),
                         GUINT_TO_POINTER (solved));
  return ids != NULL;
}

static gboolean
read_endless (MrProgress *self, JsonObject *object, GError **error)
{
  JsonObject *counts = mr_json_get_object (object, "endless", error);

  for (guint i = 0; counts != NULL && i < MR_PUZZLE_N_GRADES; i++)
    {
      g_autofree char *grade = g_strdup_printf ("%u", i + 1);

      if (!mr_json_get_int (counts, grade, 0, G_MAXINT, &self->endless[i], error))
        return FALSE;
    }
  return counts != NULL;
}

static gboolean
load (MrProgress *self, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (!mr_user_file_load (self->file, &object, error))
    return FALSE;
  return object == NULL
         || (mr_json_check_format (object, FORMAT, VERSION, error)
             && mr_json_get_boolean (object, "tutorial-seen", &self->tutorial_seen, error)
             && read_solved (self, object, MR_SOLVED_WITH_HINTS, error)
             && read_solved (self, object, MR_SOLVED, error) && read_endless (self, object, error));
}

static void
write_solved (MrProgress *self, JsonObject *object, MrSolved solved)
{
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (self->solved), (GCompareFunc) strcmp);
  JsonArray *array = json_array_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    if (mr_progress_get_solved (self, id->data) == solved)
      json_array_add_string_element (array, id->data);
  json_object_set_array_member (object, list_names[solved], array);
}

static gboolean
commit (MrProgress *self, GError **error)
{
  if (self->problem != NULL)
    return TRUE;

  g_autoptr (JsonObject) object = mr_json_new_format (FORMAT, VERSION);
  JsonObject *counts = json_object_new ();

  json_object_set_boolean_member (object, "tutorial-seen", self->tutorial_seen);
  write_solved (self, object, MR_SOLVED);
  write_solved (self, object, MR_SOLVED_WITH_HINTS);
  for (guint i = 0; i < MR_PUZZLE_N_GRADES; i++)
    {
      g_autofree char *grade = g_strdup_printf ("%u", i + 1);

      json_object_set_int_member (counts, grade, self->endless[i]);
    }
  json_object_set_object_member (object, "endless", counts);
  return mr_user_file_save (self->file, object, error);
}

MrProgress *
mr_progress_new (GFile *file)
{
  MrProgress *self = g_object_new (MR_TYPE_PROGRESS, NULL);
  g_autoptr (GError) error = NULL;

  self->file = g_object_ref (file);
  if (!load (self, &error))
    {
      self->problem = mr_user_file_explain (file, error);
      self->tutorial_seen = TRUE;
    }
  return self;
}

MrProgress *
mr_progress_get_default (void)
{
  static MrProgress *progress;

  if (progress == NULL)
    {
      g_autoptr (GFile) file = mr_user_file_new ("progress.json");

      progress = mr_progress_new (file);
    }
  return progress;
}

const char *
mr_progress_get_problem (MrProgress *self)
{
  return self->problem;
}

gboolean
mr_progress_start_again (MrProgress *self, GError **error)
{
  if (!mr_user_file_set_aside (self->file, error))
    return FALSE;
  g_clear_pointer (&self->problem, g_free);
  return commit (self, error);
}

gboolean
mr_progress_get_tutorial_seen (MrProgress *self)
{
  return self->tutorial_seen;
}

MrSolved
mr_progress_get_solved (MrProgress *self, const char *id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->solved, id));
}

guint
mr_progress_get_endless (MrProgress *self, guint grade)
{
  g_return_val_if_fail (grade >= 1 && grade <= MR_PUZZLE_N_GRADES, 0);

  return self->endless[grade - 1];
}

static gboolean
is_day_solved (MrProgress *self, const GDate *day)
{
  g_autofree char *id = mr_puzzle_dup_daily_id (day);

  return mr_progress_get_solved (self, id) != MR_UNSOLVED;
}

guint
mr_progress_count_streak (MrProgress *self, const GDate *today)
{
  GDate day = *today;
  guint streak = is_day_solved (self, today);

  for (g_date_subtract_days (&day, 1); is_day_solved (self, &day); g_date_subtract_days (&day, 1))
    streak++;
  return streak;
}

gboolean
mr_progress_set_tutorial_seen (MrProgress *self, GError **error)
{
  if (self->tutorial_seen)
    return TRUE;
  self->tutorial_seen = TRUE;
  return commit (self, error);
}

gboolean
mr_progress_set_solved (MrProgress *self, const char *id, MrSolved solved, GError **error)
{
  if (solved <= mr_progress_get_solved (self, id))
    return TRUE;
  g_hash_table_insert (self->solved, g_strdup (id), GUINT_TO_POINTER (solved));
  return commit (self, error);
}

gboolean
mr_progress_add_endless (MrProgress *self, guint grade, GError **error)
{
  g_return_val_if_fail (grade >= 1 && grade <= MR_PUZZLE_N_GRADES, FALSE);

  if (self->endless[grade - 1] < G_MAXINT)
    self->endless[grade - 1]++;
  return commit (self, error);
}
