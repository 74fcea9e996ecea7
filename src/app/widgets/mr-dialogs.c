#include "config.h"

#include "mr-dialogs.h"

#include <glib/gi18n.h>

/* The two message dialogs have the same methods under different names. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Message;
#define MESSAGE_TYPE ADW_TYPE_ALERT_DIALOG
#define message_add_response adw_alert_dialog_add_response
#define message_set_appearance adw_alert_dialog_set_response_appearance
#define message_close adw_dialog_close
#else
typedef AdwMessageDialog Message;
#define MESSAGE_TYPE ADW_TYPE_MESSAGE_DIALOG
#define message_add_response adw_message_dialog_add_response
#define message_set_appearance adw_message_dialog_set_response_appearance
#define message_close gtk_window_close
#endif

typedef struct
{
  GtkWidget *parent; /* weak */
  GCallback callback;
  gpointer user_data;
  GDestroyNotify destroy;
  MrAnswerFunc discarded;
} Request;

static Request *
request_new (GtkWidget *parent, GCallback callback, gpointer user_data, GDestroyNotify destroy)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ NULL, callback, user_data, destroy };
  g_set_weak_pointer (&request->parent, parent);
  return request;
}

static void
request_free (Request *request)
{
  if (request->destroy != NULL)
    request->destroy (request->user_data);
  g_clear_weak_pointer (&request->parent);
  g_free (request);
}

static gboolean
request_is_wanted (const Request *request)
{
  return request->parent != NULL && gtk_widget_get_root (request->parent) != NULL;
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

#if !ADW_CHECK_VERSION(1, 5, 0)
static void
present_above (GtkWindow *dialog, GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, present_above, dialog);
  gtk_window_present (dialog);
}
#endif

static void
present (gpointer dialog, GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (dialog, parent);
#else
  g_object_set (dialog, "transient-for", get_window (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  /* A window that came on screen after its dialog would cover it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (get_window (parent))))
    gtk_window_present (dialog);
  else
    g_signal_connect_object (get_window (parent), "map", G_CALLBACK (present_above), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
#endif
}

static Message *
message_new (const char *heading, const char *body, const char *close_label)
{
  Message *message = g_object_new (MESSAGE_TYPE, "heading", heading, "body",
                                   body != NULL ? body : "", "default-response", "close", NULL);

  message_add_response (message, "close", close_label);
  return message;
}

void
mr_dialog_tell (GtkWidget *parent, const char *heading, const char *body)
{
  present (message_new (heading, body, _ ("_Close")), parent);
}

static void
on_answered (Message *message, const char *response, Request *request)
{
  /* Closing the dialog from the callback would answer it a second time. */
  MrAnswerFunc answered = (MrAnswerFunc) request->callback;

  if (answered != NULL && g_str_equal (response, "discard"))
    answered = request->discarded;
  request->callback = NULL;
  if (answered != NULL && request_is_wanted (request))
    answered (request->parent, g_str_equal (response, "accept"), request->user_data);
}

void
mr_dialog_ask (GtkWidget *parent,
               const MrQuestion *question,
               MrAnswerFunc answered,
               gpointer user_data,
               GDestroyNotify destroy)
{
  Message *message = message_new (question->heading, question->body,
                                  question->cancel != NULL ? question->cancel : _ ("_Cancel"));
  Request *request = request_new (parent, G_CALLBACK (answered), user_data, destroy);

  request->discarded = question->discarded;
  if (question->discard != NULL)
    {
      message_add_response (message, "discard", question->discard);
      message_set_appearance (message, "discard", ADW_RESPONSE_DESTRUCTIVE);
    }
  message_add_response (message, "accept", question->accept);
  message_set_appearance (
      message, "accept", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  g_object_set (message, "extra-child", question->extra, "default-response",
                question->destructive ? "close" : "accept", NULL);
  g_object_set_data_full (G_OBJECT (message), "request", request, (GDestroyNotify) request_free);
  g_signal_connect (message, "response", G_CALLBACK (on_answered), request);
  if (question->cancellable != NULL)
    g_signal_connect_object (question->cancellable, "cancelled", G_CALLBACK (message_close),
                             message, G_CONNECT_SWAPPED);
  present (message, parent);
  if (question->extra != NULL)
    gtk_widget_grab_focus (question->extra);
}

static void
finish_file_request (Request *request, GFile *file)
{
  if (file != NULL && request_is_wanted (request))
    ((MrFileFunc) request->callback) (request->parent, file, request->user_data);
  request_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GFile) file = gtk_file_dialog_get_filters (dialog) != NULL
                               ? gtk_file_dialog_open_finish (dialog, result, NULL)
                               : gtk_file_dialog_save_finish (dialog, result, NULL);

  finish_file_request (user_data, file);
}

/* Opens a file that passes one of @filters or, with none, saves one. */
static void
choose_file (Request *request, const char *title, GListModel *filters, const char *name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, NULL);

  if (filters != NULL)
    {
      gtk_file_dialog_open (dialog, get_window (request->parent), NULL, on_file_chosen, request);
      return;
    }
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, get_window (request->parent), NULL, on_file_chosen, request);
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_file_request (request, file);
  g_object_unref (chooser);
}

/* Opens a file that passes one of @filters or, with none, saves one. */
static void
choose_file (Request *request, const char *title, GListModel *filters, const char *name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, get_window (request->parent),
      filters != NULL ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
#endif

void
mr_dialog_open_file (GtkWidget *parent,
                     const char *title,
                     const char *kind,
                     const char *suffix,
                     MrFileFunc chosen,
                     gpointer user_data,
                     GDestroyNotify destroy)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, kind);
  gtk_file_filter_add_suffix (wanted, suffix);
  g_list_store_append (filters, wanted);
  gtk_file_filter_set_name (any, _ ("All Files"));
  gtk_file_filter_add_pattern (any, "*");
  g_list_store_append (filters, any);
  choose_file (request_new (parent, G_CALLBACK (chosen), user_data, destroy), title,
               G_LIST_MODEL (filters), NULL);
}

void
mr_dialog_save_file (GtkWidget *parent,
                     const char *title,
                     const char *name,
                     MrFileFunc chosen,
                     gpointer user_data,
                     GDestroyNotify destroy)
{
  g_autofree char *safe_name = g_strdelimit (g_strdup (name), "/", '-');

  choose_file (request_new (parent, G_CALLBACK (chosen), user_data, destroy), title, NULL,
               safe_name);
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  mr_dialog_tell (window, _ ("Could Not Print"), error != NULL ? error->message : NULL);
}

void
mr_dialog_print (GtkWidget *parent, GtkPrintOperation *operation)
{
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), get_window (parent), 0);
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, get_window (parent),
                           NULL);
}

void
mr_dialog_show_about (GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  gpointer about = adw_about_dialog_new ();
#else
  gpointer about = adw_about_window_new ();
#endif

  g_object_set (about, "application-name", _ ("Meldrack"), "application-icon", APP_ID, "version",
                PACKAGE_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
                /* Translators: say who made this translation, one name a line. */
                "translator-credits", _ ("translator-credits"), NULL);
  present (about, parent);
}

void
mr_dialog_show_rows (GtkWidget *parent, const char *title, AdwPreferencesPage *page)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwPreferencesDialog *dialog = ADW_PREFERENCES_DIALOG (adw_preferences_dialog_new ());

  adw_preferences_dialog_add (dialog, page);
#else
  AdwPreferencesWindow *dialog = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE,
                                               "default-width", 520, NULL);

  adw_preferences_window_add (dialog, page);
#endif
  g_object_set (dialog, "title", title, NULL);
  present (dialog, parent);
}
