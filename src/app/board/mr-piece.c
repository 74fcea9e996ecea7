#include "mr-piece.h"

#include "mr-command.h"
#include "mr-names.h"
#include "mr-palette.h"
#include "mr-shapes.h"
#include "mr-widgets.h"

#include <math.h>

#define LIFT 0.1

G_DEFINE_FINAL_TYPE (MrPiece, mr_piece, GTK_TYPE_WIDGET)

/* The only action, since GTK lists several in no fixed order and a screen reader takes the first. */
static void
toggle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, MR_COMMAND_ACTION, "(uu)", MR_COMMAND_SELECT,
                              MR_PIECE (widget)->id);
}

static void
mr_piece_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MrPiece *self = MR_PIECE (widget);
  int width = gtk_widget_get_width (widget);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget));

  if (self->absence == MR_ABSENT_CARRIED)
    mr_snapshot_rounded (snapshot, &box, width * MR_TILE_RADIUS, MR_BLACK, 0.18);
  if (self->absence != 0)
    return;
  if (self->marks & MR_MARK_SELECTED)
    box.origin.y -= roundf (width * LIFT);
  if (gtk_widget_has_visible_focus (widget))
    mr_snapshot_focus (snapshot, &box, width);
  mr_tile_snapshot (snapshot, widget, self->tile, self->marks, width, &box);
}

static void
mr_piece_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  if ((before ^ gtk_widget_get_state_flags (widget))
      & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (mr_piece_parent_class)->state_flags_changed (widget, before);
}

static void
mr_piece_class_init (MrPieceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mr_piece_snapshot;
  widget_class->state_flags_changed = mr_piece_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action (widget_class, "tile.select", NULL, toggle);
}

static void
mr_piece_init (MrPiece *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
show_change (MrPiece *self)
{
  g_autofree char *name = mr_name_tile (self->tile, self->marks);

  mr_widget_set_label (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

MrPiece *
mr_piece_new (MrTile tile)
{
  MrPiece *self = g_object_ref_sink (g_object_new (MR_TYPE_PIECE, NULL));

  mr_piece_set_tile (self, tile);
  return self;
}

void
mr_piece_set_tile (MrPiece *self, MrTile tile)
{
  if (self->tile == tile)
    return;
  self->tile = tile;
  show_change (self);
}

void
mr_piece_mark (MrPiece *self, MrMarks marks, gboolean on)
{
  MrMarks wanted = on ? self->marks | marks : self->marks & ~marks;

  if (self->marks == wanted)
    return;
  self->marks = wanted;
  show_change (self);
}

void
mr_piece_set_absent (MrPiece *self, MrAbsence reason, gboolean absent)
{
  MrAbsence wanted = absent ? self->absence | reason : self->absence & ~reason;

  if (self->absence == wanted)
    return;
  self->absence = wanted;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mr_piece_note_origin (MrPiece *self, graphene_rect_t origin)
{
  if (self->has_origin)
    return;
  self->origin = origin;
  mr_piece_come_from (self, MR_FROM_ORIGIN);
}

void
mr_piece_come_from (MrPiece *self, MrSource source)
{
  self->source = source;
  self->has_origin = TRUE;
}

void
mr_pieces_get_ids (GPtrArray *pieces, MrIds *ids)
{
  ids->len = 0;
  for (guint i = 0; i < pieces->len; i++)
    mr_ids_append (ids, MR_PIECE (pieces->pdata[i])->id);
}
