/**
 * MrReferee:
 *
 * The chain of plugins for some rules. It has extension objects of its own and serves one thread
 * at a time: a background job takes a mr_referee_copy(). Wherever a hook can fail, the result is
 * %NULL or %FALSE with %MR_ERROR_PLUGIN_FAILED.
 *
 * Rules can differ by seat and by what has happened in the turn, so a round's turns are judged by
 * the referee from mr_round_dup_turn_referee().
 */

#include "config.h"

#include "mr-error.h"
#include "mr-plugin-private.h"
#include "mr-referee-private.h"
#include "mr-rules-private.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (MrReferee, mr_referee, G_TYPE_OBJECT)

static void
clear_settled (gpointer data)
{
  MrSettled *settled = data;

  mr_setup_unref (settled->setup);
  g_array_unref (settled->listed_sets);
  g_hash_table_unref (settled->listers);
  g_clear_pointer (&settled->catalogue, mr_catalogue_unref);
}

static void
free_rules (gpointer data)
{
  mr_rules_free (*(MrRules **) data);
}

static void
mr_referee_finalize (GObject *object)
{
  MrReferee *self = MR_REFEREE (object);

  for (guint i = 0; i < self->n_links; i++)
    g_object_unref (self->chain[i].rule);
  g_free (self->chain);
  g_atomic_rc_box_release_full (self->rules, free_rules);
  for (guint i = 0; i < G_N_ELEMENTS (self->settled) && self->settled[i] != NULL; i++)
    g_atomic_rc_box_release_full (self->settled[i], clear_settled);
  for (guint seat = 0; seat < MR_MAX_SEATS; seat++)
    g_clear_object (&self->seats[seat]);
  G_OBJECT_CLASS (mr_referee_parent_class)->finalize (object);
}

static void
mr_referee_class_init (MrRefereeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_referee_finalize;
}

static void
mr_referee_init (MrReferee *self)
{
}

gboolean
mr_link_check (const MrLink *link,
               const char *hook,
               gboolean ran,
               gboolean nonsense,
               const GError *inner,
               GError **error)
{
  g_autofree char *reason =
      ran ? NULL : g_object_steal_qdata (G_OBJECT (link->rule), mr_rule_failure_quark ());

  if (inner != NULL)
    g_propagate_error (error, g_error_copy (inner));
  else if (reason != NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_FAILED,
                 /* Translators: a hook is a function of a plugin; %2$s is its untranslated name,
                  * and %3$s is the cause. */
                 _ ("The plugin “%1$s” failed in its hook “%2$s”, so there is no ruling. %3$s"),
                 mr_plugin_get_id (link->plugin), hook, reason);
  else if (!ran)
    g_set_error (error, MR_ERROR, MR_ERROR_PLUGIN_FAILED,
                 /* Translators: a hook is a function of a plugin; %2$s is its untranslated name. */
                 _ ("The plugin “%1$s” failed in its hook “%2$s”, so there is no ruling."),
                 mr_plugin_get_id (link->plugin), hook);
  else if (nonsense)
    g_set_error (
        error, MR_ERROR, MR_ERROR_PLUGIN_FAILED,
        _ ("The plugin “%1$s” gave an impossible answer in its hook “%2$s”, so there is no ruling."),
        mr_plugin_get_id (link->plugin), hook);
  return inner == NULL && ran && !nonsense;
}

/* A referee with a chain of new objects, which have the settings of @facts' seat. */
static MrReferee *
new_chain (MrRules **rules, const MrTurnFacts *facts)
{
  MrReferee *self = g_object_new (MR_TYPE_REFEREE, NULL);
  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (*rules);

  self->rules = g_atomic_rc_box_acquire (rules);
  self->facts = *facts;
  self->n_links = g_strv_length (ids);
  self->chain = g_new0 (MrLink, self->n_links);
  for (guint i = 0; i < self->n_links; i++)
    {
      self->chain[i].plugin = mr_plugin_host_find (mr_plugin_host_get_default (), ids[i]);
      self->chain[i].rule = mr_plugin_new_rule (self->chain[i].plugin, *rules, facts->seat);
    }
  return self;
}

static MrSetup *
run_set_up (MrReferee *self, GError **error)
{
  g_autoptr (MrSetup) setup = mr_setup_new ();

  for (const MrLink *link = self->chain; link < self->chain + self->n_links; link++)
    {
      gboolean ran = mr_rule_set_up (link->rule, setup);

      if (!mr_link_check (link, "set_up", ran, mr_setup_get_bad_field (setup) != NULL, NULL, error))
        return NULL;
    }
  mr_setup_freeze (setup);

  if (mr_setup_get_copies (setup) == 0 || mr_setup_get_rack_size (setup) == 0
      || mr_setup_get_max_seats (setup) == 0)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_PLUGIN_MISSING,
                           _ ("The plugin with the standard rules is not installed."));
      return NULL;
    }
  return g_steal_pointer (&setup);
}

static gboolean
list_sets (const MrLink *link, guint place, MrSettled *settled, GError **error)
{
  g_autoptr (MrSetList) list = g_atomic_rc_box_new0 (MrSetList);

  list->sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));

  gboolean ran = mr_rule_list_sets (link->rule, settled->setup, list);

  for (guint i = 0; i < list->sets->len; i++)
    {
      const MrTiles *set = &g_array_index (list->sets, MrTiles, i);

      if (g_hash_table_replace (settled->listers, g_bytes_new (set->tiles, set->len),
                                GUINT_TO_POINTER (1 + place)))
        g_array_append_val (settled->listed_sets, *set);
    }
  return mr_link_check (link, "list_sets", ran, list->nonsense, NULL, error);
}

/* Takes @setup, which is NULL if @error is set already. */
static MrSettled *
settle (MrReferee *self, MrSetup *setup, GError **error)
{
  if (setup == NULL)
    return NULL;

  MrSettled *settled = g_atomic_rc_box_new0 (MrSettled);

  settled->setup = setup;
  settled->listed_sets = g_array_new (FALSE, FALSE, sizeof (MrTiles));
  settled->listers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  for (guint i = 0; i < self->n_links; i++)
    if (!list_sets (&self->chain[i], i, settled, error))
      {
        g_atomic_rc_box_release_full (settled, clear_settled);
        return NULL;
      }
  return settled;
}

static MrSettled *
settle_seat (MrReferee *self, guint seat, GError **error)
{
  if (!mr_rules_differ_for_seat (*self->rules, NULL, seat))
    return g_atomic_rc_box_acquire (self->settled[0]);

  g_autoptr (MrReferee) own = new_chain (self->rules, &(MrTurnFacts){ .seat = (int) seat });

  return settle (own, run_set_up (own, error), error);
}

/**
 * mr_referee_new:
 * @rules: some rules, resolved or not
 * @error: return location for an error
 *
 * Returns: (transfer full): their referee, or %NULL
 */
MrReferee *
mr_referee_new (const MrRules *rules, GError **error)
{
  g_return_val_if_fail (rules != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  MrRules *resolved = mr_rules_resolve (rules, error);

  if (resolved == NULL)
    return NULL;

  MrRules **box = g_atomic_rc_box_dup (sizeof (MrRules *), &resolved);
  g_autoptr (MrReferee) self = new_chain (box, &(MrTurnFacts){ .seat = -1 });

  g_atomic_rc_box_release (box);
  for (guint i = 0; i < G_N_ELEMENTS (self->settled); i++)
    {
      self->settled[i] = i == 0 ? settle (self, run_set_up (self, error), error)
                                : settle_seat (self, i - 1, error);
      if (self->settled[i] == NULL)
        return NULL;
    }
  self->setup = self->settled[0]->setup;
  return g_steal_pointer (&self);
}

static MrReferee *
share_settled (MrReferee *self, const MrReferee *from)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->settled); i++)
    self->settled[i] = g_atomic_rc_box_acquire (from->settled[i]);
  self->setup = mr_referee_get_settled (self)->setup;
  return self;
}

static MrReferee *
new_with_own_objects (MrReferee *self, const MrTurnFacts *facts)
{
  MrReferee *copy = new_chain (self->rules, facts);
  /* The new objects are set up too, in case they keep something from it, but the facts stand. */
  G_GNUC_UNUSED g_autoptr (MrSetup) repeated = run_set_up (copy, NULL);

  return share_settled (copy, self);
}

static MrReferee *
new_with_same_objects (MrReferee *self, const MrTurnFacts *facts)
{
  MrReferee *twin = g_object_new (MR_TYPE_REFEREE, NULL);

  twin->rules = g_atomic_rc_box_acquire (self->rules);
  twin->stands_in = self->stands_in;
  twin->facts = *facts;
  twin->n_links = self->n_links;
  twin->chain = g_memdup2 (self->chain, self->n_links * sizeof (MrLink));
  for (guint i = 0; i < twin->n_links; i++)
    g_object_ref (twin->chain[i].rule);
  return share_settled (twin, self);
}

/**
 * mr_referee_copy:
 * @self: a referee, which another thread may be using
 *
 * Returns: (transfer full): a referee of the same rules, seat and turn, with extension objects of
 *   its own
 */
MrReferee *
mr_referee_copy (MrReferee *self)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);

  return (self->stands_in ? new_with_same_objects : new_with_own_objects) (self, &self->facts);
}

/**
 * mr_referee_for_seat:
 * @self: a referee
 * @seat: a seat, from 0
 *
 * Returns: (transfer none): the referee with that seat's settings, and a set-up to match. It serves
 *   the same thread as @self
 *
 * Since: 1.1
 */
MrReferee *
mr_referee_for_seat (MrReferee *self, guint seat)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (seat < MR_MAX_SEATS, NULL);

  const MrTurnFacts facts = { .seat = (int) seat };

  if (self->facts.seat == facts.seat)
    return self;
  if (self->seats[seat] == NULL)
    self->seats[seat] = self->settled[1 + seat] == mr_referee_get_settled (self)
                            ? new_with_same_objects (self, &facts)
                            : new_with_own_objects (self, &facts);
  return self->seats[seat];
}

MrReferee *
mr_referee_new_stand_in (MrRule *rule, MrSetup *setup)
{
  g_autoptr (MrReferee) self = g_object_new (MR_TYPE_REFEREE, NULL);
  MrLink link = { mr_plugin_get_stand_in (), g_object_ref (rule) };

  self->stands_in = TRUE;
  self->rules = g_atomic_rc_box_new (MrRules *);
  *self->rules = mr_rules_new ();
  self->facts.seat = -1;
  self->n_links = 1;
  self->chain = g_memdup2 (&link, sizeof link);
  self->setup = setup;
  self->settled[0] = settle (self, mr_setup_ref (setup), NULL);
  if (self->settled[0] == NULL)
    return NULL;
  for (guint i = 1; i < G_N_ELEMENTS (self->settled); i++)
    self->settled[i] = g_atomic_rc_box_acquire (self->settled[0]);
  return g_steal_pointer (&self);
}

MrReferee *
mr_referee_new_for_turn (MrReferee *self, const MrTurnFacts *facts)
{
  return new_with_same_objects (mr_referee_for_seat (self, facts->seat), facts);
}

/**
 * mr_referee_get_rules:
 * @self: a referee
 *
 * Returns: (transfer none): its rules, resolved
 */
const MrRules *
mr_referee_get_rules (MrReferee *self)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);

  return *self->rules;
}

/**
 * mr_referee_get_setup:
 * @self: a referee
 *
 * Returns: (transfer none): what the set-up hooks settled
 */
const MrSetup *
mr_referee_get_setup (MrReferee *self)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);

  return self->setup;
}
