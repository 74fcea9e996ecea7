#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  MR_PLATE_VALID,
  MR_PLATE_INVALID,
  MR_PLATE_INVITING, /* the tiles in hand fit here, or are about to land */
} MrPlate;

graphene_rect_t mr_rect_from_box (const GdkRectangle *box);
void mr_snapshot_rounded (
    GtkSnapshot *snapshot, const graphene_rect_t *box, double radius, guint32 color, double alpha);
void mr_snapshot_outline (
    GtkSnapshot *snapshot, const graphene_rect_t *box, double radius, double width, guint32 color);
void mr_snapshot_focus (GtkSnapshot *snapshot, const graphene_rect_t *box, int tile_width);
/* The plate that a set lies on. */
void mr_snapshot_plate (GtkSnapshot *snapshot, const graphene_rect_t *box, MrPlate plate);
/* The brass bar by which a ready set is lifted off the rack. */
void mr_snapshot_grip (GtkSnapshot *snapshot, const GdkRectangle *box);
/* A hint's arrow, from where some tiles were to where they are. */
void
mr_snapshot_arrow (GtkSnapshot *snapshot, const graphene_rect_t *from, const graphene_rect_t *to);

G_END_DECLS
