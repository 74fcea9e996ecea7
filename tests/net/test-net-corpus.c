/* The fuzzers' inputs, as an ordinary test. */

#include "fuzz/targets.h"
#include "table-support.h"

static void
test_corpus (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "net", "fuzz", name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *entry; (entry = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (path, entry, NULL);
      g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, NULL);

      (g_str_equal (name, "views") ? fuzz_views : fuzz_requests) (input);
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  g_test_add_data_func ("/corpus/requests", "requests", test_corpus);
  g_test_add_data_func ("/corpus/views", "views", test_corpus);
  return g_test_run ();
}
