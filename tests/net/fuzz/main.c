/* libFuzzer's way in. The build names the target in FUZZ_TARGET. */

#include "table-support.h"
#include "targets.h"

#include <stdint.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_autofree char *home = g_dir_make_tmp ("meldrack-fuzz-XXXXXX", NULL);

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
  return 0;
}
