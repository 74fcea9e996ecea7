#include "mr-qr-code.h"

#include <qrencode.h>

MrQrCode *
mr_qr_code_new (const char *text)
{
  QRcode *code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_M);
  MrQrCode *self;

  if (code == NULL)
    return NULL;
  self = g_new (MrQrCode, 1);
  self->size = code->width;
  self->dark = g_malloc_n (self->size, self->size);
  for (guint i = 0; i < self->size * self->size; i++)
    self->dark[i] = code->data[i] & 1;
  QRcode_free (code);
  return self;
}

void
mr_qr_code_free (MrQrCode *self)
{
  g_free (self->dark);
  g_free (self);
}
