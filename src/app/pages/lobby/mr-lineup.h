#pragma once

#include "mr-host.h"
#include "mr-rating.h"
#include "mr-seat-choice.h"

G_BEGIN_DECLS

/* The most rounds that a new match can be set to. */
#define MR_MAX_NEW_ROUNDS 999

#define MR_TYPE_LINEUP (mr_lineup_get_type ())

/* Who is to play, before there is a match.
 * Signal: "changed", when any seat has, or the rating has been read. */
G_DECLARE_FINAL_TYPE (MrLineup, mr_lineup, MR, LINEUP, GObject)

MrLineup *mr_lineup_new (void);
/* The last match's players. While the setting "even-match" is on, the computers among them follow
 * the first person's rating. */
MrLineup *mr_lineup_recall (void);
void mr_lineup_remember (MrLineup *self);

/* Of MrSeatChoice. */
GListModel *mr_lineup_get_seats (MrLineup *self);
guint mr_lineup_get_n_seats (MrLineup *self);
MrSeatChoice *mr_lineup_get_seat (MrLineup *self, guint index);
MrSeatChoice *mr_lineup_add (MrLineup *self, const char *player);
void mr_lineup_remove (MrLineup *self, MrSeatChoice *seat);

gboolean mr_lineup_has_guests (MrLineup *self);
/* Whether there is a person, and a computer to match them. */
gboolean mr_lineup_can_be_even (MrLineup *self);
/* The name of the first person, whose rating counts, or NULL. */
char *mr_lineup_dup_first_name (MrLineup *self);
/* The first person's, or NULL while it is not known. */
const MrRating *mr_lineup_get_rating (MrLineup *self);

/* Fails if the rules have no room for so many, or if two would have one name. */
MrMatch *mr_lineup_new_match (MrLineup *self, MrReferee *referee, guint64 seed, GError **error);
/* The same, with a new seed, and the length and the hints that the settings hold. */
MrMatch *mr_lineup_new_usual_match (MrLineup *self, const MrRules *rules, GError **error);
/* A host in its lobby, for a match of this lineup. */
MrHost *mr_lineup_new_host (MrLineup *self, MrMatch *match);

/* The last match's rules, or the standard game's if those name a plugin that has since gone. */
MrRules *mr_rules_recall (void);

G_END_DECLS
