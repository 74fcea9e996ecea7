/* The referee's words for the player, beyond its rulings. Not installed. */

#pragma once

#include "mr-plugin.h"
#include "mr-referee.h"

G_BEGIN_DECLS

/* One plugin's rule, as it is set. */
typedef struct
{
  MrPlugin *plugin;
  char *title;
  char *text;
} MrRuleText;

/* The rules in force as MrRuleText, in chain order and in the language of the moment. */
GPtrArray *mr_referee_list_sentences (MrReferee *self, GError **error);

/* Refused if @table, an unfinished one, can never stand unless something is taken back. */
MrRuling *mr_referee_judge_move_so_far (MrReferee *self,
                                        const MrPosition *position,
                                        const MrTable *table,
                                        GError **error);

/* For a refused play: a sentence that names the one change to the shipped joker rules under which
 * it would stand, or NULL. */
char *
mr_referee_dup_allowing_setting (MrReferee *self, const MrPosition *position, const MrTable *after);

G_END_DECLS
