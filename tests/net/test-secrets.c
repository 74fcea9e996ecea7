/* The same turns are made on two deals that differ in all that one seat cannot see, and in every
 * seed. That seat, and a watcher, must be sent the same bytes. */

#include "mr-notes.h"
#include "mr-random.h"
#include "net-support.h"

#define N_SEATS 3
#define VIEWER 1

static MrMatch *
new_match (const char *rules, guint64 seed)
{
  g_autoptr (MrReferee) referee = referee_of (rules);
  MrMatch *match = mr_match_new (referee, seed);

  for (guint seat = 0; seat < N_SEATS; seat++)
    mr_match_add_seat (match, "Player", NULL, NULL);
  return match;
}

static MrRound *
play_some_turns (MrMatch *match, guint n_turns)
{
  MrRound *round = mr_match_start_round (match, NULL, NULL);

  for (guint i = 0; i < n_turns; i++)
    {
      const MrState *state = mr_round_get_state (round);
      g_autoptr (MrReferee) referee = mr_round_dup_turn_referee (round);
      MrPosition position;
      MrPlay play;

      mr_state_get_position (state, state->seat, &position);
      if (!mr_referee_find_play (referee, &position, NULL, &play, NULL))
        g_assert_true (mr_round_draw (round, NULL));
      else if (play.after.all.len < position.table.all.len + position.rack.len)
        g_assert_true (mr_round_play (round, &play.after, NULL));
      else
        break;
    }
  return round;
}

/* Every tile of @deal's that the viewer never saw changes places with another such. */
static void
shuffle_unseen (MrRound *round, MrDeal *deal, MrRandom *random)
{
  g_autoptr (GPtrArray) unseen = g_ptr_array_new ();
  MrTiles tiles = { 0 };
  guint n_drawn = 0;

  for (guint seat = 0; seat < N_SEATS; seat++)
    {
      g_autoptr (GPtrArray) held = g_ptr_array_new ();

      for (guint i = 0; i < deal->racks[seat].len; i++)
        g_ptr_array_add (held, &deal->racks[seat].tiles[i]);
      n_drawn = 0;
      for (guint index = 0; index < mr_round_get_n_moves (round); index++)
        {
          const MrMove *move = mr_round_get_move (round, index);

          for (guint i = 0; move->seat == seat && i < move->drawn.len; i++)
            g_ptr_array_add (held, &deal->pool.tiles[n_drawn + i]);
          n_drawn += move->drawn.len;
          for (guint i = 0; move->seat == seat && i < move->played.len; i++)
            for (guint place = held->len; place-- > 0;)
              if (*(MrTile *) held->pdata[place] == mr_tile_get_bare (move->played.tiles[i]))
                {
                  g_ptr_array_remove_index (held, place);
                  break;
                }
        }
      if (seat != VIEWER)
        g_ptr_array_extend (unseen, held, NULL, NULL);
    }
  for (guint i = n_drawn; i < deal->pool.len; i++)
    g_ptr_array_add (unseen, &deal->pool.tiles[i]);
  for (guint i = 0; i < unseen->len; i++)
    mr_tiles_append (&tiles, *(MrTile *) unseen->pdata[i]);
  mr_random_shuffle (random, &tiles);
  for (guint i = 0; i < unseen->len; i++)
    *(MrTile *) unseen->pdata[i] = tiles.tiles[i];
}

static void
note (GString *heard, MrClient *client, const char *route, const char *members)
{
  g_autoptr (MrResponse) response = call (client, route, members);

  g_string_append_printf (heard, "%s %u ", route, response->status);
  g_string_append_len (heard, g_bytes_get_data (response->body, NULL),
                       (gssize) g_bytes_get_size (response->body));
}

static void
listen_in (GString *heard, MrClient *viewer, MrClient *watcher, const char *turn)
{
  g_autofree char *guess = g_strconcat (turn, ", 'action': 'play', 'table': 'R1 R2 R3 | J'", NULL);

  note (heard, viewer, "view?work=1", NULL);
  note (heard, viewer, "turn", guess);
  note (heard, viewer, "hint", turn);
  note (heard, watcher, "view", NULL);
}

static void
repeat_move (GString *heard, MrClient **clients, const MrMove *move, guint number)
{
  MrClient *mover = clients[move->seat];
  g_autofree char *turn = g_strdup_printf ("'round': 1, 'turn': %u", number);
  g_autofree char *table = mr_table_to_string (&move->after);
  g_autofree char *members =
      move->action == MR_ACTION_PLAY
          ? g_strdup_printf ("%s, 'action': 'play', 'table': '%s'", turn, table)
          : g_strdup_printf ("%s, 'action': 'draw'", turn);

  if (move->action == MR_ACTION_PLAY)
    g_assert_cmpuint (call_for_status (mover, "draft", members), ==, 200);
  if (move->seat != VIEWER)
    g_assert_cmpuint (call_for_status (mover, "hint", turn), ==, 200);
  listen_in (heard, clients[VIEWER], clients[N_SEATS], turn);
  g_assert_cmpuint (call_for_status (mover, "turn", members), ==, 200);
}

static GString *
hear_round (const char *rules, guint64 seed, const MrDeal *deal, MrRound *script)
{
  g_autoptr (MrMatch) match = new_match (rules, seed);
  g_autoptr (Table) table = (mr_match_start_round (match, deal, NULL), table_new (match, NULL));
  GString *heard = g_string_new (NULL);
  MrClient *clients[N_SEATS + 1];

  mr_server_set_allows_watchers (table->server, TRUE);
  clients[N_SEATS] = join_table (table, "Watcher", "'watch': true");
  for (guint seat = 0; seat < N_SEATS; seat++)
    {
      clients[seat] = join_table (table, "Player", NULL);
      if (seat == VIEWER)
        listen_in (heard, clients[VIEWER], clients[N_SEATS], "'round': 1, 'turn': 1");
    }
  for (guint i = 0; i < mr_round_get_n_moves (script); i++)
    repeat_move (heard, clients, mr_round_get_move (script, i), i + 1);
  note (heard, clients[VIEWER], "pause", "'on': true");
  note (heard, clients[VIEWER], "rules?digest=1", NULL);
  note (heard, clients[VIEWER], "record", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (clients); i++)
    g_object_unref (clients[i]);
  return heard;
}

static void
test_hidden_tiles (gconstpointer rules)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 50 : 1); seed++)
    {
      g_autoptr (MrMatch) match = new_match (rules, seed);
      MrRound *round = play_some_turns (match, 24);
      MrDeal other = *mr_round_get_deal (round);
      g_autoptr (GString) first = hear_round (rules, seed, &other, round);
      g_autoptr (GString) second = NULL;

      other.seed++;
      shuffle_unseen (round, &other, &(MrRandom){ seed });
      g_assert_false (mr_tiles_same (&other.racks[0], &mr_round_get_deal (round)->racks[0]));
      second = hear_round (rules, ~seed, &other, round);
      g_assert_cmpstr (first->str, ==, second->str);
      g_assert_nonnull (strstr (first->str, "\"drawn\""));
    }
}

/* Once a round is over it is no secret, but the next one and the seeds still are. */
static GString *
hear_second_round (guint64 seed, const char *racks)
{
  g_autoptr (MrMatch) match = new_match (STANDARD, seed);
  MrTable going_out = table_of (GOING_OUT);
  g_autoptr (Table) table = NULL;
  g_autoptr (MrClient) viewer = NULL;
  GString *heard = g_string_new (NULL);

  mr_notes_set_started (mr_match_get_notes (match), G_USEC_PER_SEC);
  deal_tiles (match, GOES_OUT, "");
  g_assert_true (mr_round_play (mr_match_get_round (match, 0), &going_out, NULL));
  deal_tiles (match, racks, "");
  table = table_new (match, NULL);
  viewer = join_table (table, "Ann", NULL);
  for (guint seat = 1; seat < N_SEATS; seat++)
    g_object_unref (join_table (table, "Player", NULL));
  note (heard, viewer, "view", NULL);
  note (heard, viewer, "record", NULL);
  g_assert_nonnull (strstr (heard->str, "record 200"));
  return heard;
}

static void
test_later_rounds (void)
{
  g_autoptr (GString) first = hear_second_round (1, GOES_OUT " | K1 K2");
  g_autoptr (GString) second = hear_second_round (2, GOES_OUT " | O5 J");

  g_assert_cmpstr (first->str, ==, second->str);
}

int
main (int argc, char **argv)
{
  init_table_tests (&argc, &argv);
  g_test_add_data_func ("/secrets/timed", TIMED, test_hidden_tiles);
  g_test_add_data_func ("/secrets/then-play", "{'drawing': {'then-play': true}}",
                        test_hidden_tiles);
  g_test_add_func ("/secrets/later-rounds", test_later_rounds);
  return g_test_run ();
}
