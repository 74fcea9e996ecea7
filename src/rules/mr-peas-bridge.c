/* All that touches libpeas, 1 or 2. The engine is shown one plugin at a time, as it is loaded. */

#include "config.h"

#include "mr-peas-bridge-private.h"

#include "mr-error.h"
#include "mr-rule.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <gmodule.h>
#include <locale.h>
#include <unistd.h>

#if HAVE_LIBPEAS_2
#include <libpeas.h>
#define PYTHON_LOADER "python"
#else
#include <libpeas/peas.h>
#define PYTHON_LOADER "python3"
#endif

void
mr_peas_register (GTypeModule *module, GType type)
{
  peas_object_module_register_extension_type (PEAS_OBJECT_MODULE (module), MR_TYPE_RULE, type);
}

static gboolean
is_python (const char *loader)
{
  return g_ascii_strcasecmp (loader, "python") == 0 || g_ascii_strcasecmp (loader, "python3") == 0;
}

static char *
dup_module_path (const char *descriptor, const char *id, const char *loader)
{
  g_autofree char *folder = g_path_get_dirname (descriptor);
  g_autofree char *package = g_build_filename (folder, id, "__init__.py", NULL);

  if (!is_python (loader))
    return g_strdup_printf ("%s/lib%s." G_MODULE_SUFFIX, folder, id);
  if (g_file_test (package, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&package);
  return g_strdup_printf ("%s/%s.py", folder, id);
}

gboolean
mr_peas_check (const char *descriptor, const char *id, const char *loader, GError **error)
{
  g_autofree char *module = dup_module_path (descriptor, id, loader);

  if (!is_python (loader) && g_ascii_strcasecmp (loader, "c") != 0)
    {
      g_autofree char *quoted = mr_excerpt (loader, -1);

      g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                   _ ("Its loader “%s” is unknown. Write Loader=C or Loader=python3."), quoted);
      return FALSE;
    }
  if (!g_file_test (module, G_FILE_TEST_EXISTS))
    {
      g_autofree char *shown = g_filename_display_name (module);

      g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING, _ ("Its file %s is missing."), shown);
      return FALSE;
    }
  return TRUE;
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_unlink (child) != 0)
        remove_folder (child);
    }
  g_rmdir (path);
}

/* plugin-loader.py says why libpeas is shown a stand-in. */
static gboolean
write_stand_in (const char *folder, const char *name, GError **error)
{
  g_autofree char *descriptor = g_strdup_printf ("%s/%s.plugin", folder, name);
  g_autofree char *script = g_strdup_printf ("%s/%s.py", folder, name);
  g_autofree char *text =
      g_strdup_printf ("[Plugin]\nModule=%1$s\nName=%1$s\nLoader=" PYTHON_LOADER "\n", name);
  g_autoptr (GBytes) loader = g_resources_lookup_data ("/meldrack/plugin-loader.py", 0, NULL);

  return g_file_set_contents_full (descriptor, text, -1, 0, 0600, error)
         && g_file_set_contents_full (script, g_bytes_get_data (loader, NULL), -1, 0, 0600, error);
}

/* libpeas says why a plugin failed only in warnings; a traceback's last line names the cause. */
static void
keep_complaint (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  char **complaint = data;

  if (*complaint != NULL)
    return;

  g_autofree char *text = g_strchomp (g_utf8_make_valid (message, -1));
  const char *last_line = strrchr (text, '\n');

  *complaint = g_strdup (last_line != NULL ? last_line + 1 : text);
  if (last_line != NULL)
    g_printerr ("%s\n", text);
}

static GType
find_rule_type (const char *folder, const char *name, gboolean python)
{
  static PeasEngine *engine;

  if (engine == NULL)
    engine = peas_engine_new ();
  if (python)
    peas_engine_enable_loader (engine, PYTHON_LOADER);
  peas_engine_add_search_path (engine, folder, NULL);
  if (HAVE_LIBPEAS_2)
    peas_engine_rescan_plugins (engine);

  PeasPluginInfo *info = peas_engine_get_plugin_info (engine, name);

  if (info == NULL || !peas_engine_load_plugin (engine, info)
      || !peas_engine_provides_extension (engine, info, MR_TYPE_RULE))
    return G_TYPE_INVALID;

  g_autoptr (GObject) extension =
      G_OBJECT (peas_engine_create_extension (engine, info, MR_TYPE_RULE, NULL));

  if (extension == NULL)
    return G_TYPE_INVALID;
  /* Never released: further extension objects are made from the type, on any thread. */
  g_type_class_ref (G_OBJECT_TYPE (extension));
  return G_OBJECT_TYPE (extension);
}

static GType
load_from_folder (const char *folder, const char *name, gboolean python, GError **error)
{
  const GLogLevelFlags levels = G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL;
  g_autofree char *complaint = NULL;
  GLogLevelFlags fatal = g_log_set_always_fatal (G_LOG_FATAL_MASK);
  guint library_handler = g_log_set_handler ("libpeas", levels, keep_complaint, &complaint);
  /* The loaders log under no domain. */
  guint loader_handler = g_log_set_handler (NULL, levels, keep_complaint, &complaint);
  GType type = find_rule_type (folder, name, python);

  g_log_remove_handler (NULL, loader_handler);
  g_log_remove_handler ("libpeas", library_handler);
  g_log_set_always_fatal (fatal);

  if (type == G_TYPE_INVALID && complaint == NULL)
    g_set_error_literal (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                         _ ("It has no class that implements Meldrack.Rule."));
  else if (type == G_TYPE_INVALID)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING, _ ("It failed to load: %s"), complaint);
  return type;
}

/* An embedded Python takes its library from the first `python3` on the PATH, and one from pyenv,
 * conda or a virtual environment has no PyGObject. It also resets LC_CTYPE as it starts. */
static GType
load_with_system_python (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autofree char *system_first = g_strconcat ("/usr/bin:", path, NULL);
  g_autofree char *characters = g_strdup (setlocale (LC_CTYPE, NULL));

  if (path != NULL)
    g_setenv ("PATH", system_first, TRUE);

  GType type = load_from_folder (folder, name, TRUE, error);

  if (path != NULL)
    g_setenv ("PATH", path, TRUE);
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), characters) != 0)
    setlocale (LC_CTYPE, characters);
  return type;
}

static GType
load_python (const char *folder, const char *id, const char *module, GError **error)
{
  /* The prefix keeps a plugin called "random" from being taken for Python's own module. */
  g_autofree char *name = g_strconcat ("meldrack-plugin-", id, NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "module", NULL);

  if (!write_stand_in (folder, name, error)
      || !g_file_make_symbolic_link (link, module, NULL, error))
    return G_TYPE_INVALID;

  GType type = load_with_system_python (folder, name, error);

  if (type == G_TYPE_INVALID && g_file_query_exists (link, NULL))
    {
      g_clear_error (error);
      g_set_error_literal (
          error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
          _ ("It needs Python, with PyGObject (python3-gi) and the Python loader of libpeas."));
    }
  return type;
}

GType
mr_peas_load (const char *descriptor, const char *id, const char *loader, GError **error)
{
  g_autofree char *own_folder = g_path_get_dirname (descriptor);

  if (!is_python (loader))
    return load_from_folder (own_folder, id, FALSE, error);

  g_autofree char *module = dup_module_path (descriptor, id, loader);
  g_autofree char *folder = g_dir_make_tmp ("meldrack-plugin-XXXXXX", error);

  if (folder == NULL)
    return G_TYPE_INVALID;

  GType type = load_python (folder, id, module, error);

  remove_folder (folder);
  return type;
}
