/* A score sheet's preview and options, from which it is printed or saved. */

#include "config.h"

#include "mr-learn-private.h"
#include "mr-names-form.h"
#include "mr-sheet-draw.h"

#include <glib/gi18n.h>

#define PREVIEW_HEIGHT 420
#define SHEET_KEY "sheet"

G_DECLARE_FINAL_TYPE (MrSheetPage, mr_sheet_page, MR, SHEET_PAGE, MrPage)

struct _MrSheetPage
{
  MrPage parent_instance;

  MrSheet *sheet;
  guint shown;
  GtkWidget *preview;
  GtkWidget *pager;
  GtkLabel *place;
  AdwComboRow *paper;
  MrNamesForm *names;
  GtkWidget *rounds_row; /* shown, with the names, only for a blank sheet */
  GtkSpinButton *rounds;
};

G_DEFINE_FINAL_TYPE (MrSheetPage, mr_sheet_page, MR_TYPE_PAGE)

static void
draw_to_fit (const MrSheet *sheet, cairo_t *cr, guint page, double width, double height)
{
  double paper_width, paper_height;

  mr_paper_get_size (sheet->paper, &paper_width, &paper_height);

  double scale = MIN (width / paper_width, height / paper_height);

  cairo_translate (cr, (width - scale * paper_width) / 2, (height - scale * paper_height) / 2);
  cairo_scale (cr, scale, scale);
  mr_sheet_draw_page (sheet, cr, page);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MrSheetPage *self = user_data;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  draw_to_fit (self->sheet, cr, self->shown, width, height);
}

static void
update_preview (MrSheetPage *self)
{
  guint n_pages = mr_sheet_count_pages (self->sheet);
  double width, height;

  self->shown = MIN (self->shown, n_pages - 1);

  g_autofree char *place = g_strdup_printf (_ ("Page %1$u of %2$u"), self->shown + 1, n_pages);

  gtk_label_set_text (self->place, place);
  mr_widget_set_label (self->preview, place);
  gtk_widget_set_visible (self->pager, n_pages > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.previous", self->shown > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.next", self->shown + 1 < n_pages);
  mr_paper_get_size (self->sheet->paper, &width, &height);
  gtk_widget_set_size_request (self->preview, PREVIEW_HEIGHT * width / height, PREVIEW_HEIGHT);
  gtk_widget_queue_draw (self->preview);
}

static void
on_options_changed (MrSheetPage *self)
{
  if (self->sheet == NULL)
    return;
  self->sheet->paper = adw_combo_row_get_selected (self->paper);
  if (gtk_widget_get_visible (self->rounds_row))
    {
      self->sheet->n_seats = mr_names_form_get_n_seats (self->names);
      self->sheet->n_rows = gtk_spin_button_get_value_as_int (self->rounds);
      for (guint seat = 0; seat < self->sheet->n_seats; seat++)
        mr_sheet_set_name (self->sheet, seat, mr_names_form_get_name (self->names, seat));
    }
  update_preview (self);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MrSheetPage *self = MR_SHEET_PAGE (widget);

  self->shown += g_str_equal (action, "sheet.next") ? 1 : -1;
  update_preview (self);
}

/* The print dialog may have chosen other paper, to which the page is scaled. */
static void
print_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  draw_to_fit (g_object_get_data (G_OBJECT (operation), SHEET_KEY),
               gtk_print_context_get_cairo_context (context), page,
               gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MrSheet *sheet = MR_SHEET_PAGE (widget)->sheet;
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *paper = gtk_paper_size_new (sheet->paper == MR_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                            : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);

  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Score Sheet"), "default-page-setup",
                    setup, "n-pages", mr_sheet_count_pages (sheet), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), SHEET_KEY, mr_sheet_copy (sheet),
                          (GDestroyNotify) mr_sheet_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (print_page), NULL);
  mr_dialog_print (widget, operation);
}

static void
write_pdf (GTask *task, gpointer file, gpointer sheet, GCancellable *cancellable)
{
  GError *error = NULL;

  if (mr_sheet_save_pdf (sheet, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_realized (window))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    mr_navigator_toast (window, _ ("Score sheet saved"));
  mr_learn_report_unsaved (window, error);
}

static void
on_file_chosen (GtkWidget *page, GFile *file, gpointer user_data)
{
  g_autoptr (GTask) task =
      g_task_new (file, NULL, on_saved, g_object_ref (gtk_widget_get_root (page)));

  g_task_set_task_data (task, mr_sheet_copy (MR_SHEET_PAGE (page)->sheet),
                        (GDestroyNotify) mr_sheet_free);
  g_task_run_in_thread (task, write_pdf);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (_ ("Score Sheet"), ".pdf", NULL);

  mr_dialog_save_file (widget, _ ("Score Sheet"), name, on_file_chosen, NULL, NULL);
}

static void
mr_sheet_page_finalize (GObject *object)
{
  mr_sheet_free (MR_SHEET_PAGE (object)->sheet);
  G_OBJECT_CLASS (mr_sheet_page_parent_class)->finalize (object);
}

static void
mr_sheet_page_class_init (MrSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mr_sheet_page_finalize;
  gtk_widget_class_install_action (widget_class, "sheet.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "sheet.next", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "sheet.print", NULL, print);
  gtk_widget_class_install_action (widget_class, "sheet.save", NULL, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "sheet.print",
                                       NULL);

  g_type_ensure (MR_TYPE_COLUMN);
  g_type_ensure (MR_TYPE_NAMES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MR_LEARN_RESOURCE ("mr-sheet-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, preview);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, pager);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, place);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, paper);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, names);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, rounds_row);
  gtk_widget_class_bind_template_child (widget_class, MrSheetPage, rounds);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
}

static void
mr_sheet_page_init (MrSheetPage *self)
{
  const char *papers[] = { [MR_PAPER_A4] = "A4", [MR_PAPER_LETTER] = _ ("US Letter"), NULL };
  g_autoptr (GtkStringList) model = gtk_string_list_new (papers);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_model (self->paper, G_LIST_MODEL (model));
  gtk_spin_button_set_range (self->rounds, 0, MR_SHEET_MAX_ROWS);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

MrPage *
mr_sheet_page_new (MrSheet *sheet)
{
  MrSheetPage *self = g_object_new (mr_sheet_page_get_type (), NULL);

  gtk_widget_set_visible (self->rounds_row, sheet == NULL);
  if (sheet == NULL)
    sheet = mr_sheet_new (MR_SHEET_USUAL_SEATS);
  adw_combo_row_set_selected (self->paper, sheet->paper);
  self->sheet = sheet;
  update_preview (self);
  return MR_PAGE (self);
}
