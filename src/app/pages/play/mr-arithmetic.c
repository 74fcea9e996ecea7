#include "config.h"

#include "mr-arithmetic.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static void
append_term (GString *sum, int term)
{
  g_string_append_printf (sum, "%s%d", sum->len > 0 ? " + " : "", term);
}

static const char *
finish_sum (GString *sum, int total)
{
  if (strchr (sum->str, ' ') != NULL)
    g_string_append_printf (sum, " = %d", total);
  /* Sums read left to right in any language. */
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    g_string_append (g_string_prepend (sum, "\u2066"), "\u2069");
  return sum->str;
}

static void
add_rack_sum (GPtrArray *lines, const MrSetup *setup, const MrTiles *rack, int worth)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  int total = mr_setup_get_worth (setup, rack);
  MrTiles sorted = *rack;

  mr_tiles_sort_by_number (&sorted);
  for (guint i = 0; i < sorted.len; i++)
    append_term (sum, mr_setup_get_worth (setup, &(MrTiles){ 1, { sorted.tiles[i] } }));
  /* Translators: %s is a sum, such as "5 + 11 = 16". */
  g_ptr_array_add (lines, g_strdup_printf (_ ("Rack: %s"), finish_sum (sum, total)));
  if (worth != total)
    g_ptr_array_add (lines, g_strdup_printf (_ ("These rules count it as %d."), worth));
}

/* A plugin may score in a way of its own, so a sum is shown only if it gives the score. */
static void
add_score_sum (GPtrArray *lines, const MrResult *result, guint seat)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  int lowest = G_MAXINT;
  int lost = 0;

  for (guint i = 0; i < result->n_seats; i++)
    {
      lowest = MIN (lowest, result->worth[i]);
      if (result->scores[i] < 0)
        {
          lost -= result->scores[i];
          append_term (sum, -result->scores[i]);
        }
    }
  if (result->won[seat] && lost > 0 && result->scores[seat] == lost)
    g_ptr_array_add (
        lines,
        /* Translators: %s is a sum of what the other players lost. */
        g_strdup_printf (_ ("Gains what the others lose: %s"), finish_sum (sum, lost)));
  else if (result->blocked && result->scores[seat] < 0
           && result->scores[seat] == lowest - result->worth[seat])
    {
      g_string_printf (sum, "%d − %d", result->worth[seat], lowest);
      /* Translators: %s is a subtraction, such as "16 − 5 = 11". */
      g_ptr_array_add (lines, g_strdup_printf (_ ("Loses the difference to the lowest rack: %s"),
                                               finish_sum (sum, -result->scores[seat])));
    }
}

char *
mr_dup_arithmetic (const MrSetup *setup, const MrResult *result, guint seat, const MrTiles *rack)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (rack->len > 0)
    add_rack_sum (lines, setup, rack, result->worth[seat]);
  else
    /* Translators: said of the player who laid their last tile. */
    g_ptr_array_add (lines, g_strdup (_ ("Went out")));
  add_score_sum (lines, result, seat);
  return g_strjoinv ("\n", (char **) lines->pdata);
}
