#include "config.h"

#include "mr-application.h"

#include "mr-error.h"
#include "mr-launch.h"
#include "mr-mend-names.h"
#include "mr-plugin-trust.h"
#include "mr-preferences.h"
#include "mr-window-private.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_BAD_INPUT 2

struct _MrApplication
{
  AdwApplication parent_instance;

  MrWindow *window;
  gboolean options_were_read;
};

G_DEFINE_FINAL_TYPE (MrApplication, mr_application, ADW_TYPE_APPLICATION)

static void launch (MrApplication *self, GVariantDict *options);

static void
on_trust_answered (GtkWidget *window, gboolean allowed, gpointer options)
{
  if (allowed)
    launch (MR_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))), options);
}

static void
launch (MrApplication *self, GVariantDict *options)
{
  g_auto (MrLaunch) wanted = { 0 };
  g_autoptr (GError) error = NULL;

  if (self->window == NULL)
    self->window = mr_window_new (GTK_APPLICATION (self));
  if (!mr_launch_parse (&wanted, options, &error))
    mr_window_ensure_root_page (self->window);
  else if (wanted.file != NULL)
    mr_window_open_file (self->window, wanted.file);
  else if (wanted.invitation != NULL)
    mr_window_join (self->window, wanted.invitation, wanted.name);
  else if (wanted.host != NULL)
    mr_window_play (self->window, wanted.host);
  else if (wanted.position != NULL)
    mr_window_show_position (self->window, NULL, wanted.referee, wanted.position);
  else if (wanted.referee != NULL)
    mr_window_show_new_game (self->window, mr_referee_get_rules (wanted.referee));
  else if (mr_navigator_get_root_page (GTK_WIDGET (self->window)) == NULL)
    mr_window_resume (self->window);
  gtk_window_present (GTK_WINDOW (self->window));

  if (error != NULL
      && !mr_plugin_trust_ask (GTK_WIDGET (self->window), error, on_trust_answered,
                               g_variant_dict_ref (options), (GDestroyNotify) g_variant_dict_unref))
    mr_navigator_show_error (GTK_WIDGET (self->window), _ ("Could Not Start the Round"), error);
}

static int
mr_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  launch (MR_APPLICATION (application), g_application_command_line_get_options_dict (command_line));
  return EXIT_SUCCESS;
}

static void
mr_application_activate (GApplication *application)
{
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);

  launch (MR_APPLICATION (application), options);
}

/* Bad input is turned away here, before any display or running game is involved. */
static int
mr_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_auto (MrLaunch) wanted = { 0 };
  g_autoptr (GError) error = NULL;

  MR_APPLICATION (application)->options_were_read = TRUE;
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("meldrack %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  if (mr_get_settings () == NULL)
    {
      g_printerr ("meldrack: %s\n", _ ("The settings schema is missing. Install Meldrack again."));
      return EXIT_FAILURE;
    }
  mr_plugin_trust_restore ();
  mr_launch_anchor_files (options);
  if (mr_launch_parse (&wanted, options, &error)
      || g_error_matches (error, MR_ERROR, MR_ERROR_PLUGIN_UNTRUSTED))
    return -1;
  g_printerr ("meldrack: %s\n", error->message);
  return EXIT_BAD_INPUT;
}

static gboolean
mr_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean handled = G_APPLICATION_CLASS (mr_application_parent_class)
                         ->local_command_line (application, arguments, status);

  /* GApplication would give 1 for an unknown option. */
  if (*status != EXIT_SUCCESS && !MR_APPLICATION (application)->options_were_read)
    *status = EXIT_BAD_INPUT;
  return handled;
}

static void
on_query_end (MrApplication *self)
{
  if (self->window != NULL && !mr_window_save_match (self->window, NULL))
    gtk_application_inhibit (GTK_APPLICATION (self), GTK_WINDOW (self->window),
                             GTK_APPLICATION_INHIBIT_LOGOUT, _ ("The latest turns are not saved"));
}

static gboolean
quit_now (gpointer application)
{
  MrApplication *self = application;

  if (self->window != NULL)
    mr_window_quit_now (self->window);
  return G_SOURCE_CONTINUE;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MrApplication *self = user_data;

  if (self->window != NULL)
    mr_window_quit (self->window);
}

/* A task may keep the window alive for a moment after it is destroyed. */
static void
mr_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  if (MR_IS_WINDOW (window))
    MR_APPLICATION (application)->window = NULL;
  GTK_APPLICATION_CLASS (mr_application_parent_class)->window_removed (application, window);
}

static void
set_accelerators (GtkApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.quit", { "<Control>q", "<Control>w" } },
    { "win.home", { "<Alt>Home" } },
    { "win.new-game", { "<Control>n" } },
    { "win.open", { "<Control>o" } },
    { "win.save-as", { "<Control><Shift>s", "<Control>s" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.shortcuts", { "<Control>question" } },
    { "win.fullscreen", { "F11" } },
    { "learn.guides", { "F1" } },
  };
  gboolean rtl = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;

  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
  gtk_application_set_accels_for_action (
      application, "win.back", (const char *[]){ rtl ? "<Alt>Right" : "<Alt>Left", "Back", NULL });
}

static void
mr_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };

  G_APPLICATION_CLASS (mr_application_parent_class)->startup (application);
  g_set_application_name (_ ("Meldrack"));

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  set_accelerators (GTK_APPLICATION (application));
  mr_preferences_apply ();
  mr_mend_names ();

  g_signal_connect (application, "query-end", G_CALLBACK (on_query_end), NULL);
  g_unix_signal_add (SIGTERM, quit_now, application);
  g_unix_signal_add (SIGINT, quit_now, application);
  g_unix_signal_add (SIGHUP, quit_now, application);
}

static void
mr_application_shutdown (GApplication *application)
{
  quit_now (application);
  G_APPLICATION_CLASS (mr_application_parent_class)->shutdown (application);
}

static void
mr_application_class_init (MrApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = mr_application_local_command_line;
  application_class->handle_local_options = mr_application_handle_local_options;
  application_class->startup = mr_application_startup;
  application_class->activate = mr_application_activate;
  application_class->command_line = mr_application_command_line;
  application_class->shutdown = mr_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_removed = mr_application_window_removed;
}

static void
mr_application_init (MrApplication *self)
{
  mr_launch_add_options (G_APPLICATION (self));
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("Play tile rummy. FILE is a saved match, or a rules file to import."));
}

GApplication *
mr_application_new (void)
{
  GApplication *application =
      g_object_new (MR_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                    G_APPLICATION_HANDLES_COMMAND_LINE, "register-session", TRUE, NULL);

  /* With a path, GTK adds it to the icon theme, and then reads the whole theme a second time. */
  g_application_set_resource_base_path (application, NULL);
  return application;
}
