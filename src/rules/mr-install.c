/* Finds the rest of the install from where the library itself lies, so that no prefix is built in. */

#include "config.h"

#include "mr-install-private.h"

#include <dlfcn.h>
#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdlib.h>

static const char *
get_library_dir (void)
{
  static char *dir;

  if (g_once_init_enter (&dir))
    {
      Dl_info info = { 0 };
      g_autofree char *path = dladdr (&dir, &info) != 0 ? realpath (info.dli_fname, NULL) : NULL;

      g_once_init_leave (&dir, g_path_get_dirname (path != NULL ? path : "."));
    }
  return dir;
}

/**
 * mr_is_uninstalled:
 *
 * Returns: whether the library is running from its build folder
 */
gboolean
mr_is_uninstalled (void)
{
  g_autofree char *marker = g_build_filename (get_library_dir (), "meldrack-uninstalled", NULL);

  return g_file_test (marker, G_FILE_TEST_EXISTS);
}

static char *
dup_dir (const char *installed, const char *uninstalled)
{
  return g_canonicalize_filename (mr_is_uninstalled () ? uninstalled : installed,
                                  get_library_dir ());
}

/**
 * mr_dup_locale_dir:
 *
 * Returns: (transfer full) (type filename): the folder of the translations, which
 *   `$MELDRACK_LOCALE_DIR` overrides
 */
char *
mr_dup_locale_dir (void)
{
  const char *chosen = g_getenv ("MELDRACK_LOCALE_DIR");

  if (chosen != NULL && *chosen != '\0')
    return g_canonicalize_filename (chosen, NULL);
  return dup_dir (LOCALEDIR_FROM_LIBDIR, "../po");
}

/**
 * mr_dup_schema_dir:
 *
 * Returns: (transfer full) (type filename): the folder of the compiled settings schema
 */
char *
mr_dup_schema_dir (void)
{
  return dup_dir (DATADIR_FROM_LIBDIR "/glib-2.0/schemas", "../data/schemas");
}

/**
 * mr_dup_data_dir:
 *
 * Returns: (transfer full) (type filename): the install's `share` folder, or the build's `data`
 */
char *
mr_dup_data_dir (void)
{
  return dup_dir (DATADIR_FROM_LIBDIR, "../data");
}

/**
 * mr_dup_shipped_plugin_dir:
 *
 * Returns: (transfer full) (type filename): the folder of the plugins that come with the game
 */
char *
mr_dup_shipped_plugin_dir (void)
{
  return dup_dir ("meldrack/plugins", "../plugins");
}

/**
 * mr_dup_user_plugin_dir:
 *
 * Returns: (transfer full) (type filename): the folder of the user's own plugins
 */
char *
mr_dup_user_plugin_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "meldrack", "plugins", NULL);
}

void
mr_install_bind (void)
{
  static gsize bound;

  if (!g_once_init_enter (&bound))
    return;

  g_autofree char *locale_dir = mr_dup_locale_dir ();
  g_autofree char *typelib_dir = dup_dir ("girepository-1.0", ".");
  g_autofree char *typelib_path = g_strjoin (":", typelib_dir, g_getenv ("GI_TYPELIB_PATH"), NULL);

  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  /* The variable is the one way that both generations of libgirepository share. */
  g_setenv ("GI_TYPELIB_PATH", typelib_path, TRUE);
  g_once_init_leave (&bound, TRUE);
}

/**
 * mr_init:
 *
 * Sets the locale and makes the game's translations the program's own. Call it first in main(),
 * before any thread starts. A program with translations of its own can do without.
 */
void
mr_init (void)
{
  /* Every catalogue has one. It is not a message for xgettext. */
  const char *header = "";

  setlocale (LC_ALL, "");
  /* With no locale set, or one that is not generated, names and quotes would print as "?". */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  mr_install_bind ();
  /* GLib decides once whether to translate at all, and says no for a program that lacks its user's
   * language. Guests must still get theirs, so it decides before it knows the program's domain. */
  g_dgettext (GETTEXT_PACKAGE, "Meldrack");
  textdomain (GETTEXT_PACKAGE);
  /* What GLib's no is for: the libraries must not speak a language that the game does not. */
  if (*dgettext (GETTEXT_PACKAGE, header) == '\0'
      && !g_str_has_prefix (setlocale (LC_MESSAGES, NULL), "en_"))
    setlocale (LC_MESSAGES, "C");
}
