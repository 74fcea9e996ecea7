#include "mr-guest-page.h"

#include "guest-resources.h"
#include "mr-avatar.h"
#include "mr-guest-words.h"

#define FOLDER "/meldrack/guest/"
#define PORTRAITS "portrait/"

static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static const struct
{
  const char *ending;
  const char *type;
} types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

static GBytes *
load_file (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);

  return g_resource_lookup_data (mr_guest_get_resource (), path, 0, NULL);
}

static GBytes *
load_words (const char *languages)
{
  g_auto (GStrv) names = g_resource_enumerate_children (mr_guest_get_resource (), FOLDER, 0, NULL);
  g_autoptr (GString) scripts = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".js"))
      {
        g_autoptr (GBytes) script = load_file (names[i]);

        g_string_append (scripts, g_bytes_get_data (script, NULL));
      }
  return mr_guest_words_new (scripts->str, languages != NULL ? languages : "");
}

static gboolean
answer (MrExchange *exchange, const char *type, GBytes *taken, const char *caching)
{
  g_autoptr (GBytes) body = taken;
  const char *const headers[] = {
    "Content-Security-Policy",
    policy,
    "Referrer-Policy",
    "no-referrer",
    "Cache-Control",
    caching,
    NULL,
  };

  if (body != NULL)
    mr_exchange_answer (exchange, 200, type, body, headers);
  return body != NULL;
}

gboolean
mr_guest_page_answer (MrExchange *exchange)
{
  const char *path = mr_exchange_get_path (exchange);
  const char *name = g_str_equal (path, "/") ? "index.html" : path + (*path == '/');

  if (g_str_equal (name, "words"))
    return answer (exchange, "application/json",
                   load_words (mr_exchange_get_query (exchange, "language")), "no-store");
  if (g_str_has_prefix (name, PORTRAITS))
    return answer (exchange, "image/svg+xml", mr_portrait_load_svg (name + strlen (PORTRAITS)),
                   "max-age=3600");

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i].ending))
      return answer (exchange, types[i].type, load_file (name), "no-cache");
  return FALSE;
}
