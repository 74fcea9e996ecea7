#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MR_TYPE_QR_CODE (mr_qr_code_get_type ())

/* Black on white in every style, since that is what cameras read.
 * Property, write-only: "text". */
G_DECLARE_FINAL_TYPE (MrQrCode, mr_qr_code, MR, QR_CODE, GtkWidget)

G_END_DECLS
