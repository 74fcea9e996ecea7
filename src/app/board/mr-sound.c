#include "config.h"

#include "mr-sound.h"

#include "mr-look.h"

#define RESOURCE_FOLDER "/meldrack/board/"

static const char *const file_names[] = {
  [MR_SOUND_TILE] = "tile.wav",
  [MR_SOUND_YOUR_TURN] = "your-turn.wav",
  [MR_SOUND_TIME_LOW] = "time-low.wav",
};

#if HAVE_GSOUND

#include <gsound.h>

/* Sounds that would come this late, behind a slow sound server, are dropped. */
#define MAX_WAITING 2

/* GSound plays only files, so each sound is copied to the cache when it is first wanted. */
static const char *
get_file (MrSound sound, GError **error)
{
  static char *paths[G_N_ELEMENTS (file_names)];

  if (paths[sound] != NULL)
    return paths[sound];

  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "meldrack", NULL);
  g_autofree char *path = g_build_filename (folder, file_names[sound], NULL);
  g_autofree char *resource = g_strconcat (RESOURCE_FOLDER, file_names[sound], NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, error);

  g_mkdir_with_parents (folder, 0700);
  if (bytes != NULL
      && g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error))
    paths[sound] = g_steal_pointer (&path);
  return paths[sound];
}

/* Runs in the sound thread, because reaching the sound server can block. */
static void
play (gpointer task, gpointer user_data)
{
  static GSoundContext *context;
  g_autoptr (GError) error = NULL;
  const char *path = get_file (GPOINTER_TO_INT (task) - 1, &error);

  if (path != NULL && context == NULL)
    context = gsound_context_new (NULL, &error);
  if (error != NULL
      || !gsound_context_play_simple (context, NULL, &error, GSOUND_ATTR_MEDIA_FILENAME, path,
                                      GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    g_debug ("No sound: %s", error->message);
}

void
mr_sound_play (MrSound sound)
{
  static GThreadPool *thread;

  if (!mr_look_get_values ()->sound)
    return;
  if (thread == NULL)
    thread = g_thread_pool_new (play, NULL, 1, TRUE, NULL);
  if (thread != NULL && g_thread_pool_unprocessed (thread) < MAX_WAITING)
    g_thread_pool_push (thread, GINT_TO_POINTER (sound + 1), NULL);
}

#else

/* GTK can play sounds too, where it has a media backend, as in the Flatpak runtime. */
void
mr_sound_play (MrSound sound)
{
  static GtkMediaStream *streams[G_N_ELEMENTS (file_names)];
  g_autofree char *resource = g_strconcat (RESOURCE_FOLDER, file_names[sound], NULL);

  if (!mr_look_get_values ()->sound)
    return;
  if (streams[sound] == NULL)
    streams[sound] = gtk_media_file_new_for_resource (resource);
  gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

#endif
