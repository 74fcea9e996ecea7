/* Sounds are played from threads of their own, because reaching the sound server can block. */

#include "config.h"

#include "mr-sound.h"

#include "mr-look.h"

/* Sounds that would come this late, behind a slow sound server, are dropped. */
#define MAX_WAITING 2
/* After a failure, the device is left alone for this long. */
#define RETRY_SECONDS 120

static const char *const file_names[] = {
  [MR_SOUND_TILE] = "tile.wav",         [MR_SOUND_YOUR_TURN] = "your-turn.wav",
  [MR_SOUND_TIME_LOW] = "time-low.wav", [MR_SOUND_DEAL] = "deal.wav",
  [MR_SOUND_DRAW] = "draw.wav",         [MR_SOUND_COUNT] = "count.wav",
  [MR_SOUND_WIN] = "win.wav",           [MR_SOUND_LOSS] = "loss.wav",
  [MR_SOUND_SOLVED] = "solved.wav",
};

#if HAVE_GSOUND

#include <gmodule.h>
#include <gsound.h>

/* GSound mixes sounds itself. */
#define N_THREADS 1

typedef void (*AlsaHandler) (const char *, int, const char *, int, const char *, ...);

static void
ignore_complaint (
    const char *file, int line, const char *function, int code, const char *format, ...)
{
}

/* With no sound server GSound tries ALSA, which writes a page about each missing card. */
static void
quieten_alsa (void)
{
  GModule *alsa = g_module_open ("libasound.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  int (*set_handler) (AlsaHandler);

  if (alsa != NULL
      && g_module_symbol (alsa, "snd_lib_error_set_handler", (gpointer *) &set_handler))
    set_handler (ignore_complaint);
}

/* GSound plays only files, so each sound is copied to the cache when it is first wanted. */
static gboolean
output (MrSound sound, GBytes *wave, GError **error)
{
  static gboolean copied[G_N_ELEMENTS (file_names)];
  static GSoundContext *context;
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "meldrack", NULL);
  g_autofree char *path = g_build_filename (folder, file_names[sound], NULL);

  if (!copied[sound])
    {
      g_mkdir_with_parents (folder, 0700);
      copied[sound] = g_file_set_contents (path, g_bytes_get_data (wave, NULL),
                                           (gssize) g_bytes_get_size (wave), error);
    }
  if (copied[sound] && context == NULL)
    {
      quieten_alsa ();
      context = gsound_context_new (NULL, error);
    }
  copied[sound] = copied[sound] && context != NULL
                  && gsound_context_play_simple (context, NULL, error, GSOUND_ATTR_MEDIA_FILENAME,
                                                 path, GSOUND_ATTR_MEDIA_ROLE, "game", NULL);
  return copied[sound];
}

#elif defined(HAVE_PULSE)

/* The Flatpak's runtime has no GSound. */
#include <pulse/error.h>
#include <pulse/simple.h>

/* Each sound holds its thread until it has died away. */
#define N_THREADS 4
/* As make-sounds.py writes them. */
#define WAVE_HEADER_SIZE 44
#define WAVE_RATE 22050

static gboolean
output (MrSound sound, GBytes *wave, GError **error)
{
  const pa_sample_spec format = { PA_SAMPLE_S16LE, WAVE_RATE, 1 };
  gsize size;
  const guint8 *data = g_bytes_get_data (wave, &size);
  int code = 0;
  pa_simple *stream = pa_simple_new (NULL, "Meldrack", PA_STREAM_PLAYBACK, NULL, file_names[sound],
                                     &format, NULL, NULL, &code);
  gboolean played =
      stream != NULL
      && pa_simple_write (stream, data + WAVE_HEADER_SIZE, size - WAVE_HEADER_SIZE, &code) == 0
      && pa_simple_drain (stream, &code) == 0;

  g_clear_pointer (&stream, pa_simple_free);
  if (!played)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, pa_strerror (code));
  return played;
}

#else

#define N_THREADS 1

static gboolean
output (MrSound sound, GBytes *wave, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       "built with neither GSound nor libpulse");
  return FALSE;
}

#endif

static void
play (gpointer task, gpointer user_data)
{
  static int next_try;
  int now = (int) (g_get_monotonic_time () / G_USEC_PER_SEC);
  MrSound sound = GPOINTER_TO_INT (task) - 1;
  g_autofree char *resource = g_strconcat ("/meldrack/board/", file_names[sound], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) wave = g_resources_lookup_data (resource, 0, &error);

  if (now < g_atomic_int_get (&next_try) || (wave != NULL && output (sound, wave, &error)))
    return;
  g_debug ("No sound: %s", error->message);
  g_atomic_int_set (&next_try, now + RETRY_SECONDS);
}

void
mr_sound_play (MrSound sound)
{
  static GThreadPool *threads;

  if (!mr_look_get_values ()->sound)
    return;
  if (threads == NULL)
    threads = g_thread_pool_new (play, NULL, N_THREADS, TRUE, NULL);
  if (threads != NULL && g_thread_pool_unprocessed (threads) < MAX_WAITING)
    g_thread_pool_push (threads, GINT_TO_POINTER (sound + 1), NULL);
}
