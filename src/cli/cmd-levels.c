#include "config.h"

#include "cli.h"
#include "mr-level.h"

#include <glib/gi18n.h>

static void
print_json (void)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_array (builder);
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    {
      json_builder_begin_object (builder);
      json_builder_add_string_value (json_builder_set_member_name (builder, "id"),
                                     mr_level_get_name (rung));
      json_builder_add_string_value (json_builder_set_member_name (builder, "name"),
                                     mr_level_get_full_name (rung));
      json_builder_add_int_value (json_builder_set_member_name (builder, "rating"),
                                  mr_level_get_rating (rung));
      json_builder_add_string_value (json_builder_set_member_name (builder, "description"),
                                     mr_level_get_description (rung));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  cli_print_json (builder);
}

static void
print_text (void)
{
  for (MrLevel rung = 0; rung < MR_N_RUNGS; rung++)
    g_print ("%-9s %4d  %s\n%16s%s\n", mr_level_get_name (rung), mr_level_get_rating (rung),
             mr_level_get_full_name (rung), "", mr_level_get_description (rung));
}

static CliExit
run (const CliOptions *options, GError **error)
{
  if (options->json)
    print_json ();
  else
    print_text ();
  return CLI_EXIT_OK;
}

const CliCommand cli_levels = {
  .name = "levels",
  .summary = N_ ("List the computer opponents, weakest first"),
  .run = run,
};
