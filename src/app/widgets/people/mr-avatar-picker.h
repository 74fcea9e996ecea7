#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_AVATAR_PICKER (mr_avatar_picker_get_type ())

/* A button that shows a person's avatar, and opens a grid of all the avatars to choose from.
 *
 * Property: "avatar", the chosen avatar's id. */
G_DECLARE_FINAL_TYPE (MrAvatarPicker, mr_avatar_picker, MR, AVATAR_PICKER, AdwBin)

const char *mr_avatar_picker_get_avatar (MrAvatarPicker *self);
void mr_avatar_picker_set_avatar (MrAvatarPicker *self, const char *avatar);

G_END_DECLS
