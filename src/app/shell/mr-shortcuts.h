#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mr_shortcuts_show (GtkWidget *parent);

G_END_DECLS
