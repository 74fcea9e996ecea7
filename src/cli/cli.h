/* What the commands of meldrack-cli share. */

#pragma once

#include "meldrack.h"

typedef enum
{
  CLI_EXIT_OK = 0,
  CLI_EXIT_ILLEGAL = 1,
  CLI_EXIT_BAD_INPUT = 2,
} CliExit;

/* The options that every command takes, and what was left once options were parsed. */
typedef struct
{
  gboolean json;
  char *rules;
  char **with;
  char **arguments;
} CliOptions;

/* A command is `const CliCommand cli_NAME` in cmd-NAME.c, listed in main.c. */
typedef struct
{
  const char *name;
  const char *summary;         /* marked with N_() */
  const char *arguments;       /* marked with N_(); NULL if it takes none */
  const GOptionEntry *entries; /* its own options, or NULL */
  /* If it sets @error, the message goes to standard error. */
  CliExit (*run) (const CliOptions *options, GError **error);
} CliCommand;

extern const CliCommand cli_check, cli_solve, cli_score, cli_simulate, cli_replay, cli_puzzle,
    cli_score_sheet, cli_rules, cli_plugins, cli_levels, cli_serve;

/* The referee for --rules and --with. */
MrReferee *cli_new_referee (const CliOptions *options, GError **error);

/* Each prints one line of JSON. */
void cli_print_node (JsonNode *node);
void cli_print_object (JsonObject *object);
void cli_print_json (JsonBuilder *builder);

/* Sets @error to @message about the options, and returns FALSE. */
gboolean cli_refuse (GError **error, const char *message);
/* Fails if @option was not given, so that its @value is NULL. */
gboolean cli_require (const char *option, const char *value, GError **error);

/* From now on nothing is translated. */
void cli_stop_translating (void);
