#include "config.h"

#include "mr-user-file.h"

#include "mr-files.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

GFile *
mr_user_file_new (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "meldrack", name, NULL);
}

static gboolean
succeed_if (int harmless, GError *cause, GError **error)
{
  if (!g_error_matches (cause, G_IO_ERROR, harmless))
    {
      g_propagate_error (error, cause);
      return FALSE;
    }
  g_error_free (cause);
  return TRUE;
}

gboolean
mr_user_file_load (GFile *file, JsonObject **object, GError **error)
{
  GError *cause = NULL;

  *object = mr_json_load (file, NULL, &cause);
  return *object != NULL || succeed_if (G_IO_ERROR_NOT_FOUND, cause, error);
}

gboolean
mr_user_file_save (GFile *file, JsonObject *object, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return mr_folder_ensure (folder, error) && mr_json_save (object, file, NULL, error);
}

gboolean
mr_user_file_set_aside (GFile *file, GError **error)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s.unread-%u", g_file_peek_path (file), i);
      g_autoptr (GFile) aside = g_file_new_for_path (path);
      GError *cause = NULL;

      if (g_file_move (file, aside, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, &cause))
        return TRUE;
      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return succeed_if (G_IO_ERROR_NOT_FOUND, cause, error);
      g_error_free (cause);
    }
}

char *
mr_user_file_explain (GFile *file, const GError *error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = mr_isolate (path);

  /* Translators: %1$s is a file's path, and %2$s is a sentence that gives the reason. */
  return g_strdup_printf (
      _ ("“%1$s” cannot be read. %2$s\n\nIf you start again, that file is kept under another name."),
      name, error->message);
}
