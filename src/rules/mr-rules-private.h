#pragma once

#include "mr-rules.h"

/* `line` is where a rules file said it, or 0. */
typedef struct
{
  char *key;
  GVariant *value;
  guint line;
} MrRulesValue;

typedef struct
{
  char *id;
  GArray *values;
  guint line;
} MrRulesEntry;

struct _MrRules
{
  char *name;
  char *description;
  char *file_name;
  GArray *entries;
};

/* More than any real rules hold; it keeps look-ups in a hostile file from going quadratic. */
#define MR_RULES_MAX_ITEMS 256

/* Between a key and the number of the seat that its value is for. */
#define MR_SEAT_MARK '@'

/* Whether @seat has a value of its own for that plugin, or with NULL for any. */
G_GNUC_INTERNAL gboolean mr_rules_differ_for_seat (const MrRules *self,
                                                   const char *plugin_id,
                                                   guint seat);
G_GNUC_INTERNAL MrRulesEntry *mr_rules_find_entry (const MrRules *self, const char *plugin_id);
G_GNUC_INTERNAL MrRulesValue *mr_rules_find_value (const MrRulesEntry *entry, const char *key);
G_GNUC_INTERNAL gboolean mr_rules_check_size (const MrRules *self, GError **error);
/* A value as a file or a command line would give it. */
G_GNUC_INTERNAL char *mr_rules_value_to_text (GVariant *value);
/* Puts the file and line, where known, before @error's message. */
G_GNUC_INTERNAL void mr_rules_locate_error (const MrRules *self, guint line, GError **error);
