/* What the history pages share. */

#pragma once

#include "mr-history.h"
#include "mr-summary.h"
#include "mr-window.h"

G_BEGIN_DECLS

#define MR_HISTORY_WIDTH 720
#define MR_HISTORY_CSS "/meldrack/history/history.css"

#define MR_TYPE_WAITING_PAGE (mr_waiting_page_get_type ())

/* A page that shows a spinner until it is given content. Its cancellable is cancelled when it leaves
 * the window, so a callback that was not cancelled may use the page without holding it. */
G_DECLARE_DERIVABLE_TYPE (MrWaitingPage, mr_waiting_page, MR, WAITING_PAGE, MrPage)

struct _MrWaitingPageClass
{
  MrPageClass parent_class;
};

GCancellable *mr_waiting_page_get_cancellable (MrWaitingPage *self);
/* Also moves the focus into @content, if the page is showing. */
void mr_waiting_page_show (MrWaitingPage *self, GtkWidget *content);
void mr_waiting_page_show_status (MrWaitingPage *self,
                                  const char *icon,
                                  const char *title,
                                  const char *text);

GtkWidget *mr_matches_page_new (void);
GtkWidget *mr_statistics_page_new (void);

/* As mr_history_show_match(), with the dates of a saved one, and a @warning, which may be NULL. */
void mr_history_show_summary (GtkWidget *widget,
                              MrMatch *match,
                              MrSummary *summary,
                              const char *warning);

/* The running totals, with a legend. */
GtkWidget *mr_chart_new (MrSummary *summary);

/* Pushes @page on the window that holds @widget. */
void mr_history_push (GtkWidget *widget, gpointer page, const char *title);

/* Appends a heading, and a box for what comes under it, which it returns. */
GtkBox *mr_history_add_section (GtkWidget *column, const char *heading);

/* A boxed list that asks for its rows a screenful at a time, since there may be thousands. @owner
 * must outlive it. */
typedef GtkWidget *(*MrRowFunc) (gpointer owner, guint index);
GtkWidget *mr_long_list_new (guint n_rows, MrRowFunc make_row, gpointer owner);

/* An icon that screen readers pass over. */
GtkWidget *mr_history_icon_new (const char *name);

/* Has @actionable activate @action, which takes a number. */
void mr_history_set_action (gpointer actionable, const char *action, guint number);

/* Short texts for a match. Each is plain and newly allocated. */
char *mr_history_tell_round (guint round);
char *mr_history_tell_date (gint64 time);
/* The seat's name, and @detail beside it. */
char *mr_history_tell_seat (MrMatch *match, guint seat, const char *detail);
char *mr_history_tell_scores (const MrSummary *summary, const int *scores);
char *mr_history_tell_totals (const MrSummary *summary, guint n_rounds);

/* Asks where to, and writes the CSV of @summaries. */
void mr_history_export (GtkWidget *widget, GPtrArray *summaries);

G_END_DECLS
