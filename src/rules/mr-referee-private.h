#pragma once

#include "mr-catalogue.h"
#include "mr-hook-data-private.h"
#include "mr-plugin.h"

typedef struct
{
  MrPlugin *plugin;
  MrRule *rule;
} MrLink;

/* What the hooks that run once have settled for one lot of settings. Every copy, seat and turn with
 * those settings shares it, across threads. */
typedef struct
{
  MrSetup *setup;
  GArray *listed_sets;
  GHashTable *listers; /* from a listed set's GBytes to 1 + the place of the last link to list it */

  /* Only these change, under the lock of mr_referee_get_catalogue(). */
  MrCatalogue *catalogue;
  gboolean making_catalogue;
} MrSettled;

struct _MrReferee
{
  GObject parent_instance;

  MrRules **rules; /* a counted box */
  /* For no seat, and then for each. Seats without settings of their own share the first. */
  MrSettled *settled[1 + MR_MAX_SEATS];
  MrTurnFacts facts;
  gboolean stands_in; /* its one rule never changes, so every copy shares it */
  MrSetup *setup;     /* that of its own seat, borrowed */
  MrLink *chain;
  guint n_links;
  MrReferee *seats[MR_MAX_SEATS];
};

static inline MrSettled *
mr_referee_get_settled (const MrReferee *self)
{
  return self->settled[1 + self->facts.seat];
}

/* Whether a hook's answer counts. @inner is the failure of another hook that it asked. */
G_GNUC_INTERNAL gboolean mr_link_check (const MrLink *link,
                                        const char *hook,
                                        gboolean ran,
                                        gboolean nonsense,
                                        const GError *inner,
                                        GError **error);

/* A referee of one immutable @rule and a frozen @setup, for a guest who has none of the host's
 * plugins. NULL if the rule's `list_sets` fails. */
G_GNUC_INTERNAL MrReferee *mr_referee_new_stand_in (MrRule *rule, MrSetup *setup);

/* Whether the plays that the chain accepts are just those that follow from the set-up, the valid
 * sets, their values and the holds. */
G_GNUC_INTERNAL gboolean mr_referee_is_declared (MrReferee *self);
/* Whether the valid sets and their values follow from the set-up alone. */
G_GNUC_INTERNAL gboolean mr_referee_sets_follow_setup (MrReferee *self);

/* Whether @link, one of @self's, is the last to list @set. */
G_GNUC_INTERNAL gboolean mr_referee_link_lists (MrReferee *self,
                                                const MrLink *link,
                                                const MrTiles *set);
/* Fills in @holds for each set of @position's table. */
G_GNUC_INTERNAL gboolean mr_referee_hold_sets (MrReferee *self,
                                               const MrPosition *position,
                                               MrHold holds[MR_MAX_TILES],
                                               GError **error);
/* Refuses @ruling if @turn breaks a hold. */
G_GNUC_INTERNAL gboolean mr_referee_check_holds (MrReferee *self,
                                                 MrTurn *turn,
                                                 MrRuling *ruling,
                                                 GError **error);

typedef gboolean (*MrTurnHook) (MrRule *, MrTurn *, MrRuling *);

G_GNUC_INTERNAL gboolean mr_referee_run_hook (MrReferee *self,
                                              MrTurnHook hook,
                                              const char *hook_name,
                                              MrTurn *turn,
                                              MrRuling *ruling,
                                              GError **error);
