#include "mr-referee-digest.h"
#include "mr-referee-search.h"
#include "oracle.h"
#include "positions.h"
#include "test-support.h"

#include <string.h>

static char *
write_digest (MrReferee *referee)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) digest = mr_referee_to_digest (referee, &error);

  g_assert_no_error (error);
  return json_to_string (digest, FALSE);
}

static MrReferee *
read_digest (const char *text, GError **error)
{
  g_autoptr (JsonNode) digest = json_from_string (text, NULL);

  g_assert_nonnull (digest);
  return mr_referee_new_from_digest (digest, error);
}

static guint
count_opening (MrReferee *referee, const MrPosition *position, const MrTable *after)
{
  guint points;

  g_assert_true (mr_referee_count_opening (referee, position, after, &points, NULL));
  return MIN (points, mr_setup_get_opening_minimum (mr_referee_get_setup (referee)));
}

static void
assert_same_sets (MrReferee *host, MrReferee *guest, const MrTable *table)
{
  MrTable by_host = *table;
  MrTable by_guest = *table;

  clear_refused_sets (host, &by_host);
  clear_refused_sets (guest, &by_guest);
  g_assert_true (mr_table_same (&by_host, &by_guest));
}

static void
test_stand_in_agrees (void)
{
  MrRandom random = { 5 };
  guint n_plays = 0;

  for (guint i = 0; i < 24; i++)
    {
      g_autofree char *whims = g_strdup_printf (
          "'whims': {'seed': %u, 'shapes': 20, 'placings': 30, 'values': 30, 'pairs': %u}", i,
          i % 2);
      g_autofree char *rules = choose_rules (&random, i % 3 == 0 ? whims : NULL);
      g_autoptr (MrReferee) host = referee_of (rules);
      g_autofree char *digest = write_digest (host);
      g_autoptr (MrReferee) first = read_digest (digest, NULL);
      g_autoptr (MrReferee) guest = mr_referee_copy (first);
      g_autofree char *again = write_digest (guest);

      g_assert_cmpstr (again, ==, digest);
      for (guint j = 0; j < 6; j++)
        {
          MrPosition position = deal_position (mr_referee_get_setup (host),
                                               (Recipe){ 20, 14, 8, MR_N_COLORS, 15 }, &random);
          gboolean exact;
          MrPlay best;
          MrPlay play;

          assert_same_sets (host, guest, &position.table);
          clear_refused_sets (host, &position.table);
          position.opened = j % 2;
          mr_referee_find_play (host, &position, NULL, &best, NULL);
          if (mr_referee_find_best_play (guest, &position, NULL, &play, &exact, NULL))
            {
              assert_sound (host, &position, &play);
              position.opened = FALSE;
              if (j % 2 == 0 || play.kept == 0)
                g_assert_cmpuint (count_opening (guest, &position, &play.after), ==,
                                  count_opening (host, &position, &play.after));
              n_plays++;
            }
          g_assert_cmpuint (play.played.len, ==, best.played.len);
          g_assert_cmpuint (play.points, ==, best.points);
          /* Whims could also hold old sets, which a digest cannot say. */
          g_assert_cmpint (exact, ==, i % 3 != 0);
        }
    }
  g_assert_cmpuint (n_plays, >, 60);
}

static void
test_size (void)
{
  g_autoptr (MrReferee) standard = referee_of ("{}");
  g_autoptr (MrReferee) long_runs = referee_of ("{'whims': {'shortest-run': 4}}");
  g_autofree char *plain = write_digest (standard);
  g_autofree char *longer = write_digest (long_runs);

  g_assert_cmpuint (strlen (plain), <, 600);
  g_assert_cmpuint (strlen (longer), <, 2000);
  g_assert_nonnull (strstr (longer, "\"R1 R2 R3\":[7,-1]"));
}

static void
test_damaged (void)
{
  static const char *const changes[][2] = {
    { "\"version\":1", "\"version\":\"1\"" },
    { "\"version\":1", "\"version\":0" },
    { "\"setup\":", "\"setup\":[],\"other\":" },
    { "\"copies\":2", "\"copies\":200" },
    { "\"copies\":2", "\"copies\":-1" },
    { "\"copies\":2", "\"copies\":{}" },
    { "\"complete\":false", "\"complete\":null" },
    { "\"sets\":", "\"others\":" },
    { "\"R1 R2 R3\"", "\"R3 R2 R1\"" },
    { "\"R1 R2 R3\"", "\"R1 R2 J\"" },
    { "\"R1 R2 R3\"", "\"\"" },
    { "\"R1 R2 R3\"", "\"nonsense\"" },
    { "[7,-1]", "[6,-1]" },
    { "[7,-1]", "[8,-1]" },
    { "[7,-1]", "[7,-1,1,1]" },
    { "[7,-1]", "[7,-2]" },
    { "[7,-1]", "[0,3,7,-1]" },
    { "[7,-1]", "[7,99999]" },
    { "[7,-1]", "[7]" },
    { "[7,-1]", "[7,[]]" },
    { "[7,-1]", "7" },
  };
  g_autoptr (MrReferee) referee = referee_of ("{'whims': {'shortest-run': 4}}");
  g_autofree char *digest = write_digest (referee);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (digest);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      g_assert_null (read_digest (text->str, &error));
      assert_error_says (error, MR_ERROR_FILE_DAMAGED, "damaged");
    }
}

static void
test_other_kinds (void)
{
  g_autoptr (GError) newer = NULL;
  g_autoptr (GError) no_object = NULL;

  g_assert_null (read_digest ("{\"version\": 2}", &newer));
  assert_error_says (newer, MR_ERROR_FILE_TOO_NEW, "newer");
  g_assert_null (read_digest ("[]", &no_object));
  assert_error_says (no_object, MR_ERROR_FILE_DAMAGED, "damaged");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mr_plugin_host_trust_all (mr_plugin_host_get_default ());
  g_test_add_func ("/digest/stand-in-agrees", test_stand_in_agrees);
  g_test_add_func ("/digest/size", test_size);
  g_test_add_func ("/digest/damaged", test_damaged);
  g_test_add_func ("/digest/other-kinds", test_other_kinds);
  return g_test_run ();
}
