#pragma once

#include "mr-archive.h"
#include "mr-autosaver.h"
#include "test-support.h"

/* Ann, a person, against computers. Not yet dealt. @preset may also be rules in JSON. */
MrMatch *match_new (const char *preset, guint n_seats, guint rounds, guint64 seed);

/* Deals if need be, then takes a turn that depends only on the round so far: mostly the best play,
 * and now and then a draw or a time-out. */
void take_turn (MrMatch *match);
/* Stops early if the match ends. */
void take_turns (MrMatch *match, guint n_turns);
void finish_round (MrMatch *match);
guint count_turns (MrMatch *match);

/* Whether each deal, turn and score of @part is also @whole's. */
void assert_match_begins (MrMatch *whole, MrMatch *part);
void assert_same_match (MrMatch *match, MrMatch *other);

char *print_match (MrMatch *match);
MrSavedMatch *load_text (const char *text, GError **error);
MrSavedMatch *load_file (GFile *file);
void wait_until_saved (MrAutosaver *autosaver);
gboolean wait_for_disk (MrAutosaver *autosaver, GError **error);
MrAutosaver *resume (MrSavedMatch *saved);

/* A callback, and what waits for it. */
void keep_result (GObject *source, GAsyncResult *result, gpointer kept);
GAsyncResult *wait_for (GAsyncResult **result);

GFile *sample_file (const char *name);
/* Deletes what is in @file, and if asked @file itself. */
void delete_tree (GFile *file, gboolean itself);
