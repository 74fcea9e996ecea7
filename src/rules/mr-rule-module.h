/* For plugins in C: with these, one source builds for libpeas 1 and 2, and includes neither. */

#pragma once

#include "mr-rule.h"

#include <gmodule.h>

G_BEGIN_DECLS

/**
 * MR_DEFINE_RULE:
 * @TypeName: the plugin's struct, which starts with a #GObject
 * @type_name: the prefix of its functions
 *
 * Defines a plugin's type and its module's entry point. The plugin then writes
 * `type_name_rule_init (MrRuleInterface *)`, to set its hooks, and
 * `type_name_class_init (GObjectClass *)`, to add its settings.
 */
#define MR_DEFINE_RULE(TypeName, type_name)                                                        \
  typedef GObjectClass TypeName##Class;                                                            \
  GType type_name##_get_type (void);                                                               \
  static void type_name##_rule_init (MrRuleInterface *iface);                                      \
  G_DEFINE_DYNAMIC_TYPE_EXTENDED (                                                                 \
      TypeName, type_name, G_TYPE_OBJECT, 0,                                                       \
      G_IMPLEMENT_INTERFACE_DYNAMIC (MR_TYPE_RULE, type_name##_rule_init))                         \
  static void type_name##_init (TypeName *self G_GNUC_UNUSED) {}                                   \
  static void type_name##_class_finalize (TypeName##Class *klass G_GNUC_UNUSED) {}                 \
  G_MODULE_EXPORT void peas_register_types (GTypeModule *module);                                  \
  void peas_register_types (GTypeModule *module)                                                   \
  {                                                                                                \
    type_name##_register_type (module);                                                            \
    mr_module_register_rule (module, type_name##_get_type ());                                     \
  }

MR_AVAILABLE_IN_1_0
void mr_module_register_rule (GTypeModule *module, GType type);
MR_AVAILABLE_IN_1_0
void mr_class_add_setting (GObjectClass *klass, gsize offset, GParamSpec *pspec);
MR_AVAILABLE_IN_1_0
void mr_class_add_choice (GObjectClass *klass,
                          gsize offset,
                          const char *key,
                          const char *title,
                          const GEnumValue *choices);

MR_AVAILABLE_IN_1_1
void mr_class_add_limit (GObjectClass *klass, gsize offset, GParamSpec *pspec, int lowest);

G_END_DECLS
