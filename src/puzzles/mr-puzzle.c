/* The grades, and the puzzles that ship. */

#include "config.h"

#include "mr-puzzle-private.h"
#include "puzzle-resources.h"

#include "mr-json.h"

#include <glib/gi18n-lib.h>

#define SHIPPED_PATH "/meldrack/puzzles/puzzles.json"
#define SHIPPED_VERSION 1

static const struct
{
  guint fewest_disturbed;
  const char *title;
  const char *description;
} grades[MR_PUZZLE_N_GRADES] = {
  { 1, NC_ ("puzzle grade", "Gentle"), N_ ("Rearrange one set") },
  { 2, NC_ ("puzzle grade", "Moderate"), N_ ("Rearrange two sets") },
  { 3, NC_ ("puzzle grade", "Tricky"), N_ ("Rearrange three or four sets") },
  { 5, NC_ ("puzzle grade", "Fiendish"), N_ ("Rebuild half the table") },
};

MrRules *
mr_puzzle_dup_rules (void)
{
  return mr_rules_new ();
}

const char *
mr_puzzle_grade_get_title (guint grade)
{
  g_return_val_if_fail (grade >= 1 && grade <= MR_PUZZLE_N_GRADES, NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, "puzzle grade", grades[grade - 1].title);
}

const char *
mr_puzzle_grade_get_description (guint grade)
{
  g_return_val_if_fail (grade >= 1 && grade <= MR_PUZZLE_N_GRADES, NULL);

  return _ (grades[grade - 1].description);
}

guint
mr_puzzle_rate (const MrPuzzle *self)
{
  guint grade = 0;

  while (grade < MR_PUZZLE_N_GRADES && self->disturbed >= grades[grade].fewest_disturbed)
    grade++;
  if (grade == MR_PUZZLE_N_GRADES && 2 * self->disturbed < self->position.table.n_sets)
    return 0;
  return grade;
}

static gboolean
read_puzzle (JsonObject *object, MrPuzzle *puzzle, GError **error)
{
  *puzzle = (MrPuzzle){
    .grade = json_object_get_int_member (object, "grade"),
    .disturbed = json_object_get_int_member (object, "disturbed"),
    .position.opened = TRUE,
  };
  g_strlcpy (puzzle->id, json_object_get_string_member (object, "id"), sizeof puzzle->id);
  return mr_json_get_table (object, "table", &puzzle->position.table, error)
         && mr_json_get_rack (object, "rack", &puzzle->position.rack, error)
         && mr_json_get_table (object, "solution", &puzzle->solution, error);
}

/* The file is part of the program, so a fault in it is a fault of the build. */
static gpointer
load_shipped (gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (mr_puzzles_get_resource (), SHIPPED_PATH, 0, &error);
  g_autoptr (JsonObject) file = bytes == NULL ? NULL : mr_json_parse_bytes (bytes, &error);

  g_assert_no_error (error);

  JsonArray *list = json_object_get_array_member (file, "puzzles");
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (MrPuzzle));

  g_assert_cmpint (json_object_get_int_member (file, "version"), ==, SHIPPED_VERSION);
  g_array_set_size (puzzles, json_array_get_length (list));
  for (guint i = 0; i < puzzles->len; i++)
    if (!read_puzzle (json_array_get_object_element (list, i),
                      &g_array_index (puzzles, MrPuzzle, i), &error))
      g_error ("Shipped puzzle %u: %s", i, error->message);
  return puzzles;
}

static GArray *
get_shipped (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_shipped, NULL);
}

guint
mr_puzzle_count_shipped (void)
{
  return get_shipped ()->len;
}

const MrPuzzle *
mr_puzzle_get_shipped (guint index)
{
  g_return_val_if_fail (index < mr_puzzle_count_shipped (), NULL);

  return &g_array_index (get_shipped (), MrPuzzle, index);
}

GDate
mr_puzzle_get_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  return today;
}
