/* The numbers that make one way of playing differ from another. Zeroed, a style lays the best play
 * on every turn. */

#pragma once

#include "mr-level.h"

G_BEGIN_DECLS

#define MR_NO_LIMIT G_MAXUINT8

/* What catches a player's eye. */
typedef enum
{
  MR_FANCY_NOTHING,
  MR_FANCY_GROUPS, /* never overlooks a tile that has a mate in a group, and breaks no group up */
  MR_FANCY_RUNS,   /* the same for runs */
  MR_FANCY_JOKERS, /* studies the sets that hold a joker first */
} MrFancy;

typedef enum
{
  MR_JOKERS_SPENT,
  MR_JOKERS_KEPT,        /* but spent on opening, on going out, and once the pool is empty */
  MR_JOKERS_KEPT_LONGER, /* and for a while, not spent on opening either */
} MrJokerHabit;

/* Which playable tiles stay on the rack in a turn that lays some. */
typedef enum
{
  MR_SPARES_NONE,
  MR_SPARES_ANY,
  MR_SPARES_LOW,     /* those that cost least if it is caught */
  MR_SPARES_HELPFUL, /* those that would help a rival most */
} MrSpares;

typedef struct
{
  /* What it sees. */
  guint depth;     /* how many more sets it studies at a glance; 0 if it sees every play */
  guint glances;   /* in a turn */
  guint overlooks; /* the percentage of its tiles that it forgets in a turn */
  MrFancy fancy;

  /* What it keeps back. */
  MrJokerHabit jokers;
  guint reserve;  /* with fewer tiles than this, it would rather draw than play */
  guint patience; /* but not for more turns running than this */
  guint portion;  /* how many tiles it lays from a full reserve */
  MrSpares spares;
  guint holds_from; /* it keeps no reserve until it has opened and the table has this many tiles */

  /* How it answers its rivals. */
  gboolean sheds;   /* lays every point that it can when one is about to go out */
  gboolean wary;    /* plays as the collector does while one is hoarding */
  gboolean matches; /* keeps the largest reserve that is no hoard, once they keep large ones */
} MrStyle;

const MrStyle *mr_level_get_style (MrLevel level);

G_END_DECLS
