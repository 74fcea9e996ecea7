#include "config.h"

#include "mr-guest-words.h"

#include "mr-avatar.h"
#include "mr-json-writer.h"
#include "mr-language.h"

#include <glib/gi18n-lib.h>

#define MOST_LANGUAGES 16
/* From here on, every language's plurals repeat by the hundred. */
#define N_COUNTS 200

#define QUOTED "\\s*\"([^\"]+)\""

static void
enter_first_spoken (const char *languages)
{
  g_auto (GStrv) wanted = g_strsplit (languages, ",", MOST_LANGUAGES);

  for (guint i = 0; wanted[i] != NULL; i++)
    {
      mr_language_enter (wanted[i]);
      /* A language that the game lacks gives English too. */
      if (!g_str_equal (mr_language_get_entered (), "en") || g_str_has_prefix (wanted[i], "en"))
        return;
      mr_language_leave ();
    }
  mr_language_enter ("en");
}

/* The page cannot run a catalogue's plural formula, so it is given the result for each count. */
static void
write_plural (GString *out, const char *one, const char *many)
{
  g_autoptr (GPtrArray) forms = g_ptr_array_new ();
  char choice[N_COUNTS + 1] = "";

  for (guint count = 0; count < N_COUNTS; count++)
    {
      const char *form = g_dngettext (GETTEXT_PACKAGE, one, many, count);
      guint index = forms->len;

      if (!g_ptr_array_find (forms, form, &index))
        g_ptr_array_add (forms, (gpointer) form);
      choice[count] = (char) ('0' + index);
    }

  mr_write_open (out, NULL, '{');
  mr_write_string (out, "id", one);
  mr_write_open (out, "forms", '[');
  for (guint i = 0; i < forms->len; i++)
    mr_write_string (out, NULL, forms->pdata[i]);
  mr_write_close (out, ']');
  mr_write_string (out, "choice", choice);
  mr_write_close (out, '}');
}

static void
write_message (GString *out, const char *context, const char *message)
{
  g_autofree char *key = g_strconcat (context, *context != '\0' ? "\004" : "", message, NULL);

  mr_write_open (out, NULL, '{');
  mr_write_string (out, "id", key);
  mr_write_string (out, "text",
                   *context != '\0' ? g_dpgettext2 (GETTEXT_PACKAGE, context, message)
                                    : g_dgettext (GETTEXT_PACKAGE, message));
  mr_write_close (out, '}');
}

/* Writes an array with an element for each different call in @scripts that matches @pattern. */
static void
write_calls (GString *out,
             const char *name,
             const char *scripts,
             const char *pattern,
             void (*write) (GString *, const char *, const char *))
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  mr_write_open (out, name, '[');
  for (g_regex_match (regex, scripts, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *first = g_match_info_fetch (match, 1);
      g_autofree char *second = g_match_info_fetch (match, 2);

      if (g_hash_table_add (seen, g_match_info_fetch (match, 0)))
        write (out, first, second);
    }
  mr_write_close (out, ']');
}

GBytes *
mr_guest_words_new (const char *scripts, const char *languages)
{
  GString *out = mr_write_begin ();
  g_autofree char *tag = NULL;

  enter_first_spoken (languages);
  tag = g_strdelimit (g_strdup (mr_language_get_entered ()), "_", '-');
  mr_write_string (out, "language", tag);
  mr_write_string (out, "direction", C_ ("text direction", "ltr"));
  write_calls (out, "messages", scripts, "\\b(?:_\\(|C_\\(" QUOTED ",)" QUOTED, write_message);
  write_calls (out, "plurals", scripts, "\\bngettext\\(" QUOTED "," QUOTED, write_plural);

  mr_write_open (out, "avatars", '[');
  for (guint i = 0; i < MR_N_AVATARS; i++)
    {
      mr_write_open (out, NULL, '{');
      mr_write_string (out, "id", mr_avatar_get_id (i));
      mr_write_string (out, "title", mr_avatar_get_title (i));
      mr_write_close (out, '}');
    }
  mr_write_close (out, ']');
  mr_language_leave ();
  return mr_write_end (out);
}
