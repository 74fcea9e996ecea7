#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Draw it dark on light, with four light modules of margin. */
typedef struct
{
  guint size;
  guint8 *dark; /* @size rows of @size modules */
} MrQrCode;

/* NULL if @text is too long for one. */
MrQrCode *mr_qr_code_new (const char *text);
void mr_qr_code_free (MrQrCode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrQrCode, mr_qr_code_free)

G_END_DECLS
