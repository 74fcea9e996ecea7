/* A table on loopback, and callers who speak the protocol by hand. */

#pragma once

#include "mr-client.h"
#include "mr-json.h"
#include "mr-server.h"
#include "table-support.h"

typedef struct
{
  MrHost *host;
  MrServer *server;
  char *url;
  char *code;
} Table;

/* Every person's seat is a guest's, and the match starts when they are taken. @folder, unless it is
 * NULL, keeps the table for the next one to go on with. */
Table *table_new (MrMatch *match, GFile *folder);
void table_free (Table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* @members is what stands between the body's braces, with ' for "; or NULL for a GET. */
void begin_call (MrClient *client, const char *route, const char *members, GAsyncResult **result);
MrResponse *end_call (GAsyncResult **result);
MrResponse *call (MrClient *client, const char *route, const char *members);
guint call_for_status (MrClient *client, const char *route, const char *members);
/* The object of a 200. */
JsonObject *call_for_object (MrClient *client, const char *route, const char *members);

/* @more is NULL or further members of the request. */
MrClient *join_table (Table *table, const char *name, const char *more);
