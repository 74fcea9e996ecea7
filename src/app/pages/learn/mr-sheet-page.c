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
  MrNamesForm *names; /* these two only for a blank sheet */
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
  self->sheet->paper = adw_combo_row_get_selected (self->paper);
  if (self->names != NULL)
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
    mr_window_toast (MR_WINDOW (window), _ ("Score sheet saved"));
  mr_learn_report_unsaved (window, error);
}

static void
on_file_chosen (GtkWidget *page, GFile *file, gpointer user_data)
{
  g_autoptr (GTask) task =
      g_task_new (file, NULL, on_saved, g_object_ref (mr_window_from_widget (page)));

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
}

static GtkWidget *
new_preview (MrSheetPage *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);

  self->preview =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (self->preview, "paper");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  self->place = GTK_LABEL (gtk_label_new (NULL));
  self->pager = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (
      GTK_BOX (self->pager),
      mr_icon_button_new ("go-previous-symbolic", _ ("Previous Page"), "sheet.previous"));
  gtk_box_append (GTK_BOX (self->pager), GTK_WIDGET (self->place));
  gtk_box_append (GTK_BOX (self->pager),
                  mr_icon_button_new ("go-next-symbolic", _ ("Next Page"), "sheet.next"));
  gtk_box_append (GTK_BOX (box), self->preview);
  gtk_box_append (GTK_BOX (box), self->pager);
  return box;
}

static GtkWidget *
new_options (MrSheetPage *self, gboolean blank)
{
  const char *papers[] = { [MR_PAPER_A4] = "A4", [MR_PAPER_LETTER] = _ ("US Letter"), NULL };
  g_autoptr (GtkStringList) model = gtk_string_list_new (papers);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *list = mr_learn_list_new ();

  self->paper = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Paper"), "model", model, NULL);
  adw_combo_row_set_selected (self->paper, self->sheet->paper);
  g_signal_connect_object (self->paper, "notify::selected", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->paper));
  gtk_box_append (GTK_BOX (box), mr_learn_button_pair_new (_ ("Print…"), "sheet.print",
                                                           _ ("Save as PDF…"), "sheet.save"));
  gtk_box_append (GTK_BOX (box), list);
  if (!blank)
    return box;

  self->rounds =
      /* Translators: with 0 rounds, the sheet has as many rows as fit on a page. */
      mr_learn_add_spin (list, _ ("Rounds"), _ ("0 fills one page"), 0, MR_SHEET_MAX_ROWS);
  self->names = mr_names_form_new (self->sheet->n_seats);
  g_signal_connect_object (self->rounds, "value-changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->names, "changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->names));
  return box;
}

static void
mr_sheet_page_init (MrSheetPage *self)
{
  mr_page_set_title (MR_PAGE (self), _ ("Score Sheet"));
}

MrPage *
mr_sheet_page_new (MrSheet *sheet)
{
  MrSheetPage *self = g_object_new (mr_sheet_page_get_type (), NULL);
  GtkFlowBox *flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "max-children-per-line", 2, "column-spacing", 18, "row-spacing",
                                   12, "valign", GTK_ALIGN_START, NULL);

  /* Side by side where there is room. */
  self->sheet = sheet != NULL ? sheet : mr_sheet_new (MR_SHEET_USUAL_SEATS);
  gtk_flow_box_append (flow, new_options (self, sheet == NULL));
  gtk_flow_box_append (flow, new_preview (self));
  for (int i = 0; i < 2; i++)
    gtk_widget_set_focusable (GTK_WIDGET (gtk_flow_box_get_child_at_index (flow, i)), FALSE);
  mr_page_set_content (MR_PAGE (self), mr_column_new (GTK_WIDGET (flow), MR_LEARN_WIDTH + 120));
  update_preview (self);
  return MR_PAGE (self);
}
