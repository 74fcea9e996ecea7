#pragma once

#include "mr-version.h"

#include <glib.h>

G_BEGIN_DECLS

#define MR_ERROR (mr_error_quark ())

/**
 * MrError:
 * @MR_ERROR_NOTATION: text is not tile notation
 * @MR_ERROR_POSITION: a position cannot arise in a game
 * @MR_ERROR_RULES: rules name an unknown setting, hold a bad value or contradict themselves
 * @MR_ERROR_PLUGIN_MISSING: a plugin is not installed or cannot be loaded
 * @MR_ERROR_PLUGIN_UNTRUSTED: a user's plugin has not been switched on yet
 * @MR_ERROR_PLUGIN_FAILED: a hook failed or gave nonsense, so there is no ruling
 * @MR_ERROR_MATCH: a match cannot be set up or continued as asked
 * @MR_ERROR_REFUSED: the referee refused a turn
 * @MR_ERROR_FILE_DAMAGED: a file is broken or of another kind
 * @MR_ERROR_FILE_TOO_NEW: a file comes from a later release
 * @MR_ERROR_FILE_TOO_LARGE: a file is over its size or nesting limit
 *
 * Every error's message is a translated sentence that names the cause.
 */
typedef enum
{
  MR_ERROR_NOTATION,
  MR_ERROR_POSITION,
  MR_ERROR_RULES,
  MR_ERROR_PLUGIN_MISSING,
  MR_ERROR_PLUGIN_UNTRUSTED,
  MR_ERROR_PLUGIN_FAILED,
  MR_ERROR_MATCH,
  MR_ERROR_REFUSED,
  MR_ERROR_FILE_DAMAGED,
  MR_ERROR_FILE_TOO_NEW,
  MR_ERROR_FILE_TOO_LARGE,
} MrError;

MR_AVAILABLE_IN_1_0
GQuark mr_error_quark (void);

G_END_DECLS
