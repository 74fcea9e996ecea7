#pragma once

#include "mr-match.h"

G_BEGIN_DECLS

/* The most rounds that a new match can be set to. */
#define MR_MAX_NEW_ROUNDS 999

/* Who is to play, before there is a match. The strings are borrowed. */
typedef struct
{
  guint n_seats;
  const char *names[MR_MAX_SEATS];  /* NULL or blank for the default name */
  const char *levels[MR_MAX_SEATS]; /* NULL for a person */
} MrLineup;

char *mr_lineup_dup_default_name (const MrLineup *self, guint seat);

/* Fails if the rules have no room for so many, or if two would have one name. */
MrMatch *
mr_lineup_new_match (const MrLineup *self, MrReferee *referee, guint64 seed, GError **error);

G_END_DECLS
