#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_QR_PICTURE (mr_qr_picture_get_type ())

/* Black on white in every style, since that is what cameras read.
 * Property, write-only: "text". */
G_DECLARE_FINAL_TYPE (MrQrPicture, mr_qr_picture, MR, QR_PICTURE, GtkWidget)

G_END_DECLS
