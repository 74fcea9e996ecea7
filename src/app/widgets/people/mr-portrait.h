#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_PORTRAIT (mr_portrait_get_type ())

/* A round picture of a character or of a person's avatar. Screen readers skip it, so put a name
 * beside it. Its CSS node is "portrait", which can be given a round border or shadow.
 *
 * Properties:
 *   "portrait-id"  a level's or an avatar's id; any other text, and NULL, shows a plain figure
 *   "size"         the width and height that it asks for: 48. It fills what it is given */
G_DECLARE_FINAL_TYPE (MrPortrait, mr_portrait, MR, PORTRAIT, GtkWidget)

GtkWidget *mr_portrait_new (const char *id, int size);
void mr_portrait_set_id (MrPortrait *self, const char *id);

G_END_DECLS
