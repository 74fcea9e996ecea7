/* A table joker is the tile that it stands for, until that tile frees it. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <meldrack.h>

typedef struct
{
  GObject parent_instance;

  int group_joker;
  int replacement;
  int freed_joker;
  int joker_set;
} MrJokerExactRule;

MR_DEFINE_RULE (MrJokerExactRule, joker_exact)

enum
{
  DECLARED_COLOR,
  EITHER_COLOR,
  BOTH_COLORS,
};

enum
{
  NEW_SET,
  ANY_SET,
};

/* A table joker that needs its tile. */
typedef struct
{
  guint index_after;
  MrTile face;
  MrTile other_face; /* in a group of three, the other missing colour; else MR_TILE_NONE */
} Claim;

static gboolean
set_up (MrRule *rule, MrSetup *setup)
{
  const MrJokerExactRule *self = (MrJokerExactRule *) rule;

  mr_setup_set_replacement (setup, self->replacement);
  mr_setup_set_group_joker_is_either (setup, self->group_joker == EITHER_COLOR);
  mr_setup_set_freed_joker_needs_new_set (setup, self->freed_joker == NEW_SET);
  mr_setup_set_group_joker_needs_both (setup, self->group_joker == BOTH_COLORS);
  mr_setup_set_joker_set (setup, self->joker_set);
  return TRUE;
}

static MrTile
find_missing_color (const MrTiles *group)
{
  for (MrColor color = 0; color < MR_N_COLORS; color++)
    {
      MrTiles tile = { 1, { mr_tile_new (color, mr_tile_get_number (group->tiles[0])) } };

      if (!mr_set_holds (group, &tile))
        return tile.tiles[0];
    }
  return MR_TILE_NONE;
}

static void
get_set_round (const MrTable *table, guint tile_index, MrTiles *set)
{
  mr_table_get_set (table, mr_table_get_set_of (table, tile_index), set);
}

static Claim
make_claim (MrTurn *turn, guint joker)
{
  guint index = mr_turn_get_joker_before (turn, joker);
  Claim claim = { mr_turn_get_joker_after (turn, joker),
                  mr_tile_get_face (mr_turn_get_before (turn)->all.tiles[index]), MR_TILE_NONE };
  MrTiles old_set;

  get_set_round (mr_turn_get_before (turn), index, &old_set);
  if (old_set.len == 3 && mr_set_is_group (&old_set))
    claim.other_face = find_missing_color (&old_set);
  return claim;
}

static gboolean
is_retrieved (MrTurn *turn, const Claim *claim)
{
  MrTile new_face = mr_tile_get_face (mr_turn_get_after (turn)->all.tiles[claim->index_after]);
  MrTiles new_set;

  if (claim->face == new_face || claim->face == MR_TILE_NONE)
    return FALSE;

  get_set_round (mr_turn_get_after (turn), claim->index_after, &new_set);
  /* In a completed group the joker simply takes whichever colour is left. */
  return claim->other_face == MR_TILE_NONE || new_set.len != 4 || !mr_set_is_group (&new_set)
         || mr_tile_get_number (claim->face) != mr_tile_get_number (new_face);
}

static gboolean
breaks_lock (const MrJokerExactRule *self, MrTurn *turn, guint joker)
{
  MrTiles old_set;
  MrTiles new_set;

  if (self->joker_set == MR_HOLD_NONE)
    return FALSE;
  get_set_round (mr_turn_get_before (turn), mr_turn_get_joker_before (turn, joker), &old_set);
  get_set_round (mr_turn_get_after (turn), mr_turn_get_joker_after (turn, joker), &new_set);
  return !mr_set_holds (&new_set, &old_set)
         || (self->joker_set == MR_HOLD_CLOSED && new_set.len != old_set.len);
}

static gboolean
needs_both (const MrJokerExactRule *self, const Claim *claim)
{
  return self->group_joker == BOTH_COLORS && claim->other_face != MR_TILE_NONE;
}

/* How many of the claims, from the first on, can each have tiles of their own. */
static guint
count_met (const MrJokerExactRule *self, const Claim *claims, guint count, const MrTiles *supply)
{
  guint most = 0;

  for (guint i = 0; count > 0 && i < (self->group_joker == EITHER_COLOR ? 2 : 1); i++)
    {
      MrTile tile = i == 0 ? claims->face : claims->other_face;
      MrTiles rest = *supply;

      if (tile != MR_TILE_NONE && mr_tiles_remove (&rest, tile)
          && (!needs_both (self, claims) || mr_tiles_remove (&rest, claims->other_face)))
        {
          guint met = 1 + count_met (self, claims + 1, count - 1, &rest);

          most = MAX (most, met);
        }
    }
  return most;
}

static char *
dup_tiles_wanted (const MrJokerExactRule *self, const Claim *claim)
{
  MrTiles tiles = { needs_both (self, claim) ? 2 : 1, { claim->face, claim->other_face } };

  return mr_tiles_dup_phrase (&tiles);
}

static void
refuse_unreplaced (const MrJokerExactRule *self, const Claim *claim, MrRuling *ruling)
{
  g_autofree char *tiles = dup_tiles_wanted (self, claim);
  g_autofree char *message =
      g_strdup_printf (self->replacement == MR_REPLACEMENT_FROM_RACK
                           /* Translators: %s is one tile or two, such as "red 9". */
                           ? _ ("To free this joker, play %s from your rack.")
                           /* Translators: %s is one tile or two, such as "red 9". */
                           : _ ("To free this joker, put %s in its place."),
                       tiles);

  mr_ruling_refuse (ruling, MR_FAULT_JOKER_NOT_REPLACED, message);
  mr_ruling_mark_tile (ruling, claim->index_after);
}

static void
refuse_locked (const MrJokerExactRule *self, const Claim *claim, MrRuling *ruling)
{
  g_autofree char *tiles = dup_tiles_wanted (self, claim);
  g_autofree char *message = g_strdup_printf (
      self->joker_set == MR_HOLD_CLOSED
          /* Translators: %s is one tile or two, such as "red 9". */
          ? _ ("This joker’s set must stay as it is until the joker is replaced with %s.")
          /* Translators: %s is one tile or two, such as "red 9". */
          : _ (
              "You may add to this joker’s set, but not take it apart until the joker is replaced with %s."),
      tiles);

  mr_ruling_refuse (ruling, "joker-set-locked", message);
  mr_ruling_mark_tile (ruling, claim->index_after);
}

static guint
count_sets_holding (const MrTable *table, const MrTiles *part, gboolean exactly)
{
  guint count = 0;

  for (guint i = 0; i < table->n_sets; i++)
    {
      MrTiles set;

      mr_table_get_set (table, i, &set);
      count += mr_set_holds (&set, part) && (!exactly || set.len == part->len);
    }
  return count;
}

/* It is, if it holds an old set that the other finished sets do not account for. */
static gboolean
is_old_set_made_longer (MrTurn *turn, guint set_index)
{
  const MrTable *before = mr_turn_get_before (turn);
  const MrTable *after = mr_turn_get_after (turn);
  MrTiles set;

  mr_table_get_set (after, set_index, &set);
  for (guint i = 0; i < before->n_sets; i++)
    {
      MrTiles old;

      mr_table_get_set (before, i, &old);
      if (mr_set_holds (&set, &old)
          && count_sets_holding (after, &old, FALSE) - 1 < count_sets_holding (before, &old, TRUE))
        return TRUE;
    }
  return FALSE;
}

static gboolean
check_jokers (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  const MrJokerExactRule *self = (MrJokerExactRule *) rule;
  const MrTable *after = mr_turn_get_after (turn);
  const MrTiles *supply =
      self->replacement == MR_REPLACEMENT_FROM_RACK ? mr_turn_get_played (turn) : &after->all;
  Claim claims[MR_MAX_JOKERS]; /* those that were retrieved, and then those that broke the lock */
  guint n_retrieved = 0;
  guint count = 0;

  for (guint joker = 0; joker < mr_turn_count_table_jokers (turn); joker++)
    {
      Claim claim = make_claim (turn, joker);

      if (is_retrieved (turn, &claim))
        {
          memmove (claims + n_retrieved + 1, claims + n_retrieved,
                   (count++ - n_retrieved) * sizeof claim);
          claims[n_retrieved++] = claim;
        }
      else if (claim.face != MR_TILE_NONE && breaks_lock (self, turn, joker))
        claims[count++] = claim;
    }

  guint met = count_met (self, claims, count, supply);

  if (met < n_retrieved)
    {
      refuse_unreplaced (self, &claims[met], ruling);
      return TRUE;
    }
  for (guint i = 0; self->freed_joker == NEW_SET && i < n_retrieved; i++)
    if (is_old_set_made_longer (turn, mr_table_get_set_of (after, claims[i].index_after)))
      {
        mr_ruling_refuse (ruling, MR_FAULT_JOKER_NEEDS_NEW_SET,
                          _ ("A freed joker must go into a new set, not onto an old one."));
        mr_ruling_mark_tile (ruling, claims[i].index_after);
        return TRUE;
      }
  if (met < count)
    refuse_locked (self, &claims[met], ruling);
  return TRUE;
}

/* A locked set is beyond help if it has changed, and the player has nothing to replace its joker. */
static gboolean
check_move (MrRule *rule, MrTurn *turn, MrRuling *ruling)
{
  const MrJokerExactRule *self = (MrJokerExactRule *) rule;
  const MrTable *before = mr_turn_get_before (turn);
  MrTiles within_reach = *mr_turn_get_rack (turn);

  for (guint i = 0; self->replacement == MR_REPLACEMENT_FROM_ANYWHERE && i < before->all.len; i++)
    mr_tiles_append (&within_reach, before->all.tiles[i]);
  for (guint joker = 0; self->joker_set != MR_HOLD_NONE && mr_ruling_is_legal (ruling)
                        && joker < mr_turn_count_table_jokers (turn);
       joker++)
    {
      Claim claim = make_claim (turn, joker);
      MrTiles old_set;

      get_set_round (before, mr_turn_get_joker_before (turn, joker), &old_set);
      if (claim.face == MR_TILE_NONE || count_met (self, &claim, 1, &within_reach) > 0
          || count_sets_holding (mr_turn_get_after (turn), &old_set,
                                 self->joker_set == MR_HOLD_CLOSED)
                 > 0)
        continue;
      for (guint i = 0; i < mr_turn_get_after (turn)->all.len; i++)
        if (mr_turn_get_after (turn)->all.tiles[i] == mr_tile_new_joker (claim.face))
          claim.index_after = i;
      refuse_locked (self, &claim, ruling);
    }
  return TRUE;
}

static gboolean
explain (MrRule *rule, const MrSetup *setup, MrSentences *sentences)
{
  const MrJokerExactRule *self = (MrJokerExactRule *) rule;

  mr_sentences_set (
      sentences, "joker-retrieval",
      self->replacement == MR_REPLACEMENT_FROM_RACK
          ? _ (
              "A joker on the table is freed by playing the tile that it stands for from your rack.")
          : _ (
              "A joker on the table is freed by the tile that it stands for, from your rack or the table."));
  if (self->group_joker != DECLARED_COLOR)
    mr_sentences_set (sentences, "group-joker",
                      self->group_joker == EITHER_COLOR
                          ? _ ("In a group of three, either missing colour frees it.")
                          : _ ("In a group of three, it takes both missing colours to free it."));
  mr_sentences_set (sentences, "freed-joker",
                    self->freed_joker == NEW_SET
                        ? _ ("A freed joker must go into a new set, not onto an old one.")
                        : _ ("A freed joker may go into any set."));
  if (self->joker_set != MR_HOLD_NONE)
    mr_sentences_set (
        sentences, "joker-set",
        self->joker_set == MR_HOLD_WHOLE
            ? _ (
                "You may add to a set that holds a joker, but not take it apart until the joker is replaced.")
            : _ ("A set that holds a joker must stay as it is until the joker is replaced."));
  return TRUE;
}

static void
joker_exact_rule_init (MrRuleInterface *iface)
{
  iface->set_up = set_up;
  iface->check_jokers = check_jokers;
  iface->check_move = check_move;
  iface->explain = explain;
}

static void
joker_exact_class_init (GObjectClass *klass)
{
  static const GEnumValue group_jokers[] = {
    { DECLARED_COLOR, N_ ("Only the colour that it stands for"), "declared" },
    { EITHER_COLOR, N_ ("Either missing colour"), "either" },
    { BOTH_COLORS, N_ ("Both missing colours"), "both" },
    { 0 },
  };
  static const GEnumValue replacements[] = {
    { MR_REPLACEMENT_FROM_RACK, N_ ("From the rack"), "rack" },
    { MR_REPLACEMENT_FROM_ANYWHERE, N_ ("From anywhere"), "anywhere" },
    { 0 },
  };
  static const GEnumValue freed_jokers[] = {
    { NEW_SET, N_ ("A new set"), "new-set" },
    { ANY_SET, N_ ("Any set"), "any-set" },
    { 0 },
  };
  static const GEnumValue joker_sets[] = {
    { MR_HOLD_NONE, N_ ("May be taken apart"), "free" },
    { MR_HOLD_WHOLE, N_ ("Locked, but may be added to"), "add-only" },
    { MR_HOLD_CLOSED, N_ ("Locked completely"), "closed" },
    { 0 },
  };

  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrJokerExactRule, group_joker), "group-joker",
                       N_ ("What frees a joker in a group"), group_jokers);
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrJokerExactRule, replacement), "replacement",
                       N_ ("Where the replacement comes from"), replacements);
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrJokerExactRule, freed_joker), "freed-joker",
                       N_ ("Where a freed joker may go"), freed_jokers);
  mr_class_add_choice (klass, G_STRUCT_OFFSET (MrJokerExactRule, joker_set), "joker-set",
                       N_ ("A set that holds a joker"), joker_sets);
}
