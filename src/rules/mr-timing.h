#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define MR_TYPE_TIMING (mr_timing_get_type ())

typedef struct _MrTiming MrTiming;

MR_AVAILABLE_IN_1_0
GType mr_timing_get_type (void);
MR_AVAILABLE_IN_1_0
MrTiming *mr_timing_ref (MrTiming *self);
MR_AVAILABLE_IN_1_0
void mr_timing_unref (MrTiming *self);

MR_AVAILABLE_IN_1_0
int mr_timing_get_seconds (const MrTiming *self);
MR_AVAILABLE_IN_1_0
void mr_timing_set_seconds (MrTiming *self, int seconds);
MR_AVAILABLE_IN_1_0
int mr_timing_get_penalty (const MrTiming *self);
MR_AVAILABLE_IN_1_0
void mr_timing_set_penalty (MrTiming *self, int tiles);
MR_AVAILABLE_IN_1_0
gboolean mr_timing_get_legal_play_stands (const MrTiming *self);
MR_AVAILABLE_IN_1_0
void mr_timing_set_legal_play_stands (MrTiming *self, gboolean stands);

MR_AVAILABLE_IN_1_1
int mr_timing_get_bank (const MrTiming *self);
MR_AVAILABLE_IN_1_1
void mr_timing_set_bank (MrTiming *self, int seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrTiming, mr_timing_unref)

G_END_DECLS
