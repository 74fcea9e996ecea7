#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_POOL (mr_pool_get_type ())

/* The pool as a heap of face-down tiles that shrinks, with its count. It is a button. */
G_DECLARE_FINAL_TYPE (MrPool, mr_pool, MR, POOL, GtkButton)

void mr_pool_set_n_tiles (MrPool *self, guint n_tiles);

G_END_DECLS
