#include "mr-rules-title.h"

#include "mr-plugin-host.h"
#include "mr-rules-io.h"

char *
mr_rules_dup_preset_name (const MrRules *rules)
{
  g_auto (GStrv) ids = mr_rules_dup_preset_ids ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MrRules) preset = mr_rules_new_preset (ids[i]);
      g_autoptr (MrRules) resolved = preset != NULL ? mr_rules_resolve (preset, NULL) : NULL;

      if (resolved != NULL && mr_rules_equal (resolved, rules))
        return g_strdup (mr_rules_get_name (preset));
    }
  return NULL;
}

char *
mr_rules_dup_title (const MrRules *rules)
{
  const char *own = mr_rules_get_name (rules);
  char *name = own != NULL && *own != '\0' ? g_strdup (own) : mr_rules_dup_preset_name (rules);

  if (name != NULL)
    return name;

  g_auto (GStrv) ids = mr_rules_dup_plugin_ids (rules);
  GString *title = g_string_new (NULL);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      MrPlugin *plugin = mr_plugin_host_find (mr_plugin_host_get_default (), ids[i]);

      g_string_append (title, i > 0 ? " · " : "");
      g_string_append (title, plugin != NULL ? mr_plugin_get_name (plugin) : ids[i]);
    }
  return g_string_free (title, FALSE);
}
