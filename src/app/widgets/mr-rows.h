/* Rows for boxed lists, whose titles and subtitles are plain text. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* An AdwActionRow. @subtitle may be NULL. */
GtkWidget *mr_row_new (const char *title, const char *subtitle);

#define MR_TYPE_LINK_ROW (mr_link_row_get_type ())

/* A row that leads to another page. */
G_DECLARE_FINAL_TYPE (MrLinkRow, mr_link_row, MR, LINK_ROW, AdwActionRow)

/* @subtitle and @action may be NULL. */
GtkWidget *mr_link_row_new (const char *title, const char *subtitle, const char *action);

#define MR_TYPE_SWITCH_ROW (mr_switch_row_get_type ())

/* Properties: "active", and "key", which binds it to that key of the settings. */
G_DECLARE_FINAL_TYPE (MrSwitchRow, mr_switch_row, MR, SWITCH_ROW, AdwActionRow)

G_END_DECLS
