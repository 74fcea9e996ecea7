/* gettext takes the language from $LANGUAGE, or else from the name of the thread's locale. A host
 * need not have its guests' locales generated, so a copy of its own is given each one's name. */

#include "config.h"

#include "mr-language.h"

#include "mr-install.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

#define MAX_DEPTH 8

typedef struct
{
  char *name;
  locale_t locale;
} Language;

typedef struct
{
  const Language *language; /* NULL if nothing was changed */
  locale_t previous;
  char *variable; /* what $LANGUAGE was, if it had to be replaced */
} Visit;

static _Thread_local Visit visits[MAX_DEPTH];
static _Thread_local guint depth;

static void
add_language (GArray *languages, const char *name)
{
  Language language = { g_strdup (name), duplocale (LC_GLOBAL_LOCALE) };

#ifdef __GLIBC__
  language.locale->__names[LC_MESSAGES] = language.name;
#endif
  g_array_append_val (languages, language);
}

/* English, and then the game's catalogues. They last as long as the program. */
static GArray *
get_languages (void)
{
  static GArray *languages;

  if (g_once_init_enter (&languages))
    {
      GArray *found = g_array_new (FALSE, FALSE, sizeof (Language));
      g_autofree char *folder = mr_dup_locale_dir ();
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *name = NULL;

      add_language (found, "en");
      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *catalogue =
              g_build_filename (folder, name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

          if (g_file_test (catalogue, G_FILE_TEST_EXISTS))
            add_language (found, name);
        }
      g_once_init_leave (&languages, found);
    }
  return languages;
}

/* The catalogue of that language and country, or else one of that language. */
static const Language *
find_language (const char *wanted)
{
  GArray *languages = get_languages ();
  g_autofree char *name = g_strdelimit (g_strndup (wanted, strcspn (wanted, ".@")), "-", '_');
  size_t length = strcspn (name, "_");
  guint found = 0;

  for (guint i = 0; i < languages->len; i++)
    {
      const char *other = g_array_index (languages, Language, i).name;

      if (g_ascii_strcasecmp (other, name) == 0)
        return &g_array_index (languages, Language, i);
      if (strcspn (other, "_") == length && g_ascii_strncasecmp (other, name, length) == 0)
        found = i;
    }
  return &g_array_index (languages, Language, found);
}

/* Replacing a variable that exists moves nothing that another thread may be reading. */
static void
replace_variable (const char *value)
{
  setenv ("LANGUAGE", value, TRUE);
  /* This makes gettext forget the translations that it has looked up. */
  textdomain (textdomain (NULL));
}

void
mr_language_enter (const char *language)
{
  g_return_if_fail (depth < MAX_DEPTH);

  const char *variable = g_getenv ("LANGUAGE");
  Visit *visit = &visits[depth++];

  *visit = (Visit){ language != NULL ? find_language (language) : NULL };
  if (visit->language == NULL)
    return;
  visit->previous = uselocale (visit->language->locale);
  if (variable != NULL && *variable != '\0')
    {
      visit->variable = g_strdup (variable);
      replace_variable (visit->language->name);
    }
}

void
mr_language_leave (void)
{
  g_return_if_fail (depth > 0);

  Visit *visit = &visits[--depth];

  if (visit->language != NULL)
    uselocale (visit->previous);
  if (visit->variable != NULL)
    replace_variable (visit->variable);
  g_clear_pointer (&visit->variable, g_free);
}

const char *
mr_language_get_entered (void)
{
  for (guint i = depth; i-- > 0;)
    if (visits[i].language != NULL)
      return visits[i].language->name;
  return NULL;
}
