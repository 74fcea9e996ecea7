/**
 * MrPlugin:
 *
 * An installed plugin: its descriptor and, once it is loaded, its settings. Plugins last as long
 * as the program.
 */

#include "config.h"

#include "mr-error.h"
#include "mr-language.h"
#include "mr-number.h"
#include "mr-peas-bridge-private.h"
#include "mr-plugin-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

#define GROUP "Plugin"
#define DEFAULT_ORDER 1000

struct _MrPlugin
{
  GObject parent_instance;

  char *descriptor;
  char *folder;
  gboolean shipped;
  char *id;
  char *loader;
  char *domain;
  char *name;
  char *description;
  int order;
  gboolean is_default;
  char *group;
  char *group_title;
  char **dependencies;
  char **conflicts;
  char **needed_groups;
  char **by_seat;
  char *offer;
  char *offer_description;
  MrPluginSubject subject;
  gboolean exact;
  gboolean sets_follow_setup;
  GKeyFile *file;

  GType type;
  GPtrArray *settings;
  char *error;
};

G_DEFINE_FINAL_TYPE (MrPlugin, mr_plugin, G_TYPE_OBJECT)

/* Guards libpeas, and each plugin's type, settings and error. */
static GRecMutex loading;

static void
mr_plugin_class_init (MrPluginClass *klass)
{
}

static void
mr_plugin_init (MrPlugin *self)
{
  self->settings = g_ptr_array_new_with_free_func (g_object_unref);
}

void
mr_plugin_fail (MrPlugin *self, const char *reason)
{
  if (self->error == NULL)
    self->error = g_strdup (reason);
}

static char *
read_text (GKeyFile *file, const char *key, const char *fallback)
{
  g_autofree char *text = g_key_file_get_string (file, GROUP, key, NULL);

  return g_strdup (text != NULL && *g_strstrip (text) != '\0' ? text : fallback);
}

/* A descriptor's own `Name[de]` wins over its gettext domain. */
static char *
read_translated (MrPlugin *self, GKeyFile *file, const char *key, const char *fallback)
{
  const char *language = mr_language_get_entered ();
  g_autofree char *locale = g_key_file_get_locale_for_key (file, GROUP, key, language);
  g_autofree char *own = g_key_file_get_locale_string (file, GROUP, key, language, NULL);
  g_autofree char *text = read_text (file, key, NULL);

  /* For an untranslated key, newer GLib names the locale C. */
  if (locale != NULL && !g_str_equal (locale, "C") && own != NULL)
    return g_steal_pointer (&own);
  return g_strdup (text != NULL ? g_dgettext (self->domain, text) : fallback);
}

static char **
read_list (GKeyFile *file, const char *key)
{
  char **list = g_key_file_get_string_list (file, GROUP, key, NULL, NULL);

  for (guint i = 0; list != NULL && list[i] != NULL; i++)
    g_strstrip (list[i]);
  return list != NULL ? list : g_new0 (char *, 1);
}

static MrPluginSubject
read_subject (GKeyFile *file)
{
  static const char *const names[MR_PLUGIN_SUBJECT_OTHER] = { "opening", "jokers", "sets",
                                                              "drawing", "time",   "deal",
                                                              "scoring", "seats" };
  g_autofree char *name = read_text (file, "X-Meldrack-Subject", "");
  MrPluginSubject subject = 0;

  while (subject < MR_PLUGIN_SUBJECT_OTHER && !mr_names_match (names[subject], name))
    subject++;
  return subject;
}

static void
read_descriptor (MrPlugin *self, GKeyFile *file)
{
  g_autofree char *folder_name = g_filename_display_basename (self->folder);
  g_autofree char *locale_dir = g_build_filename (self->folder, "locale", NULL);

  self->id = read_text (file, "Module", folder_name);
  self->loader = read_text (file, "Loader", "C");
  self->domain = read_text (file, "X-Meldrack-Gettext-Domain", GETTEXT_PACKAGE);
  if (!g_str_equal (self->domain, GETTEXT_PACKAGE))
    {
      bindtextdomain (self->domain, locale_dir);
      bind_textdomain_codeset (self->domain, "UTF-8");
    }

  self->name = read_translated (self, file, "Name", self->id);
  self->description = read_translated (self, file, "Description", "");
  self->offer = read_text (file, "X-Meldrack-Offer", NULL);
  self->offer_description = read_translated (self, file, "X-Meldrack-Offer-Description", "");
  self->order = g_key_file_has_key (file, GROUP, "X-Meldrack-Order", NULL)
                    ? g_key_file_get_integer (file, GROUP, "X-Meldrack-Order", NULL)
                    : DEFAULT_ORDER;
  /* A user's plugin is never on unless it was asked for, nor ahead of the standard rules. */
  if (!self->shipped)
    self->order = MAX (self->order, 1);
  self->is_default =
      self->shipped && g_key_file_get_boolean (file, GROUP, "X-Meldrack-Default", NULL);
  self->group = read_text (file, "X-Meldrack-Group", NULL);
  self->group_title = read_translated (self, file, "X-Meldrack-Group-Title", self->group);
  self->dependencies = read_list (file, "Depends");
  self->conflicts = read_list (file, "X-Meldrack-Conflicts");
  self->needed_groups = read_list (file, "X-Meldrack-Needs-Groups");
  self->by_seat = read_list (file, "X-Meldrack-By-Seat");
  self->subject = read_subject (file);
  self->exact = g_key_file_get_boolean (file, GROUP, "X-Meldrack-Exact", NULL);
  self->sets_follow_setup =
      g_key_file_get_boolean (file, GROUP, "X-Meldrack-Sets-Follow-Setup", NULL);
  self->file = g_key_file_ref (file);
}

static gboolean
check_descriptor (MrPlugin *self, GKeyFile *file, GError **error)
{
  g_autofree char *abi = read_text (file, "X-Meldrack-ABI", NULL);

  if (!g_key_file_has_key (file, GROUP, "Module", NULL)
      || !g_key_file_has_key (file, GROUP, "Name", NULL)
      || !g_regex_match_simple ("^[A-Za-z0-9][A-Za-z0-9_-]*$", self->id, G_REGEX_DOLLAR_ENDONLY, 0))
    g_set_error_literal (
        error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
        _ ("Its descriptor needs a [Plugin] group with a Name, and a Module of letters, digits and hyphens."));
  else if (abi == NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                 _ ("Its descriptor lacks the line X-Meldrack-ABI=%d."), PLUGIN_ABI);
  else if (!mr_parse_number (abi, 1, PLUGIN_ABI, NULL))
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                 _ ("It was written for ABI %1$s, but this Meldrack has ABI %2$d."), abi,
                 PLUGIN_ABI);
  else
    return mr_peas_check (self->descriptor, self->id, self->loader, error);
  return FALSE;
}

MrPlugin *
mr_plugin_new (const char *descriptor, gboolean shipped)
{
  MrPlugin *self = g_object_new (MR_TYPE_PLUGIN, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  gboolean parsed =
      g_key_file_load_from_file (file, descriptor, G_KEY_FILE_KEEP_TRANSLATIONS, &error);

  self->descriptor = g_strdup (descriptor);
  self->folder = g_path_get_dirname (descriptor);
  self->shipped = shipped;
  read_descriptor (self, file);

  if (!parsed)
    self->error = g_strdup_printf (_ ("Its descriptor cannot be read: %s"), error->message);
  else if (!check_descriptor (self, file, &error))
    mr_plugin_fail (self, error->message);
  return self;
}

MrPlugin *
mr_plugin_get_stand_in (void)
{
  static MrPlugin *plugin;

  if (g_once_init_enter (&plugin))
    {
      MrPlugin *self = g_object_new (MR_TYPE_PLUGIN, NULL);
      g_autoptr (GKeyFile) file = g_key_file_new ();

      self->folder = g_strdup ("host");
      read_descriptor (self, file);
      g_once_init_leave (&plugin, self);
    }
  return plugin;
}

static gboolean
read_settings (MrPlugin *self, GType type, GError **error)
{
  guint count = 0;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (g_type_class_peek (type), &count);

  for (guint i = 0; i < count; i++)
    {
      if ((pspecs[i]->flags & (G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY)) != G_PARAM_WRITABLE)
        continue;

      gboolean by_seat = FALSE;

      for (char **key = self->by_seat; *key != NULL; key++)
        by_seat |= mr_names_match (*key, g_param_spec_get_name (pspecs[i]));

      MrSetting *setting = mr_setting_new (pspecs[i], self->domain, by_seat);

      if (setting == NULL)
        {
          g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                       _ ("Its setting “%s” is not a whole number, a switch, a choice or text."),
                       g_param_spec_get_name (pspecs[i]));
          g_ptr_array_set_size (self->settings, 0);
          return FALSE;
        }
      g_ptr_array_add (self->settings, setting);
    }
  return TRUE;
}

/**
 * mr_plugin_load:
 * @self: a plugin
 * @error: return location for an error
 *
 * Runs the plugin's code, unless that has been tried already. Call it on the main thread, and for
 * a user's plugin only with their consent.
 *
 * Returns: whether it is loaded
 */
gboolean
mr_plugin_load (MrPlugin *self, GError **error)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&loading);

  if (self->type == G_TYPE_INVALID && self->error == NULL)
    {
      g_autoptr (GError) reason = NULL;
      GType type = mr_peas_load (self->descriptor, self->id, self->loader, &reason);

      if (type != G_TYPE_INVALID && read_settings (self, type, &reason))
        self->type = type;
      else
        mr_plugin_fail (self, reason->message);
    }

  if (self->error != NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                 /* Translators: %2$s is a sentence that gives the reason. */
                 _ ("The plugin “%1$s” cannot be used. %2$s"), self->id, self->error);
  return self->error == NULL;
}

/**
 * mr_plugin_is_loaded:
 * @self: a plugin
 *
 * Returns: whether its code has been run, and can be used
 */
gboolean
mr_plugin_is_loaded (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), FALSE);

  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&loading);

  return self->type != G_TYPE_INVALID;
}

/**
 * mr_plugin_get_error:
 * @self: a plugin
 *
 * Returns: (nullable): why it cannot be used, as far as is known without loading it
 */
const char *
mr_plugin_get_error (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&loading);

  return self->error;
}

MrRule *
mr_plugin_new_rule (MrPlugin *self, const MrRules *rules, int seat)
{
  GObject *rule = g_object_new (self->type, NULL);

  for (guint i = 0; i < self->settings->len; i++)
    {
      MrSetting *setting = g_ptr_array_index (self->settings, i);
      const char *key = mr_setting_get_key (setting);

      mr_setting_apply (setting, rule,
                        seat < 0 ? mr_rules_get_value (rules, self->id, key)
                                 : mr_rules_get_seat_value (rules, self->id, key, seat));
    }
  return MR_RULE (rule);
}

int
mr_plugin_compare (MrPlugin *self, MrPlugin *other)
{
  if (self->order != other->order)
    return self->order < other->order ? -1 : 1;
  return strcmp (self->id, other->id);
}

/**
 * mr_plugin_get_settings:
 * @self: a plugin
 *
 * Returns: (transfer none) (element-type MrSetting): its settings; none until it is loaded
 */
GPtrArray *
mr_plugin_get_settings (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->settings;
}

/**
 * mr_plugin_get_id:
 * @self: a plugin
 *
 * Returns: the name by which rules know it
 */
const char *
mr_plugin_get_id (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->id;
}

/**
 * mr_plugin_get_name:
 * @self: a plugin
 *
 * Returns: its translated title
 */
const char *
mr_plugin_get_name (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->name;
}

/**
 * mr_plugin_get_description:
 * @self: a plugin
 *
 * Returns: a translated line about it, which may be empty
 */
const char *
mr_plugin_get_description (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->description;
}

/**
 * mr_plugin_get_folder:
 * @self: a plugin
 *
 * Returns: (type filename): where it lies
 */
const char *
mr_plugin_get_folder (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->folder;
}

/**
 * mr_plugin_is_shipped:
 * @self: a plugin
 *
 * Returns: whether it lies among the plugins that came with the game
 */
gboolean
mr_plugin_is_shipped (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), FALSE);

  return self->shipped;
}

/**
 * mr_plugin_is_default:
 * @self: a plugin
 *
 * Returns: whether it is on unless another of its group is; with no group, whether it is always on
 */
gboolean
mr_plugin_is_default (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), FALSE);

  return self->is_default;
}

/**
 * mr_plugin_get_group:
 * @self: a plugin
 *
 * Returns: (nullable): the name of the group of plugins of which only one may be on
 */
const char *
mr_plugin_get_group (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->group;
}

/**
 * mr_plugin_get_group_title:
 * @self: a plugin
 *
 * Returns: (nullable): the translated title of its group
 */
const char *
mr_plugin_get_group_title (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return self->group_title;
}

/**
 * mr_plugin_get_dependencies:
 * @self: a plugin
 *
 * Returns: (transfer none) (array zero-terminated=1): the ids of plugins that must be on with it
 */
const char *const *
mr_plugin_get_dependencies (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return (const char *const *) self->dependencies;
}

/**
 * mr_plugin_get_conflicts:
 * @self: a plugin
 *
 * Returns: (transfer none) (array zero-terminated=1): the ids of plugins that must not be
 */
const char *const *
mr_plugin_get_conflicts (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  return (const char *const *) self->conflicts;
}

const char *const *
mr_plugin_get_needed_groups (MrPlugin *self)
{
  return (const char *const *) self->needed_groups;
}

/**
 * mr_plugin_get_subject:
 * @self: a plugin
 *
 * Returns: what it is about, which decides where the editor shows it
 *
 * Since: 1.1
 */
MrPluginSubject
mr_plugin_get_subject (MrPlugin *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), 0);

  return self->subject;
}

/**
 * mr_plugin_get_offer:
 * @self: a plugin
 * @choice: (out) (transfer none) (optional): the choice that is offered
 * @description: (out) (transfer none) (optional): a translated line about it
 *
 * A plugin of an exclusive group may name one choice of one setting in `X-Meldrack-Offer`, which New
 * Game then shows as one more member of the group.
 *
 * Returns: (transfer none) (nullable): that setting, once the plugin is loaded
 *
 * Since: 1.1
 */
MrSetting *
mr_plugin_get_offer (MrPlugin *self, const char **choice, const char **description)
{
  g_return_val_if_fail (MR_IS_PLUGIN (self), NULL);

  g_auto (GStrv) parts = g_strsplit (self->offer != NULL ? self->offer : "", "=", 2);

  for (guint i = 0; g_strv_length (parts) == 2 && i < self->settings->len; i++)
    {
      MrSetting *setting = g_ptr_array_index (self->settings, i);

      if (mr_setting_get_kind (setting) != MR_SETTING_CHOICE
          || !g_str_equal (mr_setting_get_key (setting), parts[0])
          || !g_strv_contains (mr_setting_get_choices (setting), parts[1]))
        continue;
      if (choice != NULL)
        *choice = self->offer + strlen (parts[0]) + 1;
      if (description != NULL)
        *description = self->offer_description;
      return setting;
    }
  return NULL;
}

gboolean
mr_plugin_is_exact (MrPlugin *self)
{
  return self->exact;
}

gboolean
mr_plugin_sets_follow_setup (MrPlugin *self)
{
  return self->sets_follow_setup;
}

char *
mr_plugin_dup_name (MrPlugin *self)
{
  return read_translated (self, self->file, "Name", self->id);
}

char *
mr_plugin_dup_description (MrPlugin *self)
{
  return read_translated (self, self->file, "Description", "");
}
