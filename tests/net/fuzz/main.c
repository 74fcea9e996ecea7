/* libFuzzer's way in. The build names the target in FUZZ_TARGET. */

#include "table-support.h"
#include "targets.h"

#include <ftw.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static char *home;

/* In place of the C library's, so that no run waits for the disk. */
int
fsync (int fd)
{
  return 0;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return place->level > 0 ? remove (path) : 0;
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  home = g_dir_make_tmp ("meldrack-fuzz-XXXXXX", NULL);
  g_assert_nonnull (home);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  mr_init ();
  stop_time ();
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  FUZZ_TARGET (input);
  nftw (home, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  return 0;
}
