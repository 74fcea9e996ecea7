/* What a frame of a drag costs, on a table of 10 tiles and on one of 100. */

#include "stage.h"

#include <time.h>

#define N_ROUNDS 9
#define N_FRAMES 1500
#define PIXELS_A_FRAME 6
#define TARGET 2.0

typedef struct
{
  double aiming;
  double drawing;
} Cost;

static double
get_cpu_microseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e6 + (double) now.tv_nsec / 1e3;
}

#define TEN_TILES "R1 R2 R3 R4 | B5 B6 B7 | R9 K9 O9"
#define HUNDRED_TILES                                                                              \
  "R1 R2 R3 R4 | R5 R6 R7 | R8 R9 R10 | B1 B2 B3 B4 | B5 B6 B7 | B8 B9 B10 | K1 K2 K3 K4 | "       \
  "K5 K6 K7 | K8 K9 K10 | O1 O2 O3 O4 | O5 O6 O7 | O8 O9 O10 | R11 R12 R13 | B11 B12 B13 | "       \
  "K11 K12 K13 | R1 B1 K1 O1 | R2 B2 K2 O2 | R3 B3 K3 O3 | R4 B4 K4 O4 | R5 B5 K5 O5 | "           \
  "R6 B6 K6 O6 | R7 B7 K7 O7 | R8 B8 K8 O8 | R9 B9 K9 O9 | R10 B10 K10 O10 | R11 B11 K11 O11 | "   \
  "R12 B12 K12 O12 | R13 B13 K13"

static void
draw_frame (Stage *stage)
{
  GtkWidget *board = GTK_WIDGET (stage->board);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_allocate (board, gtk_widget_get_width (board), gtk_widget_get_height (board), -1,
                       NULL);
  gtk_widget_snapshot_child (gtk_widget_get_parent (board), board, snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

/* The tile sweeps every row of the table, over sets and between them. */
static Cost
time_drag (Stage *stage, const char *tile)
{
  int width = stage->board->scene->space.width;
  int height = stage->board->rack->top;
  Cost cost = { 0 };

  stage_carry (stage, stage_near (stage, tile, 0, 0), GRAPHENE_POINT_INIT (0, 0), 0);
  draw_frame (stage);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double start = get_cpu_microseconds ();

      mr_board_drag (stage->board, GRAPHENE_POINT_INIT (frame * PIXELS_A_FRAME % width,
                                                        (float) frame * height / N_FRAMES));

      double aimed = get_cpu_microseconds ();

      draw_frame (stage);
      cost.drawing += (get_cpu_microseconds () - aimed) / N_FRAMES;
      cost.aiming += (aimed - start) / N_FRAMES;
    }
  mr_board_cancel_drag (stage->board);
  return cost;
}

static void
keep_least (Cost *least, Cost cost)
{
  *least = (Cost){ MIN (least->aiming, cost.aiming), MIN (least->drawing, cost.drawing) };
}

static gboolean
compare (Stage *small, Stage *large, const char *tile)
{
  Cost few = { G_MAXDOUBLE, G_MAXDOUBLE };
  Cost many = few;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      keep_least (&few, time_drag (small, tile));
      keep_least (&many, time_drag (large, tile));
    }
  g_print ("Dragging %s over %u tiles and over %u, in microseconds a frame:\n"
           "  layout and snapshot     %5.1f %5.1f  ratio %.2f (target %.0f)\n"
           "  working out the preview %5.1f %5.1f\n",
           tile, small->board->scene->n_fixed, large->board->scene->n_fixed, few.drawing,
           many.drawing, many.drawing / few.drawing, TARGET, few.aiming, many.aiming);
  return many.drawing <= TARGET * few.drawing;
}

int
main (void)
{
  stage_init_toolkit ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_autoptr (Stage) small = stage_new (TEN_TILES, "O11 O12 O13 J");
  g_autoptr (Stage) large = stage_new (HUNDRED_TILES, "O11 O12 O13 J");
  /* An ordinary tile, and the one that nearly every set takes. */
  gboolean met = compare (small, large, "O12");

  met &= compare (small, large, "J");
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
