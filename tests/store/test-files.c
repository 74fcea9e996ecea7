/* Files on a share, and matches that go to the trash. */

#include "mr-files.h"
#include "mr-user-file.h"
#include "store-support.h"

static GFile *
write_file (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_assert_true (mr_folder_ensure (folder, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "old", -1, NULL));
  return file;
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

/* Like a file on a GVfs share, it is not native but has a path, which must not be written to. */
G_DECLARE_FINAL_TYPE (SharedFile, shared_file, SHARED, FILE, GObject)

struct _SharedFile
{
  GObject parent_instance;

  GFile *mounted;
  GFile *remote;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_path (GFile *file)
{
  return g_file_get_path (SHARED_FILE (file)->mounted);
}

static GFileOutputStream *
replace (GFile *file,
         const char *etag,
         gboolean backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  return g_file_replace (SHARED_FILE (file)->remote, etag, backup, flags, cancellable, error);
}

static void
file_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_path = get_path;
  iface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SharedFile,
                               shared_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_init))

static void
shared_file_class_init (SharedFileClass *klass)
{
}

static void
shared_file_init (SharedFile *self)
{
}

static void
test_share (void)
{
  g_autoptr (GFile) mounted = write_file (mr_user_file_new ("mounted"));
  g_autoptr (GFile) remote = write_file (mr_user_file_new ("remote"));
  g_autoptr (SharedFile) file = g_object_new (shared_file_get_type (), NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);

  file->mounted = mounted;
  file->remote = remote;
  g_assert_true (mr_file_replace (G_FILE (file), bytes, NULL, NULL));
  assert_holds (remote, "new");
  assert_holds (mounted, "old");
}

static GFile *
write_tokens (const char *name)
{
  return write_file (
      g_file_new_build_filename (g_get_user_state_dir (), "meldrack", "tables", name, NULL));
}

static gboolean
trash (const char *name)
{
  g_autoptr (GFile) archive = mr_archive_dup_folder ();
  g_autoptr (GFile) entry = g_file_get_child (archive, name);
  g_autoptr (GAsyncResult) result = NULL;

  mr_archive_trash_async (entry, NULL, keep_result, &result);
  return mr_archive_trash_finish (wait_for (&result), NULL);
}

static void
test_trash (void)
{
  g_autoptr (GFile) part = write_file (mr_user_file_new ("matches/begun/round-001-1.json"));
  g_autoptr (GFile) whole = write_file (mr_user_file_new ("matches/over.meldrack"));
  g_autoptr (GFile) begun = write_tokens ("begun.json");
  g_autoptr (GFile) over = write_tokens ("over.json");
  g_autoptr (GFile) other = write_tokens ("other.json");

  /* GIO looks at the home folder to choose a trash. */
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (trash ("begun"));
  g_assert_false (g_file_query_exists (part, NULL) || g_file_query_exists (begun, NULL));
  g_assert_true (trash ("over.meldrack"));
  g_assert_false (g_file_query_exists (whole, NULL) || g_file_query_exists (over, NULL));
  g_assert_false (trash ("other"));
  assert_holds (other, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/files/share", test_share);
  g_test_add_func ("/files/trash", test_trash);
  return g_test_run ();
}
