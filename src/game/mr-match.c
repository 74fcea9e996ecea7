/**
 * MrMatch:
 *
 * Seats, a seed and rounds, under one referee. With neither a number of rounds nor a target, it
 * goes on for as long as rounds are started.
 */

#include "config.h"

#include "mr-match.h"

#include "mr-error.h"
#include "mr-random.h"

#include <glib/gi18n-lib.h>

struct _MrMatch
{
  GObject parent_instance;

  MrReferee *referee;
  guint64 seed;
  guint n_seats;
  char *names[MR_MAX_SEATS];
  char *levels[MR_MAX_SEATS];
  guint agreed_rounds;
  guint target;
  gboolean hints_allowed;

  GPtrArray *rounds;
  MrStandings *standings;
  gboolean undecided; /* a plugin failed when it was last asked */
};

G_DEFINE_FINAL_TYPE (MrMatch, mr_match, G_TYPE_OBJECT)

enum
{
  PROP_AGREED_ROUNDS = 1,
  PROP_TARGET,
  PROP_HINTS_ALLOWED,
  PROP_ROUND,
  PROP_OVER,
  N_PROPS
};

enum
{
  ROUND_STARTED,
  MOVED,
  ROUND_ENDED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
mr_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MrMatch *self = MR_MATCH (object);

  switch (id)
    {
    case PROP_AGREED_ROUNDS:
      g_value_set_uint (value, self->agreed_rounds);
      break;
    case PROP_TARGET:
      g_value_set_uint (value, self->target);
      break;
    case PROP_HINTS_ALLOWED:
      g_value_set_boolean (value, self->hints_allowed);
      break;
    case PROP_ROUND:
      g_value_set_object (value, mr_match_get_current_round (self));
      break;
    case PROP_OVER:
      g_value_set_boolean (value, mr_match_is_over (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mr_match_finalize (GObject *object)
{
  MrMatch *self = MR_MATCH (object);

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      g_free (self->names[seat]);
      g_free (self->levels[seat]);
    }
  g_ptr_array_unref (self->rounds);
  g_clear_object (&self->referee);
  mr_standings_unref (self->standings);
  G_OBJECT_CLASS (mr_match_parent_class)->finalize (object);
}

static void
mr_match_class_init (MrMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mr_match_get_property;
  object_class->finalize = mr_match_finalize;

  properties[PROP_AGREED_ROUNDS] =
      g_param_spec_uint ("agreed-rounds", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_TARGET] = g_param_spec_uint ("target", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_HINTS_ALLOWED] = g_param_spec_boolean ("hints-allowed", NULL, NULL, TRUE, flags);
  properties[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, MR_TYPE_ROUND, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ROUND_STARTED] = g_signal_new ("round-started", MR_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, MR_TYPE_ROUND);
  signals[MOVED] = g_signal_new ("moved", MR_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, MR_TYPE_ROUND, G_TYPE_UINT);
  signals[ROUND_ENDED] = g_signal_new ("round-ended", MR_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, MR_TYPE_ROUND);
}

static void
mr_match_init (MrMatch *self)
{
  self->hints_allowed = TRUE;
  self->rounds = g_ptr_array_new_with_free_func (g_object_unref);
  self->standings = mr_standings_new (0, 0, 0);
}

/**
 * mr_match_new:
 * @referee: the rules that it keeps to the end
 * @seed: what its deals come from
 *
 * Returns: (transfer full): a match with no seats yet
 */
MrMatch *
mr_match_new (MrReferee *referee, guint64 seed)
{
  g_return_val_if_fail (MR_IS_REFEREE (referee), NULL);

  MrMatch *self = g_object_new (MR_TYPE_MATCH, NULL);

  self->referee = g_object_ref (referee);
  self->seed = seed;
  return self;
}

/**
 * mr_match_get_referee:
 * @self: a match
 *
 * Returns: (transfer none): its referee
 */
MrReferee *
mr_match_get_referee (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);

  return self->referee;
}

/**
 * mr_match_get_seed:
 * @self: a match
 *
 * Returns: what its deals come from
 */
guint64
mr_match_get_seed (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), 0);

  return self->seed;
}

static void
reset_standings (MrMatch *self)
{
  mr_standings_unref (self->standings);
  self->standings = mr_standings_new (self->n_seats, self->agreed_rounds, self->target);
}

/**
 * mr_match_add_seat:
 * @self: a match that has not begun
 * @name: the player's name
 * @level: (nullable): the computer's level, or %NULL for a person
 * @error: return location for an error
 *
 * Returns: whether the rules have room for another player
 */
gboolean
mr_match_add_seat (MrMatch *self, const char *name, const char *level, GError **error)
{
  g_return_val_if_fail (MR_IS_MATCH (self), FALSE);
  g_return_val_if_fail (name != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);
  g_return_val_if_fail (self->rounds->len == 0, FALSE);

  if (self->n_seats >= MR_MIN_SEATS
      && !mr_setup_check_seats (mr_referee_get_setup (self->referee), self->n_seats + 1, error))
    return FALSE;
  self->names[self->n_seats] = g_utf8_make_valid (name, -1);
  self->levels[self->n_seats++] = g_strdup (level);
  reset_standings (self);
  return TRUE;
}

/**
 * mr_match_rename_seat:
 * @self: a match
 * @seat: a seat, from 0
 * @name: the name of whoever has the seat from now on
 *
 * Renames a seat, at any time.
 *
 * Since: 1.1
 */
void
mr_match_rename_seat (MrMatch *self, guint seat, const char *name)
{
  g_return_if_fail (MR_IS_MATCH (self));
  g_return_if_fail (name != NULL);
  g_return_if_fail (seat < self->n_seats);

  G_GNUC_UNUSED g_autofree char *old = self->names[seat];

  self->names[seat] = g_utf8_make_valid (name, -1);
}

/**
 * mr_match_set_length:
 * @self: a match that has not begun
 * @agreed_rounds: how many rounds it runs for, or 0
 * @target: the total that ends it, or 0
 *
 * Says when the match ends.
 */
void
mr_match_set_length (MrMatch *self, guint agreed_rounds, guint target)
{
  g_return_if_fail (MR_IS_MATCH (self));
  g_return_if_fail (self->rounds->len == 0);

  self->agreed_rounds = agreed_rounds;
  self->target = target;
  reset_standings (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AGREED_ROUNDS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TARGET]);
}

/**
 * mr_match_set_hints_allowed:
 * @self: a match
 * @allowed: whether people may ask for hints
 *
 * Sets what mr_match_get_hints_allowed() returns.
 */
void
mr_match_set_hints_allowed (MrMatch *self, gboolean allowed)
{
  g_return_if_fail (MR_IS_MATCH (self));

  self->hints_allowed = allowed != FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINTS_ALLOWED]);
}

/**
 * mr_match_get_n_seats:
 * @self: a match
 *
 * Returns: how many play
 */
guint
mr_match_get_n_seats (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), 0);

  return self->n_seats;
}

/**
 * mr_match_get_seat_name:
 * @self: a match
 * @seat: a seat, from 0
 *
 * Returns: the player's name
 */
const char *
mr_match_get_seat_name (MrMatch *self, guint seat)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);
  g_return_val_if_fail (seat < self->n_seats, NULL);

  return self->names[seat];
}

/**
 * mr_match_get_seat_level:
 * @self: a match
 * @seat: a seat
 *
 * Returns: (nullable): the computer's level, or %NULL for a person
 */
const char *
mr_match_get_seat_level (MrMatch *self, guint seat)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);
  g_return_val_if_fail (seat < self->n_seats, NULL);

  return self->levels[seat];
}

/**
 * mr_match_get_agreed_rounds:
 * @self: a match
 *
 * Returns: how many rounds it runs for, or 0
 */
guint
mr_match_get_agreed_rounds (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), 0);

  return self->agreed_rounds;
}

/**
 * mr_match_get_target:
 * @self: a match
 *
 * Returns: the total that ends it, or 0
 */
guint
mr_match_get_target (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), 0);

  return self->target;
}

/**
 * mr_match_get_hints_allowed:
 * @self: a match
 *
 * Returns: whether people may ask for hints
 */
gboolean
mr_match_get_hints_allowed (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), FALSE);

  return self->hints_allowed;
}

static void
on_moved (MrMatch *self, guint index, MrRound *round)
{
  g_signal_emit (self, signals[MOVED], 0, round, index);
}

static gboolean
decide (MrMatch *self, GError **error)
{
  self->undecided = !mr_referee_decide_match (self->referee, self->standings, error);
  if (mr_match_is_over (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);
  return !self->undecided;
}

static void
on_round_ended (MrMatch *self, MrRound *round)
{
  mr_standings_add_result (self->standings, mr_round_get_result (round));
  decide (self, NULL);
  g_signal_emit (self, signals[ROUND_ENDED], 0, round);
}

/* Of winners who shared a round, the first in its turn order starts the next. */
static void
choose_starter (MrRound *last, MrStarter rule, MrDeal *deal)
{
  guint starter = mr_round_get_deal (last)->starter;

  if (rule == MR_STARTER_ROTATION)
    starter++;
  else
    for (guint i = 0;
         i < deal->n_seats && !mr_round_get_result (last)->won[starter % deal->n_seats]; i++)
      starter++;
  deal->starter = starter % deal->n_seats;
  deal->start_draws = (MrTable){ 0 };
}

static gboolean
deal_next_round (MrMatch *self, MrDeal *deal, GError **error)
{
  const MrSetup *setup = mr_referee_get_setup (self->referee);
  MrRound *last = mr_match_get_current_round (self);

  if (!mr_match_check_decided (self, error))
    return FALSE;
  if (mr_match_is_over (self))
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH, _ ("The match is already over."));
      return FALSE;
    }
  if (!mr_deal_init_by_seat (deal, self->referee, self->n_seats,
                             mr_seed_derive (self->seed, self->rounds->len), error))
    return FALSE;
  if (last != NULL && mr_setup_get_starter (setup) != MR_STARTER_DRAW)
    choose_starter (last, mr_setup_get_starter (setup), deal);
  return TRUE;
}

/**
 * mr_match_start_round:
 * @self: a match whose last round, if any, has ended
 * @deal: (nullable): a given deal, which is taken even after the match is over, as a record may
 *   need; %NULL for the next deal of the match's seed
 * @error: return location for an error
 *
 * Returns: (transfer none): the new round, or %NULL
 */
MrRound *
mr_match_start_round (MrMatch *self, const MrDeal *deal, GError **error)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  MrRound *last = mr_match_get_current_round (self);
  MrDeal fresh;

  if (last != NULL && mr_round_get_result (last) == NULL)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH, _ ("The last round has not ended."));
      return NULL;
    }
  if (deal != NULL && deal->n_seats != self->n_seats)
    {
      g_set_error_literal (error, MR_ERROR, MR_ERROR_MATCH,
                           _ ("The deal is for another number of players."));
      return NULL;
    }
  if (deal != NULL ? !mr_deal_check (deal, mr_referee_get_setup (self->referee), error)
                   : !deal_next_round (self, &fresh, error))
    return NULL;

  MrRound *round = mr_round_new (self->referee, deal != NULL ? deal : &fresh);

  self->undecided = FALSE;
  mr_standings_set_over (self->standings, FALSE);
  g_ptr_array_add (self->rounds, round);
  g_signal_connect_object (round, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (round, "ended", G_CALLBACK (on_round_ended), self, G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROUND]);
  g_signal_emit (self, signals[ROUND_STARTED], 0, round);
  return round;
}

/**
 * mr_match_get_n_rounds:
 * @self: a match
 *
 * Returns: how many rounds have been started
 */
guint
mr_match_get_n_rounds (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), 0);

  return self->rounds->len;
}

/**
 * mr_match_get_round:
 * @self: a match
 * @index: which round, from 0
 *
 * Returns: (transfer none) (nullable): that round
 */
MrRound *
mr_match_get_round (MrMatch *self, guint index)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);

  return index < self->rounds->len ? g_ptr_array_index (self->rounds, index) : NULL;
}

/**
 * mr_match_get_current_round:
 * @self: a match
 *
 * Returns: (transfer none) (nullable): the latest round, ended or not
 */
MrRound *
mr_match_get_current_round (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);

  return mr_match_get_round (self, self->rounds->len - 1);
}

/**
 * mr_match_get_standings:
 * @self: a match
 *
 * Returns: (transfer none): the totals of the rounds that have ended, and who leads
 */
MrStandings *
mr_match_get_standings (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), NULL);

  return self->standings;
}

/**
 * mr_match_is_over:
 * @self: a match
 *
 * Returns: whether the rules have ended it
 */
gboolean
mr_match_is_over (MrMatch *self)
{
  g_return_val_if_fail (MR_IS_MATCH (self), FALSE);

  return mr_standings_get_over (self->standings);
}

/**
 * mr_match_check_decided:
 * @self: a match
 * @error: return location for a plugin's failure
 *
 * If a plugin failed to decide the match, this asks it again.
 *
 * Returns: whether the plugins could say, after the last round, if the match is over. If not, the
 *   round's scores stand but no further round is dealt
 */
gboolean
mr_match_check_decided (MrMatch *self, GError **error)
{
  g_return_val_if_fail (MR_IS_MATCH (self), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return !self->undecided || decide (self, error);
}
