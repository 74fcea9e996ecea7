/* Marks what the installed library exports, and since which release. */

#pragma once

#include <glib.h>

#define MR_EXTERN __attribute__ ((visibility ("default"))) extern

#define MR_AVAILABLE_IN_1_0 MR_EXTERN
#define MR_AVAILABLE_IN_1_1 MR_EXTERN
