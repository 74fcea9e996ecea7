/* Draws the small part of SVG that the portraits use. The system's loader takes tens of
 * milliseconds and several megabytes to start, which the first frame cannot spare. */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Draws @svg into a square of @size. It knows <g>, <circle>, <ellipse> and <path> with the absolute
 * commands M, L, Q, C and Z; fill, stroke and stroke-width, with colours as #rrggbb; and a matrix
 * as transform. Strokes have round ends. Anything else is a G_MARKUP_ERROR. */
gboolean mr_plain_svg_draw (GBytes *svg, cairo_t *cr, double size, GError **error);

G_END_DECLS
