#include "config.h"

#include "mr-guide.h"

const MrGuide *const mr_guides[] = {
  &mr_guide_basics,
  &mr_guide_controls,
  &mr_guide_jokers,
  &mr_guide_strategy,
  &mr_guide_scoring,
  &mr_guide_variants,
  NULL,
};

MrRules *
mr_guide_new_rules (const char *rules, GError **error)
{
  if (*rules != '{')
    return mr_rules_new_from_options (rules, NULL, error);

  g_autoptr (JsonNode) node = json_from_string (rules, error);

  return node != NULL ? mr_rules_new_from_json (node, error) : NULL;
}

MrReferee *
mr_guide_new_referee (const char *rules, GError **error)
{
  g_autoptr (MrRules) chosen = mr_guide_new_rules (rules, error);

  return chosen != NULL ? mr_referee_new (chosen, error) : NULL;
}

MrTable
mr_guide_read_tiles (const char *notation)
{
  MrTable table;

  if (!mr_parse_table (notation, &table, NULL))
    g_warn_if_reached ();
  return table;
}

void
mr_guide_move_read (const MrGuideMove *self, MrPosition *position, MrTable *after)
{
  position->table = mr_guide_read_tiles (self->table);
  position->rack = mr_guide_read_tiles (self->rack).all;
  position->opened = !self->unopened;
  *after = mr_guide_read_tiles (self->after);
}

gboolean
mr_guide_score_judge (const MrGuideScore *self, MrResult *result, GError **error)
{
  g_autoptr (MrReferee) referee = mr_guide_new_referee (self->rules, error);
  MrTiles racks[MR_GUIDE_MAX_ITEMS];
  gboolean opened[MR_GUIDE_MAX_ITEMS];
  guint n_seats = 0;

  if (referee == NULL)
    return FALSE;
  for (; n_seats < MR_GUIDE_MAX_ITEMS && self->racks[n_seats] != NULL; n_seats++)
    {
      opened[n_seats] = !self->unopened[n_seats];
      racks[n_seats] = mr_guide_read_tiles (self->racks[n_seats]).all;
    }
  return mr_referee_score_round (referee, racks, opened, n_seats, 0, result, error);
}
