/**
 * MrSentences:
 *
 * The rules in words, by topic, so that a plugin can replace what an earlier one said.
 *
 * Since: 1.1
 */

#include "mr-hook-data-private.h"

G_DEFINE_BOXED_TYPE (MrSentences, mr_sentences, mr_sentences_ref, mr_sentences_unref)

/**
 * mr_sentences_ref:
 * @self: the sentences so far
 *
 * Returns: (transfer full): @self, with one more reference
 *
 * Since: 1.1
 */
MrSentences *
mr_sentences_ref (MrSentences *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MrSentences *self = data;

  g_array_unref (self->items);
}

/**
 * mr_sentences_unref:
 * @self: the sentences so far
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
mr_sentences_unref (MrSentences *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

static void
clear_sentence (gpointer data)
{
  MrSentence *sentence = data;

  g_free (sentence->topic);
  g_free (sentence->text);
}

MrSentences *
mr_sentences_new (void)
{
  MrSentences *self = g_atomic_rc_box_new0 (MrSentences);

  self->items = g_array_new (FALSE, FALSE, sizeof (MrSentence));
  g_array_set_clear_func (self->items, clear_sentence);
  return self;
}

/**
 * mr_sentences_set:
 * @self: the sentences so far
 * @topic: an untranslated name for what the sentence is about, such as `joker-cost`
 * @text: (nullable): a translated sentence, or %NULL to say nothing on the topic
 *
 * Says @text under the plugin's own name, in place of whatever was said on @topic before.
 *
 * Since: 1.1
 */
void
mr_sentences_set (MrSentences *self, const char *topic, const char *text)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (topic != NULL);

  for (guint i = self->items->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->items, MrSentence, i).topic, topic))
      g_array_remove_index (self->items, i);
  if (text == NULL || *text == '\0')
    return;

  MrSentence sentence = { g_strdup (topic), g_utf8_make_valid (text, -1), self->speaker };

  g_array_append_val (self->items, sentence);
}
