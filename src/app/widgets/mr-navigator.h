/* The window's stack of pages, and its toasts. Include this and you have pages, dialogs and the
 * small widgets too.
 *
 * @widget is any widget in the window, or the window itself. Once its page has been popped, a call
 * does nothing. All text is plain. */

#pragma once

#include "mr-dialogs.h"
#include "mr-page.h"
#include "mr-referee.h"
#include "mr-widgets.h"

G_BEGIN_DECLS

#define MR_TYPE_NAVIGATOR (mr_navigator_get_type ())

/* Property: "top-page". */
G_DECLARE_FINAL_TYPE (MrNavigator, mr_navigator, MR, NAVIGATOR, AdwBin)

/* It is to be the content of a window. */
GtkWidget *mr_navigator_new (void);

/* NULL if @widget is not in the window. */
MrNavigator *mr_navigator_from_widget (GtkWidget *widget);

/* Takes @page's floating reference. */
void mr_navigator_push (GtkWidget *widget, MrPage *page);
void mr_navigator_pop (GtkWidget *widget);
/* Pops whatever covers @page. Returns FALSE if it is not on the stack. */
gboolean mr_navigator_pop_to (GtkWidget *widget, MrPage *page);
/* Pops every page, and puts @page at the bottom of the stack. */
void mr_navigator_replace_all (GtkWidget *widget, MrPage *page);

MrPage *mr_navigator_get_root_page (GtkWidget *widget);
MrPage *mr_navigator_get_top_page (GtkWidget *widget);
/* Whether @widget is on the top page. The second half of a double click finds that it is not. */
gboolean mr_navigator_is_on_top (GtkWidget *widget);

/* A toast with a button is built with mr_toast_new(), then added. */
void mr_navigator_toast (GtkWidget *widget, const char *text);
AdwToast *mr_toast_new (const char *text);
void mr_navigator_add_toast (GtkWidget *widget, AdwToast *toast);
void mr_navigator_show_error (GtkWidget *widget, const char *heading, const GError *error);

/* What an action is about, which is more than a GVariant can carry. Nothing is owned. */
typedef struct
{
  gpointer object; /* a match, a referee or a file, as the action asks */
  guint round;     /* from 0 */
  const MrPosition *position;
  const char *title;
} MrSubject;

/* Activates @action about @subject, and returns the page that is then on top.
 *
 *   win.rules        the rules of a referee in sentences, with a title or not
 *   win.scores       the scores of a match
 *   win.score-sheet  its sheet to print
 *   win.replay, win.review, win.deal   one round of a match
 *   win.play         plays a match from wherever it stands, dealing if it has no round yet; or
 *                    sits down at an MrHost or a guest's MrLink
 *   win.open         plays a saved match, or imports a rules file
 *   win.position     a referee's position to play on, with a title or not; the content of the
 *                    page is the MrPlayArea
 *
 * Activated with no subject, as by a button, the first six are about the match being played and its
 * latest round, and win.open asks for a file. */
MrPage *mr_navigate (GtkWidget *widget, const char *action, const MrSubject *subject);

/* For the action's handler: the subject, once, or NULL. */
const MrSubject *mr_navigator_take_subject (GtkWidget *widget);

G_END_DECLS
