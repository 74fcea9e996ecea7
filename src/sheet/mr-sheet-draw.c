#include "config.h"

#include "mr-sheet-draw.h"
#include "mr-words.h"

#include "mr-files.h"
#include "mr-text.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

/* Lengths are in points. */
#define MARGIN 42.0
#define TITLE_HEIGHT 66.0
#define NAMES_HEIGHT 44.0
#define ROW_HEIGHT 28.0
#define FOOTER_HEIGHT 30.0
#define LABEL_WIDTH 76.0
#define PADDING 4.0
#define SMALLEST_TYPE 7.0
#define N_SUMMARY_ROWS 2

/* More characters than any box can show. */
#define LONGEST_TEXT 600

#define BLACK 0.0
#define GREY 0.38
#define RULE_GREY 0.7
#define SHADE 0.93

typedef struct
{
  double x, y, width, height;
} Box;

typedef struct
{
  double size;
  PangoWeight weight;
  double grey;
} Type;

static const Type title_type = { 22, PANGO_WEIGHT_BOLD, BLACK };
static const Type strong_type = { 12, PANGO_WEIGHT_BOLD, BLACK };
static const Type plain_type = { 12, PANGO_WEIGHT_NORMAL, BLACK };
static const Type label_type = { 10, PANGO_WEIGHT_NORMAL, BLACK };
static const Type note_type = { 9, PANGO_WEIGHT_NORMAL, GREY };

/* Boxes are laid out from left to right, and mirrored as they are drawn. */
typedef struct
{
  const MrSheet *sheet;
  cairo_t *cr;
  PangoLayout *layout;
  double width, height;
  gboolean rtl;
  int totals[MR_MAX_SEATS];
  guint wins[MR_MAX_SEATS];
} Page;

static guint
count_rows_on_page (const MrSheet *self)
{
  double width, height;

  mr_paper_get_size (self->paper, &width, &height);
  height -= 2 * MARGIN + TITLE_HEIGHT + NAMES_HEIGHT + FOOTER_HEIGHT;
  return (guint) (height / ROW_HEIGHT) - N_SUMMARY_ROWS;
}

static guint
count_rows (const MrSheet *self)
{
  guint on_page = count_rows_on_page (self);

  if (self->over)
    return MAX (1, self->results->len);
  if (self->n_rows > 0)
    return MAX (self->n_rows, self->results->len);
  return MAX (1, (self->results->len + on_page - 1) / on_page) * on_page;
}

guint
mr_sheet_count_pages (const MrSheet *self)
{
  return (count_rows (self) - 1) / count_rows_on_page (self) + 1;
}

static Box
mirror (const Page *page, Box box)
{
  if (page->rtl)
    box.x = page->width - box.x - box.width;
  return box;
}

static void
set_type (Page *page, const Type *type, double size)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, type->weight);
  pango_layout_set_font_description (page->layout, font);
}

/* Text shrinks until it fits without breaking a word; only then is it broken, or cut short. */
static void
fit_text (Page *page, const Type *type, double width, double height)
{
  PangoLayout *layout = page->layout;

  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_height (layout, height * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  for (int size = type->size; size >= SMALLEST_TYPE; size--)
    {
      int text_width, text_height;

      set_type (page, type, size);
      pango_layout_get_size (layout, &text_width, &text_height);
      if (text_width <= width * PANGO_SCALE && text_height <= height * PANGO_SCALE)
        return;
    }
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

static void
draw_text (Page *page, Box box, const Type *type, PangoAlignment alignment, const char *text)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_TEXT));
  int height;

  box = mirror (page, box);
  if (page->rtl && alignment != PANGO_ALIGN_CENTER)
    alignment = alignment == PANGO_ALIGN_LEFT ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
  pango_layout_set_text (page->layout, start, -1);
  pango_layout_set_alignment (page->layout, alignment);
  /* A centred name takes its own direction, and everything else the page's. */
  pango_layout_set_auto_dir (page->layout, alignment == PANGO_ALIGN_CENTER);
  fit_text (page, type, box.width - 2 * PADDING, box.height);
  pango_layout_get_size (page->layout, NULL, &height);

  cairo_set_source_rgb (page->cr, type->grey, type->grey, type->grey);
  cairo_move_to (page->cr, box.x + PADDING,
                 box.y + (box.height - pango_units_to_double (height)) / 2);
  pango_cairo_show_layout (page->cr, page->layout);
}

static void
fill (Page *page, Box box, double grey)
{
  box = mirror (page, box);
  cairo_set_source_rgb (page->cr, grey, grey, grey);
  cairo_rectangle (page->cr, box.x, box.y, box.width, box.height);
  cairo_fill (page->cr);
}

static Box
get_band (const Page *page, double y, double height)
{
  return (Box){ MARGIN, y, page->width - 2 * MARGIN, height };
}

static Box
get_label_cell (Box row)
{
  return (Box){ row.x, row.y, LABEL_WIDTH, row.height };
}

static Box
get_seat_cell (const Page *page, Box row, guint seat)
{
  double width = (row.width - LABEL_WIDTH) / page->sheet->n_seats;

  return (Box){ row.x + LABEL_WIDTH + seat * width, row.y, width, row.height };
}

static Box
get_half (Box box, guint half)
{
  return (Box){ box.x + half * box.width / 2, box.y, box.width / 2, box.height };
}

static void
draw_title (Page *page)
{
  Box title = get_band (page, MARGIN, 32);
  Box subtitle = get_band (page, MARGIN + 32, 26);
  Box date = { page->width - MARGIN - 170, MARGIN + 10, 170, 18 };

  title.width -= date.width;
  draw_text (page, title, &title_type, PANGO_ALIGN_LEFT, _ ("Score Sheet"));
  draw_text (page, date, &note_type, PANGO_ALIGN_LEFT, _ ("Date"));
  fill (page, (Box){ date.x, date.y + date.height, date.width, 0.5 }, GREY);
  if (page->sheet->rules != NULL)
    {
      g_autofree char *name = mr_isolate (page->sheet->rules);
      g_autofree char *text = g_strdup_printf (_ ("Rules: %s"), name);

      draw_text (page, subtitle, &label_type, PANGO_ALIGN_LEFT, text);
    }
}

static void
draw_names (Page *page, Box row)
{
  fill (page, row, SHADE);
  draw_text (page, get_label_cell (row), &label_type, PANGO_ALIGN_CENTER, _ ("Round"));
  for (guint seat = 0; seat < page->sheet->n_seats; seat++)
    draw_text (page, get_seat_cell (page, row, seat), &strong_type, PANGO_ALIGN_CENTER,
               page->sheet->names[seat]);
}

static void
add_result (Page *page, const MrResult *result)
{
  for (guint seat = 0; seat < page->sheet->n_seats; seat++)
    {
      page->totals[seat] += result->scores[seat];
      page->wins[seat] += result->won[seat] != FALSE;
    }
}

static void
draw_score (Page *page, Box box, const Type *type, int score)
{
  g_autofree char *text = mr_format_score (score);

  draw_text (page, box, type, PANGO_ALIGN_CENTER, text);
}

static void
draw_round (Page *page, Box row, guint index)
{
  const GArray *results = page->sheet->results;
  const MrResult *result = index < results->len ? &g_array_index (results, MrResult, index) : NULL;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  Box label = get_label_cell (row);

  fill (page, (Box){ row.x, row.y - 0.25, row.width, 0.5 }, RULE_GREY);
  if (result != NULL && result->blocked)
    {
      label.height -= 9;
      draw_text (page, (Box){ label.x, label.y + 16, label.width, 12 }, &note_type,
                 PANGO_ALIGN_CENTER, C_ ("round", "Blocked"));
    }
  draw_text (page, label, &label_type, PANGO_ALIGN_CENTER, number);

  if (result != NULL)
    add_result (page, result);
  for (guint seat = 0; seat < page->sheet->n_seats; seat++)
    {
      Box cell = get_seat_cell (page, row, seat);

      fill (page, (Box){ get_half (cell, 1).x, row.y, 0.3, row.height }, RULE_GREY);
      if (result == NULL)
        continue;
      draw_score (page, get_half (cell, 0), result->won[seat] ? &strong_type : &plain_type,
                  result->scores[seat]);
      draw_score (page, get_half (cell, 1), &note_type, page->totals[seat]);
    }
}

/* Sums are printed only where no later pencil entry would make them wrong. */
static void
draw_summary (Page *page, Box row, gboolean filled, gboolean final)
{
  Box wins = { row.x, row.y + row.height, row.width, row.height };

  fill (page, (Box){ row.x, row.y, row.width, N_SUMMARY_ROWS * row.height }, SHADE);
  fill (page, (Box){ row.x, wins.y - 0.25, row.width, 0.5 }, RULE_GREY);
  draw_text (page, get_label_cell (row), &strong_type, PANGO_ALIGN_CENTER, _ ("Total"));
  draw_text (page, get_label_cell (wins), &label_type, PANGO_ALIGN_CENTER, _ ("Rounds won"));
  for (guint seat = 0; filled && seat < page->sheet->n_seats; seat++)
    {
      g_autofree char *count = g_strdup_printf ("%u", page->wins[seat]);
      g_autofree char *score = mr_format_score (page->totals[seat]);
      g_autofree char *total =
          g_strconcat (score, final && page->sheet->winners[seat] ? " ★" : "", NULL);

      draw_text (page, get_seat_cell (page, row, seat), &strong_type, PANGO_ALIGN_CENTER, total);
      draw_text (page, get_seat_cell (page, wins, seat), &plain_type, PANGO_ALIGN_CENTER, count);
    }
}

static void
draw_frame (Page *page, Box grid)
{
  const double lines[] = { 0, NAMES_HEIGHT, grid.height - N_SUMMARY_ROWS * ROW_HEIGHT,
                           grid.height };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    fill (page, (Box){ grid.x - 0.4, grid.y + lines[i] - 0.5, grid.width + 0.8, 1 }, BLACK);
  fill (page, (Box){ grid.x - 0.4, grid.y, 0.8, grid.height }, BLACK);
  for (guint seat = 0; seat <= page->sheet->n_seats; seat++)
    fill (page, (Box){ get_seat_cell (page, grid, seat).x - 0.4, grid.y, 0.8, grid.height }, BLACK);
}

static void
draw_footer (Page *page, guint index)
{
  Box legend = get_band (page, page->height - MARGIN - FOOTER_HEIGHT + 6, FOOTER_HEIGHT - 6);
  Box number = { legend.x + legend.width - 110, legend.y, 110, legend.height };
  g_autofree char *text =
      g_strdup_printf (_ ("Page %1$u of %2$u"), index + 1, mr_sheet_count_pages (page->sheet));

  legend.width -= number.width;
  draw_text (page, legend, &note_type, PANGO_ALIGN_LEFT,
             page->sheet->over
                 ? _ ("Each round’s score stands beside the running total. ★ marks the winner.")
                 : _ ("Each round’s score stands beside the running total."));
  draw_text (page, number, &note_type, PANGO_ALIGN_RIGHT, text);
}

static PangoLayout *
create_layout (cairo_t *cr, gboolean rtl)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoContext *context = pango_layout_get_context (layout);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted, so that a preview breaks its lines where the paper does. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_base_dir (context, rtl ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
  pango_layout_context_changed (layout);
  return layout;
}

void
mr_sheet_draw_page (const MrSheet *self, cairo_t *cr, guint page_index)
{
  gboolean rtl = g_str_equal (C_ ("text direction", "ltr"), "rtl");
  g_autoptr (PangoLayout) layout = create_layout (cr, rtl);
  Page page = { .sheet = self, .cr = cr, .layout = layout, .rtl = rtl };
  guint first = page_index * count_rows_on_page (self);
  guint end = MIN (first + count_rows_on_page (self), count_rows (self));
  double top = MARGIN + TITLE_HEIGHT;
  double y = top + NAMES_HEIGHT;

  mr_paper_get_size (self->paper, &page.width, &page.height);
  for (guint i = 0; i < MIN (first, self->results->len); i++)
    add_result (&page, &g_array_index (self->results, MrResult, i));

  cairo_save (cr);
  draw_title (&page);
  draw_names (&page, get_band (&page, top, NAMES_HEIGHT));
  for (guint i = first; i < end; i++, y += ROW_HEIGHT)
    draw_round (&page, get_band (&page, y, ROW_HEIGHT), i);
  draw_summary (&page, get_band (&page, y, ROW_HEIGHT), self->results->len >= end,
                end == count_rows (self));
  draw_frame (&page, get_band (&page, top, y + N_SUMMARY_ROWS * ROW_HEIGHT - top));
  draw_footer (&page, page_index);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
mr_sheet_save_pdf (const MrSheet *self, GFile *file, GError **error)
{
  GByteArray *pdf = g_byte_array_new ();
  double width, height;

  mr_paper_get_size (self->paper, &width, &height);

  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, pdf, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, _ ("Score Sheet"));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Meldrack");
  for (guint page = 0; page < mr_sheet_count_pages (self); page++)
    {
      mr_sheet_draw_page (self, cr, page);
      cairo_show_page (cr);
    }
  cairo_surface_finish (surface);

  cairo_status_t status = cairo_status (cr) != CAIRO_STATUS_SUCCESS
                              ? cairo_status (cr)
                              : cairo_surface_status (surface);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (pdf);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = mr_isolate (path);

  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The PDF could not be made: %s"),
                 cairo_status_to_string (status));
  else if (mr_file_replace (file, bytes, NULL, error))
    return TRUE;
  else
    mr_error_introduce (error, _ ("“%s” could not be saved."), name);
  return FALSE;
}
