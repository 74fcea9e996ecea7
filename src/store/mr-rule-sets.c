#include "config.h"

#include "mr-rule-sets.h"

#include "mr-files.h"

#include <glib/gi18n-lib.h>

struct _MrRuleSet
{
  GObject parent_instance;

  char *name;
  MrRules *rules;
  char *fault;
  GFile *file;      /* NULL for a preset */
  gboolean deleted; /* the file has a hidden name, and goes when this does */
};

struct _MrRuleSets
{
  GObject parent_instance;

  GFile *folder;
  GPtrArray *sets;
  guint n_announced;
};

G_DEFINE_FINAL_TYPE (MrRuleSet, mr_rule_set, G_TYPE_OBJECT)

static GType
get_item_type (GListModel *model)
{
  return MR_TYPE_RULE_SET;
}

static guint
get_n_items (GListModel *model)
{
  return MR_RULE_SETS (model)->sets->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *sets = MR_RULE_SETS (model)->sets;

  return position < sets->len ? g_object_ref (sets->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MrRuleSets,
                               mr_rule_sets,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
mr_rule_set_finalize (GObject *object)
{
  MrRuleSet *self = MR_RULE_SET (object);

  if (self->deleted)
    g_file_delete (self->file, NULL, NULL);
  g_free (self->name);
  g_free (self->fault);
  g_clear_pointer (&self->rules, mr_rules_free);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (mr_rule_set_parent_class)->finalize (object);
}

static void
mr_rule_set_class_init (MrRuleSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_rule_set_finalize;
}

static void
mr_rule_set_init (MrRuleSet *self)
{
}

const char *
mr_rule_set_get_name (MrRuleSet *self)
{
  return self->name;
}

gboolean
mr_rule_set_is_preset (MrRuleSet *self)
{
  return self->file == NULL;
}

const MrRules *
mr_rule_set_get_rules (MrRuleSet *self)
{
  return self->rules;
}

const char *
mr_rule_set_get_fault (MrRuleSet *self)
{
  return self->fault;
}

char *
mr_rules_dup_name_in_file (const MrRules *rules, GFile *file)
{
  const char *name = rules != NULL ? mr_rules_get_name (rules) : NULL;
  g_autofree char *basename = g_file_get_basename (file);

  if (name != NULL && *name != '\0')
    return g_strdup (name);
  if (g_str_has_suffix (basename, "." MR_RULES_SUFFIX))
    *strrchr (basename, '.') = '\0';
  return g_filename_display_name (basename);
}

/* One short line, never empty. */
static char *
tidy_name (const char *name)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (name, -1));
  g_autoptr (GString) line = g_string_new (NULL);
  const char *at = valid;

  for (guint i = 0; *at != '\0' && i < MR_RULE_SET_NAME_LENGTH; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean blank = g_unichar_iscntrl (character) || g_unichar_isspace (character);

      g_string_append_unichar (line, blank ? ' ' : character);
    }
  return g_strdup (*g_strstrip (line->str) != '\0' ? line->str : _ ("House Rules"));
}

static gboolean
is_name_taken (MrRuleSets *self, const char *name, MrRuleSet *except)
{
  for (guint i = 0; i < self->sets->len; i++)
    {
      MrRuleSet *set = self->sets->pdata[i];

      if (set != except && g_str_equal (set->name, name))
        return TRUE;
    }
  return FALSE;
}

static char *
choose_name (MrRuleSets *self, MrRuleSet *set, const char *wanted)
{
  g_autofree char *tidy = tidy_name (wanted);
  char *name = g_strdup (tidy);

  for (guint number = 2; is_name_taken (self, name, set); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%u)", tidy, number);
    }
  return name;
}

/* Only a name's letters and digits reach the file system. */
static GFile *
choose_file (MrRuleSets *self, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) stem = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && stem->len < MR_RULE_SET_NAME_LENGTH; at++)
    {
      if (!g_ascii_isalnum (*at))
        continue;
      if (stem->len > 0 && !g_ascii_isalnum (at[-1]))
        g_string_append_c (stem, '-');
      g_string_append_c (stem, g_ascii_tolower (*at));
    }
  if (stem->len == 0)
    g_string_append (stem, "rules");

  for (guint number = 1;; number++)
    {
      g_autofree char *basename =
          number == 1 ? g_strdup_printf ("%s." MR_RULES_SUFFIX, stem->str)
                      : g_strdup_printf ("%s-%u." MR_RULES_SUFFIX, stem->str, number);
      g_autoptr (GFile) file = g_file_get_child (self->folder, basename);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

static int
compare_sets (gconstpointer a, gconstpointer b)
{
  MrRuleSet *first = *(MrRuleSet *const *) a;
  MrRuleSet *second = *(MrRuleSet *const *) b;

  if (mr_rule_set_is_preset (first) || mr_rule_set_is_preset (second))
    return mr_rule_set_is_preset (second) - mr_rule_set_is_preset (first);

  /* These keys put "Set 2" before "Set 10". */
  g_autofree char *first_key = g_utf8_collate_key_for_filename (first->name, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename (second->name, -1);

  return strcmp (first_key, second_key);
}

static gboolean
announce_change (MrRuleSets *self)
{
  guint n_before = self->n_announced;

  g_ptr_array_sort (self->sets, compare_sets);
  self->n_announced = self->sets->len;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, self->sets->len);
  return TRUE;
}

static void
read_presets (MrRuleSets *self)
{
  g_auto (GStrv) ids = mr_rules_dup_preset_ids ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrRuleSet *set = g_object_new (MR_TYPE_RULE_SET, NULL);

      set->rules = mr_rules_new_preset (ids[i]);
      set->name = g_strdup (mr_rules_get_name (set->rules));
      g_ptr_array_add (self->sets, set);
    }
}

static void
read_saved_set (MrRuleSets *self, const char *basename)
{
  g_autoptr (GFile) file = g_file_get_child (self->folder, basename);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  MrRuleSet *set;

  if (!g_str_has_suffix (basename, "." MR_RULES_SUFFIX)
      || g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return;
  set = g_object_new (MR_TYPE_RULE_SET, NULL);
  set->file = g_object_ref (file);
  set->rules = mr_rules_new_from_file (file, NULL, &error);
  set->fault = error != NULL ? g_strdup (error->message) : NULL;
  name = mr_rules_dup_name_in_file (set->rules, file);
  set->name = choose_name (self, set, name);
  g_ptr_array_add (self->sets, set);
}

static void
mr_rule_sets_finalize (GObject *object)
{
  MrRuleSets *self = MR_RULE_SETS (object);

  g_object_unref (self->folder);
  g_ptr_array_unref (self->sets);
  G_OBJECT_CLASS (mr_rule_sets_parent_class)->finalize (object);
}

static void
mr_rule_sets_class_init (MrRuleSetsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_rule_sets_finalize;
}

static void
mr_rule_sets_init (MrRuleSets *self)
{
  self->sets = g_ptr_array_new_with_free_func (g_object_unref);
}

MrRuleSets *
mr_rule_sets_new (const char *folder)
{
  MrRuleSets *self = g_object_new (MR_TYPE_RULE_SETS, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *basename;

  self->folder = g_file_new_for_path (folder);
  read_presets (self);
  while (dir != NULL && (basename = g_dir_read_name (dir)) != NULL)
    read_saved_set (self, basename);
  announce_change (self);
  return self;
}

MrRuleSets *
mr_rule_sets_get_default (void)
{
  static MrRuleSets *library;

  if (library == NULL)
    {
      g_autofree char *folder =
          g_build_filename (g_get_user_data_dir (), "meldrack", "rules", NULL);

      library = mr_rule_sets_new (folder);
    }
  return library;
}

GPtrArray *
mr_rule_sets_get_all (MrRuleSets *self)
{
  return self->sets;
}

static gboolean
write_set (MrRuleSets *self, MrRuleSet *set, const char *name, const MrRules *rules, GError **error)
{
  g_autoptr (MrRules) named = mr_rules_copy (rules);

  mr_rules_set_name (named, name);

  char *text = mr_rules_to_text (named);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (!mr_folder_ensure (self->folder, error) || !mr_file_replace (set->file, bytes, NULL, error))
    return FALSE;

  g_clear_pointer (&set->rules, mr_rules_free);
  set->rules = g_steal_pointer (&named);
  g_free (set->name);
  set->name = g_strdup (mr_rules_get_name (set->rules));
  return TRUE;
}

MrRuleSet *
mr_rule_sets_add (MrRuleSets *self, const char *name, const MrRules *rules, GError **error)
{
  g_autoptr (MrRuleSet) set = g_object_new (MR_TYPE_RULE_SET, NULL);
  g_autofree char *free_name = choose_name (self, set, name);

  set->file = choose_file (self, free_name);
  if (!write_set (self, set, free_name, rules, error))
    return NULL;
  g_ptr_array_add (self->sets, g_object_ref (set));
  announce_change (self);
  return set;
}

gboolean
mr_rule_sets_rename (MrRuleSets *self, MrRuleSet *set, const char *name, GError **error)
{
  g_autofree char *free_name = choose_name (self, set, name);

  g_return_val_if_fail (set->file != NULL && set->rules != NULL, FALSE);

  return write_set (self, set, free_name, set->rules, error) && announce_change (self);
}

gboolean
mr_rule_sets_update (MrRuleSets *self, MrRuleSet *set, const MrRules *rules, GError **error)
{
  g_return_val_if_fail (set->file != NULL, FALSE);

  return write_set (self, set, set->name, rules, error) && announce_change (self);
}

static gboolean
move_set (MrRuleSet *set, GFile *destination, GError **error)
{
  if (!g_file_move (set->file, destination, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error))
    return FALSE;
  g_set_object (&set->file, destination);
  return TRUE;
}

gboolean
mr_rule_sets_delete (MrRuleSets *self, MrRuleSet *set, GError **error)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *basename = g_strconcat (".deleted-", unique, NULL);
  g_autoptr (GFile) hidden = g_file_get_child (self->folder, basename);

  g_return_val_if_fail (set->file != NULL && !set->deleted, FALSE);

  /* A file that has already gone needs only to be forgotten. */
  if (g_file_query_exists (set->file, NULL) && !move_set (set, hidden, error))
    return FALSE;
  g_set_object (&set->file, hidden);
  set->deleted = TRUE;
  g_ptr_array_remove (self->sets, set);
  return announce_change (self);
}

gboolean
mr_rule_sets_restore (MrRuleSets *self, MrRuleSet *set, GError **error)
{
  g_autoptr (GFile) file = choose_file (self, set->name);
  char *free_name;

  g_return_val_if_fail (set->deleted, FALSE);

  if (!move_set (set, file, error))
    return FALSE;
  set->deleted = FALSE;
  free_name = choose_name (self, set, set->name);
  g_free (set->name);
  set->name = free_name;
  g_ptr_array_add (self->sets, g_object_ref (set));
  return announce_change (self);
}
