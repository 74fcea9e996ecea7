/* Lists and rows that the house rules screens share. All text is plain. */

#pragma once

#include "mr-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MR_RULES_COLUMN_WIDTH 640
#define MR_RULES_CSS "/meldrack/rules/rules.css"

/* Appends a boxed list to @box, under a heading unless @title is NULL. */
GtkListBox *mr_rules_append_list (GtkBox *box, const char *title);

/* Puts @control at the end of @row, named after the row. Returns @control. */
GtkWidget *mr_rules_row_add_control (GtkWidget *row, GtkWidget *control);

/* An AdwComboRow that shows the whole of each choice, however long. */
GtkWidget *mr_rules_combo_row_new (const char *title, GtkStringList *choices);

/* A spin button that lets the wheel scroll the page. */
GtkWidget *mr_rules_spin_button_new (int minimum, int maximum);

/* The names of the plugins in @rules that the standard game lacks, one after the other. */
char *mr_rules_dup_variant_names (const MrRules *rules, gboolean with_exclusive);

G_END_DECLS
