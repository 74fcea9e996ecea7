/* What the game takes from the desktop, as far as the toolkit is new enough to offer it. */

#include "mr-dialogs.h"
#include "mr-look.h"

static void
test_animations_off (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_false (mr_look_get_values ()->animate);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_assert_true (mr_look_get_values ()->animate);
}

static void
test_reduced_motion (void)
{
  if (gtk_check_version (4, 22, 0) != NULL)
    {
      g_test_skip ("Reduced motion came with GTK 4.22");
      return;
    }
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_assert_true (mr_look_get_values ()->animate);
  g_object_set (gtk_settings_get_default (), "gtk-interface-reduced-motion", 1, NULL);
  g_assert_false (mr_look_get_values ()->animate);
  g_object_set (gtk_settings_get_default (), "gtk-interface-reduced-motion", 0, NULL);
  g_assert_true (mr_look_get_values ()->animate);
}

static void
test_accent (void)
{
  guint32 accent = mr_look_get_values ()->accent;
  guint32 red = accent >> 16;
  guint32 blue = accent & 0xff;

  if (ADW_CHECK_VERSION (1, 6, 0))
    g_assert_cmpuint (red, >, 2 * blue);
  else
    g_assert_cmpuint (blue, >, 2 * red);
}

static void
test_dialog (void)
{
  GtkWidget *window = adw_window_new ();
  GListModel *windows = gtk_window_get_toplevels ();

  gtk_window_present (GTK_WINDOW (window));
  mr_dialog_tell (window, "<b>", NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  g_assert_true (ADW_IS_ALERT_DIALOG (adw_window_get_visible_dialog (ADW_WINDOW (window))));
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 1);
#else
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 2);
#endif
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 0);
}

int
main (int argc, char **argv)
{
  /* Stands in for the settings portal. */
  g_setenv ("ADW_DEBUG_ACCENT_COLOR", "orange", TRUE);
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/desktop/animations-off", test_animations_off);
  g_test_add_func ("/desktop/reduced-motion", test_reduced_motion);
  g_test_add_func ("/desktop/accent-is-the-systems-or-else-blue", test_accent);
  g_test_add_func ("/desktop/dialog-is-libadwaitas-newest", test_dialog);
  return g_test_run ();
}
