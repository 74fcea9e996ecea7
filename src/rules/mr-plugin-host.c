/**
 * MrPluginHost:
 *
 * Finds the plugins: in the install, in the user's data folder, and in `$MELDRACK_PLUGIN_PATH`.
 */

#include "config.h"

#include "mr-error.h"
#include "mr-install-private.h"
#include "mr-plugin-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

struct _MrPluginHost
{
  GObject parent_instance;

  GPtrArray *plugins;
  GHashTable *descriptors; /* real paths, since a folder may be named twice */
  GPtrArray *first_by_id;  /* of several with one id, the one that was found first */
  gboolean trusts_all;
  MrPlugin *wanted;
};

G_DEFINE_FINAL_TYPE (MrPluginHost, mr_plugin_host, G_TYPE_OBJECT)

static void
add_plugin (MrPluginHost *self, const char *descriptor, gboolean shipped)
{
  char *real_path = realpath (descriptor, NULL);

  if (real_path != NULL && !g_hash_table_add (self->descriptors, real_path))
    return;

  MrPlugin *plugin = mr_plugin_new (descriptor, shipped);
  MrPlugin *first = mr_plugin_host_find (self, mr_plugin_get_id (plugin));

  g_ptr_array_add (self->plugins, plugin);
  if (first != NULL)
    {
      g_autofree char *folder = g_filename_display_name (mr_plugin_get_folder (first));
      g_autofree char *reason =
          g_strdup_printf (_ ("Its id is already taken by the plugin in %s."), folder);

      mr_plugin_fail (plugin, reason);
      return;
    }
  g_ptr_array_add (self->first_by_id, plugin);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static int
compare_plugins (gconstpointer a, gconstpointer b)
{
  return mr_plugin_compare (*(MrPlugin *const *) a, *(MrPlugin *const *) b);
}

/* Looks in @folder and, if @descend, in each of its folders; in name order, never the disk's. */
static void
scan_folder (MrPluginHost *self, const char *folder, gboolean shipped, gboolean descend)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.')
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);

      if (g_str_has_suffix (path, ".plugin") && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        add_plugin (self, path, shipped);
      else if (descend)
        scan_folder (self, path, shipped, FALSE);
    }
}

static void
mr_plugin_host_class_init (MrPluginHostClass *klass)
{
}

static void
mr_plugin_host_init (MrPluginHost *self)
{
  const char *search_path = g_getenv ("MELDRACK_PLUGIN_PATH");
  g_auto (GStrv) extra_dirs = g_strsplit (search_path != NULL ? search_path : "", ":", -1);
  g_autofree char *shipped_dir = mr_dup_shipped_plugin_dir ();
  g_autofree char *user_dir = mr_dup_user_plugin_dir ();

  mr_install_bind ();
  self->plugins = g_ptr_array_new ();
  self->first_by_id = g_ptr_array_new ();
  self->descriptors = g_hash_table_new_full (g_str_hash, g_str_equal, free, NULL);

  scan_folder (self, shipped_dir, TRUE, TRUE);
  for (guint i = 0; i < self->plugins->len; i++)
    mr_plugin_load (g_ptr_array_index (self->plugins, i), NULL);

  scan_folder (self, user_dir, FALSE, TRUE);
  for (guint i = 0; extra_dirs[i] != NULL; i++)
    if (*extra_dirs[i] != '\0')
      {
        g_autofree char *dir = g_canonicalize_filename (extra_dirs[i], NULL);

        scan_folder (self, dir, FALSE, TRUE);
      }
  g_ptr_array_sort (self->plugins, compare_plugins);
}

/**
 * mr_plugin_host_get_default:
 *
 * Returns: (transfer none): the program's one host
 */
MrPluginHost *
mr_plugin_host_get_default (void)
{
  static MrPluginHost *host;

  if (g_once_init_enter (&host))
    g_once_init_leave (&host, g_object_new (MR_TYPE_PLUGIN_HOST, NULL));
  return host;
}

/**
 * mr_plugin_host_get_plugins:
 * @self: the host
 *
 * Returns: (transfer none) (element-type MrPlugin): every plugin, broken ones too, in chain order
 */
GPtrArray *
mr_plugin_host_get_plugins (MrPluginHost *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN_HOST (self), NULL);

  return self->plugins;
}

/**
 * mr_plugin_host_find:
 * @self: the host
 * @id: a plugin's id, in any letter case
 *
 * Returns: (transfer none) (nullable): that plugin
 */
MrPlugin *
mr_plugin_host_find (MrPluginHost *self, const char *id)
{
  g_return_val_if_fail (MR_IS_PLUGIN_HOST (self), NULL);
  g_return_val_if_fail (id != NULL, NULL);

  for (guint i = 0; i < self->first_by_id->len; i++)
    if (mr_names_match (mr_plugin_get_id (g_ptr_array_index (self->first_by_id, i)), id))
      return g_ptr_array_index (self->first_by_id, i);
  return NULL;
}

/**
 * mr_plugin_host_trust_all:
 * @self: the host
 *
 * From now on, rules that name a user's plugin load it. For programs with nobody to ask.
 */
void
mr_plugin_host_trust_all (MrPluginHost *self)
{
  g_return_if_fail (MR_IS_PLUGIN_HOST (self));

  g_atomic_int_set (&self->trusts_all, TRUE);
}

/**
 * mr_plugin_host_take_wanted:
 * @self: the host
 *
 * Returns: (transfer none) (nullable): the plugin behind the last %MR_ERROR_PLUGIN_UNTRUSTED, once
 */
MrPlugin *
mr_plugin_host_take_wanted (MrPluginHost *self)
{
  g_return_val_if_fail (MR_IS_PLUGIN_HOST (self), NULL);

  return g_atomic_pointer_exchange (&self->wanted, NULL);
}

static void
explain_missing (MrPluginHost *self, const char *id, GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, self->first_by_id->len + 1);
  g_autofree char *quoted = mr_excerpt (id, -1);

  for (guint i = 0; i < self->first_by_id->len; i++)
    ids[i] = mr_plugin_get_id (g_ptr_array_index (self->first_by_id, i));

  if (mr_guess_name (id, ids) == NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING, _ ("The plugin “%s” is not installed."),
                 quoted);
  else
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                 _ ("The plugin “%1$s” is not installed. The nearest name is “%2$s”."), quoted,
                 mr_guess_name (id, ids));
}

MrPlugin *
mr_plugin_host_require (MrPluginHost *self, const char *id, GError **error)
{
  MrPlugin *plugin = mr_plugin_host_find (self, id);

  if (plugin == NULL)
    {
      explain_missing (self, id, error);
      return NULL;
    }
  if (!g_atomic_int_get (&self->trusts_all) && !mr_plugin_is_loaded (plugin)
      && mr_plugin_get_error (plugin) == NULL)
    {
      g_atomic_pointer_set (&self->wanted, plugin);
      g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_UNTRUSTED,
                   _ ("The plugin “%s” did not come with the game, and has not been switched on."),
                   mr_plugin_get_id (plugin));
      return NULL;
    }
  return mr_plugin_load (plugin, error) ? plugin : NULL;
}
