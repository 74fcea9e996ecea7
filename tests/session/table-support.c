#include "table-support.h"

#include "mr-time.h"

static gint64 now = 1000000;

gboolean
give_up_waiting (gpointer where)
{
  g_error ("%s: waited in vain", (const char *) where);
}

void
stop_time (void)
{
  mr_time_follow (&now);
}

void
init_table_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  mr_init ();
  stop_time ();
}

void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
pass_time (guint milliseconds)
{
  now += milliseconds;
  settle ();
}

MrMatch *
match_for (const char *rules, const char *seats, guint rounds)
{
  g_auto (GStrv) names = g_strsplit (seats, ",", -1);
  g_autoptr (MrReferee) referee = NULL;
  MrMatch *match;

  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  referee = referee_of (rules);
  match = mr_match_new (referee, 7);
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_true (
        mr_match_add_seat (match, names[i], g_ascii_islower (*names[i]) ? names[i] : NULL, NULL));
  mr_match_set_length (match, rounds, 0);
  return match;
}

static void
take_tiles (MrTiles *deck, const MrTiles *wanted)
{
  for (guint i = 0; i < wanted->len; i++)
    g_assert_true (mr_tiles_remove (deck, wanted->tiles[i]));
}

void
deal_tiles (MrMatch *match, const char *racks, const char *pool)
{
  const MrSetup *setup = mr_referee_get_setup (mr_match_get_referee (match));
  g_auto (GStrv) texts = g_strsplit (racks, "|", -1);
  g_autoptr (GError) error = NULL;
  MrDeal deal;
  MrTiles deck;
  guint size;

  g_assert_true (mr_deal_init (&deal, setup, mr_match_get_n_seats (match), 1, NULL));
  deck = deal.pool;
  size = deal.racks[0].len;
  for (guint seat = 0; seat < deal.n_seats; seat++)
    for (guint i = 0; i < size; i++)
      mr_tiles_append (&deck, deal.racks[seat].tiles[i]);
  for (guint seat = 0; seat < deal.n_seats; seat++)
    {
      deal.racks[seat] = tiles_of (seat < g_strv_length (texts) ? texts[seat] : "");
      take_tiles (&deck, &deal.racks[seat]);
    }
  deal.pool = tiles_of (pool);
  take_tiles (&deck, &deal.pool);
  for (guint seat = 0; seat < deal.n_seats; seat++)
    while (deal.racks[seat].len < size)
      mr_tiles_append (&deal.racks[seat], mr_tiles_remove_index (&deck, 0));
  for (guint i = 0; i < deck.len; i++)
    mr_tiles_append (&deal.pool, deck.tiles[i]);
  deal.starter = 0;
  deal.start_draws = (MrTable){ 0 };
  mr_match_start_round (match, &deal, &error);
  g_assert_no_error (error);
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

MrReply *
ask (MrLink *link, MrRequest request, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  if (request.round == 0)
    {
      request.round = mr_link_get_view (link)->round;
      request.turn = mr_link_get_view (link)->turn;
    }
  request.has_table = request.table.n_sets > 0;
  mr_link_send (link, &request, NULL, keep_result, &result);
  wait_until (result != NULL);
  return mr_link_send_finish (link, result, error);
}

void
ask_nicely (MrLink *link, MrRequest request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReply) reply = ask (link, request, &error);

  g_assert_no_error (error);
  if (reply->refusal.ruling != NULL)
    g_error ("Refused: %s", mr_ruling_get_message (reply->refusal.ruling));
}

void
take_best_turn (MrLink *link)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MrReply) reply = ask (link, (MrRequest){ .kind = MR_REQUEST_HINT }, &error);

  g_assert_no_error (error);
  if (reply->hint->has_play)
    ask_nicely (link, (MrRequest){ .kind = MR_REQUEST_PLAY, .table = reply->hint->after });
  else
    ask_nicely (link, (MrRequest){ .kind = MR_REQUEST_DRAW });
}
