/* The insides of what hooks are handed, which only the referee may see.
 * `nonsense` records that a hook asked for something impossible, so that its ruling is void. */

#pragma once

#include "mr-turn-facts.h"

struct _MrRuling
{
  gboolean nonsense;
  char *code;
  char *message;
  guint opening_points;
  guint8 marks[MR_MAX_TILES];
};

struct _MrTurn
{
  MrReferee *referee; /* NULL once the ruling is made, in case a plugin keeps the turn */
  GError *error;      /* from a hook that one of the turn's own questions reached */
  MrSetup *setup;
  MrTurnFacts facts;
  MrAction action;
  MrPosition position;
  MrTable after;
  MrTiles played;
  int pool_size;
  guint n_table_jokers;
  guint8 jokers_before[MR_MAX_JOKERS];
  guint8 jokers_after[MR_MAX_JOKERS];
};

struct _MrTiming
{
  gboolean nonsense;
  int seconds;
  int bank;
  int penalty;
  gboolean legal_play_stands;
};

struct _MrDraw
{
  gboolean nonsense;
  guint tiles;
  gboolean again;
  gboolean then_play;
};

#define MR_MAX_LISTED_SETS 5000

struct _MrSetList
{
  gboolean nonsense;
  GArray *sets; /* of MrTiles, each sorted by colour */
};

struct _MrHolds
{
  gboolean nonsense;
  guint n_sets;
  MrHold holds[MR_MAX_TILES];
};

typedef struct
{
  char *topic;
  char *text;
  guint speaker;
} MrSentence;

struct _MrSentences
{
  GArray *items;
  guint speaker; /* the place in the chain of the plugin that is being asked */
};

struct _MrScoring
{
  MrReferee *referee;
  GError *error;
  gboolean nonsense;
  MrSetup *setup;
  guint starter;
  MrTiles racks[MR_MAX_SEATS];
  gboolean opened[MR_MAX_SEATS];
  MrTurn *last_turn;
  guint opened_in[MR_MAX_SEATS];
  MrResult result;
};

struct _MrStandings
{
  gboolean nonsense;
  guint n_seats;
  guint agreed_rounds;
  guint target;
  guint rounds_played;
  int totals[MR_MAX_SEATS];
  guint rounds_won[MR_MAX_SEATS];
  gboolean over;
  gboolean leads[MR_MAX_SEATS];
};

G_GNUC_INTERNAL GQuark mr_rule_failure_quark (void);
G_GNUC_INTERNAL MrSentences *mr_sentences_new (void);

G_GNUC_INTERNAL MrTurn *
mr_turn_new (MrReferee *referee, MrAction action, const MrPosition *position, const MrTable *after);
G_GNUC_INTERNAL gboolean mr_turn_pair_jokers (MrTurn *self, guint pairing);
/* Unrefs a turn whose ruling is made. */
G_GNUC_INTERNAL void mr_turn_close (MrTurn *self);

typedef MrTurn MrOpenTurn;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrOpenTurn, mr_turn_close)
