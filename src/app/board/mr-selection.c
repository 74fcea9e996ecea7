#include "mr-selection.h"

struct _MrSelection
{
  GPtrArray *pieces;
  guint n_before_band; /* so many of the first */
};

MrSelection *
mr_selection_new (void)
{
  MrSelection *self = g_new0 (MrSelection, 1);

  self->pieces = g_ptr_array_new ();
  return self;
}

void
mr_selection_free (MrSelection *self)
{
  g_ptr_array_unref (self->pieces);
  g_free (self);
}

void
mr_selection_set (MrSelection *self, MrPiece *piece, gboolean selected)
{
  if (selected == ((piece->marks & MR_MARK_SELECTED) != 0))
    return;
  if (selected)
    g_ptr_array_add (self->pieces, piece);
  else
    {
      self->n_before_band -= mr_selection_had_before_band (self, piece);
      g_ptr_array_remove (self->pieces, piece);
    }
  mr_piece_mark (piece, MR_MARK_SELECTED, selected);
}

void
mr_selection_clear (MrSelection *self)
{
  while (self->pieces->len > 0)
    mr_selection_set (self, self->pieces->pdata[0], FALSE);
}

MrPiece *
mr_selection_get_last (MrSelection *self)
{
  return self->pieces->len > 0 ? self->pieces->pdata[self->pieces->len - 1] : NULL;
}

void
mr_selection_get_ids (MrSelection *self, MrIds *ids)
{
  mr_pieces_get_ids (self->pieces, ids);
}

void
mr_selection_begin_band (MrSelection *self)
{
  self->n_before_band = self->pieces->len;
}

gboolean
mr_selection_had_before_band (MrSelection *self, MrPiece *piece)
{
  guint index;

  return g_ptr_array_find (self->pieces, piece, &index) && index < self->n_before_band;
}
