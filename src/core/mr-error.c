#include "mr-error.h"

/**
 * mr_error_quark:
 *
 * Returns: the domain of [error@Meldrack.Error]
 */
/* The macro quotes its first argument, which the formatter would space out as a subtraction. */
/* clang-format off */
G_DEFINE_QUARK (mr-error-quark, mr_error)
/* clang-format on */
