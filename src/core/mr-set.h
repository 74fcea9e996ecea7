#pragma once

#include "mr-tiles.h"

G_BEGIN_DECLS

#define MR_MIN_SET_SIZE 3

/**
 * MrWrap:
 * @MR_WRAP_NONE: a run ends at 13
 * @MR_WRAP_HIGH_ONE: a run may end with a 1 after its 13
 * @MR_WRAP_ROUND: a run may go on from 13 through 1
 *
 * How far runs reach. In every case a run holds each number at most once.
 */
typedef enum
{
  MR_WRAP_NONE,
  MR_WRAP_HIGH_ONE,
  MR_WRAP_ROUND,
} MrWrap;

MR_AVAILABLE_IN_1_0
gboolean mr_set_is_group (const MrTiles *set);
MR_AVAILABLE_IN_1_0
gboolean mr_set_is_run (const MrTiles *set, MrWrap wrap);
MR_AVAILABLE_IN_1_0
gboolean mr_set_has_shape (const MrTiles *set, MrWrap wrap);
MR_AVAILABLE_IN_1_0
guint mr_set_get_run_start (const MrTiles *set, MrWrap wrap);
MR_AVAILABLE_IN_1_0
gboolean mr_set_holds (const MrTiles *set, const MrTiles *part);
MR_AVAILABLE_IN_1_0
void mr_set_sort (MrTiles *set, MrWrap wrap);
MR_AVAILABLE_IN_1_0
gboolean mr_run_fits (guint start, guint length, MrWrap wrap);
MR_AVAILABLE_IN_1_0
guint mr_run_get_number (guint start, guint index);

G_END_DECLS
