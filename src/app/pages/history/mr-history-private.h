/* What the history pages share. */

#pragma once

#include "mr-board.h"
#include "mr-history.h"
#include "mr-navigator.h"
#include "mr-ratings.h"

G_BEGIN_DECLS

#define MR_HISTORY_RESOURCE(name) "/meldrack/history/" name

/* Makes ready the types and the styles that a template here may name, and sets it. */
void mr_history_set_template (gpointer widget_class, const char *resource);

#define MR_TYPE_WAITING_PAGE (mr_waiting_page_get_type ())

/* A page that shows a spinner in place of its template's content, until that is ready. Its
 * cancellable is cancelled when it leaves the window, so a callback that was not cancelled may use
 * the page without holding it. */
G_DECLARE_DERIVABLE_TYPE (MrWaitingPage, mr_waiting_page, MR, WAITING_PAGE, MrPage)

struct _MrWaitingPageClass
{
  MrPageClass parent_class;
};

GCancellable *mr_waiting_page_get_cancellable (MrWaitingPage *self);
/* Both also move the focus into what they show, if the page is showing. */
void mr_waiting_page_show_content (MrWaitingPage *self);
void mr_waiting_page_show_status (MrWaitingPage *self,
                                  const char *icon,
                                  const char *title,
                                  const char *text);

MrPage *mr_matches_page_new (void);
MrPage *mr_statistics_page_new (void);
/* @summary is @match's, with the dates and marks of a saved one. @warning may be NULL. */
MrPage *mr_match_page_new (MrMatch *match, MrSummary *summary, const char *warning);

#define MR_TYPE_HISTORY_SECTION (mr_history_section_get_type ())

/* A group of children under a heading, which is the property "title". */
G_DECLARE_FINAL_TYPE (MrHistorySection, mr_history_section, MR, HISTORY_SECTION, GtkBox)

/* Makes the row for the @index-th item of a list that belongs to @owner. */
typedef GtkWidget *(*MrRowFunc) (gpointer owner, guint index);

#define MR_TYPE_LONG_LIST (mr_long_list_get_type ())

/* A boxed list that shows its model a screenful at a time, since there may be thousands of rows. */
G_DECLARE_FINAL_TYPE (MrLongList, mr_long_list, MR, LONG_LIST, GtkBox)

/* Both bind a model of the items from @first up to @end. */
void
mr_long_list_bind (MrLongList *self, guint first, guint end, MrRowFunc make_row, gpointer owner);
void mr_history_bind_flow (GtkFlowBox *flow, guint end, MrRowFunc make_row, gpointer owner);

/* A row is laid out in a .ui file of its own, in which its id is "row". */
GtkBuilder *mr_row_builder_new (const char *name);
gpointer mr_row_builder_get (GtkBuilder *builder, const char *id);
/* Shows plain @text in a label, or hides it for NULL. */
void mr_row_builder_set_text (GtkBuilder *builder, const char *id, const char *text);
/* Gives a new reference to the row, as a bound list takes it, named for screen readers. */
GtkWidget *mr_row_builder_finish (GtkBuilder *builder, const char *label, const char *description);

#define MR_TYPE_CAREER_VIEW (mr_career_view_get_type ())

/* One person's rating, and the characters that they have beaten. */
G_DECLARE_FINAL_TYPE (MrCareerView, mr_career_view, MR, CAREER_VIEW, GtkBox)

/* @career must last until the next call. */
void mr_career_view_show (MrCareerView *self, const MrCareer *career);

/* The running totals, with a legend. */
GtkWidget *mr_chart_new_for_totals (const MrSummary *summary);
/* The rating after each rated round, beside the characters'. */
GtkWidget *mr_chart_new_for_rating (const MrCareer *career);

/* Has @actionable activate @action, which takes a number. */
void mr_history_set_action (gpointer actionable, const char *action, guint number);

/* Clears @board, and has it lay out tables as they lay in that round, if that was saved. */
void mr_history_recall_layout (MrBoard *board, MrMatch *match, guint round);

const char *mr_history_get_portrait (const MrSummary *summary, guint seat);

/* Short texts for a match. Each is plain and newly allocated. */
char *mr_history_tell_name (const char *name);
char *mr_history_tell_round (guint round);
char *mr_history_tell_date (gint64 time);
/* The seat's name, and @detail beside it. */
char *mr_history_tell_seat (const MrSummary *summary, guint seat, const char *detail);
char *mr_history_tell_scores (const MrSummary *summary, const int *scores);
char *mr_history_tell_totals (const MrSummary *summary, guint n_rounds);
/* Who won the match, or which round it has reached. */
char *mr_history_tell_outcome (const MrSummary *summary);
/* A list of the names of the seats at which @chosen is set, and how many they are. */
char *mr_history_tell_names (const MrSummary *summary, const gboolean *chosen, guint *n_names);
char *mr_history_tell_wins (guint won, guint played);
const char *mr_history_get_reason (MrUnrated reason);

/* Asks where to, and writes the CSV of @summaries. */
void mr_history_export (GtkWidget *widget, GPtrArray *summaries);

G_END_DECLS
