#include "mr-rule-module.h"

#include "mr-peas-bridge-private.h"
#include "mr-plugin-private.h"

/**
 * mr_module_register_rule: (skip)
 * @module: the module that `peas_register_types()` was given
 * @type: its type that implements #MrRule
 *
 * Tells the game which type is the plugin.
 */
void
mr_module_register_rule (GTypeModule *module, GType type)
{
  g_return_if_fail (module != NULL);

  mr_peas_register (module, type);
}

static void
get_setting (GObject *object, guint offset, GValue *value, GParamSpec *pspec)
{
  int field = G_STRUCT_MEMBER (int, object, offset);

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, field);
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, field);
  else
    g_value_set_int (value, field);
}

static void
set_setting (GObject *object, guint offset, const GValue *value, GParamSpec *pspec)
{
  int *field = G_STRUCT_MEMBER_P (object, offset);

  if (G_VALUE_HOLDS_BOOLEAN (value))
    *field = g_value_get_boolean (value);
  else if (G_VALUE_HOLDS_ENUM (value))
    *field = g_value_get_enum (value);
  else
    *field = g_value_get_int (value);
}

/**
 * mr_class_add_setting: (skip)
 * @klass: a plugin's class, which has no property functions of its own
 * @offset: the G_STRUCT_OFFSET() of the field that holds the setting
 * @pspec: (transfer floating): an int, boolean or enum property
 *
 * Installs a property that lives in a field of the plugin's struct.
 */
void
mr_class_add_setting (GObjectClass *klass, gsize offset, GParamSpec *pspec)
{
  g_return_if_fail (klass != NULL);
  g_return_if_fail (pspec != NULL);
  g_return_if_fail (G_IS_PARAM_SPEC_INT (pspec) || G_IS_PARAM_SPEC_BOOLEAN (pspec)
                    || G_IS_PARAM_SPEC_ENUM (pspec));

  klass->get_property = get_setting;
  klass->set_property = set_setting;
  g_object_class_install_property (klass, offset, pspec);
}

/**
 * mr_class_add_choice: (skip)
 * @klass: a plugin's class, which has no property functions of its own
 * @offset: the G_STRUCT_OFFSET() of the int that holds the setting
 * @key: the setting's name in rules files
 * @title: its title, marked with N_()
 * @choices: a static array of each value, its title and its name in files, the default first,
 *   ending in zeros
 *
 * Installs an enum property without the need to define its type.
 */
void
mr_class_add_choice (GObjectClass *klass,
                     gsize offset,
                     const char *key,
                     const char *title,
                     const GEnumValue *choices)
{
  g_return_if_fail (klass != NULL);
  g_return_if_fail (key != NULL);
  g_return_if_fail (title != NULL);
  g_return_if_fail (choices != NULL);

  g_autofree char *type_name = g_strconcat (G_OBJECT_CLASS_NAME (klass), "-", key, NULL);
  GType type = g_enum_register_static (type_name, choices);

  mr_class_add_setting (
      klass, offset, g_param_spec_enum (key, title, NULL, type, choices->value, G_PARAM_READWRITE));
}

/**
 * mr_class_add_limit: (skip)
 * @klass: a plugin's class, which has no property functions of its own
 * @offset: the G_STRUCT_OFFSET() of the int that holds the setting
 * @pspec: (transfer floating): an int property whose minimum is 0
 * @lowest: the lowest value apart from 0
 *
 * As mr_class_add_setting(), for a number that is either 0, for none, or at least @lowest.
 *
 * Since: 1.1
 */
void
mr_class_add_limit (GObjectClass *klass, gsize offset, GParamSpec *pspec, int lowest)
{
  g_return_if_fail (klass != NULL);
  g_return_if_fail (pspec != NULL);
  g_return_if_fail (G_IS_PARAM_SPEC_INT (pspec) && G_PARAM_SPEC_INT (pspec)->minimum == 0);
  g_return_if_fail (lowest > 0 && lowest <= G_PARAM_SPEC_INT (pspec)->maximum);

  g_param_spec_set_qdata (pspec, mr_setting_lowest_quark (), GINT_TO_POINTER (lowest));
  mr_class_add_setting (klass, offset, pspec);
}
