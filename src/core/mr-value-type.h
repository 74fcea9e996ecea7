#pragma once

#include <glib-object.h>

/* Boxes a struct that owns no memory, so that it can be a property or cross to Python. */
#define MR_DEFINE_VALUE_TYPE(TypeName, type_name)                                                  \
  TypeName *type_name##_copy (const TypeName *self)                                                \
  {                                                                                                \
    g_return_val_if_fail (self != NULL, NULL);                                                     \
    return g_memdup2 (self, sizeof *self);                                                         \
  }                                                                                                \
  void type_name##_free (TypeName *self) { g_free (self); }                                        \
  G_DEFINE_BOXED_TYPE (TypeName, type_name, type_name##_copy, type_name##_free)
