/* Trust goes with a plugin's folder, so another plugin does not gain it by taking the same id. */

#include "config.h"

#include "mr-plugin-trust.h"

#include "mr-error.h"
#include "mr-navigator.h"
#include "mr-plugin-host.h"
#include "mr-text.h"

#include <glib/gi18n.h>

#define TRUSTED_KEY "trusted-plugins"

typedef struct
{
  MrPlugin *plugin;
  MrTrustFunc answered;
  gpointer data;
  GDestroyNotify destroy;
} Question;

static char *
dup_token (MrPlugin *plugin)
{
  return g_filename_display_name (mr_plugin_get_folder (plugin));
}

static void
remember (MrPlugin *plugin, gboolean trusted)
{
  g_auto (GStrv) before = g_settings_get_strv (mr_get_settings (), TRUSTED_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *token = dup_token (plugin);
  g_auto (GStrv) after = NULL;

  for (guint i = 0; before[i] != NULL; i++)
    if (!g_str_equal (before[i], token))
      g_strv_builder_add (builder, before[i]);
  if (trusted)
    g_strv_builder_add (builder, token);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (mr_get_settings (), TRUSTED_KEY, (const char *const *) after);
}

gboolean
mr_plugin_trust_is_granted (MrPlugin *plugin)
{
  g_auto (GStrv) trusted = g_settings_get_strv (mr_get_settings (), TRUSTED_KEY);
  g_autofree char *token = dup_token (plugin);

  return g_strv_contains ((const char *const *) trusted, token);
}

gboolean
mr_plugin_trust_grant (MrPlugin *plugin, GError **error)
{
  if (!mr_plugin_load (plugin, error))
    return FALSE;
  remember (plugin, TRUE);
  return TRUE;
}

void
mr_plugin_trust_revoke (MrPlugin *plugin)
{
  remember (plugin, FALSE);
}

void
mr_plugin_trust_restore (void)
{
  GPtrArray *plugins = mr_plugin_host_get_plugins (mr_plugin_host_get_default ());

  /* One that fails keeps its reason, which the editor shows. */
  for (guint i = 0; i < plugins->len; i++)
    if (mr_plugin_trust_is_granted (plugins->pdata[i]))
      mr_plugin_load (plugins->pdata[i], NULL);
}

static void
question_free (gpointer data)
{
  Question *question = data;

  if (question->destroy != NULL)
    question->destroy (question->data);
  g_free (question);
}

static void
on_answered (GtkWidget *parent, gboolean accepted, gpointer user_data)
{
  Question *question = user_data;

  /* If it fails to load, the caller's next try says why. */
  if (accepted)
    mr_plugin_trust_grant (question->plugin, NULL);
  question->answered (parent, accepted, question->data);
}

static void
ask (GtkWidget *parent, Question *question)
{
  g_autofree char *excerpt = mr_excerpt (mr_plugin_get_name (question->plugin), -1);
  g_autofree char *name = mr_isolate (excerpt);
  g_autofree char *token = dup_token (question->plugin);
  g_autofree char *folder = mr_isolate (token);
  g_autofree char *body = g_strdup_printf (
      /* Translators: %1$s is a plugin's name, and %2$s its folder. */
      _ ("These rules need “%1$s”, from %2$s. A plugin is a program and can do anything that you can, so load it only if you trust its author."),
      name, folder);
  /* Marked as destructive so that a stray Enter does not run it. */
  MrQuestion wording = {
    .heading = _ ("Load This Plugin?"), .body = body, .accept = _ ("_Load"), .destructive = TRUE
  };

  mr_dialog_ask (parent, &wording, on_answered, question, question_free);
}

gboolean
mr_plugin_trust_ask (GtkWidget *parent,
                     const GError *error,
                     MrTrustFunc answered,
                     gpointer data,
                     GDestroyNotify destroy)
{
  Question *question = g_new (Question, 1);

  *question = (Question){ NULL, answered, data, destroy };
  if (g_error_matches (error, MR_ERROR, MR_ERROR_PLUGIN_UNTRUSTED))
    question->plugin = mr_plugin_host_take_wanted (mr_plugin_host_get_default ());
  if (question->plugin == NULL)
    {
      question_free (question);
      return FALSE;
    }
  ask (parent, question);
  return TRUE;
}
