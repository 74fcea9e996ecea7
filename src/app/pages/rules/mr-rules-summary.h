#pragma once

#include "mr-house-rules.h"

G_BEGIN_DECLS

/* The rules in the plugins' own sentences, marking each that the standard game lacks. */
GtkWidget *mr_rules_summary_new (MrReferee *referee);

G_END_DECLS
