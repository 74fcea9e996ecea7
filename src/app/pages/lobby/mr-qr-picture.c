#include "config.h"

#include "mr-qr-picture.h"

#include "mr-qr-code.h"

#define SIZE 222
#define QUIET_ZONE 4

struct _MrQrPicture
{
  GtkWidget parent_instance;

  MrQrCode *code; /* NULL for a text that is empty or too long */
};

G_DEFINE_FINAL_TYPE (MrQrPicture, mr_qr_picture, GTK_TYPE_WIDGET)

static void
mr_qr_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const MrQrCode *code = MR_QR_PICTURE (widget)->code;
  cairo_t *cr;
  int module, margin;

  if (code == NULL)
    return;
  /* Whole pixels keep the edges sharp. */
  module = SIZE / ((int) code->size + 2 * QUIET_ZONE);
  margin = (SIZE - module * (int) code->size) / 2;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int y = 0; y < (int) code->size; y++)
    for (int x = 0; x < (int) code->size; x++)
      if (code->dark[y * code->size + x])
        cairo_rectangle (cr, margin + x * module, margin + y * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
mr_qr_picture_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrQrPicture *self = MR_QR_PICTURE (object);

  g_clear_pointer (&self->code, mr_qr_code_free);
  if (g_value_get_string (value) != NULL)
    self->code = mr_qr_code_new (g_value_get_string (value));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mr_qr_picture_finalize (GObject *object)
{
  g_clear_pointer (&MR_QR_PICTURE (object)->code, mr_qr_code_free);
  G_OBJECT_CLASS (mr_qr_picture_parent_class)->finalize (object);
}

static void
mr_qr_picture_class_init (MrQrPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = mr_qr_picture_set_property;
  object_class->finalize = mr_qr_picture_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  GTK_WIDGET_CLASS (klass)->snapshot = mr_qr_picture_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mr_qr_picture_init (MrQrPicture *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIZE, SIZE);
}
