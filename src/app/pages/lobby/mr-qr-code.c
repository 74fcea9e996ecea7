#include "config.h"

#include "mr-qr-code.h"

#include <qrencode.h>

#define SIZE 222
#define QUIET_ZONE 4

struct _MrQrCode
{
  GtkWidget parent_instance;

  QRcode *code; /* NULL for a text that is empty or too long */
};

G_DEFINE_FINAL_TYPE (MrQrCode, mr_qr_code, GTK_TYPE_WIDGET)

static void
mr_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QRcode *code = MR_QR_CODE (widget)->code;
  cairo_t *cr;
  int module, margin;

  if (code == NULL)
    return;
  /* Whole pixels keep the edges sharp. */
  module = SIZE / (code->width + 2 * QUIET_ZONE);
  margin = (SIZE - module * code->width) / 2;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, margin + x * module, margin + y * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
mr_qr_code_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrQrCode *self = MR_QR_CODE (object);

  g_clear_pointer (&self->code, QRcode_free);
  if (g_value_get_string (value) != NULL)
    self->code = QRcode_encodeString8bit (g_value_get_string (value), 0, QR_ECLEVEL_L);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mr_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&MR_QR_CODE (object)->code, QRcode_free);
  G_OBJECT_CLASS (mr_qr_code_parent_class)->finalize (object);
}

static void
mr_qr_code_class_init (MrQrCodeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = mr_qr_code_set_property;
  object_class->finalize = mr_qr_code_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  GTK_WIDGET_CLASS (klass)->snapshot = mr_qr_code_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mr_qr_code_init (MrQrCode *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIZE, SIZE);
}
