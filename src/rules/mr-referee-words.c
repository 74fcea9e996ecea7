/* The rules in sentences. */

#include "config.h"

#include "mr-advice.h"
#include "mr-plugin-private.h"
#include "mr-referee-private.h"
#include "mr-rules-private.h"
#include "mr-words.h"

#include <glib/gi18n-lib.h>

static void
add_sentence (GString *text, const char *sentence)
{
  g_autofree char *joined = mr_join_sentences ((const char *[]){ text->str, sentence, NULL });

  g_string_assign (text, joined);
}

/* What the plugin at @place says, less what later plugins have replaced. */
static char *
dup_own_words (MrReferee *self, guint place, GError **error)
{
  const MrLink *link = &self->chain[place];
  g_autoptr (MrSentences) sentences = mr_sentences_new ();
  g_autofree char *described = mr_rule_describe (link->rule, self->setup);

  if (!mr_link_check (link, "describe", described != NULL, FALSE, NULL, error))
    return NULL;
  for (guint i = place; i < self->n_links; i++)
    {
      sentences->speaker = i;

      gboolean ran = mr_rule_explain (self->chain[i].rule, self->setup, sentences);

      if (!mr_link_check (&self->chain[i], "explain", ran, FALSE, NULL, error))
        return NULL;
    }

  g_autofree char *valid = g_utf8_make_valid (described, -1);
  GString *text = g_string_new (valid);

  for (guint i = 0; i < sentences->items->len; i++)
    if (g_array_index (sentences->items, MrSentence, i).speaker == place)
      add_sentence (text, g_array_index (sentences->items, MrSentence, i).text);
  return g_string_free (text, FALSE);
}

static char *
describe_link (MrReferee *self, guint place, GError **error)
{
  MrPlugin *plugin = self->chain[place].plugin;
  g_autofree char *for_all = dup_own_words (self, place, error);

  if (for_all == NULL)
    return NULL;

  g_autofree char *description = mr_plugin_dup_description (plugin);
  GString *text = g_string_new (*for_all != '\0' ? for_all : description);

  for (guint seat = 0; self->facts.seat < 0 && seat < mr_setup_get_max_seats (self->setup); seat++)
    {
      if (!mr_rules_differ_for_seat (*self->rules, mr_plugin_get_id (plugin), seat))
        continue;

      g_autofree char *for_seat = dup_own_words (mr_referee_for_seat (self, seat), place, error);

      if (for_seat == NULL)
        return g_string_free (text, TRUE);
      if (g_str_equal (for_seat, for_all))
        continue;
      g_string_append_c (text, '\n');
      /* Translators: %1$u is a seat's number, and %2$s is sentences with the rules for it. */
      g_string_append_printf (text, _ ("Seat %1$u: %2$s"), seat + 1,
                              *for_seat != '\0' ? for_seat : _ ("The usual rules apply."));
    }
  return g_strchug (g_string_free (text, FALSE));
}

/**
 * mr_referee_describe:
 * @self: a referee
 * @plugin_id: one of its plugins
 * @error: return location for an error
 *
 * Returns: (transfer full): that plugin's rule as it is set, in plain translated sentences; for one
 *   that has nothing to say, its descriptor's description. Empty if it is not on
 */
char *
mr_referee_describe (MrReferee *self, const char *plugin_id, GError **error)
{
  g_return_val_if_fail (MR_IS_REFEREE (self), NULL);
  g_return_val_if_fail (plugin_id != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  for (guint i = 0; i < self->n_links; i++)
    if (mr_names_match (mr_plugin_get_id (self->chain[i].plugin), plugin_id))
      return describe_link (self, i, error);
  return g_strdup ("");
}

static void
free_rule_text (gpointer data)
{
  MrRuleText *rule = data;

  g_free (rule->title);
  g_free (rule->text);
  g_free (rule);
}

GPtrArray *
mr_referee_list_sentences (MrReferee *self, GError **error)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func (free_rule_text);

  for (guint i = 0; i < self->n_links; i++)
    {
      MrRuleText rule = { self->chain[i].plugin, NULL, describe_link (self, i, error) };

      if (rule.text == NULL)
        return NULL;
      rule.title = mr_plugin_dup_name (rule.plugin);
      g_ptr_array_add (rules, g_memdup2 (&rule, sizeof rule));
    }
  return g_steal_pointer (&rules);
}
