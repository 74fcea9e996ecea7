#include "config.h"

#include "mr-files.h"

#include "mr-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* GLib's own messages name a temporary file, and put the cause last. */
static gboolean
fail_to_write (GError **error, GIOErrorEnum code, const char *message)
{
  if (code == G_IO_ERROR_NO_SPACE)
    message = _ ("The disk is full.");
  else if (code == G_IO_ERROR_READ_ONLY)
    message = _ ("The disk is read-only.");
  else if (code == G_IO_ERROR_PERMISSION_DENIED)
    message = _ ("You do not have permission to write there.");
  else if (code == G_IO_ERROR_NOT_FOUND)
    message = _ ("The folder does not exist.");
  else if (code == G_IO_ERROR_NOT_DIRECTORY)
    message = _ ("A file is in the place of the folder.");
  g_set_error_literal (error, G_IO_ERROR, code, message);
  return FALSE;
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  return fail_to_write (error, g_io_error_from_errno (code), g_strerror (code));
}

static gboolean
replace_by_renaming (GFile *file, GBytes *bytes, int mode, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  return g_file_set_contents_full (g_file_peek_path (file), text, length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, &cause)
         || fail_to_write (error, g_io_error_from_file_error (cause->code), cause->message);
}

gboolean
mr_file_replace (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) old =
      g_file_query_info (file, "standard::type,unix::mode,access::can-write",
                         G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, NULL);
  gboolean is_plain =
      old == NULL
      || (g_file_info_get_file_type (old) == G_FILE_TYPE_REGULAR
          && g_file_info_get_attribute_boolean (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE));

  /* GIO writes a new file in place, where a kill or a full disk would leave half of it. It is left
   * with what must not be renamed over: remote and read-only files, links and devices. */
  if (!g_file_is_native (file) || !is_plain)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable, error);

  guint32 mode =
      old == NULL ? 0666 : g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE);

  return replace_by_renaming (file, bytes, mode & 0777, error);
}

gboolean
mr_file_replace_private (GFile *file, GBytes *bytes, GError **error)
{
  /* Newer GLib keeps the mode of the file that it replaces. */
  chmod (g_file_peek_path (file), 0600);
  return replace_by_renaming (file, bytes, 0600, error);
}

gboolean
mr_folder_ensure (GFile *folder, GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  const char *path = g_file_peek_path (folder);

  /* g_mkdir_with_parents() can report a missing parent in place of why it could not be made. */
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (parent != NULL && !mr_folder_ensure (parent, error))
    return FALSE;
  if (mkdir (path, 0700) == 0)
    return TRUE;
  if (errno != EEXIST)
    return fail_with_errno (error);
  return g_file_test (path, G_FILE_TEST_IS_DIR)
         || fail_to_write (error, G_IO_ERROR_NOT_DIRECTORY, NULL);
}

/* The folder itself is locked, so that deleting its files cannot free it. */
struct _MrFolderLock
{
  int descriptor;
};

static int
open_folder (GFile *folder)
{
  return open (g_file_peek_path (folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* A file system without locks refuses nobody. */
static gboolean
is_refused (int descriptor, int kind)
{
  return flock (descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

MrFolderLock *
mr_folder_lock_new (GFile *folder, GError **error)
{
  if (!mr_folder_ensure (folder, error))
    return NULL;

  int descriptor = open_folder (folder);

  if (descriptor < 0)
    {
      fail_with_errno (error);
      return NULL;
    }
  /* Where only the shared lock can be had, mr_folder_is_locked() is looking, and will let go. */
  for (int tries = 0; is_refused (descriptor, LOCK_EX); tries++)
    {
      if (tries == 100 || is_refused (descriptor, LOCK_SH))
        {
          close (descriptor);
          g_set_error_literal (
              error, G_IO_ERROR, G_IO_ERROR_BUSY,
              _ ("This match is open in another Meldrack. Close it there to play on here."));
          return NULL;
        }
      flock (descriptor, LOCK_UN);
      g_usleep (1000);
    }
  return g_memdup2 (&(MrFolderLock){ descriptor }, sizeof (MrFolderLock));
}

void
mr_folder_lock_free (MrFolderLock *self)
{
  close (self->descriptor);
  g_free (self);
}

gboolean
mr_folder_lock_covers (MrFolderLock *self, GFile *folder)
{
  struct stat held, named;

  return fstat (self->descriptor, &held) == 0 && stat (g_file_peek_path (folder), &named) == 0
         && held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

gboolean
mr_folder_is_locked (GFile *folder)
{
  int descriptor = open_folder (folder);

  if (descriptor < 0)
    return FALSE;

  gboolean locked = is_refused (descriptor, LOCK_SH);

  close (descriptor);
  return locked;
}

char *
mr_file_dup_title (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *shown = g_filename_display_name (name != NULL ? name : "");
  g_autofree char *excerpt = mr_excerpt (shown, -1);

  return mr_isolate (excerpt);
}

void
mr_error_introduce (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *sentence = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_prefix_error (error, "%s ", sentence);
}
