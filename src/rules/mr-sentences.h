#pragma once

#include "mr-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define MR_TYPE_SENTENCES (mr_sentences_get_type ())

typedef struct _MrSentences MrSentences;

MR_AVAILABLE_IN_1_1
GType mr_sentences_get_type (void);
MR_AVAILABLE_IN_1_1
MrSentences *mr_sentences_ref (MrSentences *self);
MR_AVAILABLE_IN_1_1
void mr_sentences_unref (MrSentences *self);
MR_AVAILABLE_IN_1_1
void mr_sentences_set (MrSentences *self, const char *topic, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrSentences, mr_sentences_unref)

G_END_DECLS
