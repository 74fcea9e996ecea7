#include "mr-score-row.h"

#include "mr-portrait.h"
#include "mr-seat-item.h"
#include "mr-turning-rack.h"
#include "mr-widgets.h"
#include "mr-words.h"

#include <math.h>

struct _MrScoreRow
{
  GtkListBoxRow parent_instance;

  MrSeatItem *item;
  double revealed;
};

enum
{
  PROP_ITEM = 1,
  PROP_REVEALED,
};

G_DEFINE_FINAL_TYPE (MrScoreRow, mr_score_row, GTK_TYPE_LIST_BOX_ROW)

static char *
dup_counted_score (MrScoreRow *self, int score, double revealed)
{
  return mr_format_score ((int) lround (score * revealed));
}

/* The sums would give the count away. */
static double
get_late_opacity (MrScoreRow *self, double revealed)
{
  return CLAMP (revealed * 8 - 7, 0, 1);
}

static void
mr_score_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ITEM)
    g_value_set_object (value, MR_SCORE_ROW (object)->item);
  else
    g_value_set_double (value, MR_SCORE_ROW (object)->revealed);
}

static void
mr_score_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MrScoreRow *self = MR_SCORE_ROW (object);
  g_autofree char *result = NULL;

  if (id == PROP_REVEALED)
    self->revealed = g_value_get_double (value);
  else if (g_set_object (&self->item, g_value_get_object (value)))
    {
      g_object_bind_property (self->item, "style", self, "css-classes", G_BINDING_SYNC_CREATE);
      g_object_get (self->item, "result", &result, NULL);
      mr_widget_set_label (GTK_WIDGET (self), result);
    }
}

static void
mr_score_row_dispose (GObject *object)
{
  G_OBJECT_CLASS (mr_score_row_parent_class)->dispose (object);
  g_clear_object (&MR_SCORE_ROW (object)->item);
}

static void
mr_score_row_class_init (MrScoreRowClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mr_score_row_get_property;
  object_class->set_property = mr_score_row_set_property;
  object_class->dispose = mr_score_row_dispose;
  g_object_class_install_property (
      object_class, PROP_ITEM, g_param_spec_object ("item", NULL, NULL, MR_TYPE_SEAT_ITEM, flags));
  g_object_class_install_property (object_class, PROP_REVEALED,
                                   g_param_spec_double ("revealed", NULL, NULL, 0, 1, 0, flags));

  g_type_ensure (MR_TYPE_PORTRAIT);
  g_type_ensure (MR_TYPE_TURNING_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, "/meldrack/play/mr-score-row.ui");
  gtk_widget_class_bind_template_callback (widget_class, dup_counted_score);
  gtk_widget_class_bind_template_callback (widget_class, get_late_opacity);
}

static void
mr_score_row_init (MrScoreRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mr_widget_wrap_labels (GTK_WIDGET (self));
}
