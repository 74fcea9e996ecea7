#pragma once

#include "mr-host.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* What the command line asks for. At most one of @host, @position, @file and @invitation is set. */
typedef struct
{
  MrReferee *referee; /* NULL if it names no rules and needs none */
  MrHost *host;
  MrPosition *position;
  GFile *file;
  const char *invitation; /* these two belong to the options */
  const char *name;
} MrLaunch;

void mr_launch_add_options (GApplication *application);

/* Rewrites relative file names, since the options may be sent to a game that is already running. */
void mr_launch_anchor_files (GVariantDict *options);

gboolean mr_launch_parse (MrLaunch *self, GVariantDict *options, GError **error);
void mr_launch_clear (MrLaunch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MrLaunch, mr_launch_clear)

G_END_DECLS
