#include "mr-widgets.h"
#include "stage.h"

#define SMALLEST_FONT 8
#define LARGEST_FONT 24

/* A box logs a critical if ample height makes a child's minimum width grow. */
static void
assert_one_minimum_width (const char *text)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (mr_label_new (text, NULL));
  int unlimited;
  int ample;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &unlimited, NULL, NULL, NULL);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, 1 << 20, &ample, NULL, NULL, NULL);
  g_assert_cmpint (ample, <=, unlimited);
}

/* Whether a hyphen overruns its line depends on the font's size. */
static void
test_one_minimum_width (void)
{
  static const char *const texts[] = {
    "%1$u óƒ %2$u šóĺṽéđ",
    "Á đáɱáğéđ áúţóšáṽé ŵáš šéţ ášíđé",
    "Ĥéŕé ţĥé ŕéþĺáçéɱéñţ çóɱéš ƒŕóɱ ţĥé ţáƀĺé",
    "Split the red run after the 5.",
  };

  for (guint size = SMALLEST_FONT; size <= LARGEST_FONT; size++)
    {
      g_autofree char *font = g_strdup_printf ("Cantarell %u", size);

      g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
      for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
        assert_one_minimum_width (texts[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  stage_init_toolkit ();
  g_test_add_func ("/labels/one-minimum-width", test_one_minimum_width);
  return g_test_run ();
}
