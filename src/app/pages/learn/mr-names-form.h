#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_TYPE_NAMES_FORM (mr_names_form_get_type ())

/* How many play, and their names. Signal: "changed". */
G_DECLARE_FINAL_TYPE (MrNamesForm, mr_names_form, MR, NAMES_FORM, AdwBin)

void mr_names_form_set_n_seats (MrNamesForm *self, guint n_seats);
void mr_names_form_lock_seats (MrNamesForm *self);
guint mr_names_form_get_n_seats (MrNamesForm *self);
const char *mr_names_form_get_name (MrNamesForm *self, guint seat);
void mr_names_form_set_name (MrNamesForm *self, guint seat, const char *name);

G_END_DECLS
