#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Leaves either the old contents or the new, whenever it is interrupted. Errors are G_IO_ERROR. */
gboolean mr_file_replace (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);
/* The same for a local file that only its owner may read. */
gboolean mr_file_replace_private (GFile *file, GBytes *bytes, GError **error);
/* Makes a local folder and its parents where they are missing, for their owner alone. */
gboolean mr_folder_ensure (GFile *folder, GError **error);

/* A claim on a local folder, which the system drops when its process ends in any way. */
typedef struct _MrFolderLock MrFolderLock;

/* Makes the folder if need be. G_IO_ERROR_BUSY if it is claimed already, by any process. */
MrFolderLock *mr_folder_lock_new (GFile *folder, GError **error);
void mr_folder_lock_free (MrFolderLock *self);
/* FALSE once the folder has been deleted, moved or replaced. */
gboolean mr_folder_lock_covers (MrFolderLock *self, GFile *folder);
gboolean mr_folder_is_locked (GFile *folder);

/* The file's name, fit to stand in a sentence. */
char *mr_file_dup_title (GFile *file);
/* Puts a sentence before the error's message. */
void mr_error_introduce (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrFolderLock, mr_folder_lock_free)

G_END_DECLS
